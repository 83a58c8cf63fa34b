/* Filling empty seats from the stock and the spares. */
#include "base/random.h"
#include "base/text.h"
#include "editions/supply_round.h"
#include "generate/like.h"
#include "store/stock.h"

enum {
    CANDIDATES_FOR_A_REPLACEMENT = 24,
    CANDIDATES_FOR_A_FIT = 5000
};

void gp_seat_take(gp_seat *seat, const gp_record *record, int64_t serial)
{
    seat->record = *record;
    seat->filled = true;
    seat->claim.puzzle = serial;
    seat->claim.place.placed = true;
    seat->claim.place.level = record->level;
    seat->claim.effort = seat->former ? seat->former->effort : record->rating.effort;
}

static int *tally_of(gp_round *round, const gp_seat *seat)
{
    return seat->claim.puzzle ? &round->supply->picked : &round->supply->generated;
}

void gp_round_seat(gp_round *round, gp_seat *seat, const gp_record *record, int64_t serial)
{
    gp_seat_take(seat, record, serial);
    seat->source = serial ? NULL : "generated";
    ++*tally_of(round, seat);
}

void gp_round_unseat(gp_round *round, gp_seat *seat)
{
    seat->filled = false;
    --*tally_of(round, seat);
}

bool gp_seat_may_take(const gp_seat *seat, const gp_stored *stored)
{
    return !stored->edition[0] && stored->status != GP_REJECTED &&
           (!seat->claim.approved_only || stored->status == GP_APPROVED);
}

bool gp_seat_is_kept(const gp_seat *seat)
{
    return seat->former && seat->former->puzzle == seat->claim.puzzle;
}

gp_seat gp_seat_replacing(const gp_claim *former)
{
    return (gp_seat){.claim = *former, .former = former};
}

typedef struct filler {
    gp_round *round;
    gp_seat *next, *end;
    int patience; /* see gp_round_passes_over() */
    int stride;   /* from one of its seats to the next */
} filler;

static void move_on(filler *fill)
{
    fill->next = fill->end - fill->next > fill->stride ? fill->next + fill->stride : fill->end;
}

/* Moves on to the next empty seat, and returns whether there is one. */
static bool find_empty(filler *fill)
{
    while (fill->next < fill->end && fill->next->filled)
        move_on(fill);
    return fill->next < fill->end;
}

static bool take_stock(void *context, const gp_stored *stored)
{
    filler *fill = context;
    if (!gp_round_passes_over(fill->round, &stored->record, &fill->patience) &&
        gp_round_admit(fill->round, &stored->record))
        gp_round_seat(fill->round, fill->next, &stored->record, stored->serial);
    return find_empty(fill);
}

gp_status gp_round_pick(gp_round *round, const gp_claim *claim,
                        bool (*take)(void *, const gp_stored *), void *context, gp_error *error)
{
    gp_filter filter = gp_stock_filter(&claim->order);
    if (claim->approved_only)
        filter.statuses = 1U << GP_APPROVED;
    round->compares_ratings |= gp_order_reads_rating(&claim->order);
    uint64_t seed = gp_hash_mix(round->supply->seed, round->picks++);
    return gp_store_pick(round->supply->store, &filter, seed, take, context, error);
}

/* The puzzle that comes nearest to a niche. */
typedef struct shortlist {
    gp_round *round;
    gp_niche niche;
    int patience; /* how many more to look at */
    bool has_nearest;
    int nearest_gap;
    gp_stored nearest; /* its serial is 0 if it is a spare */
} shortlist;

static bool consider(void *context, const gp_stored *stored)
{
    shortlist *list = context;
    int gap = gp_niche_gap(&stored->record, list->niche);
    if ((!list->has_nearest || gap < list->nearest_gap) &&
        gp_round_would_admit(list->round, &stored->record)) {
        list->has_nearest = true;
        list->nearest = *stored;
        list->nearest_gap = gap;
    }
    return --list->patience > 0 && (!list->has_nearest || list->nearest_gap);
}

/* A replacement takes the old one's place in a rising section, so it should be about as hard. */
static gp_status pick_lookalike(gp_round *round, gp_seat *seat, gp_error *error)
{
    int effort = seat->former->effort;
    shortlist list = {
        round, {.effort = {true, effort, effort}}, .patience = CANDIDATES_FOR_A_REPLACEMENT};
    GP_TRY(gp_round_pick(round, &seat->claim, consider, &list, error));
    if (list.has_nearest)
        take_stock(&(filler){round, seat, seat + 1, 0, 1}, &list.nearest);
    return GP_OK;
}

/* A series fills one seat at a time, and each search would pass every puzzle seated so far. */
static gp_status take_from_stock(filler *fill, const gp_claim *wanted, gp_error *error)
{
    gp_round *round = fill->round;
    for (size_t i = 0; i < round->sold_out.count; i++) {
        if (gp_same_order(&round->sold_out.items[i], &wanted->order))
            return GP_OK;
    }
    GP_TRY(gp_round_pick(round, wanted, take_stock, fill, error));
    if (find_empty(fill) && fill->patience < GP_PATIENCE_WITH_TWINS) {
        fill->patience = 0;
        GP_TRY(gp_round_pick(round, wanted, take_stock, fill, error));
    }
    if (find_empty(fill) && !wanted->approved_only)
        GP_PUSH(&round->sold_out, wanted->order);
    return GP_OK;
}

gp_status gp_round_offer_spare(bool *is_free, gp_round *round, gp_spare *spare,
                               const gp_order *order, gp_error *error)
{
    *is_free = false;
    if (spare->last_round == round->number || !gp_order_matches(order, &spare->record))
        return GP_OK;
    spare->last_round = round->number;
    int64_t serial;
    GP_TRY(gp_store_twin_of(&serial, round->supply->store, &spare->record, error));
    *is_free = !serial;
    return GP_OK;
}

static gp_status take_spares(filler *fill, const gp_order *order, gp_error *error)
{
    gp_round *round = fill->round;
    for (size_t i = 0; i < round->spares.count && find_empty(fill); i++) {
        gp_spare *spare = &round->spares.items[i];
        bool is_free;
        GP_TRY(gp_round_offer_spare(&is_free, round, spare, order, error));
        if (is_free && gp_round_admit(round, &spare->record))
            gp_round_seat(round, fill->next, &spare->record, 0);
    }
    return GP_OK;
}

gp_status gp_round_check_stock(const gp_round *round, bool approved_only, gp_error *error)
{
    const gp_shortfalls *lacks = &round->lacks;
    if (!lacks->count)
        return GP_OK;
    gp_buffer words = {0};
    int missing = 0;
    for (size_t i = 0; i < lacks->count; i++) {
        if (lacks->count > 1)
            gp_buffer_printf(&words, "%s%d of ", i ? "; " : "", lacks->items[i].count);
        gp_order_describe(&words, &lacks->items[i].order);
        missing += lacks->items[i].count;
    }
    gp_error_set(error, GP_REFUSED, "the stock is %d %spuzzle%s short (%s); %s", missing,
                 approved_only ? "approved " : "", gp_plural(missing), words.data,
                 approved_only
                     ? "approve more with `gridpress review` or `gridpress approve`"
                     : "add more with `gridpress generate --store`, or leave out --no-generate");
    gp_buffer_free(&words);
    return gp_supply_blame(GP_REFUSED, lacks->items[0].where, error);
}

static void add_shortfall(gp_shortfalls *list, gp_shortfall shortfall)
{
    for (size_t i = 0; i < list->count; i++) {
        if (gp_same_order(&list->items[i].order, &shortfall.order)) {
            list->items[i].count += shortfall.count;
            return;
        }
    }
    GP_PUSH(list, shortfall);
}

void gp_round_fall_short(gp_round *round, gp_shortfall shortfall)
{
    add_shortfall(&round->shortfalls, shortfall);
}

static int count_empty(filler fill)
{
    int count = 0;
    for (; find_empty(&fill); move_on(&fill))
        count++;
    return count;
}

static gp_status take_any(filler fill, const gp_claim *wanted, gp_error *error)
{
    if (find_empty(&fill))
        GP_TRY(take_from_stock(&fill, wanted, error));
    return wanted->approved_only ? GP_OK : take_spares(&fill, &wanted->order, error);
}

/* Seats that are to be like a sample take its models in turn. */
static gp_status fill_by_turns(filler all, const gp_claim *wanted, uint64_t first_turn,
                               const char *where, gp_error *error)
{
    gp_round *round = all.round;
    int turns = gp_order_turns(&wanted->order);
    for (int turn = 0; turn < turns && turn < all.end - all.next; turn++) {
        filler fill = {round, all.next + turn, all.end, all.patience, turns};
        gp_claim plain = *wanted;
        plain.order = gp_order_in_turn(&wanted->order, first_turn + (uint64_t)turn);
        GP_TRY(take_any(fill, &plain, error));
        int missing = count_empty(fill);
        if (missing && gp_round_may_generate(round, wanted))
            gp_round_fall_short(round, (gp_shortfall){plain.order, missing, .where = where,
                                                      .like = wanted->order.like});
    }
    return GP_OK;
}

gp_status gp_round_fill(gp_round *round, gp_seat *seats, int count, const char *where,
                        gp_error *error)
{
    filler fill = {round, seats, seats + count, GP_PATIENCE_WITH_TWINS, 1};
    if (!find_empty(&fill))
        return GP_OK;
    GP_TRY(gp_check_cancelled(round->supply->reporter, error));
    GP_TRY(gp_round_check_unlocked(round, error));
    const gp_claim wanted = fill.next->claim;
    uint64_t first_turn = round->supply->seed % GP_MODEL_COUNT + round->turns;
    round->turns += wanted.order.like.is_set ? (uint64_t)count : 0;
    for (int i = 0; i < count; i++) {
        if (!seats[i].filled && seats[i].former)
            GP_TRY(pick_lookalike(round, &seats[i], error));
    }
    GP_TRY(fill_by_turns(fill, &wanted, first_turn, where, error));
    if (gp_round_may_generate(round, &wanted))
        return GP_OK;
    if (wanted.order.like.is_set) /* then one model's stock stands in for another's */
        GP_TRY(take_any(fill, &wanted, error));
    int missing = count_empty(fill);
    if (missing)
        add_shortfall(&round->lacks, (gp_shortfall){wanted.order, missing, .where = where});
    return round->tallies_lacks ? GP_OK : gp_round_check_stock(round, wanted.approved_only, error);
}

gp_status gp_round_fit(gp_round *round, gp_seat *seat, gp_niche niche, int tries, gp_error *error)
{
    GP_TRY(gp_round_check_unlocked(round, error));
    shortlist list = {round, niche, .patience = CANDIDATES_FOR_A_FIT};
    GP_TRY(gp_round_pick(round, &seat->claim, consider, &list, error));
    for (size_t i = 0; i < round->spares.count; i++)
        consider(&list, &(gp_stored){.record = round->spares.items[i].record});
    bool may_generate = round->number == 1 && gp_round_may_generate(round, &seat->claim);
    if (may_generate && (!list.has_nearest || list.nearest_gap)) {
        GP_PUSH(&round->shortfalls,
                (gp_shortfall){seat->claim.order, 1, NULL, niche, tries, .is_optional = true});
        return GP_OK;
    }
    int64_t twin = 0; /* another build with the same seed may have been quicker */
    if (list.has_nearest && !list.nearest.serial)
        GP_TRY(gp_store_twin_of(&twin, round->supply->store, &list.nearest.record, error));
    if (!list.has_nearest || twin)
        return gp_round_fill(round, seat, 1, NULL, error);
    gp_seat_take(seat, &list.nearest.record, list.nearest.serial);
    return GP_OK;
}
