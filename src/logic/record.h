/* A puzzle with exactly one solution and everything that is known about it: what the generator and
 * the importer make, the store keeps and the pages print. A plain value. */
#ifndef GP_LOGIC_RECORD_H
#define GP_LOGIC_RECORD_H

#include "grid/canonical.h"
#include "logic/level.h"
#include "logic/rating.h"

typedef struct gp_record {
    gp_puzzle puzzle; /* as printed */
    gp_grid solution;
    gp_identity identity;
    gp_rating rating;
    gp_level level;
} gp_record;

/* Rates the canonical form, so that every disguise gets the same numbers. `solution` must be the
 * puzzle's only one. With no `levels` it gets GP_NO_LEVEL. */
void gp_record_rate(gp_record *out, const gp_puzzle *puzzle, const gp_grid *solution,
                    const gp_levels *levels);

#endif
