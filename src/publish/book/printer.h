/* What a printer requires of a book in one ink and binding, from config/printers.yaml. Lengths are
 * in points, and a rule that is zero does not apply. */
#ifndef GP_PUBLISH_BOOK_PRINTER_H
#define GP_PUBLISH_BOOK_PRINTER_H

#include "config/values.h"
#include "draw/colour.h"

#define GP_MAX_PRINTER_ROWS 32

typedef enum gp_paper {
    GP_PAPER_WHITE,
    GP_PAPER_CREAM,
    GP_PAPER_COUNT
} gp_paper;

extern const char *const gp_paper_names[GP_PAPER_COUNT];

/* What the interior is printed with. */
typedef enum gp_inking {
    GP_INKING_BLACK,
    GP_INKING_COLOUR,
    GP_INKING_PREMIUM_COLOUR,
    GP_INKING_COUNT
} gp_inking;

typedef enum gp_binding {
    GP_BINDING_PAPERBACK,
    GP_BINDING_HARDCOVER,
    GP_BINDING_COUNT
} gp_binding;

extern const char *const gp_inking_names[GP_INKING_COUNT];
extern const char *const gp_binding_names[GP_BINDING_COUNT];

typedef enum gp_colour_space {
    GP_SPACE_CMYK,
    GP_SPACE_SRGB,
} gp_colour_space;

typedef enum gp_barcode_source {
    GP_BARCODE_PRINTER, /* it adds one, in a white box */
    GP_BARCODE_ISBN,    /* it adds none, so the cover has one if the book has an ISBN */
    GP_BARCODE_EITHER,  /* it adds one if the cover has none */
} gp_barcode_source;

typedef struct gp_size_range {
    gp_page_size smallest, largest;
} gp_size_range;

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
    double board_wider, board_narrower, board_taller; /* than the pages */
    double hinge;                                     /* between a board and the spine */
    double hinge_clearance;                           /* on a board, beside the spine */
    double spine_per_page[GP_PAPER_COUNT], spine_extra;
    int spine_text_from;
    double spine_clearance;
    double narrow_spine, narrow_spine_clearance; /* under the first, the second applies */
    gp_page_size barcode;
    double barcode_offset, barcode_foot;
    gp_barcode_source barcode_from;
} gp_cover_rules;

typedef struct gp_printer {
    const char *name;
    gp_inking ink;
    gp_binding binding;
    bool white_only, paperback_only;
    gp_colour_space colour_space;
    const char *press_profile; /* its path, or NULL for the system's */
    bool bound, links, metadata, pdfx, last_page_blank, always_bleed;
    int fewest_pages;
    gp_page_limit most_pages, most_pages_by_size[GP_MAX_PRINTER_ROWS];
    gp_size_range upright_sizes, sizes_either_way;
    gp_page_size sizes[GP_MAX_PRINTER_ROWS]; /* the only ones, if it lists any */
    gp_gutter_rule gutters[GP_MAX_PRINTER_ROWS];
    double margin, margin_with_bleed, bleed;
    double smallest_text, thinnest_line;
    int lightest_grey, most_ink; /* per cent */
    int image_dpi, most_blank_pages, most_blank_pages_at_end;
    gp_cover_rules cover;
} gp_printer;

/* Reads `printer`, `ink`, `binding` and `press_profile` from the top of a layout, in whose arena
 * the text goes. */
gp_status gp_printer_load(gp_printer *out, const gp_node *layout, const gp_reporter *reporter,
                          gp_error *error);

/* Whether the interior is printed in colour. A cover always is. */
static inline bool gp_printer_in_colour(const gp_printer *printer)
{
    return printer->ink != GP_INKING_BLACK;
}

/* What turns colours into its plates. The caller frees it, whatever the result. */
gp_status gp_printer_separator(gp_separator **out, const gp_printer *printer, gp_error *error);

/* Fails if it does not print pages of this size. The caller says where. */
gp_status gp_printer_check_size(const gp_printer *printer, gp_page_size size, gp_error *error);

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
