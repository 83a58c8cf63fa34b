/* Paints one page of a plan. */
#include "publish/book/plan.h"

#include "publish/book/label.h"
#include "publish/book/symbols.h"

#include <math.h>

#define TAILPIECE_GAPS 2.0 /* above and below together, in body sizes */

bool gp_page_is_blank(const gp_page *page)
{
    return !page->text.items.count && !page->plate && !page->grid_count;
}

const gp_image *gp_page_backdrop(const gp_plan *plan, int page)
{
    const gp_page_layout *keys = &plan->book->layout.page;
    if (!plan->pages.items[page - 1].grid_count)
        return NULL;
    return keys->border ? keys->border : keys->background;
}

gp_square gp_plan_room(const gp_plan *plan, int page, int grid)
{
    gp_rect body = gp_frame_body(&plan->frame, page);
    const gp_sheet *sheet = plan->pages.items[page - 1].sheet;
    bool mirrored =
        sheet->beside > 0 ? gp_frame_is_mirrored(&plan->frame, page) : plan->frame.binds_right;
    gp_square room = gp_sheet_room(sheet, grid, mirrored, body.width);
    return (gp_square){body.x + room.x, body.y + room.y, room.side};
}

static void paint_grid(gp_picture *picture, const gp_plan *plan, int number, int index)
{
    const gp_manuscript *book = plan->book;
    const gp_page *page = &plan->pages.items[number - 1];
    const gp_labelled grid = {.book = book,
                              .sheet = page->sheet,
                              .puzzle = &book->content.puzzles.items[page->puzzles[index]],
                              .pages = plan->pages_of[page->puzzles[index]]};
    gp_square room = gp_plan_room(plan, number, index);
    gp_grid_view view = gp_role_view(book, grid.puzzle, page->sheet->role);
    const gp_grid_style style = gp_puzzle_style(book, grid.puzzle);
    if (gp_page_backdrop(plan, number)) {
        const gp_square frame = gp_grid_frame(&view, &style, room);
        /* To the middle of the frame's line, and as far out under any numbers beside it. */
        const double inset = room.x + room.side - frame.x - frame.side;
        const double side = room.side - 2 * inset;
        gp_picture_fill_rect(picture, (gp_rect){room.x + inset, room.y + inset, side, side},
                             GP_WHITE);
    }
    gp_label_draw(picture, &grid, room, gp_frame_is_mirrored(&plan->frame, number));
    gp_draw_grid(picture, &view, &style, room);
}

/* That of its first grid's section, or NULL if it has none. */
static const gp_design *design_of(const gp_plan *plan, const gp_page *page)
{
    const gp_manuscript *book = plan->book;
    return page->grid_count ? &book->designs[book->content.puzzles.items[page->puzzles[0]].section]
                            : NULL;
}

/* The pages take turns with the theme's ornaments, in the room that the last puzzle leaves. */
static void paint_tailpiece(gp_picture *picture, const gp_plan *plan, int number)
{
    const gp_page *page = &plan->pages.items[number - 1];
    const gp_look *look = &design_of(plan, page)->look;
    const gp_theme_page *keys = &look->theme->page;
    const gp_rect body = gp_frame_body(&plan->frame, number);
    const gp_square last = gp_plan_room(plan, number, page->grid_count - 1);
    const double top = last.y + last.side + page->sheet->caption;
    const double spare = body.y + body.height - top;
    const double height =
        fmin(keys->tailpiece_size * look->size, spare - TAILPIECE_GAPS * look->size);
    if (!keys->tailpiece.count || page->sheet->pieces > 0 ||
        height < 0.6 * keys->tailpiece_size * look->size)
        return;
    gp_draw_ornament(picture, look, keys->tailpiece.turns[(size_t)number % keys->tailpiece.count],
                     (gp_rect){body.x, top + (spare - height) / 2, body.width, height});
}

void gp_plan_paint(gp_picture *picture, const gp_plan *plan, int page)
{
    const gp_page *planned = &plan->pages.items[page - 1];
    const gp_frame *frame = &plan->frame;
    if (gp_page_is_blank(planned))
        return;
    if (planned->plate && frame->bleed > 0) {
        gp_picture_image(picture, planned->plate,
                         (gp_rect){0, 0, frame->media.width, frame->media.height});
        return;
    }
    gp_rect body = gp_frame_body(frame, page);
    if (planned->plate)
        gp_picture_image(picture, planned->plate, gp_image_fit(planned->plate, body));
    if (gp_page_backdrop(plan, page))
        gp_picture_image(picture, gp_page_backdrop(plan, page), gp_frame_backdrop(frame, page));
    gp_picture_append(picture, &planned->text, (gp_placement){.x = body.x, .y = body.y});
    for (int i = 0; i < planned->grid_count; i++)
        paint_grid(picture, plan, page, i);
    if (planned->grid_count && planned->sheet->role == GP_ROLE_PUZZLE &&
        !gp_page_backdrop(plan, page))
        paint_tailpiece(picture, plan, page);
    gp_arena arena = {0};
    gp_asides asides = {"", ""};
    if (planned->grid_count)
        asides = gp_asides_of(&arena, plan->book, planned->sheet, planned->puzzles,
                              planned->grid_count, plan->pages_of);
    gp_frame_draw(
        picture, frame, plan->book,
        &(gp_folio){.page = page,
                    .pages = (int)plan->pages.count,
                    .section = planned->section ? planned->section : "",
                    .asides = asides,
                    .design = design_of(plan, planned),
                    .has_header = planned->section != NULL,
                    .has_answers = planned->sheet && planned->sheet->role != GP_ROLE_PUZZLE,
                    .has_footer = planned->has_footer});
    gp_arena_free(&arena);
}
