/* What a person can see in a position without pencil marks, and how easily. */
#ifndef GP_LOGIC_SIGHT_H
#define GP_LOGIC_SIGHT_H

#include "logic/board.h"

/* The ease of a hidden single in a box or region, which is the plainest move there is. */
#define GP_BOX_EASE 1000

/* How easily the other moves are seen. None may come to less than 1 in the largest grid. */
typedef struct gp_sight {
    int line_ease;     /* a hidden single in any other house, divided by its empty cells */
    int pointing_ease; /* a hidden single in a box that shows once other boxes point at it */
    int naked_ease; /* a naked single, divided by the square of its fullest house's empty cells */
} gp_sight;

typedef struct gp_move {
    gp_candidate place;
    int ease; /* by the easiest way to see it */
} gp_move;

typedef struct gp_view {
    int near_misses; /* digits with two places in a box, which people stop to check */
    int move_count;
    gp_move moves[GP_MAX_CELLS]; /* at most one for a cell */
} gp_view;

void gp_scan_board(gp_view *out, const gp_board *board, const gp_sight *sight);

#endif
