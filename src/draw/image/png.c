/* libpng's simplified reader would be shorter, but does not give up the image's profile. */
#include "base/memory.h"
#include "base/text.h"
#include "draw/colour.h"
#include "draw/image/decode.h"

#include <png.h>
#include <string.h>

typedef struct png_reader {
    png_structp png;
    png_infop info;
    const gp_buffer *file;
    size_t done;
    gp_buffer profile;
    char cause[100];
} png_reader;

static void read_bytes(png_structp png, png_bytep bytes, size_t length)
{
    png_reader *reader = png_get_io_ptr(png);
    if (length > reader->file->length - reader->done)
        png_error(png, "it is cut short");
    memcpy(bytes, reader->file->data + reader->done, length);
    reader->done += length;
}

static void escape(png_structp png, png_const_charp message)
{
    png_reader *reader = png_get_error_ptr(png);
    gp_text_copy(reader->cause, sizeof reader->cause, message);
    png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

/* A profile says more than a gamma does, and comes first. */
static void read_colour_space(png_reader *reader)
{
    png_charp name;
    png_bytep profile;
    png_uint_32 length;
    if (png_get_iCCP(reader->png, reader->info, &name, &(int){0}, &profile, &length))
        gp_buffer_append(&reader->profile, profile, length);
    else
        png_set_alpha_mode(reader->png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
}

/* Leaves the pixels with any opacity as their last channel. */
static gp_status read_png(gp_image *image, png_reader *reader, gp_error *error)
{
    png_structp png = reader->png;
    if (setjmp(png_jmpbuf(png)))
        return gp_image_damaged(error, "PNG", reader->cause);
    png_set_read_fn(png, reader, read_bytes);
    png_read_info(png, reader->info);
    read_colour_space(reader);
    png_set_expand(png);
    png_set_scale_16(png);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader->info);
    GP_TRY(gp_image_make_room(image, png_get_image_width(png, reader->info),
                              png_get_image_height(png, reader->info),
                              png_get_channels(png, reader->info), error));
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < (size_t)image->height; y++)
            png_read_row(png, image->pixels + y * png_get_rowbytes(png, reader->info), NULL);
    return GP_OK;
}

/* Takes the last channel out of the pixels. The caller frees it. */
static uint8_t *take_opacity(gp_image *image)
{
    const size_t channels = (size_t)--image->channels;
    uint8_t *opacity = gp_alloc(gp_image_pixel_count(image), 1);
    for (size_t i = 0; i < gp_image_pixel_count(image); i++) {
        const uint8_t *from = image->pixels + i * (channels + 1);
        opacity[i] = from[channels];
        memmove(image->pixels + i * channels, from, channels);
    }
    return opacity;
}

static void lay_on_background(gp_image *image, const uint8_t *opacity)
{
    const uint8_t behind[] = {image->background.red, image->background.green,
                              image->background.blue};
    uint8_t *laid = gp_alloc(gp_image_pixel_count(image), 3);
    for (size_t i = 0; i < gp_image_pixel_count(image); i++)
        for (size_t part = 0; part < 3; part++)
            laid[3 * i + part] = gp_blend(
                behind[part], image->pixels[image->channels == 1 ? i : 3 * i + part], opacity[i]);
    free(image->pixels);
    image->pixels = laid;
    image->channels = 3;
}

gp_status gp_decode_png(gp_image *image, const gp_buffer *file, gp_error *error)
{
    png_reader reader = {.file = file};
    reader.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, escape, ignore);
    reader.info = png_create_info_struct(reader.png);
    if (!reader.info)
        abort(); /* memory has run out; see base/memory.h */
    gp_status status = read_png(image, &reader, error);
    if (status == GP_OK) {
        uint8_t *opacity = image->channels % 2 == 0 ? take_opacity(image) : NULL;
        gp_pixels_to_srgb(image->pixels, gp_image_pixel_count(image), image->channels,
                          &reader.profile);
        if (opacity)
            lay_on_background(image, opacity);
        free(opacity);
        gp_image_settle_grey(image);
    }
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    gp_buffer_free(&reader.profile);
    return status;
}
