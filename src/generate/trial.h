/* The question that digging asks: with these cells blank, does the human-technique solver still
 * finish within the plan's ceiling, and does it need a step as hard as the plan's floor? */
#ifndef GP_GENERATE_TRIAL_H
#define GP_GENERATE_TRIAL_H

#include "generate/overlaps.h"
#include "generate/plan.h"
#include "generate/swaps.h"
#include "generate/sweep.h"

typedef enum gp_outcome {
    GP_UNSOLVED,    /* too hard, or it has another solution */
    GP_BELOW_FLOOR, /* one solution, reached with easier steps than were ordered */
    GP_AT_FLOOR,    /* one solution, and hard enough */
} gp_outcome;

/* It borrows the plan, the geometry and the solution. Keep it on the stack: the kernel needs more
 * alignment than the heap gives. */
typedef struct gp_trial {
    const gp_order_plan *plan;
    const gp_geometry *geometry;
    const gp_grid *solution;
    bool sweeps; /* which kernel it has */
    union {
        gp_sweep sweep;
        gp_overlaps singles;
    };
    gp_swaps swaps;
} gp_trial;

void gp_trial_init(gp_trial *trial, const gp_order_plan *plan, const gp_geometry *geometry,
                   const gp_grid *solution);

/* The solution with the `open` cells blank. */
void gp_trial_givens(gp_grid *out, const gp_trial *trial, gp_cells open);

/* Solves as far as it can, and whenever it is stuck fills the next of the `orbits`, in `order`,
 * that has an empty cell. Returns what is left of `open`. */
gp_cells gp_trial_add_givens(const gp_trial *trial, gp_cells open, const gp_orbits *orbits,
                             const uint16_t *order);

gp_outcome gp_trial_judge(const gp_trial *trial, gp_cells open);

/* The same, but quicker, for a puzzle that was solved with the outcome `before` until the cells in
 * `removed` were added to `open`. */
gp_outcome gp_trial_judge_removal(const gp_trial *trial, gp_cells open, gp_cells removed,
                                  gp_outcome before);

#endif
