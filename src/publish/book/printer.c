#include "publish/book/printer.h"

#include "base/buffer.h"

#include <math.h>

#define SAME_SIZE 1.0 /* A4 is listed as 8.27x11.69 in, which is a shade off */
#define SIZE_SLACK 0.5

const char *const gp_paper_names[GP_PAPER_COUNT] = {"white", "cream"};
const char *const gp_inking_names[GP_INKING_COUNT] = {"black", "colour", "premium-colour"};
const char *const gp_binding_names[GP_BINDING_COUNT] = {"paperback", "hardcover"};

static bool same_size(gp_page_size a, gp_page_size b)
{
    return fabs(a.width - b.width) < SAME_SIZE && fabs(a.height - b.height) < SAME_SIZE;
}

static gp_status check_range(const gp_printer *printer, const gp_size_range *range,
                             gp_page_size size, const char *remark, gp_error *error)
{
    const gp_page_size least = range->smallest;
    const gp_page_size most = range->largest;
    bool too_large = most.width > 0 && (size.width > most.width + SIZE_SLACK ||
                                        size.height > most.height + SIZE_SLACK);
    if (!too_large && size.width >= least.width - SIZE_SLACK &&
        size.height >= least.height - SIZE_SLACK)
        return GP_OK;
    return GP_FAIL(error, GP_INVALID,
                   "%s prints pages from %gx%gin to %gx%gin%s; choose a size between them",
                   printer->name, least.width / GP_INCH, least.height / GP_INCH,
                   most.width / GP_INCH, most.height / GP_INCH, remark);
}

static gp_status check_listed(const gp_printer *printer, gp_page_size size, gp_error *error)
{
    size_t count = 0;
    for (; printer->sizes[count].width > 0; count++)
        if (same_size(printer->sizes[count], size))
            return GP_OK;
    if (!count)
        return GP_OK;
    gp_buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        gp_buffer_separate(&list, i, count, "or");
        gp_buffer_printf(&list, "%gx%gin", printer->sizes[i].width / GP_INCH,
                         printer->sizes[i].height / GP_INCH);
    }
    gp_error_set(error, GP_INVALID, "%s makes no %s of this size; use %s", printer->name,
                 gp_binding_names[printer->binding], list.data);
    gp_buffer_free(&list);
    return GP_INVALID;
}

gp_status gp_printer_check_size(const gp_printer *printer, gp_page_size size, gp_error *error)
{
    const gp_page_size stood_up = {fmin(size.width, size.height), fmax(size.width, size.height)};
    GP_TRY(check_listed(printer, size, error));
    GP_TRY(check_range(printer, &printer->upright_sizes, size, "", error));
    return check_range(printer, &printer->sizes_either_way, stood_up, ", either way round", error);
}

gp_status gp_printer_separator(gp_separator **out, const gp_printer *printer, gp_error *error)
{
    *out = gp_separator_new(printer->most_ink);
    return printer->press_profile ? gp_separator_use(*out, printer->press_profile, error) : GP_OK;
}

double gp_printer_margin(const gp_printer *printer, bool bleeds)
{
    return bleeds ? fmax(printer->margin, printer->margin_with_bleed) : printer->margin;
}

double gp_printer_gutter(const gp_printer *printer, int pages)
{
    double inside = printer->margin;
    for (const gp_gutter_rule *rule = printer->gutters; rule->pages; rule++) {
        inside = rule->inside;
        if (pages <= rule->pages)
            break;
    }
    return inside;
}

int gp_printer_most_pages(const gp_printer *printer, gp_page_size trim, gp_paper paper)
{
    for (const gp_page_limit *limit = printer->most_pages_by_size; limit->size.width > 0; limit++)
        if (same_size(limit->size, trim))
            return limit->pages[paper];
    return printer->most_pages.pages[paper];
}

double gp_printer_spine(const gp_printer *printer, int pages, gp_paper paper)
{
    double each = printer->cover.spine_per_page[paper];
    return each > 0 ? pages * each + printer->cover.spine_extra : 0;
}
