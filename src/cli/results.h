/* What the commands that solve puzzles share. */
#ifndef GP_CLI_RESULTS_H
#define GP_CLI_RESULTS_H

#include "cli/input.h"
#include "cli/print.h"
#include "formats/json.h"

/* --max-rating in tenths; GP_RATING_UNLIMITED when the flag was not given. */
gp_status gp_args_max_rating(int *out, const gp_args *args, gp_error *error);

/* Runs `work` on each puzzle of the command's INPUT, and prints the text that it leaves in the job,
 * in order. A refused puzzle gets a line that says so, and makes the command fail at the end. */
gp_status gp_print_results(const gp_args *args, const gp_listing *listing, const char *task,
                           void (*work)(const void *context, gp_job *job), const void *context,
                           gp_error *error);

/* Appends "Line 3" or "Line 3, Saturday's puzzle". */
void gp_name_entry(gp_buffer *out, const gp_entry *entry);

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
