/* Images as the back ends hold them: each once, in the space that the file needs. */
#ifndef GP_RENDER_IMAGES_H
#define GP_RENDER_IMAGES_H

#include "draw/colour.h"
#include "draw/picture.h"

typedef struct gp_used_image {
    const gp_image *image;
    double width; /* the greatest at which it is placed */
} gp_used_image;

/* Empty when zeroed. */
typedef struct gp_image_list {
    GP_LIST(gp_used_image) used;
    gp_image *redrawn;
} gp_image_list;

/* The place in the list of an item's image, which is added if it is new. */
size_t gp_image_list_add(gp_image_list *list, const gp_item *item);
gp_image_list gp_distinct_images(const gp_picture *picture);
void gp_image_list_free(gp_image_list *list);

/* An image of the list, sharp enough to print. It lasts until the next call. */
const gp_image *gp_image_list_sharp(gp_image_list *list, size_t index);

/* These append the pixels: as a byte of grey each; and as plates. What is left of the background
 * takes the plates of that ink, `rich` or not, so that no box shows round a logo. */
void gp_put_grey_pixels(gp_buffer *out, const gp_image *image);
void gp_put_image_plates(gp_buffer *out, const gp_image *image, gp_separator *separator, bool rich);

/* Appends a PNG file. */
void gp_put_image_png(gp_buffer *out, const gp_image *image);

#endif
