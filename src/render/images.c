#include "render/images.h"

#include "config/length.h"

#include <math.h>
#include <png.h>
#include <string.h>

/* A drawing gets the finer resolution until it has so many pixels, and never less than the other.
 */
#define FINEST_DPI 600
#define COARSEST_DPI 300
#define AMPLE_PIXELS 9e6

size_t gp_image_list_add(gp_image_list *list, const gp_item *item)
{
    size_t index = 0;
    while (index < list->used.count && list->used.items[index].image != item->image)
        index++;
    if (index == list->used.count)
        GP_PUSH(&list->used, (gp_used_image){item->image, 0});
    list->used.items[index].width = fmax(list->used.items[index].width, item->area.width);
    return index;
}

gp_image_list gp_distinct_images(const gp_picture *picture)
{
    gp_image_list list = {0};
    for (size_t i = 0; i < picture->items.count; i++)
        if (picture->items.items[i].kind == GP_ITEM_IMAGE)
            gp_image_list_add(&list, &picture->items.items[i]);
    return list;
}

void gp_image_list_free(gp_image_list *list)
{
    free(list->used.items);
    gp_image_free(list->redrawn);
}

const gp_image *gp_image_list_sharp(gp_image_list *list, size_t index)
{
    const gp_image *image = list->used.items[index].image;
    const double inches = list->used.items[index].width / GP_INCH;
    const double ample = sqrt(AMPLE_PIXELS * image->width / image->height);
    gp_image_free(list->redrawn);
    list->redrawn =
        gp_image_redraw(image, fmax(COARSEST_DPI * inches, fmin(FINEST_DPI * inches, ample)));
    return list->redrawn ? list->redrawn : image;
}

void gp_put_grey_pixels(gp_buffer *out, const gp_image *image)
{
    uint8_t *greys = (uint8_t *)gp_buffer_extend(out, gp_image_pixel_count(image));
    for (size_t i = 0; i < gp_image_pixel_count(image); i++)
        greys[i] = gp_ink_level(gp_image_pixel(image, i));
}

void gp_put_image_plates(gp_buffer *out, const gp_image *image, gp_separator *separator, bool rich)
{
    const size_t count = gp_image_pixel_count(image);
    uint8_t *plates = (uint8_t *)gp_buffer_extend(out, count * GP_PLATES);
    if (image->plates) {
        memcpy(plates, image->plates, count * GP_PLATES);
        gp_plates_keep_to_limit(separator, plates, count);
        return;
    }
    uint8_t behind[GP_PLATES];
    gp_separate_ink(separator, image->background, rich, behind);
    gp_separate_pixels(separator, image->pixels, plates, count);
    for (size_t i = 0; i < count; i++)
        if (gp_ink_equal(gp_image_pixel(image, i), image->background))
            memcpy(plates + i * GP_PLATES, behind, GP_PLATES);
}

void gp_put_image_png(gp_buffer *out, const gp_image *image)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = image->channels == 1 ? PNG_FORMAT_GRAY : PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    const size_t start = out->length;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    if (!png_image_write_to_memory(&png, gp_buffer_extend(out, size), &size, 0, image->pixels, 0,
                                   NULL))
        abort(); /* memory has run out; see base/memory.h */
    gp_buffer_truncate(out, start + size);
}
