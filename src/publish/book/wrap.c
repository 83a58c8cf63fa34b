#include "publish/book/wrap.h"

#include "draw/barcode.h"

#include <math.h>

static gp_status find_spine(double *out, const gp_layout *layout, int pages, gp_error *error)
{
    *out = layout->cover.spine;
    if (*out > 0 || layout->booklet.width > 0)
        return GP_OK;
    *out = gp_printer_spine(&layout->printer, pages, layout->paper);
    if (*out > 0)
        return GP_OK;
    return GP_NODE_FAIL(gp_layout_node(layout, "printer", NULL), error,
                        "%s gives the spine's width in its cover template; look it up for %d pages "
                        "and add it, as in `cover: {spine: 0.42in}`",
                        layout->printer.name, pages);
}

static gp_rect inset(gp_rect rect, double left, double right, double ends)
{
    return (gp_rect){rect.x + left, rect.y + ends, fmax(0, rect.width - left - right),
                     rect.height - 2 * ends};
}

static gp_rect mirrored(gp_rect rect, const gp_wrap *wrap)
{
    rect.x = wrap->media.width - rect.x - rect.width;
    return rect;
}

static gp_panel mirrored_panel(gp_panel panel, const gp_wrap *wrap)
{
    return (gp_panel){mirrored(panel.face, wrap), mirrored(panel.safe, wrap),
                      mirrored(panel.art, wrap)};
}

static gp_panel spine_panel(const gp_wrap *wrap, const gp_cover_rules *rules, double width)
{
    const gp_rect face = {(wrap->media.width - width) / 2, wrap->trim.y, width, wrap->trim.height};
    double clear =
        width < rules->narrow_spine ? rules->narrow_spine_clearance : rules->spine_clearance;
    if (wrap->pages < rules->spine_text_from)
        clear = width / 2;
    return (gp_panel){face, inset(face, clear, clear, rules->safety),
                      (gp_rect){face.x, 0, width, wrap->media.height}};
}

static bool has_barcode(const gp_layout *layout)
{
    const gp_cover_rules *rules = &layout->printer.cover;
    return rules->barcode.width > 0 && (*layout->isbn || rules->barcode_from != GP_BARCODE_ISBN);
}

static gp_rect barcode_place(gp_rect back, const gp_cover_rules *rules)
{
    const double beside = rules->hinge_clearance + rules->barcode_offset;
    const double below = fmax(rules->barcode_foot, rules->barcode_offset);
    return (gp_rect){back.x + back.width - beside - rules->barcode.width,
                     back.y + back.height - below - rules->barcode.height, rules->barcode.width,
                     rules->barcode.height};
}

gp_status gp_wrap_make(gp_wrap *out, const gp_layout *layout, int pages, gp_error *error)
{
    const gp_cover_rules *rules = &layout->printer.cover;
    double spine;
    GP_TRY(find_spine(&spine, layout, pages, error));
    const double bleed = rules->bleed;
    const gp_rect board = {bleed, bleed,
                           layout->page.size.width + rules->board_wider - rules->board_narrower,
                           layout->page.size.height + rules->board_taller};
    const double width = 2 * (board.width + rules->hinge) + spine;
    *out = (gp_wrap){.media = {width + 2 * bleed, board.height + 2 * bleed},
                     .trim = {bleed, bleed, width, board.height},
                     .pages = pages};
    out->spine = spine_panel(out, rules, spine);
    const gp_panel left = {
        board,
        inset(board, rules->safety, fmax(rules->safety, rules->hinge_clearance), rules->safety),
        (gp_rect){0, 0, out->spine.face.x, out->media.height}};
    const gp_panel right = mirrored_panel(left, out);
    const gp_rect barcode = barcode_place(board, rules);
    const bool binds_right = gp_language_is_right_to_left(layout->language);
    out->back = binds_right ? right : left;
    out->front = binds_right ? left : right;
    if (has_barcode(layout))
        out->barcode = binds_right ? mirrored(barcode, out) : barcode;
    return GP_OK;
}

void gp_wrap_paint_barcode(gp_picture *picture, const gp_wrap *wrap, const gp_layout *layout,
                           gp_family *family)
{
    if (wrap->barcode.width <= 0)
        return;
    gp_picture_fill_rect(picture, wrap->barcode, GP_WHITE);
    if (*layout->isbn && layout->printer.cover.barcode_from != GP_BARCODE_PRINTER)
        gp_draw_isbn_barcode(picture, layout->isbn, family, wrap->barcode);
}
