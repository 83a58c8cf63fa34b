/* The part of the geometry that comes from marks and from rules about neighbours. */
#ifndef GP_GRID_PAIRS_H
#define GP_GRID_PAIRS_H

#include "grid/geometry.h"

/* Adds to `peers` the cells that are a forbidden move apart. */
void gp_compile_moves(gp_geometry *geometry);

/* Sets `marking`, if the rules need one. The peers must be complete. */
void gp_compile_marks(gp_geometry *geometry);

/* Cuts the `digits` of each of the mark's cells down to those that the mark alone allows. None may
 * be empty; the first will be if the mark cannot be kept. */
void gp_narrow_mark(gp_digits *digits, const gp_mark *mark, const gp_geometry *geometry,
                    gp_rigour rigour);

/* "knight's move" if the rules forbid equal digits at this distance, or NULL. */
const char *gp_move_between(const gp_geometry *geometry, int a, int b);

/* The variant whose lack of a mark keeps these two digits from the tie's cells, or 0. */
gp_variant gp_tie_denier(const gp_tie *tie, int digit, int other);

#endif
