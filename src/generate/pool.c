#include "generate/pool.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/random.h"
#include "generate/attempt.h"
#include "generate/like.h"

#include <pthread.h>

enum {
    SLOTS_PER_HELPER = 1024, /* enough to keep busy while the caller commits to a database */
    MOST_SLOTS = 8192,
    RARE_AFTER = 64, /* attempts; then everyone joins in, so that a timeout strands no puzzle */
};

#define NOT_FOUND INT64_MAX

typedef struct slot {
    int64_t attempts; /* how many have been begun */
    int64_t best;     /* the first that is known to have succeeded, or NOT_FOUND */
    int running;
    gp_record *record; /* or NULL; most slots are empty most of the time, and records are large */
} slot;

/* The lock guards everything that changes. Slots from `oldest` up to `end` are in use, and those
 * before `unfinished` have all had a success. */
struct gp_pool {
    gp_series series;
    pthread_mutex_t lock;
    pthread_cond_t has_work, has_puzzle;
    slot *slots; /* a ring */
    int64_t slot_count, oldest, unfinished, end, limit;
    int64_t attempts;
    bool oldest_is_lent, closing;
    pthread_t helpers[GP_MAX_JOBS];
    int helper_count;
};

static slot *slot_at(const gp_pool *pool, int64_t index)
{
    return &pool->slots[index % pool->slot_count];
}

/* The slot that most needs an attempt, or -1 if none does. */
static int64_t choose_slot(gp_pool *pool)
{
    while (pool->unfinished < pool->end && slot_at(pool, pool->unfinished)->best != NOT_FOUND)
        pool->unfinished++;
    for (int64_t index = pool->unfinished; index < pool->end; index++) {
        const slot *candidate = slot_at(pool, index);
        if (candidate->best == NOT_FOUND &&
            (!candidate->running || candidate->attempts >= RARE_AFTER))
            return index;
    }
    if (pool->end >= pool->limit)
        return pool->unfinished < pool->end ? pool->unfinished : -1;
    *slot_at(pool, pool->end) = (slot){.best = NOT_FOUND};
    return pool->end++;
}

static bool attempt_number(gp_record *out, const gp_series *series, uint64_t number,
                           int64_t attempt)
{
    const gp_order_plan *plan = series->plan;
    uint64_t seed = gp_hash_mix(gp_hash_mix(series->seed, number), (uint64_t)attempt);
    if (!plan->order.like.is_set)
        return gp_attempt_order(out, plan, seed, series->bare, series->watch);
    gp_order order = gp_order_in_turn(&plan->order, series->seed % GP_MODEL_COUNT + number);
    gp_order_plan own;
    gp_plan_init(&own, &order, plan->levels);
    return gp_attempt_order(out, &own, seed, series->bare, series->watch);
}

/* Called with the lock held, which it lets go of meanwhile. Returns false if there is no work. */
static bool make_attempt(gp_pool *pool)
{
    int64_t index = choose_slot(pool);
    if (index < 0)
        return false;
    const gp_series *series = &pool->series;
    slot *chosen = slot_at(pool, index);
    int64_t attempt = chosen->attempts++;
    chosen->running++;
    pool->attempts++;
    pthread_mutex_unlock(&pool->lock);

    uint64_t number = (uint64_t)(series->first + index * series->stride);
    gp_record record;
    bool succeeded = attempt_number(&record, series, number, attempt);

    pthread_mutex_lock(&pool->lock);
    if (succeeded && attempt < chosen->best) {
        chosen->best = attempt;
        chosen->record = gp_realloc(chosen->record, 1, sizeof record);
        *chosen->record = record;
    }
    chosen->running--;
    pthread_cond_signal(&pool->has_puzzle);
    return true;
}

static void *help(void *argument)
{
    gp_pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing) {
        if (gp_is_cancelled(pool->series.watch) || !make_attempt(pool))
            pthread_cond_wait(&pool->has_work, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

gp_pool *gp_pool_new(const gp_series *series, int jobs)
{
    gp_pool *pool = gp_alloc(1, sizeof *pool);
    int helpers = (jobs > 0 ? jobs : gp_core_count()) - 1;
    int64_t slot_count = 1 + (int64_t)helpers * SLOTS_PER_HELPER;
    pool->series = *series;
    pool->slot_count = slot_count < MOST_SLOTS ? slot_count : MOST_SLOTS;
    pool->slots = gp_alloc((size_t)pool->slot_count, sizeof *pool->slots);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    pthread_cond_init(&pool->has_puzzle, NULL);
    /* A thread that cannot be started only leaves more for the others. */
    while (pool->helper_count < helpers && pool->helper_count < GP_MAX_JOBS &&
           pthread_create(&pool->helpers[pool->helper_count], NULL, help, pool) == 0)
        pool->helper_count++;
    return pool;
}

void gp_pool_free(gp_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->helper_count; i++)
        pthread_join(pool->helpers[i], NULL);
    pthread_cond_destroy(&pool->has_puzzle);
    pthread_cond_destroy(&pool->has_work);
    pthread_mutex_destroy(&pool->lock);
    for (int64_t index = pool->oldest; index < pool->end; index++)
        free(slot_at(pool, index)->record);
    free(pool->slots);
    free(pool);
}

/* A success stands only when no attempt is still running that might have come before it. */
static bool oldest_is_ready(const gp_pool *pool)
{
    const slot *oldest = slot_at(pool, pool->oldest);
    return pool->oldest < pool->end && oldest->best != NOT_FOUND && !oldest->running;
}

const gp_record *gp_pool_next(gp_pool *pool, int64_t wanted)
{
    pthread_mutex_lock(&pool->lock);
    if (pool->oldest_is_lent)
        free(slot_at(pool, pool->oldest++)->record);
    if (pool->unfinished < pool->oldest)
        pool->unfinished = pool->oldest;
    pool->limit = pool->oldest + (wanted < pool->slot_count ? wanted : pool->slot_count);
    if (pool->end < pool->limit)
        pthread_cond_broadcast(&pool->has_work);
    if (!oldest_is_ready(pool) && !make_attempt(pool))
        pthread_cond_wait(&pool->has_puzzle, &pool->lock);
    pool->oldest_is_lent = oldest_is_ready(pool);
    const gp_record *record = pool->oldest_is_lent ? slot_at(pool, pool->oldest)->record : NULL;
    pthread_mutex_unlock(&pool->lock);
    return record;
}

int64_t gp_pool_attempts(gp_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    int64_t attempts = pool->attempts;
    pthread_mutex_unlock(&pool->lock);
    return attempts;
}
