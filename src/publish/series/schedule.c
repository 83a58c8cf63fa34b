#include "publish/series/schedule.h"

#include "publish/series/issue_blocks.h"

#include <string.h>

#define LONGEST_SERIES 73050 /* 200 years, in days */

static gp_status choose_start(gp_schedule *schedule, gp_date_range dates, gp_error *error)
{
    const gp_series_layout *layout = schedule->layout;
    const gp_edition *edition = &schedule->edition;
    schedule->start = layout->start_node ? layout->start : dates.from;
    /* A recovered series has no start until it is exported, but it began by its first issue. */
    const gp_issue *first = schedule->held.items;
    if (first && (!layout->start_node || layout->start > gp_date_of(first->date)))
        schedule->start = gp_date_of(first->previous[0] ? first->previous : first->date);
    if (edition->start[0])
        GP_TRY(gp_date_parse(&schedule->start, edition->start, error));
    if (layout->start_node && layout->start != schedule->start)
        return GP_NODE_FAIL(layout->start_node, error,
                            "the edition \"%s\" started on %s, and its issues are numbered from "
                            "then; put that date back, or begin another series with --new-edition",
                            edition->name, gp_date_string(schedule->start).text);
    if (dates.to < dates.from)
        return GP_OK;
    if (dates.from < schedule->start)
        return GP_FAIL(error, GP_REFUSED,
                       "%s is before the series' start; export from %s or later, or take back "
                       "every issue with `gridpress withdraw`",
                       gp_date_string(dates.from).text, gp_date_string(schedule->start).text);
    if (dates.to - schedule->start > LONGEST_SERIES)
        return GP_FAIL(error, GP_REFUSED, "%s is over 200 years after the series' start, %s",
                       gp_date_string(dates.to).text, gp_date_string(schedule->start).text);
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

/* An edition that owns puzzles cannot turn into a client, nor a client into one that does. */
static gp_status check_follows(const gp_schedule *schedule, gp_error *error)
{
    const gp_edition *edition = &schedule->edition;
    const gp_schedule *followed = schedule->followed;
    bool is_same = followed ? edition->follows && edition->follows == followed->edition.serial
                            : !edition->follows;
    if (!edition->serial || is_same)
        return GP_OK;
    return GP_FAIL(
        error, GP_REFUSED,
        "%s: the edition \"%s\" %s; begin another, with a new `edition:` or with --new-edition",
        schedule->layout->document->name, edition->name,
        !edition->follows ? "has puzzles of its own, so it cannot follow a series"
        : followed        ? "follows another series"
                          : "follows a series, and this layout does not");
}

static gp_calendar make_calendar(const gp_schedule *schedule, const gp_issue_list *held)
{
    const gp_calendar *followed = schedule->followed ? &schedule->followed->calendar : NULL;
    return gp_calendar_of(schedule->layout, followed, held, schedule->start, schedule->last);
}

static gp_status open_one(gp_schedule *schedule, gp_store *store, gp_date_range dates,
                          gp_error *error)
{
    const gp_series_layout *layout = schedule->layout;
    gp_edition_request *request = &schedule->request;
    request->kind = GP_EDITION_SERIES;
    request->title = layout->title;
    request->stated = layout->edition;
    GP_TRY(gp_edition_resolve(&schedule->edition, store, request, error));
    GP_TRY(check_follows(schedule, error));
    GP_TRY(gp_store_claims(&schedule->claims, store, schedule->edition.serial, error));
    GP_TRY(gp_store_issues(&schedule->held, store, schedule->edition.serial, error));
    GP_TRY(choose_start(schedule, dates, error));
    schedule->last = dates.to > schedule->start ? dates.to : schedule->start;
    schedule->calendar = make_calendar(schedule, &schedule->held);
    return check_first_number(layout, &schedule->held, error);
}

static gp_status open_followed(gp_schedule *client, gp_store *store, gp_date_range dates,
                               gp_error *error)
{
    const gp_followed *other = client->layout->followed;
    gp_schedule *followed = client->followed = gp_arena_alloc(&client->arena, 1, sizeof *followed);
    followed->layout = &other->layout;
    gp_question question = {0};
    followed->request = (gp_edition_request){
        .layout = other->path, .is_built_in = other->is_built_in, .question = &question};
    gp_status status = open_one(followed, store, dates, error);
    followed->request.question = NULL;
    if (question.choices.count) /* a client's flags answer only for the client */
        gp_error_append(error, " by exporting that series, which shows the choices");
    gp_question_free(&question);
    if (status != GP_OK) {
        gp_error_prefix(error, "in %s, which this follows: ", other->document->name);
        return status;
    }
    gp_time_answers(&followed->calendar, followed->layout, NULL, GP_NO_DATES);
    return GP_OK;
}

gp_status gp_schedule_open(gp_schedule *schedule, const gp_series_layout *layout, gp_store *store,
                           const gp_edition_request *request, gp_date_range dates, gp_error *error)
{
    *schedule = (gp_schedule){.layout = layout, .request = *request};
    if (layout->followed)
        GP_TRY(open_followed(schedule, store, dates, error));
    GP_TRY(open_one(schedule, store, dates, error));
    gp_time_answers(&schedule->calendar, layout,
                    schedule->followed ? &schedule->followed->calendar : NULL, dates);
    return GP_OK;
}

static void free_lists(gp_schedule *schedule)
{
    free(schedule->held.items);
    free(schedule->claims.items);
    free(schedule->calendar.items);
}

void gp_schedule_free(gp_schedule *schedule)
{
    if (schedule->followed)
        free_lists(schedule->followed);
    free_lists(schedule);
    gp_arena_free(&schedule->arena);
}

void gp_schedule_need_week(gp_schedule *schedule, gp_date date)
{
    gp_calendar *calendar = &schedule->calendar;
    const gp_date week = gp_week_of(date);
    for (size_t i = gp_calendar_from(calendar, week);
         i < calendar->count && gp_week_of(calendar->items[i].date) == week; i++)
        calendar->items[i].is_needed = true;
}

/* The issue before is needed even if it owes nothing, since it fixes the numbers between. */
void gp_schedule_mark_needs(gp_schedule *schedule)
{
    for (size_t i = 0; i < schedule->calendar.count; i++) {
        const gp_calendar_issue *issue = &schedule->calendar.items[i];
        if (!issue->is_listed)
            continue;
        gp_schedule_need_week(schedule, issue->date);
        gp_schedule_need_week(schedule, issue[i ? -1 : 0].date);
        gp_answers_owed owed = gp_answers_due(&schedule->calendar, issue);
        for (size_t k = 0; k < owed.count; k++)
            gp_schedule_need_week(schedule, owed.items[k].issue->date);
        free(owed.items);
    }
}

static gp_record *blank_records(gp_schedule *schedule, const gp_calendar_issue *issue)
{
    gp_record *records =
        gp_arena_alloc(&schedule->arena, (size_t)issue->puzzle_count, sizeof *records);
    const gp_day *day = gp_series_day(schedule->layout, issue->date);
    for (int slot = 0; slot < issue->puzzle_count && slot < day->count; slot++)
        records[slot] = gp_blank_record(&day->wishes[slot].order);
    return records;
}

/* `claims` are in order of date, and *next indexes the first that has not been passed. */
static gp_status load_issue(gp_schedule *schedule, gp_calendar_issue *issue, gp_store *store,
                            size_t *next, gp_error *error)
{
    const gp_claim_list *claims = &gp_schedule_owner(schedule)->claims;
    const gp_date_text date = gp_date_string(issue->date);
    gp_record *records = blank_records(schedule, issue);
    issue->records = records;
    for (; *next < claims->count; ++*next) {
        const gp_place *place = &claims->items[*next].place;
        const int order = strcmp(place->date, date.text);
        if (!place->placed || order > 0)
            break;
        if (order < 0 || place->slot >= issue->puzzle_count)
            continue;
        gp_stored stored;
        GP_TRY(gp_store_get(&stored, store, claims->items[*next].puzzle, error));
        records[place->slot] = stored.record;
        records[place->slot].level = place->level;
        issue->statuses[place->slot] = stored.status;
    }
    return GP_OK;
}

gp_status gp_schedule_load(gp_schedule *schedule, gp_store *store, gp_error *error)
{
    gp_schedule *owner = gp_schedule_owner(schedule);
    owner->claims.count = 0;
    GP_TRY(gp_store_claims(&owner->claims, store, owner->edition.serial, error));
    size_t next = 0;
    for (size_t i = 0; i < schedule->calendar.count; i++) {
        gp_calendar_issue *issue = &schedule->calendar.items[i];
        if (issue->is_needed)
            GP_TRY(load_issue(schedule, issue, store, &next, error));
        if (issue->is_listed)
            gp_compose_issue(issue, &schedule->arena, schedule->layout, &schedule->calendar);
    }
    return GP_OK;
}

static bool is_same_calendar(const gp_calendar *planned, const gp_calendar *now)
{
    size_t end = planned->count;
    while (end && !planned->items[end - 1].is_needed)
        end--;
    for (size_t i = 0; i < end; i++) {
        const gp_calendar_issue *issue = &planned->items[i];
        if (i == now->count || issue->date != now->items[i].date ||
            issue->number != now->items[i].number ||
            issue->puzzle_count != now->items[i].puzzle_count)
            return false;
    }
    return true;
}

gp_status gp_schedule_confirm(gp_schedule *schedule, gp_store *store, const gp_edition *edition,
                              gp_error *error)
{
    schedule->edition = *edition;
    gp_issue_list held = {0};
    gp_status status = gp_store_issues(&held, store, edition->serial, error);
    gp_calendar now = make_calendar(schedule, &held);
    bool is_same = strcmp(edition->start, gp_date_string(schedule->start).text) == 0 &&
                   is_same_calendar(&schedule->calendar, &now);
    free(now.items);
    free(held.items);
    if (status == GP_OK && !is_same)
        return GP_FAIL(error, GP_REFUSED,
                       "another export settled this edition's dates while this one was running, so "
                       "nothing was written; run it again");
    return status;
}
