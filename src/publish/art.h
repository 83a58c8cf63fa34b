/* How bare grids are drawn when no layout says. */
#ifndef GP_PUBLISH_ART_H
#define GP_PUBLISH_ART_H

#include "publish/grid_files.h"

/* Whatever is zero is as usual. */
typedef struct gp_art_choices {
    double width, cell_line;
    gp_raster raster;
    bool shade_boxes, no_tints;
    const char *font;
} gp_art_choices;

typedef struct gp_art {
    gp_grid_files files;
    gp_fonts *fonts;
    bool has_chosen_font;
} gp_art;

/* Release with gp_art_close() whatever the result. */
gp_status gp_art_open(gp_art *art, const gp_art_choices *choices, gp_art_format format,
                      gp_output *output, gp_error *error);
void gp_art_close(gp_art *art);

/* A book's style, changed by whichever choices were made. */
gp_grid_style gp_art_restyled(const gp_art *art, gp_grid_style style);

/* Stages and publishes one grid. `title` may be "". */
gp_status gp_art_draw(const gp_art *art, const char *path, const gp_grid_view *view,
                      const char *title, gp_error *error);

#endif
