/* What cells have in common by the rules alone, whatever the position. */
#ifndef GP_LOGIC_PEERS_H
#define GP_LOGIC_PEERS_H

#include "grid/geometry.h"

/* Sets of kinds of house. */
#define GP_LINES (1U << GP_HOUSE_ROW | 1U << GP_HOUSE_COLUMN)
#define GP_BOXES (1U << GP_HOUSE_BOX | 1U << GP_HOUSE_REGION | 1U << GP_HOUSE_WINDOW)
#define GP_ANY_HOUSE (~0U)

static inline bool gp_house_is(const gp_geometry *geometry, int house, unsigned kinds)
{
    return kinds >> geometry->houses[house].kind & 1;
}

/* A house of one of these kinds that holds both cells, a line for choice; or -1. */
int gp_house_around(const gp_geometry *geometry, int cell, int other, unsigned kinds);

/* The cells that see every one of `cells`. */
gp_cells gp_common_peers(const gp_geometry *geometry, gp_cells cells);

#endif
