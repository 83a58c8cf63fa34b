/* Replacing one puzzle of an edition without its layout, by the order that the ledger keeps. */
#include "config/date.h"
#include "editions/steady.h"

#include <limits.h>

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

/* `former` is one of `held`, which is in printing order. */
static gp_range between_neighbours(int *tries, const gp_claim_list *held, const gp_claim *former)
{
    const gp_claim *before = NULL, *after = NULL;
    *tries = FEWEST_TRIES;
    for (const gp_claim *claim = held->items; claim < held->items + held->count; claim++) {
        if (!claim->place.placed || claim == former || !are_peers(claim, former))
            continue;
        before = claim < former ? claim : before;
        after = claim > former && !after ? claim : after;
        *tries += *tries < MOST_TRIES ? TRIES_FOR_EACH_PEER : 0;
    }
    int low = before ? before->own_effort : 0;
    int high = after ? after->own_effort : INT_MAX;
    return low <= high ? (gp_range){true, low, high} : (gp_range){true, high, low};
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
    int tries;
    gp_niche niche = {between_neighbours(&tries, &round->held, former),
                      between_levels(&round->held, former)};
    gp_seat seat = gp_seat_replacing(former);
    GP_TRY(gp_round_fit(round, &seat, niche, tries, error));
    if (!seat.filled)
        return GP_OK;
    if (gp_niche_gap(&seat.record, niche))
        GP_ROUND_NOTE(round, "No puzzle was found that lies between its neighbours in effort, so "
                             "this is the nearest.");
    GP_TRY(gp_round_retire(round, former, error));
    GP_TRY(gp_round_claim_seat(round, &seat, error));
    return gp_store_get(change->replacement, supply->store, seat.claim.puzzle, error);
}

gp_status gp_supply_swap(gp_stored *replacement, gp_supply *supply, int64_t serial, gp_error *error)
{
    return gp_run_rounds(supply, false, try_swap, &(swap){serial, replacement}, error);
}
