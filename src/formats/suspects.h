/* Which given of a broken puzzle may be mistyped. */
#ifndef GP_FORMATS_SUSPECTS_H
#define GP_FORMATS_SUSPECTS_H

#include "grid/geometry.h"

/* A plain value. A suspect is a given in whose place another digit leaves exactly one solution. */
typedef struct gp_suspects {
    uint16_t mends[GP_MAX_CELLS]; /* for each cell, those other digits */
    int count;
    gp_cell ranked[GP_MAX_CELLS]; /* the suspects, the likeliest first */
    bool is_cut_short;            /* the search was too hard to finish, so there may be more */
} gp_suspects;

/* `givens` have no solution, or several. */
void gp_find_suspects(gp_suspects *out, const gp_geometry *geometry, const gp_grid *givens);

#endif
