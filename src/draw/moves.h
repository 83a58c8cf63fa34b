/* A small diagram of a rule about chess moves: a digit, and a cross wherever it cannot repeat. */
#ifndef GP_DRAW_MOVES_H
#define GP_DRAW_MOVES_H

#include "draw/grid.h"

/* The cells along its side, or 0 if the variant has no such rule. */
int gp_move_diagram_size(gp_variant variant);

void gp_draw_move_diagram(gp_picture *picture, gp_variant variant, const gp_grid_style *style,
                          gp_square room);

#endif
