/* An order worked out into what the generator aims at. Made once for a run, then only read. */
#ifndef GP_GENERATE_PLAN_H
#define GP_GENERATE_PLAN_H

#include "generate/order.h"
#include "generate/rungs.h"
#include "grid/geometry.h"

/* The cells of the grid, grouped into sets of symmetric partners. */
typedef struct gp_orbits {
    int count;
    gp_cells members[GP_MAX_CELLS];
    uint8_t sizes[GP_MAX_CELLS];
} gp_orbits;

typedef struct gp_order_plan {
    gp_order order; /* with its size, variant and symmetry filled in */
    const gp_levels *levels;
    int floor, ceiling;           /* the ratings that will do, in tenths; both are included */
    int fewest_clues, most_clues; /* the target is drawn from these */
    bool strict_clues;            /* a puzzle with more than `most_clues` will not do */
    bool walks;                   /* on to fewer clues, where digging leaves too many */
    bool spread;                  /* no house may be left empty */
    bool is_slow_to_count;        /* so the techniques are asked before backtracking is */
    bool digs_by_singles;         /* no harder step is tried to let a clue go */
    bool plain;                   /* use no shortcuts: the reference that tests compare with */
    bool hasty;                   /* give up early on fitting digits to the clues */
    int blanks;                   /* in the first stroke */
    gp_orbits stroke_orbits, dig_orbits;
} gp_order_plan;

/* The order's size and variant must be among the levels. An order that contradicts itself leaves
 * the floor above the ceiling, or the fewest clues above the most. */
void gp_plan_init(gp_order_plan *plan, const gp_order *asked, const gp_levels *levels);

/* The ratings that belong to a level, and those that a technique's steps can have. */
gp_range gp_level_ratings(const gp_bands *bands, gp_level level);
gp_range gp_technique_ratings(gp_technique_id technique);

/* The ratings of the puzzles that teach what the order asks for; unset where that is not known. */
gp_range gp_taught_ratings(const gp_order *order);

/* Whether puzzles of this level keep a clue in every house. */
bool gp_level_is_spread(gp_level level, gp_variant variant);

/* Whether blanking these cells leaves some house with no clue. */
bool gp_empties_a_house(const gp_geometry *geometry, gp_cells open);

/* Whether the order asks for fewer clues than digging usually leaves. */
bool gp_plan_is_sparse(const gp_order_plan *plan);

#endif
