/* Making puzzles to order. */
#ifndef GP_GENERATE_GENERATE_H
#define GP_GENERATE_GENERATE_H

#include "base/reporter.h"
#include "generate/order.h"

typedef enum gp_verdict {
    GP_KEEP, /* it counts towards the run */
    GP_SKIP, /* it does not, perhaps because the database has it already; make another */
    GP_STOP, /* end the run now; the sink keeps its own reason */
} gp_verdict;

/* Zero what is not needed. */
typedef struct gp_run {
    gp_order order;
    const gp_levels *levels;
    int64_t count;
    uint64_t seed;
    int jobs;               /* 0 for one on each core */
    int shard, shard_count; /* from 1; shard_count 0 when the run is whole */
    double timeout;         /* seconds, or 0 */
    double spent;           /* of those, by earlier runs for the same order */
    bool bare;              /* the sink reads only `puzzle` and `solution`; same puzzles, sooner */
    const gp_reporter *reporter;
    /* Called on the caller's thread, in an order that depends only on the order and the seed, and
     * never with the same puzzle twice. */
    gp_verdict (*take)(void *context, const gp_record *record);
    void *context;
} gp_run;

/* How many of the count fall to the run's shard. Together the shards make the puzzles of the whole
 * run, taking turns. */
int64_t gp_run_share(const gp_run *run);

/* gp_order_check(), within the run's timeout. gp_generate() begins with the same. */
gp_status gp_run_check(const gp_run *run, gp_error *error);

/* Runs until its share is kept or the sink stops it. Fails with GP_REFUSED for an impossible order,
 * or one with no new puzzles left; with GP_TIMEOUT; or with GP_CANCELLED. */
gp_status gp_generate(const gp_run *run, gp_error *error);

/* One try at an order that passes gp_order_check(): decided by `seed` alone, and done in under a
 * millisecond for most orders and a second or so for the rarest, unless `watch`, which may be NULL,
 * cancels it. Returns whether it made a puzzle. That may have missed the order, and suit another.
 */
bool gp_generate_attempt(gp_record *out, const gp_order *order, const gp_levels *levels,
                         uint64_t seed, const gp_reporter *watch);

#endif
