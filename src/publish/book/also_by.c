/* The page of the author's or the series' other books. */
#include "publish/book/matter.h"

#include "draw/barcode.h"

#include <math.h>

#define JACKET 7.5 /* the width of a book's picture, in body sizes */

static gp_flow set_jacket(const gp_flow *flow, const gp_prose_block *figure, double width)
{
    gp_flow jacket = gp_flow_start(&flow->design, width, flow->height / 2);
    gp_flow_illustration(&jacket, figure, jacket.height);
    if (figure->image) { /* a white jacket would be lost on the page */
        gp_picture *picture = gp_flow_picture(&jacket);
        const gp_rect area = picture->items.items[0].area;
        const gp_pen pen = gp_design_light_rule(&flow->design);
        gp_path_rect(&picture->path, gp_rect_inset(area, pen.width / 2));
        gp_picture_stroke(picture, pen);
    }
    return jacket;
}

/* Its picture, its words and its code, side by side. */
static void set_other_book(gp_flow *flow, const gp_other_book *other)
{
    const double gap = GP_FIGURE_GAP * flow->design.body.size;
    int modules = 0;
    if (*other->qr)
        gp_qr_modules(&modules, other->qr, NULL);
    const double usual = fmin(JACKET * flow->design.body.size, flow->width / 4);
    const double side = fmin(fmax(usual, modules * GP_LEAST_QR_MODULE), flow->width / 3);
    const gp_prose_block figures[] = {
        {.kind = GP_PROSE_IMAGE, .image = other->image, .width.share = 1},
        {.kind = GP_PROSE_QR, .path = other->qr, .width.share = 1}};
    const double left = other->image ? side + gap : 0;
    gp_flow entry = gp_flow_start(&flow->design, flow->width, flow->height);
    double depth = 0;
    for (int i = 0; i < 2; i++) {
        if (i ? !*other->qr : !other->image)
            continue;
        gp_flow figure = set_jacket(flow, &figures[i], side);
        gp_flow_join(&entry, &figure, i * (flow->width - side));
        depth = fmax(depth, entry.y);
        entry.y = 0;
    }
    gp_flow words = gp_flow_start(&flow->design, flow->width - left - (*other->qr ? side + gap : 0),
                                  flow->height);
    const gp_type title = gp_type_scaled(flow->design.heading, 1.2);
    gp_flow_text(&words, &title, other->title);
    gp_flow_space(&words, other->text.count ? 0.25 : 0);
    gp_flow_prose(&words, other->text);
    gp_flow_join(&entry, &words, left);
    entry.y = entry.pages.count > 1 ? entry.y : fmax(entry.y, depth);
    gp_flow_need(flow, gp_flow_depth(&entry));
    gp_flow_join(flow, &entry, 0);
}

const char *gp_also_by_title(gp_arena *arena, const gp_manuscript *book, const gp_matter *matter)
{
    const gp_layout *layout = &book->layout;
    if (*matter->title)
        return matter->title;
    const char *key = *layout->series.name ? "also_in_series"
                      : *layout->author    ? "also_by"
                                           : "also_available";
    return gp_phrase(arena, book, "pages", key,
                     GP_PLACEHOLDERS({"author", .text = layout->author}));
}

void gp_set_also_by(gp_flow *flow, const gp_manuscript *book, const gp_matter *matter)
{
    const gp_layout *layout = &book->layout;
    gp_flow_title(flow, gp_also_by_title(&flow->arena, book, matter));
    for (size_t i = 0; i < matter->book_count; i++) {
        if (i > 0 && flow->y + 6 * flow->design.body.size < flow->height) {
            gp_flow_rule(flow, gp_design_light_rule(&flow->design));
            gp_flow_space(flow, 1.1);
        }
        set_other_book(flow, &matter->books[i]);
        gp_flow_space(flow, 1.1);
    }
    if (!matter->book_count && !matter->text.count)
        gp_flow_text(flow, &flow->design.body,
                     gp_phrase(&flow->arena, book, "pages",
                               *layout->series.name ? "look_for_series" : "look_for_author",
                               GP_PLACEHOLDERS({"series", .text = layout->series.name},
                                               {"author", .text = layout->author})));
    gp_flow_space(flow, 1);
    gp_set_page_body(flow, matter);
}
