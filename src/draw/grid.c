/* The digits and pencil marks of a grid, and the order of its layers. */
#include "draw/font/script.h"
#include "draw/grid_plan.h"
#include "grid/geometry.h"

#include <math.h>

/* Entered digits are a little smaller than givens, or much smaller if the family has no bold. */
#define ENTRY_SCALE 0.9
#define ENTRY_SCALE_WITHOUT_BOLD 0.72

#define PICTURE_SHARE 0.82 /* of the inside of a cell */

static gp_status check_symbol(const gp_grid_style *style, uint32_t symbol, gp_error *error)
{
    if (gp_is_mark(symbol))
        return GP_FAIL(
            error, GP_INVALID,
            "a symbol is one character, and cannot have the mark U+%04X on it; leave that out",
            symbol);
    return gp_glyph_check(gp_family_glyph(style->family, GP_REGULAR, symbol), error);
}

gp_status gp_grid_style_set_symbols(gp_grid_style *style, const char *text, int size,
                                    gp_error *error)
{
    gp_characters characters = {0};
    gp_characters_decode(&characters, text);
    gp_status status = GP_OK;
    int count = 0;
    bool has_joined = false;
    for (size_t i = 0; i < characters.count && status == GP_OK; i++) {
        uint32_t symbol = characters.items[i];
        if (symbol == ' ' || symbol == ',' || symbol == '\n' || gp_is_invisible(symbol) ||
            gp_is_emoji_modifier(symbol))
            continue;
        has_joined |= i && gp_joins_emoji(characters.items[i - 1], symbol);
        status = check_symbol(style, symbol, error);
        for (int j = 0; j < count && j < size && status == GP_OK; j++)
            if (style->symbols[j] == symbol)
                status =
                    GP_FAIL(error, GP_INVALID,
                            "symbols %d and %d of \"%s\" are the same; each digit needs its own",
                            j + 1, count + 1, text);
        if (count < size)
            style->symbols[count] = symbol;
        count++;
    }
    free(characters.items);
    if (status == GP_OK && count != size)
        return GP_FAIL(error, GP_INVALID, "a %dx%d grid needs %d symbols, and \"%s\" has %d%s",
                       size, size, size, text, count,
                       has_joined ? ", as a flag or a joined emoji counts as its parts" : "");
    return status;
}

void gp_draw_digit_picture(gp_picture *picture, const gp_grid_style *style, int digit,
                           gp_square room)
{
    const size_t first = picture->items.count;
    gp_picture_append(picture, &style->pictures[digit - 1],
                      (gp_placement){room.x, room.y, room.side / GP_PICTURE_SIDE, 0});
    for (gp_item *item = picture->items.items + first;
         item < picture->items.items + picture->items.count; item++)
        if (item->kind == GP_ITEM_STROKE)
            item->pen.width = fmax(item->pen.width, style->least_line);
}

void gp_paint_symbol(gp_picture *picture, const gp_grid_plan *plan, const gp_symbol_type *type,
                     int digit, gp_point centre)
{
    const gp_grid_style *style = plan->style;
    const gp_glyph *glyph =
        gp_family_glyph(style->family, type->face, (uint32_t)gp_style_symbol(style, digit));
    double cap_height = gp_family_cap_height(style->family, type->face);
    gp_point origin = {centre.x - glyph->advance * type->size / 2,
                       centre.y + cap_height * type->size / 2};
    gp_picture_glyph(picture, glyph, origin, type->size, type->ink);
}

/* A picture takes this share of the cell. */
static void paint_shown(gp_picture *picture, const gp_grid_plan *plan, const gp_symbol_type *type,
                        int digit, gp_point centre, double share)
{
    const double side = share * (plan->cell - plan->thick);
    if (plan->style->pictures)
        gp_draw_digit_picture(picture, plan->style, digit,
                              (gp_square){centre.x - side / 2, centre.y - side / 2, side});
    else
        gp_paint_symbol(picture, plan, type, digit, centre);
}

static bool has_bold(gp_family *family)
{
    return gp_family_glyph(family, GP_BOLD, '1') != gp_family_glyph(family, GP_REGULAR, '1');
}

void gp_paint_digits(gp_picture *picture, const gp_grid_plan *plan)
{
    const gp_grid *givens = &plan->view->puzzle->givens;
    const gp_grid *entries = plan->view->entries;
    const gp_grid_style *style = plan->style;

    gp_symbol_type type = {entries || style->bold_givens ? GP_BOLD : GP_REGULAR, plan->digit_size,
                           style->given_ink};
    gp_cells cells = plan->shown;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        if (givens->cells[cell])
            paint_shown(picture, plan, &type, givens->cells[cell], gp_plan_digit_centre(plan, cell),
                        PICTURE_SHARE);
    if (!entries)
        return;

    double scale = has_bold(style->family) ? ENTRY_SCALE : ENTRY_SCALE_WITHOUT_BOLD;
    type =
        (gp_symbol_type){GP_REGULAR, fmax(type.size * scale, style->least_type), style->entry_ink};
    cells = plan->shown;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        if (entries->cells[cell] && !givens->cells[cell])
            paint_shown(picture, plan, &type, entries->cells[cell],
                        gp_plan_digit_centre(plan, cell), PICTURE_SHARE);
}

void gp_paint_pencil_marks(gp_picture *picture, const gp_grid_plan *plan, const gp_digits *marks,
                           gp_ink ink)
{
    gp_symbol_type type = {GP_REGULAR, plan->mark_size, ink};
    gp_cells cells = plan->shown;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;) {
        gp_digits left = gp_plan_digit(plan, cell) ? 0 : marks[cell] & gp_all_digits(plan->size);
        for (int digit; (digit = gp_digits_pop(&left));)
            paint_shown(picture, plan, &type, digit, gp_plan_mark_centre(plan, cell, digit),
                        PICTURE_SHARE / plan->mark_columns);
    }
}

static void find_candidates(gp_digits *marks, const gp_grid_plan *plan)
{
    const gp_geometry *geometry = gp_geometry_acquire(&plan->view->puzzle->rules);
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        const gp_cell_links *links = &geometry->links[cell];
        marks[cell] = geometry->all_digits;
        for (int i = 0; i < links->peer_count; i++)
            marks[cell] &= ~gp_digit_bit(gp_plan_digit(plan, links->peers[i]));
    }
    gp_geometry_release(geometry);
}

gp_square gp_draw_grid(gp_picture *picture, const gp_grid_view *view, const gp_grid_style *style,
                       gp_square room)
{
    gp_grid_view shown = *view;
    gp_grid_plan plan = gp_plan_grid(&shown, style, room);
    gp_digits candidates[GP_MAX_CELLS];
    if (view->pencil_marks && !view->marks) {
        find_candidates(candidates, &plan);
        shown.marks = candidates;
    }
    gp_paint_rules(picture, &plan);
    gp_paint_digits(picture, &plan);
    if (shown.marks)
        gp_paint_pencil_marks(picture, &plan, shown.marks, GP_BLACK);
    return plan.frame;
}
