/* A whole solve, kept step by step. */
#ifndef GP_LOGIC_WALKTHROUGH_H
#define GP_LOGIC_WALKTHROUGH_H

#include "logic/teaching.h"

/* To see the position before step i, copy `start` and apply the steps before it. */
typedef struct gp_walkthrough {
    gp_ladder ladder;
    gp_board start, end; /* `end` has empty cells if the techniques ran out */
    gp_step *steps;
    int step_count;
    gp_rating rating; /* without effort and minutes */
    /* For each cell that is no given: the hardest kind of step since the placement before it, or
     * GP_KIND_TRIAL if no step fills it. */
    gp_technique_kind found_by[GP_MAX_CELLS];
    gp_arena arena;
} gp_walkthrough;

/* The steps that rate the puzzle: those of its canonical form, mapped back. `solution` must be the
 * puzzle's only one. Release with gp_walkthrough_free(). */
gp_walkthrough *gp_walkthrough_new(const gp_puzzle *puzzle, const gp_grid *solution,
                                   int max_rating);

/* The steps that gave the record its rating, even if that was by an older rater. A printed book's
 * lessons and hints rest on these. */
gp_walkthrough *gp_walkthrough_as_rated(const gp_record *record);

/* The steps on either ladder, to its top. */
gp_walkthrough *gp_walkthrough_on(gp_ladder ladder, const gp_puzzle *puzzle,
                                  const gp_grid *solution);
void gp_walkthrough_free(gp_walkthrough *walkthrough);

#endif
