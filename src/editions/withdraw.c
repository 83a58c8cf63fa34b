#include "editions/withdraw.h"

#include "config/date.h"

#include <string.h>

size_t gp_last_run(const gp_issue_list *issues)
{
    size_t first = issues->count - 1;
    while (first > 0 && gp_issue_follows(&issues->items[first], &issues->items[first - 1]))
        first--;
    return first;
}

/* Whether the last run is one week that was settled for the sake of an export after it. */
static bool ends_with_lead_in(const gp_issue_list *issues)
{
    const gp_date week = gp_week_of(gp_date_of(issues->items[issues->count - 1].date));
    for (size_t i = gp_last_run(issues); i < issues->count; i++)
        if (issues->items[i].state == GP_ISSUE_EXPORTED ||
            issues->items[i].state == GP_ISSUE_PROOFED || gp_date_of(issues->items[i].date) < week)
            return false;
    return true;
}

typedef gp_status withdrawer(gp_withdrawal *out, gp_store *store, gp_edition *series,
                             const char *date, gp_error *error);

/* A client cannot print what its series has taken back. It may have no issue of that date. */
static gp_status tell_clients(withdrawer *withdraw, gp_store *store, int64_t series,
                              const char *date, gp_error *error)
{
    gp_edition_list editions = {0};
    gp_status status = gp_store_editions(&editions, store, 0, error);
    for (size_t i = 0; status == GP_OK && i < editions.count; i++) {
        gp_withdrawal done = {0};
        if (editions.items[i].follows == series)
            status = withdraw(&done, store, &editions.items[i], date, error);
        status = status == GP_NOT_FOUND ? GP_OK : status;
        free(done.taken.items);
        free(done.left.items);
    }
    free(editions.items);
    return status;
}

gp_status gp_withdraw_from(gp_withdrawal *out, gp_store *store, gp_edition *series,
                           const char *date, gp_error *error)
{
    gp_issue_list *left = &out->left;
    GP_TRY(gp_store_issues(left, store, series->serial, error));
    const size_t count = left->count;
    while (left->count && strcmp(left->items[left->count - 1].date, date) >= 0)
        left->count--;
    if (left->count == count)
        return GP_FAIL(error, GP_NOT_FOUND,
                       "the series %s has no issue from %s on; `gridpress editions` shows its last",
                       series->name, date);
    if (left->count && ends_with_lead_in(left))
        left->count = gp_last_run(left);
    GP_TRY(tell_clients(gp_withdraw_from, store, series->serial, left->items[left->count].date,
                        error));
    for (size_t i = left->count; i < count; i++) {
        GP_PUSH(&out->taken, left->items[i]);
        GP_TRY(gp_store_remove_issue(store, series->serial, left->items[i].date, error));
    }
    if (!left->count) {
        series->start[0] = '\0';
        return gp_store_save_edition(store, series, error);
    }
    gp_issue *last = &left->items[left->count - 1];
    last->ends_open |= gp_week_of(gp_date_of(last->date)) == gp_week_of(gp_date_of(date));
    return gp_store_put_issue(store, series->serial, last, error);
}

gp_status gp_cancel_issue(gp_store *store, int64_t series, gp_issue_list *issues, size_t index,
                          gp_error *error)
{
    gp_issue *cancelled = &issues->items[index];
    cancelled->state = GP_ISSUE_CANCELLED;
    GP_TRY(tell_clients(gp_withdraw_one, store, series, cancelled->date, error));
    GP_TRY(gp_store_retire_issue(store, series, cancelled->date, error));
    GP_TRY(gp_store_put_issue(store, series, cancelled, error));
    for (gp_issue *later = cancelled + 1; later < issues->items + issues->count; later++) {
        if (strcmp(later->previous, cancelled->date) != 0)
            continue;
        memcpy(later->previous, cancelled->previous, sizeof later->previous);
        GP_TRY(gp_store_put_issue(store, series, later, error));
    }
    return GP_OK;
}

gp_status gp_withdraw_one(gp_withdrawal *out, gp_store *store, gp_edition *series, const char *date,
                          gp_error *error)
{
    GP_TRY(gp_store_issues(&out->left, store, series->serial, error));
    for (size_t i = 0; i < out->left.count; i++) {
        const gp_issue *issue = &out->left.items[i];
        if (strcmp(issue->date, date) != 0 || issue->state == GP_ISSUE_CANCELLED)
            continue;
        GP_PUSH(&out->taken, *issue);
        return gp_cancel_issue(store, series->serial, &out->left, i, error);
    }
    return GP_FAIL(error, GP_NOT_FOUND,
                   "the series %s has no issue of %s; to leave out a date that has not been "
                   "exported, list it under `skip` in the layout",
                   series->name, date);
}
