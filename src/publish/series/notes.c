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

static bool has_ordered_puzzles(const gp_calendar_issue *issue, const gp_day *day)
{
    for (int slot = 0; slot < day->count; slot++)
        if (!gp_order_matches(&day->orders[slot], &issue->records[slot]))
            return false;
    return true;
}

static void note_departures(const gp_series_export *job, const gp_calendar *calendar)
{
    tally missing = {0}, extra = {0}, miscounted = {0}, unlike = {0};
    for (gp_date date = job->from; date <= job->to; date++) {
        size_t index = gp_calendar_find(calendar, date);
        const gp_day *day = gp_series_day(job->layout, date);
        bool has_issue = index < calendar->count;
        if (!has_issue && !day->count)
            continue;
        if (!has_issue || !day->count)
            count_date(has_issue ? &extra : &missing, date);
        else if (calendar->items[index].puzzle_count != day->count)
            count_date(&miscounted, date);
        else if (!has_ordered_puzzles(&calendar->items[index], day))
            count_date(&unlike, date);
    }
    note_dates(job, missing,
               "no issue, though the layout has one, since an earlier export settled that week or "
               "the issue was cancelled");
    note_dates(job, extra,
               "an issue, though the layout has none, since an earlier export settled that week. "
               "If you leave it out, place the bare grids next time, as the next block has its "
               "solution");
    note_dates(job, miscounted,
               "not the layout's number of puzzles, since an earlier export settled that week");
    note_dates(
        job, unlike,
        "the puzzle is not the kind that the layout now asks for; --replace DATE changes it");
}

/* The signs of a series that has been carried on with another database or edition. */
static void note_breaks(const gp_series_export *job, const gp_series_folder *folder)
{
    tally unheard_of = {0}, overwritten = {0};
    for (size_t i = 0; i < folder->calendar.count; i++) {
        const gp_calendar_issue *issue = &folder->calendar.items[i];
        if (!issue->is_written || issue->is_held)
            continue;
        if (i && !issue[-1].is_held && !issue[-1].is_written)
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
    const gp_calendar *calendar = &folder->calendar;
    const char *rest = gp_buffer_text(&folder->old_manifest);
    tally changed = {0};
    for (size_t i = 0; i < calendar->count; i++) {
        const gp_calendar_issue *issue = &calendar->items[i];
        bool is_replaced = job->replaces &&
                           (issue->date == job->replaced || (i && issue[-1].date == job->replaced));
        if (issue->date < job->from || issue->date > job->to || is_replaced || !issue->is_held ||
            !gp_series_folder_listed(folder, issue->date))
            continue;
        const char *found = strstr(rest, gp_series_fingerprint(folder, i).text);
        rest = found ? found : rest;
        if (!found)
            count_date(&changed, issue->date);
    }
    note_dates(
        job, changed,
        "the puzzle or the solution is not the one that the folder had; send the files again");
}

static void note_old_sizes(const gp_series_export *job, const gp_series_folder *folder,
                           const gp_block_plan *plan)
{
    tally old = {0};
    for (size_t i = 0; i < folder->calendar.count; i++)
        if (folder->calendar.items[i].is_listed && !folder->calendar.items[i].is_written)
            count_date(&old, folder->calendar.items[i].date);
    if (gp_series_is_resized(folder, plan))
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

/* Either may be a gp_name, which starts with its text. */
static int compare_names(const void *first, const void *second)
{
    return strcmp(first, second);
}

static void note_strays(const gp_series_export *job, const gp_series_folder *folder)
{
    gp_file_names listed = {0};
    for (size_t i = 0; i < folder->calendar.count; i++) {
        const gp_calendar_issue *issue = &folder->calendar.items[i];
        for (int slot = 0; issue->is_listed && slot < issue->puzzle_count; slot++)
            gp_series_files(&listed, folder, i, slot);
    }
    if (!listed.count)
        return;
    qsort(listed.items, listed.count, sizeof(gp_name), compare_names);
    const char *first = NULL;
    int count = 0;
    for (size_t i = 0; i < folder->names.count; i++) {
        const char *name = folder->names.items[i];
        if (is_issue_file(name) &&
            !bsearch(name, listed.items, listed.count, sizeof(gp_name), compare_names))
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

static void note_replacement(const gp_series_export *job, const gp_series_folder *folder)
{
    const gp_calendar *calendar = &folder->calendar;
    size_t index = gp_calendar_find(calendar, job->replaced);
    gp_buffer next = {0};
    if (index + 1 < calendar->count && calendar->items[index + 1].is_written)
        gp_buffer_printf(&next, ", and the block of %s, which has its solution",
                         gp_date_string(calendar->items[index + 1].date).text);
    gp_report_note(job->supply->reporter,
                   "%s has changed: send its files again%s. Any other folder of this edition now "
                   "has the wrong puzzle and solution: export that date to it again, without "
                   "--replace.",
                   gp_date_string(job->replaced).text, gp_buffer_text(&next));
    gp_buffer_free(&next);
    if (!gp_series_folder_formats(folder, job->replaced))
        gp_report_note(job->supply->reporter,
                       "Warning: the old files of %s were not in %s, so they have not changed.",
                       gp_date_string(job->replaced).text, job->folder);
}

void gp_series_give_notes(const gp_series_export *job, const gp_series_folder *folder,
                          const gp_block_plan *plan)
{
    note_departures(job, &folder->calendar);
    note_breaks(job, folder);
    note_changes(job, folder);
    note_old_sizes(job, folder, plan);
    note_strays(job, folder);
    if (job->replaces)
        note_replacement(job, folder);
}
