/* Small sets of cells in which two digits of a solution could change places. A puzzle that leaves
 * one of them blank has a second solution, which spares a search for it. */
#ifndef GP_GENERATE_SWAPS_H
#define GP_GENERATE_SWAPS_H

#include "grid/geometry.h"

#define GP_MAX_SWAPS 128

typedef struct gp_swaps {
    int count;
    bool is_small; /* every set lies in two words */
    gp_cells sets[GP_MAX_SWAPS];
} gp_swaps;

/* Finds some, not all. */
void gp_swaps_find(gp_swaps *swaps, const gp_geometry *geometry, const gp_grid *solution);

static inline bool gp_swaps_any_within(const gp_swaps *swaps, gp_cells open)
{
    bool found = false;
    if (swaps->is_small) {
        for (const gp_cells *set = swaps->sets; set < swaps->sets + swaps->count; set++)
            found |= !((set->words[0] & ~open.words[0]) | (set->words[1] & ~open.words[1]));
        return found;
    }
    for (int i = 0; i < swaps->count; i++)
        found |= gp_cells_empty(gp_cells_minus(swaps->sets[i], open));
    return found;
}

#endif
