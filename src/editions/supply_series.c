/* Seating a series' puzzles by date and slot. An issue in the ledger changes only on request. */
#include "base/text.h"
#include "editions/steady.h"

#include <string.h>

enum {
    TRIES_FOR_A_RISING_WEEK = 30
};

typedef struct issue {
    const gp_issue_demand *demand;
    gp_issue entry; /* the ledger's, if it has one */
    bool is_new;
    gp_seat *seats;
} issue;

typedef struct series {
    gp_round *round;
    const gp_series_demand *demand;
    gp_issue_list known;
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

static gp_status seat_chosen(gp_round *round, gp_seat *seat, const char *id, gp_error *error)
{
    gp_stored stored;
    GP_TRY(gp_round_check_unlocked(round, error));
    GP_TRY(gp_store_find(&stored, round->supply->store, id, error));
    const char *trouble = NULL;
    if (seat->former && seat->former->puzzle == stored.serial)
        trouble = "is the one that would be replaced";
    else if (stored.edition[0])
        trouble = gp_arena_printf(&round->arena, "has been used by the edition %s", stored.edition);
    else if (stored.status == GP_REJECTED)
        trouble = "has been rejected";
    else if (gp_puzzle_check_unsolved(&stored.record.puzzle, NULL) != GP_OK)
        trouble = "has every cell filled";
    else if (!gp_round_admit(round, &stored.record))
        trouble = "repeats another puzzle of this series, or its solution";
    if (trouble)
        return GP_FAIL(error, GP_REFUSED, "the puzzle chosen for %s (%s) %s; choose another",
                       seat->claim.place.date, stored.record.identity.id, trouble);
    gp_round_seat(round, seat, &stored.record, stored.serial);
    return GP_OK;
}

/* A slot that the layout has dropped goes by the order that it had, if it had one. */
static gp_status take_wish(gp_round *round, gp_seat *seat, const gp_issue_demand *demand,
                           gp_error *error)
{
    gp_claim *claim = &seat->claim;
    gp_wish wish = {.order = claim->has_order ? claim->order : GP_ORDER_INIT};
    if (claim->place.slot < demand->wish_count)
        wish = demand->wishes[claim->place.slot];
    claim->has_order = !wish.id;
    claim->order = wish.order;
    claim->approved_only = demand->approved_only;
    gp_order_default_kind(&claim->order);
    return wish.id ? gp_supply_blame(seat_chosen(round, seat, wish.id, error), demand->where, error)
                   : GP_OK;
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
        else
            GP_TRY(take_wish(round, seat, day->demand, error));
        seat++;
    }
    return GP_OK;
}

static gp_status seat_new_issue(gp_round *round, issue *day, gp_error *error)
{
    for (int slot = 0; slot < day->entry.puzzle_count; slot++) {
        gp_claim *claim = &day->seats[slot].claim;
        *claim = (gp_claim){.place = {.number = day->entry.number, .slot = slot}};
        gp_text_copy(claim->place.date, sizeof claim->place.date, day->entry.date);
        GP_TRY(take_wish(round, &day->seats[slot], day->demand, error));
    }
    return GP_OK;
}

static int by_date(const void *date, const void *entry)
{
    return strcmp(date, ((const gp_issue *)entry)->date);
}

static const gp_issue *find_issue(const gp_issue_list *held, const char *date)
{
    return held->count ? bsearch(date, held->items, held->count, sizeof(gp_issue), by_date) : NULL;
}

gp_status gp_record_issue(gp_store *store, int64_t edition, const gp_issue_list *held,
                          const gp_issue *asked, gp_error *error)
{
    const gp_issue *known = find_issue(held, asked->date);
    gp_issue entry = known ? *known : *asked;
    memcpy(entry.previous, asked->previous, sizeof entry.previous);
    if (entry.state == GP_ISSUE_SETTLED || asked->state == GP_ISSUE_EXPORTED)
        entry.state = asked->state;
    if (entry.state != GP_ISSUE_EXPORTED || asked->state == GP_ISSUE_EXPORTED)
        memcpy(entry.delays, asked->delays, sizeof entry.delays);
    bool is_changed = !known || entry.state != known->state ||
                      strcmp(entry.previous, known->previous) != 0 ||
                      memcmp(entry.delays, known->delays, sizeof entry.delays) != 0;
    return is_changed ? gp_store_put_issue(store, edition, &entry, error) : GP_OK;
}

static gp_status seat_issue(gp_round *round, issue *day, const gp_issue_list *known,
                            gp_error *error)
{
    const gp_issue *entry = find_issue(known, day->demand->issue.date);
    day->is_new = !entry;
    day->entry = entry ? *entry : day->demand->issue;
    day->seats = gp_arena_alloc(&round->arena, (size_t)day->entry.puzzle_count, sizeof(gp_seat));
    return day->is_new ? seat_new_issue(round, day, error) : seat_held_issue(round, day, error);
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
    bool is_choosy =
        is_replaced(day, slot) && !seat->filled && gp_round_may_generate(run->round, &seat->claim);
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
    if (!earlier->claim.has_order || !later->claim.has_order ||
        !gp_same_choice(&earlier->claim, &later->claim) ||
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
    GP_TRY(gp_record_issue(supply->store, supply->edition.serial, &run->known, &day->demand->issue,
                           error));
    for (int slot = 0; slot < day->entry.puzzle_count; slot++) {
        gp_seat *seat = &day->seats[slot];
        if (day->is_new)
            take_easiest(run, index, slot);
        else if (is_replaced(day, slot))
            GP_TRY(gp_round_retire(round, seat->former, error));
        if (day->is_new || is_replaced(day, slot))
            GP_TRY(gp_round_claim_seat(round, seat, error));
    }
    return GP_OK;
}

/* A choice that is at fault is refused only when its own date is claimed. */
static void set_chosen_aside(const series *run)
{
    for (size_t i = 0; i < run->demand->chosen.count; i++) {
        gp_stored stored;
        gp_error ignored;
        if (gp_store_find(&stored, run->round->supply->store, run->demand->chosen.items[i],
                          &ignored) == GP_OK)
            gp_round_admit(run->round, &stored.record);
    }
}

static gp_status seat_issues(series *run, gp_error *error)
{
    gp_round *round = run->round;
    run->known.count = 0;
    GP_TRY(
        gp_store_issues(&run->known, round->supply->store, round->supply->edition.serial, error));
    run->issues = gp_arena_alloc(&round->arena, run->count, sizeof(issue));
    for (size_t i = 0; i < run->count; i++) {
        run->issues[i].demand = &run->demand->issues.items[i];
        GP_TRY(seat_issue(round, &run->issues[i], &run->known, error));
    }
    set_chosen_aside(run);
    round->tallies_lacks = true;
    for (const issue *day = run->issues; day < run->issues + run->count; day++)
        for (int slot = 0; slot < day->entry.puzzle_count; slot++)
            GP_TRY(fill_seat(run, day, slot, error));
    bool approved_only = run->count && run->issues[0].demand->approved_only;
    gp_status status = gp_round_check_stock(round, approved_only, error);
    if (status != GP_OK && approved_only)
        gp_error_append(error,
                        ", or add --proof to pick the puzzles first and approve them afterwards");
    return status;
}

static gp_status steady_weeks(const series *run, gp_error *error)
{
    GP_LIST(gp_tier) tiers = {0};
    for (const issue *day = run->issues; day < run->issues + run->count; day++)
        for (int slot = 0; slot < day->entry.puzzle_count; slot++)
            GP_PUSH(&tiers, (gp_tier){&day->seats[slot], 1, day->demand->week,
                                      !day->is_new || !day->seats[slot].claim.has_order});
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
        gp_text_copy(edition->start, sizeof edition->start, run->demand->start);
    if (edition->kind == GP_EDITION_CATALOGUE)
        GP_TRY(retire_catalogue(round, error));
    GP_TRY(gp_edition_save(edition, supply->store, &supply->request, error));
    for (size_t i = 0; i < run->count; i++)
        GP_TRY(write_issue(run, i, error));
    return GP_OK;
}

gp_status gp_supply_series(gp_supply *supply, const gp_series_demand *demand, gp_error *error)
{
    series run = {.demand = demand, .count = demand->issues.count};
    supply->request.kind = GP_EDITION_SERIES;
    gp_status status = gp_run_rounds(supply, false, try_series, &run, error);
    free(run.known.items);
    return status;
}
