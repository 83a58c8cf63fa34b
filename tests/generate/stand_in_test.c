#include "generate/orders.h"
#include "generate/stand_in.h"
#include "grid/clash.h"

static gp_record stand_in_for(const char *words)
{
    const gp_order order = order_of(words);
    gp_record record;
    gp_error error;
    ASSERT_OK(gp_stand_in(&record, &order, built_in_levels(), 1, NULL, &error));
    ck_assert(gp_is_solution(&record.puzzle, &record.solution));
    return record;
}

START_TEST(a_stand_in_bears_the_level_that_its_order_would_have)
{
    ck_assert_int_eq(stand_in_for("level=extreme clues=17").level, GP_EXTREME);
    ck_assert_int_eq(stand_in_for("technique=x-wing").level, GP_HARD);
    ck_assert_int_eq(stand_in_for("teaches=xy-wing").level, GP_EXPERT);
    ck_assert_int_eq(stand_in_for("rating=8-9").level, GP_EXTREME);
}
END_TEST

START_TEST(a_stand_in_has_the_kind_and_the_pattern_of_its_order)
{
    const gp_rules rules = stand_in_for("size=6 variant=killer").puzzle.rules;
    ck_assert(rules.size == 6 && rules.variant == GP_KILLER);
    const gp_grid givens = stand_in_for("pattern=#..#/..../..../#..#").puzzle.givens;
    for (int cell = 0; cell < 16; cell++)
        ck_assert_int_eq(givens.cells[cell] != 0,
                         cell == 0 || cell == 3 || cell == 12 || cell == 15);
}
END_TEST

SUITE(stand_in_test, a_stand_in_bears_the_level_that_its_order_would_have,
      a_stand_in_has_the_kind_and_the_pattern_of_its_order)
