/* Checking digits against the rules, without solving. */
#ifndef GP_GRID_CLASH_H
#define GP_GRID_CLASH_H

#include "grid/geometry.h"

/* Fails on a digit that stands twice, a cage that cannot reach its sum or a mark that is not kept:
 *     2 stands twice in row 1 (r1c1, r1c7) */
gp_status gp_check_clashes(const gp_geometry *geometry, const gp_grid *grid, gp_notation notation,
                           gp_error *error);

/* Whether `solution` is full, keeps the rules and agrees with every given. */
bool gp_is_solution(const gp_puzzle *puzzle, const gp_grid *solution);

#endif
