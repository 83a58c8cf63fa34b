/* Steady grading: no puzzle is estimated quicker than one of an easier level, and no one technique
 * fills a section.
 *
 * The seats are first filled as if there were no grading, so it never makes a build fail. Then each
 * tier looks at more and more puzzles of its order, until all of them can be filled without
 * overlap. Looking no further than that keeps each level as near to its usual spread as can be, and
 * needs no table of times, so it serves any size, variant and levels.yaml. */
#ifndef GP_EDITIONS_STEADY_H
#define GP_EDITIONS_STEADY_H

#include "editions/supply_round.h"

/* A book's section, or one puzzle of an issue. */
typedef struct gp_tier {
    gp_seat *seats; /* filled, and of one order */
    int count;
    int week;      /* any label: only tiers that share it are compared */
    bool is_fixed; /* like any seat that keeps its puzzle, it is only compared with */
} gp_tier;

/* Changes the new puzzles of the tiers that are chosen by level, or records a shortfall. It does
 * nothing if there is a shortfall already, or the supply has no grading. */
gp_status gp_round_steady(gp_round *round, const gp_tier *tiers, size_t count, gp_error *error);

/* -1 if the first should be the quicker, 1 if the slower, and 0 if grading does not compare them.
 */
int gp_compare_grades(const gp_claim *a, const gp_claim *b);

#endif
