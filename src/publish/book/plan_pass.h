/* One pass at a plan. The gutter depends on the number of pages and the contents on their numbers,
 * and each can change the other. So a book is planned again, from what the last pass found, until
 * nothing moves. */
#ifndef GP_PUBLISH_BOOK_PLAN_PASS_H
#define GP_PUBLISH_BOOK_PLAN_PASS_H

#include "publish/book/plan.h"

typedef struct gp_pass {
    gp_plan *plan;
    const gp_manuscript *book;
    const gp_layout *layout;
    const gp_plan *last;
    int assumed_pages; /* it only ever rises, so that the passes settle */
} gp_pass;

/* An empty flow, as large as a page's body. */
static inline gp_flow gp_pass_flow(const gp_pass *run)
{
    return gp_flow_start(&run->book->design, run->plan->frame.width, run->plan->frame.height);
}

/* A number at least as wide as that of any page that a label can refer to. */
int gp_pass_widest_page(const gp_pass *run);

/* Adds pages that show the puzzles in a role, all at one size, with `title` as their section. */
gp_status gp_plan_grids(gp_pass *run, gp_role role, gp_arrangement arrangement, gp_stretch stretch,
                        const char *title, gp_error *error);

/* The same for hints or solutions, which may take more than one size. */
gp_status gp_plan_answers(gp_pass *run, gp_role role, gp_arrangement arrangement,
                          gp_stretch stretch, const char *title, gp_error *error);

#endif
