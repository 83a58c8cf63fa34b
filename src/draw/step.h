/* The step painter: one deduction on a grid with pencil marks. Shape says everything that colour
 * does, so it reads in grey: the houses are shaded, the pattern's candidates are ringed (blue), the
 * eliminated ones are crossed out (red), and the digit to place is boxed (green). A chain's arrows
 * are solid where they make a candidate true and dashed where they make one false. A pattern's
 * second part is on solid discs (orange) and its third in squares (purple), and plain lines join
 * them. */
#ifndef GP_DRAW_STEP_H
#define GP_DRAW_STEP_H

#include "draw/grid.h"
#include "logic/board.h"

typedef struct gp_step_view {
    const gp_puzzle *puzzle;
    const gp_board *board; /* the position before the step */
    const gp_step *step;
    bool black_only;
    bool focused;  /* only the candidates that matter; for a single, the digits that force it */
    bool labelled; /* numbers the rows and columns, inside the room */
    gp_notation notation;
} gp_step_view;

/* Of a board, only the grids that matter are drawn. The ink stays inside `room`. Returns the frame,
 * as gp_draw_grid() does. */
gp_square gp_draw_step(gp_picture *picture, const gp_step_view *view, const gp_grid_style *style,
                       gp_square room);

/* The side of the smallest room in which the style's least type leaves the marks legible. */
double gp_step_least_side(const gp_step_view *view, const gp_grid_style *style);

#endif
