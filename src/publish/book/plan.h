/* The page plan: what stands on each page. It follows from the manuscript alone, and any page can
 * be painted from it, in any order, without a PDF. */
#ifndef GP_PUBLISH_BOOK_PLAN_H
#define GP_PUBLISH_BOOK_PLAN_H

#include "publish/book/display.h"
#include "publish/book/frame.h"
#include "publish/book/matter.h"
#include "publish/book/sheet.h"

/* A page with no text, plate or grids is blank. */
typedef struct gp_page {
    gp_picture text; /* from the top left of the body */
    gp_image *plate;
    const gp_sheet *sheet;
    const size_t *puzzles; /* indexes into the content */
    int grid_count;
    const char *section; /* for the running head; NULL for none */
    bool has_footer;
} gp_page;

typedef struct gp_plan {
    const gp_manuscript *book;
    gp_frame frame;
    GP_LIST(gp_page) pages;
    gp_outline outline;
    gp_pages_of *pages_of; /* one for each puzzle */
    int padding;           /* pages of notes added to reach the printer's fewest */
    bool is_separate;      /* it holds only the solutions */
    gp_arena arena;
} gp_plan;

/* Release a plan with gp_plan_free() whatever the result of making it. */
gp_status gp_plan_make(gp_plan *plan, const gp_manuscript *book, gp_error *error);

/* Plans the separate file of solutions, and has the two plans refer to each other's pages. */
gp_status gp_plan_solutions(gp_plan *plan, gp_plan *puzzles, gp_error *error);
void gp_plan_free(gp_plan *plan);

/* The rest are in paint.c. Pages count from 1, and places are from the top left of the page with
 * its bleed. */
bool gp_page_is_blank(const gp_page *page);
const gp_image *gp_page_backdrop(const gp_plan *plan, int page); /* or NULL */
gp_square gp_plan_room(const gp_plan *plan, int page, int grid);
void gp_plan_paint(gp_picture *picture, const gp_plan *plan, int page);

#endif
