/* A series' dates and numbers, from a manifest that lists only the issues in its folder. */
#include "editions/recover_parts.h"

#include "base/text.h"
#include "config/date.h"
#include "editions/question.h"
#include "editions/withdraw.h"

#include <string.h>

static bool is_date(const char *text)
{
    gp_date date;
    return gp_date_parse(&date, text, NULL) == GP_OK &&
           strcmp(gp_date_string(date).text, text) == 0;
}

static bool is_in_turn(const gp_manifest_entry *entry, const gp_manifest_entry *before)
{
    if (entry->slot)
        return before && entry->slot == before->slot + 1 && entry->number == before->number &&
               strcmp(entry->date, before->date) == 0;
    return strcmp(entry->previous, entry->date) < 0 &&
           (!before || strcmp(before->date, entry->previous) <= 0);
}

gp_status gp_check_issue_entries(const gp_manifest *manifest, gp_error *error)
{
    for (size_t i = 0; i < manifest->entries.count; i++) {
        const gp_manifest_entry *entry = &manifest->entries.items[i];
        gp_delay delay;
        if (!gp_delay_parse(&delay, entry->delay) || entry->slot >= GP_MAX_ISSUE_PUZZLES ||
            !is_date(entry->date) || (*entry->previous && !is_date(entry->previous)) ||
            !is_in_turn(entry, i ? entry - 1 : NULL))
            return GP_FAIL(error, GP_INVALID,
                           "entry %zu: its date, slot, delay or previous date is wrong; use the "
                           "manifest as gridpress wrote it",
                           i + 1);
    }
    return GP_OK;
}

/* An issue that the ledger has between this one and the one whose solution it prints never ran. */
static gp_status put_issue(gp_recovery *job, gp_store *store, gp_issue_list *held,
                           const gp_manifest_entry *entry, gp_error *error)
{
    gp_issue issue = {.number = entry->number, .state = GP_ISSUE_EXPORTED, .ends_open = true};
    gp_text_copy(issue.date, sizeof issue.date, entry->date);
    gp_text_copy(issue.previous, sizeof issue.previous, entry->previous);
    const gp_manifest_entry *end = job->manifest.entries.items + job->manifest.entries.count;
    for (int slot = 0; entry + slot < end && entry[slot].slot == slot; slot++)
        gp_delay_parse(&issue.delays[slot], entry[slot].delay);
    for (size_t i = 0; i < held->count && strcmp(held->items[i].date, issue.date) <= 0; i++) {
        gp_issue *known = &held->items[i];
        if (strcmp(known->date, issue.date) == 0) {
            issue.ends_open = known->ends_open;
            *known = issue;
        } else if (strcmp(known->date, issue.previous) > 0 && known->state != GP_ISSUE_CANCELLED) {
            job->displaced += known->puzzle_count;
            GP_TRY(gp_cancel_issue(store, job->edition.serial, held, i, error));
        }
    }
    return gp_store_put_issue(store, job->edition.serial, &issue, error);
}

gp_status gp_recover_issues(gp_recovery *job, gp_store *store, gp_error *error)
{
    const gp_manifest *manifest = &job->manifest;
    gp_issue_list held = {0};
    gp_status status = gp_store_issues(&held, store, job->edition.serial, error);
    for (size_t i = 0; status == GP_OK && i < manifest->entries.count; i++)
        if (!manifest->entries.items[i].slot)
            status = put_issue(job, store, &held, &manifest->entries.items[i], error);
    free(held.items);
    GP_TRY(status);
    if (strcmp(job->edition.start, manifest->entries.items[0].date) > 0)
        job->edition.start[0] = '\0';
    return gp_store_save_edition(store, &job->edition, error);
}

static gp_status refuse_numbers(const gp_recovery *job, const gp_issue *before,
                                const gp_issue *issue, gp_error *error)
{
    gp_buffer name = {0};
    gp_put_shell_word(&name, job->edition.name);
    gp_error_set(error, GP_REFUSED,
                 "the issues of %s and %s would not follow on from one another; take back what the "
                 "ledger has from then on, and recover every manifest since:\n    gridpress "
                 "withdraw%s --from %s",
                 before->date, issue->date, name.data, before->date);
    gp_buffer_free(&name);
    return GP_REFUSED;
}

static bool lists(const gp_manifest *manifest, const gp_issue *issue)
{
    for (size_t i = 0; i < manifest->entries.count; i++)
        if (strcmp(manifest->entries.items[i].date, issue->date) == 0)
            return true;
    return false;
}

gp_status gp_check_recovered_issues(const gp_recovery *job, gp_store *store,
                                    const gp_reporter *reporter, gp_error *error)
{
    gp_issue_list held = {0};
    gp_status status = gp_store_issues(&held, store, job->edition.serial, error);
    const gp_issue *before = NULL;
    for (size_t i = 0; status == GP_OK && i < held.count; i++) {
        const gp_issue *issue = &held.items[i];
        if (issue->state == GP_ISSUE_CANCELLED)
            continue;
        int link = strcmp(issue->previous, before ? before->date : "");
        if (before &&
            (issue->number <= before->number || (link < 0 && issue->state == GP_ISSUE_EXPORTED)))
            status = refuse_numbers(job, before, issue, error);
        else if (link > 0 && lists(&job->manifest, issue))
            gp_report_note(reporter,
                           "Warning: the issue of %s prints the solution of %s, which the ledger "
                           "lacks. Recover that issue's manifest too, or an export will give it a "
                           "new puzzle and change that solution.",
                           issue->date, issue->previous);
        before = issue;
    }
    free(held.items);
    return status;
}
