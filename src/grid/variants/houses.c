/* Classic sudoku, and the variants that only add houses or change their shape. */
#include "grid/variant.h"

#define OBLONG_SIZES (GP_SIZE_BIT(6) | GP_SIZE_BIT(8) | GP_SIZE_BIT(10) | GP_SIZE_BIT(12))
#define BOXED_SIZES (OBLONG_SIZES | GP_SIZE_BIT(4) | GP_SIZE_BIT(9) | GP_SIZE_BIT(16))

const gp_variant_row gp_classic = {
    .sizes = BOXED_SIZES,
    .aliases = {"standard", "normal", "regular"},
    .ipuz_kind = "sudoku",
    .turns = GP_EVERY_TURN,
};

const gp_variant_row gp_tall_boxes = {.sizes = OBLONG_SIZES, .turns = GP_EVERY_TURN};

const gp_variant_row gp_diagonal = {
    .sizes = BOXED_SIZES,
    .aliases = {"x"},
    .ipuz_kind = "sudoku/diagonalsudoku",
    .has_diagonals = true,
    .turns = GP_EVERY_TURN,
};

const gp_variant_row gp_hyper = {
    .sizes = GP_SIZE_BIT(9),
    .aliases = {"windoku"},
    .ipuz_kind = "sudoku/hypersudoku",
    .has_windows = true,
    .turns = GP_EVERY_TURN,
};

const gp_variant_row gp_jigsaw = {
    .sizes = GP_SIZE_BIT(10) - GP_SIZE_BIT(4),
    .aliases = {"irregular"},
    .ipuz_kind = "sudoku/jigsawsudoku",
    .needs_regions = true,
    .turns = GP_EVERY_TURN,
};
