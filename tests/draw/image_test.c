/* The samples are 32 x 16: the left half red (black in the grey one), the top right quarter blue.
 */
#include "support/drawing.h"

#define IMAGES TEST_DATA "/images/"

static gp_image *load(const char *path, gp_ink background)
{
    gp_error error;
    gp_image *image = NULL;
    ASSERT_OK(gp_image_load(&image, path, background, &error));
    return image;
}

static void assert_pixel(const gp_image *image, int x, int y, gp_ink expected)
{
    const uint8_t *pixel = image->pixels + (y * image->width + x) * image->channels;
    const int parts[] = {expected.red, expected.green, expected.blue};
    for (int i = 0; i < (image->channels == 1 ? 1 : 3); i++)
        REQUIRE(abs(pixel[i] - parts[i]) < 8, "(%d, %d) has %d, not %d", x, y, pixel[i], parts[i]);
}

static const gp_ink red = {255, 0, 0};
static const gp_ink blue = {0, 0, 255};

START_TEST(transparent_parts_take_the_background)
{
    gp_image *keyed = load(IMAGES "keyed.png", (gp_ink){0, 200, 0});
    assert_pixel(keyed, 4, 4, (gp_ink){0, 200, 0});
    assert_pixel(keyed, 20, 4, blue);
    gp_image *grey = load(IMAGES "grey-alpha.png", GP_WHITE);
    ck_assert_int_eq(grey->channels, 1);
    assert_pixel(grey, 4, 4, GP_BLACK);
    assert_pixel(grey, 20, 4, GP_WHITE);
    gp_image_free(keyed);
    gp_image_free(grey);
}
END_TEST

START_TEST(a_jpeg_in_rgb_is_kept_for_a_pdf_to_hold)
{
    gp_image *image = load(IMAGES "colour.jpg", GP_WHITE);
    assert_pixel(image, 4, 4, red);
    assert_pixel(image, 20, 4, blue);
    assert_pixel(image, 20, 12, GP_WHITE);
    ck_assert(image->jpeg.length && !image->plates);
    gp_image_free(image);
}
END_TEST

START_TEST(a_jpeg_in_cmyk_keeps_its_plates_and_looks_as_they_print)
{
    gp_image *image = load(IMAGES "cmyk.jpg", GP_WHITE);
    assert_pixel(image, 4, 4, (gp_ink){0xED, 0x1C, 0x24});  /* magenta on yellow, under SWOP */
    assert_pixel(image, 20, 4, (gp_ink){0x2E, 0x31, 0x92}); /* cyan on magenta */
    assert_pixel(image, 20, 12, GP_WHITE);
    gp_image_crop_to_shape(image, 1, 1);
    ck_assert_mem_eq(image->plates + 4 * (12 * 16 + 7), "\0\xFF\xFF\0\0\0\0\0", 8);
    gp_image_free(image);
}
END_TEST

static void assert_read_but_not_kept(const gp_buffer *file)
{
    gp_error error;
    gp_image *image;
    ASSERT_OK(gp_image_decode(&image, file, GP_WHITE, &error));
    assert_pixel(image, 4, 4, red);
    assert_pixel(image, 31, 15, GP_WHITE);
    ck_assert_uint_eq(image->jpeg.length, 0);
    gp_image_free(image);
}

START_TEST(a_jpeg_with_a_harmless_quirk_is_read)
{
    gp_buffer jpeg = bytes_of(IMAGES "colour.jpg");
    char *scan = memmem(jpeg.data, jpeg.length, "\xFF\xDA", 2);
    gp_buffer strays = {0};
    gp_buffer_append(&strays, jpeg.data, scan - jpeg.data);
    gp_buffer_puts(&strays, "junk");
    gp_buffer_append(&strays, scan, jpeg.length - (scan - jpeg.data));
    assert_read_but_not_kept(&strays);
    assert_read_but_not_kept(&(gp_buffer){jpeg.data, jpeg.length - 2}); /* no end mark */
    scan[12] = 0; /* the last coefficient, which should be 63 */
    assert_read_but_not_kept(&jpeg);
    gp_buffer_free(&strays);
    gp_buffer_free(&jpeg);
}
END_TEST

START_TEST(a_cropped_drawing_is_drawn_again_at_any_size)
{
    const char *svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 10'>"
                      "<path d='M0 0h18v10h-18z' fill='red'/></svg>";
    write_bytes("art.svg", svg, strlen(svg));
    gp_image *image = load("art.svg", blue);
    ck_assert_int_eq(image->width, 4 * image->height);
    gp_image_crop_to_shape(image, 1, 1);
    gp_image *large = gp_image_redraw(image, 1000);
    ck_assert(large->width == 1000 && large->height == 1000);
    assert_pixel(large, 298, 999, red);
    assert_pixel(large, 301, 0, blue);
    gp_image_free(large);
    gp_image_free(image);
}
END_TEST

START_TEST(a_photograph_taken_sideways_is_turned_upright)
{
    gp_image *image = load(IMAGES "sideways.jpg", GP_WHITE);
    ck_assert(image->width == 16 && image->height == 32 && !image->jpeg.length);
    assert_pixel(image, 4, 4, red);
    assert_pixel(image, 12, 28, blue);
    assert_pixel(image, 4, 28, GP_WHITE);
    gp_image_free(image);
}
END_TEST

START_TEST(an_image_is_fitted_or_cropped_without_stretching)
{
    gp_image *image = load(IMAGES "colour.jpg", GP_WHITE);
    assert_rect(gp_image_fit(image, (gp_rect){10, 10, 100, 100}), (gp_rect){10, 35, 100, 50});
    gp_image_crop_to_shape(image, 5, 5);
    ck_assert(image->width == 16 && image->height == 16 && !image->jpeg.length);
    assert_pixel(image, 7, 12, red);
    assert_pixel(image, 8, 12, GP_WHITE);
    gp_image_free(image);
}
END_TEST

static void assert_refused(const gp_buffer *file, size_t length, const char *words)
{
    gp_error error;
    gp_image *image;
    write_bytes("picture", file->data, length);
    ck_assert_int_eq(gp_image_load(&image, "picture", GP_WHITE, &error), GP_INVALID);
    ASSERT_CONTAINS(error.message, words);
}

START_TEST(a_damaged_or_enormous_image_is_refused)
{
    gp_buffer png = bytes_of(IMAGES "keyed.png");
    gp_buffer jpeg = bytes_of(IMAGES "colour.jpg");
    assert_refused(&png, 0, "picture: this is not a PNG, JPEG or SVG");
    assert_refused(&png, 20, "picture: the PNG image is damaged");
    assert_refused(&png, png.length - 30, "the PNG image is damaged");
    assert_refused(&jpeg, 100, "the JPEG image is damaged");
    assert_refused(&jpeg, jpeg.length - 12, "the JPEG image is damaged");
    char *frame = memmem(jpeg.data, jpeg.length, "\xFF\xC0", 2);
    memset(frame + 5, 0x70, 4);
    assert_refused(&jpeg, jpeg.length, "28784 x 28784 pixels");
    gp_buffer_free(&png);
    gp_buffer_free(&jpeg);
}
END_TEST

SUITE(image_test, transparent_parts_take_the_background, a_jpeg_in_rgb_is_kept_for_a_pdf_to_hold,
      a_jpeg_in_cmyk_keeps_its_plates_and_looks_as_they_print, a_jpeg_with_a_harmless_quirk_is_read,
      a_cropped_drawing_is_drawn_again_at_any_size, a_photograph_taken_sideways_is_turned_upright,
      an_image_is_fitted_or_cropped_without_stretching, a_damaged_or_enormous_image_is_refused)
