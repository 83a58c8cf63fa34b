/* The digging kernel for a 9x9 with plain houses, with or without cages: it takes every step up to
 * GP_RATED_LAST_SWEPT in bulk, when the solution is known. None of those steps can spoil another,
 * so it ends where gp_climb(), the plain reference, would. */
#ifndef GP_GENERATE_SWEEP_H
#define GP_GENERATE_SWEEP_H

#include "search/slots.h"

typedef struct gp_swept_cage {
    uint16_t combinations[GP_SLOTS_PER_SPOT]; /* a lane for each way to make its sum, or 0 */
    uint8_t slots[GP_MAX_SHAPED_SIZE];
} gp_swept_cage;

typedef struct gp_sweep {
    _Alignas(32) uint16_t truth[GP_SLOT_COUNT]; /* each cell's digit, as a bit */
    const gp_geometry *geometry;
    gp_swept_cage cages[GP_MAX_SHAPED_CELLS];
} gp_sweep;

bool gp_sweep_suits(const gp_geometry *geometry);

/* It borrows the geometry. */
void gp_sweep_init(gp_sweep *sweep, const gp_geometry *geometry, const gp_grid *solution);

/* Returns true as soon as steps rated up to `max_rating` have filled all of `wanted`. If they
 * cannot, it takes the cells that they do fill out of `open`. */
bool gp_sweep_fill(const gp_sweep *sweep, gp_cells *open, const gp_cells *wanted, int max_rating);

/* The same for processors that pass gp_cpu_has_avx2(); gp_sweep_fill() chooses. */
bool gp_sweep_fill_avx2(const gp_sweep *sweep, gp_cells *open, const gp_cells *wanted,
                        int max_rating);

#endif
