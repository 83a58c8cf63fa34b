/* The variants that care whether neighbours differ by 1. Consecutive has a bar wherever they do,
 * and in non-consecutive they never do. Kropki has a white dot there, and a black dot between a
 * digit and its double; 1 and 2 may have either. */
#include "grid/variant.h"

#include <stdlib.h>

static bool differ_by_one(int a, int b)
{
    return abs(a - b) == 1;
}

static bool one_is_double(int a, int b)
{
    return a == 2 * b || b == 2 * a;
}

const gp_variant_row gp_consecutive = {
    .sizes = GP_MARKED_SIZES,
    .marks = {{"bar", "bar", "differ by 1", GP_ON_EDGE, .relates = differ_by_one,
               .look = {GP_MARK_BAR, GP_MARK_HOLLOW, .size = 0.56, .line = 0.16}}},
    .unmarked_claim = "neighbours with no bar never differ by 1",
    .turns = GP_EVERY_TURN,
};

const gp_variant_row gp_non_consecutive = {
    .sizes = GP_MARKED_SIZES,
    .aliases = {"nonconsecutive"},
    .unmarked_claim = "neighbours never differ by 1",
    .forbids = differ_by_one,
    .turns = GP_EVERY_TURN,
};

const gp_variant_row gp_kropki = {
    .sizes = GP_MARKED_SIZES,
    .marks = {{"white", "white dot", "differ by 1", GP_ON_EDGE, .relates = differ_by_one,
               .look = {GP_MARK_DISC, GP_MARK_HOLLOW, .size = 0.27}},
              {"black", "black dot", "are a digit and its double", GP_ON_EDGE,
               .relates = one_is_double, .look = {GP_MARK_DISC, GP_MARK_INK, .size = 0.27}}},
    .unmarked_claim = "neighbours with no dot never differ by 1, nor is one twice the other",
    .turns = GP_EVERY_TURN,
};
