/* Killer: the digits of a cage differ, and add up to its sum. */
#include "grid/variant.h"

const gp_variant_row gp_killer = {
    .sizes = GP_SIZE_BIT(10) - GP_SIZE_BIT(4),
    .ipuz_kind = "sudoku/killersudoku",
    .has_cages = true,
    .turns = GP_EVERY_TURN,
};
