/* A picture as pixels, through FreeType's stroker and scan converter. */
#ifndef GP_RENDER_RASTER_H
#define GP_RENDER_RASTER_H

#include "draw/picture.h"

typedef struct gp_bitmap {
    int width, height;
    double scale;    /* pixels to the point */
    bool one_bit;    /* every pixel is 0 or 255: edges are hard and tints are dots */
    bool in_colour;  /* a pixel is three bytes of sRGB, not one of grey; never with `one_bit` */
    bool on_black;   /* the ground, which is otherwise white */
    uint8_t *pixels; /* the caller's, row by row from the top; 0 is black */
} gp_bitmap;

static inline size_t gp_bitmap_size(const gp_bitmap *bitmap)
{
    return (size_t)bitmap->width * (size_t)bitmap->height * (bitmap->in_colour ? 3 : 1);
}

static inline uint8_t *gp_bitmap_pixel(const gp_bitmap *bitmap, int x, int y)
{
    return bitmap->pixels +
           ((size_t)y * (size_t)bitmap->width + (size_t)x) * (bitmap->in_colour ? 3 : 1);
}

gp_status gp_rasterise(gp_bitmap *bitmap, const gp_picture *picture, gp_error *error);

#endif
