/* Replacing one puzzle of an edition without its layout, by the order that its claim keeps. */
#include "editions/supply_swap.h"

#include "config/date.h"
#include "editions/steady.h"
#include "editions/supply_book.h"

#include <limits.h>
#include <string.h>

/* A longer section leaves less room between neighbours, so it is worth more tries. */
enum {
    FEWEST_TRIES = 300,
    TRIES_FOR_EACH_PEER = 10,
    MOST_TRIES = 3000
};

typedef struct swap {
    int64_t serial;
    gp_stored *replacement;
} swap;

static gp_status find_claim(const gp_claim **out, const gp_round *round, int64_t serial,
                            gp_error *error)
{
    const gp_edition *edition = &round->supply->edition;
    for (size_t i = 0; i < round->held.count; i++) {
        const gp_claim *claim = &round->held.items[i];
        if (claim->puzzle != serial || !claim->place.placed)
            continue;
        *out = claim;
        if (edition->kind == GP_EDITION_CATALOGUE)
            return GP_FAIL(error, GP_REFUSED,
                           "the edition %s records what was published elsewhere, so its puzzles "
                           "cannot be swapped",
                           edition->name);
        if (!claim->has_order)
            return GP_FAIL(
                error, GP_REFUSED,
                "the ledger has no order for puzzle %d of %s; if the layout names that puzzle "
                "itself, change it there, and if the book has been recovered, build it first",
                claim->place.number, edition->name);
        return GP_OK;
    }
    return GP_FAIL(error, GP_NOT_FOUND, "the edition %s does not print this puzzle", edition->name);
}

/* In one book, or one week of a series. */
static bool are_read_together(const gp_claim *a, const gp_claim *b)
{
    return !a->place.date[0] ||
           gp_week_of(gp_date_of(a->place.date)) == gp_week_of(gp_date_of(b->place.date));
}

/* Effort rises through a book's section, and through a week's puzzles of one order. */
static bool are_peers(const gp_claim *a, const gp_claim *b)
{
    if (!a->place.date[0])
        return a->place.slot == b->place.slot;
    return gp_same_order(&a->order, &b->order) && are_read_together(a, b);
}

/* Those on either side of a puzzle, or NULL, and how many peers it has in all. */
typedef struct neighbours {
    const gp_claim *before, *after;
    int peers;
} neighbours;

/* `former` is one of `held`, which is in printing order. */
static neighbours neighbours_of(const gp_claim_list *held, const gp_claim *former)
{
    neighbours around = {0};
    for (const gp_claim *claim = held->items; claim < held->items + held->count; claim++) {
        if (!claim->place.placed || claim == former || !are_peers(claim, former))
            continue;
        around.before = claim < former ? claim : around.before;
        around.after = claim > former && !around.after ? claim : around.after;
        around.peers++;
    }
    return around;
}

static gp_range efforts_between(neighbours around)
{
    int low = around.before ? around.before->own_effort : 0;
    int high = around.after ? around.after->own_effort : INT_MAX;
    return low <= high ? (gp_range){true, low, high} : (gp_range){true, high, low};
}

/* A replacement sorts by the old puzzle's effort only if its own would move a number. */
static void sort_by_own_effort(gp_seat *seat, neighbours around)
{
    const int own = seat->record.rating.effort;
    if ((!around.before || around.before->effort <= own) &&
        (!around.after || own <= around.after->effort))
        seat->claim.effort = own;
}

/* The times that the other levels leave to `former`, if it lies within them itself. */
static gp_range between_levels(const gp_claim_list *held, const gp_claim *former)
{
    gp_range room = {true, 0, INT_MAX};
    for (const gp_claim *claim = held->items; claim < held->items + held->count; claim++) {
        int side = claim->place.placed && are_read_together(claim, former)
                       ? gp_compare_grades(claim, former)
                       : 0;
        if (side < 0 && claim->own_time > room.low)
            room.low = claim->own_time;
        if (side > 0 && claim->own_time < room.high)
            room.high = claim->own_time;
    }
    return gp_range_holds(room, former->own_time) ? room : (gp_range){0};
}

/* Leaves the seat empty if the round falls short. `former` is one of `printed`. */
static gp_status find_replacement(gp_seat *seat, gp_round *round, const gp_claim_list *printed,
                                  const gp_claim *former, gp_error *error)
{
    const neighbours around = neighbours_of(printed, former);
    const int worth = FEWEST_TRIES + around.peers * TRIES_FOR_EACH_PEER;
    const int tries = worth < MOST_TRIES ? worth : MOST_TRIES;
    gp_niche niche = {efforts_between(around), between_levels(printed, former)};
    *seat = gp_seat_replacing(former);
    GP_TRY(gp_round_fit(round, seat, niche, tries, error));
    if (seat->filled && gp_niche_gap(&seat->record, niche))
        GP_ROUND_NOTE(round, "No puzzle was found that lies between its neighbours in effort, so "
                             "this is the nearest.");
    return GP_OK;
}

static gp_status try_swap(gp_round *round, void *context, gp_error *error)
{
    const swap *change = context;
    gp_supply *supply = round->supply;
    GP_TRY(gp_edition_find(&supply->edition, supply->store, supply->request.answer.name, error));
    if (supply->edition.follows)
        return GP_FAIL(
            error, GP_REFUSED,
            "the edition %s prints the puzzles of the series that it follows; swap it there",
            supply->edition.name);
    GP_TRY(gp_round_read_held(round, error));
    gp_round_avoid_held(round);
    const gp_claim *former;
    GP_TRY(find_claim(&former, round, change->serial, error));
    gp_seat seat;
    GP_TRY(find_replacement(&seat, round, &round->held, former, error));
    if (!seat.filled)
        return GP_OK;
    sort_by_own_effort(&seat, neighbours_of(&round->held, former));
    GP_TRY(gp_round_retire(round, former, error));
    GP_TRY(gp_round_claim_seat(round, &seat, error));
    return gp_store_get(change->replacement, supply->store, seat.claim.puzzle, error);
}

gp_status gp_supply_swap(gp_stored *replacement, gp_supply *supply, int64_t serial, gp_error *error)
{
    return gp_run_rounds(supply, false, try_swap, &(swap){serial, replacement}, error);
}

/* Makes *index count within the section. */
static const gp_seated_section *section_at(const gp_supply *supply, size_t *index)
{
    const gp_seated_section *part = supply->round->book->sections;
    for (; *index >= (size_t)part->demand->count; part++)
        *index -= (size_t)part->demand->count;
    return part;
}

gp_tenure gp_supply_tenure(const gp_supply *supply, size_t index)
{
    const gp_seated_section *part = section_at(supply, &index);
    if (!part->seats[index].claim.has_order)
        return GP_TENURE_GIVEN;
    return gp_seat_is_kept(&part->seats[index]) ? GP_TENURE_HELD : GP_TENURE_CHOSEN;
}

typedef struct exchange {
    const gp_seating *book;
    size_t index;
    gp_seat found;
} exchange;

static gp_status try_exchange(gp_round *round, void *context, gp_error *error)
{
    exchange *change = context;
    const size_t count = (size_t)round->supply->request.puzzles;
    gp_claim_list chosen = {.items = gp_arena_alloc(&round->arena, count, sizeof(gp_claim))};
    for (size_t i = 0; i < change->book->section_count; i++) {
        const gp_seated_section *part = &change->book->sections[i];
        for (const gp_seat *seat = part->seats; seat < part->seats + part->demand->count; seat++) {
            gp_claim *claim = &chosen.items[chosen.count++];
            *claim = seat->claim;
            claim->own_effort = seat->record.rating.effort;
            claim->own_time = gp_rating_time(&seat->record.rating);
            gp_round_admit(round, &seat->record);
        }
    }
    GP_TRY(gp_round_read_held(round, error));
    gp_round_avoid_held(round);
    gp_round_avoid_spurned(round);
    return find_replacement(&change->found, round, &chosen, &chosen.items[change->index], error);
}

/* So that choosing again does not bring the old puzzle back. */
static void replace_spare(gp_round *round, const gp_record *old, const gp_record *record)
{
    for (size_t i = 0; i < round->spares.count; i++)
        if (strcmp(round->spares.items[i].record.identity.id, old->identity.id) == 0)
            round->spares.items[i].record = *record;
}

gp_status gp_supply_swap_chosen(gp_supply *supply, size_t index, uint64_t seed, gp_error *error)
{
    exchange change = {supply->round->book, .index = index};
    gp_supply search = *supply;
    search.round = NULL;
    search.before_generating = NULL;
    search.seed = seed;
    gp_status status = gp_run_rounds(&search, true, try_exchange, &change, error);
    gp_supply_free(&search);
    GP_TRY(status);
    const gp_seated_section *part = section_at(supply, &index);
    gp_seat *seat = &part->seats[index];
    const int effort = seat->claim.effort; /* which keeps its place in a rising section */
    replace_spare(supply->round, &seat->record, &change.found.record);
    gp_round_unseat(supply->round, seat);
    gp_round_seat(supply->round, seat, &change.found.record, change.found.claim.puzzle);
    seat->claim.effort = effort;
    return GP_OK;
}
