#include "base/memory.h"
#include "draw/colour.h"
#include "draw/image/decode.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h> /* needs stdio.h first */

#include <jerror.h> /* needs jpeglib.h first */

#define EXIF_MARKER (JPEG_APP0 + 1)
#define PROFILE_MARKER (JPEG_APP0 + 2)
#define EXIF_HEADER_SIZE 6
#define EXIF_ENTRY_SIZE 12
#define EXIF_ORIENTATION 0x112

static size_t exif_number(const uint8_t *tiff, size_t length, size_t at, size_t size)
{
    size_t number = 0;
    for (size_t i = 0; i < size && at + size <= length; i++)
        number = number << 8 | tiff[at + (tiff[0] == 'I' ? size - 1 - i : i)];
    return number;
}

/* Cameras store a picture as the sensor saw it, with a number from 1 to 8 for how it was held. */
static size_t orientation_of(const struct jpeg_marker_struct *marker)
{
    while (marker &&
           (marker->data_length <= EXIF_HEADER_SIZE || memcmp(marker->data, "Exif", 4) != 0))
        marker = marker->next;
    if (!marker)
        return 1;
    const uint8_t *tiff = marker->data + EXIF_HEADER_SIZE;
    size_t length = marker->data_length - EXIF_HEADER_SIZE;
    size_t directory = exif_number(tiff, length, 4, 4);
    for (size_t i = 0; i < exif_number(tiff, length, directory, 2); i++) {
        size_t entry = directory + 2 + i * EXIF_ENTRY_SIZE;
        if (exif_number(tiff, length, entry, 2) == EXIF_ORIENTATION)
            return exif_number(tiff, length, entry + 8, 2);
    }
    return 1;
}

/* Returns whether it had to be turned. */
static bool turn_upright(gp_image *image, size_t orientation)
{
    static const struct {
        bool transposed, from_right, from_bottom;
    } turns[] = {[2] = {0, 1, 0}, {0, 1, 1}, {0, 0, 1}, {1, 0, 0}, {1, 0, 1}, {1, 1, 1}, {1, 1, 0}};
    if (orientation < 2 || orientation >= GP_COUNT_OF(turns))
        return false;
    size_t width = (size_t)image->width;
    size_t height = (size_t)image->height;
    size_t channels = (size_t)image->channels;
    uint8_t *turned = gp_alloc(width * height, channels);
    for (size_t i = 0; i < width * height; i++) {
        size_t x = turns[orientation].from_right ? width - 1 - i % width : i % width;
        size_t y = turns[orientation].from_bottom ? height - 1 - i / width : i / width;
        size_t to = turns[orientation].transposed ? x * height + y : y * width + x;
        memcpy(turned + to * channels, image->pixels + i * channels, channels);
    }
    free(image->pixels);
    image->pixels = turned;
    if (turns[orientation].transposed) {
        image->width = (int)height;
        image->height = (int)width;
    }
    return true;
}

/* Adobe's programs store the plates inverted. */
static void take_plates(gp_image *image, bool inverted, const gp_buffer *profile)
{
    const size_t count = gp_image_pixel_count(image);
    image->plates = image->pixels;
    for (size_t i = 0; inverted && i < count * GP_PLATES; i++)
        image->plates[i] ^= UINT8_MAX;
    image->channels = 3;
    image->pixels = gp_alloc(count, 3);
    gp_plates_to_srgb(image->pixels, image->plates, count, profile);
}

typedef struct jpeg_reader {
    struct jpeg_decompress_struct jpeg; /* first, so that libjpeg's pointer is to the reader */
    struct jpeg_error_mgr errors;
    jmp_buf escape;
    gp_buffer profile;
    bool has_quirks;
} jpeg_reader;

static void escape_from_jpeg(j_common_ptr jpeg)
{
    longjmp(((jpeg_reader *)jpeg)->escape, 1);
}

static bool loses_nothing(const struct jpeg_decompress_struct *jpeg, int warning)
{
    switch (warning) {
    case JWRN_EXTRANEOUS_DATA:
    case JWRN_NOT_SEQUENTIAL:
    case JWRN_JFIF_MAJOR:
    case JWRN_ADOBE_XFORM:
    case JWRN_BOGUS_ICC:
        return true;
    case JWRN_JPEG_EOF: /* if a lone scan lacks more than its end mark, another warning follows */
        return !jpeg->progressive_mode && !jpeg->arith_code &&
               jpeg->comps_in_scan == jpeg->num_components;
    default:
        return false;
    }
}

/* libjpeg only warns (at level -1) of missing data, and fills its place with grey. */
static void on_jpeg_message(j_common_ptr jpeg, int level)
{
    jpeg_reader *reader = (jpeg_reader *)jpeg;
    reader->has_quirks |= level < 0;
    if (level < 0 && !loses_nothing(&reader->jpeg, jpeg->err->msg_code))
        escape_from_jpeg(jpeg);
}

static void read_profile(jpeg_reader *reader)
{
    JOCTET *bytes;
    unsigned length;
    if (jpeg_read_icc_profile(&reader->jpeg, &bytes, &length)) {
        gp_buffer_append(&reader->profile, bytes, length);
        free(bytes);
    }
}

static gp_status read_jpeg(gp_image *image, jpeg_reader *reader, const gp_buffer *file,
                           gp_error *error)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (setjmp(reader->escape)) {
        char cause[JMSG_LENGTH_MAX];
        reader->errors.format_message((j_common_ptr)jpeg, cause);
        return gp_image_damaged(error, "JPEG", cause);
    }
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, (const unsigned char *)file->data, (unsigned long)file->length);
    jpeg_save_markers(jpeg, EXIF_MARKER, UINT16_MAX);
    jpeg_save_markers(jpeg, PROFILE_MARKER, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    read_profile(reader);
    GP_TRY(gp_image_make_room(image, jpeg->image_width, jpeg->image_height, jpeg->num_components,
                              error));
    if (jpeg->out_color_space == JCS_UNKNOWN)
        return gp_image_damaged(error, "JPEG", "unknown colours");
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        size_t row_size = (size_t)image->width * (size_t)image->channels;
        JSAMPROW row = image->pixels + jpeg->output_scanline * row_size;
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    return GP_OK;
}

/* Returns whether the file can stand for the pixels. A printer's software may be stricter about
 * quirks than libjpeg is. */
static bool finish(gp_image *image, const jpeg_reader *reader)
{
    const struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    const bool is_turned = turn_upright(image, orientation_of(jpeg->marker_list));
    if (jpeg->out_color_space == JCS_CMYK) {
        take_plates(image, jpeg->saw_Adobe_marker, &reader->profile);
        return false;
    }
    const bool is_converted = gp_pixels_to_srgb(image->pixels, gp_image_pixel_count(image),
                                                image->channels, &reader->profile);
    return !is_turned && !is_converted && !reader->has_quirks && !jpeg->arith_code &&
           jpeg->jpeg_color_space != JCS_RGB;
}

gp_status gp_decode_jpeg(gp_image *image, const gp_buffer *file, gp_error *error)
{
    jpeg_reader reader = {0};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = escape_from_jpeg;
    reader.errors.emit_message = on_jpeg_message;
    gp_status status = read_jpeg(image, &reader, file, error);
    if (status == GP_OK && finish(image, &reader))
        gp_buffer_append(&image->jpeg, file->data, file->length);
    jpeg_destroy_decompress(&reader.jpeg);
    gp_buffer_free(&reader.profile);
    return status;
}
