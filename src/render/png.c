/* PNG in sRGB, or in grey of 8 bits or 1, with its resolution recorded. */
#include "config/length.h"
#include "render/backends.h"
#include "render/raster.h"

#include <math.h>
#include <png.h>
#include <zlib.h>

#define METRES_PER_INCH 0.0254
#define LONGEST_SIDE 16000 /* in pixels */

static void write_bytes(png_structp png, png_bytep bytes, size_t length)
{
    gp_buffer_append(png_get_io_ptr(png), bytes, length);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void escape_quietly(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

/* In place, eight pixels to a byte. libpng can do this, but takes longer over it than drawing. */
static void pack_row(uint8_t *row, size_t width)
{
    size_t whole = width / 8;
    for (size_t i = 0; i < whole; i++) {
        const uint8_t *from = row + 8 * i;
        row[i] = (uint8_t)((from[0] & 128) | (from[1] & 64) | (from[2] & 32) | (from[3] & 16) |
                           (from[4] & 8) | (from[5] & 4) | (from[6] & 2) | (from[7] & 1));
    }
    unsigned last = 0;
    for (size_t x = 8 * whole; x < width; x++)
        last |= row[x] & 128U >> x % 8;
    if (width % 8)
        row[whole] = (uint8_t)last;
}

/* Draws the picture again on black. Whatever differs from the first is the ground showing through,
 * which gives each pixel its alpha. */
static gp_status add_alpha(gp_bitmap *bitmap, const gp_picture *picture, gp_error *error)
{
    const size_t channels = bitmap->in_colour ? 3 : 1;
    const size_t count = gp_bitmap_size(bitmap) / channels;
    gp_bitmap dark = *bitmap;
    dark.on_black = true;
    dark.pixels = gp_realloc(NULL, count, channels + 1);
    gp_status status = gp_rasterise(&dark, picture, error);
    for (size_t i = count; i-- > 0;) { /* from the end, since each pixel grows in place */
        const int alpha = UINT8_MAX - abs(bitmap->pixels[i * channels] - dark.pixels[i * channels]);
        uint8_t *out = dark.pixels + i * (channels + 1);
        out[channels] = (uint8_t)alpha;
        for (size_t j = channels; j-- > 0;) {
            const int part = dark.pixels[i * channels + j];
            out[j] = (uint8_t)(alpha ? (part < alpha ? part : alpha) * UINT8_MAX / alpha : 0);
        }
    }
    free(bitmap->pixels);
    bitmap->pixels = dark.pixels;
    return status;
}

static bool has_alpha(const gp_artwork *artwork)
{
    return artwork->raster.transparent && !artwork->raster.one_bit;
}

static bool encode(png_structp png, png_infop info, gp_bitmap *bitmap, const gp_artwork *artwork)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_IHDR(png, info, (png_uint_32)bitmap->width, (png_uint_32)bitmap->height,
                 bitmap->one_bit ? 1 : 8,
                 (bitmap->in_colour ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY) |
                     (has_alpha(artwork) ? PNG_COLOR_MASK_ALPHA : 0),
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (artwork->raster.transparent && bitmap->one_bit)
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){.gray = 1});
    png_uint_32 per_metre = (png_uint_32)lround(artwork->raster.dpi / METRES_PER_INCH);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_text title = {
        .compression = PNG_ITXT_COMPRESSION_NONE, .key = "Title", .text = (char *)artwork->title};
    png_set_text(png, info, &title, 1);

    /* Most of a grid's rows are like the one above, which leaves long runs of zeros. */
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_level(png, Z_BEST_SPEED);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    const size_t pitch = (size_t)bitmap->width * png_get_channels(png, info);
    for (size_t y = 0; y < (size_t)bitmap->height; y++) {
        uint8_t *row = bitmap->pixels + y * pitch;
        if (bitmap->one_bit)
            pack_row(row, (size_t)bitmap->width);
        png_write_row(png, row);
    }
    png_write_end(png, info);
    return true;
}

gp_status gp_render_png(gp_buffer *out, const gp_artwork *artwork, gp_error *error)
{
    double scale = artwork->raster.dpi / GP_INCH;
    double longest = fmax(artwork->width, artwork->height);
    if (longest * scale > LONGEST_SIDE)
        return GP_FAIL(error, GP_REFUSED,
                       "at %d dpi the PNG would be %.0f pixels long, and the limit is %d; use %d "
                       "dpi or less",
                       artwork->raster.dpi, longest * scale, LONGEST_SIDE,
                       (int)(LONGEST_SIDE * GP_INCH / longest));
    gp_bitmap bitmap = {.width = (int)fmax(1, round(artwork->width * scale)),
                        .height = (int)fmax(1, round(artwork->height * scale)),
                        .scale = scale,
                        .one_bit = artwork->raster.one_bit};
    bitmap.in_colour = !bitmap.one_bit && gp_picture_has_colour(artwork->picture);
    bitmap.pixels = gp_realloc(NULL, gp_bitmap_size(&bitmap), 1);
    gp_status status = gp_rasterise(&bitmap, artwork->picture, error);
    if (status == GP_OK && has_alpha(artwork))
        status = add_alpha(&bitmap, artwork->picture, error);

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, escape_quietly, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, write_bytes, flush_nothing);
    if (status == GP_OK && (!info || !encode(png, info, &bitmap, artwork)))
        status = GP_FAIL(error, GP_SYSTEM, "libpng could not make the PNG");
    png_destroy_write_struct(&png, &info);
    free(bitmap.pixels);
    return status;
}
