/* Where the parts of a block go. One plan serves a whole series, with room for the layout's longest
 * words and largest grid, so the block is the same size every day.
 *
 *     ================================     In a narrow column the rules run across the
 *     Heading                    *****     whole width, the solution stands under them,
 *     Label                      Level     and the credit comes last.
 *     +------------------------------+
 *     |        today's puzzle        |
 *     +------------------------------+
 *     Rules            Caption
 *                      +-------------+
 *     Credit           |  solution   |
 *     --------------------------------
 */
#ifndef GP_PUBLISH_SERIES_BLOCK_PLAN_H
#define GP_PUBLISH_SERIES_BLOCK_PLAN_H

#include "draw/stars.h"
#include "publish/flow.h"
#include "publish/series/block.h"

typedef struct gp_block_plan {
    const gp_series_layout *layout;
    double width, height;
    gp_text_room rooms[GP_BLOCK_PART_COUNT];
    gp_stars stars;
    gp_point stars_corner;
    gp_square puzzle, solution;
} gp_block_plan;

/* `held` are the blocks to be drawn, whose grids may be of kinds that the layout has dropped since.
 * A width too small for any grid is refused, with the smallest that works. */
gp_status gp_block_plan_make(gp_block_plan *plan, const gp_series_layout *layout,
                             const gp_block *held, size_t held_count, gp_error *error);

/* Fails if some words do not fit, even in the smallest type. */
gp_status gp_draw_block(gp_picture *picture, const gp_block_plan *plan, const gp_block *block,
                        gp_error *error);

#endif
