/* Where a 9x9's cells lie in the vectors that lane_grid.h draws, for code that needs no vectors. */
#ifndef GP_SEARCH_SLOTS_H
#define GP_SEARCH_SLOTS_H

#include "grid/geometry.h"

/* A slot is a cell's index when the nine vectors are stored one after another. */
#define GP_SLOTS_PER_SPOT 16
#define GP_SLOT_COUNT (9 * GP_SLOTS_PER_SPOT)

/* Whether the houses are those of a classic 9x9, whatever other rules there are. */
static inline bool gp_lanes_suit(const gp_geometry *geometry)
{
    return geometry->size == 9 && geometry->house_count == 27 && !geometry->rules.has_regions;
}

static inline int gp_spot_of(int row, int column)
{
    return row % 3 * 3 + column % 3;
}

static inline int gp_lane_of(int row, int column)
{
    return row / 3 * 4 + column / 3;
}

static inline int gp_slot_of(int row, int column)
{
    return gp_spot_of(row, column) * GP_SLOTS_PER_SPOT + gp_lane_of(row, column);
}

#endif
