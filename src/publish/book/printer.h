/* What a printer requires, from config/printers.yaml. Lengths are in points, and a rule that is
 * zero does not apply. */
#ifndef GP_PUBLISH_BOOK_PRINTER_H
#define GP_PUBLISH_BOOK_PRINTER_H

#include "config/values.h"

#define GP_MAX_PRINTER_ROWS 32

typedef enum gp_paper {
    GP_PAPER_WHITE,
    GP_PAPER_CREAM,
    GP_PAPER_COUNT
} gp_paper;

extern const char *const gp_paper_names[GP_PAPER_COUNT];

typedef struct gp_page_limit {
    gp_page_size size;
    int pages[GP_PAPER_COUNT];
} gp_page_limit;

typedef struct gp_gutter_rule {
    int pages; /* up to and including */
    double inside;
} gp_gutter_rule;

typedef struct gp_cover_rules {
    double bleed, safety;
    double spine_per_page[GP_PAPER_COUNT], spine_extra;
    int spine_text_from;
    double spine_clearance;
    gp_page_size barcode;
    double barcode_offset;
} gp_cover_rules;

typedef struct gp_printer {
    const char *name;
    bool bound, links, metadata, pdfx, last_page_blank, always_bleed;
    int fewest_pages;
    gp_page_limit most_pages, most_pages_by_size[GP_MAX_PRINTER_ROWS];
    gp_page_size smallest_size, largest_size;
    gp_gutter_rule gutters[GP_MAX_PRINTER_ROWS];
    double margin, margin_with_bleed, bleed;
    double smallest_text, thinnest_line;
    int lightest_grey, most_ink; /* per cent */
    int image_dpi, most_blank_pages, most_blank_pages_at_end;
    gp_cover_rules cover;
} gp_printer;

/* `choice` is a layout's `printer` node, or NULL for home. The name goes in `arena`. */
gp_status gp_printer_load(gp_printer *out, const gp_node *choice, gp_arena *arena,
                          const gp_reporter *reporter, gp_error *error);

/* The least margin on the three outer edges, and the least inside one. */
double gp_printer_margin(const gp_printer *printer, bool bleeds);
double gp_printer_gutter(const gp_printer *printer, int pages);

/* 0 when there is no limit. */
int gp_printer_most_pages(const gp_printer *printer, gp_page_size trim, gp_paper paper);

/* 0 when the printer gives no formula. */
double gp_printer_spine(const gp_printer *printer, int pages, gp_paper paper);

/* Whether a book of this many pages is too short to be made up with pages for notes. */
static inline bool gp_printer_falls_short(const gp_printer *printer, int pages)
{
    return printer->fewest_pages - (pages + 1) > printer->fewest_pages / 3;
}

#endif
