/* What is most likely to help an order that is slow to fill. */
#ifndef GP_GENERATE_ADVICE_H
#define GP_GENERATE_ADVICE_H

#include "base/reporter.h"
#include "generate/plan.h"

/* Appends words to follow "allow more time or". For a pattern that has given no puzzle it searches
 * for a fraction of a second. `reporter` may be NULL; it can cancel that search. */
void gp_advise(gp_buffer *out, const gp_order_plan *plan, bool has_found,
               const gp_reporter *reporter);

#endif
