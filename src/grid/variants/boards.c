/* Boards of overlapping 9x9s. Each grid keeps the rules by itself, and shares whole boxes with
 * others. A board is as tall as it is wide. */
#include "grid/variant.h"

#define ROTATIONS 0x69       /* turns 0, 3, 5 and 6 */
#define ABOUT_DIAGONALS 0x99 /* turns 0, 3, 4 and 7 */

#define BOARD(count, kept, ...)                                                                    \
    {                                                                                              \
        .sizes = GP_SIZE_BIT(9), .turns = (kept), .grid_count = (count), .corners = {              \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

const gp_variant_row gp_samurai =
    BOARD(5, GP_EVERY_TURN, {0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12});
const gp_variant_row gp_twin = BOARD(2, ABOUT_DIAGONALS, {0, 0}, {6, 6});
const gp_variant_row gp_butterfly = BOARD(4, GP_EVERY_TURN, {0, 0}, {0, 3}, {3, 0}, {3, 3});
const gp_variant_row gp_flower = BOARD(5, GP_EVERY_TURN, {0, 3}, {3, 0}, {3, 3}, {3, 6}, {6, 3});
const gp_variant_row gp_sohei = BOARD(4, GP_EVERY_TURN, {0, 6}, {6, 0}, {6, 12}, {12, 6});
const gp_variant_row gp_windmill = BOARD(5, ROTATIONS, {0, 3}, {3, 12}, {6, 6}, {9, 0}, {12, 9});
