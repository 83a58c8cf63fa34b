#include "draw/image/decode.h"

#include "base/memory.h"

gp_status gp_image_make_room(gp_image *image, unsigned width, unsigned height, int channels,
                             gp_error *error)
{
    if ((double)width * height > GP_MAX_IMAGE_PIXELS)
        return GP_FAIL(error, GP_INVALID,
                       "the image is %u x %u pixels, and the limit is %d million; scale it down",
                       width, height, GP_MAX_IMAGE_PIXELS / 1000000);
    image->width = (int)width;
    image->height = (int)height;
    image->channels = channels;
    image->pixels = gp_alloc(gp_image_pixel_count(image), (size_t)channels);
    return GP_OK;
}

gp_status gp_image_damaged(gp_error *error, const char *kind, const char *cause)
{
    return GP_FAIL(error, GP_INVALID, "the %s image is damaged (%s); save it again", kind, cause);
}

void gp_image_settle_grey(gp_image *image)
{
    const size_t count = gp_image_pixel_count(image);
    uint8_t *pixels = image->pixels;
    if (image->channels == 1 || !gp_ink_equal(image->background, GP_WHITE))
        return;
    for (size_t i = 0; i < count; i++)
        if (!gp_ink_is_grey(gp_ink_at(pixels + 3 * i)))
            return;
    for (size_t i = 0; i < count; i++)
        pixels[i] = pixels[3 * i];
    image->channels = 1;
}
