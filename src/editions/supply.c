/* The rounds themselves: locking, generating what fell short, and writing to the ledger. */
#include "base/random.h"
#include "base/text.h"
#include "editions/supply_round.h"
#include "generate/generate.h"
#include "store/intake.h"
#include "store/stock.h"

#include <string.h>

enum {
    WEIGHT_OF_TIME = 1000,
    SIZE_WITH_TWINS = 4,
    SMALLEST_SIZE_WITHOUT_SHARED_SOLUTIONS = 9
};

const char *const gp_grading_names[GP_GRADING_COUNT] = {"steady", "none"};

static bool same_range(gp_range a, gp_range b)
{
    return a.is_set == b.is_set && (!a.is_set || (a.low == b.low && a.high == b.high));
}

bool gp_same_order(const gp_order *a, const gp_order *b)
{
    return a->size == b->size && a->variant == b->variant && a->level == b->level &&
           a->technique == b->technique && a->teaches == b->teaches && a->blanks == b->blanks &&
           same_range(a->rating, b->rating) && same_range(a->minutes, b->minutes) &&
           same_range(a->clues, b->clues) && a->has_symmetry == b->has_symmetry &&
           (!a->has_symmetry || a->symmetry == b->symmetry) && a->has_pattern == b->has_pattern &&
           (!a->has_pattern || memcmp(&a->pattern, &b->pattern, sizeof a->pattern) == 0) &&
           a->like.is_set == b->like.is_set &&
           (!a->like.is_set || memcmp(a->like.models, b->like.models, sizeof a->like.models) == 0);
}

bool gp_same_choice(const gp_claim *a, const gp_claim *b)
{
    return gp_same_order(&a->order, &b->order) && a->approved_only == b->approved_only;
}

int gp_niche_gap(const gp_record *record, gp_niche niche)
{
    return gp_range_gap(niche.effort, record->rating.effort) +
           WEIGHT_OF_TIME * gp_range_gap(niche.time, gp_rating_time(&record->rating));
}

gp_status gp_supply_blame(gp_status status, const char *where, gp_error *error)
{
    if (where && status != GP_OK && status != GP_SYSTEM && status != GP_CANCELLED)
        gp_error_prefix(error, "%s: ", where);
    return status;
}

gp_status gp_round_read_held(gp_round *round, gp_error *error)
{
    const gp_supply *supply = round->supply;
    return gp_store_claims(&round->held, supply->store, supply->edition.serial, error);
}

static bool add_look(gp_round *round, const gp_record *record)
{
    const gp_puzzle *puzzle = &record->puzzle;
    return puzzle->rules.size != SIZE_WITH_TWINS ||
           gp_seen_add(&round->looks, gp_look_hash(&puzzle->givens, SIZE_WITH_TWINS));
}

bool gp_round_passes_over(gp_round *round, const gp_record *record, int *patience)
{
    if (add_look(round, record) || !*patience)
        return false;
    --*patience;
    return true;
}

bool gp_round_admit(gp_round *round, const gp_record *record)
{
    add_look(round, record);
    return gp_seen_add(&round->puzzles, record->identity.hash) &&
           (record->puzzle.rules.size < SMALLEST_SIZE_WITHOUT_SHARED_SOLUTIONS ||
            gp_seen_add(&round->solutions, record->identity.solution_hash));
}

bool gp_round_would_admit(const gp_round *round, const gp_record *record)
{
    return !gp_seen_has(&round->puzzles, record->identity.hash) &&
           (record->puzzle.rules.size < SMALLEST_SIZE_WITHOUT_SHARED_SOLUTIONS ||
            !gp_seen_has(&round->solutions, record->identity.solution_hash));
}

void gp_round_avoid_held(gp_round *round)
{
    for (size_t i = 0; i < round->held.count; i++)
        gp_seen_add(&round->solutions, round->held.items[i].solution_hash);
}

gp_status gp_round_check_unlocked(const gp_round *round, gp_error *error)
{
    const gp_supply *supply = round->supply;
    return gp_edition_check_unlocked(&supply->edition, supply->force || supply->draft,
                                     "changing its puzzles", error);
}

gp_status gp_round_claim(gp_round *round, const gp_claim *claim, gp_error *error)
{
    const gp_supply *supply = round->supply;
    return gp_store_put_claim(supply->store, supply->edition.serial, claim, error);
}

gp_status gp_round_claim_seat(gp_round *round, gp_seat *seat, gp_error *error)
{
    gp_added added = {.serial = seat->claim.puzzle};
    if (!added.serial)
        GP_TRY(gp_store_add(&added, round->supply->store, &seat->record, "generated", NULL, error));
    seat->claim.puzzle = added.serial;
    return gp_round_claim(round, &seat->claim, error);
}

gp_status gp_round_retire(gp_round *round, const gp_claim *claim, gp_error *error)
{
    const gp_supply *supply = round->supply;
    const char *date = claim->place.date;
    if (*date)
        GP_TRY(gp_edition_check_can_take_back(supply->store, &supply->edition, date, date,
                                              supply->force, "changing its puzzles", error));
    gp_claim retired = *claim;
    retired.place.placed = false;
    retired.is_retired = true;
    round->supply->dropped++;
    return gp_round_claim(round, &retired, error);
}

typedef struct workshop {
    gp_round *round;
    const gp_shortfall *shortfall;
    int patience;
    int tries, nearest_gap; /* at the shortfall's niche */
    gp_status status;
    gp_error error;
} workshop;

static gp_verdict take_spare(void *context, const gp_record *record)
{
    workshop *shop = context;
    int64_t serial;
    shop->status = gp_store_twin_of(&serial, shop->round->supply->store, record, &shop->error);
    if (shop->status != GP_OK)
        return GP_STOP;
    if (serial || gp_round_passes_over(shop->round, record, &shop->patience) ||
        !gp_round_admit(shop->round, record))
        return GP_SKIP;
    int gap = gp_niche_gap(record, shop->shortfall->niche);
    if (!gap || !shop->tries || gap < shop->nearest_gap) {
        shop->nearest_gap = gap;
        GP_PUSH(&shop->round->spares, (gp_spare){.record = *record});
    }
    if (!gap)
        return GP_KEEP;
    return ++shop->tries < shop->shortfall->tries ? GP_SKIP : GP_STOP;
}

static gp_time_spent *time_spent_on(gp_round *round, const gp_shortfall *shortfall)
{
    const gp_order order =
        shortfall->like.is_set ? (gp_order){.like = shortfall->like} : shortfall->order;
    for (size_t i = 0; i < round->times.count; i++) {
        if (gp_same_order(&round->times.items[i].order, &order))
            return &round->times.items[i];
    }
    GP_PUSH(&round->times, (gp_time_spent){.order = order});
    return &round->times.items[round->times.count - 1];
}

static gp_status generate_for(gp_round *round, const gp_shortfall *shortfall, gp_error *error)
{
    const gp_supply *supply = round->supply;
    workshop shop = {.round = round, .shortfall = shortfall, .patience = GP_PATIENCE_WITH_TWINS};
    gp_time_spent *spent = time_spent_on(round, shortfall);
    gp_run run = {.order = shortfall->order,
                  .levels = supply->levels,
                  .count = shortfall->count,
                  .seed = gp_hash_mix(supply->seed, (uint64_t)round->number),
                  .jobs = supply->jobs,
                  .timeout = supply->timeout,
                  .spent = shortfall->is_optional ? spent->in_all : spent->needed,
                  .reporter = supply->reporter,
                  .take = take_spare,
                  .context = &shop};
    const double started = gp_seconds_now();
    gp_status status = gp_generate(&run, error);
    const double seconds = gp_seconds_now() - started;
    spent->in_all += seconds;
    spent->needed += shortfall->is_optional ? 0 : seconds;
    if (shop.status != GP_OK)
        return GP_FAIL(error, shop.status, "%s", shop.error.message);
    round->makes_do |= status != GP_OK;
    bool can_make_do = shortfall->is_optional && status != GP_CANCELLED;
    return can_make_do ? GP_OK : gp_supply_blame(status, shortfall->where, error);
}

static gp_status generate_spares(gp_round *round, gp_error *error)
{
    gp_supply *supply = round->supply;
    if (round->shortfalls.count && supply->before_generating) {
        GP_TRY(supply->before_generating(supply->context, error));
        supply->before_generating = NULL;
    }
    for (size_t i = 0; i < round->shortfalls.count; i++)
        GP_TRY(generate_for(round, &round->shortfalls.items[i], error));
    return GP_OK;
}

static void clear_round(gp_round *round)
{
    free(round->held.items);
    free(round->sold_out.items);
    free(round->shortfalls.items);
    free(round->lacks.items);
    free((void *)round->notes.items);
    gp_seen_free(&round->puzzles);
    gp_seen_free(&round->solutions);
    gp_seen_free(&round->looks);
    gp_arena_free(&round->arena);
    *round = (gp_round){.supply = round->supply,
                        .only_reads = round->only_reads,
                        .number = round->number,
                        .spares = round->spares,
                        .times = round->times,
                        .makes_do = round->makes_do};
}

static gp_status try_round(gp_round *round, gp_round_body *body, void *context, gp_error *error)
{
    gp_supply *supply = round->supply;
    clear_round(round);
    round->number++;
    supply->kept = supply->picked = supply->generated = supply->dropped = 0;
    GP_TRY(round->only_reads ? gp_store_begin_reading(supply->store, error)
                             : gp_store_begin(supply->store, error));
    gp_status status = body(round, context, error);
    if (status != GP_OK || round->shortfalls.count || round->only_reads)
        gp_store_rollback(supply->store);
    return status == GP_OK ? generate_spares(round, error) : status;
}

gp_status gp_run_rounds(gp_supply *supply, bool only_reads, gp_round_body *body, void *context,
                        gp_error *error)
{
    if (!supply->round) {
        GP_TRY(gp_store_check_levels(supply->store, supply->levels, supply->reporter, error));
        supply->round = gp_alloc(1, sizeof *supply->round);
        *supply->round = (gp_round){.supply = supply, .only_reads = only_reads};
    }
    gp_round *round = supply->round;
    do
        GP_TRY(try_round(round, body, context, error));
    while (round->shortfalls.count);
    for (size_t i = 0; i < round->notes.count; i++)
        gp_report_note(supply->reporter, "%s", round->notes.items[i]);
    return round->compares_ratings ? gp_store_check_rater(supply->store, supply->reporter, error)
                                   : GP_OK;
}

/* The build has failed already, so a failure here is not worth telling. */
static void keep_spares(const gp_round *round)
{
    const gp_supply *supply = round->supply;
    gp_intake intake = {.store = supply->store, .source = "generated"};
    gp_error ignored;
    bool is_new;
    for (size_t i = 0; i < round->spares.count; i++)
        gp_intake_queue(&is_new, &intake, &round->spares.items[i].record, &ignored);
    if (gp_intake_flush(&intake, &ignored) == GP_OK && intake.added)
        gp_report_note(supply->reporter, "Kept %d new puzzle%s as stock for the next try.",
                       (int)intake.added, gp_plural(intake.added));
    gp_intake_free(&intake);
}

gp_status gp_supply_end(gp_supply *supply, gp_status status, gp_error *error)
{
    if (!supply->store || supply->draft)
        return status;
    if (status == GP_OK)
        status = gp_check_cancelled(supply->reporter, error);
    status = gp_store_end(supply->store, status, error);
    if (supply->round && (status == GP_TIMEOUT || status == GP_CANCELLED))
        keep_spares(supply->round);
    return status;
}

void gp_supply_describe(gp_buffer *out, const gp_supply *supply)
{
    gp_buffer_printf(out, "%d puzzle%s kept, %d new", supply->kept, gp_plural(supply->kept),
                     supply->picked + supply->generated);
    if (supply->generated)
        gp_buffer_printf(out, " (%d of them generated)", supply->generated);
    if (supply->dropped)
        gp_buffer_printf(out, ", %d dropped but still owned", supply->dropped);
}

void gp_supply_free(gp_supply *supply)
{
    if (!supply->round)
        return;
    clear_round(supply->round);
    free(supply->round->spares.items);
    free(supply->round->times.items);
    free(supply->round);
    supply->round = NULL;
}
