#include "publish/book/frame.h"

#include <math.h>

/* Default margins, as shares of the page's shorter side. */
#define END_MARGIN 0.072
#define OUTSIDE_MARGIN 0.082
#define INSIDE_MARGIN 0.105

#define CLEARANCE 1.0                  /* beyond the printer's least margin, */
#define GUTTER_CLEARANCE (GP_INCH / 8) /* and more at the spine, where the page curves */
#define RUNNING_GAP 1.0                /* between the body and a head or foot, in body sizes */
#define SMALLEST_BODY 8.0              /* likewise */
#define SLACK 0.01

static bool bleeds(const gp_layout *layout)
{
    return layout->page.bleed || layout->printer.always_bleed;
}

gp_status gp_frame_check(const gp_layout *layout, int pages, gp_error *error)
{
    const gp_margins *given = &layout->page.margins;
    const double outer = gp_printer_margin(&layout->printer, bleeds(layout));
    const double gutter = gp_printer_gutter(&layout->printer, pages);
    const struct {
        const char *key;
        double given, least;
    } edges[] = {{"top", given->top, outer},
                 {"bottom", given->bottom, outer},
                 {"outside", given->outside, outer},
                 {"inside", given->inside, gutter}};
    if (gp_printer_check_size(&layout->printer, layout->page.size, error) != GP_OK)
        return gp_node_blame(gp_layout_node(layout, "page", "size"), error);
    if (layout->printer.bound && !layout->page.mirror)
        return GP_NODE_FAIL(gp_layout_node(layout, "page", "mirror"), error,
                            "%s binds its books, so the margins must be mirrored; remove this line",
                            layout->printer.name);
    for (size_t i = 0; i < GP_COUNT_OF(edges); i++) {
        if (edges[i].given < 0 || edges[i].given >= edges[i].least - SLACK)
            continue;
        const gp_node *margins = gp_layout_node(layout, "page", "margins");
        const gp_node *edge = gp_node_find(margins, edges[i].key);
        gp_error_set(error, GP_INVALID, "the %s margin is %.3g in, and %s needs %g in (%.1f mm)",
                     edges[i].key, edges[i].given / GP_INCH, layout->printer.name,
                     round(1000 * edges[i].least / GP_INCH) / 1000, edges[i].least / GP_MM);
        if (edges[i].least == gutter && pages > 0)
            gp_error_append(error, " in a book of %d pages", pages);
        gp_error_append(error, "; widen it, or leave it out to have it chosen");
        return gp_node_blame(edge ? edge : margins, error);
    }
    return GP_OK;
}

static double given_or(double given, double usual, double least)
{
    return given >= 0 ? given : fmax(usual, least);
}

static gp_margins choose_margins(const gp_layout *layout, int pages)
{
    const gp_margins *given = &layout->page.margins;
    const double side = fmin(layout->page.size.width, layout->page.size.height);
    const double outer = gp_printer_margin(&layout->printer, bleeds(layout)) + CLEARANCE;
    const double gutter = gp_printer_gutter(&layout->printer, pages) + GUTTER_CLEARANCE;
    gp_margins margins = {.top = given_or(given->top, side * END_MARGIN, outer),
                          .bottom = given_or(given->bottom, side * END_MARGIN, outer),
                          .outside = given_or(given->outside, side * OUTSIDE_MARGIN, outer)};
    margins.inside = layout->page.mirror ? given_or(given->inside, side * INSIDE_MARGIN, gutter)
                                         : given_or(given->inside, margins.outside, 0);
    return margins;
}

static gp_type draft_type(const gp_manuscript *book)
{
    gp_type type = book->design.small;
    type.face = GP_BOLD;
    type.tracking = 0.2;
    return type;
}

/* Returns its height. With no picture it only measures. */
static double set_running_text(gp_picture *picture, const gp_manuscript *book,
                               const gp_frame *frame, bool is_footer, const gp_folio *folio)
{
    const gp_rect area = gp_frame_inside_margins(frame, folio->page);
    const bool on_left = gp_frame_is_mirrored(frame, folio->page);
    const gp_layout *layout = &book->layout;
    const gp_running_text *header = folio->has_answers ? &layout->answers_header : &layout->header;
    const gp_running_text *texts = is_footer ? &layout->footer : header;
    gp_arena arena = {0};
    const char *text = gp_fill(
        &arena, on_left ? texts->left : texts->right,
        GP_PLACEHOLDERS({"title", .text = layout->title}, {"subtitle", .text = layout->subtitle},
                        {"author", .text = layout->author}, {"section", .text = folio->section},
                        {"page", .number = folio->page}, {"pages", .number = folio->pages}));
    gp_type type =
        layout->heads_are_titles && !is_footer ? book->design.heading : book->design.small;
    type.tracking = 0.04;
    double width = frame->width;
    if (is_footer && book->draft) {
        gp_type mark = draft_type(book);
        width -= gp_type_width(&mark, gp_word(book, "labels", "draft")) + mark.size;
    }
    width = fmax(width, type.size);
    gp_rect edge = {on_left ? area.x : area.x + area.width - width,
                    is_footer ? area.y + area.height : area.y, width, 0};
    gp_text_room room = {type, edge, on_left ? GP_ALIGN_LEFT : GP_ALIGN_RIGHT, .sink = is_footer};
    double height = gp_set_text(picture, &room, text);
    gp_arena_free(&arena);
    return height;
}

static double running_height(const gp_manuscript *book, const gp_frame *frame, bool is_footer,
                             int pages, const char *const *sections, size_t section_count)
{
    double height = is_footer && book->draft ? 1.3 * book->design.small.size : 0;
    for (size_t i = 0; i < 2 * section_count; i++) {
        gp_folio folio = {.page = pages + (int)(i % 2), .pages = pages, .section = sections[i / 2]};
        height = fmax(height, set_running_text(NULL, book, frame, is_footer, &folio));
    }
    return height > 0 ? height + RUNNING_GAP * book->design.body.size : 0;
}

gp_status gp_frame_make(gp_frame *out, const gp_manuscript *book, int pages,
                        const char *const *sections, size_t section_count, gp_error *error)
{
    const gp_layout *layout = &book->layout;
    const double least = SMALLEST_BODY * book->design.body.size;
    gp_frame frame = {.trim = layout->page.size,
                      .bleed = bleeds(layout) ? layout->printer.bleed : 0,
                      .inner_bleed = layout->printer.always_bleed ? layout->printer.bleed : 0,
                      .mirror = layout->page.mirror,
                      .binds_right = gp_language_is_right_to_left(layout->language),
                      .margins = choose_margins(layout, pages)};
    frame.media = (gp_page_size){frame.trim.width + frame.bleed + frame.inner_bleed,
                                 frame.trim.height + 2 * frame.bleed};
    frame.width = frame.trim.width - frame.margins.inside - frame.margins.outside;
    if (frame.width >= least) {
        frame.header = running_height(book, &frame, false, pages, sections, section_count);
        frame.footer = running_height(book, &frame, true, pages, sections, section_count);
        frame.height = frame.trim.height - frame.margins.top - frame.margins.bottom - frame.header -
                       frame.footer;
    }
    if (frame.height < least)
        return GP_NODE_FAIL(gp_layout_node(layout, "page", "margins"), error,
                            "the margins and running heads leave no room on the page for type of "
                            "%g pt; make them smaller, or the page larger",
                            book->design.body.size);
    *out = frame;
    return GP_OK;
}

gp_rect gp_frame_trim(const gp_frame *frame, int page)
{
    return (gp_rect){gp_frame_is_mirrored(frame, page) ? frame->bleed : frame->inner_bleed,
                     frame->bleed, frame->trim.width, frame->trim.height};
}

gp_rect gp_frame_inside_margins(const gp_frame *frame, int page)
{
    gp_rect trim = gp_frame_trim(frame, page);
    const gp_margins *margins = &frame->margins;
    return (gp_rect){
        trim.x + (gp_frame_is_mirrored(frame, page) ? margins->outside : margins->inside),
        trim.y + margins->top, frame->width, frame->header + frame->height + frame->footer};
}

gp_rect gp_frame_body(const gp_frame *frame, int page)
{
    gp_rect area = gp_frame_inside_margins(frame, page);
    return (gp_rect){area.x, area.y + frame->header, frame->width, frame->height};
}

void gp_frame_draw(gp_picture *picture, const gp_frame *frame, const gp_manuscript *book,
                   const gp_folio *folio)
{
    const gp_rect area = gp_frame_inside_margins(frame, folio->page);
    const bool on_left = gp_frame_is_mirrored(frame, folio->page);
    if (folio->has_header)
        set_running_text(picture, book, frame, false, folio);
    if (folio->has_footer)
        set_running_text(picture, book, frame, true, folio);
    if (book->draft) {
        gp_type type = draft_type(book);
        gp_draw_text(picture, &type, gp_word(book, "labels", "draft"),
                     on_left ? area.x + area.width : area.x, area.y + area.height - 0.3 * type.size,
                     on_left ? GP_ALIGN_RIGHT : GP_ALIGN_LEFT);
    }
}
