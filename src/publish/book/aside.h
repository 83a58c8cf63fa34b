/* What a page of grids says once for all of them, opposite its running head and its number: their
 * variant, and where their hints and solutions are. Only a theme with `labels.once` has these. */
#ifndef GP_PUBLISH_BOOK_ASIDE_H
#define GP_PUBLISH_BOOK_ASIDE_H

#include "publish/book/sheet.h"

/* Each may be "". */
typedef struct gp_asides {
    const char *head, *foot;
} gp_asides;

/* For the puzzles at these indexes. `pages_of` has an entry for each in the book. */
gp_asides gp_asides_of(gp_arena *arena, const gp_manuscript *book, const gp_sheet *sheet,
                       const size_t *puzzles, int count, const gp_pages_of *pages_of);

/* No page's are wider than these, if no page's number is wider than `widest_page`. */
gp_asides gp_widest_asides(gp_arena *arena, const gp_manuscript *book, int widest_page);

#endif
