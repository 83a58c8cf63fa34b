#include "publish/book/cover.h"

#include <math.h>

#define ACCENT ((gp_ink){0xF4, 0xB9, 0x42})
#define PALE_ACCENT ((gp_ink){0xFB, 0xE3, 0xB0})
#define BAND_TOP 0.76    /* the band of accent starts this far down the trim */
#define TEXT_INSET 0.095 /* as a share of the trim's width */
#define CARD_DEGREES (-5.0)
#define SHRINK 0.95
#define LEAST_SPINE_TYPE 6.0

typedef struct painter {
    gp_picture *picture;
    const gp_manuscript *book;
    const gp_wrap *wrap;
    gp_design design; /* in the ink that shows on the cover's colour */
    double inset, band;
} painter;

static void fill(gp_picture *picture, gp_rect area, gp_ink ink)
{
    gp_path_rect(&picture->path, area);
    gp_picture_fill(picture, ink);
}

static gp_design design_in(gp_design design, gp_ink ink)
{
    design.body.ink = design.small.ink = design.heading.ink = design.rule.ink = ink;
    return design;
}

/* Puts the flow, which it frees, on the cover; or fails at `key` if it ran over. */
static gp_status paste(const painter *cover, gp_flow *flow, gp_point corner, const char *group,
                       const char *key, gp_error *error)
{
    bool fits = flow->pages.count == 1 && flow->y <= flow->height;
    gp_flow_paste(cover->picture, flow, corner);
    return fits ? GP_OK
                : GP_NODE_FAIL(gp_layout_node(&cover->book->layout, group, key), error,
                               "this is too long for the cover, even in small type; shorten it");
}

/* The book's first puzzle, on a card that lies a little askew. */
static void paint_card(const painter *cover, gp_rect room)
{
    const gp_book_puzzle *first = &cover->book->content.puzzles.items[0];
    const gp_grid_style *style = &cover->book->styles[first->section];
    const gp_grid_view view = {.puzzle = &first->record->puzzle};
    const int size = view.puzzle->rules.size;
    const double card = fmin(room.width, room.height) / 1.09; /* the tilt takes the rest */
    const gp_square grid = {-0.46 * card, -0.46 * card, 0.92 * card};
    if (grid.side < gp_grid_least_side(&view, style))
        return;
    gp_picture art = {0};
    gp_path_rounded_rect(&art.path, (gp_rect){-card / 2, -card / 2, card, card}, card / 40);
    gp_picture_fill(&art, GP_WHITE);
    gp_square frame = gp_grid_frame(&view, style, grid);
    double cell = frame.side / size;
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            if (view.puzzle->givens.cells[row * size + column])
                gp_path_rect(&art.path,
                             (gp_rect){frame.x + column * cell, frame.y + row * cell, cell, cell});
    gp_picture_fill(&art, PALE_ACCENT);
    gp_draw_grid(&art, &view, style, grid);
    gp_picture_append(cover->picture, &art,
                      (gp_placement){.x = room.x + room.width / 2,
                                     .y = room.y + room.height / 2,
                                     .degrees = CARD_DEGREES});
    gp_picture_free(&art);
}

/* Fills the front from `top` to `bottom`, and the bleed beside it. */
static void paint_image(const painter *cover, double top, double bottom)
{
    gp_image *image = cover->book->layout.cover.image;
    const gp_rect art = cover->wrap->front.art;
    gp_rect area = {art.x, top, art.width, bottom - top};
    gp_image_crop_to_shape(image, area.width, area.height);
    gp_picture_image(cover->picture, image, area);
}

/* The title stands at the top and the author at the foot, with the image or a puzzle between. */
static gp_status paint_lettering(const painter *cover, gp_error *error)
{
    const gp_layout *layout = &cover->book->layout;
    const gp_rect front = cover->wrap->front.face;
    const double width = front.width - 2 * cover->inset;
    const double em = cover->design.body.size;
    gp_flow head = gp_flow_start(&cover->design, width, front.height * 0.45);
    gp_type title = gp_design_display(&cover->design, front.width * 0.165);
    gp_type subtitle = gp_type_scaled(cover->design.body, 1.7);
    subtitle.leading = 1.25;
    gp_flow_fitted(&head, &title, layout->title, front.height * 0.26);
    gp_flow_space(&head, 0.8);
    gp_flow_fitted(&head, &subtitle, layout->subtitle, front.height * 0.1);

    gp_design on_band = design_in(cover->design, GP_BLACK);
    gp_flow foot = gp_flow_start(&on_band, width, front.height * 0.1);
    gp_type author = gp_type_scaled(on_band.heading, 2.1);
    gp_flow_fitted(&foot, &author, layout->author, front.height * 0.08);

    gp_point top = {front.x + cover->inset, front.y + cover->inset};
    gp_point bottom = {top.x, front.y + front.height - cover->inset - foot.y};
    double below = top.y + head.y + 1.5 * em;
    double above = bottom.y - (foot.y > 0 ? em : 0);
    if (layout->cover.image)
        paint_image(cover, below,
                    foot.y > 0 ? fmin(cover->band, above) : cover->wrap->media.height);
    else
        paint_card(cover, (gp_rect){top.x, below, width, above - below});
    gp_status status = paste(cover, &head, top, "title", NULL, error);
    gp_status second = paste(cover, &foot, bottom, "author", NULL, status == GP_OK ? error : NULL);
    return status == GP_OK ? second : status;
}

/* For a back that has no text of the author's: how many puzzles there are of each level. */
static void set_summary(gp_flow *flow, const gp_manuscript *book)
{
    const gp_type *type = &flow->design.body;
    int counts[GP_LEVEL_COUNT] = {0};
    for (size_t i = 0; i < book->content.puzzles.count; i++)
        counts[book->content.puzzles.items[i].record->level]++;
    gp_flow_title(flow, book->layout.title);
    for (gp_level level = GP_BEGINNER; level < GP_LEVEL_COUNT; level++) {
        if (!counts[level])
            continue;
        gp_flow_text(flow, &flow->design.heading,
                     gp_phrase(&flow->arena, book, "labels", "level_count",
                               GP_PLACEHOLDERS({"level", .text = gp_level_word(book, level)},
                                               {"count", .number = counts[level]})));
        gp_flow_space(flow, 0.4);
    }
    gp_flow_space(flow, 0.8);
    gp_flow_text(flow, type, gp_word(book, "labels", "checked"));
}

static gp_status paint_back(const painter *cover, gp_error *error)
{
    const gp_layout *layout = &cover->book->layout;
    const gp_wrap *wrap = cover->wrap;
    gp_point corner = {wrap->back.face.x + 1.2 * cover->inset,
                       wrap->back.face.y + 1.4 * cover->inset};
    double height = cover->band - cover->design.body.size - corner.y;
    gp_flow flow;
    for (double size = 1.7 * cover->design.body.size;; size *= SHRINK) {
        flow = gp_flow_start(&cover->design, wrap->back.face.width - 2.4 * cover->inset, height);
        flow.design.body.size = flow.design.heading.size = fmax(size, cover->design.small.size);
        gp_flow_prose(&flow, layout->cover.text);
        if (!layout->cover.text.count)
            set_summary(&flow, cover->book);
        if (flow.pages.count == 1 || size <= cover->design.small.size)
            break;
        gp_flow_free(&flow);
    }
    gp_wrap_paint_barcode(cover->picture, wrap, layout, cover->design.body.family);
    return paste(cover, &flow, corner, "cover", "text", error);
}

/* It reads from top to bottom. The author is left off if there is room for only the title. */
static void paint_spine(const painter *cover, const gp_reporter *reporter)
{
    const gp_layout *layout = &cover->book->layout;
    const gp_cover_rules *rules = &layout->printer.cover;
    const gp_rect spine = cover->wrap->spine.face;
    const double length = cover->band - spine.y - 1.5 * cover->inset;
    const double depth = cover->wrap->spine.safe.width;
    const double least = fmax(layout->printer.smallest_text, LEAST_SPINE_TYPE);
    gp_type type = cover->design.heading;
    type.size = fmin(2 * type.size, depth / 1.2);
    gp_buffer text = {0};
    gp_buffer_printf(&text, "%s%s%s", layout->title, *layout->author ? "   ·   " : "",
                     layout->author);
    bool allowed = depth > 0;
    const char *words = text.data;
    if (allowed && gp_type_size_to_fit(&type, words, length) < least)
        words = layout->title;
    type.size = allowed ? gp_type_size_to_fit(&type, words, length) : 0;
    if (type.size >= least) {
        gp_picture line = {0};
        gp_draw_text(&line, &type, words, 0, 0, GP_ALIGN_LEFT);
        gp_rect ink = gp_picture_bounds(&line);
        gp_picture_append(cover->picture, &line,
                          (gp_placement){.x = spine.x + spine.width / 2 + ink.y + ink.height / 2,
                                         .y = spine.y + cover->inset,
                                         .degrees = 90});
        gp_picture_free(&line);
    } else if (spine.width > 0 && cover->wrap->pages < rules->spine_text_from) {
        gp_report_note(reporter, "The spine has no text, as that takes %d pages or more.",
                       rules->spine_text_from);
    } else if (spine.width > 0) {
        gp_report_note(reporter, "The spine is %.1f mm wide, with no room for text.",
                       spine.width / GP_MM);
    }
    gp_buffer_free(&text);
}

gp_status gp_cover_paint(gp_picture *picture, const gp_manuscript *book, const gp_wrap *wrap,
                         const gp_reporter *reporter, gp_error *error)
{
    const gp_cover_layout *own = &book->layout.cover;
    const gp_page_size media = wrap->media;
    painter cover = {
        .picture = picture,
        .book = book,
        .wrap = wrap,
        .design = design_in(book->design, gp_ink_tint(own->colour) > 0.45 ? GP_WHITE : GP_BLACK),
        .inset = fmax(book->layout.printer.cover.safety + 2, TEXT_INSET * wrap->front.face.width),
        .band = wrap->trim.y + BAND_TOP * wrap->trim.height};
    if (wrap->barcode.width > 0)
        cover.band = fmin(cover.band, wrap->barcode.y - book->layout.printer.cover.barcode_offset);
    fill(picture, (gp_rect){0, 0, media.width, media.height}, own->colour);
    fill(picture, (gp_rect){0, cover.band, media.width, media.height - cover.band}, ACCENT);
    if (own->lettering)
        GP_TRY(paint_lettering(&cover, error));
    else
        paint_image(&cover, 0, media.height);
    paint_spine(&cover, reporter);
    if (book->draft)
        gp_draw_text(picture, &book->design.heading, gp_word(book, "labels", "draft"),
                     wrap->back.face.x + cover.inset, cover.band + 1.3 * book->design.heading.size,
                     GP_ALIGN_LEFT);
    return paint_back(&cover, error);
}
