/* A run: the pool's series of puzzles, less repeats and other shards' shares, fed to the sink. */
#include "generate/generate.h"

#include "base/random.h"
#include "base/text.h"
#include "base/watch.h"
#include "generate/advice.h"
#include "generate/census.h"
#include "generate/pool.h"
#include "generate/seen.h"

#include <inttypes.h>

enum {
    /* The supply has run out after this many repeats in a row, and more for each puzzle seen. */
    PATIENCE = 2000,
    PATIENCE_PER_PUZZLE = 20,
    /* Up to this size two shards could well make the same puzzle. So each makes the whole series,
     * which is quick, and keeps its own share of what is left when the repeats are gone. */
    LARGEST_CROWDED_SIZE = 6,
    SECONDS_BEFORE_ADVICE = 5,
};

#define SECONDS_FOR_ADVICE 0.3 /* past the timeout */

typedef struct runner {
    const gp_run *run;
    gp_order_plan plan;
    gp_buffer wanted, task; /* the order in words, and the same for the progress line */
    gp_buffer advice;
    gp_reporter watch; /* cancels when the user does, or the time is up */
    gp_seen seen;
    int64_t share;       /* this shard's part of the count */
    int64_t turn, turns; /* of every `turns` new puzzles, this shard keeps number `turn` */
    int64_t kept, repeats;
    double started;
    bool stopped, advised;
} runner;

int64_t gp_run_share(const gp_run *run)
{
    if (!run->shard_count)
        return run->count;
    return run->count / run->shard_count + (run->shard <= run->count % run->shard_count);
}

static uint64_t mix_range(uint64_t hash, gp_range range)
{
    return range.is_set ? gp_hash_mix(gp_hash_mix(hash, (uint64_t)range.low), (uint64_t)range.high)
                        : gp_hash_mix(hash, UINT64_MAX);
}

/* Different orders with one seed, such as the sections of a book, must not share solution grids. */
static uint64_t series_seed(uint64_t seed, const gp_order *order)
{
    const int numbers[] = {order->size,          gp_variant_number(order->variant),
                           (int)order->symmetry, order->level,
                           order->technique,     order->blanks};
    for (size_t i = 0; i < GP_COUNT_OF(numbers); i++)
        seed = gp_hash_mix(seed, (uint64_t)numbers[i]);
    gp_variant_text key = gp_variant_key(order->variant);
    if (numbers[1] == GP_NAMED_BY_KEY || order->variant != gp_variant_as_named(order->variant))
        seed = gp_hash_text(seed, key.text);
    if (order->like.is_set)
        seed = gp_hash_bytes(seed, (const char *)order->like.models, sizeof order->like.models);
    if (order->teaches != GP_NO_TECHNIQUE)
        seed = gp_hash_mix(seed, (uint64_t)order->teaches);
    for (int i = 0; order->has_pattern && i < GP_SQUARE_CELL_WORDS; i++)
        seed = gp_hash_mix(seed, order->pattern.words[i]);
    return mix_range(mix_range(mix_range(seed, order->rating), order->minutes), order->clues);
}

static gp_status check_supply(const runner *state, gp_error *error)
{
    int64_t count = state->run->count;
    int64_t existing =
        gp_census_applies(&state->plan) ? gp_census_count(&state->plan, count) : count;
    if (existing < count)
        return GP_FAIL(error, GP_REFUSED,
                       "only %" PRId64 " different puzzles exist for %s; ask for fewer, or allow "
                       "other clues or symmetries",
                       existing, gp_buffer_text(&state->wanted));
    return GP_OK;
}

static void offer(runner *state, const gp_record *record)
{
    if (!gp_seen_add(&state->seen, record->identity.hash)) {
        state->repeats++;
        return;
    }
    state->repeats = 0;
    if ((int64_t)(state->seen.count - 1) % state->turns != state->turn)
        return;
    gp_verdict verdict = state->run->take(state->run->context, record);
    state->kept += verdict == GP_KEEP;
    state->stopped = verdict == GP_STOP;
}

static bool must_stop(const runner *state, double grace)
{
    const gp_run *run = state->run;
    return gp_is_cancelled(run->reporter) ||
           (run->timeout > 0 &&
            run->spent + gp_seconds_now() - state->started >= run->timeout + grace);
}

/* Called from every thread. */
static bool is_interrupted(void *context)
{
    return must_stop(context, 0);
}

static bool is_too_late_to_advise(void *context)
{
    return must_stop(context, SECONDS_FOR_ADVICE);
}

/* Advice for a run that has found nothing may take a search, so it is kept. */
static const char *advice(runner *state)
{
    bool has_found = state->seen.count > 0;
    if (has_found || !state->advice.length) {
        gp_buffer_truncate(&state->advice, 0);
        gp_advise(&state->advice, &state->plan, has_found,
                  &(gp_reporter){.cancelled = is_too_late_to_advise, .context = state});
    }
    return state->advice.data;
}

/* Without this, a run that will never end looks like one that has hung. */
static void advise_if_barren(runner *state)
{
    if (state->advised || state->seen.count ||
        gp_seconds_now() - state->started < SECONDS_BEFORE_ADVICE)
        return;
    state->advised = true;
    gp_report_note(state->run->reporter,
                   "Nothing found in %d s (%s). Such puzzles are rare, and may not exist: keep "
                   "waiting, or press Ctrl-C and %s.",
                   SECONDS_BEFORE_ADVICE, gp_buffer_text(&state->wanted), advice(state));
}

static gp_status check_going_on(runner *state, gp_error *error)
{
    const gp_run *run = state->run;
    if (is_interrupted(state)) {
        GP_TRY(gp_check_cancelled(run->reporter, error));
        return GP_FAIL(error, GP_TIMEOUT,
                       "found %" PRId64 " of %" PRId64
                       " puzzle%s (%s) in %g s; allow more time or %s",
                       state->kept, state->share, gp_plural(state->share),
                       gp_buffer_text(&state->wanted), run->timeout, advice(state));
    }
    if (state->repeats > PATIENCE + PATIENCE_PER_PUZZLE * (int64_t)state->seen.count)
        return GP_FAIL(error, GP_REFUSED,
                       "found %" PRId64 " of %" PRId64 " puzzle%s (%s), and no new ones are left; "
                       "allow other clues or symmetries",
                       state->kept, state->share, gp_plural(state->share),
                       gp_buffer_text(&state->wanted));
    return GP_OK;
}

/* Until a puzzle is kept there is no rate of finding them, so show the rate of trying. */
static void show_progress(runner *state, gp_pool *pool)
{
    size_t length = state->task.length;
    double seconds = state->kept ? 0 : gp_seconds_now() - state->started;
    if (seconds > 0)
        gp_buffer_printf(&state->task, " (%.0f tries a second)",
                         (double)gp_pool_attempts(pool) / seconds);
    gp_report_progress(state->run->reporter, state->task.data, state->kept, state->share);
    gp_buffer_truncate(&state->task, length);
}

static gp_status feed_sink(runner *state, gp_error *error)
{
    const gp_run *run = state->run;
    gp_series series = {.plan = &state->plan,
                        .seed = series_seed(run->seed, &state->plan.order),
                        .stride = 1,
                        .bare = run->bare,
                        .watch = &state->watch};
    state->turns = 1;
    if (run->shard_count && state->plan.order.size <= LARGEST_CROWDED_SIZE) {
        state->turn = run->shard - 1;
        state->turns = run->shard_count;
    } else if (run->shard_count) {
        series.first = run->shard - 1;
        series.stride = run->shard_count;
    }
    gp_pool *pool = gp_pool_new(&series, run->jobs);
    gp_status status = GP_OK;
    while (status == GP_OK && state->kept < state->share && !state->stopped) {
        show_progress(state, pool);
        const gp_record *record = gp_pool_next(pool, state->share - state->kept);
        status = check_going_on(state, error);
        if (status == GP_OK && record)
            offer(state, record);
        advise_if_barren(state);
    }
    gp_pool_free(pool);
    return status;
}

/* The clock runs from the start, since it can take seconds to tell that a mix has no grid. */
static gp_status start_run(const gp_run *run, bool is_only_checked, gp_error *error)
{
    runner state = {.run = run, .share = gp_run_share(run), .started = gp_seconds_now()};
    state.watch = (gp_reporter){.cancelled = is_interrupted, .context = &state};
    const gp_reporter *before = gp_watch_set(&state.watch);
    gp_status status = gp_order_check(&run->order, run->levels, error);
    gp_watch_set(before);
    GP_TRY(status);
    gp_plan_init(&state.plan, &run->order, run->levels);
    gp_order_describe(&state.wanted, &state.plan.order);
    gp_buffer_printf(&state.task, "generating %s", gp_buffer_text(&state.wanted));
    status = check_supply(&state, error);
    if (status == GP_OK)
        status = check_going_on(&state, error);
    if (status == GP_OK && !is_only_checked)
        status = feed_sink(&state, error);
    gp_seen_free(&state.seen);
    gp_buffer_free(&state.advice);
    gp_buffer_free(&state.task);
    gp_buffer_free(&state.wanted);
    return status;
}

gp_status gp_run_check(const gp_run *run, gp_error *error)
{
    return start_run(run, true, error);
}

gp_status gp_generate(const gp_run *run, gp_error *error)
{
    return start_run(run, false, error);
}
