/* Photographs and drawings from PNG, JPEG and SVG files, decoded in full so that damage is found.
 */
#ifndef GP_DRAW_IMAGE_H
#define GP_DRAW_IMAGE_H

#include "base/buffer.h"
#include "draw/ink.h"
#include "draw/plane.h"

#define GP_MAX_IMAGE_PIXELS 100000000

typedef struct gp_image {
    int width, height; /* in pixels, the right way up */
    int channels;      /* 1 for grey, 3 for red, green and blue */
    uint8_t *pixels;   /* in sRGB, row by row from the top */
    uint8_t *plates;   /* the same in the file's own CMYK, if it has that */
    gp_ink background; /* which its transparent parts have taken */
    char *name;        /* of its file, for messages; NULL if it has none */
    gp_buffer jpeg;    /* the file, when it is a JPEG that a PDF can hold as it is */
    gp_buffer svg;     /* the file, when it is a drawing, of which `pixels` is only a preview */
    gp_rect window;    /* what cropping has left, in shares of the whole */
} gp_image;

/* Transparent parts take the colour of `background`. Release with gp_image_free(). */
gp_status gp_image_load(gp_image **out, const char *path, gp_ink background, gp_error *error);
gp_status gp_image_decode(gp_image **out, const gp_buffer *file, gp_ink background,
                          gp_error *error);
void gp_image_free(gp_image *image);

static inline size_t gp_image_pixel_count(const gp_image *image)
{
    return (size_t)image->width * (size_t)image->height;
}

static inline gp_ink gp_image_pixel(const gp_image *image, size_t index)
{
    const uint8_t *at = image->pixels + index * (size_t)image->channels;
    return image->channels == 1 ? (gp_ink){*at, *at, *at} : gp_ink_at(at);
}

/* A drawing is as sharp as it needs to be, whatever its `width` and `height`. */
static inline bool gp_image_is_drawing(const gp_image *image)
{
    return image->svg.length > 0;
}

/* A drawing, drawn again so many pixels wide, which the caller frees; NULL for any other image. */
gp_image *gp_image_redraw(const gp_image *image, double width);

/* Whether it would look different in grey. */
bool gp_image_has_colour(const gp_image *image);

/* The largest rectangle of the image's shape that fits in `room`, centred there. */
gp_rect gp_image_fit(const gp_image *image, gp_rect room);

/* Trims two opposite edges evenly, so that the image fills an area of this shape unstretched. */
void gp_image_crop_to_shape(gp_image *image, double width, double height);

#endif
