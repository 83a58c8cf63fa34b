#include "generate/brute_force.h"
#include "generate/orders.h"

#include <stdio.h>

#define HEART                                                                                      \
    "pattern=........./.##...##./#..#.#..#/#...#...#/#.......#/.#..#..#./..#...#../...#.#.../"     \
    "....#...."

static void require_sound(const gp_record *record, const char *words)
{
    gp_grid solution;
    REQUIRE(brute_force_count(&record->puzzle, &solution) == 1, "%s: %s", words,
            gp_grid_string(&record->puzzle.givens, gp_lattice_of(&record->puzzle.rules)).text);
    REQUIRE(memcmp(&solution, &record->solution, sizeof solution) == 0, "%s", words);
    REQUIRE(!record->rating.above_scale, "%s needs guessing", words);
}

/* Makes puzzles that are checked for one solution, and then by `check` if there is one. */
static void check_each(const char *words, int count, void (*check)(const gp_record *record))
{
    record_list records = generate(words, count);
    gp_order order = order_of(words);
    for (int i = 0; i < count; i++) {
        require_sound(&records.items[i], words);
        REQUIRE(gp_order_matches(&order, &records.items[i]), "%s", words);
        if (check)
            check(&records.items[i]);
    }
    free(records.items);
}

/* `count` puzzles of each level that the kind offers, and fewer of the slow top ones. */
static void check_levels(const char *variant, int size, int count, void (*check)(const gp_record *))
{
    char words[80];
    snprintf(words, sizeof words, "variant=%s", variant);
    const gp_bands *bands = gp_levels_find(built_in_levels(), size, order_of(words).variant);
    int offered = 0;
    for (gp_level level = GP_BEGINNER; level < GP_LEVEL_COUNT; level++) {
        if (!bands->levels[level].offered)
            continue;
        offered++;
        snprintf(words, sizeof words, "variant=%s size=%d level=%s", variant, size,
                 gp_level_names[level]);
        check_each(words, SCALED(level > GP_HARD ? (count + 7) / 8 : count), check);
    }
    ck_assert_int_ge(offered, 3);
}

START_TEST(the_brute_force_counter_tells_none_from_one_from_many)
{
    gp_grid solution;
    gp_puzzle puzzle = puzzle_of("12343412214343..");
    ck_assert_int_eq(brute_force_count(&puzzle, &solution), 1);
    puzzle.rules.variant = GP_DIAGONAL;
    ck_assert_int_eq(brute_force_count(&puzzle, &solution), 0);
    puzzle = puzzle_of("..343412..434321");
    ck_assert_int_eq(brute_force_count(&puzzle, &solution), 2);
}
END_TEST

START_TEST(classic_puzzles_of_every_size_and_level_have_one_solution)
{
    check_levels("classic", 4, 30, NULL);
    check_levels("classic", 6, 30, NULL);
    check_levels("classic", 9, 30, NULL);
    check_levels("classic", 12, 2, NULL);
    check_each("size=16 level=easy", SCALED(5), NULL);
}
END_TEST

START_TEST(diagonal_and_hyper_puzzles_have_one_solution)
{
    check_levels("diagonal", 6, 25, NULL);
    check_levels("diagonal", 9, 25, NULL);
    check_levels("hyper", 9, 48, NULL);
}
END_TEST

static int flood(const uint8_t *labels, int size, int row, int column, int label, bool *reached)
{
    int cell = row * size + column;
    if (row < 0 || row >= size || column < 0 || column >= size || reached[cell] ||
        labels[cell] != label)
        return 0;
    reached[cell] = true;
    return 1 + flood(labels, size, row - 1, column, label, reached) +
           flood(labels, size, row + 1, column, label, reached) +
           flood(labels, size, row, column - 1, label, reached) +
           flood(labels, size, row, column + 1, label, reached);
}

/* Counts the connected pieces of each area, and returns how many there are in all. */
static int count_pieces(int of_area[GP_MAX_CELLS], const uint8_t *labels, int size)
{
    bool reached[GP_MAX_CELLS] = {false};
    int count = 0;
    for (int cell = 0; cell < size * size; cell++) {
        if (!reached[cell]) {
            of_area[flood(labels, size, cell / size, cell % size, labels[cell], reached)]++;
            count++;
        }
    }
    return count;
}

static void check_regions(const gp_record *record)
{
    const gp_rules *rules = &record->puzzle.rules;
    int of_area[GP_MAX_CELLS] = {0};
    count_pieces(of_area, rules->region_of, rules->size);
    REQUIRE(of_area[rules->size] == rules->size, "a region is in pieces");
}

START_TEST(jigsaws_have_one_solution_and_connected_regions)
{
    check_levels("jigsaw", 6, 25, check_regions);
    check_levels("jigsaw", 9, 25, check_regions);
}
END_TEST

static void check_half_turn(const gp_record *record)
{
    const gp_rules *rules = &record->puzzle.rules;
    const uint8_t *region = rules->region_of;
    int last = gp_rules_cell_count(rules) - 1;
    for (int a = 0; a <= last; a++) {
        for (int b = 0; b < a; b++)
            REQUIRE((region[a] == region[b]) == (region[last - a] == region[last - b]), "lopsided");
    }
    check_regions(record);
}

START_TEST(jigsaw_regions_follow_a_symmetry_that_is_asked_for)
{
    check_each("variant=jigsaw level=easy symmetry=rotate180", 10, check_half_turn);
    check_each("variant=jigsaw size=6 level=easy symmetry=rotate180", 10, check_half_turn);
}
END_TEST

static void check_cages(const gp_record *record)
{
    const gp_rules *rules = &record->puzzle.rules;
    int of_area[GP_MAX_CELLS] = {0};
    REQUIRE(count_pieces(of_area, rules->cage_of, rules->size) == rules->cage_count, "in pieces");
    int long_ones = of_area[6] + of_area[7];
    REQUIRE((long_ones > 0) == (rules->size == 9 && record->level >= GP_HARD), "long cages");
    REQUIRE(of_area[2] + of_area[3] + of_area[4] + of_area[5] + long_ones >= rules->cage_count - 2,
            "sizes");
    REQUIRE(record->level <= GP_EASY || gp_puzzle_clue_count(&record->puzzle) == 0, "givens");
    REQUIRE(record->rating.uses[GP_CAGE_COMBINATION] > 0, "the cages are not needed");
}

START_TEST(killers_have_one_solution_connected_cages_and_givens_only_when_easy)
{
    check_levels("killer", 6, 45, check_cages);
    check_levels("killer", 9, 6, check_cages);
}
END_TEST

static void check_no_house_is_empty(const gp_record *record)
{
    unsigned rows = 0;
    unsigned columns = 0;
    unsigned boxes = 0;
    for (int cell = 0; cell < 81; cell++) {
        unsigned is_given = record->puzzle.givens.cells[cell] != 0;
        rows |= is_given << cell / 9;
        columns |= is_given << cell % 9;
        boxes |= is_given << (cell / 27 * 3 + cell % 9 / 3);
    }
    REQUIRE((rows & columns & boxes) == 0x1FF, "a house is empty");
}

START_TEST(the_easiest_levels_keep_a_clue_in_every_house)
{
    check_each("level=easy", SCALED(300), check_no_house_is_empty);
    check_each("level=easy clues=24-25", SCALED(30), check_no_house_is_empty);
}
END_TEST

static void check_is_not_nearly_full(const gp_record *record)
{
    REQUIRE(gp_puzzle_clue_count(&record->puzzle) <= 44, "too many clues");
}

START_TEST(a_limit_on_minutes_still_gives_ordinary_grids)
{
    check_each("minutes=0-5", SCALED(50), check_is_not_nearly_full);
}
END_TEST

START_TEST(each_way_of_ordering_is_met_exactly)
{
    static const char *const orders[] = {
        "rating=1.0",
        "rating=2.3",
        "rating=3.0-3.4",
        "rating=7.0-7.3",
        "technique=x-wing",
        "technique=unique-rectangle",
        "technique=bug",
        "technique=direct-pointing",
        "minutes=0.2-0.4",
        "minutes=4-5",
        "minutes=12-20 level=hard",
        "clues=50",
        "clues=21 symmetry=none",
        "clues=22",
        "clues=20",
        "clues=21",
        "clues=19 symmetry=none",
        "clues=18 variant=jigsaw",
        "clues=52 size=12 level=easy",
        "clues=29 symmetry=rotate90 level=medium",
        "level=easy blanks=10",
        "level=hard blanks=50",
        HEART,
        "variant=jigsaw level=easy " HEART,
        "variant=killer clues=30",
    };
    for (size_t i = 0; i < GP_COUNT_OF(orders); i++)
        check_each(orders[i], SCALED(2), NULL);
}
END_TEST

SUITE(puzzles_test, the_brute_force_counter_tells_none_from_one_from_many,
      classic_puzzles_of_every_size_and_level_have_one_solution,
      diagonal_and_hyper_puzzles_have_one_solution, jigsaws_have_one_solution_and_connected_regions,
      jigsaw_regions_follow_a_symmetry_that_is_asked_for,
      killers_have_one_solution_connected_cages_and_givens_only_when_easy,
      the_easiest_levels_keep_a_clue_in_every_house, a_limit_on_minutes_still_gives_ordinary_grids,
      each_way_of_ordering_is_met_exactly)
