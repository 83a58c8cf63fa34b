/* Odd-even: a circle holds an odd digit, and a square an even one. */
#include "grid/variant.h"

static bool is_odd(int digit)
{
    return digit % 2 == 1;
}

static bool is_even(int digit)
{
    return digit % 2 == 0;
}

const gp_variant_row gp_odd_even = {
    .sizes = GP_MARKED_SIZES,
    .aliases = {"even-odd"},
    .marks = {{"odd", "circle", "is odd", GP_IN_CELL, .admits = is_odd,
               .look = {GP_MARK_DISC, GP_MARK_GREY, .size = 0.8}},
              {"even", "square", "is even", GP_IN_CELL, .admits = is_even,
               .look = {GP_MARK_SQUARE, GP_MARK_GREY, .size = 0.74}}},
    .turns = GP_EVERY_TURN,
};
