/* One box of a grid, which is the ornament of the arrangement `emblem`. */
#ifndef GP_PUBLISH_BOOK_EMBLEM_H
#define GP_PUBLISH_BOOK_EMBLEM_H

#include "publish/flow.h"

void gp_draw_title_emblem(gp_picture *picture, const gp_design *design, gp_square room);

/* The cells fill up as the book goes on: grey for the sections done, black for this one. An
 * `ordinal` of 0 is for what follows them all. */
void gp_draw_section_emblem(gp_picture *picture, const gp_design *design, int ordinal,
                            gp_square room);

#endif
