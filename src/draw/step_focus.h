/* What a picture of a step needs to show for its argument to be followed, and no more. */
#ifndef GP_DRAW_STEP_FOCUS_H
#define GP_DRAW_STEP_FOCUS_H

#include "logic/board.h"

typedef struct gp_step_focus {
    gp_cells cells;   /* the candidates that matter are in these cells, */
    gp_digits digits; /* and of these digits */
    bool one_digit;   /* the whole argument is about one, so a cell has at most one mark */

    /* When the step finds a digit's one place in a house: that house's other empty cells, and the
     * filled cells that rule them out. */
    gp_cells ruled_out, blockers;
} gp_step_focus;

gp_step_focus gp_focus_step(const gp_board *board, const gp_step *step);

/* A bit for each of a board's grids that a picture of the step must show. */
unsigned gp_grids_in_focus(const gp_board *board, const gp_step *step);

#endif
