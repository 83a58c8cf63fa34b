/* Drawing a block where its plan says. */
#ifndef GP_PUBLISH_SERIES_BLOCK_PAINT_H
#define GP_PUBLISH_SERIES_BLOCK_PAINT_H

#include "publish/series/block_plan.h"

/* Fails if some words do not fit, even in the smallest type. */
gp_status gp_draw_block(gp_picture *picture, const gp_block_plan *plan, const gp_block *block,
                        gp_error *error);

#endif
