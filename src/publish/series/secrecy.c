#include "publish/series/secrecy.h"

#include "config/template.h"
#include "editions/history.h"

#include <string.h>

/* Returns the first issue that would give away what `other` withholds, or NULL. */
static const gp_calendar_issue *find_leak(const gp_schedule *schedule,
                                          const gp_series_layout *other)
{
    for (size_t i = 0; i < schedule->calendar.count; i++) {
        const gp_calendar_issue *issue = &schedule->calendar.items[i];
        if (!issue->is_written || (issue->held && issue->held->state == GP_ISSUE_EXPORTED))
            continue;
        for (int slot = 0; slot < issue->puzzle_count; slot++)
            if (!gp_series_slot(schedule->layout, issue->date, slot)->states_delay &&
                gp_delay_withholds(gp_series_slot(other, issue->date, slot)->delay))
                return issue;
    }
    return NULL;
}

/* A layout has no say if it cannot be read, or now states another edition. */
static gp_status check_agrees(const gp_schedule *schedule, const gp_build *build, gp_error *error)
{
    const char *path = build->path;
    gp_document *document;
    bool is_built_in;
    gp_error ignored;
    if (gp_template_open(&document, &is_built_in, GP_NEWSPAPER_TEMPLATES, path, NULL, &ignored))
        return GP_OK;
    gp_series_layout other;
    const bool has_say = gp_series_layout_read(&other, document, NULL, &ignored) == GP_OK &&
                         strcmp(other.edition, build->stated) == 0;
    const gp_calendar_issue *leak = has_say ? find_leak(schedule, &other) : NULL;
    gp_series_layout_free(&other);
    gp_document_free(document);
    if (!leak)
        return GP_OK;
    return GP_FAIL(error, GP_REFUSED,
                   "%s would give away the answer of %s, which %s withholds for the same edition; "
                   "give both the same `solution`, or write `solution: next` to print it anyway",
                   schedule->layout->document->name, gp_date_string(leak->date).text, path);
}

gp_status gp_check_other_layouts_agree(const gp_schedule *schedule, gp_store *store,
                                       gp_error *error)
{
    gp_history history;
    gp_status status = gp_history_read(&history, store, &schedule->request, error);
    GP_EACH_PAST (past, &history)
        if (status == GP_OK && past->build.edition == schedule->edition.serial && !past->is_here &&
            gp_history_fate(&history, past) != GP_FATE_GONE)
            status = check_agrees(schedule, &past->build, error);
    gp_history_free(&history);
    return status;
}

void gp_warn_of_open_secrets(const gp_schedule *client, const gp_reporter *reporter)
{
    for (size_t i = 0; i < client->calendar.count; i++) {
        const gp_calendar_issue *own = &client->calendar.items[i];
        const gp_calendar_issue *theirs = gp_calendar_find(&client->followed->calendar, own->date);
        for (int slot = 0; own->is_written && theirs && slot < own->puzzle_count; slot++) {
            const gp_date printed = theirs->due[slot];
            if (own->delays[slot] <= 0 || !printed || printed >= own->date + own->delays[slot])
                continue;
            gp_report_note(reporter,
                           "Warning: %s: the answer is withheld here, but %s prints it on %s. For "
                           "a prize, withhold it there too.",
                           gp_date_string(own->date).text, client->followed->layout->document->name,
                           gp_date_string(printed).text);
            return;
        }
    }
}

gp_status gp_read_promises(gp_issue_list *out, gp_store *store, const char *edition,
                           gp_error *error)
{
    gp_edition found;
    GP_TRY(gp_edition_find(&found, store, edition, error));
    GP_TRY(gp_store_issues(out, store, found.serial, error));
    return gp_store_issues(out, store, found.follows, error);
}

bool gp_promises_withhold(const gp_issue_list *promises, const gp_place *place)
{
    for (size_t i = 0; i < promises->count; i++)
        if (strcmp(promises->items[i].date, place->date) == 0 &&
            gp_delay_withholds(promises->items[i].delays[place->slot]))
            return true;
    return false;
}
