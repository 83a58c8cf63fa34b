/* Each format is turned into pixels by another program, and must show the same picture. */
#include "render/artwork.h"
#include "support/drawing.h"

#define SIDE 100

static const char *const viewers[GP_ART_FORMAT_COUNT] = {
    [GP_ART_PDF] = "gs -q -r72 -sDEVICE=png16m -o seen.png art",
    [GP_ART_EPS] = "gs -q -r72 -dEPSCrop -sDEVICE=png16m -o seen.png art",
    [GP_ART_SVG] = "rsvg-convert -w 100 -o seen.png art",
    [GP_ART_PNG] = "cp art seen.png",
};

static gp_error error;

static gp_image *drawing_of(const char *shapes)
{
    gp_buffer file = {0};
    gp_image *image;
    gp_buffer_printf(&file, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 2'>%s</svg>",
                     shapes);
    ASSERT_OK(gp_image_decode(&image, &file, GP_WHITE, &error));
    gp_buffer_free(&file);
    return image;
}

static void assert_shows(const gp_picture *picture, gp_art_format format)
{
    static const struct {
        int x, y;
        gp_ink ink;
    } spots[] = {
        {10, 15, {0xC0, 0x40, 0x30}}, {30, 5, {0x40, 0x90, 0x50}},  {30, 15, {255, 255, 255}},
        {85, 10, {0xC0, 0x40, 0x30}}, {95, 30, {0x40, 0x90, 0x50}}, {85, 30, {255, 255, 255}},
        {20, 80, {0x30, 0x70, 0xA0}}, {70, 90, {0x33, 0x33, 0x33}}, {90, 90, {255, 255, 255}}};
    gp_buffer file = {0};
    gp_image *seen;
    ASSERT_OK(
        gp_render(&file, &(gp_artwork){picture, SIDE, SIDE, "Art", {.dpi = 72}}, format, &error));
    write_bytes("art", file.data, file.length);
    ck_assert_int_eq(system(viewers[format]), 0);
    ASSERT_OK(gp_image_load(&seen, "seen.png", GP_WHITE, &error));
    for (size_t i = 0; i < GP_COUNT_OF(spots); i++) {
        const gp_ink ink = gp_image_pixel(seen, spots[i].y * SIDE + spots[i].x);
        REQUIRE(abs(ink.red - spots[i].ink.red) <= 16 &&
                    abs(ink.green - spots[i].ink.green) <= 16 &&
                    abs(ink.blue - spots[i].ink.blue) <= 16,
                "%s shows %02x%02x%02x at spot %zu", gp_art_format_names[format], ink.red,
                ink.green, ink.blue, i);
    }
    gp_image_free(seen);
    gp_buffer_free(&file);
}

START_TEST(every_format_shows_colours_and_images_upright_and_turned)
{
    gp_image *flag = drawing_of(
        "<path d='M0 0h2v2h-2z' fill='#c04030'/><path d='M2 0h2v1h-2z' fill='#409050'/>");
    gp_image *grey = drawing_of("<path d='M0 0h2v2h-2z' fill='#333'/>");
    gp_picture part = {0};
    gp_picture picture = {0};
    gp_picture_image(&part, flag, (gp_rect){0, 0, 40, 20});
    gp_picture_append(&picture, &part, (gp_placement){0});
    gp_picture_append(&picture, &part, (gp_placement){.x = SIDE, .degrees = 90});
    gp_picture_image(&picture, grey, (gp_rect){60, 80, 40, 20});
    gp_path_rect(&picture.path, (gp_rect){10, 70, 20, 20});
    gp_picture_fill(&picture, (gp_ink){0x30, 0x70, 0xA0});
    for (gp_art_format format = 0; format < GP_ART_FORMAT_COUNT; format++)
        assert_shows(&picture, format);
    gp_picture_free(&picture);
    gp_picture_free(&part);
    gp_image_free(flag);
    gp_image_free(grey);
}
END_TEST

SUITE(artwork_test, every_format_shows_colours_and_images_upright_and_turned)
