#include "publish/series/claim.h"

#include "base/text.h"
#include "publish/series/secrecy.h"

#include <string.h>

static gp_status describe_issue(gp_issue *out, const gp_series_export *job,
                                const gp_calendar *calendar, const gp_calendar_issue *issue,
                                gp_error *error)
{
    if (issue->surplus)
        return GP_FAIL(error, GP_REFUSED,
                       "later issues have been exported with their numbers, and the layout now has "
                       "%d too many before them, around %s; put back the days and dates that it "
                       "had, or take the later issues back with `gridpress withdraw --from`",
                       issue->surplus, gp_date_string(issue->date).text);
    *out = (gp_issue){.number = issue->number, .puzzle_count = issue->puzzle_count};
    memcpy(out->delays, issue->own_delays, sizeof out->delays);
    if (job->task == GP_SERIES_PROOF)
        out->state = issue->is_written ? GP_ISSUE_PROOFED : GP_ISSUE_SETTLED;
    else if (issue->is_listed)
        out->state = GP_ISSUE_EXPORTED;
    gp_text_copy(out->date, sizeof out->date, gp_date_string(issue->date).text);
    if (issue > calendar->items)
        gp_text_copy(out->previous, sizeof out->previous, gp_date_string(issue[-1].date).text);
    return GP_OK;
}

static gp_status list_demands(gp_series_demand *out, const gp_series_export *job,
                              const gp_schedule *schedule, gp_error *error)
{
    const gp_series_layout *layout = schedule->layout;
    for (size_t i = 0; i < schedule->calendar.count; i++) {
        const gp_calendar_issue *issue = &schedule->calendar.items[i];
        if (!issue->is_needed)
            continue;
        const gp_day *day = gp_series_day(layout, issue->date);
        gp_issue_demand demand = {
            .wishes = day->wishes,
            .wish_count = day->count,
            .approved_only = layout->approved_only && job->task != GP_SERIES_PROOF,
            .week = gp_week_of(issue->date),
            .replace = job->replaces && issue->date == job->replaced,
            .replaced_slot = job->replaced_slot,
            .where = day->where,
        };
        GP_TRY(describe_issue(&demand.issue, job, &schedule->calendar, issue, error));
        GP_PUSH(&out->issues, demand);
    }
    for (const gp_day *day = layout->days; day < layout->days + layout->day_count; day++)
        for (int slot = 0; slot < day->count; slot++)
            if (day->wishes[slot].id)
                GP_PUSH(&out->chosen, day->wishes[slot].id);
    return GP_OK;
}

static gp_status claim_puzzles(const gp_series_export *job, gp_schedule *owner, gp_error *error)
{
    gp_supply *supply = job->supply;
    if (job->task == GP_SERIES_EXPORT)
        GP_TRY(gp_check_other_layouts_agree(owner, supply->store, error));
    const gp_date_text start = gp_date_string(owner->start);
    gp_series_demand demand = {.start = start.text};
    supply->request = owner->request;
    supply->grading = owner->layout->grading;
    gp_status status = list_demands(&demand, job, owner, error);
    if (status == GP_OK)
        status = gp_supply_series(supply, &demand, error);
    free(demand.issues.items);
    free((void *)demand.chosen.items);
    GP_TRY(status);
    return gp_schedule_confirm(owner, supply->store, &supply->edition, error);
}

/* What a client prints has been published, whether or not its series has exported that date. */
static void mark_followed(const gp_schedule *client, gp_date_range dates)
{
    gp_schedule *followed = client->followed;
    for (size_t i = 0; i < followed->calendar.count; i++)
        followed->calendar.items[i].is_listed =
            gp_dates_hold(dates, followed->calendar.items[i].date);
    gp_schedule_mark_needs(followed);
    for (size_t i = 0; i < followed->calendar.count; i++) {
        gp_calendar_issue *issue = &followed->calendar.items[i];
        const gp_calendar_issue *own = gp_calendar_find(&client->calendar, issue->date);
        issue->is_listed = own && own->is_listed;
        issue->is_written = own && own->is_written;
        if (own && own->is_needed)
            gp_schedule_need_week(followed, issue->date);
    }
}

static gp_status record_issues(const gp_series_export *job, const gp_schedule *client,
                               int64_t serial, gp_error *error)
{
    gp_store *store = job->supply->store;
    gp_issue_list held = {0};
    gp_status status = gp_store_issues(&held, store, serial, error);
    for (size_t i = 0; status == GP_OK && i < client->calendar.count; i++) {
        const gp_calendar_issue *issue = &client->calendar.items[i];
        if (!issue->is_needed)
            continue;
        gp_issue entry;
        status = describe_issue(&entry, job, &client->calendar, issue, error);
        if (status == GP_OK && !issue->held)
            status = gp_edition_check_unlocked(&client->edition, job->supply->force,
                                               "adding issues", error);
        if (status == GP_OK)
            status = gp_record_issue(store, serial, &held, &entry, error);
    }
    free(held.items);
    return status;
}

static gp_status record_client(const gp_series_export *job, gp_schedule *client, gp_error *error)
{
    gp_store *store = job->supply->store;
    gp_edition edition;
    GP_TRY(gp_edition_resolve(&edition, store, &client->request, error));
    if (edition.serial == client->followed->edition.serial)
        return GP_FAIL(
            error, GP_REFUSED,
            "the edition \"%s\" is the series that this follows; give the client another name",
            edition.name);
    edition.follows = client->followed->edition.serial;
    if (!edition.start[0])
        gp_text_copy(edition.start, sizeof edition.start, gp_date_string(client->start).text);
    GP_TRY(gp_edition_save(&edition, store, &client->request, error));
    GP_TRY(gp_schedule_confirm(client, store, &edition, error));
    return record_issues(job, client, edition.serial, error);
}

gp_status gp_series_claim(const gp_series_export *job, gp_schedule *schedule, gp_error *error)
{
    if (!schedule->followed)
        return claim_puzzles(job, schedule, error);
    mark_followed(schedule, job->dates);
    GP_TRY(claim_puzzles(job, schedule->followed, error));
    GP_TRY(record_client(job, schedule, error));
    gp_warn_of_open_secrets(schedule, job->supply->reporter);
    return GP_OK;
}
