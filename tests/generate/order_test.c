#include "generate/orders.h"

#define LETTER_H                                                                                   \
    "##.....##/##.....##/##.....##/##.....##/#########/##.....##/##.....##/##.....##/##.....##"

START_TEST(ranges_are_read_as_people_type_them)
{
    static const struct {
        const char *text;
        bool in_tenths;
        int low, high;
    } cases[] = {
        {"22-26", false, 22, 26}, {" 24 ", false, 24, 24},      {"22 \u2013 26", false, 22, 26},
        {"2.6-4", true, 26, 40},  {"2,6 - 4,20", true, 26, 42}, {"0", false, 0, 0},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_range range;
        gp_error error;
        ASSERT_OK(gp_range_parse(&range, cases[i].text, cases[i].in_tenths, &error));
        REQUIRE(range.low == cases[i].low && range.high == cases[i].high, "%s", cases[i].text);
    }
}
END_TEST

START_TEST(a_bad_value_is_refused_with_the_mend)
{
    static const char *const cases[][3] = {
        {"clues", "26-22", "runs backwards"},
        {"clues", "24.5", "not a whole number"},
        {"clues", "-3", "not a whole number"},
        {"clues", "20-", "not a whole number"},
        {"clues", "1-2-3", "not a whole number"},
        {"rating", "2.55", "in tenths"},
        {"minutes", "99999999999", "in tenths"},
        {"level", "hrad", "did you mean \"hard\""},
        {"technique", "xwing", "did you mean \"x-wing\""},
        {"variant", "jigsw", "did you mean \"jigsaw\""},
        {"symmetry", "rotate", "did you mean \"rotate"},
        {"size", "11", "use 4, 6, 8, 9, 10, 12 or 16"},
        {"size", "9x6", "not a size"},
        {"blanks", "0", "not a number of cells"},
        {"clews", "24", "did you mean \"clues\""},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_order order = GP_ORDER_INIT;
        gp_error error;
        ck_assert_int_eq(gp_order_set(&order, cases[i][0], cases[i][1], &error), GP_INVALID);
        ASSERT_CONTAINS(error.message, cases[i][2]);
    }
}
END_TEST

START_TEST(a_pattern_and_a_size_must_agree_whichever_comes_first)
{
    gp_error error;
    gp_order order = order_of("size=6x6");
    ck_assert_int_eq(gp_order_set(&order, "pattern", "#..#.##..##.#..#", &error), GP_INVALID);
    ASSERT_CONTAINS(error.message, "the pattern is 4x4 but the size is 6");
    order = order_of("pattern=#..#.##..##.#..#");
    ck_assert_int_eq(gp_order_set(&order, "size", "9", &error), GP_INVALID);
    ASSERT_CONTAINS(error.message, "the pattern is 4x4 but the size is 9");
}
END_TEST

START_TEST(an_order_is_described_in_words)
{
    static const char *const cases[][2] = {
        {"", "any puzzle"},
        {"level=hard size=9 variant=classic clues=22-24", "hard 9x9, 22-24 clues"},
        {"variant=killer size=6 rating=3", "6x6 killer, rating 3.0"},
        {"technique=bug minutes=5-7.5 symmetry=flip", "bug, 5.0-7.5 minutes, symmetry flip"},
        {"pattern=#..#.##..##.#..#", "4x4, a pattern of 8 clues"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_buffer text = {0};
        gp_order order = order_of(cases[i][0]);
        gp_order_describe(&text, &order);
        ck_assert_str_eq(gp_buffer_text(&text), cases[i][1]);
        gp_buffer_free(&text);
    }
}
END_TEST

START_TEST(a_record_must_meet_every_part_of_an_order)
{
    gp_record record = {
        .puzzle = puzzle_of("12..........34.."),
        .level = GP_EASY,
        .rating = {12, .hardest = GP_HIDDEN_SINGLE, .minute_tenths = GP_NO_MINUTES}};
    static const char *const met[] = {"", "level=easy size=4 variant=classic clues=4 rating=1-1.2",
                                      "technique=hidden-single symmetry=flip",
                                      "pattern=##../..../..../##.."};
    static const char *const missed[] = {"level=hard",
                                         "size=9",
                                         "variant=hyper",
                                         "clues=5-9",
                                         "rating=1.5",
                                         "minutes=0-1000",
                                         "technique=bug",
                                         "symmetry=rotate180",
                                         "pattern=##../..../..../#..."};
    for (size_t i = 0; i < GP_COUNT_OF(met); i++) {
        gp_order order = order_of(met[i]);
        REQUIRE(gp_order_matches(&order, &record), "%s", met[i]);
    }
    for (size_t i = 0; i < GP_COUNT_OF(missed); i++) {
        gp_order order = order_of(missed[i]);
        REQUIRE(!gp_order_matches(&order, &record), "%s", missed[i]);
    }
}
END_TEST

START_TEST(an_impossible_order_is_refused_with_the_reason)
{
    static const char *const cases[][2] = {
        {"clues=16", "fewer than 17 clues has one solution"},
        {"clues=17", "known to have rotate180 symmetry"},
        {"size=6 clues=4-7", "fewer than 8 clues"},
        {"size=16 clues=40", "fewer than 55 clues is known"},
        {"variant=jigsaw clues=7", "fewer than 8 clues"},
        {"variant=jigsaw level=easy clues=8", "a clue in every row"},
        {"blanks=70", "fewer than 17 clues"},
        {"blanks=82", "has 81 cells"},
        {"blanks=50 clues=36", "start with at most 45"},
        {"clues=81", "has 81 cells"},
        {"clues=77 level=hard", "never rate above 1.2"},
        {"clues=26-27 symmetry=rotate90", "the nearest counts are 25 and 28"},
        {"clues=30 symmetry=dihedral", "the nearest counts are 29 and 32"},
        {"size=6 clues=13", "rotate180 symmetry cannot give 13 clues"},
        {"size=4 level=hard", "no hard level; use beginner, easy or medium"},
        {"size=4 level=easy clues=10", "the clues decide the level"},
        {"size=4 rating=1.5-3", "none rates above 1.2"},
        {"size=4 technique=naked-pair", "never the hardest step"},
        {"size=4 clues=4 symmetry=dihedral pattern=..../.##./.##./....", "has one solution"},
        {"technique=direct-claiming", "never the hardest step"},
        {"rating=1.8-1.9", "no step has such a rating"},
        {"size=6 technique=jellyfish", "never the hardest step"},
        {"technique=cage-combination", "never the hardest step of a classic 9x9"},
        {"variant=diagonal technique=bug", "never the hardest step of a diagonal 9x9"},
        {"size=6 variant=hyper", "not generated in size 6; use size 9"},
        {"size=7", "use size 4, 6, 8, 9, 10, 12 or 16"},
        {"size=6 minutes=5", "only for classic 9x9"},
        {"variant=killer minutes=5", "only for classic 9x9"},
        {"level=easy technique=x-wing", "x-wing is rated 3.2, but easy is 1.3-1.5"},
        {"level=extreme technique=x-wing", "extreme is 6.3 and up"},
        {"rating=4-5 technique=x-wing", "the rating asked for is 4.0-5.0"},
        {"level=hard rating=5-6", "hard is rated 2.6-4.0"},
        {"rating=1.3-1.4", "no step has such a rating"},
        {"rating=4.1", "no step has such a rating"},
        {"variant=samurai clues=30", "no samurai with fewer than 32 clues has one solution"},
        {"variant=twin clues=15", "fewer than 16 clues"},
        {"box=3x2 clues=7", "fewer than 8 clues"},
        {"variant=consecutive+kropki", "kropki would put a second mark on every pair"},
        {"variant=consecutive+non-consecutive", "non-consecutive forbids every pair"},
        {"rating=0.5", "no step has such a rating"},
        {"rating=10-12", "the scale ends at 9.5"},
        {"pattern=..../..../####/####", "leaves row 1 and row 2 empty"},
        {"pattern=##../##../##../##..", "leaves column 3 and column 4 empty"},
        {"level=easy pattern=######/######/...###/...###/...###/...###", "box 3 and box 5 empty"},
        {("rating=1.2 pattern=" LETTER_H), "box 2 and box 8 empty"},
        {"level=beginner pattern=#########/#########/#########/#########/#########/#########/"
         "......###/......###/......###",
         "box 7 and box 8 empty"},
        {"pattern=##.#/#.#./.#../#..# symmetry=mirror", "lacks mirror symmetry"},
        {"pattern=##.#/#.#./.#../#..# clues=5", "has 8 clues, not 5"},
        {"pattern=##.#/#.#./.#../#..# blanks=5", "does not go with blanks"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_order order = order_of(cases[i][0]);
        gp_error error;
        REQUIRE(gp_order_check(&order, built_in_levels(), &error) == GP_REFUSED, "%s", cases[i][0]);
        ASSERT_CONTAINS(error.message, cases[i][1]);
    }
}
END_TEST

START_TEST(an_order_that_is_only_unlikely_is_accepted)
{
    static const char *const cases[] = {
        "clues=17 symmetry=none",
        "variant=samurai clues=32",
        "variant=kropki+non-consecutive",
        "technique=jellyfish",
        "rating=9.5",
        "clues=55 level=hard",
        "clues=10-24",
        "clues=25 symmetry=dihedral",
        ("level=medium pattern=" LETTER_H),
        ("level=easy variant=diagonal pattern=" LETTER_H),
        "level=easy pattern=######/######/...###/...###/###.../###..."};
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_order order = order_of(cases[i]);
        gp_error error;
        ASSERT_OK(gp_order_check(&order, built_in_levels(), &error));
    }
}
END_TEST

SUITE(order_test, ranges_are_read_as_people_type_them, a_bad_value_is_refused_with_the_mend,
      a_pattern_and_a_size_must_agree_whichever_comes_first, an_order_is_described_in_words,
      a_record_must_meet_every_part_of_an_order, an_impossible_order_is_refused_with_the_reason,
      an_order_that_is_only_unlikely_is_accepted)
