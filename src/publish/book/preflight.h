/* Holds a book to its printer's rules. It measures the ink of the painted pages, so it does not
 * rely on the code that laid them out. */
#ifndef GP_PUBLISH_BOOK_PREFLIGHT_H
#define GP_PUBLISH_BOOK_PREFLIGHT_H

#include "publish/book/plan.h"

#define GP_COVER_PAGE (-1)

typedef enum gp_rule {
    GP_RULE_PAGE_COUNT,
    GP_RULE_BLANK_PAGES,
    GP_RULE_MARGINS,
    GP_RULE_TEXT_SIZE,
    GP_RULE_LINE_WIDTH,
    GP_RULE_GREY,
    GP_RULE_RESOLUTION,
    GP_RULE_COUNT
} gp_rule;

typedef struct gp_breach {
    int pages; /* how many break the rule */
    int first_page, last_page;
    char message[256]; /* about the first */
} gp_breach;

/* Set the layout, and zero the rest. */
typedef struct gp_preflight {
    const gp_layout *layout;
    gp_breach breaches[GP_RULE_COUNT];
} gp_preflight;

/* The rule about the number of pages; and that with the one about blank pages. */
void gp_preflight_page_count(gp_preflight *preflight, int pages);
void gp_preflight_plan(gp_preflight *preflight, const gp_plan *plan);

/* The rules about ink. `page` counts from 1, or is GP_COVER_PAGE. */
void gp_preflight_picture(gp_preflight *preflight, const gp_picture *picture, int page,
                          gp_rect allowed);

/* Fails with GP_REFUSED and a line for each rule that was broken. */
gp_status gp_preflight_verdict(const gp_preflight *preflight, gp_error *error);

/* Notes what breaks no rule but a reader would mind: cells too small to write in. */
void gp_preflight_advise(const gp_plan *plan, const gp_reporter *reporter);

/* How many pixels a picture needs to be sharp over so many points. */
double gp_pixels_for(const gp_layout *layout, double length);

#endif
