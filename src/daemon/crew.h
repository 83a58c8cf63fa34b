/* The daemon's threads, which make puzzles for whichever pools are short and never touch the
 * database. Each short pool gets an equal share of their time, however rare or slow its puzzles
 * are, and any puzzle that a short pool can use is kept, whichever pool it was meant for. */
#ifndef GP_DAEMON_CREW_H
#define GP_DAEMON_CREW_H

#include "config/pools.h"

typedef struct gp_crew gp_crew;
typedef GP_LIST(gp_record) gp_record_list;

/* As gp_generate_attempt(). */
typedef bool gp_attempt_maker(gp_record *out, const gp_order *order, const gp_levels *levels,
                              uint64_t seed, const gp_reporter *watch);

/* Starts the threads, which sleep until they are given work. At most `jobs` work at once; 0 means
 * one on each core. */
gp_status gp_crew_start(gp_crew **out, gp_attempt_maker *make, int jobs, uint64_t seed,
                        gp_error *error);

/* Says what is missing: each pool's target less its stock. Puzzles not yet collected count. */
void gp_crew_assign(gp_crew *crew, const gp_pools *pools, const gp_levels *levels);

/* Waits until a batch is ready or all that was missing is made, but no longer than `seconds`, and
 * swaps what there is into `records`, which it empties first. */
void gp_crew_collect(gp_record_list *records, gp_crew *crew, double seconds);

/* One attempt at a large grid can take seconds, so this waits only briefly. A thread that is still
 * busy ends by itself, and the last one frees the crew. */
void gp_crew_dismiss(gp_crew *crew);

#endif
