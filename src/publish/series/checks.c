#include "publish/series/checks.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

#define MOST_TO_NAME 10

/* A client's own withdrawal leaves the puzzle in place in its series. */
static bool has_had_issue(gp_schedule *schedule, gp_date date)
{
    const gp_claim_list *claims = &gp_schedule_owner(schedule)->claims;
    const bool is_known_client = schedule->followed && schedule->edition.serial;
    const gp_date_text text = gp_date_string(date);
    for (size_t i = claims->count; i-- > 0 && (is_known_client || !claims->items[i].place.placed);)
        if (strcmp(claims->items[i].place.date, text.text) == 0)
            return true;
    return false;
}

gp_status gp_series_check_folder_is_known(const gp_series_export *job, gp_series_folder *folder,
                                          gp_error *error)
{
    for (size_t i = 0; i < folder->old_dates.count; i++) {
        const gp_date date = folder->old_dates.items[i];
        const gp_calendar_issue *issue = gp_calendar_find(&folder->schedule.calendar, date);
        if (!(issue && issue->is_listed) && !has_had_issue(&folder->schedule, date))
            return GP_FAIL(error, GP_REFUSED,
                           "%s holds the issue of %s, which the database %s does not know, so the "
                           "solutions would not follow on; run `gridpress recover` on its "
                           "manifest.json, or give the series' own database with "
                           "--db, or, for new puzzles, move the old files away or choose another "
                           "folder with -o",
                           folder->path, gp_date_string(date).text,
                           gp_store_path(job->supply->store));
    }
    return GP_OK;
}

gp_status gp_series_check_not_replaced_already(const gp_series_export *job,
                                               const gp_series_folder *folder, gp_error *error)
{
    const gp_claim_list *claims = &folder->schedule.claims;
    const gp_date_text date = gp_date_string(job->replaced);
    for (size_t i = 0; i < claims->count; i++) {
        const gp_claim *claim = &claims->items[i];
        bool is_in_slot = !job->replaced_slot || job->replaced_slot == claim->place.slot + 1;
        if (!claim->place.placed || !is_in_slot || strcmp(claim->place.date, date.text) != 0)
            continue;
        gp_stored stored;
        GP_TRY(gp_store_get(&stored, job->supply->store, claim->puzzle, error));
        if (!strstr(folder->old_manifest.data, stored.record.identity.id))
            return GP_FAIL(error, GP_REFUSED,
                           "%s has been replaced already, since %s was written; to bring that "
                           "folder up to date, give --from %s --to %s in place of --replace",
                           date.text, job->folder, date.text, date.text);
    }
    return GP_OK;
}

gp_status gp_series_check_picked(const gp_series_folder *folder, gp_error *error)
{
    for (size_t i = 0; i < folder->schedule.calendar.count; i++) {
        const gp_calendar_issue *issue = &folder->schedule.calendar.items[i];
        for (int k = 0; k < issue->block_count; k++) {
            const gp_block *block = &issue->blocks[k];
            if (block->solution && !block->solution->identity.id[0])
                return GP_FAIL(error, GP_REFUSED,
                               "%s prints the solution of %s, which the ledger lacks; recover that "
                               "issue's manifest, or export the date",
                               gp_date_string(issue->date).text,
                               gp_date_string(block->solved.issue->date).text);
        }
    }
    return GP_OK;
}

/* Appends a line for each of the first few, and returns the dates that they span. */
static gp_date_range list_unapproved(gp_buffer *out, const gp_calendar *calendar)
{
    gp_date_range dates = GP_NO_DATES;
    int count = 0;
    for (size_t i = 0; i < calendar->count; i++) {
        const gp_calendar_issue *issue = &calendar->items[i];
        for (int slot = 0; issue->is_written && slot < issue->puzzle_count; slot++) {
            if (issue->statuses[slot] == GP_APPROVED)
                continue;
            dates = (gp_date_range){count++ ? dates.from : issue->date, issue->date};
            if (count <= MOST_TO_NAME)
                gp_buffer_printf(out, "\n  %s  %s  %s", gp_date_string(issue->date).text,
                                 issue->records[slot].identity.id,
                                 gp_review_status_names[issue->statuses[slot]]);
        }
    }
    if (count > MOST_TO_NAME)
        gp_buffer_printf(out, "\n  and %d more", count - MOST_TO_NAME);
    return dates;
}

gp_status gp_series_check_approved(const gp_series_export *job, const gp_series_folder *folder,
                                   gp_error *error)
{
    if (!job->unapproved || !gp_series_needs_approval(job->layout))
        return GP_OK;
    gp_buffer lines = {0}, name = {0};
    const gp_date_range dates = list_unapproved(&lines, &folder->schedule.calendar);
    gp_put_shell_word(&name, job->edition.name);
    gp_error_set(error, GP_REFUSED,
                 "the series takes approved puzzles only, and %d of these %s not approved:%s\n"
                 "Look at them with --proof, swap any that is rejected, and approve the rest:\n"
                 "    gridpress approve --edition%s --from %s --to %s",
                 job->unapproved, job->unapproved == 1 ? "is" : "are", lines.data, name.data,
                 gp_date_string(dates.from).text, gp_date_string(dates.to).text);
    gp_buffer_free(&lines);
    gp_buffer_free(&name);
    return GP_REFUSED;
}

gp_status gp_series_check_names(const gp_series_folder *folder, gp_error *error)
{
    const gp_node *node = gp_node_find(folder->layout->document->root, "filename");
    if (!node)
        return GP_OK;
    gp_file_names names = gp_series_all_files(folder);
    gp_status status = GP_OK;
    for (size_t i = 1; status == GP_OK && i < names.count; i++)
        if (strcasecmp(names.items[i - 1].text, names.items[i].text) == 0)
            status = GP_NODE_FAIL(node, error,
                                  "two files in %s would be called %s; put the whole date in the "
                                  "name, or choose another folder with -o",
                                  folder->path, names.items[i].text);
    free(names.items);
    return status;
}
