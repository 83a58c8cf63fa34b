/* Paints one page of a plan. */
#include "publish/book/plan.h"

#include "publish/book/label.h"

bool gp_page_is_blank(const gp_page *page)
{
    return !page->text.items.count && !page->plate && !page->grid_count;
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
    gp_label_draw(picture, &grid, room, gp_frame_is_mirrored(&plan->frame, number));
    gp_draw_grid(picture, &view, &book->styles[grid.puzzle->section], room);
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
    gp_picture_append(picture, &planned->text, (gp_placement){.x = body.x, .y = body.y});
    for (int i = 0; i < planned->grid_count; i++)
        paint_grid(picture, plan, page, i);
    gp_frame_draw(
        picture, frame, plan->book,
        &(gp_folio){.page = page,
                    .pages = (int)plan->pages.count,
                    .section = planned->section ? planned->section : "",
                    .has_header = planned->section != NULL,
                    .has_answers = planned->sheet && planned->sheet->role != GP_ROLE_PUZZLE,
                    .has_footer = planned->has_footer});
}
