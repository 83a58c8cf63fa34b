#include "publish/book/press.h"

#include "publish/book/colour_notes.h"
#include "render/pdf.h"

#include <math.h>

/* One PDF in the making. */
typedef struct press {
    const gp_plan *plan; /* NULL for a cover */
    gp_pdf *pdf;
    gp_separator *separator;
    gp_preflight preflight;
    gp_colour_notes notes;
    gp_picture page, sheet;
} press;

static gp_colour_mode colour_mode(const gp_layout *layout, bool is_cover)
{
    const gp_printer *printer = &layout->printer;
    if (!is_cover && !gp_printer_in_colour(printer))
        return GP_COLOUR_BLACK;
    const bool wants_plates = printer->bound && printer->colour_space == GP_SPACE_CMYK;
    return wants_plates || layout->pdfx ? GP_COLOUR_PRESS : GP_COLOUR_SCREEN;
}

/* Follow it with finish(), whatever the result. */
static gp_status start(press *run, const gp_layout *layout, gp_error *error)
{
    const bool is_cover = !run->plan;
    run->preflight.layout = layout;
    run->notes = (gp_colour_notes){.layout = layout,
                                   .part = is_cover ? "cover" : "interior",
                                   .mode = colour_mode(layout, is_cover)};
    GP_TRY(gp_printer_separator(&run->separator, &layout->printer, error));
    run->pdf = gp_pdf_new(
        &(gp_pdf_options){.title = layout->title,
                          .author = *layout->author ? layout->author : NULL,
                          .language = layout->language,
                          .colour = run->notes.mode,
                          .separator = run->separator,
                          .rich_greys = is_cover,
                          .pdfx = layout->pdfx,
                          .right_to_left = gp_language_is_right_to_left(layout->language),
                          .no_metadata = !layout->printer.metadata});
    return GP_OK;
}

/* Writes the file if all has gone well so far, and releases the press. */
static gp_status finish(press *run, gp_status status, gp_buffer *out, const gp_reporter *reporter,
                        gp_error *error)
{
    if (status == GP_OK)
        status = gp_preflight_verdict(&run->preflight, error);
    if (status == GP_OK)
        status = gp_pdf_finish(run->pdf, out, error);
    if (status == GP_OK)
        gp_colour_notes_report(&run->notes, run->separator, reporter);
    gp_colour_notes_free(&run->notes);
    gp_picture_free(&run->page);
    gp_picture_free(&run->sheet);
    gp_pdf_free(run->pdf);
    gp_separator_free(run->separator);
    return status;
}

void gp_press_check_page(gp_preflight *preflight, const gp_picture *painted, const gp_plan *plan,
                         int page)
{
    const gp_frame *frame = &plan->frame;
    bool bleeds = plan->pages.items[page - 1].plate && frame->bleed > 0;
    /* A backdrop is painted first, and it alone may enter the margins. */
    gp_picture marks = *painted;
    if (gp_page_backdrop(plan, page)) {
        marks.items.count = 1;
        gp_preflight_picture(preflight, &marks, page, gp_frame_backdrop(frame, page));
        marks.items.items++;
        marks.items.count = painted->items.count - 1;
    }
    gp_preflight_picture(preflight, &marks, page,
                         bleeds ? (gp_rect){0, 0, frame->media.width, frame->media.height}
                                : gp_frame_inside_margins(frame, page));
}

static void paint(press *run, int page)
{
    gp_picture_clear(&run->page);
    gp_plan_paint(&run->page, run->plan, page);
    gp_colour_notes_add(&run->notes, &run->page);
    gp_press_check_page(&run->preflight, &run->page, run->plan, page);
}

static gp_status add_page(press *run, int page, gp_error *error)
{
    const gp_frame *frame = &run->plan->frame;
    gp_pdf_page boxes = {.width = frame->media.width, .height = frame->media.height};
    if (frame->bleed > 0)
        boxes.trim = gp_frame_trim(frame, page);
    paint(run, page);
    return gp_pdf_add_page(run->pdf, &run->page, &boxes, error);
}

/* Side 1 holds the last page and the first; its back, the second and the last but one. The two
 * meet at the fold, and shrink if the sheet is too small for them. */
static gp_status add_booklet_side(press *run, int side, gp_error *error)
{
    const gp_page_size sheet = run->plan->book->layout.booklet;
    const gp_page_size trim = run->plan->frame.trim;
    const double scale = fmin(1, fmin(sheet.width / 2 / trim.width, sheet.height / trim.height));
    const int pages[] = {side, (int)run->plan->pages.count + 1 - side};
    gp_picture_clear(&run->sheet);
    for (size_t i = 0; i < GP_COUNT_OF(pages); i++) {
        paint(run, pages[i]);
        bool on_left = (pages[i] % 2 == 0) != run->plan->frame.binds_right;
        double x = sheet.width / 2 - (on_left ? scale * trim.width : 0);
        double y = (sheet.height - scale * trim.height) / 2;
        gp_picture_append(&run->sheet, &run->page, (gp_placement){.x = x, .y = y, .scale = scale});
    }
    return gp_pdf_add_page(run->pdf, &run->sheet,
                           &(gp_pdf_page){.width = sheet.width, .height = sheet.height}, error);
}

static gp_status add_pages(press *run, const gp_reporter *reporter, gp_error *error)
{
    const gp_plan *plan = run->plan;
    const gp_layout *layout = &plan->book->layout;
    const bool is_booklet = layout->booklet.width > 0 && !plan->is_separate;
    const int count = (int)plan->pages.count / (is_booklet ? 2 : 1);
    for (int i = 1; i <= count; i++) {
        GP_TRY(gp_check_cancelled(reporter, error));
        gp_report_progress(reporter, "setting pages", i, count);
        gp_status status = is_booklet ? add_booklet_side(run, i, error) : add_page(run, i, error);
        if (status != GP_OK) {
            gp_error_prefix(error, "%s: page %d: ", layout->document->name, i);
            return status;
        }
    }
    for (size_t i = 0; gp_layout_has_links(layout) && i < plan->outline.count; i++)
        gp_pdf_bookmark(run->pdf, plan->outline.items[i].title, plan->outline.items[i].page, false);
    return GP_OK;
}

void gp_press_crop_images(const gp_plan *plan)
{
    const gp_rect backdrop = gp_frame_backdrop(&plan->frame, 1);
    if (plan->book->layout.page.background)
        gp_image_crop_to_shape(plan->book->layout.page.background, backdrop.width, backdrop.height);
    for (size_t i = 0; plan->frame.bleed > 0 && i < plan->pages.count; i++)
        if (plan->pages.items[i].plate)
            gp_image_crop_to_shape(plan->pages.items[i].plate, plan->frame.media.width,
                                   plan->frame.media.height);
}

gp_status gp_press_interior(gp_buffer *out, const gp_plan *plan, const gp_reporter *reporter,
                            gp_error *error)
{
    press run = {.plan = plan};
    gp_status status = start(&run, &plan->book->layout, error);
    if (!plan->is_separate)
        gp_preflight_plan(&run.preflight, plan);
    if (status == GP_OK)
        status = add_pages(&run, reporter, error);
    return finish(&run, status, out, reporter, error);
}

static gp_status add_cover(press *run, const gp_manuscript *book, const gp_wrap *wrap,
                           const gp_reporter *reporter, gp_error *error)
{
    const gp_pdf_page boxes = {wrap->media.width, wrap->media.height, wrap->trim};
    GP_TRY(gp_cover_paint(&run->page, book, wrap, reporter, error));
    gp_colour_notes_add(&run->notes, &run->page);
    gp_preflight_picture(&run->preflight, &run->page, GP_COVER_PAGE,
                         (gp_rect){0, 0, boxes.width, boxes.height});
    return gp_pdf_add_page(run->pdf, &run->page, &boxes, error);
}

gp_status gp_press_cover(gp_buffer *out, const gp_manuscript *book, const gp_wrap *wrap,
                         const gp_reporter *reporter, gp_error *error)
{
    press run = {0};
    gp_status status = start(&run, &book->layout, error);
    if (status == GP_OK)
        status = add_cover(&run, book, wrap, reporter, error);
    return finish(&run, status, out, reporter, error);
}
