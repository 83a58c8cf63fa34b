/* No equal digits stand a chess piece's move apart. */
#include "grid/variant.h"

const gp_variant_row gp_anti_knight = {
    .sizes = GP_MARKED_SIZES,
    .aliases = {"antiknight"},
    .move = {1, 2, "knight's move"},
    .turns = GP_EVERY_TURN,
};
