#include "publish/series/notes.h"

#include "base/file.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* Dates of one kind, of which a note gives the first and the count. */
typedef struct tally {
    int count;
    gp_date first;
} tally;

static void count_date(tally *dates, gp_date date)
{
    dates->first = dates->count++ ? dates->first : date;
}

static void note_dates(const gp_series_export *job, tally dates, const char *words)
{
    if (!dates.count)
        return;
    char others[40] = "";
    if (dates.count > 1)
        snprintf(others, sizeof others, " and %d more", dates.count - 1);
    gp_report_note(job->supply->reporter, "Warning: %s%s: %s.", gp_date_string(dates.first).text,
                   others, words);
}

static void note_departures(const gp_series_export *job, const gp_calendar *calendar)
{
    static const char *const words[GP_DEPARTURE_COUNT] = {
        [GP_ISSUE_MISSING] = "no issue, though the layout has one, since an earlier export settled "
                             "that week or the issue was cancelled",
        [GP_ISSUE_EXTRA] = "an issue, though the layout has none, since an earlier export settled "
                           "that week. If you leave it out, place the bare grids next time, as the "
                           "next block has its solution",
        [GP_ISSUE_MISCOUNTED] =
            "not the layout's number of puzzles, since an earlier export settled that week",
        [GP_ISSUE_UNLIKE] =
            "the puzzle is not the kind that the layout now asks for; --replace DATE changes it",
    };
    tally dates[GP_DEPARTURE_COUNT] = {0};
    for (gp_date date = job->dates.from; date <= job->dates.to; date++)
        count_date(&dates[gp_departure_on(calendar, job->layout, date)], date);
    for (gp_departure kind = GP_ISSUE_MISSING; kind < GP_DEPARTURE_COUNT; kind++)
        note_dates(job, dates[kind], words[kind]);
}

/* The signs of a series that has been carried on with another database or edition. */
static void note_breaks(const gp_series_export *job, const gp_series_folder *folder)
{
    tally unheard_of = {0}, overwritten = {0};
    for (size_t i = 0; i < folder->schedule.calendar.count; i++) {
        const gp_calendar_issue *issue = &folder->schedule.calendar.items[i];
        if (!issue->is_written || issue->held)
            continue;
        bool is_unheard_of = false;
        for (int k = 0; k < issue->block_count; k++) {
            const gp_calendar_issue *solved = issue->blocks[k].solved.issue;
            is_unheard_of |= solved && !solved->held && !solved->is_written;
        }
        if (is_unheard_of)
            count_date(&unheard_of, issue->date);
        if (gp_series_folder_listed(folder, issue->date))
            count_date(&overwritten, issue->date);
    }
    note_dates(job, unheard_of,
               "the block has the solution of an issue that this edition has never exported. If "
               "you have that issue already, it is the wrong solution: export with the database "
               "and the --edition that made it");
    note_dates(job, overwritten,
               "new puzzles took the place of files that this database did not know. Do not mix "
               "them with copies of the old ones");
}

/* After a swap, or with a restored backup, an export of the same dates changes their files. */
static void note_changes(const gp_series_export *job, const gp_series_folder *folder)
{
    const gp_calendar *calendar = &folder->schedule.calendar;
    const char *rest = gp_buffer_text(&folder->old_manifest);
    tally changed = {0};
    for (size_t i = 0; i < calendar->count; i++) {
        const gp_calendar_issue *issue = &calendar->items[i];
        bool is_replaced = job->replaces && issue->date == job->replaced;
        for (int k = 0; job->replaces && k < issue->block_count; k++)
            is_replaced |=
                issue->blocks[k].solution && issue->blocks[k].solved.issue->date == job->replaced;
        if (issue->date < job->dates.from || issue->date > job->dates.to || is_replaced ||
            !issue->held || !gp_series_folder_listed(folder, issue->date))
            continue;
        const char *found = strstr(rest, gp_series_fingerprint(folder, issue).text);
        rest = found ? found : rest;
        if (!found)
            count_date(&changed, issue->date);
    }
    note_dates(
        job, changed,
        "the puzzle or the solution is not the one that the folder had; send the files again");
}

static void note_old_sizes(const gp_series_export *job, const gp_series_folder *folder)
{
    tally old = {0};
    for (size_t i = 0; i < folder->schedule.calendar.count; i++)
        if (folder->schedule.calendar.items[i].is_listed &&
            !folder->schedule.calendar.items[i].is_written)
            count_date(&old, folder->schedule.calendar.items[i].date);
    if (gp_series_is_resized(folder))
        note_dates(job, old, "the blocks in the folder are of another size; export those again");
}

/* Whether the name is like those that an export writes. */
static bool is_issue_file(const char *name)
{
    char role[16];
    int found = 0;
    return sscanf(name, "%*4[0-9]-%*2[0-9]-%*2[0-9]-%15[a-z]", role) == 1 &&
           gp_choose_name(&found, role, "", gp_file_role_names, GP_FILE_ROLE_COUNT, NULL) ==
               GP_OK &&
           gp_choose_name(&found, gp_path_extension(name), "", gp_series_format_names,
                          GP_SERIES_FORMAT_COUNT, NULL) == GP_OK;
}

/* A file that its own issue has lost is no stray, since it has been removed. */
static bool is_stray(const gp_series_folder *folder, const char *name)
{
    const gp_listed_file *file = gp_series_old_file(folder, name);
    if (!file)
        return is_issue_file(name);
    const gp_calendar_issue *issue =
        gp_calendar_find(&folder->schedule.calendar, gp_date_of(file->date));
    return !issue || !issue->is_written;
}

static void note_strays(const gp_series_export *job, const gp_series_folder *folder)
{
    gp_file_names listed = gp_series_all_files(folder);
    const char *first = NULL;
    int count = 0;
    for (size_t i = 0; i < folder->names.count; i++) {
        const char *name = folder->names.items[i];
        if (!gp_file_names_have(&listed, name) && is_stray(folder, name))
            first = count++ ? first : name;
    }
    free(listed.items);
    if (count)
        gp_report_note(
            job->supply->reporter,
            "Warning: %s has %d file%s that this edition did not make, such as %s; print "
            "only those that manifest.json lists.",
            job->folder, count, gp_plural(count), first);
}

static void note_replacement(const gp_series_export *job, const gp_calendar *calendar)
{
    const gp_calendar_issue *issue = gp_calendar_find(calendar, job->replaced);
    gp_buffer solvers = {0};
    for (const gp_calendar_issue *later = issue + 1; later < calendar->items + calendar->count;
         later++) {
        bool is_solver = false;
        for (int k = 0; later->is_written && k < later->block_count; k++)
            is_solver |= later->blocks[k].solved.issue == issue;
        if (is_solver)
            gp_buffer_printf(&solvers, ", and the block of %s, which has its solution",
                             gp_date_string(later->date).text);
    }
    gp_report_note(job->supply->reporter,
                   "%s has changed: send its files again%s. If another folder has it, refresh that "
                   "or export that date to it again, without --replace.",
                   gp_date_string(job->replaced).text, gp_buffer_text(&solvers));
    gp_buffer_free(&solvers);
    if (!issue->old_formats)
        gp_report_note(job->supply->reporter,
                       "Warning: the old files of %s were not in %s, so they have not changed.",
                       gp_date_string(job->replaced).text, job->folder);
}

/* What this export has changed about issues that may have left the building. */
static void note_second_thoughts(gp_series_export *job, const gp_calendar *calendar)
{
    const gp_date today = gp_date_today();
    tally retimed = {0}, still_withheld = {0}, passed = {0};
    for (size_t i = 0; i < calendar->count; i++) {
        const gp_calendar_issue *issue = &calendar->items[i];
        if (!issue->is_written || !issue->held || issue->held->state != GP_ISSUE_EXPORTED)
            continue;
        bool is_retimed = false, departs = false;
        for (int slot = 0; job->task == GP_SERIES_EXPORT && slot < issue->puzzle_count; slot++) {
            is_retimed |= issue->own_delays[slot] != issue->held->delays[slot];
            departs |=
                issue->own_delays[slot] != gp_series_slot(job->layout, issue->date, slot)->delay;
        }
        if (is_retimed)
            count_date(&retimed, issue->date);
        if (departs && gp_dates_hold(job->dates, issue->date))
            count_date(&still_withheld, issue->date);
        if (issue->date <= today && (is_retimed || (job->replaces && issue->date == job->replaced)))
            count_date(&passed, issue->date);
    }
    note_dates(job, retimed,
               "the solution is now printed on another day than when this was first exported; send "
               "the files again");
    note_dates(job, still_withheld,
               "the solution stays withheld, as when this was first exported; write `solution: "
               "next` to change that");
    note_dates(job, passed,
               "the date has passed. If the issue was printed, its readers will not get the "
               "solution that they were promised");
    job->has_changed = retimed.count || job->replaces;
}

void gp_series_give_notes(gp_series_export *job, const gp_series_folder *folder)
{
    const gp_calendar *calendar = &folder->schedule.calendar;
    note_departures(job, calendar);
    note_second_thoughts(job, calendar);
    if (job->task == GP_SERIES_PROOF)
        return;
    note_breaks(job, folder);
    note_changes(job, folder);
    note_old_sizes(job, folder);
    note_strays(job, folder);
    if (job->replaces)
        note_replacement(job, calendar);
}
