/* Where the parts of a block go. One plan serves every block of one width and shape, with room for
 * the layout's longest words and largest grid, so the block is the same size every day.
 *
 *     ================================     In a narrow column the rules run across the
 *     Heading                    *****     whole width, the solution stands under them,
 *     Label                      Level     and the credit comes last.
 *     +------------------------------+
 *     |        today's puzzle        |
 *     +------------------------------+
 *     Rules            Caption
 *     Notice           +-------------+
 *     Credit           |  solution   |
 *     --------------------------------
 */
#ifndef GP_PUBLISH_SERIES_BLOCK_PLAN_H
#define GP_PUBLISH_SERIES_BLOCK_PLAN_H

#include "draw/stars.h"
#include "publish/flow.h"
#include "publish/series/block.h"

#include <math.h>

#define GP_BLOCK_FOOT_RULE 1.0

typedef struct gp_block_plan {
    const gp_series_layout *layout;
    double width, height;
    gp_block_shape shape;
    double top_rule; /* its thickness */
    gp_ink rule_ink;
    gp_text_room rooms[GP_BLOCK_PART_COUNT];
    gp_stars stars;
    gp_point stars_corner;
    gp_square puzzle, solution;
} gp_block_plan;

/* The first is that of the series' usual block. The caller frees the items. */
typedef GP_LIST(gp_block_plan) gp_block_plans;

/* Plans the layout's own blocks, and those that the calendar's issues have, whose grids may be of
 * kinds that the layout has dropped since. A width too small for any grid is refused, with the
 * smallest that works. */
gp_status gp_block_plans_make(gp_block_plans *plans, const gp_series_layout *layout,
                              const gp_calendar *calendar, gp_error *error);

/* NULL for a block that was not planned for. */
const gp_block_plan *gp_block_plan_for(const gp_block_plans *plans, const gp_block *block);

/* A rule about chess moves has a diagram beside its words, or under them in a narrow column. */
typedef struct gp_rules_rooms {
    gp_text_room words;
    gp_square diagram; /* its side is 0 if there is none */
    double height;     /* that they need together */
} gp_rules_rooms;

gp_rules_rooms gp_share_rules_room(const gp_block_plan *plan, const gp_block *block);

/* The side of the solution in a block of this width, if its grids need `least`. */
double gp_solution_side(const gp_series_layout *layout, double width, double least);
double gp_least_solution_side(const gp_record *record, const gp_grid_style *style);

static inline double gp_block_gap(double width)
{
    return fmin(fmax(width * 0.025, 4), 10);
}

#endif
