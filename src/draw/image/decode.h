/* A decoder for each kind of image file, and what they share. A decoder is given an image that has
 * only its background and window, and may leave it half made when it fails. */
#ifndef GP_DRAW_IMAGE_DECODE_H
#define GP_DRAW_IMAGE_DECODE_H

#include "draw/image.h"

gp_status gp_decode_png(gp_image *image, const gp_buffer *file, gp_error *error);
gp_status gp_decode_jpeg(gp_image *image, const gp_buffer *file, gp_error *error);
gp_status gp_decode_svg(gp_image *image, const gp_buffer *file, gp_error *error);

/* Makes the pixels of an image that has its width and height too. */
gp_status gp_paint_svg(gp_image *image, const gp_buffer *file, gp_error *error);

/* Sets the size and allots the pixels, unless they are too many. */
gp_status gp_image_make_room(gp_image *image, unsigned width, unsigned height, int channels,
                             gp_error *error);

gp_status gp_image_damaged(gp_error *error, const char *kind, const char *cause);

/* Leaves one channel if three would all be the same, so that it prints in black ink alone. One on
 * another background than white keeps three, to match the ink around it. */
void gp_image_settle_grey(gp_image *image);

#endif
