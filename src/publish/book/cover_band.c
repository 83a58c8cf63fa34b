/* The front in the arrangement `band`: the title at the top and the author on a band at the foot,
 * with the image or a puzzle between. */
#include "publish/book/cover_parts.h"

#include "publish/book/symbols.h"

#include <math.h>

#define GAP 0.035 /* round the series and the badges, in units */

/* The book's first puzzle, on a card that lies a little askew. */
static void paint_card(const gp_cover *cover, gp_rect room)
{
    const gp_book_puzzle *first = &cover->book->content.puzzles.items[0];
    const gp_grid_style own = gp_puzzle_style(cover->book, first);
    const gp_grid_style *style = &own;
    const gp_grid_view view = {.puzzle = &first->record->puzzle};
    const double card = fmin(room.width, room.height) / 1.09; /* the tilt takes the rest */
    const gp_square grid = {-0.46 * card, -0.46 * card, 0.92 * card};
    if (grid.side < gp_grid_least_side(&view, style))
        return;
    gp_picture art = {0};
    gp_path_rounded_rect(&art.path, (gp_rect){-card / 2, -card / 2, card, card}, card / 40);
    gp_picture_fill(&art, GP_WHITE);
    gp_cells givens = {{0}};
    for (int cell = 0; cell < gp_rules_cell_count(&view.puzzle->rules); cell++)
        if (view.puzzle->givens.cells[cell])
            gp_cells_add(&givens, cell);
    gp_path_grid_cells(&art.path, &view, style, grid, givens);
    gp_picture_fill(&art, gp_cover_ink(cover, GP_COVER_ACCENT));
    gp_draw_grid(&art, &view, style, grid);
    gp_picture_append(cover->picture, &art,
                      (gp_placement){.x = room.x + room.width / 2,
                                     .y = room.y + room.height / 2,
                                     .degrees = cover->keys->tilt});
    gp_picture_free(&art);
}

/* Moves the stack into the flow. */
static void join(gp_flow *flow, gp_stack *stack, double above, double below)
{
    const double top = flow->y + above;
    flow->y = stack->height > 0 ? top + stack->height + below : flow->y;
    gp_stack_paste(gp_flow_picture(flow), stack, (gp_point){0, top});
}

static gp_flow set_head(const gp_cover *cover, double width)
{
    const gp_rect front = cover->wrap->front.face;
    const gp_design design = gp_cover_design(cover, gp_cover_lettering(cover, GP_COVER_TEXT));
    gp_flow head = gp_flow_start(&design, width, front.height * 0.6);
    gp_type title = gp_design_display(&design, front.width * 0.165);
    gp_type subtitle = gp_type_scaled(design.body, 1.7);
    gp_stack series = {.width = width};
    gp_stack badges = series;
    title.ink = gp_cover_lettering(cover, GP_COVER_TITLE);
    subtitle.leading = 1.25;
    gp_stack_series(&series, cover);
    gp_stack_badges(&badges, cover, 0);
    join(&head, &series, 0, GAP * cover->unit);
    gp_flow_fitted(&head, &title, cover->layout->title, front.height * 0.26);
    gp_flow_space(&head, 0.8);
    gp_flow_fitted(&head, &subtitle, cover->layout->subtitle, front.height * 0.1);
    join(&head, &badges, GAP * cover->unit, 0);
    return head;
}

static bool overran(const gp_flow *flow)
{
    return flow->pages.count > 1 || flow->y > flow->height;
}

gp_status gp_cover_paint_band_front(const gp_cover *cover, gp_error *error)
{
    const gp_layout *layout = cover->layout;
    const gp_rect front = cover->wrap->front.face;
    const gp_rect art = cover->wrap->front.art;
    const double width = front.width - 2 * cover->inset;
    const gp_design on_band = gp_cover_design(cover, gp_cover_ink_on(cover, cover->foot));
    const double em = on_band.body.size;
    gp_flow head = set_head(cover, width);
    gp_flow foot = gp_flow_start(&on_band, width, front.height * 0.1);
    gp_type author = gp_type_scaled(on_band.heading, 2.1);
    gp_flow_fitted(&foot, &author, layout->author, front.height * 0.08);

    const gp_point top = {front.x + cover->inset, front.y + cover->inset};
    const gp_point bottom = {top.x, front.y + front.height - cover->inset - foot.y};
    const double below = top.y + head.y + 1.5 * em;
    const double above = bottom.y - (foot.y > 0 ? em : 0);
    const double end = foot.y > 0 ? fmin(cover->band, above) : art.height;
    const bool lacks_room = layout->cover.inset.image && end <= below;
    const char *culprit = overran(&head) || lacks_room ? "title" : overran(&foot) ? "author" : NULL;
    if (layout->cover.inset.image && !culprit)
        gp_cover_paint_art(cover, &layout->cover.inset,
                           (gp_rect){art.x, below, art.width, end - below});
    else if (cover->is_decorated)
        paint_card(cover, (gp_rect){top.x, below, width, above - below});
    gp_flow_paste(cover->picture, &head, top);
    gp_flow_paste(cover->picture, &foot, bottom);
    return culprit ? gp_cover_too_long(cover, culprit, NULL, error) : GP_OK;
}
