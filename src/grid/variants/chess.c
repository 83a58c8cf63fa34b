/* No equal digits stand a chess piece's move apart. */
#include "grid/variant.h"

const gp_variant_row gp_anti_knight = {
    .sizes = GP_MARKED_SIZES,
    .aliases = {"antiknight"},
    .move = {1, 2, "knight's move"},
    .turns = GP_EVERY_TURN,
};

/* A king's straight moves stay in a row or column, so only the slanting one is new. */
const gp_variant_row gp_anti_king = {
    .sizes = GP_MARKED_SIZES,
    .aliases = {"antiking"},
    .move = {1, 1, "king's move"},
    .turns = GP_EVERY_TURN,
};
