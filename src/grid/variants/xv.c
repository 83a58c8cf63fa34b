/* XV: an X joins every two neighbours that make 10, and a V every two that make 5. */
#include "grid/variant.h"

/* Neighbours differ, so an X never holds 5. */
static bool make_ten(int a, int b)
{
    return a + b == 10 && a != b;
}

static bool make_five(int a, int b)
{
    return a + b == 5;
}

const gp_variant_row gp_xv = {
    .sizes = GP_MARKED_SIZES,
    .marks = {{"x", "X", "add up to 10", GP_ON_EDGE, .relates = make_ten,
               .look = {GP_MARK_LETTER, GP_MARK_INK, .size = 0.36, .text = "X"}},
              {"v", "V", "add up to 5", GP_ON_EDGE, .relates = make_five,
               .look = {GP_MARK_LETTER, GP_MARK_INK, .size = 0.36, .text = "V"}}},
    .unmarked_claim = "neighbours with no X or V never add up to 10 or 5",
    .turns = GP_EVERY_TURN,
};
