/* What a killer's cages tell the generic counter. */
#ifndef GP_SEARCH_SUMS_H
#define GP_SEARCH_SUMS_H

#include "grid/geometry.h"

#define GP_MAX_COMBINATIONS 12 /* the most ways that one sum can be made from different digits */
#define GP_MAX_SUMS 192

/* Cells whose digits have a known total. */
typedef struct gp_sum {
    int total, cell_count;
    gp_cell cells[GP_MAX_SHAPED_SIZE];
    bool all_different;
    int combination_count; /* when all different */
    uint16_t combinations[GP_MAX_COMBINATIONS];
} gp_sum;

/* Lists the cages, then the sums that follow from them: a run of houses has a known total, so the
 * cells that its whole cages leave over have one too. Those are what make a killer with no givens
 * quick to search. Returns how many there are. */
int gp_list_sums(gp_sum sums[GP_MAX_SUMS], const gp_geometry *geometry);

/* Works out which of their `candidates` the sum's cells can keep, in the order of its cells, and
 * returns the digits that must be among them. A cell that keeps none means a contradiction. */
gp_digits gp_narrow_sum(gp_digits *keep, const gp_sum *sum, const uint16_t *candidates);

#endif
