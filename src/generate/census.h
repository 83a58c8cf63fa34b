/* There are few enough 4x4 puzzles to count them all. */
#ifndef GP_GENERATE_CENSUS_H
#define GP_GENERATE_CENSUS_H

#include "generate/plan.h"

static inline bool gp_census_applies(const gp_order_plan *plan)
{
    return plan->order.size == 4 && gp_traits_of(plan->order.variant).is_plain &&
           !plan->order.like.is_set;
}

/* How many have the clues, symmetry, pattern and spread of the plan. Stops once it has `enough`. */
int64_t gp_census_count(const gp_order_plan *plan, int64_t enough);

#endif
