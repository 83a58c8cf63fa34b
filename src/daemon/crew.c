#include "daemon/crew.h"

#include "base/os.h"
#include "base/parallel.h"
#include "base/random.h"
#include "generate/like.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

static const double DISMISSAL_SECONDS = 0.1;
static const double SLICE_SECONDS = 0.02;

enum {
    BATCH_SIZE = 1000, /* threads rest while this many wait, which is what keeps memory flat */
    LOWEST_PRIORITY = 19,
    NANOSECONDS = 1000000000,
};

typedef struct task {
    gp_order order;
    int64_t missing;
    double spent; /* seconds of attempts */
} task;

/* An attempt under way. */
typedef struct effort {
    gp_crew *crew;
    size_t task;
    double charged_until;
    struct effort *next_paused;
} effort;

struct gp_crew {
    gp_attempt_maker *make;
    clockid_t clock;       /* that `has_news` is waited for by */
    pthread_mutex_t mutex; /* guards all below */
    pthread_cond_t has_work, has_news;
    gp_levels levels;
    GP_LIST(task) tasks;
    gp_record_list made;
    gp_random random;
    effort *paused;
    int free_cores;           /* how many more attempts may run now */
    int idle;                 /* threads with no attempt: never fewer than free_cores */
    int members;              /* the threads, and the owner */
    atomic_bool is_dismissed; /* also read without the mutex, by attempts */
};

/* The short pool that has had the least time, or NULL. */
static task *neediest(const gp_crew *crew)
{
    task *best = NULL;
    for (size_t i = 0; i < crew->tasks.count; i++) {
        task *candidate = &crew->tasks.items[i];
        if (candidate->missing > 0 && (!best || candidate->spent < best->spent))
            best = candidate;
    }
    return best;
}

/* What an order leaves unsaid still shapes the puzzles made for it. One that was meant for another
 * pool must look like those, or beginners would get the sparse leavings of the expert pool. */
static bool looks_made_for(const gp_order *order, const gp_record *record, const gp_levels *levels)
{
    const gp_puzzle *puzzle = &record->puzzle;
    const gp_band *band =
        &gp_levels_for(levels, order->size, order->variant)->levels[record->level];
    int clues = gp_puzzle_clue_count(puzzle);
    return order->has_pattern ||
           ((order->clues.is_set || (clues >= band->fewest_clues && clues <= band->most_clues)) &&
            (order->has_symmetry ||
             gp_has_symmetry(&puzzle->givens, gp_order_lattice(order), GP_SYMMETRY_ROTATE180)));
}

/* A pool that is like a sample wants each of its models in turn. */
static gp_order aim_of(const task *pool)
{
    return gp_order_in_turn(&pool->order, (uint64_t)pool->missing);
}

static bool is_wanted(const gp_crew *crew, const gp_record *record, size_t aim)
{
    for (size_t i = 0; i < crew->tasks.count; i++) {
        const task *pool = &crew->tasks.items[i];
        const gp_order order = aim_of(pool);
        if (pool->missing > 0 && gp_order_matches(&order, record) &&
            (i == aim || looks_made_for(&order, record, &crew->levels)))
            return true;
    }
    return false;
}

static void credit(gp_crew *crew, const gp_record *record)
{
    for (size_t i = 0; i < crew->tasks.count; i++)
        crew->tasks.items[i].missing -= gp_order_matches(&crew->tasks.items[i].order, record);
}

static bool is_batch_ready(const gp_crew *crew)
{
    return crew->made.count >= BATCH_SIZE || (crew->made.count > 0 && !neediest(crew));
}

/* The pool that a free core should work for, or NULL. */
static const task *next_due(const gp_crew *crew)
{
    return crew->free_cores > 0 && crew->made.count < BATCH_SIZE ? neediest(crew) : NULL;
}

static bool is_for(const effort *attempt, const task *pool)
{
    return pool && attempt->task == (size_t)(pool - attempt->crew->tasks.items);
}

static bool has_paused_attempt(const gp_crew *crew, const task *pool)
{
    const effort *attempt = crew->paused;
    while (attempt && !is_for(attempt, pool))
        attempt = attempt->next_paused;
    return attempt != NULL;
}

/* Gives up the mutex for a slice of the attempt. */
static void begin_slice(effort *attempt)
{
    gp_crew *crew = attempt->crew;
    if (--crew->free_cores > 0)
        pthread_cond_broadcast(&crew->has_work);
    pthread_mutex_unlock(&crew->mutex);
    attempt->charged_until = gp_seconds_now();
}

static void end_slice(const effort *attempt)
{
    gp_crew *crew = attempt->crew;
    double spent = gp_seconds_now() - attempt->charged_until;
    pthread_mutex_lock(&crew->mutex);
    crew->free_cores++;
    if (attempt->task < crew->tasks.count)
        crew->tasks.items[attempt->task].spent += spent;
}

static void pause_until_due(effort *attempt)
{
    gp_crew *crew = attempt->crew;
    attempt->next_paused = crew->paused;
    crew->paused = attempt;
    pthread_cond_broadcast(&crew->has_work);
    while (!crew->is_dismissed && !is_for(attempt, next_due(crew)))
        pthread_cond_wait(&crew->has_work, &crew->mutex);
    effort **link = &crew->paused;
    while (*link != attempt)
        link = &(*link)->next_paused;
    *link = attempt->next_paused;
}

static bool hire(gp_crew *crew);

/* An attempt asks often whether it is cancelled. That is where a long one lends its core to another
 * thread, for a pool that has had less time, and so loses none of its work. */
static bool take_turns(void *context)
{
    effort *attempt = context;
    gp_crew *crew = attempt->crew;
    if (!crew->is_dismissed && gp_seconds_now() - attempt->charged_until >= SLICE_SECONDS) {
        end_slice(attempt);
        if (!is_for(attempt, next_due(crew)) && (crew->idle >= crew->free_cores || hire(crew)))
            pause_until_due(attempt);
        begin_slice(attempt);
    }
    return crew->is_dismissed;
}

/* Called with the mutex held, which it gives up for the attempt itself. */
static void make_attempt(gp_crew *crew, const task *pool)
{
    effort attempt = {.crew = crew, .task = (size_t)(pool - crew->tasks.items)};
    const gp_reporter watch = {.cancelled = take_turns, .context = &attempt};
    const gp_order order = aim_of(pool);
    const gp_levels levels = crew->levels;
    uint64_t seed = gp_random_next(&crew->random);
    gp_record record;
    crew->idle--;
    begin_slice(&attempt);
    bool is_made = crew->make(&record, &order, &levels, seed, &watch);
    end_slice(&attempt);
    crew->idle++;
    if (is_made && is_wanted(crew, &record, attempt.task)) {
        credit(crew, &record);
        GP_PUSH(&crew->made, record);
    }
    if (is_batch_ready(crew))
        pthread_cond_signal(&crew->has_news);
    if (has_paused_attempt(crew, next_due(crew)))
        pthread_cond_broadcast(&crew->has_work);
}

/* Called with the mutex held. */
static void leave(gp_crew *crew)
{
    bool is_last = --crew->members == 0;
    pthread_cond_signal(&crew->has_news);
    pthread_mutex_unlock(&crew->mutex);
    if (!is_last)
        return;
    pthread_mutex_destroy(&crew->mutex);
    pthread_cond_destroy(&crew->has_work);
    pthread_cond_destroy(&crew->has_news);
    free(crew->tasks.items);
    free(crew->made.items);
    free(crew);
}

static void *work(void *context)
{
    gp_crew *crew = context;
    gp_os_be_nice(LOWEST_PRIORITY);
    pthread_mutex_lock(&crew->mutex);
    while (!crew->is_dismissed) {
        const task *next = next_due(crew);
        if (next && !has_paused_attempt(crew, next))
            make_attempt(crew, next);
        else
            pthread_cond_wait(&crew->has_work, &crew->mutex);
    }
    leave(crew);
    return NULL;
}

/* Called with the mutex held. */
static bool hire(gp_crew *crew)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, work, crew) != 0)
        return false;
    pthread_detach(thread);
    crew->members++;
    crew->idle++;
    return true;
}

gp_status gp_crew_start(gp_crew **out, gp_attempt_maker *make, int jobs, uint64_t seed,
                        gp_error *error)
{
    gp_crew *crew = gp_alloc(1, sizeof *crew);
    crew->make = make;
    crew->random.state = seed;
    crew->members = 1;
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    bool is_steady = pthread_condattr_setclock(&steady, CLOCK_MONOTONIC) == 0;
    crew->clock = is_steady ? CLOCK_MONOTONIC : CLOCK_REALTIME;
    pthread_cond_init(&crew->has_news, &steady);
    pthread_condattr_destroy(&steady);
    pthread_cond_init(&crew->has_work, NULL);
    pthread_mutex_init(&crew->mutex, NULL);
    pthread_mutex_lock(&crew->mutex);
    for (int left = jobs ? jobs : gp_core_count(); left > 0 && hire(crew); left--)
        crew->free_cores++;
    if (crew->members == 1) {
        leave(crew);
        return GP_FAIL(error, GP_SYSTEM, "cannot start a thread; check the limit on processes");
    }
    pthread_mutex_unlock(&crew->mutex);
    *out = crew;
    return GP_OK;
}

void gp_crew_assign(gp_crew *crew, const gp_pools *pools, const gp_levels *levels)
{
    pthread_mutex_lock(&crew->mutex);
    crew->levels = *levels;
    /* A pool that was full has been saving up no right to the threads. */
    const task *last_served = neediest(crew);
    double least = last_served ? last_served->spent : 0;
    if (!last_served || crew->tasks.count != pools->count)
        crew->tasks.count = 0;
    for (size_t i = 0; i < pools->count; i++) {
        const gp_stock_pool *pool = &pools->items[i];
        if (i == crew->tasks.count)
            GP_PUSH(&crew->tasks, (task){0});
        task *next = &crew->tasks.items[i];
        *next = (task){pool->order, pool->target - pool->stock, fmax(next->spent, least)};
    }
    for (size_t i = 0; i < crew->made.count; i++)
        credit(crew, &crew->made.items[i]);
    if (neediest(crew))
        pthread_cond_broadcast(&crew->has_work);
    pthread_mutex_unlock(&crew->mutex);
}

static void wait_until(gp_crew *crew, bool (*is_done)(const gp_crew *), double seconds)
{
    struct timespec deadline;
    clock_gettime(crew->clock, &deadline);
    int64_t nanoseconds = deadline.tv_nsec + (int64_t)(seconds * NANOSECONDS);
    deadline.tv_sec += nanoseconds / NANOSECONDS;
    deadline.tv_nsec = (long)(nanoseconds % NANOSECONDS);
    while (!is_done(crew) && pthread_cond_timedwait(&crew->has_news, &crew->mutex, &deadline) == 0)
        continue;
}

void gp_crew_collect(gp_record_list *records, gp_crew *crew, double seconds)
{
    pthread_mutex_lock(&crew->mutex);
    wait_until(crew, is_batch_ready, seconds);
    gp_record_list emptied = {records->items, 0, records->capacity};
    *records = crew->made;
    crew->made = emptied;
    if (records->count >= BATCH_SIZE)
        pthread_cond_broadcast(&crew->has_work);
    pthread_mutex_unlock(&crew->mutex);
}

static bool is_owner_alone(const gp_crew *crew)
{
    return crew->members == 1;
}

void gp_crew_dismiss(gp_crew *crew)
{
    pthread_mutex_lock(&crew->mutex);
    crew->is_dismissed = true;
    pthread_cond_broadcast(&crew->has_work);
    wait_until(crew, is_owner_alone, DISMISSAL_SECONDS);
    leave(crew);
}
