#include "draw/colour.h"
#include "draw/stars.h"
#include "draw/type.h"
#include "support/drawing.h"

#include <math.h>

static gp_rect bounds_of_line(gp_cap cap)
{
    gp_picture picture = {0};
    gp_path_segment(&picture.path, 10, 20, 50, 20);
    gp_picture_stroke(&picture, (gp_pen){.width = 4, .cap = cap});
    gp_rect bounds = gp_picture_bounds(&picture);
    gp_picture_free(&picture);
    return bounds;
}

START_TEST(bounds_include_half_a_stroke_and_its_caps)
{
    assert_rect(bounds_of_line(GP_CAP_BUTT), (gp_rect){10, 18, 40, 4});
    assert_rect(bounds_of_line(GP_CAP_SQUARE), (gp_rect){8, 18, 44, 4});
    assert_rect(bounds_of_line(GP_CAP_ROUND), (gp_rect){8, 18, 44, 4});
}
END_TEST

START_TEST(bounds_reach_the_tip_of_every_mitre)
{
    gp_picture picture = {0};
    gp_path_segment(&picture.path, 0, -10, 10, 0);
    gp_path_line(&picture.path, 0, 10);
    gp_path_line(&picture.path, -10, 0);
    gp_path_close(&picture.path);
    gp_picture_stroke(&picture, (gp_pen){.width = 2});
    double tip = 10 + M_SQRT2;
    assert_rect(gp_picture_bounds(&picture), (gp_rect){-tip, -tip, 2 * tip, 2 * tip});
    gp_picture_free(&picture);
}
END_TEST

START_TEST(bounds_follow_a_curve_and_not_its_control_points)
{
    gp_picture picture = {0};
    gp_path_move(&picture.path, 0, 0);
    gp_path_curve(&picture.path, (gp_point){0, 40}, (gp_point){10, 40}, (gp_point){10, 0});
    gp_picture_fill(&picture, GP_BLACK);
    gp_picture_link(&picture, (gp_rect){100, 100, 5, 5}, 1);
    assert_rect(gp_picture_bounds(&picture), (gp_rect){0, 0, 10, 30});
    ck_assert(gp_item_bounds(&picture, &picture.items.items[1]).width == 0);
    gp_picture_free(&picture);
}
END_TEST

START_TEST(an_appended_picture_is_scaled_turned_and_moved_whole)
{
    gp_image image = {0};
    gp_picture part = {0};
    gp_picture page = {0};
    gp_path_segment(&part.path, 0, 0, 10, 0);
    gp_picture_stroke(&part, (gp_pen){.width = 1});
    gp_draw_text(&part, &(gp_type){.family = test_family(NULL), .size = 10}, "Spine", 0, 0,
                 GP_ALIGN_LEFT);
    gp_picture_image(&part, &image, (gp_rect){1, 2, 3, 4});
    gp_picture_link(&part, (gp_rect){1, 2, 3, 4}, 1);
    gp_picture_append(&page, &part, (gp_placement){0});
    gp_picture_append(&page, &part, (gp_placement){100, 200, 2, 90});

    const gp_item *copies = page.items.items + part.items.count;
    assert_rect(gp_item_bounds(&page, &copies[0]), (gp_rect){99, 200, 2, 20});
    gp_rect flat = gp_item_bounds(&part, &part.items.items[1]);
    assert_rect(gp_item_bounds(&page, &copies[1]),
                (gp_rect){100 - 2 * (flat.y + flat.height), 200 + 2 * flat.x, 2 * flat.height,
                          2 * flat.width});
    assert_rect(gp_item_bounds(&page, &copies[2]), (gp_rect){88, 202, 8, 6});
    assert_rect(copies[3].area, (gp_rect){88, 202, 8, 6});
    gp_picture_free(&part);
    gp_picture_free(&page);
}
END_TEST

START_TEST(stars_fill_the_size_that_they_state)
{
    gp_picture picture = {0};
    gp_stars stars = {.filled = 2, .total = 5, .height = 9, .line = 0.75};
    gp_draw_stars(&picture, &stars, (gp_point){3, 4});
    assert_rect(gp_picture_bounds(&picture), (gp_rect){3, 4, gp_stars_width(&stars), 9});
    ck_assert_uint_eq(picture.items.items[0].count * 5, picture.items.items[1].count * 2);
    gp_picture_free(&picture);
}
END_TEST

START_TEST(a_grey_is_never_lighter_than_asked_and_needs_only_black_ink)
{
    gp_separator *separator = gp_separator_new(0);
    for (int percent = 0; percent <= 100; percent++) {
        uint8_t plates[GP_PLATES];
        gp_separate_ink(separator, gp_grey(percent / 100.0), false, plates);
        REQUIRE(plates[0] + plates[1] + plates[2] == 0, "%d%% has colour", percent);
        REQUIRE(plates[3] / 2.55 >= percent - 1e-9 && plates[3] / 2.55 < percent + 0.5,
                "%d%% is %d", percent, plates[3]);
    }
    gp_separator_free(separator);
}
END_TEST

START_TEST(no_colour_takes_over_240_percent_of_ink)
{
    gp_separator *separator = gp_separator_new(0);
    for (int i = 0; i < 52 * 52 * 52; i++) {
        const uint8_t rgb[] = {i % 52 * 5, i / 52 % 52 * 5, i / 52 / 52 * 5};
        uint8_t both[2][GP_PLATES];
        gp_separate_ink(separator, gp_ink_at(rgb), true, both[0]);
        gp_separate_pixels(separator, rgb, both[1], 1);
        for (int way = 0; way < 2; way++)
            REQUIRE(both[way][0] + both[way][1] + both[way][2] + both[way][3] <= 612, "colour %d",
                    i);
    }
    gp_separator_free(separator);
}
END_TEST

SUITE(picture_test, bounds_include_half_a_stroke_and_its_caps, bounds_reach_the_tip_of_every_mitre,
      bounds_follow_a_curve_and_not_its_control_points,
      an_appended_picture_is_scaled_turned_and_moved_whole, stars_fill_the_size_that_they_state,
      a_grey_is_never_lighter_than_asked_and_needs_only_black_ink,
      no_colour_takes_over_240_percent_of_ink)
