/* Seating a book's puzzles, so that a rebuild changes as little as it can. */
#include "editions/supply_round.h"

typedef struct holding {
    const gp_claim *claim;
    gp_record record; /* with today's level */
    gp_review_status status;
    bool has_seat; /* it keeps one, or leaves one to its replacement */
    bool is_kept;
} holding;

typedef struct section {
    gp_demand *demand;
    gp_order order;
    gp_seat *seats;
    int assigned; /* the seats before this are filled, or wait for a replacement */
} section;

typedef struct book {
    gp_round *round;
    gp_demand *demands;
    section *sections;
    size_t section_count;
    holding *holdings; /* one for each of round->held */
} book;

static bool is_chosen_by_author(const gp_demand *demand)
{
    return demand->ids || demand->given;
}

/* Whether the book must be printed exactly as it was. */
static bool is_frozen(const book *build)
{
    return build->round->supply->edition.locked && !build->round->supply->force;
}

static gp_status start_book(book *build, gp_error *error)
{
    gp_round *round = build->round;
    gp_supply *supply = round->supply;
    GP_TRY(gp_edition_resolve(&supply->edition, supply->store, &supply->request, error));
    GP_TRY(gp_round_read_held(round, error));
    build->holdings = gp_arena_alloc(&round->arena, round->held.count, sizeof(holding));
    for (size_t i = 0; i < round->held.count; i++) {
        gp_stored stored;
        GP_TRY(gp_store_get(&stored, supply->store, round->held.items[i].puzzle, error));
        build->holdings[i] = (holding){&round->held.items[i], stored.record, stored.status, 0, 0};
    }
    build->sections = gp_arena_alloc(&round->arena, build->section_count, sizeof(section));
    for (size_t i = 0; i < build->section_count; i++) {
        gp_demand *demand = &build->demands[i];
        section *part = &build->sections[i];
        *part = (section){.demand = demand, .order = demand->order};
        gp_order_default_kind(&part->order);
        part->seats = gp_arena_alloc(&round->arena, (size_t)demand->count, sizeof(gp_seat));
        for (int seat = 0; seat < demand->count; seat++)
            part->seats[seat].claim = (gp_claim){.place.slot = (int)i,
                                                 .has_order = !is_chosen_by_author(demand),
                                                 .order = part->order,
                                                 .approved_only = demand->approved_only};
    }
    return GP_OK;
}

static void keep(book *build, gp_seat *seat, holding *held, gp_level level)
{
    gp_record record = held->record;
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
    else if (level != held->record.level && !is_frozen(build))
        GP_ROUND_NOTE(build->round,
                      "Puzzle %d (%s) is now %s, but keeps its place as %s; `gridpress swap %s` "
                      "replaces it.",
                      held->claim->place.number, record.identity.id,
                      gp_level_names[held->record.level], gp_level_names[level],
                      record.identity.id);
}

static holding *find_holding(const book *build, int64_t serial)
{
    for (size_t i = 0; i < build->round->held.count; i++) {
        if (build->round->held.items[i].puzzle == serial)
            return &build->holdings[i];
    }
    return NULL;
}

/* Gives the author's puzzle as the database knows it, in the author's own disguise. */
static gp_status find_chosen(gp_stored *out, book *build, const gp_demand *demand, int index,
                             gp_error *error)
{
    gp_supply *supply = build->round->supply;
    if (demand->ids)
        return gp_store_find(out, supply->store, demand->ids[index], error);
    const gp_record *given = &demand->given[index];
    gp_added added;
    GP_TRY(gp_round_add(&added, build->round, given, demand->source ? demand->source : "", error));
    *out = (gp_stored){.record = *given, .serial = added.serial};
    if (added.is_new)
        return GP_OK;
    GP_TRY(gp_store_get(out, supply->store, added.serial, error));
    if (is_frozen(build))
        return GP_OK;
    out->record.puzzle = given->puzzle;
    out->record.solution = given->solution;
    if (supply->draft)
        return GP_OK;
    return gp_store_reorient(supply->store, added.serial, given, supply->edition.serial, error);
}

static gp_status seat_chosen(book *build, section *part, int index, gp_error *error)
{
    gp_stored stored;
    GP_TRY(find_chosen(&stored, build, part->demand, index, error));
    holding *held = find_holding(build, stored.serial);
    bool stays = held && is_frozen(build);
    const char *trouble = NULL;
    if (!held && stored.edition[0])
        trouble = gp_arena_printf(&build->round->arena,
                                  "belongs to the edition %s; if that was never printed, "
                                  "`gridpress release` returns all its puzzles to stock; otherwise",
                                  stored.edition);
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
        held->record = stored.record;
        keep(build, &part->seats[index], held,
             stays ? held->claim->place.level : stored.record.level);
    } else {
        gp_seat_take(&part->seats[index], &stored.record, stored.serial);
        build->round->supply->picked++;
    }
    return GP_OK;
}

/* Each held puzzle goes to the section with the best claim on it. */
typedef enum kinship {
    SAME_SECTION,
    SAME_ORDER,
    PRINTED_AND_FITS,
    DROPPED_AND_FITS,
    KINSHIP_COUNT
} kinship;

static bool is_kin(const gp_claim *claim, const section *part, int index, kinship kin)
{
    if (claim->place.placed == (kin == DROPPED_AND_FITS))
        return false;
    if (kin == SAME_SECTION && claim->place.slot != index)
        return false;
    return kin > SAME_ORDER || (claim->has_order && gp_same_order(&claim->order, &part->order));
}

/* The level under which the puzzle fits the section: today's, else the one it was printed with. */
static gp_level fitting_level(const book *build, const holding *held, const gp_order *order)
{
    if (!is_frozen(build) && gp_order_matches(order, &held->record))
        return held->record.level;
    gp_record as_printed = held->record;
    as_printed.level = held->claim->place.level;
    return gp_order_matches(order, &as_printed) ? as_printed.level : GP_NO_LEVEL;
}

static void offer_seat(book *build, section *part, holding *held)
{
    gp_level level = fitting_level(build, held, &part->order);
    if (level == GP_NO_LEVEL)
        return;
    gp_seat *seat = &part->seats[part->assigned];
    bool is_welcome =
        part->demand->approved_only ? held->status == GP_APPROVED : held->status != GP_REJECTED;
    bool was_printed = held->claim->place.placed;
    if ((is_welcome || (was_printed && is_frozen(build))) &&
        gp_round_admit(build->round, &held->record)) {
        keep(build, seat, held, level);
        part->assigned++;
    } else if (was_printed && !is_welcome) {
        seat->former = held->claim;
        held->has_seat = true;
        part->assigned++;
        GP_ROUND_NOTE(build->round, "Puzzle %d (%s) %s, so another takes its place.",
                      held->claim->place.number, held->record.identity.id,
                      held->status == GP_REJECTED ? "has been rejected" : "is not approved");
    }
}

static void keep_held(book *build, kinship kin)
{
    for (size_t index = 0; index < build->section_count; index++) {
        section *part = &build->sections[index];
        for (size_t i = 0; i < build->round->held.count && part->assigned < part->demand->count;
             i++) {
            holding *held = &build->holdings[i];
            if (!held->has_seat && is_kin(held->claim, part, (int)index, kin))
                offer_seat(build, part, held);
        }
    }
}

static int compare_numbers(int a, int b)
{
    return (a > b) - (a < b);
}

/* Until the seats are numbered, a claim's number is the seat's index in its section. */
static int by_effort(const void *first, const void *second)
{
    const gp_claim *a = &((const gp_seat *)first)->claim;
    const gp_claim *b = &((const gp_seat *)second)->claim;
    return a->effort != b->effort ? compare_numbers(a->effort, b->effort)
                                  : compare_numbers(a->place.number, b->place.number);
}

/* Returns whether any puzzle is new, or has another number than before. */
static bool number_seats(book *build)
{
    bool changed = false;
    int number = 1;
    for (size_t index = 0; index < build->section_count; index++) {
        const gp_demand *demand = build->sections[index].demand;
        gp_seat *seats = build->sections[index].seats;
        for (int i = 0; i < demand->count; i++)
            seats[i].claim.place.number = i;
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

static gp_status write_book(book *build, gp_error *error)
{
    gp_round *round = build->round;
    gp_supply *supply = round->supply;
    if (number_seats(build))
        GP_TRY(gp_round_check_unlocked(round, error));
    if (!supply->draft)
        GP_TRY(gp_edition_save(&supply->edition, supply->store, &supply->request, error));
    for (size_t i = 0; i < round->held.count; i++) {
        if (!build->holdings[i].is_kept && round->held.items[i].place.placed) {
            GP_TRY(gp_round_check_unlocked(round, error));
            GP_TRY(gp_round_drop(round, &round->held.items[i], error));
        }
    }
    for (size_t index = 0; index < build->section_count; index++) {
        section *part = &build->sections[index];
        for (int i = 0; i < part->demand->count; i++)
            GP_TRY(gp_round_claim(round, &part->seats[i].claim, error));
        part->demand->records = gp_round_records(round, part->seats, part->demand->count);
    }
    return GP_OK;
}

static gp_status try_book(gp_round *round, void *context, gp_error *error)
{
    book *build = context;
    build->round = round;
    GP_TRY(start_book(build, error));
    for (size_t i = 0; i < build->section_count; i++) {
        section *part = &build->sections[i];
        while (is_chosen_by_author(part->demand) && part->assigned < part->demand->count)
            GP_TRY(gp_supply_blame(seat_chosen(build, part, part->assigned++, error),
                                   part->demand->where, error));
    }
    for (int kin = 0; kin < KINSHIP_COUNT; kin++)
        keep_held(build, (kinship)kin);
    gp_round_avoid_held(round);
    for (size_t i = 0; i < build->section_count; i++) {
        const section *part = &build->sections[i];
        GP_TRY(gp_round_fill(round, part->seats, part->demand->count, part->demand->where, error));
    }
    return round->shortfalls.count ? GP_OK : write_book(build, error);
}

gp_status gp_supply_book(gp_supply *supply, gp_demand *sections, size_t count, gp_error *error)
{
    book build = {.demands = sections, .section_count = count};
    supply->request.kind = GP_EDITION_BOOK;
    return gp_run_rounds(supply, try_book, &build, error);
}
