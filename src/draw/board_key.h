/* A small plan of a board's boxes, with one of its grids shaded. */
#ifndef GP_DRAW_BOARD_KEY_H
#define GP_DRAW_BOARD_KEY_H

#include "draw/grid.h"

void gp_draw_board_key(gp_picture *picture, const gp_lattice *lattice, int grid,
                       const gp_grid_style *style, gp_square room);

#endif
