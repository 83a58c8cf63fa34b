/* Which candidates the marks, and their absence, forbid to be true together. */
#ifndef GP_LOGIC_CHAINS_DENIALS_H
#define GP_LOGIC_CHAINS_DENIALS_H

#include "logic/board.h"

/* digits[a][d - 1][b]: the candidates of cell b that cannot stand with d in cell a. It says the
 * same from both ends, and leaves out d itself where the cells are peers. */
typedef struct gp_denials {
    size_t count; /* of the bits that are set */
    uint16_t digits[GP_MAX_SHAPED_CELLS][GP_MAX_SHAPED_SIZE][GP_MAX_SHAPED_CELLS];
} gp_denials;

/* The caller frees them. NULL if the rules have no marking. */
gp_denials *gp_find_denials(const gp_board *board);

#endif
