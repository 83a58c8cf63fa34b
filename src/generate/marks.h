/* Giving a draft its solution and its marks. How a kind of mark is laid out follows from where it
 * goes and from whether its absence says anything, so a new kind needs nothing here. */
#ifndef GP_GENERATE_MARKS_H
#define GP_GENERATE_MARKS_H

#include "generate/draft.h"

/* Starts the draft afresh with any regions, a solution and any marks, but no cages or givens.
 * Returns false if the rules that it drew did not soon give a solution. */
bool gp_fill_draft(gp_puzzle_draft *draft, const gp_order_plan *plan, gp_random *random);

/* Adds lines that neither share a cell nor cross, for each variant that has them. If it adds any,
 * it gives a solution too. Returns false if they cover too little of the grid. */
bool gp_draw_lines(gp_rules *rules, gp_grid *solution, gp_symmetry symmetry, gp_random *random);

/* The cells where a given would make a mark pointless, or be struck through by a thin line. */
gp_cells gp_cells_to_keep_open(const gp_rules *rules);

/* Removes any mark that a given has made pointless, and sorts the rest. */
void gp_tidy_marks(gp_puzzle *puzzle);

#endif
