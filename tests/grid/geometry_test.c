#include "grid/clash.h"
#include "grid/symmetry.h"
#include "support/suite.h"

START_TEST(each_kind_has_the_houses_and_peers_that_its_rules_give)
{
    const struct {
        int size;
        gp_variant variant;
        int houses, cell, peers;
    } kinds[] = {
        {4, GP_CLASSIC, 12, 0, 7},   {6, GP_CLASSIC, 18, 0, 12},  {9, GP_CLASSIC, 27, 0, 20},
        {12, GP_CLASSIC, 36, 0, 28}, {16, GP_CLASSIC, 48, 0, 39}, {9, GP_DIAGONAL, 29, 40, 32},
        {9, GP_DIAGONAL, 29, 1, 20}, {9, GP_HYPER, 31, 10, 23},   {9, GP_HYPER, 31, 40, 20},
    };
    for (size_t i = 0; i < GP_COUNT_OF(kinds); i++) {
        const gp_geometry *geometry =
            gp_geometry_acquire(&(gp_rules){.size = kinds[i].size, .variant = kinds[i].variant});
        ck_assert_int_eq(geometry->house_count, kinds[i].houses);
        ck_assert_int_eq(geometry->links[kinds[i].cell].peer_count, kinds[i].peers);
        ck_assert_int_eq(gp_cells_count(geometry->peers[kinds[i].cell]), kinds[i].peers);
        gp_geometry_release(geometry);
    }
}
END_TEST

START_TEST(boxes_are_wider_than_tall)
{
    const gp_geometry *six = gp_geometry_acquire(&(gp_rules){.size = 6});
    const gp_geometry *twelve = gp_geometry_acquire(&(gp_rules){.size = 12});
    const gp_cell fourth_of_six[] = {15, 16, 17, 21, 22, 23};
    const gp_cell second_of_twelve[] = {4, 5, 6, 7, 16, 17, 18, 19, 28, 29, 30, 31};
    ck_assert_mem_eq(six->houses[3].cells, fourth_of_six, sizeof fourth_of_six);
    ck_assert_mem_eq(twelve->houses[1].cells, second_of_twelve, sizeof second_of_twelve);
}
END_TEST

START_TEST(a_clash_names_the_digit_the_house_and_both_cells)
{
    gp_error error;
    const gp_geometry *geometry =
        gp_geometry_acquire(&(gp_rules){.size = 4, .variant = GP_DIAGONAL});
    gp_grid grid = grid_of(".2...........2..");
    ck_assert_int_eq(gp_check_clashes(geometry, &grid, GP_NOTATION_A1, &error), GP_INVALID);
    ck_assert_str_eq(error.message, "2 stands twice in column B (B1, B4)");
    grid = grid_of("...3........3...");
    ck_assert_int_eq(gp_check_clashes(geometry, &grid, GP_NOTATION_RC, &error), GP_INVALID);
    ck_assert_str_eq(error.message, "3 stands twice in the rising diagonal (r1c4, r4c1)");
}
END_TEST

START_TEST(a_solution_must_be_full_and_keep_the_givens_and_sums)
{
    gp_puzzle puzzle = puzzle_of("1.3..........3.2");
    gp_grid right = grid_of("1234342121434312");
    gp_grid another = grid_of("2134341212434321");
    ck_assert(gp_is_solution(&puzzle, &right));
    ck_assert(!gp_is_solution(&puzzle, &another));
    ck_assert(!gp_is_solution(&puzzle, &puzzle.givens));
    puzzle.rules.variant = GP_KILLER;
    ck_assert_int_eq(gp_rules_add_cage(&puzzle.rules, 4, (int[]){0, 1}, 2, NULL), GP_OK);
    ck_assert(!gp_is_solution(&puzzle, &right));
}
END_TEST

#define ASSERT_REFUSED(call, words)                                                                \
    do {                                                                                           \
        ck_assert_int_eq(call, GP_INVALID);                                                        \
        ASSERT_CONTAINS(error.message, words);                                                     \
    } while (0)

START_TEST(broken_regions_are_refused_by_name)
{
    gp_error error;
    gp_rules rules = {.size = 4, .variant = GP_JIGSAW};
    const int regions[] = {7, 7, 7, 1, 7, 7, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3};
    ASSERT_REFUSED(gp_rules_check(&rules, &error), "needs its regions");
    ASSERT_REFUSED(gp_rules_set_regions(&rules, regions, 15, &error), "has 15 entries");
    ASSERT_REFUSED(gp_rules_set_regions(&rules, regions, 16, &error),
                   "the region at r1c1 is the wrong size: it has 5 cells");
    ASSERT_REFUSED(gp_rules_set_regions(&(gp_rules){.size = 4}, regions, 16, &error),
                   "a classic puzzle has no regions");
    ASSERT_REFUSED(gp_check_size(6, GP_HYPER, &error), "use size 9");
}
END_TEST

START_TEST(broken_cages_are_refused_by_name)
{
    gp_error error;
    gp_rules rules = {.size = 4, .variant = GP_KILLER};
    ASSERT_REFUSED(gp_rules_check(&rules, &error), "needs its cages");
    ASSERT_REFUSED(gp_rules_add_cage(&rules, 8, (int[]){0, 1}, 2, &error),
                   "impossible sum, 8; with 2 cells it must be from 3 to 7");
    ASSERT_REFUSED(gp_rules_add_cage(&rules, 3, (int[]){0, 16}, 2, &error), "off the grid");
    ASSERT_REFUSED(gp_rules_add_cage(&rules, 3, (int[]){1, 1}, 2, &error), "lists r1c2 twice");
    ASSERT_REFUSED(gp_rules_add_cage(&rules, 3, NULL, 0, &error), "has no cells");
    ASSERT_REFUSED(gp_rules_add_cage(&rules, 15, (int[]){0, 1, 2, 3, 4}, 5, &error), "at most 4");
    for (int cell = 0; cell < 16; cell += 2)
        ASSERT_OK(gp_rules_add_cage(&rules, cell ? 5 : 7, (int[]){cell, cell + 1}, 2, &error));
    ASSERT_REFUSED(gp_rules_add_cage(&rules, 4, (int[]){1, 5}, 2, &error), "overlap at r1c2");
    ASSERT_REFUSED(gp_rules_check(&rules, &error), "add up to 42, but a full grid adds up to 40");
}
END_TEST

START_TEST(each_symmetry_pairs_the_cells_that_its_name_says)
{
    /* r1c2 and its partners, in a 4x4 grid. */
    const char *const pictures[GP_SYMMETRY_COUNT] = {
        [GP_SYMMETRY_ROTATE180] = ".1............1.", [GP_SYMMETRY_ROTATE90] = ".1.....11.....1.",
        [GP_SYMMETRY_MIRROR] = ".11.............",    [GP_SYMMETRY_FLIP] = ".1...........1..",
        [GP_SYMMETRY_DIAGONAL] = ".1..1...........",  [GP_SYMMETRY_DIHEDRAL] = ".11.1..11..1.11.",
        [GP_SYMMETRY_NONE] = ".1..............",      [GP_SYMMETRY_LOOSE] = ".1..............",
    };
    for (gp_symmetry symmetry = 0; symmetry < GP_SYMMETRY_COUNT; symmetry++) {
        gp_cell orbit[GP_TURN_COUNT];
        gp_grid grid = {{0}};
        int count = gp_symmetry_orbit(symmetry, gp_square_lattice(4), 1, orbit);
        for (int i = 0; i < count; i++)
            grid.cells[orbit[i]]++;
        gp_grid_text text = gp_grid_string(&grid, gp_square_lattice(4));
        ck_assert_str_eq(text.text, pictures[symmetry]);
        ck_assert(gp_has_symmetry(&grid, gp_square_lattice(4), symmetry));
        grid.cells[1] = 0;
        ck_assert(gp_has_symmetry(&grid, gp_square_lattice(4), symmetry) == (count == 1));
    }
}
END_TEST

SUITE(geometry_test, each_kind_has_the_houses_and_peers_that_its_rules_give,
      boxes_are_wider_than_tall, a_clash_names_the_digit_the_house_and_both_cells,
      a_solution_must_be_full_and_keep_the_givens_and_sums, broken_regions_are_refused_by_name,
      broken_cages_are_refused_by_name, each_symmetry_pairs_the_cells_that_its_name_says)
