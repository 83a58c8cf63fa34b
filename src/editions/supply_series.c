/* Seating a series' puzzles by date and slot. An issue in the ledger changes only on request. */
#include "base/text.h"
#include "editions/steady.h"

#include <string.h>

enum {
    TRIES_FOR_A_RISING_WEEK = 30
};

typedef struct issue {
    gp_issue_demand *demand;
    gp_issue entry; /* the ledger's, if it has one */
    bool is_new;
    gp_seat *seats;
} issue;

typedef struct series {
    gp_round *round;
    const char *start;
    gp_issue_demand *demands;
    issue *issues;
    size_t count;
} series;

static gp_status keep_seat(gp_round *round, const issue *day, gp_seat *seat, gp_error *error)
{
    const gp_claim *claim = seat->former;
    gp_stored stored;
    GP_TRY(gp_store_get(&stored, round->supply->store, claim->puzzle, error));
    stored.record.level = claim->place.level;
    gp_seat_take(seat, &stored.record, claim->puzzle);
    round->supply->kept++;
    if (!claim->rejected)
        return GP_OK;
    const char *slot = day->entry.puzzle_count > 1
                           ? gp_arena_printf(&round->arena, " --slot %d", claim->place.slot + 1)
                           : "";
    GP_ROUND_NOTE(round,
                  "Warning: the puzzle for %s (%s) has been rejected; `--replace %s%s` swaps it.",
                  claim->place.date, stored.record.identity.id, claim->place.date, slot);
    return GP_OK;
}

static bool is_replaced(const issue *day, int slot)
{
    const gp_issue_demand *demand = day->demand;
    return !day->is_new && demand->replace &&
           (!demand->replaced_slot || demand->replaced_slot == slot + 1);
}

static void take_order(gp_claim *claim, const gp_issue_demand *demand)
{
    claim->has_order = true;
    claim->order = demand->orders[claim->place.slot];
    claim->approved_only = demand->approved_only;
    gp_order_default_kind(&claim->order);
}

static gp_status seat_held_issue(gp_round *round, issue *day, gp_error *error)
{
    gp_seat *seat = day->seats;
    for (size_t i = 0; i < round->held.count; i++) {
        const gp_claim *claim = &round->held.items[i];
        if (!claim->place.placed || strcmp(claim->place.date, day->entry.date) != 0)
            continue;
        *seat = gp_seat_replacing(claim);
        if (!is_replaced(day, claim->place.slot))
            GP_TRY(keep_seat(round, day, seat, error));
        else if (claim->place.slot < day->demand->order_count)
            take_order(&seat->claim, day->demand);
        seat++;
    }
    return GP_OK;
}

static void seat_new_issue(issue *day)
{
    for (int slot = 0; slot < day->entry.puzzle_count; slot++) {
        gp_claim *claim = &day->seats[slot].claim;
        *claim = (gp_claim){.place = {.number = day->entry.number, .slot = slot}};
        take_order(claim, day->demand);
        gp_text_copy(claim->place.date, sizeof claim->place.date, day->entry.date);
    }
}

static int by_date(const void *date, const void *entry)
{
    return strcmp(date, ((const gp_issue *)entry)->date);
}

static gp_status seat_issue(gp_round *round, issue *day, const gp_issue_list *known,
                            gp_error *error)
{
    const gp_issue *entry = known->count ? bsearch(day->demand->issue.date, known->items,
                                                   known->count, sizeof *entry, by_date)
                                         : NULL;
    day->is_new = !entry;
    day->entry = entry ? *entry : day->demand->issue;
    day->seats = gp_arena_alloc(&round->arena, (size_t)day->entry.puzzle_count, sizeof(gp_seat));
    if (!day->is_new)
        return seat_held_issue(round, day, error);
    seat_new_issue(day);
    return GP_OK;
}

static bool overlap(const gp_seat *a, const gp_seat *b)
{
    int rise = gp_rating_time(&a->record.rating) - gp_rating_time(&b->record.rating);
    return rise * gp_compare_grades(&a->claim, &b->claim) < 0;
}

/* Whether the seat's effort lies between those of its order before and after it in the week, and
 * its time between those of the other levels. */
static bool keeps_week_rising(const series *run, const issue *day, const gp_seat *seat)
{
    int effort = seat->record.rating.effort;
    bool is_steady = run->round->supply->grading == GP_GRADING_STEADY;
    bool is_before = true;
    for (const issue *other = run->issues; other < run->issues + run->count; other++) {
        for (int slot = 0;
             other->demand->week == day->demand->week && slot < other->entry.puzzle_count; slot++) {
            const gp_seat *peer = &other->seats[slot];
            int rise = effort - peer->record.rating.effort;
            is_before &= peer != seat;
            bool falls =
                gp_same_choice(&peer->claim, &seat->claim) && (is_before ? rise < 0 : rise > 0);
            if (peer->filled && (falls || (is_steady && overlap(peer, seat))))
                return false;
        }
    }
    return true;
}

/* A replacement that would spoil the week's rise is passed over while more can be generated. */
static gp_status fill_seat(series *run, const issue *day, int slot, gp_error *error)
{
    gp_seat *seat = &day->seats[slot];
    bool is_choosy = is_replaced(day, slot) && gp_round_may_generate(run->round, &seat->claim);
    for (int tries = 1;; tries++) {
        GP_TRY(gp_round_fill(run->round, seat, 1, day->demand->where, error));
        if (!is_choosy || !seat->filled || tries == TRIES_FOR_A_RISING_WEEK ||
            keeps_week_rising(run, day, seat))
            return GP_OK;
        gp_round_unseat(run->round, seat);
    }
}

static void swap_if_harder(gp_seat *earlier, gp_seat *later)
{
    if (!gp_same_choice(&earlier->claim, &later->claim) ||
        earlier->claim.effort <= later->claim.effort)
        return;
    const gp_seat harder = *earlier;
    gp_seat_take(earlier, &later->record, later->claim.puzzle);
    gp_seat_take(later, &harder.record, harder.claim.puzzle);
}

/* Gives this seat the easiest of the new puzzles of its order that are left in the week. */
static void take_easiest(series *run, size_t index, int slot)
{
    issue *day = &run->issues[index];
    for (issue *later = day;
         later < run->issues + run->count && later->demand->week == day->demand->week; later++) {
        for (int other = later == day ? slot + 1 : 0;
             later->is_new && other < later->entry.puzzle_count; other++)
            swap_if_harder(&day->seats[slot], &later->seats[other]);
    }
}

static gp_status write_issue(series *run, size_t index, gp_error *error)
{
    gp_round *round = run->round;
    gp_supply *supply = round->supply;
    issue *day = &run->issues[index];
    const gp_issue *asked = &day->demand->issue;
    bool is_changed = strcmp(day->entry.previous, asked->previous) != 0 ||
                      (asked->state == GP_ISSUE_EXPORTED && day->entry.state != asked->state);
    memcpy(day->entry.previous, asked->previous, sizeof day->entry.previous);
    if (asked->state == GP_ISSUE_EXPORTED)
        day->entry.state = asked->state;
    if (day->is_new || is_changed)
        GP_TRY(gp_store_put_issue(supply->store, supply->edition.serial, &day->entry, error));
    for (int slot = 0; slot < day->entry.puzzle_count; slot++) {
        gp_seat *seat = &day->seats[slot];
        if (day->is_new)
            take_easiest(run, index, slot);
        else if (is_replaced(day, slot))
            GP_TRY(gp_round_retire(round, seat->former, error));
        if (day->is_new || is_replaced(day, slot))
            GP_TRY(gp_round_claim_seat(round, seat, error));
    }
    day->demand->issue = day->entry;
    day->demand->records = gp_round_records(round, day->seats, day->entry.puzzle_count);
    return GP_OK;
}

static gp_status seat_issues(series *run, gp_error *error)
{
    gp_round *round = run->round;
    gp_issue_list known = {0};
    gp_status status =
        gp_store_issues(&known, round->supply->store, round->supply->edition.serial, error);
    run->issues = gp_arena_alloc(&round->arena, run->count, sizeof(issue));
    for (size_t i = 0; status == GP_OK && i < run->count; i++) {
        run->issues[i].demand = &run->demands[i];
        status = seat_issue(round, &run->issues[i], &known, error);
    }
    free(known.items);
    GP_TRY(status);
    for (const issue *day = run->issues; day < run->issues + run->count; day++)
        for (int slot = 0; slot < day->entry.puzzle_count; slot++)
            GP_TRY(fill_seat(run, day, slot, error));
    return GP_OK;
}

static gp_status steady_weeks(const series *run, gp_error *error)
{
    GP_LIST(gp_tier) tiers = {0};
    for (const issue *day = run->issues; day < run->issues + run->count; day++)
        for (int slot = 0; slot < day->entry.puzzle_count; slot++)
            GP_PUSH(&tiers, (gp_tier){&day->seats[slot], 1, day->demand->week, !day->is_new});
    gp_status status = gp_round_steady(run->round, tiers.items, tiers.count, error);
    free(tiers.items);
    return status;
}

/* A catalogue has no dates, so a series that takes it over only keeps its puzzles from others. */
static gp_status retire_catalogue(gp_round *round, gp_error *error)
{
    for (size_t i = 0; i < round->held.count; i++)
        GP_TRY(gp_round_retire(round, &round->held.items[i], error));
    GP_ROUND_NOTE(round,
                  "The puzzles imported as %s have no dates, so they stay owned and every date "
                  "gets a new one. `gridpress recover` restores issues from their manifest.",
                  round->supply->edition.name);
    return GP_OK;
}

static gp_status try_series(gp_round *round, void *context, gp_error *error)
{
    series *run = context;
    gp_supply *supply = round->supply;
    gp_edition *edition = &supply->edition;
    run->round = round;
    GP_TRY(gp_edition_resolve(edition, supply->store, &supply->request, error));
    GP_TRY(gp_round_read_held(round, error));
    gp_round_avoid_held(round);
    GP_TRY(seat_issues(run, error));
    GP_TRY(steady_weeks(run, error));
    if (round->shortfalls.count)
        return GP_OK;
    if (!edition->start[0])
        gp_text_copy(edition->start, sizeof edition->start, run->start);
    if (edition->kind == GP_EDITION_CATALOGUE)
        GP_TRY(retire_catalogue(round, error));
    GP_TRY(gp_edition_save(edition, supply->store, &supply->request, error));
    for (size_t i = 0; i < run->count; i++)
        GP_TRY(write_issue(run, i, error));
    return GP_OK;
}

gp_status gp_supply_series(gp_supply *supply, const char *start, gp_issue_demand *issues,
                           size_t count, gp_error *error)
{
    series run = {.start = start, .demands = issues, .count = count};
    supply->request.kind = GP_EDITION_SERIES;
    return gp_run_rounds(supply, false, try_series, &run, error);
}
