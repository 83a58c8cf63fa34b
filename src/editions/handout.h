/* The puzzles of an export, chosen before any is written, so that they can be sorted and claimed.
 */
#ifndef GP_EDITIONS_HANDOUT_H
#define GP_EDITIONS_HANDOUT_H

#include "store/ledger.h"

#define GP_MOST_SORT_KEYS 4

/* Zeroed, it keeps the store's order. */
typedef struct gp_sorting {
    int count;
    int keys[GP_MOST_SORT_KEYS];
    bool falls[GP_MOST_SORT_KEYS];
} gp_sorting;

/* Keys parted by commas, as in "level,-effort". A minus sorts from high to low. */
gp_status gp_sorting_parse(gp_sorting *out, const char *text, gp_error *error);

/* Zero what is not needed. */
typedef struct gp_handout {
    gp_filter filter;
    gp_sorting sorting;
    const char *claim; /* the name of the edition that is to own them */
    bool force;        /* even if it is locked */

    /* Results. */
    int64_t count;
    gp_edition edition;
    int held; /* by that edition before */
} gp_handout;

/* Visits the puzzles in order, having set `count`. To claim them, call it in a transaction.
 *
 * The filter's limit takes the first in that order, except in a claim, which takes them before it
 * sorts: otherwise each pack would be harder than the last. A claim takes only unused puzzles, no
 * rejected ones unless the filter asks, and all that the limit asks for or none. */
gp_status gp_hand_out(gp_handout *handout, gp_store *store, gp_stored_visitor *visit, void *context,
                      gp_error *error);

#endif
