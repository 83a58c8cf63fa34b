#include "render/pdf/resources.h"

#include <stdio.h>

void gp_pdf_resources_free(gp_pdf_resources *resources)
{
    for (size_t i = 0; i < resources->fonts.count; i++)
        gp_pdf_font_free(&resources->fonts.items[i]);
    free(resources->fonts.items);
    free(resources->codes.items);
    gp_image_list_free(&resources->images);
}

size_t gp_pdf_font_number(gp_pdf_resources *resources, gp_font *font)
{
    for (size_t i = 0; i < resources->fonts.count; i++)
        if (resources->fonts.items[i].font == font)
            return i;
    GP_PUSH(&resources->fonts, (gp_pdf_font){.font = font});
    return resources->fonts.count - 1;
}

gp_pdf_code gp_pdf_glyph_code(gp_pdf_resources *resources, const gp_glyph *glyph)
{
    while (resources->codes.count <= glyph->serial)
        GP_PUSH(&resources->codes, (gp_pdf_code){0});
    gp_pdf_code *code = &resources->codes.items[glyph->serial];
    if (!code->number) {
        size_t font = gp_pdf_font_number(resources, glyph->font);
        *code = gp_pdf_font_add(&resources->fonts.items[font], glyph);
    }
    return *code;
}

/* The pixels with 1 (grey), 3 (RGB) or 4 (CMYK) bytes each. */
static void put_pixels(gp_buffer *out, const gp_image *image, int channels,
                       const gp_pdf_resources *resources)
{
    if (channels == GP_PLATES)
        gp_put_image_plates(out, image, resources->separator, resources->rich_greys);
    else if (channels == 1)
        gp_put_grey_pixels(out, image);
    else
        gp_buffer_append(out, image->pixels, 3 * gp_image_pixel_count(image));
}

static gp_object *embed_image(gp_haru *haru, const gp_image *image,
                              const gp_pdf_resources *resources)
{
    static const int colour_channels[] = {
        [GP_COLOUR_SCREEN] = 3, [GP_COLOUR_PRESS] = 4, [GP_COLOUR_BLACK] = 1};
    static const char *const spaces[] = {[1] = "DeviceGray", [3] = "DeviceRGB", [4] = "DeviceCMYK"};
    int channels = image->channels == 1 ? 1 : colour_channels[resources->colour];
    gp_object *stream;
    if (image->jpeg.length && channels == image->channels) {
        stream = gp_haru_jpeg_stream(haru, &image->jpeg);
    } else {
        gp_buffer pixels = {0};
        put_pixels(&pixels, image, channels, resources);
        stream = gp_haru_stream(haru, &pixels);
        gp_buffer_free(&pixels);
    }
    gp_haru_set_name(haru, stream, "Type", "XObject");
    gp_haru_set_name(haru, stream, "Subtype", "Image");
    gp_haru_set_integer(haru, stream, "Width", image->width);
    gp_haru_set_integer(haru, stream, "Height", image->height);
    gp_haru_set_name(haru, stream, "ColorSpace", spaces[channels]);
    gp_haru_set_integer(haru, stream, "BitsPerComponent", 8);
    return stream;
}

gp_status gp_pdf_resources_embed(gp_pdf_resources *resources, gp_haru *haru, gp_object *dictionary,
                                 gp_error *error)
{
    char key[24];
    gp_object *fonts = gp_haru_dictionary(haru, NULL);
    gp_haru_set(haru, dictionary, "Font", fonts);
    for (size_t i = 0; i < resources->fonts.count; i++) {
        gp_object *font;
        GP_TRY(gp_pdf_font_embed(&font, haru, &resources->fonts.items[i], error));
        snprintf(key, sizeof key, "F%zu", i);
        gp_haru_set(haru, fonts, key, font);
    }
    gp_object *images = gp_haru_dictionary(haru, NULL);
    gp_haru_set(haru, dictionary, "XObject", images);
    for (size_t i = 0; i < resources->images.used.count; i++) {
        snprintf(key, sizeof key, "I%zu", i);
        gp_haru_set(haru, images, key,
                    embed_image(haru, gp_image_list_sharp(&resources->images, i), resources));
    }
    return GP_OK;
}
