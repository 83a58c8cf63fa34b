/* Seating a book's puzzles, so that a rebuild changes as little as it can. */
#include "editions/supply_book.h"

#include "base/compare.h"
#include "editions/steady.h"
#include "editions/title.h"

static bool is_chosen_by_author(const gp_demand *demand)
{
    return demand->ids || demand->given;
}

/* Whether the book must be printed exactly as it was. */
static bool is_frozen(const gp_seating *build)
{
    return build->round->supply->edition.locked && !build->round->supply->force;
}

/* The claims come in printing order, so each section's stand together. */
static void count_peers(gp_seating *build)
{
    const gp_claim_list *held = &build->round->held;
    for (size_t first = 0, end = 0; first < held->count && held->items[first].place.placed;
         first = end) {
        while (end < held->count && held->items[end].place.placed &&
               held->items[end].place.slot == held->items[first].place.slot)
            end++;
        for (size_t i = first; i < end; i++)
            build->holdings[i].peers = (int)(end - first);
        build->former_section_count++;
    }
}

static void lay_seats(gp_seating *build, size_t index)
{
    gp_demand *demand = &build->demands[index];
    gp_seated_section *part = &build->sections[index];
    *part = (gp_seated_section){.demand = demand, .order = demand->order};
    gp_order_default_kind(&part->order);
    part->heading = gp_heading_hash(demand->heading);
    part->seats = gp_arena_alloc(&build->round->arena, (size_t)demand->count, sizeof(gp_seat));
    for (int seat = 0; seat < demand->count; seat++)
        part->seats[seat].claim = (gp_claim){.place.slot = (int)index,
                                             .has_order = !is_chosen_by_author(demand),
                                             .order = part->order,
                                             .approved_only = demand->approved_only,
                                             .heading = part->heading};
    for (size_t i = 0; demand->is_sheet && i < build->round->held.count; i++)
        build->holdings[i].has_own_sheet |= build->holdings[i].claim->heading == part->heading;
}

static gp_status start_book(gp_seating *build, gp_error *error)
{
    gp_round *round = build->round;
    gp_supply *supply = round->supply;
    GP_TRY(gp_edition_resolve(&supply->edition, supply->store, &supply->request, error));
    GP_TRY(gp_round_read_held(round, error));
    build->holdings = gp_arena_alloc(&round->arena, round->held.count, sizeof(gp_holding));
    build->records = gp_alloc(round->held.count, sizeof(gp_record));
    for (size_t i = 0; i < round->held.count; i++) {
        gp_stored stored;
        GP_TRY(gp_store_get(&stored, supply->store, round->held.items[i].puzzle, error));
        build->records[i] = stored.record;
        build->holdings[i] =
            (gp_holding){&round->held.items[i], &build->records[i], .status = stored.status};
    }
    count_peers(build);
    build->sections =
        gp_arena_alloc(&round->arena, build->section_count, sizeof(gp_seated_section));
    for (size_t i = 0; i < build->section_count; i++)
        lay_seats(build, i);
    return GP_OK;
}

static void keep(gp_seating *build, gp_seat *seat, gp_holding *held, gp_level level)
{
    gp_record record = *held->record;
    record.level = level;
    seat->former = held->claim;
    gp_seat_take(seat, &record, held->claim->puzzle);
    held->has_seat = held->is_kept = true;
    build->round->supply->kept++;
    if (held->status == GP_REJECTED)
        GP_ROUND_NOTE(build->round,
                      "Warning: puzzle %d (%s) has been rejected, but stays since the edition is "
                      "locked; --force replaces it.",
                      held->claim->place.number, record.identity.id);
    else if (level != held->record->level && !is_frozen(build))
        GP_ROUND_NOTE(build->round,
                      "Puzzle %d (%s) is now %s, but keeps its place as %s; `gridpress swap %s` "
                      "replaces it.",
                      held->claim->place.number, record.identity.id,
                      gp_level_names[held->record->level], gp_level_names[level],
                      record.identity.id);
}

static gp_holding *find_holding(const gp_seating *build, int64_t serial)
{
    for (size_t i = 0; i < build->round->held.count; i++) {
        if (build->round->held.items[i].puzzle == serial)
            return &build->holdings[i];
    }
    return NULL;
}

/* Gives the author's puzzle as the database knows it, in the author's own disguise. */
static gp_status find_chosen(gp_stored *out, gp_seating *build, const gp_demand *demand, int index,
                             gp_error *error)
{
    gp_supply *supply = build->round->supply;
    if (demand->ids)
        return gp_store_find(out, supply->store, demand->ids[index], error);
    const gp_record *given = &demand->given[index];
    int64_t serial;
    GP_TRY(gp_store_twin_of(&serial, supply->store, given, error));
    *out = (gp_stored){.record = *given};
    if (!serial)
        return GP_OK;
    GP_TRY(gp_store_get(out, supply->store, serial, error));
    if (is_frozen(build))
        return GP_OK;
    const bool has_regions = out->record.puzzle.rules.has_regions;
    out->record.puzzle = given->puzzle;
    if (has_regions != given->puzzle.rules.has_regions)
        gp_read_other_way(&out->record.puzzle);
    out->record.solution = given->solution;
    return GP_OK;
}

static gp_status seat_chosen(gp_seating *build, gp_seated_section *part, int index, gp_error *error)
{
    gp_stored stored;
    GP_TRY(find_chosen(&stored, build, part->demand, index, error));
    gp_holding *held = find_holding(build, stored.serial);
    bool stays = held && is_frozen(build);
    const char *trouble = NULL;
    if (!held && stored.edition[0])
        trouble = gp_arena_printf(&build->round->arena,
                                  "belongs to the edition %s; if that was never printed, "
                                  "`gridpress release` returns all its puzzles to stock; otherwise",
                                  stored.edition);
    else if (gp_puzzle_check_unsolved(&stored.record.puzzle, NULL) != GP_OK)
        trouble = "has every cell filled, so it is a solution;";
    else if (stored.status == GP_REJECTED && !stays)
        trouble = "has been rejected; approve it, or";
    else if (part->demand->approved_only && stored.status != GP_APPROVED && !stays)
        trouble = "is not approved; approve it, or";
    else if (!gp_round_admit(build->round, &stored.record))
        trouble = "repeats an earlier puzzle of this book, or its solution;";
    if (trouble)
        return GP_FAIL(error, GP_REFUSED, "puzzle %d of this section (%s) %s leave it out",
                       index + 1, stored.record.identity.id, trouble);
    if (held) {
        *held->record = stored.record;
        keep(build, &part->seats[index], held,
             stays ? held->claim->place.level : stored.record.level);
    } else {
        gp_seat_take(&part->seats[index], &stored.record, stored.serial);
        build->round->supply->picked++;
    }
    if (part->demand->given)
        part->seats[index].source = part->demand->source ? part->demand->source : "";
    return GP_OK;
}

/* What a held puzzle's former section has in common with a section of today. Each puzzle goes to
 * the section that it fits with the highest sum of these, so it follows one that is cut or moved.
 */
enum {
    SAME_SLOT = 1,
    SAME_COUNT = 2,
    SAME_PLACE = 4, /* the same slot, and no section has come or gone */
    SAME_ORDER = 8,
    WAS_PRINTED = 16,
    SAME_HEADING = 32,
    CLOSEST_KIN = 63,
    NO_KIN = -1
};

static int kinship(const gp_seating *build, const gp_holding *held, size_t index)
{
    const gp_claim *claim = held->claim;
    const gp_seated_section *part = &build->sections[index];
    if (claim->is_retired || (is_frozen(build) && !claim->place.placed))
        return NO_KIN;
    bool is_same_slot = claim->place.slot == (int)index;
    bool is_same_place = is_same_slot && build->former_section_count == build->section_count;
    /* On another sheet, a pupil might meet it again. */
    if (part->demand->is_sheet && claim->heading != part->heading &&
        (!is_same_place || held->has_own_sheet))
        return NO_KIN;
    return SAME_SLOT * is_same_slot + SAME_COUNT * (held->peers == part->demand->count) +
           SAME_PLACE * is_same_place +
           SAME_ORDER * (claim->has_order && gp_same_order(&claim->order, &part->order)) +
           WAS_PRINTED * claim->place.placed +
           SAME_HEADING * (claim->heading && claim->heading == part->heading);
}

/* The first release filled an order for a killer with one that has regions too. */
static bool passed_for_a_killer(const gp_holding *held)
{
    return held->record->puzzle.rules.variant == (GP_KILLER | GP_JIGSAW) &&
           (!held->claim->has_order || held->claim->order.variant == GP_KILLER);
}

/* The level under which the puzzle fits the section: today's, else the one it was printed with. */
static gp_level fitting_level(const gp_seating *build, const gp_holding *held,
                              const gp_order *order)
{
    if (!is_frozen(build) && gp_order_matches(order, held->record))
        return held->record->level;
    gp_record as_printed = *held->record;
    as_printed.level = held->claim->place.level;
    gp_order as_meant = *order;
    if (order->variant == GP_KILLER && passed_for_a_killer(held))
        as_meant.variant |= GP_JIGSAW;
    return gp_order_matches(&as_meant, &as_printed) ? as_printed.level : GP_NO_LEVEL;
}

static void offer_seat(gp_seating *build, gp_seated_section *part, gp_holding *held)
{
    gp_level level = fitting_level(build, held, &part->order);
    if (level == GP_NO_LEVEL)
        return;
    gp_seat *seat = &part->seats[part->assigned];
    bool is_welcome =
        part->demand->approved_only ? held->status == GP_APPROVED : held->status != GP_REJECTED;
    bool was_printed = held->claim->place.placed;
    if ((is_welcome || (was_printed && is_frozen(build))) &&
        gp_round_admit(build->round, held->record)) {
        keep(build, seat, held, level);
        part->assigned++;
    } else if (was_printed && !is_welcome) {
        seat->former = held->claim;
        held->has_seat = true;
        part->assigned++;
        GP_ROUND_NOTE(build->round, "Puzzle %d (%s) %s, so another takes its place.",
                      held->claim->place.number, held->record->identity.id,
                      held->status == GP_REJECTED ? "has been rejected" : "is not approved");
    }
}

/* Seats the puzzles of this kinship, and returns the next lower that any has. */
static int keep_held(gp_seating *build, int kin)
{
    int next = NO_KIN;
    for (size_t index = 0; index < build->section_count; index++) {
        gp_seated_section *part = &build->sections[index];
        for (size_t i = 0; i < build->round->held.count && part->assigned < part->demand->count;
             i++) {
            gp_holding *held = &build->holdings[i];
            int own = held->has_seat ? NO_KIN : kinship(build, held, index);
            if (own == kin)
                offer_seat(build, part, held);
            else if (own < kin && own > next)
                next = own;
        }
    }
    return next;
}

/* Puzzles that were recovered or imported stay in the order that they were printed in. */
static void pin_adopted(gp_seated_section *part)
{
    int effort = 0;
    for (gp_seat *seat = part->seats; seat < part->seats + part->assigned; seat++) {
        if (!seat->claim.has_order || !seat->former || seat->former->has_order)
            continue;
        effort = seat->claim.effort > effort ? seat->claim.effort : effort;
        seat->claim.effort = effort;
    }
}

/* Until the seats are numbered, a claim's number is the seat's index in its section. */
static int by_effort(const void *first, const void *second)
{
    const gp_claim *a = &((const gp_seat *)first)->claim;
    const gp_claim *b = &((const gp_seat *)second)->claim;
    return a->effort != b->effort ? gp_compare(a->effort, b->effort)
                                  : gp_compare(a->place.number, b->place.number);
}

/* Returns whether any puzzle is new, or has another number than before. */
static bool number_seats(gp_seating *build)
{
    bool changed = false;
    int number = 1;
    for (size_t index = 0; index < build->section_count; index++) {
        const gp_demand *demand = build->sections[index].demand;
        gp_seat *seats = build->sections[index].seats;
        for (int i = 0; i < demand->count; i++)
            seats[i].claim.place.number = i;
        pin_adopted(&build->sections[index]);
        if (demand->rising)
            qsort(seats, (size_t)demand->count, sizeof *seats, by_effort);
        if (demand->first_number)
            number = demand->first_number;
        for (int i = 0; i < demand->count; i++, number++) {
            const gp_claim *former = seats[i].former;
            seats[i].claim.place.number = number;
            changed |= !former || !former->place.placed || former->place.number != number;
        }
    }
    return changed;
}

static gp_status finish_book(gp_seating *build, gp_error *error)
{
    gp_round *round = build->round;
    build->is_changed = number_seats(build);
    for (size_t i = 0; i < round->held.count; i++)
        round->supply->dropped += !build->holdings[i].is_kept && round->held.items[i].place.placed;
    build->is_changed |= round->supply->dropped > 0;
    if (build->is_changed)
        GP_TRY(gp_round_check_unlocked(round, error));
    return GP_OK;
}

static void hand_over(gp_arena *arena, gp_seated_section *part)
{
    const gp_record blank = {
        .puzzle.rules = {.size = part->order.size, .variant = part->order.variant},
        .rating.minute_tenths = GP_NO_MINUTES,
        .level = part->order.level};
    gp_demand *demand = part->demand;
    demand->records =
        (gp_record **)gp_arena_alloc(arena, (size_t)demand->count, sizeof(gp_record *));
    for (int i = 0; i < demand->count; i++) {
        if (!part->seats[i].filled)
            part->seats[i].record = blank;
        demand->records[i] = &part->seats[i].record;
    }
}

static gp_status fill_sections(const gp_seating *build, gp_error *error)
{
    for (size_t i = 0; i < build->section_count; i++) {
        const gp_seated_section *part = &build->sections[i];
        GP_TRY(gp_round_fill(build->round, part->seats, part->demand->count, part->demand->where,
                             error));
    }
    gp_tier *tiers = gp_arena_alloc(&build->round->arena, build->section_count, sizeof *tiers);
    for (size_t i = 0; i < build->section_count; i++)
        tiers[i] = (gp_tier){.seats = build->sections[i].seats, .count = build->demands[i].count};
    return gp_round_steady(build->round, tiers, build->section_count, error);
}

static gp_status seat_book(gp_seating *build, gp_error *error)
{
    gp_round *round = build->round;
    GP_TRY(start_book(build, error));
    for (size_t i = 0; i < build->section_count; i++) {
        gp_seated_section *part = &build->sections[i];
        while (is_chosen_by_author(part->demand) && part->assigned < part->demand->count)
            GP_TRY(gp_supply_blame(seat_chosen(build, part, part->assigned++, error),
                                   part->demand->where, error));
    }
    for (int kin = CLOSEST_KIN; kin != NO_KIN;)
        kin = keep_held(build, kin);
    gp_round_avoid_held(round);
    bool is_whole;
    GP_TRY(gp_seat_favourites(&is_whole, build, error));
    if (!is_whole)
        GP_TRY(build->demands->is_sheet ? gp_deal_sheets(build, error)
                                        : fill_sections(build, error));
    if (!round->shortfalls.count)
        GP_TRY(finish_book(build, error));
    for (size_t i = 0; i < build->section_count; i++)
        hand_over(&round->arena, &build->sections[i]);
    return GP_OK;
}

static gp_status try_book(gp_round *round, void *context, gp_error *error)
{
    gp_seating *build = round->book = gp_arena_copy(&round->arena, context, 1, sizeof *build);
    build->round = round;
    const gp_status status = seat_book(build, error);
    free(build->records);
    return status;
}

gp_status gp_supply_book(gp_supply *supply, gp_demand *sections, size_t count,
                         const gp_favourites *favourites, gp_error *error)
{
    gp_seating build = {.demands = sections, .favourites = favourites, .section_count = count};
    supply->request.kind = GP_EDITION_BOOK;
    supply->request.puzzles = 0;
    for (size_t i = 0; i < count; i++)
        supply->request.puzzles += sections[i].count;
    return gp_run_rounds(supply, true, try_book, &build, error);
}
