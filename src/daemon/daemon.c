/* Each turn collects what the crew has made, commits it, counts the stock again if anyone has
 * changed it, and tells the crew what is missing. Nothing in a turn waits for long, so a signal is
 * obeyed within a second even while a book holds the write lock. */
#include "daemon/daemon.h"

#include "base/file.h"
#include "base/random.h"
#include "base/text.h"
#include "config/levels.h"
#include "daemon/crew.h"
#include "daemon/lock.h"
#include "generate/generate.h"
#include "store/intake.h"

#include <inttypes.h>

static const double TURN_SECONDS = 0.25;
static const double PATIENCE_SECONDS = 0.15;
static const double SECONDS_BETWEEN_REPORTS = 60;

enum {
    CACHE_MEGABYTES = 4, /* about what one batch touches, so it is full within seconds */
    /* Small grids run out. A pool has, after this many repeats in a row and more for its stock. */
    REPEATS_BEFORE_GIVING_UP = 2000,
    REPEATS_PER_PUZZLE = 20,
};

typedef enum pool_state {
    UNCOUNTED,
    SHORT,
    FULL,
    EXHAUSTED,
} pool_state;

typedef struct watch {
    pool_state state;
    int64_t repeats;
} watch;

typedef struct keeper {
    const gp_daemon_options *options;
    const gp_reporter *log;
    gp_levels levels;
    gp_pools pools;
    watch *watches; /* one for each pool */
    gp_intake intake;
    gp_crew *crew;
    gp_record_list records;
    int64_t revision;
    bool must_count, is_resting;
    double reported;
} keeper;

/* Changes nothing if either file is wrong. */
static gp_status load_config(keeper *keep, gp_error *error)
{
    gp_levels levels;
    gp_pools pools = {0};
    GP_TRY(gp_levels_load(&levels, keep->log, error));
    gp_status status = gp_pools_load(&pools, keep->options->config, &levels, keep->log, error);
    if (status != GP_OK) {
        free(pools.items);
        return status;
    }
    free(keep->pools.items);
    free(keep->watches);
    keep->levels = levels;
    keep->pools = pools;
    keep->watches = gp_alloc(pools.count, sizeof *keep->watches);
    keep->must_count = true;
    keep->is_resting = false;
    return GP_OK;
}

static void reload(keeper *keep)
{
    gp_error error;
    if (load_config(keep, &error) == GP_OK)
        gp_report_note(keep->log, "reloaded the config: %zu pool%s", keep->pools.count,
                       gp_plural((int64_t)keep->pools.count));
    else
        gp_report_note(keep->log, "keeping the old config: %s", error.message);
}

static void log_pool(const keeper *keep, const gp_stock_pool *pool, pool_state state)
{
    static const char *const events[] = {
        [SHORT] = "filling", [FULL] = "full", [EXHAUSTED] = "no new puzzles are left"};
    gp_buffer words = {0};
    gp_order_describe(&words, &pool->order);
    gp_report_note(keep->log, "%s: %" PRId64 " of %" PRId64 ", %s", words.data, pool->stock,
                   pool->target, events[state]);
    gp_buffer_free(&words);
}

static pool_state state_of(const gp_stock_pool *pool, const watch *seen)
{
    if (pool->stock >= pool->target)
        return FULL;
    return seen->repeats > REPEATS_BEFORE_GIVING_UP + REPEATS_PER_PUZZLE * pool->stock ? EXHAUSTED
                                                                                       : SHORT;
}

static size_t count_in_state(const keeper *keep, pool_state state)
{
    size_t count = 0;
    for (size_t i = 0; i < keep->pools.count; i++)
        count += keep->watches[i].state == state;
    return count;
}

static void assign_work(keeper *keep)
{
    gp_pools open = {0};
    for (size_t i = 0; i < keep->pools.count; i++) {
        gp_stock_pool pool = keep->pools.items[i];
        pool_state state = state_of(&pool, &keep->watches[i]);
        if (state != keep->watches[i].state)
            log_pool(keep, &pool, state);
        keep->watches[i].state = state;
        if (state == EXHAUSTED)
            pool.target = pool.stock;
        GP_PUSH(&open, pool);
    }
    gp_crew_assign(keep->crew, &open, &keep->levels);
    free(open.items);
    bool was_resting = keep->is_resting;
    keep->is_resting = count_in_state(keep, SHORT) == 0;
    if (keep->is_resting && !was_resting)
        gp_report_note(keep->log, "%s pools are full",
                       count_in_state(keep, EXHAUSTED) ? "the other" : "all");
}

static void log_short_pools(keeper *keep)
{
    if (gp_seconds_now() - keep->reported < SECONDS_BETWEEN_REPORTS)
        return;
    keep->reported = gp_seconds_now();
    for (size_t i = 0; i < keep->pools.count; i++) {
        if (keep->watches[i].state == SHORT)
            log_pool(keep, &keep->pools.items[i], SHORT);
    }
}

static gp_status take_stock(keeper *keep, gp_error *error)
{
    int64_t revision;
    GP_TRY(gp_store_revision(&revision, keep->intake.store, error));
    if (revision == keep->revision && !keep->must_count)
        return GP_OK;
    GP_TRY(gp_pools_count(&keep->pools, keep->intake.store, error));
    keep->revision = revision;
    keep->must_count = false;
    assign_work(keep);
    return GP_OK;
}

/* Another writer may hold the lock for long. The puzzles then stay queued for a later turn. */
static bool is_only_a_wait(gp_status status)
{
    return status == GP_OK || status == GP_TIMEOUT || status == GP_CANCELLED;
}

static gp_status save_records(keeper *keep, double seconds_to_wait, gp_error *error)
{
    gp_crew_collect(&keep->records, keep->crew, seconds_to_wait);
    keep->must_count |= keep->records.count > 0;
    for (size_t i = 0; i < keep->records.count; i++) {
        const gp_record *record = &keep->records.items[i];
        bool is_new;
        GP_TRY(gp_intake_queue(&is_new, &keep->intake, record, error));
        for (size_t pool = 0; pool < keep->pools.count; pool++) {
            if (gp_order_matches(&keep->pools.items[pool].order, record))
                keep->watches[pool].repeats = is_new ? 0 : keep->watches[pool].repeats + 1;
        }
    }
    return gp_intake_flush(&keep->intake, error);
}

static gp_status take_turn(keeper *keep, gp_error *error)
{
    if (keep->options->wants_reload && keep->options->wants_reload())
        reload(keep);
    GP_TRY(gp_intake_flush(&keep->intake, error));
    GP_TRY(take_stock(keep, error));
    log_short_pools(keep);
    return keep->options->once && keep->is_resting ? GP_OK
                                                   : save_records(keep, TURN_SECONDS, error);
}

static gp_status keep_stock(keeper *keep, gp_error *error)
{
    while (!gp_is_cancelled(keep->log) && !(keep->options->once && keep->is_resting)) {
        gp_status status = take_turn(keep, error);
        if (!is_only_a_wait(status))
            return status;
    }
    gp_status status = save_records(keep, 0, error);
    if (!is_only_a_wait(status))
        return status;
    if (keep->intake.waiting.count)
        gp_report_note(keep->log, "left out the last %zu, as another program is writing",
                       keep->intake.waiting.count);
    size_t exhausted = count_in_state(keep, EXHAUSTED);
    if (keep->options->once && exhausted)
        return GP_FAIL(error, GP_REFUSED,
                       "%zu pool%s cannot be filled, as no new puzzles are left; lower the stock",
                       exhausted, gp_plural((int64_t)exhausted));
    return GP_OK;
}

static gp_status run_crew(keeper *keep, gp_error *error)
{
    gp_store *store = keep->intake.store;
    gp_report_note(keep->log, "started: %zu pool%s in %s", keep->pools.count,
                   gp_plural((int64_t)keep->pools.count), gp_store_path(store));
    GP_TRY(gp_store_check_levels(store, &keep->levels, keep->log, error));
    GP_TRY(gp_store_check_rater(store, keep->log, error));
    GP_TRY(gp_store_set_cache(store, CACHE_MEGABYTES, error));
    GP_TRY(gp_crew_start(&keep->crew, gp_generate_attempt, keep->options->jobs,
                         gp_random_system_seed(), error));
    gp_store_set_patience(store, PATIENCE_SECONDS);
    gp_status status = keep_stock(keep, error);
    gp_crew_dismiss(keep->crew);
    gp_report_note(keep->log, "stopped: added %" PRId64 " puzzle%s to %s", keep->intake.added,
                   gp_plural(keep->intake.added), gp_store_path(store));
    return status;
}

static gp_status run_locked(keeper *keep, gp_error *error)
{
    const char *config = keep->options->config ? keep->options->config : GP_POOLS_FILE;
    char *absolute = gp_path_exists(config) ? gp_path_absolute(config) : gp_strdup("");
    gp_daemon_lock lock;
    gp_status status =
        gp_daemon_lock_take(&lock, gp_store_path(keep->intake.store), absolute, error);
    free(absolute);
    GP_TRY(status);
    status = run_crew(keep, error);
    gp_daemon_lock_release(&lock);
    return status;
}

gp_status gp_daemon_run(const gp_daemon_options *options, gp_error *error)
{
    keeper keep = {.options = options,
                   .log = options->reporter,
                   .intake.source = "daemon",
                   .reported = gp_seconds_now()};
    gp_status status = load_config(&keep, error);
    if (status == GP_OK)
        status = gp_store_open(&keep.intake.store, options->database, GP_STORE_CREATE,
                               options->reporter, error);
    if (status == GP_OK)
        status = run_locked(&keep, error);
    gp_store_close(keep.intake.store);
    gp_intake_free(&keep.intake);
    free(keep.records.items);
    free(keep.watches);
    free(keep.pools.items);
    return status;
}
