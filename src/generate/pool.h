/* Threads that make a numbered series of puzzles and hand them over in order.
 *
 * Puzzle n is the first success among attempts (n, 0), (n, 1)... whose seeds follow from the
 * series' seed. Threads usually work on different puzzles, and share the attempts at one when it
 * is rare, but who makes which attempt cannot change the result. */
#ifndef GP_GENERATE_POOL_H
#define GP_GENERATE_POOL_H

#include "base/reporter.h"
#include "generate/plan.h"

typedef struct gp_series {
    const gp_order_plan *plan; /* must outlast the pool */
    uint64_t seed;
    int64_t first, stride; /* the puzzles to make are numbered first, first + stride... */
    bool bare;
    const gp_reporter *watch; /* once it cancels, attempts end early and fail */
} gp_series;

typedef struct gp_pool gp_pool;

/* `jobs` includes the caller's thread; 0 means one for each core. */
gp_pool *gp_pool_new(const gp_series *series, int jobs);

/* Waits for the attempts that are under way. */
void gp_pool_free(gp_pool *pool);

/* Gives the next puzzle, which lasts until the next call. If that is not ready it does one attempt
 * on the caller's thread and may return NULL, so that the caller can watch the time. The pool works
 * ahead by up to `wanted` puzzles, counting this one. */
const gp_record *gp_pool_next(gp_pool *pool, int64_t wanted);

/* How many attempts have been begun, on all threads. */
int64_t gp_pool_attempts(gp_pool *pool);

#endif
