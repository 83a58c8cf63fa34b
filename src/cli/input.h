/* A command's INPUT: a file, - for standard input, or the puzzle itself. */
#ifndef GP_CLI_INPUT_H
#define GP_CLI_INPUT_H

#include "cli/args.h"
#include "formats/reader.h"

/* --variant and --box, for puzzles whose format cannot state them. */
extern const gp_flag gp_input_flags[];

/* Close *out with gp_reader_close(). An operand that is neither a file nor anything like a puzzle
 * fails with GP_NOT_FOUND. */
gp_status gp_input_open(gp_reader **out, const gp_args *args, const char *operand, gp_error *error);

/* Reads an INPUT that must hold one puzzle, with exactly one solution. */
gp_status gp_input_one(gp_entry *entry, gp_grid *solution, const gp_args *args, const char *operand,
                       gp_error *error);

#endif
