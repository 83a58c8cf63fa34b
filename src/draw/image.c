#include "draw/image.h"

#include "base/fence.h"
#include "base/file.h"
#include "base/memory.h"
#include "draw/colour.h"
#include "draw/image/decode.h"

#include <math.h>
#include <string.h>

#define MAX_FILE_SIZE (256U << 20)
#define LONGEST_DRAWING 32000 /* in pixels; Cairo paints no more */
#define FAINTEST_COLOUR 24    /* of 255; a scan in grey is seldom quite neutral */

static gp_status decode(gp_image *image, const gp_buffer *file, gp_error *error)
{
    const char *bytes = gp_buffer_text(file);
    if (!strncmp(bytes, "\x89PNG", 4))
        return gp_decode_png(image, file, error);
    if (!strncmp(bytes, "\xFF\xD8", 2))
        return gp_decode_jpeg(image, file, error);
    if (strstr(bytes, "<svg"))
        return gp_decode_svg(image, file, error);
    return GP_FAIL(error, GP_INVALID, "this is not a PNG, JPEG or SVG image; save it as one");
}

gp_status gp_image_decode(gp_image **out, const gp_buffer *file, gp_ink background, gp_error *error)
{
    gp_image *image = gp_alloc(1, sizeof *image);
    *image = (gp_image){.background = background, .window = {0, 0, 1, 1}};
    gp_status status = decode(image, file, error);
    if (status == GP_OK)
        *out = image;
    else
        gp_image_free(image);
    return status;
}

gp_status gp_image_load(gp_image **out, const char *path, gp_ink background, gp_error *error)
{
    GP_TRY(gp_fence_check(path, error));
    gp_buffer file = {0};
    gp_status status = gp_file_read(&file, path, MAX_FILE_SIZE, error);
    if (status == GP_OK && (status = gp_image_decode(out, &file, background, error)) != GP_OK)
        gp_error_prefix(error, "%s: ", path);
    if (status == GP_OK)
        (*out)->name = gp_strdup(gp_path_name(path));
    gp_buffer_free(&file);
    return status;
}

void gp_image_free(gp_image *image)
{
    if (!image)
        return;
    free(image->pixels);
    free(image->plates);
    free(image->name);
    gp_buffer_free(&image->jpeg);
    gp_buffer_free(&image->svg);
    free(image);
}

gp_image *gp_image_redraw(const gp_image *image, double width)
{
    if (!gp_image_is_drawing(image))
        return NULL;
    const double shape = (double)image->height / image->width;
    width = fmin(width,
                 fmin(LONGEST_DRAWING / fmax(1, shape), sqrt(GP_MAX_IMAGE_PIXELS / 2.0 / shape)));
    gp_image *redrawn = gp_alloc(1, sizeof *redrawn);
    *redrawn = (gp_image){.width = (int)fmax(1, ceil(width)),
                          .height = (int)fmax(1, ceil(width * shape)),
                          .background = image->background,
                          .window = image->window};
    if (gp_paint_svg(redrawn, &image->svg, NULL) == GP_OK)
        return redrawn;
    gp_image_free(redrawn);
    return NULL;
}

bool gp_image_has_colour(const gp_image *image)
{
    for (size_t i = 0; image->channels == 3 && i < gp_image_pixel_count(image); i++) {
        const gp_ink ink = gp_image_pixel(image, i);
        if (abs(ink.red - ink.green) + abs(ink.green - ink.blue) > FAINTEST_COLOUR)
            return true;
    }
    return false;
}

gp_rect gp_image_fit(const gp_image *image, gp_rect room)
{
    double scale = fmin(room.width / image->width, room.height / image->height);
    double width = image->width * scale;
    double height = image->height * scale;
    return (gp_rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                     height};
}

static void keep_middle(uint8_t *pixels, size_t channels, const gp_image *image, int columns,
                        int rows)
{
    size_t old_row = (size_t)image->width * channels;
    size_t new_row = (size_t)columns * channels;
    const uint8_t *corner = pixels + (size_t)(image->height - rows) / 2 * old_row +
                            (size_t)(image->width - columns) / 2 * channels;
    for (size_t row = 0; row < (size_t)rows; row++)
        memmove(pixels + row * new_row, corner + row * old_row, new_row);
}

void gp_image_crop_to_shape(gp_image *image, double width, double height)
{
    double scale = fmin(image->width / width, image->height / height);
    int columns = (int)fmax(1, round(width * scale));
    int rows = (int)fmax(1, round(height * scale));
    if (columns == image->width && rows == image->height)
        return;
    keep_middle(image->pixels, (size_t)image->channels, image, columns, rows);
    if (image->plates)
        keep_middle(image->plates, GP_PLATES, image, columns, rows);
    const double across = image->window.width * columns / image->width;
    const double down = image->window.height * rows / image->height;
    image->window = (gp_rect){(1 - across) / 2, (1 - down) / 2, across, down};
    image->width = columns;
    image->height = rows;
    gp_buffer_free(&image->jpeg);
}
