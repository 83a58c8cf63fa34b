#include "publish/book/preflight.h"

#include "base/text.h"
#include "publish/book/trims.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#define SLACK 0.01
#define MOST_RESHAPING 0.1
#define USUAL_DPI 300

static void GP_PRINTF(4, 5)
    report(gp_preflight *preflight, gp_rule rule, int page, const char *format, ...)
{
    gp_breach *breach = &preflight->breaches[rule];
    if (!breach->pages) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(breach->message, sizeof breach->message, format, arguments);
        va_end(arguments);
        breach->first_page = page;
    }
    breach->pages += !breach->pages || page != breach->last_page;
    breach->last_page = page;
}

void gp_preflight_page_count(gp_preflight *preflight, int pages)
{
    const gp_layout *layout = preflight->layout;
    const gp_printer *printer = &layout->printer;
    int most = gp_printer_most_pages(printer, layout->page.size, layout->paper);
    if (pages < printer->fewest_pages)
        report(preflight, GP_RULE_PAGE_COUNT, 0,
               "the book has %d pages and needs at least %d; add puzzles, put fewer on a page, or "
               "add `back: [{notes: %d}]`",
               pages, printer->fewest_pages, printer->fewest_pages - pages);
    if (most && pages > most)
        report(preflight, GP_RULE_PAGE_COUNT, 0,
               "the book has %d pages and may have at most %d at this size on %s paper, as a %s in "
               "%s; put more grids on a page, or split it into volumes",
               pages, most, gp_paper_names[layout->paper], gp_binding_names[printer->binding],
               gp_inking_names[printer->ink]);
}

void gp_preflight_plan(gp_preflight *preflight, const gp_plan *plan)
{
    const gp_printer *printer = &preflight->layout->printer;
    const int count = (int)plan->pages.count;
    gp_preflight_page_count(preflight, count);
    int blanks = 0;
    for (int page = 1; page <= count; page++) {
        blanks = gp_page_is_blank(&plan->pages.items[page - 1]) ? blanks + 1 : 0;
        if (page < count && gp_page_is_blank(&plan->pages.items[page]))
            continue;
        int most = page == count ? printer->most_blank_pages_at_end : printer->most_blank_pages;
        if (most && blanks > most)
            report(preflight, GP_RULE_BLANK_PAGES, page - blanks + 1,
                   "%d blank pages stand in a row, and the most is %d; remove a `blank` or make it "
                   "`notes`",
                   blanks, most);
    }
}

static void check_bounds(gp_preflight *preflight, gp_rect ink, int page, gp_rect allowed)
{
    double over = fmax(fmax(allowed.x - ink.x, ink.x + ink.width - allowed.x - allowed.width),
                       fmax(allowed.y - ink.y, ink.y + ink.height - allowed.y - allowed.height));
    if ((ink.width > 0 || ink.height > 0) && over > SLACK)
        report(preflight, GP_RULE_MARGINS, page,
               "ink reaches %.2f mm into the margin; use smaller type, shorter words or a larger "
               "page",
               over / GP_MM);
}

static void check_image(gp_preflight *preflight, const gp_item *item, int page)
{
    const int least = preflight->layout->printer.image_dpi;
    const double inches[] = {item->area.width / GP_INCH, item->area.height / GP_INCH};
    double dpi = fmin(item->image->width / inches[0], item->image->height / inches[1]);
    if (dpi < least - 0.5 && !gp_image_is_drawing(item->image))
        report(preflight, GP_RULE_RESOLUTION, page,
               "an image prints at %.0f dpi, and the least is %d; use one of %.0f x %.0f pixels or "
               "more",
               floor(dpi), least, ceil(least * inches[0]), ceil(least * inches[1]));
}

static void check_grey(gp_preflight *preflight, gp_ink ink, int page)
{
    const int least = preflight->layout->printer.lightest_grey;
    const double tint = 100 * gp_ink_tint(ink);
    if (gp_ink_is_grey(ink) && tint > SLACK && tint < least - SLACK && page != GP_COVER_PAGE)
        report(preflight, GP_RULE_GREY, page,
               "a grey is %.0f%% black, and the least is %d%%; turn the shading off", tint, least);
}

void gp_preflight_picture(gp_preflight *preflight, const gp_picture *picture, int page,
                          gp_rect allowed)
{
    const gp_layout *layout = preflight->layout;
    const double least_type =
        fmax(layout->printer.smallest_text, page == GP_COVER_PAGE ? 0 : layout->fonts.smallest);
    const double least_line = layout->printer.thinnest_line;
    check_bounds(preflight, gp_picture_bounds(picture), page, allowed);
    for (size_t i = 0; i < picture->items.count; i++) {
        const gp_item *item = &picture->items.items[i];
        if (item->kind == GP_ITEM_TEXT && item->size < least_type - SLACK)
            report(preflight, GP_RULE_TEXT_SIZE, page,
                   "there is type of %.1f pt, and the least is %g pt; put fewer grids on a page or "
                   "use a larger one",
                   item->size, least_type);
        if (item->kind == GP_ITEM_STROKE && item->pen.width < least_line - SLACK)
            report(preflight, GP_RULE_LINE_WIDTH, page,
                   "a line is %.2f pt thick, and the least is %g pt; raise grid's thin_line",
                   item->pen.width, least_line);
        if (item->kind == GP_ITEM_IMAGE)
            check_image(preflight, item, page);
        else if (item->kind != GP_ITEM_LINK)
            check_grey(preflight, item->pen.ink, page);
    }
}

gp_status gp_preflight_verdict(const gp_preflight *preflight, gp_error *error)
{
    const gp_layout *layout = preflight->layout;
    gp_buffer lines = {0};
    for (gp_rule rule = 0; rule < GP_RULE_COUNT; rule++) {
        const gp_breach *breach = &preflight->breaches[rule];
        if (!breach->pages)
            continue;
        gp_buffer_puts(&lines, breach->first_page == GP_COVER_PAGE ? "\n  the cover: " : "\n  ");
        if (breach->first_page > 0 && breach->pages > 1)
            gp_buffer_printf(&lines, "page %d and %d more: ", breach->first_page,
                             breach->pages - 1);
        else if (breach->first_page > 0)
            gp_buffer_printf(&lines, "page %d: ", breach->first_page);
        gp_buffer_puts(&lines, breach->message);
    }
    if (!lines.length)
        return GP_OK;
    gp_error_set(error, GP_REFUSED, "the book fails preflight for %s, so nothing was written:%s",
                 layout->printer.name, lines.data);
    gp_buffer_free(&lines);
    return gp_node_blame(gp_layout_node(layout, "printer", NULL), error);
}

double gp_pixels_for(const gp_layout *layout, double length)
{
    return ceil(fmax(layout->printer.image_dpi, USUAL_DPI) * length / GP_INCH - SLACK);
}

static void advise_on_backdrop(const gp_plan *plan, const gp_reporter *reporter)
{
    const gp_layout *layout = &plan->book->layout;
    const gp_image *border = layout->page.border;
    const gp_image *image = border ? border : layout->page.background;
    if (!image)
        return;
    const gp_rect area = gp_frame_backdrop(&plan->frame, 1);
    const double ratio = image->width * area.height / (image->height * area.width);
    const double change = 1 - fmin(ratio, 1 / ratio) * image->window.width * image->window.height;
    const gp_node *node = gp_layout_node(layout, "page", border ? "border" : "background");
    if (change > MOST_RESHAPING)
        gp_node_warn(node, reporter,
                     "this picture is %s by %.0f%% to the page's shape; one of "
                     "%.0f x %.0f pixels would fit",
                     border ? "stretched" : "cropped", 100 * change,
                     gp_pixels_for(layout, area.width), gp_pixels_for(layout, area.height));
}

static const char *what_is_written(const gp_section *section)
{
    return section->pictures ? "drawing a picture"
           : section->words  ? "writing a letter"
                             : "writing a digit";
}

/* Without one, a board is as large as the printer can make it. */
static bool has_wider_trim(const gp_plan *plan)
{
    const gp_trim *trim = NULL;
    while ((trim = gp_next_trim(&plan->book->layout, trim)) &&
           trim->size.width <= plan->frame.trim.width + SLACK)
        continue;
    return trim != NULL;
}

void gp_preflight_advise(const gp_plan *plan, const gp_reporter *reporter)
{
    const gp_manuscript *book = plan->book;
    advise_on_backdrop(plan, reporter);
    const gp_section *advised = NULL;
    for (size_t i = 0; i < book->content.puzzles.count; i++) {
        const gp_book_puzzle *puzzle = &book->content.puzzles.items[i];
        const gp_section *section = &book->layout.sections.items[puzzle->section];
        const gp_sheet *sheet = plan->pages.items[plan->pages_of[i].in[GP_ROLE_PUZZLE] - 1].sheet;
        const bool needs_marks =
            !section->pictures && (section->pencil_marks || puzzle->record->level >= GP_HARD);
        int least = needs_marks || section->pictures ? GP_SMALLEST_MARKED_CELL : GP_SMALLEST_CELL;
        const gp_lattice *lattice = gp_lattice_of(&puzzle->record->puzzle.rules);
        const gp_grid_view view = gp_role_view(book, puzzle, GP_ROLE_PUZZLE);
        gp_square frame =
            gp_grid_frame(&view, &book->styles[puzzle->section], (gp_square){.side = sheet->side});
        double cell = round(10 * frame.side / lattice->side / GP_MM) / 10;
        if (section == advised || cell >= least ||
            (lattice->board && sheet->columns * sheet->rows == 1 && !has_wider_trim(plan)))
            continue;
        advised = section;
        gp_node_warn(section->node, reporter,
                     "this section's cells are %.1f mm across, and %s takes %d mm; %s", cell,
                     needs_marks ? "writing pencil marks" : what_is_written(section), least,
                     sheet->columns * sheet->rows > 1 ? "put fewer grids on a page"
                                                      : "use a larger page");
    }
    if (book->layout.hints_from != GP_NO_LEVEL && book->layout.hints_from > book->content.hardest)
        gp_report_note(reporter, "There are no hints, as no puzzle is %s or harder.",
                       gp_level_names[book->layout.hints_from]);
    if (plan->padding)
        gp_report_note(reporter, "Added %d page%s for notes, as %s needs at least %d pages.",
                       plan->padding, gp_plural(plan->padding), book->layout.printer.name,
                       book->layout.printer.fewest_pages);
}
