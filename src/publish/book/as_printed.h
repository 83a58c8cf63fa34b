/* An edition's grids as its book shows them, for laying out elsewhere. The ledger has the puzzles
 * and the layout has their look, so the two are put together again. */
#ifndef GP_PUBLISH_BOOK_AS_PRINTED_H
#define GP_PUBLISH_BOOK_AS_PRINTED_H

#include "publish/book/manuscript.h"
#include "store/puzzles.h"

typedef struct gp_as_printed gp_as_printed;

typedef enum gp_colouring {
    GP_SHOWN_AS_PRINTED,
    GP_SHOWN_IN_BLACK,
    GP_SHOWN_IN_COLOUR, /* for screens, whatever the book's own ink */
} gp_colouring;

/* `typed` names an edition, or the layout whose look is wanted where several print it. *out is NULL
 * if it is no book, or after a failure; otherwise release it with gp_as_printed_free(). */
gp_status gp_as_printed_open(gp_as_printed **out, gp_store *store, const char *typed,
                             gp_colouring colouring, gp_error *error);
void gp_as_printed_free(gp_as_printed *printed);

/* The puzzle in its book, or NULL if that no longer prints it. */
const gp_book_puzzle *gp_as_printed_puzzle(const gp_manuscript **book, const gp_as_printed *printed,
                                           const gp_stored *stored);

/* Gives the style, and the views of the puzzle and of its solution, which last as long as
 * `printed`. Returns false, and gives nothing, for a puzzle that the book no longer prints. */
bool gp_as_printed_find(gp_grid_style *style, gp_grid_view views[2], const gp_as_printed *printed,
                        const gp_stored *stored);

#endif
