/* The digging kernel for a board: singles.h on each grid in turn, until none can fill a cell. */
#ifndef GP_GENERATE_OVERLAPS_H
#define GP_GENERATE_OVERLAPS_H

#include "generate/singles.h"

typedef struct gp_overlaps {
    const gp_lattice *lattice;
    gp_singles grids[GP_MAX_GRIDS];
} gp_overlaps;

/* As gp_singles_init() and gp_singles_fill(), but for one grid or several. */
void gp_overlaps_init(gp_overlaps *overlaps, const gp_geometry *geometry, const gp_grid *solution);
bool gp_overlaps_fill(const gp_overlaps *overlaps, gp_cells *open, const gp_cells *wanted,
                      int max_rating);

#endif
