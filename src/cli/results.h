/* A result for each puzzle of an INPUT, as `solve` and `rate` print them. */
#ifndef GP_CLI_RESULTS_H
#define GP_CLI_RESULTS_H

#include "cli/input.h"
#include "cli/print.h"
#include "formats/batch.h"

/* Runs `work` on each puzzle of the command's INPUT, and prints the text that it leaves in the job,
 * in order. A refused puzzle gets a line that says so, and makes the command fail at the end. */
gp_status gp_print_results(const gp_args *args, const gp_listing *listing, const char *task,
                           void (*work)(const void *context, gp_job *job), const void *context,
                           gp_error *error);

/* Appends "Line 3" or "Line 3, Saturday's puzzle". */
void gp_name_entry(gp_buffer *out, const gp_entry *entry);

#endif
