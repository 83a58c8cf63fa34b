#include "publish/flow.h"
#include "support/suite.h"

#define LINE 20.0 /* 10 pt type with double leading */

static gp_error error;

static gp_design plain_design(void)
{
    gp_design design = {.fonts = gp_fonts_new(), .body = {.size = 10, .leading = 2}};
    ASSERT_OK(gp_fonts_family(&design.body.family, design.fonts, NULL, &error));
    return design;
}

/* Each line is one letter, and a page holds four. `expected` counts the lines on each page. */
static void assert_pages(bool is_dense, const char *first, const char *second, const char *expected)
{
    gp_design design = plain_design();
    design.is_dense = is_dense;
    gp_flow flow = gp_flow_start(&design, 100, 4 * LINE);
    gp_flow_text(&flow, &design.body, first);
    gp_flow_text(&flow, &design.body, second);
    ck_assert_uint_eq(flow.pages.count, strlen(expected));
    for (size_t i = 0; i < flow.pages.count; i++)
        ck_assert_int_eq((int)flow.pages.items[i].glyphs.count, expected[i] - '0');
    gp_flow_free(&flow);
    gp_fonts_free(design.fonts);
}

START_TEST(only_a_dense_design_leaves_a_line_alone_on_a_page)
{
    assert_pages(false, "a\nb\nc\nd\ne", "", "32");
    assert_pages(true, "a\nb\nc\nd\ne", "", "41");
    assert_pages(false, "a\nb\nc", "d\ne\nf", "33");
    assert_pages(true, "a\nb\nc", "d\ne\nf", "42");
}
END_TEST

START_TEST(a_figure_is_cleared_only_on_its_own_page)
{
    gp_design design = plain_design();
    gp_flow flow = gp_flow_start(&design, 100, 4 * LINE);
    gp_flow_figure(&flow, 2 * LINE);
    gp_flow_text(&flow, &design.body, "a");
    gp_flow_clear(&flow);
    ck_assert_double_eq(flow.y, 2 * LINE);
    gp_flow_figure(&flow, 2 * LINE);
    gp_flow_text(&flow, &design.body, "a\nb\nc\nd");
    gp_flow_clear(&flow);
    ck_assert_uint_eq(flow.pages.count, 2);
    ck_assert_double_eq(flow.y, 2 * LINE);
    gp_flow_free(&flow);
    gp_fonts_free(design.fonts);
}
END_TEST

START_TEST(text_shrinks_to_its_room_only_as_far_as_allowed)
{
    gp_design design = plain_design();
    gp_text_room room = {.type = design.body, .area = {0, 0, 100, LINE}};
    ck_assert_double_eq(gp_set_text(NULL, &room, "a\nb"), 2 * LINE);
    room.least_size = 8;
    ck_assert_double_eq(gp_set_text(NULL, &room, "a\nb"), 32);
    room.least_size = 2;
    ck_assert_double_le(gp_set_text(NULL, &room, "a\nb"), LINE);
    gp_fonts_free(design.fonts);
}
END_TEST

SUITE(flow_test, only_a_dense_design_leaves_a_line_alone_on_a_page,
      a_figure_is_cleared_only_on_its_own_page, text_shrinks_to_its_room_only_as_far_as_allowed)
