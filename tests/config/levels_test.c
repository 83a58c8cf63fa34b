#include "base/file.h"
#include "config/levels.h"
#include "support/suite.h"

#define NINE(levels) "kinds:\n- {size: 9, levels: {" levels "}}\n"

static gp_error error;
static gp_levels levels;

static gp_status load(const char *text)
{
    ASSERT_OK(gp_folder_make("config", &error));
    write_file("config/levels.yaml", text);
    return gp_levels_load(&levels, NULL, &error);
}

START_TEST(the_built_in_levels_are_the_documented_ones)
{
    static const int ceilings[] = {12, 15, 25, 40, 62};
    ASSERT_OK(gp_levels_load(&levels, NULL, &error));
    const gp_bands *nine = gp_levels_for(&levels, 9, GP_CLASSIC);
    for (int level = GP_BEGINNER; level < GP_EXTREME; level++) {
        ck_assert_int_eq(gp_level_of(nine, ceilings[level], 25), level);
        ck_assert_int_eq(gp_level_of(nine, ceilings[level] + 1, 25), level + 1);
    }
    ck_assert(gp_levels_for(&levels, 4, GP_CLASSIC)->by_clues);
}
END_TEST

START_TEST(a_local_file_sets_its_own_bands)
{
    ASSERT_OK(load(NINE("hard: {clues: 22-24}, easy: {ceiling: 2.3, clues: 30}")));
    const gp_band *band = gp_levels_find(&levels, 9, GP_CLASSIC)->levels;
    ck_assert(band[GP_EASY].ceiling == 23 && band[GP_EASY].fewest_clues == 30);
    ck_assert(!band[GP_MEDIUM].offered && band[GP_HARD].most_clues == 24);
}
END_TEST

START_TEST(levels_that_make_no_sense_are_refused)
{
    static const char *const cases[][2] = {
        {"kinds: []\n", "size 9 and variant classic"},
        {NINE(""), "no levels here"},
        {NINE("hrad: {clues: 30}"), "did you mean \"hard\""},
        {NINE("easy: {clues: 30}, hard: {clues: 24}"), "give easy a ceiling"},
        {NINE("easy: {ceiling: 2, clues: 30}"), "delete its ceiling"},
        {NINE("easy: {ceiling: 3, clues: 30}, hard: {ceiling: 2, clues: 24}"), "higher ceiling"},
        {NINE("easy: {clues: 81}"), "fewer than 81 clues"},
        {NINE("easy: {clues: many}"), "config/levels.yaml:2:36: "},
        {NINE("easy: {clues: 30}") "- {size: 9, levels: {}}\n", "listed twice"},
        {"kinds: {size: 11, levels: {}}\n", "config/levels.yaml:1:8: "},
        {"kinds: {size: 4, by_clues: true, levels: {easy: {clues: 6}, hard: {clues: 6}}}\n",
         "hard needs fewer clues than easy"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        REQUIRE(load(cases[i][0]) == GP_INVALID, "accepted %s", cases[i][0]);
        ASSERT_CONTAINS(error.message, cases[i][1]);
    }
}
END_TEST

SUITE(levels_test, the_built_in_levels_are_the_documented_ones, a_local_file_sets_its_own_bands,
      levels_that_make_no_sense_are_refused)
