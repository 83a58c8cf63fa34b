/* Seating a book's favourites: see supply.h. */
#include "editions/supply_book.h"

#include <string.h>

void gp_favourites_take(gp_favourites *out, const gp_supply *supply)
{
    const gp_seating *build = supply->round->book;
    out->count = 0;
    for (size_t i = 0; i < build->section_count; i++) {
        const gp_seated_section *part = &build->sections[i];
        for (const gp_seat *seat = part->seats; seat < part->seats + part->demand->count; seat++)
            if (seat->claim.has_order && !gp_seat_is_kept(seat))
                GP_PUSH(out, seat->record);
    }
}

void gp_round_avoid_spurned(gp_round *round)
{
    const gp_spurned *spurned = round->supply->spurned;
    for (size_t i = 0; spurned && i < spurned->count; i++)
        gp_round_admit(round, &spurned->items[i]);
}

/* So that it can still be had once the demands have changed. */
static void keep_as_spare(gp_round *round, const gp_record *record)
{
    for (size_t i = 0; i < round->spares.count; i++)
        if (strcmp(round->spares.items[i].record.identity.id, record->identity.id) == 0)
            return;
    GP_PUSH(&round->spares, (gp_spare){.record = *record});
}

static gp_status offer_seat(gp_round *round, gp_seat *seat, const gp_record *record,
                            gp_error *error)
{
    gp_store *store = round->supply->store;
    gp_stored stored = {.record = *record};
    GP_TRY(gp_store_twin_of(&stored.serial, store, record, error));
    if (stored.serial)
        GP_TRY(gp_store_get(&stored, store, stored.serial, error));
    else
        keep_as_spare(round, record);
    if (gp_seat_may_take(seat, &stored) && gp_order_matches(&seat->claim.order, &stored.record) &&
        gp_round_admit(round, &stored.record))
        gp_round_seat(round, seat, &stored.record, stored.serial);
    return GP_OK;
}

gp_status gp_seat_favourites(bool *is_whole, gp_seating *build, gp_error *error)
{
    const gp_favourites *favourites = build->favourites;
    size_t next = 0;
    gp_round_avoid_spurned(build->round);
    *is_whole = favourites->count > 0;
    for (size_t i = 0; i < build->section_count; i++) {
        const gp_seated_section *part = &build->sections[i];
        int effort = 0;
        for (gp_seat *seat = part->seats; seat < part->seats + part->demand->count; seat++) {
            if (seat->filled)
                continue;
            if (next < favourites->count)
                GP_TRY(offer_seat(build->round, seat, &favourites->items[next++], error));
            *is_whole &= seat->filled;
            /* One that was swapped in keeps its place, even if it does not quite rise. */
            if (seat->filled && part->demand->rising && !seat->former)
                effort = seat->claim.effort =
                    seat->claim.effort > effort ? seat->claim.effort : effort;
        }
    }
    return GP_OK;
}
