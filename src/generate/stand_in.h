/* A puzzle that only has to look like one of an order, for a picture that is never printed. */
#ifndef GP_GENERATE_STAND_IN_H
#define GP_GENERATE_STAND_IN_H

#include "base/reporter.h"
#include "generate/order.h"

/* It has the order's size and variant, and bears its level without being as hard, so a rare order
 * takes no longer than a common one. The work is bounded in tries, not in seconds. With a pattern
 * it may have other solutions. Fails with GP_REFUSED if no puzzle of that kind can be generated. */
gp_status gp_stand_in(gp_record *out, const gp_order *order, const gp_levels *levels, uint64_t seed,
                      const gp_reporter *reporter, gp_error *error);

#endif
