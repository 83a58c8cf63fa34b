#include "publish/series/series.h"

#include "base/text.h"
#include "publish/series/notes.h"

#include <string.h>

#define LONGEST_SERIES 73050 /* 200 years, in days */

typedef struct run {
    gp_series_export *job;
    gp_date start;
    gp_series_folder folder;
    gp_block_plan plan;
    gp_issue_list held;
    gp_claim_list claims;
    GP_LIST(gp_issue_demand) demands;
} run;

static gp_status choose_start(run *work, const gp_edition *edition, gp_error *error)
{
    const gp_series_export *job = work->job;
    const gp_series_layout *layout = job->layout;
    work->start = layout->start_node ? layout->start : job->from;
    /* A recovered series has no start until it is exported, but it began by its first issue. */
    const gp_issue *first = work->held.items;
    if (first && (!layout->start_node || layout->start > gp_date_of(first->date)))
        work->start = gp_date_of(first->previous[0] ? first->previous : first->date);
    if (edition->start[0])
        GP_TRY(gp_date_parse(&work->start, edition->start, error));
    if (layout->start_node && layout->start != work->start)
        return GP_NODE_FAIL(layout->start_node, error,
                            "the edition \"%s\" started on %s, and its issues are numbered from "
                            "then; put that date back, or begin another series with --new-edition",
                            edition->name, gp_date_string(work->start).text);
    if (job->from < work->start)
        return GP_FAIL(error, GP_REFUSED,
                       "%s is before the series' start; export from %s or later, or take back "
                       "every issue with `gridpress withdraw`",
                       gp_date_string(job->from).text, gp_date_string(work->start).text);
    if (job->to - work->start > LONGEST_SERIES)
        return GP_FAIL(error, GP_REFUSED, "%s is over 200 years after the series' start, %s",
                       gp_date_string(job->to).text, gp_date_string(work->start).text);
    return GP_OK;
}

static gp_status check_first_number(const gp_series_layout *layout, const gp_issue_list *held,
                                    gp_error *error)
{
    const gp_node *node = gp_node_find(layout->document->root, "first_number");
    const gp_issue *first = held->items;
    if (!node || !held->count || first->previous[0] || first->number == layout->first_number)
        return GP_OK;
    return GP_NODE_FAIL(node, error,
                        "this edition's first issue is already number %d; put that back, or begin "
                        "another edition",
                        first->number);
}

static gp_status open_calendar(run *work, gp_error *error)
{
    const gp_series_export *job = work->job;
    gp_supply *supply = job->supply;
    gp_edition edition;
    GP_TRY(gp_edition_resolve(&edition, supply->store, &supply->request, error));
    work->folder.edition = gp_arena_strdup(&work->folder.arena, edition.name);
    GP_TRY(gp_store_claims(&work->claims, supply->store, edition.serial, error));
    GP_TRY(gp_store_issues(&work->held, supply->store, edition.serial, error));
    GP_TRY(choose_start(work, &edition, error));
    work->folder.calendar = gp_calendar_of(job->layout, &work->held, work->start, job->to);
    return check_first_number(job->layout, &work->held, error);
}

static gp_status mark_replacement(run *work, gp_error *error)
{
    const gp_series_export *job = work->job;
    gp_calendar *calendar = &work->folder.calendar;
    size_t index = gp_calendar_find(calendar, job->replaced);
    if (index == calendar->count || !calendar->items[index].is_held)
        return GP_FAIL(error, GP_NOT_FOUND,
                       "no issue of %s has been exported, so there is no puzzle to replace",
                       gp_date_string(job->replaced).text);
    gp_calendar_issue *issue = &calendar->items[index];
    if (job->replaced_slot > issue->puzzle_count)
        return GP_FAIL(error, GP_NOT_FOUND, "%s has %d puzzle%s, so there is no slot %d",
                       gp_date_string(job->replaced).text, issue->puzzle_count,
                       gp_plural(issue->puzzle_count), job->replaced_slot);
    issue->is_written = true;
    if (index + 1 < calendar->count && issue[1].is_held)
        issue[1].is_written = true;
    return GP_OK;
}

static gp_status mark_issues(run *work, gp_error *error)
{
    gp_series_export *job = work->job;
    if (job->replaces)
        GP_TRY(mark_replacement(work, error));
    bool writes_any = false;
    for (size_t i = 0; i < work->folder.calendar.count; i++) {
        gp_calendar_issue *issue = &work->folder.calendar.items[i];
        bool has_files = gp_series_folder_formats(&work->folder, issue->date) != 0;
        issue->is_written |= issue->date >= job->from && issue->date <= job->to;
        issue->is_listed = issue->is_written || (has_files && issue->is_held);
        writes_any |= issue->is_written;
    }
    if (!writes_any)
        return GP_FAIL(error, GP_REFUSED,
                       "the series has no issue from %s to %s; check the dates and the layout's "
                       "days (a week keeps the days that it had when first exported)",
                       gp_date_string(job->from).text, gp_date_string(job->to).text);
    return GP_OK;
}

static bool has_had_issue(const gp_claim_list *claims, gp_date date)
{
    const gp_date_text text = gp_date_string(date);
    for (size_t i = claims->count; i-- > 0 && !claims->items[i].place.placed;)
        if (strcmp(claims->items[i].place.date, text.text) == 0)
            return true;
    return false;
}

/* Issues that the folder has and the ledger lacks, unless they were withdrawn, were made with
 * another database or before a release. To carry on from them would print the solutions of other
 * puzzles. */
static gp_status check_folder_is_known(const run *work, gp_error *error)
{
    const gp_series_folder *folder = &work->folder;
    const gp_calendar *calendar = &folder->calendar;
    for (size_t i = 0, index = 0; i < folder->old_dates.count; i++) {
        gp_date date = folder->old_dates.items[i];
        while (index < calendar->count && calendar->items[index].date < date)
            index++;
        bool is_known = index < calendar->count && calendar->items[index].date == date &&
                        calendar->items[index].is_listed;
        if (!is_known && !has_had_issue(&work->claims, date))
            return GP_FAIL(error, GP_REFUSED,
                           "%s holds the issue of %s, which the database %s does not know, so the "
                           "solutions would not follow on; run `gridpress recover` on its "
                           "manifest.json, or give the series' own database with "
                           "--db, or, for new puzzles, move the old files away or choose another "
                           "folder with -o",
                           folder->path, gp_date_string(date).text,
                           gp_store_path(work->job->supply->store));
    }
    return GP_OK;
}

/* Someone with a series at two widths may well run --replace for each, and so undo the first. */
static gp_status check_not_replaced_already(const run *work, gp_error *error)
{
    const gp_series_export *job = work->job;
    gp_store *store = job->supply->store;
    const gp_date_text date = gp_date_string(job->replaced);
    for (size_t i = 0; i < work->claims.count; i++) {
        const gp_claim *claim = &work->claims.items[i];
        bool is_in_slot = !job->replaced_slot || job->replaced_slot == claim->place.slot + 1;
        if (!claim->place.placed || !is_in_slot || strcmp(claim->place.date, date.text) != 0)
            continue;
        gp_stored stored;
        GP_TRY(gp_store_get(&stored, store, claim->puzzle, error));
        if (!strstr(work->folder.old_manifest.data, stored.record.identity.id))
            return GP_FAIL(error, GP_REFUSED,
                           "%s has been replaced already, since %s was written; to bring that "
                           "folder up to date, give --from %s --to %s in place of --replace",
                           date.text, job->folder, date.text, date.text);
    }
    return GP_OK;
}

static gp_status add_demand(run *work, size_t index, gp_error *error)
{
    const gp_series_export *job = work->job;
    const gp_calendar_issue *issue = &work->folder.calendar.items[index];
    if (issue->surplus)
        return GP_FAIL(error, GP_REFUSED,
                       "later issues have been exported with their numbers, and the layout now has "
                       "%d too many before them, around %s; put back the days and dates that it "
                       "had, or take the later issues back with `gridpress withdraw --from`",
                       issue->surplus, gp_date_string(issue->date).text);
    const gp_day *day = gp_series_day(job->layout, issue->date);
    gp_issue_demand demand = {
        .issue = {.number = issue->number,
                  .state = issue->is_listed ? GP_ISSUE_EXPORTED : GP_ISSUE_SETTLED,
                  .puzzle_count = issue->puzzle_count},
        .orders = day->orders,
        .order_count = day->count,
        .approved_only = job->layout->approved_only,
        .week = gp_week_of(issue->date),
        .replace = job->replaces && issue->date == job->replaced,
        .replaced_slot = job->replaced_slot,
        .where = day->where,
    };
    memcpy(demand.issue.date, gp_date_string(issue->date).text, GP_ISO_DATE_SIZE - 1);
    if (index)
        memcpy(demand.issue.previous, gp_date_string(issue[-1].date).text, GP_ISO_DATE_SIZE - 1);
    GP_PUSH(&work->demands, demand);
    return GP_OK;
}

/* A week is claimed whole if it has a listed issue, or the one whose solution that prints. */
static gp_status list_demands(run *work, gp_error *error)
{
    const gp_calendar *calendar = &work->folder.calendar;
    for (size_t first = 0, end = 0; first < calendar->count; first = end) {
        gp_date week = gp_week_of(calendar->items[first].date);
        bool needed = false;
        for (; end < calendar->count && gp_week_of(calendar->items[end].date) == week; end++)
            needed |= calendar->items[end].is_listed;
        needed |= end < calendar->count && calendar->items[end].is_listed;
        for (size_t i = first; needed && i < end; i++)
            GP_TRY(add_demand(work, i, error));
    }
    return GP_OK;
}

static bool is_same_calendar(const gp_calendar *planned, const gp_calendar *now)
{
    for (size_t i = 0; i < planned->count; i++) {
        const gp_calendar_issue *issue = &planned->items[i];
        if (i == now->count || issue->date != now->items[i].date ||
            issue->number != now->items[i].number ||
            issue->puzzle_count != now->items[i].puzzle_count)
            return false;
    }
    return true;
}

/* The dates were planned without the lock. Since then, another export may have given the edition a
 * different start, or settled some weeks with different days. */
static gp_status check_calendar(run *work, gp_error *error)
{
    const gp_series_export *job = work->job;
    const gp_edition *edition = &job->supply->edition;
    work->held.count = 0;
    GP_TRY(gp_store_issues(&work->held, job->supply->store, edition->serial, error));
    gp_calendar now = gp_calendar_of(job->layout, &work->held, work->start, job->to);
    bool is_same = strcmp(edition->start, gp_date_string(work->start).text) == 0 &&
                   is_same_calendar(&work->folder.calendar, &now);
    free(now.items);
    if (!is_same)
        return GP_FAIL(error, GP_REFUSED,
                       "another export settled this edition's dates while this one was running, so "
                       "nothing was written; run it again");
    return GP_OK;
}

static void take_records(run *work)
{
    gp_calendar_issue *issue = work->folder.calendar.items;
    for (size_t i = 0; i < work->demands.count; i++) {
        const gp_issue_demand *demand = &work->demands.items[i];
        while (strcmp(gp_date_string(issue->date).text, demand->issue.date) != 0)
            issue++;
        issue->records = demand->records;
    }
}

/* A puzzle may have been replaced from another layout or on the review page since the folder's
 * files were written. */
static void mark_stale_issues(run *work)
{
    gp_series_folder *folder = &work->folder;
    const char *rest = gp_buffer_text(&folder->old_manifest);
    for (size_t i = 0; i < folder->calendar.count; i++) {
        gp_calendar_issue *issue = &folder->calendar.items[i];
        if (!issue->is_listed || issue->is_written)
            continue;
        const char *found = strstr(rest, gp_series_fingerprint(folder, i).text);
        rest = found ? found : rest;
        issue->is_written = !found;
        if (!found)
            gp_report_note(work->job->supply->reporter,
                           "The files for %s may be out of date, so they are written again.",
                           gp_date_string(issue->date).text);
    }
}

static gp_status plan_blocks(run *work, gp_error *error)
{
    gp_series_folder *folder = &work->folder;
    GP_LIST(gp_block) blocks = {0};
    for (size_t i = 0; i < folder->calendar.count; i++) {
        work->job->listed += folder->calendar.items[i].is_listed;
        if (!folder->calendar.items[i].is_written)
            continue;
        work->job->written++;
        for (int slot = 0; slot < gp_series_block_count(folder, i); slot++)
            GP_PUSH(&blocks, gp_series_block(folder, i, slot));
    }
    gp_status status =
        gp_block_plan_make(&work->plan, folder->layout, blocks.items, blocks.count, error);
    work->job->block_height = work->plan.height;
    free(blocks.items);
    return status;
}

static gp_status stage_files(run *work, gp_error *error)
{
    const gp_reporter *reporter = work->job->supply->reporter;
    gp_series_folder *folder = &work->folder;
    GP_TRY(check_calendar(work, error));
    take_records(work);
    mark_stale_issues(work);
    GP_TRY(plan_blocks(work, error));
    int done = 0;
    for (size_t i = 0; i < folder->calendar.count; i++) {
        if (!folder->calendar.items[i].is_written)
            continue;
        GP_TRY(gp_check_cancelled(reporter, error));
        GP_TRY(gp_series_stage_issue(folder, &work->plan, i, error));
        gp_report_progress(reporter, "drawing issues", ++done, work->job->written);
    }
    GP_TRY(gp_art_queue_flush(&folder->queue, error));
    GP_TRY(gp_series_stage_proof(folder, error));
    GP_TRY(gp_series_stage_schedule(folder, error));
    /* Published last, so that it never vouches for files that a crash left unchanged. */
    return gp_series_stage_manifest(folder, &work->plan, error);
}

static gp_status export_range(run *work, gp_error *error)
{
    gp_supply *supply = work->job->supply;
    /* A width that will not do is refused before any puzzle is generated. */
    GP_TRY(gp_block_plan_make(&work->plan, work->job->layout, NULL, 0, error));
    /* The lists are made from what the folder has, so two exports into it take turns. */
    GP_TRY(gp_output_hold_folder(work->folder.output, work->folder.path, supply->reporter, error));
    GP_TRY(open_calendar(work, error));
    GP_TRY(gp_series_folder_survey(&work->folder, error));
    GP_TRY(mark_issues(work, error));
    GP_TRY(check_folder_is_known(work, error));
    if (work->job->replaces && gp_series_folder_listed(&work->folder, work->job->replaced))
        GP_TRY(check_not_replaced_already(work, error));
    GP_TRY(list_demands(work, error));
    gp_status status = gp_supply_series(supply, gp_date_string(work->start).text,
                                        work->demands.items, work->demands.count, error);
    if (status == GP_OK)
        status = stage_files(work, error);
    GP_TRY(gp_supply_end(supply, status, error));
    GP_TRY(gp_output_publish(work->folder.output, error));
    gp_series_give_notes(work->job, &work->folder, &work->plan);
    return GP_OK;
}

gp_status gp_series_run(gp_series_export *job, gp_error *error)
{
    gp_output *output = gp_output_new();
    gp_store_protect(job->supply->store, output);
    for (const gp_document *each = job->layout->document; each; each = each->base)
        if (each->path)
            gp_output_protect(output, each->path);
    run work = {.job = job,
                .folder = {.path = job->folder,
                           .layout = job->layout,
                           .output = output,
                           .queue = {.output = output, .jobs = job->supply->jobs}}};
    gp_status status = export_range(&work, error);
    free(work.held.items);
    free(work.claims.items);
    free(work.demands.items);
    gp_series_folder_free(&work.folder);
    gp_output_free(output);
    return status;
}
