#include "base/cpu.h"
#include "base/watch.h"
#include "grid/clash.h"
#include "search/generic.h"
#include "search/kernel.h"
#include "support/suite.h"

#include <stdlib.h>

static int64_t count_all(const gp_puzzle *puzzle)
{
    const gp_geometry *geometry = gp_geometry_acquire(&puzzle->rules);
    int64_t count = gp_search_count(geometry, &puzzle->givens, &(gp_search){.limit = INT64_MAX});
    gp_geometry_release(geometry);
    return count;
}

/* Tries every digit in every cell, in order, and asks only whether the rules are broken. */
static int count_by_brute_force(const gp_geometry *geometry, gp_grid *grid, int cell)
{
    if (gp_check_clashes(geometry, grid, GP_NOTATION_RC, NULL) != GP_OK)
        return 0;
    while (cell < geometry->cell_count && grid->cells[cell])
        cell++;
    if (cell == geometry->cell_count)
        return 1;
    int count = 0;
    for (int digit = 1; digit <= geometry->size; digit++) {
        grid->cells[cell] = digit;
        count += count_by_brute_force(geometry, grid, cell + 1);
    }
    grid->cells[cell] = 0;
    return count;
}

static gp_grid random_grid(const gp_rules *rules, gp_random *random)
{
    gp_puzzle empty = {*rules, {{0}}};
    gp_grid grid;
    const gp_geometry *geometry = gp_geometry_acquire(rules);
    REQUIRE(gp_fill_random(&grid, geometry, random, 0), "no grid of size %d", rules->size);
    gp_geometry_release(geometry);
    REQUIRE(gp_is_solution(&empty, &grid), "a bad grid of size %d", rules->size);
    return grid;
}

START_TEST(counts_agree_with_the_published_numbers_of_grids)
{
    gp_puzzle empty = {.rules.size = 4};
    ck_assert_int_eq(count_all(&empty), 288);
    empty.rules.variant = GP_DIAGONAL;
    ck_assert_int_eq(count_all(&empty), 48);
    /* 28,200,960 grids of 6x6, shared evenly among the 720 first rows. */
    gp_puzzle first_row = puzzle_of("123456..............................");
    ck_assert_int_eq(count_all(&first_row), 39168);
}
END_TEST

START_TEST(the_kernel_agrees_with_the_generic_counter_on_both_paths)
{
    const gp_geometry *geometry = gp_geometry_acquire(&(gp_rules){.size = 9});
    gp_random random = {1};
    int seen[3] = {0};
    for (int i = 0; i < 3000; i++) {
        gp_grid givens = random_grid(&geometry->rules, &random);
        gp_digits allowed[81];
        for (int cell = 0; cell < 81; cell++) {
            givens.cells[cell] *= gp_random_below(&random, 100) < 30 + i % 30;
            allowed[cell] = gp_random_below(&random, 30) ? 0x1FF : gp_random_below(&random, 512);
        }
        if (i % 3 == 0)
            givens.cells[gp_random_below(&random, 81)] = 1 + gp_random_below(&random, 9);
        gp_grid portable[2] = {{{0}}};
        gp_grid vector[2] = {{{0}}};
        gp_search search = {
            .limit = 20, .max_guesses = INT64_MAX, .allowed = i % 4 ? NULL : allowed};
        int64_t count = gp_generic_count(geometry, &givens, &search, NULL);
        search.solution_room = 2;
        search.solutions = portable;
        REQUIRE(gp_kernel_count_portable(&givens, &search, NULL) == count, "puzzle %d", i);
        REQUIRE(!count || gp_is_solution(&(gp_puzzle){geometry->rules, givens}, portable),
                "puzzle %d", i);
        search.solutions = vector;
        REQUIRE(gp_search_count(geometry, &givens, &search) == count, "puzzle %d", i);
        REQUIRE(memcmp(portable, vector, sizeof vector) == 0, "puzzle %d", i);
        seen[count < 2 ? count : 2]++;
    }
    ck_assert(seen[0] > 100 && seen[1] > 100 && seen[2] > 100);
}
END_TEST

/* Cages of up to three cells along the rows or the columns, with a few cells left out. */
static void add_random_cages(gp_rules *rules, const gp_grid *solution, gp_random *random)
{
    int size = rules->size;
    bool down = gp_random_below(random, 2);
    rules->variant = GP_KILLER;
    for (int line = 0; line < size; line++) {
        for (int at = gp_random_below(random, 8) == 0; at < size;) {
            int cells[3];
            int count = 0;
            int sum = 0;
            for (int wanted = 2 + gp_random_below(random, 2); count < wanted && at < size; at++) {
                cells[count] = down ? at * size + line : line * size + at;
                sum += solution->cells[cells[count++]];
            }
            REQUIRE(gp_rules_add_cage(rules, sum, cells, count, NULL) == GP_OK, "a bad cage");
        }
    }
}

START_TEST(variants_agree_with_brute_force)
{
    gp_random random = {2};
    int several = 0;
    for (int i = 0; i < 150; i++) {
        gp_puzzle puzzle = {.rules = {.size = 6, .variant = i % 3 ? GP_CLASSIC : GP_DIAGONAL}};
        puzzle.givens = random_grid(&puzzle.rules, &random);
        if (i % 3)
            add_random_cages(&puzzle.rules, &puzzle.givens, &random);
        for (int cell = 0; cell < 36; cell++)
            puzzle.givens.cells[cell] *= gp_random_below(&random, i % 3 ? 7 : 3) == 0;
        const gp_geometry *geometry = gp_geometry_acquire(&puzzle.rules);
        int expected = count_by_brute_force(geometry, &puzzle.givens, 0);
        gp_geometry_release(geometry);
        REQUIRE(count_all(&puzzle) == expected, "puzzle %d", i);
        several += expected > 1;
    }
    ck_assert_int_gt(several, 20);
}
END_TEST

START_TEST(random_grids_keep_the_rules_and_differ)
{
    const gp_rules kinds[] = {{.size = 4},
                              {.size = 6},
                              {.size = 9},
                              {.size = 12},
                              {.size = 16},
                              {.size = 9, .variant = GP_DIAGONAL},
                              {.size = 9, .variant = GP_HYPER}};
    gp_random random = {3};
    for (size_t kind = 0; kind < GP_COUNT_OF(kinds); kind++) {
        gp_digits in_last_column = 0;
        for (int i = 0; i < 150; i++)
            in_last_column |=
                gp_digit_bit(random_grid(&kinds[kind], &random).cells[kinds[kind].size - 1]);
        ck_assert_uint_eq(in_last_column, gp_all_digits(kinds[kind].size));
    }
}
END_TEST

START_TEST(regions_that_allow_no_grid_are_found_out)
{
    /* Row 1 and its region differ only in r1c4 and r2c4, which share a column. */
    gp_rules rules = {.size = 4, .variant = GP_JIGSAW};
    const int regions[] = {0, 0, 0, 1, 1, 1, 1, 0, 2, 2, 2, 2, 3, 3, 3, 3};
    ck_assert_int_eq(gp_rules_set_regions(&rules, regions, 16, NULL), GP_OK);
    const gp_geometry *geometry = gp_geometry_acquire(&rules);
    gp_grid grid;
    ck_assert(!gp_fill_random(&grid, geometry, &(gp_random){4}, 0));
    gp_geometry_release(geometry);
}
END_TEST

START_TEST(an_empty_grid_is_not_refuted_again_for_each_relabelling)
{
    static const char labels[] = "000011225001001225031111225333312255334444258"
                                 "634474458636677458666678858677777888";
    gp_rules rules = {.size = 9, .variant = GP_JIGSAW, .has_regions = true};
    for (int cell = 0; cell < 81; cell++)
        rules.region_of[cell] = (uint8_t)(labels[cell] - '0');
    const gp_geometry *geometry = gp_geometry_acquire(&rules);
    gp_search search = {.limit = 1, .max_guesses = 362880};
    ck_assert_int_eq(gp_search_count(geometry, &(gp_grid){{0}}, &search), 0);
    gp_geometry_release(geometry);
}
END_TEST

START_TEST(a_contradiction_hidden_in_a_nearly_empty_grid_is_found)
{
    /* Peter Norvig's impossible puzzle, which takes plain backtracking many minutes. */
    gp_puzzle puzzle = puzzle_of(".....5.8....6.1.43..........1.5........1.6..."
                                 "3.......553.....61........4.........");
    const gp_geometry *geometry = gp_geometry_acquire(&puzzle.rules);
    ck_assert_int_eq(gp_kernel_count_portable(&puzzle.givens, &(gp_search){.limit = 2}, NULL),
                     GP_SEARCH_GAVE_UP);
    ck_assert_int_eq(gp_search_count(geometry, &puzzle.givens, &(gp_search){.limit = 2}), 0);
}
END_TEST

START_TEST(a_search_gives_up_when_its_guesses_run_out)
{
    for (int size = 6; size <= 9; size += 3) {
        const gp_geometry *geometry = gp_geometry_acquire(&(gp_rules){.size = size});
        gp_search search = {.limit = 1000, .max_guesses = 50};
        ck_assert_int_eq(gp_search_count(geometry, &(gp_grid){{0}}, &search), GP_SEARCH_GAVE_UP);
    }
}
END_TEST

static bool has_cancelled(void *context)
{
    return *(bool *)context;
}

START_TEST(a_long_count_gives_up_once_the_watch_cancels)
{
    const gp_geometry *geometry = gp_geometry_acquire(&(gp_rules){.size = 6});
    const gp_search search = {.limit = 20000, .max_guesses = INT32_MAX};
    bool is_cancelled = false;
    const gp_reporter watch = {.cancelled = has_cancelled, .context = &is_cancelled};
    const gp_reporter *before = gp_watch_set(&watch);
    ck_assert_int_eq(gp_search_count(geometry, &(gp_grid){{0}}, &search), search.limit);
    is_cancelled = true;
    ck_assert_int_eq(gp_search_count(geometry, &(gp_grid){{0}}, &search), GP_SEARCH_GAVE_UP);
    gp_watch_set(before);
}
END_TEST

START_TEST(the_environment_can_force_the_portable_path)
{
    setenv("GRIDPRESS_PORTABLE", "1", 1);
    ck_assert(!gp_cpu_has_avx2());
}
END_TEST

SUITE(count_test, counts_agree_with_the_published_numbers_of_grids,
      the_kernel_agrees_with_the_generic_counter_on_both_paths, variants_agree_with_brute_force,
      random_grids_keep_the_rules_and_differ, regions_that_allow_no_grid_are_found_out,
      a_contradiction_hidden_in_a_nearly_empty_grid_is_found,
      an_empty_grid_is_not_refuted_again_for_each_relabelling,
      a_search_gives_up_when_its_guesses_run_out, a_long_count_gives_up_once_the_watch_cancels,
      the_environment_can_force_the_portable_path)
