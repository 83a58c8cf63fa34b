#include "config/levels.h"
#include "draw/step.h"
#include "generate/generate.h"
#include "logic/walkthrough.h"
#include "support/drawing.h"

#include <math.h>

static const struct {
    int size;
    gp_variant variant;
} kinds[] = {{4, GP_CLASSIC},  {6, GP_CLASSIC}, {9, GP_CLASSIC}, {12, GP_CLASSIC}, {16, GP_CLASSIC},
             {9, GP_DIAGONAL}, {9, GP_HYPER},   {9, GP_JIGSAW},  {6, GP_KILLER},   {9, GP_KILLER}};

static gp_record generated(int size, gp_variant variant, gp_level level)
{
    gp_error error;
    gp_levels levels;
    ASSERT_OK(gp_levels_load(&levels, NULL, &error));
    gp_order order = GP_ORDER_INIT;
    order.size = size;
    order.has_variant = true;
    order.variant = variant;
    order.level = level;
    gp_record record;
    uint64_t seed = 1;
    while (!gp_generate_attempt(&record, &order, &levels, seed, NULL) || record.level != level)
        seed++;
    return record;
}

/* Amazon KDP's rules. */
static gp_grid_style strict_style(void)
{
    return (gp_grid_style){.family = test_family(NULL), .least_line = 0.75, .least_type = 7};
}

static void assert_printable(const gp_picture *picture, gp_square room)
{
    REQUIRE(rect_holds((gp_rect){room.x, room.y, room.side, room.side}, gp_picture_bounds(picture)),
            "ink outside a room of %g", room.side);
    for (size_t i = 0; i < picture->items.count; i++) {
        const gp_item *item = &picture->items.items[i];
        double tint = gp_ink_tint(item->pen.ink);
        REQUIRE(gp_ink_is_grey(item->pen.ink) && (tint == 0 || tint >= 0.1), "tint %g", tint);
        REQUIRE(item->kind != GP_ITEM_STROKE || item->pen.width >= 0.75, "line %g",
                item->pen.width);
        REQUIRE(item->kind != GP_ITEM_TEXT || item->size >= 7, "type %g", item->size);
    }
}

static gp_rect ink_of(const gp_picture *picture, const gp_item *item, size_t glyph)
{
    gp_item one = *item;
    one.first += glyph;
    one.count = 1;
    return gp_item_bounds(picture, &one);
}

/* The symbols of one face, by the cell that holds all of their ink. Cage sums are left out. */
static gp_grid_text read_back(const gp_picture *picture, gp_square frame, int size, gp_face face)
{
    gp_grid_text read = gp_grid_string(&(gp_grid){0}, gp_square_lattice(size));
    gp_font *font = gp_family_glyph(test_family(NULL), face, '1')->font;
    double side = frame.side / size;
    for (const gp_item *item = picture->items.items;
         item < picture->items.items + picture->items.count; item++) {
        for (size_t i = 0; item->kind == GP_ITEM_TEXT && i < item->count; i++) {
            const gp_glyph *glyph = picture->glyphs.items[item->first + i].glyph;
            gp_rect ink = ink_of(picture, item, i);
            int column = (int)((ink.x - frame.x) / side);
            int row = (int)((ink.y - frame.y) / side);
            gp_rect cell = {frame.x + column * side, frame.y + row * side, side, side};
            REQUIRE(rect_holds(cell, ink), "a symbol crosses a line");
            if (glyph->font == font && ink.y + ink.height > cell.y + side / 2)
                read.text[row * size + column] = (char)glyph->character;
        }
    }
    return read;
}

static void check_grid(const gp_record *record, bool solved, double scale)
{
    gp_grid_style style = strict_style();
    style.shade_boxes = scale > 2;
    int size = record->puzzle.rules.size;
    gp_grid_view view = {.puzzle = &record->puzzle, .entries = solved ? &record->solution : NULL};
    gp_square room = {11, 13, gp_grid_least_side(&view, &style) * scale};
    gp_picture picture = {0};
    gp_square frame = gp_draw_grid(&picture, &view, &style, room);
    assert_printable(&picture, room);
    assert_rect(gp_picture_bounds(&picture), (gp_rect){11, 13, room.side, room.side});

    gp_grid_text givens = read_back(&picture, frame, size, solved ? GP_BOLD : GP_REGULAR);
    gp_grid_text expected = gp_grid_string(&record->puzzle.givens, gp_square_lattice(size));
    ck_assert_str_eq(givens.text, expected.text);
    gp_grid_text entries = read_back(&picture, frame, size, GP_REGULAR);
    for (int cell = 0; solved && cell < size * size; cell++)
        REQUIRE(
            entries.text[cell] ==
                (givens.text[cell] == '.' ? gp_digit_symbol(record->solution.cells[cell]) : '.'),
            "cell %d", cell);
    gp_picture_free(&picture);
}

START_TEST(every_kind_shows_its_digits_within_a_printers_rules_from_its_least_size_up)
{
    for (size_t i = 0; i < GP_COUNT_OF(kinds); i++) {
        gp_record record = generated(kinds[i].size, kinds[i].variant, GP_BEGINNER);
        for (int tenths = 10; tenths < 40; tenths += 7) {
            check_grid(&record, false, tenths / 10.0);
            check_grid(&record, true, tenths / 10.0);
        }
    }
}
END_TEST

START_TEST(a_digit_is_centred_on_its_cap_height_between_lines_of_one_to_three)
{
    gp_puzzle puzzle = puzzle_of("1...............");
    gp_grid_style style = {.family = test_family(NULL)};
    gp_error error;
    ASSERT_OK(gp_grid_style_set_symbols(&style, "H, E, R, O", 4, &error));
    gp_picture picture = {0};
    gp_square frame =
        gp_draw_grid(&picture, &(gp_grid_view){.puzzle = &puzzle}, &style, (gp_square){0, 0, 160});
    const gp_item *items = picture.items.items;
    gp_rect ink = gp_item_bounds(&picture, &items[2]);
    double cell = frame.side / 4;
    ck_assert_double_eq_tol(ink.y + ink.height / 2, frame.y + cell / 2, 0.01);
    ck_assert_double_eq_tol(ink.x + ink.width / 2, frame.x + cell / 2, 0.1);
    ck_assert_double_eq_tol(ink.height / cell, 0.6, 0.05);
    ck_assert_double_eq_tol(items[1].pen.width / items[0].pen.width, 3, 0.01);
    gp_picture_free(&picture);

    ck_assert_int_eq(gp_grid_style_set_symbols(&style, "HERE", 4, &error), GP_INVALID);
    ASSERT_CONTAINS(error.message, "symbols 2 and 4");
    ck_assert_int_eq(gp_grid_style_set_symbols(&style, "HEROS", 4, &error), GP_INVALID);
    ASSERT_CONTAINS(error.message, "needs 4 symbols");
}
END_TEST

/* The box round one stretch of a stroke. */
static gp_rect stretch_of(const gp_path_node *end, double width)
{
    gp_point a = end[-1].at;
    gp_point b = end->at;
    bool level = fabs(a.y - b.y) < 1e-9;
    return (gp_rect){fmin(a.x, b.x) - (level ? 0 : width / 2),
                     fmin(a.y, b.y) - (level ? width / 2 : 0), level ? fabs(a.x - b.x) : width,
                     level ? width : fabs(a.y - b.y)};
}

static bool stroke_touches(const gp_picture *picture, const gp_item *stroke, gp_rect area)
{
    for (size_t i = stroke->first; i < stroke->first + stroke->count; i++) {
        if (picture->path.items[i].verb == GP_MOVE)
            continue;
        gp_rect box = stretch_of(&picture->path.items[i], stroke->pen.width);
        if (box.x < area.x + area.width && area.x < box.x + box.width &&
            box.y < area.y + area.height && area.y < box.y + box.height)
            return true;
    }
    return false;
}

/* Checks that the stroke runs between two neighbours, within `reach` of their common edge, exactly
 * where their groups differ. It looks at the far part of each edge, since a sum takes the near. */
static void assert_parts_groups(const gp_picture *picture, const gp_item *stroke, gp_square frame,
                                const uint8_t *group_of, double reach)
{
    double side = frame.side / 9;
    for (int cell = 0; cell < 81; cell++) {
        int row = cell / 9;
        double x = frame.x + cell % 9 * side;
        double y = frame.y + row * side;
        gp_rect right = {x + side * (1 - reach), y + side * 0.6, side * reach, 0.1};
        gp_rect below = {x + side * 0.6, y + side * (1 - reach), 0.1, side * reach};
        REQUIRE(stroke_touches(picture, stroke, right) ==
                    (cell % 9 == 8 || group_of[cell] != group_of[cell + 1]),
                "right of cell %d", cell);
        REQUIRE(stroke_touches(picture, stroke, below) ==
                    (row == 8 || group_of[cell] != group_of[cell + 9]),
                "below cell %d", cell);
    }
}

START_TEST(heavy_lines_follow_a_jigsaws_regions)
{
    gp_record record = generated(9, GP_JIGSAW, GP_EASY);
    gp_grid_style style = strict_style();
    gp_picture picture = {0};
    gp_square frame = gp_draw_grid(&picture, &(gp_grid_view){.puzzle = &record.puzzle}, &style,
                                   (gp_square){0, 0, 300});
    assert_parts_groups(&picture, &picture.items.items[1], frame, record.puzzle.rules.region_of,
                        0.01);
    gp_picture_free(&picture);
}
END_TEST

static void check_cages(const gp_puzzle *puzzle, double scale)
{
    gp_grid_style style = strict_style();
    gp_grid_view view = {.puzzle = puzzle};
    gp_picture picture = {0};
    gp_square frame = gp_draw_grid(&picture, &view, &style,
                                   (gp_square){0, 0, scale * gp_grid_least_side(&view, &style)});
    const gp_item *sums = &picture.items.items[2];
    const gp_item *dashes = &picture.items.items[3];
    ck_assert(dashes->pen.gap > 0);
    assert_parts_groups(&picture, dashes, frame, puzzle->rules.cage_of, 0.2);

    gp_buffer printed = {0};
    gp_buffer expected = {0};
    gp_item_text(&printed, &picture, sums);
    gp_rules rules = puzzle->rules;
    gp_rules_renumber(&rules);
    for (int cage = 0; cage < rules.cage_count; cage++)
        gp_buffer_printf(&expected, "%d", rules.cage_sums[cage]);
    ck_assert_str_eq(printed.data, expected.data);
    for (size_t i = 0; i < sums->count; i++)
        for (int stroke = 1; stroke <= 3; stroke += 2)
            REQUIRE(
                !stroke_touches(&picture, &picture.items.items[stroke], ink_of(&picture, sums, i)),
                "a line touches figure %zu at scale %g", i, scale);
    gp_buffer_free(&printed);
    gp_buffer_free(&expected);
    gp_picture_free(&picture);
}

START_TEST(cages_are_outlined_with_their_sums_clear_of_every_line)
{
    gp_record record = generated(9, GP_KILLER, GP_EASY);
    for (int tenths = 10; tenths < 30; tenths++)
        check_cages(&record.puzzle, tenths / 10.0);
}
END_TEST

START_TEST(a_cage_with_a_hole_is_outlined_inside_too)
{
    gp_puzzle puzzle = {.rules = {.size = 9, .variant = GP_KILLER}};
    gp_error error;
    const int ring[] = {1, 2, 3, 10, 12, 19, 20, 21};
    ASSERT_OK(gp_rules_add_cage(&puzzle.rules, 40, ring, 8, &error));
    for (int cell = 0; cell < 81; cell++)
        if (puzzle.rules.cage_of[cell] == GP_NO_CAGE)
            ASSERT_OK(gp_rules_add_cage(&puzzle.rules, 1 + cell % 9, &cell, 1, &error));
    check_cages(&puzzle, 1.5);
}
END_TEST

START_TEST(hyper_windows_are_shaded_in_a_tint_or_in_solid_dots)
{
    gp_record record = generated(9, GP_HYPER, GP_EASY);
    for (int solid = 0; solid <= 1; solid++) {
        gp_grid_style style = {.family = test_family(NULL), .solid_only = solid, .box_line = 2};
        gp_picture picture = {0};
        gp_draw_grid(&picture, &(gp_grid_view){.puzzle = &record.puzzle}, &style,
                     (gp_square){-1, -1, 272});
        const gp_item *shading = &picture.items.items[0];
        ck_assert_int_eq(gp_ink_equal(shading->pen.ink, GP_BLACK), solid);
        gp_cells shaded = {0};
        for (const gp_path_node *node = picture.path.items;
             node < picture.path.items + shading->count; node++)
            if (node->verb == GP_MOVE)
                gp_cells_add(&shaded,
                             (int)(node->at.y / 30 + 0.01) * 9 + (int)(node->at.x / 30 + 0.01));
        for (int cell = 0; cell < 81; cell++)
            REQUIRE(gp_cells_has(&shaded, cell) == (cell / 9 % 4 && cell % 9 % 4), "cell %d", cell);
        gp_picture_free(&picture);
    }
}
END_TEST

START_TEST(pencil_marks_are_the_digits_that_no_peer_has)
{
    gp_puzzle puzzle = puzzle_of("12..34122.434321");
    gp_grid_style style = strict_style();
    gp_picture picture = {0};
    gp_draw_grid(&picture, &(gp_grid_view){.puzzle = &puzzle, .pencil_marks = true}, &style,
                 (gp_square){0, 0, 200});
    gp_buffer marks = {0};
    gp_item_text(&marks, &picture, &picture.items.items[picture.items.count - 1]);
    ck_assert_str_eq(marks.data, "341");
    gp_buffer_free(&marks);
    gp_picture_free(&picture);
}
END_TEST

static int count_symbols(const gp_picture *picture, bool (*is_colour)(gp_ink))
{
    int count = 0;
    for (size_t i = 0; i < picture->items.count; i++)
        if (picture->items.items[i].kind == GP_ITEM_TEXT &&
            is_colour(picture->items.items[i].pen.ink))
            count += (int)picture->items.items[i].count;
    return count;
}

static bool is_red(gp_ink ink)
{
    return ink.red > 2 * ink.green && ink.red > 2 * ink.blue;
}

static bool is_green(gp_ink ink)
{
    return ink.green > 2 * ink.red && ink.green > 2 * ink.blue;
}

static void check_step(const gp_puzzle *puzzle, const gp_board *board, const gp_step *step,
                       int index)
{
    gp_grid_style style = strict_style();
    gp_step_view view = {puzzle,
                         board,
                         step,
                         .black_only = true,
                         .focused = index % 3 == 0,
                         .labelled = index % 2,
                         .notation = index % 4 / 2};
    gp_square room = {5, 5, gp_step_least_side(&view, &style)};
    gp_picture picture = {0};
    gp_draw_step(&picture, &view, &style, room);
    assert_printable(&picture, room);

    view.black_only = false;
    gp_picture_clear(&picture);
    gp_draw_step(&picture, &view, &style, room);
    REQUIRE(count_symbols(&picture, is_red) == step->eliminate_count, "step %d's eliminations",
            index);
    REQUIRE(count_symbols(&picture, is_green) == (step->place.digit != 0), "step %d's digit",
            index);
    gp_picture_free(&picture);
}

START_TEST(every_step_shows_its_result_and_prints_in_black_within_its_room)
{
    const gp_record records[] = {generated(9, GP_CLASSIC, GP_EXTREME),
                                 generated(9, GP_KILLER, GP_MEDIUM),
                                 generated(9, GP_HYPER, GP_HARD)};
    int links = 0;
    for (size_t i = 0; i < GP_COUNT_OF(records); i++) {
        gp_walkthrough *walk =
            gp_walkthrough_new(&records[i].puzzle, &records[i].solution, GP_RATING_UNLIMITED);
        gp_board board = walk->start;
        for (int step = 0; step < walk->step_count; step++) {
            check_step(&records[i].puzzle, &board, &walk->steps[step], step);
            links += walk->steps[step].link_count;
            gp_board_apply(&board, &walk->steps[step]);
        }
        gp_walkthrough_free(walk);
    }
    ck_assert_int_gt(links, 0);
}
END_TEST

SUITE(grid_test, every_kind_shows_its_digits_within_a_printers_rules_from_its_least_size_up,
      a_digit_is_centred_on_its_cap_height_between_lines_of_one_to_three,
      heavy_lines_follow_a_jigsaws_regions, cages_are_outlined_with_their_sums_clear_of_every_line,
      a_cage_with_a_hole_is_outlined_inside_too,
      hyper_windows_are_shaded_in_a_tint_or_in_solid_dots,
      pencil_marks_are_the_digits_that_no_peer_has,
      every_step_shows_its_result_and_prints_in_black_within_its_room)
