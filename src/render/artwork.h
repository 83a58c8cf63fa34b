/* One picture as a file to place on someone else's page, cropped to a given size. */
#ifndef GP_RENDER_ARTWORK_H
#define GP_RENDER_ARTWORK_H

#include "draw/picture.h"

typedef enum gp_art_format {
    GP_ART_PDF, /* PDF/X-1a:2001 */
    GP_ART_EPS, /* with outlined type, as SVG has */
    GP_ART_SVG,
    GP_ART_PNG, /* in grey, unless the picture has colour */
    GP_ART_FORMAT_COUNT
} gp_art_format;

/* These are also the files' endings. */
extern const char *const gp_art_format_names[GP_ART_FORMAT_COUNT];

#define GP_LEAST_DPI 36
#define GP_MOST_DPI 2400

typedef struct gp_raster {
    int dpi;
    bool one_bit;     /* pure black and white for print, not anti-aliased for screens */
    bool transparent; /* no white ground, in a PNG or an SVG; a PDF or EPS never has one */
} gp_raster;

typedef struct gp_artwork {
    const gp_picture *picture;
    double width, height;
    const char *title; /* for the file's own description */
    gp_raster raster;  /* for PNG */
} gp_artwork;

/* Appends the file to `out`. */
gp_status gp_render(gp_buffer *out, const gp_artwork *artwork, gp_art_format format,
                    gp_error *error);

#endif
