/* Replacing one puzzle of an edition without its layout, by the order that the ledger keeps. */
#include "editions/supply_round.h"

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
            return GP_FAIL(error, GP_REFUSED,
                           "the layout of %s names puzzle %d itself; change it there",
                           edition->name, claim->place.number);
        return GP_OK;
    }
    return GP_FAIL(error, GP_NOT_FOUND, "the edition %s does not print this puzzle", edition->name);
}

static gp_status try_swap(gp_round *round, void *context, gp_error *error)
{
    const swap *change = context;
    gp_supply *supply = round->supply;
    GP_TRY(gp_edition_find(&supply->edition, supply->store, supply->request.name, error));
    GP_TRY(gp_round_read_held(round, error));
    gp_round_avoid_held(round);
    const gp_claim *former;
    GP_TRY(find_claim(&former, round, change->serial, error));
    gp_seat seat = gp_seat_replacing(former);
    GP_TRY(gp_round_fill(round, &seat, 1, NULL, error));
    if (!seat.filled)
        return GP_OK;
    GP_TRY(gp_round_drop(round, former, error));
    GP_TRY(gp_round_claim(round, &seat.claim, error));
    return gp_store_get(change->replacement, supply->store, seat.claim.puzzle, error);
}

gp_status gp_supply_swap(gp_stored *replacement, gp_supply *supply, int64_t serial, gp_error *error)
{
    return gp_run_rounds(supply, try_swap, &(swap){serial, replacement}, error);
}
