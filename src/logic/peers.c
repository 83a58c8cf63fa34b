#include "logic/peers.h"

int gp_house_around(const gp_geometry *geometry, int cell, int other, unsigned kinds)
{
    const gp_cell_links *links = &geometry->links[cell];
    for (int i = links->house_count - 1; i >= 0; i--) {
        int house = links->houses[i];
        if (gp_house_is(geometry, house, kinds) &&
            gp_cells_has(&geometry->houses[house].members, other))
            return house;
    }
    return -1;
}

gp_cells gp_common_peers(const gp_geometry *geometry, gp_cells cells)
{
    gp_cells common = geometry->all_cells;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        common = gp_cells_and(common, geometry->peers[cell]);
    return common;
}
