/* What stands round the words of a title page or an opener: borders, rows of ornaments, pictures.
 */
#ifndef GP_PUBLISH_BOOK_DECOR_H
#define GP_PUBLISH_BOOK_DECOR_H

#include "publish/flow.h"

/* Draws the panel, border, garland and ground inside `area`, and returns the room that is left. */
gp_rect gp_draw_surround(gp_picture *picture, const gp_design *design, const gp_theme_display *keys,
                         gp_rect area);

/* Repeats an ornament, if any, from side to side, about `height` high, at the top or else the foot
 * of `area`. Returns the height that it took. */
double gp_draw_row(gp_picture *picture, const gp_look *look, const gp_ornament *ornament,
                   double height, bool at_top, gp_rect area);

/* Fills the foot of `room` with whole rows of square tiles, and returns their height. */
double gp_draw_tiles(gp_picture *picture, const gp_look *look, const gp_ornaments *tiles,
                     int columns, gp_rect room);

/* The author's image, or else an ornament; or neither. */
typedef struct gp_vignette {
    const gp_image *image;
    const gp_ornament *ornament;
} gp_vignette;

/* Its height in the flow's column, up to `most`. An image is no larger than will print sharply. */
double gp_vignette_height(const gp_flow *flow, gp_vignette vignette, double most);
void gp_flow_vignette(gp_flow *flow, gp_vignette vignette, double most);

#endif
