/* The flags of commands that draw bare grids. */
#ifndef GP_CLI_ART_FLAGS_H
#define GP_CLI_ART_FLAGS_H

#include "cli/args.h"
#include "publish/grid_files.h"

extern const gp_flag gp_art_flags[];

typedef struct gp_art {
    gp_grid_files files;
    gp_fonts *fonts;
} gp_art;

/* Reads the flags and opens the font. Release with gp_art_close() whatever the result. */
gp_status gp_art_open(gp_art *art, const gp_args *args, gp_art_format format, gp_output *output,
                      gp_error *error);
void gp_art_close(gp_art *art);

/* A book's style, changed by whichever flags were given. */
gp_grid_style gp_art_restyled(const gp_art *art, const gp_args *args, gp_grid_style style);

#endif
