#include "config/levels.h"
#include "draw/moves.h"
#include "generate/generate.h"
#include "support/drawing.h"

static gp_record generated(gp_variant variant)
{
    gp_error error;
    gp_levels levels;
    ASSERT_OK(gp_levels_load(&levels, NULL, &error));
    gp_order order = GP_ORDER_INIT;
    order.size = 9;
    order.has_variant = true;
    order.variant = variant;
    order.level = GP_EASY;
    gp_record record;
    for (uint64_t seed = 1; !gp_generate_attempt(&record, &order, &levels, seed, NULL);)
        seed++;
    return record;
}

/* By Amazon KDP's rules, and for newsprint with no grey at all. */
static void check_printable(const gp_grid_view *view, bool solid_only, double scale)
{
    const gp_grid_style style = {
        .family = test_family(NULL), .least_line = 0.75, .least_type = 7, .solid_only = solid_only};
    const double side = gp_grid_least_side(view, &style) * scale;
    REQUIRE(side < scale * 220, "it needs %g pt", side);
    gp_picture picture = {0};
    gp_draw_grid(&picture, view, &style, (gp_square){5, 5, side});
    REQUIRE(rect_holds((gp_rect){5, 5, side, side}, gp_picture_bounds(&picture)), "ink outside");
    for (size_t i = 0; i < picture.items.count; i++) {
        const gp_item *item = &picture.items.items[i];
        const double tint = gp_ink_tint(item->pen.ink);
        REQUIRE(tint == 0 || tint >= (solid_only ? 1 : 0.1), "tint %g", tint);
        REQUIRE(item->kind != GP_ITEM_STROKE || item->pen.width >= 0.75, "line %g",
                item->pen.width);
        REQUIRE(item->kind != GP_ITEM_TEXT || item->size >= 7, "type %g", item->size);
    }
    gp_picture_free(&picture);
}

START_TEST(every_mark_keeps_a_printers_rules_from_its_least_size_up)
{
    for (int i = 0; i <= GP_VARIANT_ROWS; i++) {
        if (!gp_traits_of(gp_variant_at(i)).has_marks)
            continue;
        const gp_record record = generated(gp_variant_at(i));
        const gp_grid_view views[] = {
            {.puzzle = &record.puzzle},
            {.puzzle = &record.puzzle, .entries = &record.solution},
            {.puzzle = &record.puzzle, .entries = &record.solution, .is_example = true}};
        for (size_t view = 0; view < GP_COUNT_OF(views); view++)
            for (int tenths = 10; tenths < 30; tenths += 3)
                check_printable(&views[view], tenths % 2, tenths / 10.0);
    }
}
END_TEST

START_TEST(the_knights_diagram_crosses_the_eight_cells_that_it_reaches)
{
    const gp_grid_style style = {.family = test_family(NULL)};
    gp_picture picture = {0};
    ck_assert_int_eq(gp_move_diagram_size(GP_THERMO), 0);
    gp_draw_move_diagram(&picture, GP_THERMO | GP_ANTI_KNIGHT, &style, (gp_square){0, 0, 50});
    char crossed[] = ".........................";
    const gp_item *crosses = &picture.items.items[1];
    for (size_t i = crosses->first; i < crosses->first + crosses->count; i++) {
        const gp_point at = picture.path.items[i].at;
        crossed[(int)(at.y / 10) * 5 + (int)(at.x / 10)] = 'x';
    }
    ck_assert_str_eq(crossed, ".x.x.x...x.....x...x.x.x.");
    gp_picture_free(&picture);
}
END_TEST

SUITE(rule_marks_test, every_mark_keeps_a_printers_rules_from_its_least_size_up,
      the_knights_diagram_crosses_the_eight_cells_that_it_reaches)
