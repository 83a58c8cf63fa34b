/* Taking issues back from a series. Their puzzles may have left the building, so they stay owned
 * and are never printed again. Its clients lose the same dates. */
#ifndef GP_EDITIONS_WITHDRAW_H
#define GP_EDITIONS_WITHDRAW_H

#include "store/ledger.h"

/* Empty when zeroed. The caller frees the items of both lists. */
typedef struct gp_withdrawal {
    gp_issue_list taken; /* as they were */
    gp_issue_list left;  /* the series afterwards */
} gp_withdrawal;

/* Forgets the issues from `date` on, so that the layout decides those dates and numbers afresh.
 * So go any before them that were settled only to give them a solution to print. */
gp_status gp_withdraw_from(gp_withdrawal *out, gp_store *store, gp_edition *series,
                           const char *date, gp_error *error);

/* Cancels one issue. No other changes its number, and the next carries the solution that it owed.
 */
gp_status gp_withdraw_one(gp_withdrawal *out, gp_store *store, gp_edition *series, const char *date,
                          gp_error *error);

/* The same for the issue at `index` of a series' issues, which it keeps up to date. */
gp_status gp_cancel_issue(gp_store *store, int64_t series, gp_issue_list *issues, size_t index,
                          gp_error *error);

/* The index at which the last unbroken run of issues starts. The list must not be empty. */
size_t gp_last_run(const gp_issue_list *issues);

#endif
