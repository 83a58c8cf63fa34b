/* Sets the pages that hold no puzzles to solve. Each function fills a flow that is empty. */
#ifndef GP_PUBLISH_BOOK_MATTER_H
#define GP_PUBLISH_BOOK_MATTER_H

#include "publish/book/manuscript.h"

/* A line of the contents, and a bookmark. */
typedef struct gp_heading {
    const char *title;
    const char *detail; /* "Puzzles 1–40", or "" */
    int page;
} gp_heading;

typedef GP_LIST(gp_heading) gp_outline;

void gp_set_copyright(gp_flow *flow, const gp_manuscript *book);
void gp_set_contents(gp_flow *flow, const gp_manuscript *book, const gp_outline *outline);
void gp_set_notes(gp_flow *flow, const char *title);
void gp_set_own_page(gp_flow *flow, const gp_matter *matter);

/* Adds a page's image, text and QR code to a flow. */
void gp_set_page_body(gp_flow *flow, const gp_matter *matter);

/* In bookplate.c, tracker.c and also_by.c. */
void gp_set_belongs_to(gp_flow *flow, const gp_manuscript *book);
void gp_set_tracker(gp_flow *flow, const gp_manuscript *book);
void gp_set_also_by(gp_flow *flow, const gp_manuscript *book, const gp_matter *matter);
const char *gp_also_by_title(gp_arena *arena, const gp_manuscript *book, const gp_matter *matter);

/* The top of a worksheet. `rules_of` is NULL on a page of answers, which has only the title. */
void gp_set_worksheet_top(gp_flow *flow, const gp_manuscript *book, const char *title,
                          const gp_book_puzzle *rules_of);

/* These two are in rules.c. The second adds one kind of puzzle's rules to a flow. */
void gp_set_rules(gp_flow *flow, const gp_manuscript *book);
void gp_set_rules_of(gp_flow *flow, const gp_manuscript *book, const gp_book_puzzle *puzzle);

/* In how_to.c. */
void gp_set_how_to(gp_flow *flow, const gp_manuscript *book);

#endif
