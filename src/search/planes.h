/* Filling a grid whose every pair of neighbours is tied. Such grids are so rare, five million among
 * the 9x9s that have no consecutive neighbours, that any search takes thousands of guesses. So this
 * one makes its guesses cheap, and looks for nothing but naked singles. */
#ifndef GP_SEARCH_PLANES_H
#define GP_SEARCH_PLANES_H

#include "base/random.h"
#include "grid/geometry.h"

/* It knows peers and ties, and no sums. */
static inline bool gp_planes_suit(const gp_geometry *geometry)
{
    return geometry->features & GP_WITH_UNMARKED &&
           !(geometry->features & (GP_WITH_CAGES | GP_WITH_SUM_MARKS | GP_WITH_CELL_MARKS));
}

/* As gp_fill_random(). Several of its guesses count as one. */
bool gp_fill_planes(gp_grid *out, const gp_geometry *geometry, gp_random *random,
                    int64_t max_guesses);

#endif
