#include "publish/book/frame.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

/* Default margins, as shares of the page's shorter side. */
#define END_MARGIN 0.072
#define OUTSIDE_MARGIN 0.082
#define INSIDE_MARGIN 0.105
#define TIGHTEST_MARGIN (0.42 * GP_INCH) /* to which a theme may narrow them */
#define BORDERED_MARGINS 1.9             /* times those, to clear the author's border */

#define CLEARANCE 1.0                  /* beyond the printer's least margin, */
#define GUTTER_CLEARANCE (GP_INCH / 8) /* and more at the spine, where the page curves */
#define RUNNING_GAP 1.0                /* between the body and a head or foot, in body sizes */
#define SMALLEST_BODY 8.0              /* likewise */
#define ASIDE_GAP 1.5                  /* likewise */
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

static double usual_margin(const gp_layout *layout, gp_page_size trim, double share)
{
    const double usual = fmin(trim.width, trim.height) * share;
    if (layout->page.border)
        return usual * BORDERED_MARGINS;
    return fmax(usual * layout->theme.page.margins, fmin(usual, TIGHTEST_MARGIN));
}

static gp_margins choose_margins(const gp_layout *layout, gp_page_size trim, double least_gutter)
{
    const gp_margins *given = &layout->page.margins;
    const double outer = gp_printer_margin(&layout->printer, bleeds(layout)) + CLEARANCE;
    const double gutter = least_gutter + GUTTER_CLEARANCE;
    gp_margins margins = {
        .top = given_or(given->top, usual_margin(layout, trim, END_MARGIN), outer),
        .bottom = given_or(given->bottom, usual_margin(layout, trim, END_MARGIN), outer),
        .outside = given_or(given->outside, usual_margin(layout, trim, OUTSIDE_MARGIN), outer)};
    margins.inside =
        layout->page.mirror
            ? given_or(given->inside, usual_margin(layout, trim, INSIDE_MARGIN), gutter)
            : given_or(given->inside, margins.outside, 0);
    return margins;
}

gp_page_size gp_frame_body_on(const gp_frame *frame, const gp_layout *layout, gp_page_size trim)
{
    const gp_margins margins = choose_margins(layout, trim, frame->least_gutter);
    return (gp_page_size){trim.width - margins.inside - margins.outside,
                          trim.height - margins.top - margins.bottom - frame->header -
                              frame->footer};
}

static gp_type draft_type(const gp_manuscript *book)
{
    gp_type type = book->design.small;
    type.face = GP_BOLD;
    type.tracking = 0.2;
    return type;
}

static const char *running_text(gp_arena *arena, const gp_layout *layout, bool is_footer,
                                bool on_left, const gp_folio *folio)
{
    const gp_running_text *header = folio->has_answers ? &layout->answers_header : &layout->header;
    const gp_running_text *texts = is_footer ? &layout->footer : header;
    return gp_fill(
        arena, on_left ? texts->left : texts->right,
        GP_PLACEHOLDERS({"title", .text = layout->title}, {"subtitle", .text = layout->subtitle},
                        {"author", .text = layout->author}, {"section", .text = folio->section},
                        {"page", .number = folio->page}, {"pages", .number = folio->pages}));
}

/* The text stands at the fore-edge of `line` and the aside towards the spine. Where they would
 * meet, each has half at least. Returns their height. */
static double set_line(gp_picture *picture, gp_text_room line, const char *text, const char *aside)
{
    const bool on_left = line.align == GP_ALIGN_LEFT;
    const double gap = ASIDE_GAP * line.type.size;
    double height = 0;
    if (*aside) {
        const double left_over = line.area.width - gp_type_width(&line.type, text) - gap - SLACK;
        gp_text_room inner = line;
        inner.align = on_left ? GP_ALIGN_RIGHT : GP_ALIGN_LEFT;
        inner.area.width = fmin(gp_type_width(&line.type, aside) + SLACK,
                                fmax(left_over, (line.area.width - gap) / 2));
        inner.area.x += on_left ? line.area.width - inner.area.width : 0;
        height = gp_set_text(picture, &inner, aside);
        line.area.width -= inner.area.width + gap;
        line.area.x += on_left ? 0 : inner.area.width + gap;
    }
    return fmax(height, gp_set_text(picture, &line, text));
}

/* Returns its height. With no picture it only measures. */
static double set_running_text(gp_picture *picture, const gp_manuscript *book,
                               const gp_frame *frame, bool is_footer, const gp_folio *folio)
{
    const gp_rect area = gp_frame_inside_margins(frame, folio->page);
    const bool on_left = gp_frame_is_mirrored(frame, folio->page);
    const gp_layout *layout = &book->layout;
    const gp_design *design = folio->design ? folio->design : &book->design;
    gp_type type = gp_look_type(&design->look, is_footer ? GP_STYLE_FOOTER : GP_STYLE_HEADER);
    if (layout->heads_are_titles && !is_footer) {
        const double tracking = type.tracking;
        type = design->heading;
        type.tracking = tracking;
    }
    double width = frame->width;
    if (is_footer && book->draft) {
        gp_type mark = draft_type(book);
        width -= gp_type_width(&mark, gp_word(book, "labels", "draft")) + mark.size;
    }
    width = fmax(width, (1 + ASIDE_GAP) * type.size);
    gp_arena arena = {0};
    const char *text = running_text(&arena, layout, is_footer, on_left, folio);
    const char *aside = is_footer ? folio->asides.foot : folio->asides.head;
    /* A section is often named for its variant. */
    if (picture && !is_footer && strcmp(text, folio->section) == 0 && gp_starts_with(text, aside))
        aside = "";
    gp_rect edge = {on_left ? area.x : area.x + area.width - width,
                    is_footer ? area.y + area.height : area.y, width, 0};
    gp_text_room line = {type, edge, on_left ? GP_ALIGN_LEFT : GP_ALIGN_RIGHT, .sink = is_footer};
    double height = set_line(picture, line, text, aside);
    gp_arena_free(&arena);
    return height;
}

static double running_gap(const gp_manuscript *book)
{
    return RUNNING_GAP * book->design.body.size * book->layout.theme.page.gaps;
}

static double running_height(const gp_manuscript *book, const gp_frame *frame, bool is_footer,
                             gp_folio folio, const char *const *sections, size_t section_count)
{
    double height = is_footer && book->draft ? 1.3 * book->design.small.size : 0;
    for (size_t i = 0; i < 2 * section_count; i++) {
        folio.page = folio.pages + (int)(i % 2);
        folio.section = sections[i / 2];
        height = fmax(height, set_running_text(NULL, book, frame, is_footer, &folio));
    }
    return height > 0 ? height + running_gap(book) : 0;
}

gp_status gp_frame_make(gp_frame *out, const gp_manuscript *book, int pages,
                        const char *const *sections, size_t section_count, gp_asides widest,
                        gp_error *error)
{
    const gp_layout *layout = &book->layout;
    const double least = SMALLEST_BODY * book->design.body.size;
    gp_frame frame = {.trim = layout->page.size,
                      .bleed = bleeds(layout) ? layout->printer.bleed : 0,
                      .inner_bleed = layout->printer.always_bleed ? layout->printer.bleed : 0,
                      .mirror = layout->page.mirror,
                      .binds_right = gp_language_is_right_to_left(layout->language),
                      .least_margin = gp_printer_margin(&layout->printer, false),
                      .least_gutter = gp_printer_gutter(&layout->printer, pages)};
    frame.margins = choose_margins(layout, frame.trim, frame.least_gutter);
    frame.media = (gp_page_size){frame.trim.width + frame.bleed + frame.inner_bleed,
                                 frame.trim.height + 2 * frame.bleed};
    frame.width = frame.trim.width - frame.margins.inside - frame.margins.outside;
    if (frame.width >= least) {
        const gp_folio folio = {.pages = pages, .asides = widest};
        frame.header = running_height(book, &frame, false, folio, sections, section_count);
        frame.footer = running_height(book, &frame, true, folio, sections, section_count);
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

gp_rect gp_frame_backdrop(const gp_frame *frame, int page)
{
    if (frame->bleed > 0)
        return (gp_rect){0, 0, frame->media.width, frame->media.height};
    const double outer = frame->least_margin;
    const double inner = fmax(outer, frame->least_gutter);
    return (gp_rect){gp_frame_is_mirrored(frame, page) ? outer : inner, outer,
                     frame->trim.width - outer - inner, frame->trim.height - 2 * outer};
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
