#include "publish/series/series.h"

#include "base/file.h"
#include "base/text.h"
#include "publish/series/checks.h"
#include "publish/series/claim.h"
#include "publish/series/notes.h"
#include "store/folders.h"

#include <errno.h>
#include <string.h>

static bool claims(const gp_series_export *job)
{
    return job->task == GP_SERIES_EXPORT || job->task == GP_SERIES_PROOF;
}

/* The issues that print the old solution are written too, if they have been exported. */
static gp_status mark_replacement(const gp_series_export *job, gp_calendar *calendar,
                                  gp_error *error)
{
    gp_calendar_issue *issue = gp_calendar_find(calendar, job->replaced);
    if (job->layout->followed)
        return GP_FAIL(
            error, GP_REFUSED,
            "these are the puzzles of %s; replace it there, and then run `gridpress refresh`",
            job->layout->followed->document->name);
    if (!issue || !issue->held)
        return GP_FAIL(error, GP_NOT_FOUND,
                       "no issue of %s has been exported, so there is no puzzle to replace",
                       gp_date_string(job->replaced).text);
    if (job->replaced_slot > issue->puzzle_count)
        return GP_FAIL(error, GP_NOT_FOUND, "%s has %d puzzle%s, so there is no slot %d",
                       gp_date_string(job->replaced).text, issue->puzzle_count,
                       gp_plural(issue->puzzle_count), job->replaced_slot);
    issue->is_written = true;
    for (int slot = 0; slot < issue->puzzle_count; slot++) {
        gp_calendar_issue *solver =
            issue->due[slot] ? gp_calendar_find(calendar, issue->due[slot]) : NULL;
        bool is_replaced = !job->replaced_slot || job->replaced_slot == slot + 1;
        if (is_replaced && solver && solver->held)
            solver->is_written |= solver->held->state == GP_ISSUE_EXPORTED;
    }
    return GP_OK;
}

static gp_status mark_issues(const gp_series_export *job, gp_schedule *schedule, gp_error *error)
{
    if (job->replaces)
        GP_TRY(mark_replacement(job, &schedule->calendar, error));
    bool writes_any = false;
    for (size_t i = 0; i < schedule->calendar.count; i++) {
        gp_calendar_issue *issue = &schedule->calendar.items[i];
        issue->is_written |= gp_dates_hold(job->dates, issue->date);
        issue->is_listed = issue->is_written || (issue->old_formats && issue->held);
        writes_any |= issue->is_written;
    }
    gp_schedule_mark_needs(schedule);
    if (!writes_any && claims(job))
        return GP_FAIL(error, GP_REFUSED,
                       "the series has no issue from %s to %s; check the dates and the layout's "
                       "days (a week keeps the days that it had when first exported)",
                       gp_date_string(job->dates.from).text, gp_date_string(job->dates.to).text);
    return GP_OK;
}

/* A puzzle may have been replaced from another layout or on the review page since the folder's
 * files were written. */
static void mark_stale_issues(const gp_series_export *job, gp_series_folder *folder)
{
    const char *rest = gp_buffer_text(&folder->old_manifest);
    for (size_t i = 0; i < folder->schedule.calendar.count; i++) {
        gp_calendar_issue *issue = &folder->schedule.calendar.items[i];
        if (!issue->is_listed || issue->is_written)
            continue;
        const char *found = strstr(rest, gp_series_fingerprint(folder, issue).text);
        rest = found ? found : rest;
        issue->is_written = !found;
        if (!found && job->task == GP_SERIES_EXPORT)
            gp_report_note(job->supply->reporter,
                           "The files for %s may be out of date, so they are written again.",
                           gp_date_string(issue->date).text);
    }
}

static bool is_withdrawn(const gp_series_folder *folder, gp_date date)
{
    const gp_calendar_issue *issue = gp_calendar_find(&folder->schedule.calendar, date);
    return !issue || !issue->is_listed;
}

static void count_issues(gp_series_export *job, const gp_series_folder *folder)
{
    for (size_t i = 0; i < folder->schedule.calendar.count; i++) {
        const gp_calendar_issue *issue = &folder->schedule.calendar.items[i];
        job->listed += issue->is_listed;
        if (issue->is_written && !job->written++)
            job->first_stale = issue->date;
        for (int slot = 0; issue->is_written && slot < issue->puzzle_count; slot++)
            job->unapproved += issue->statuses[slot] != GP_APPROVED;
        for (int block = 0; block < issue->block_count; block++)
            job->withholds |= issue->blocks[block].is_withheld;
    }
    for (size_t i = 0; !claims(job) && i < folder->old_dates.count; i++) {
        const gp_date date = folder->old_dates.items[i];
        if (is_withdrawn(folder, date) && !job->withdrawn++ &&
            (!job->written || date < job->first_stale))
            job->first_stale = date;
    }
}

static gp_status stage_files(const gp_series_export *job, gp_series_folder *folder, gp_error *error)
{
    const gp_reporter *reporter = job->supply->reporter;
    GP_TRY(gp_series_check_approved(job, folder, error));
    GP_TRY(gp_series_check_names(folder, error));
    int done = 0;
    for (size_t i = 0; i < folder->schedule.calendar.count; i++) {
        const gp_calendar_issue *issue = &folder->schedule.calendar.items[i];
        if (!issue->is_written)
            continue;
        GP_TRY(gp_check_cancelled(reporter, error));
        GP_TRY(gp_series_stage_issue(folder, issue, error));
        gp_report_progress(reporter, "drawing issues", ++done, job->written);
    }
    GP_TRY(gp_art_queue_flush(&folder->queue, error));
    GP_TRY(gp_series_stage_proof(folder, error));
    GP_TRY(gp_series_stage_schedule(folder, error));
    /* Published last, so that it never vouches for files that a crash left unchanged. */
    return gp_series_stage_manifest(folder, error);
}

/* A withdrawn issue loses all its files. One that has been written again may have lost some, as
 * when its solution is withheld. */
static gp_status remove_old_files(const gp_series_export *job, gp_series_folder *folder,
                                  gp_error *error)
{
    gp_file_names kept = gp_series_all_files(folder);
    gp_status status = GP_OK;
    int count = 0;
    for (size_t i = 0; status == GP_OK && i < folder->old_files.count; i++) {
        const gp_listed_file *file = &folder->old_files.items[i];
        const gp_calendar_issue *issue =
            gp_calendar_find(&folder->schedule.calendar, gp_date_of(file->date));
        bool is_untouched = issue && issue->is_listed && !issue->is_written;
        if (is_untouched || gp_file_names_have(&kept, file->name))
            continue;
        const char *path = gp_series_path(folder, file->name);
        if (remove(path) != 0 && errno != ENOENT)
            status = gp_file_error(error, path, "remove this stale file", errno);
        else
            count++;
    }
    free(kept.items);
    if (count)
        gp_report_note(job->supply->reporter,
                       "Removed %d file%s from %s that must no longer be printed.", count,
                       gp_plural(count), folder->path);
    return status;
}

static gp_status open_folder(gp_series_export *job, gp_series_folder *folder, gp_error *error)
{
    gp_supply *supply = job->supply;
    GP_TRY(gp_schedule_open(&folder->schedule, job->layout, supply->store, &supply->request,
                            job->dates, error));
    GP_TRY(gp_series_folder_survey(folder, error));
    GP_TRY(mark_issues(job, &folder->schedule, error));
    GP_TRY(gp_series_check_folder_is_known(job, folder, error));
    if (job->replaces && job->task == GP_SERIES_EXPORT &&
        gp_series_folder_listed(folder, job->replaced))
        GP_TRY(gp_series_check_not_replaced_already(job, folder, error));
    return GP_OK;
}

static gp_status load_blocks(gp_series_export *job, gp_series_folder *folder, gp_error *error)
{
    GP_TRY(gp_schedule_load(&folder->schedule, job->supply->store, error));
    GP_TRY(gp_series_check_picked(folder, error));
    if (job->task != GP_SERIES_PROOF)
        mark_stale_issues(job, folder);
    count_issues(job, folder);
    GP_TRY(gp_block_plans_make(&folder->plans, job->layout, &folder->schedule.calendar, error));
    job->edition = folder->schedule.edition;
    job->block_width = folder->plans.items[0].width;
    job->block_height = folder->plans.items[0].height;
    return GP_OK;
}

static gp_status claim_and_stage(gp_series_export *job, gp_series_folder *folder, gp_error *error)
{
    const gp_edition_request *request = &folder->schedule.request;
    GP_TRY(gp_series_claim(job, &folder->schedule, error));
    GP_TRY(load_blocks(job, folder, error));
    if (job->task == GP_SERIES_PROOF)
        return gp_series_stage_block_proof(folder, error);
    const gp_known_folder known = {folder->path, request->layout, request->is_built_in,
                                   job->edition.name};
    if (request->layout)
        GP_TRY(gp_store_put_folder(job->supply->store, &known, error));
    return stage_files(job, folder, error);
}

static gp_status export_dates(gp_series_export *job, gp_series_folder *folder, gp_error *error)
{
    GP_TRY(open_folder(job, folder, error));
    GP_TRY(gp_supply_end(job->supply, claim_and_stage(job, folder, error), error));
    GP_TRY(gp_output_publish(folder->output, error));
    if (job->task == GP_SERIES_EXPORT)
        GP_TRY(remove_old_files(job, folder, error));
    gp_series_give_notes(job, folder);
    return GP_OK;
}

static gp_status refresh(gp_series_export *job, gp_series_folder *folder, gp_error *error)
{
    gp_store *store = job->supply->store;
    GP_TRY(gp_store_begin_reading(store, error));
    gp_status status = open_folder(job, folder, error);
    if (status == GP_OK)
        status = load_blocks(job, folder, error);
    gp_store_rollback(store);
    if (status != GP_OK || job->task == GP_SERIES_CHECK || !(job->written || job->withdrawn))
        return status;
    if (job->listed)
        GP_TRY(stage_files(job, folder, error));
    GP_TRY(gp_output_publish(folder->output, error));
    return remove_old_files(job, folder, error);
}

static gp_status run(gp_series_export *job, gp_series_folder *folder, gp_error *error)
{
    /* A width that will not do is refused before any puzzle is generated. */
    GP_TRY(gp_block_plans_make(&folder->plans, job->layout, &(gp_calendar){0}, error));
    /* The lists are made from what the folder has, so two exports into it take turns. */
    if (job->task != GP_SERIES_CHECK)
        GP_TRY(gp_output_hold_folder(folder->output, folder->path, job->supply->reporter, error));
    return claims(job) ? export_dates(job, folder, error) : refresh(job, folder, error);
}

static void protect_layout(gp_output *output, const gp_document *document)
{
    for (; document; document = document->base)
        if (document->path)
            gp_output_protect(output, document->path);
}

gp_status gp_series_run(gp_series_export *job, gp_error *error)
{
    gp_output *output = gp_output_new();
    gp_store_protect(job->supply->store, output);
    protect_layout(output, job->layout->document);
    if (job->layout->followed)
        protect_layout(output, job->layout->followed->document);
    gp_series_folder folder = {.path = job->folder,
                               .layout = job->layout,
                               .output = output,
                               .queue = {.output = output, .jobs = job->supply->jobs}};
    gp_status status = run(job, &folder, error);
    gp_series_folder_free(&folder);
    gp_output_free(output);
    return status;
}
