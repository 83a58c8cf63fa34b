/* One try at an order, from a fresh solution grid to a rated puzzle. */
#ifndef GP_GENERATE_ATTEMPT_H
#define GP_GENERATE_ATTEMPT_H

#include "base/reporter.h"
#include "generate/plan.h"

/* Returns whether it made a puzzle that matches the order. With `bare` it may leave the record's
 * rating and level unset; it makes the same puzzles. It makes none once `watch`, which may be NULL,
 * cancels. */
bool gp_attempt_order(gp_record *out, const gp_order_plan *plan, uint64_t seed, bool bare,
                      const gp_reporter *watch);

#endif
