/* Solving by techniques, as `solve`, `explain` and `hint` print it. */
#ifndef GP_CLI_STEPS_H
#define GP_CLI_STEPS_H

#include "cli/print.h"

/* --max-rating in tenths; GP_RATING_UNLIMITED when the flag was not given. */
gp_status gp_args_max_rating(int *out, const gp_args *args, gp_error *error);

/* Appends a line, which is wrapped only in a terminal. The cursor is at column `indent`. */
void gp_write_paragraph(gp_buffer *out, const char *text, size_t indent);

/* Appends a step: as a line of JSON, or as a paragraph after its number, which may be 0 for none.
 * `board` is the position before it. */
void gp_write_step(gp_listing *listing, const gp_board *board, const gp_step *step, int number);

/* The same for filling `cells` from the solution, where no technique applies. */
void gp_write_trial(gp_listing *listing, const gp_board *board, const gp_grid *solution,
                    gp_cells cells);

/* The empty cells that have the fewest candidates. */
gp_cells gp_tightest_cells(const gp_board *board);

#endif
