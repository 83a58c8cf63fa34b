/* Artwork as files, for people who lay out their pages in another program. */
#ifndef GP_PUBLISH_GRID_FILES_H
#define GP_PUBLISH_GRID_FILES_H

#include "base/output.h"
#include "draw/grid.h"
#include "render/artwork.h"

/* What newspapers ask for, in points. Whatever meets these meets any book printer's line rule. */
#define GP_NEWSPRINT_LEAST_LINE 1.0
#define GP_NEWSPRINT_LEAST_TYPE 6.0

#define GP_WIDEST_ARTWORK 3600.0
#define GP_ONE_BIT_DPI 600
#define GP_SMOOTH_DPI 300

typedef struct gp_grid_files {
    gp_output *output;
    gp_grid_style style;
    gp_art_format format;
    double width; /* 0: a size that suits the grid */
    gp_raster raster;
} gp_grid_files;

/* Stages the bytes, unless making them failed with `status`, and frees them. */
gp_status gp_stage_bytes(gp_output *output, const char *path, gp_buffer *bytes, gp_status status,
                         gp_error *error);

gp_status gp_stage_artwork(gp_output *output, const char *path, const gp_artwork *artwork,
                           gp_art_format format, gp_error *error);

/* files->width, or else one that suits the grid. */
double gp_grid_file_width(const gp_grid_files *files, const gp_grid_view *view);

/* Stages one grid. A width too small to be legible is refused, with the smallest that works. */
gp_status gp_stage_grid(const gp_grid_files *files, const char *path, const gp_grid_view *view,
                        const char *title, gp_error *error);

/* Stages FOLDER/STEM-puzzle.EXT and, unless it is withheld, FOLDER/STEM-solution.EXT. */
gp_status gp_stage_grid_pair(const gp_grid_files *files, const char *folder, const char *stem,
                             const gp_grid_view views[2], bool is_withheld, gp_error *error);

/* Fails with GP_REFUSED if `width` is less than `least`, a whole number of points. */
gp_status gp_check_width(double width, double least, const gp_rules *rules, gp_error *error);

#endif
