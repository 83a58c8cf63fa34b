/* Claiming a book that was chosen and painted without the lock, if the choice still stands. */
#include "editions/supply_book.h"

#include <string.h>

static bool is_same_claim(const gp_claim *a, const gp_claim *b)
{
    return a->puzzle == b->puzzle && a->place.placed == b->place.placed &&
           a->place.number == b->place.number && a->place.level == b->place.level &&
           a->is_retired == b->is_retired && a->rejected == b->rejected;
}

static gp_status check_edition(bool *is_stale, const gp_round *round, gp_error *error)
{
    const gp_supply *supply = round->supply;
    gp_edition now;
    GP_TRY(gp_edition_resolve(&now, supply->store, &supply->request, error));
    gp_claim_list held = {0};
    gp_status status = gp_store_claims(&held, supply->store, now.serial, error);
    *is_stale = now.serial != supply->edition.serial || now.locked != supply->edition.locked ||
                strcmp(now.name, supply->edition.name) != 0 || held.count != round->held.count;
    for (size_t i = 0; !*is_stale && i < held.count; i++)
        *is_stale = !is_same_claim(&held.items[i], &round->held.items[i]);
    free(held.items);
    return status;
}

static gp_status check_free(bool *is_stale, gp_store *store, const gp_seat *seat, int64_t serial,
                            gp_error *error)
{
    gp_stored stored;
    GP_TRY(gp_store_get(&stored, store, serial, error));
    *is_stale = !gp_seat_may_take(seat, &stored);
    return GP_OK;
}

static gp_status check_choice(bool *is_stale, const gp_supply *supply, gp_error *error)
{
    const gp_seating *build = supply->round->book;
    GP_TRY(check_edition(is_stale, supply->round, error));
    for (size_t index = 0; index < build->section_count; index++) {
        const gp_seated_section *part = &build->sections[index];
        for (int i = 0; !*is_stale && i < part->demand->count; i++) {
            const gp_seat *seat = &part->seats[i];
            int64_t serial = seat->claim.puzzle;
            if (!serial)
                GP_TRY(gp_store_twin_of(&serial, supply->store, &seat->record, error));
            if (serial && !gp_seat_is_kept(seat))
                GP_TRY(check_free(is_stale, supply->store, seat, serial, error));
        }
    }
    return GP_OK;
}

gp_status gp_supply_check_book(bool *is_stale, const gp_supply *supply, gp_error *error)
{
    GP_TRY(gp_store_begin_reading(supply->store, error));
    gp_status status = check_choice(is_stale, supply, error);
    gp_store_rollback(supply->store);
    return status;
}

/* Stores the seat's puzzle if need be. One that is new to the edition must still be free. */
static gp_status secure(bool *is_stale, gp_supply *supply, gp_seat *seat, gp_error *error)
{
    const bool was_held = gp_seat_is_kept(seat);
    gp_added added = {.serial = seat->claim.puzzle};
    if (seat->source)
        GP_TRY(gp_store_add(&added, supply->store, &seat->record, seat->source, NULL, error));
    seat->claim.puzzle = added.serial;
    if (added.is_new)
        return GP_OK;
    if (!was_held)
        GP_TRY(check_free(is_stale, supply->store, seat, added.serial, error));
    if (!seat->source)
        return GP_OK;
    return gp_store_reorient(supply->store, added.serial, &seat->record, supply->edition.serial,
                             error);
}

static gp_status write_claims(bool *is_stale, const gp_seating *build, gp_error *error)
{
    gp_round *round = build->round;
    for (size_t i = 0; i < round->held.count; i++) {
        gp_claim dropped = round->held.items[i];
        dropped.place.placed = false;
        if (!build->holdings[i].is_kept && round->held.items[i].place.placed)
            GP_TRY(gp_round_claim(round, &dropped, error));
    }
    for (size_t index = 0; index < build->section_count; index++) {
        const gp_seated_section *part = &build->sections[index];
        for (int i = 0; !*is_stale && i < part->demand->count; i++) {
            GP_TRY(secure(is_stale, round->supply, &part->seats[i], error));
            GP_TRY(gp_round_claim(round, &part->seats[i].claim, error));
        }
    }
    return GP_OK;
}

static gp_status warn_of_other_formats(gp_supply *supply, gp_error *error)
{
    gp_buffer others = {0};
    gp_status status = gp_edition_other_layouts(&others, supply->store, supply->edition.serial,
                                                &supply->request, error);
    if (others.length)
        gp_report_note(supply->reporter,
                       "Warning: the edition's puzzles have changed, so its other formats do not "
                       "match this one. Give them the same sections, and build them again:%s",
                       others.data);
    gp_buffer_free(&others);
    return status;
}

/* Where the ledger lacks a subtitle, a locked book takes its layout's without a question. */
static gp_status save_edition(gp_supply *supply, gp_error *error)
{
    const gp_edition before = supply->edition;
    GP_TRY(gp_edition_save(&supply->edition, supply->store, &supply->request, error));
    if (before.locked && !supply->force && !supply->request.answer.name &&
        strcmp(before.title, supply->edition.title) != 0)
        gp_report_note(
            supply->reporter,
            "Warning: the ledger knew this locked book only as \"%s\", and now as \"%s\". "
            "If it was printed under another subtitle, this is a repeat: do not print "
            "it, and build it again with --new-edition.",
            *before.title ? before.title : before.name, supply->edition.title);
    return GP_OK;
}

gp_status gp_supply_claim_book(bool *is_stale, gp_supply *supply, gp_error *error)
{
    *is_stale = false;
    if (supply->draft)
        return GP_OK;
    const gp_seating *build = supply->round->book;
    GP_TRY(gp_store_begin(supply->store, error));
    GP_TRY(check_edition(is_stale, supply->round, error));
    if (!*is_stale) {
        GP_TRY(save_edition(supply, error));
        GP_TRY(write_claims(is_stale, build, error));
    }
    if (*is_stale)
        gp_store_rollback(supply->store);
    return build->is_changed && !*is_stale ? warn_of_other_formats(supply, error) : GP_OK;
}
