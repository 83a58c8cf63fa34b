/* The terminal: notes, errors and progress on standard error, and interruption. */
#ifndef GP_CLI_CONSOLE_H
#define GP_CLI_CONSOLE_H

#include "base/buffer.h"
#include "base/reporter.h"

/* Prints notes, draws progress with the time left when standard error is a terminal, and reports
 * cancellation once gp_console_catch_interrupts() has seen a signal. */
extern const gp_reporter gp_console;

/* A sentence on standard error, with its capital and full stop. Control characters in it are shown
 * as '?'. */
void gp_console_note(const char *format, ...) GP_PRINTF(1, 2);

/* The same after "gridpress: ", for a fault that does not end the command. */
void gp_console_error(const char *message);

/* Wipes the progress line. Call it before writing results, which may share the terminal. */
void gp_console_clear_progress(void);

/* From here on Ctrl-C, SIGTERM and SIGHUP cancel the work instead of killing the process, so that
 * it can tidy up. A second signal kills it at once. */
void gp_console_catch_interrupts(void);

/* Ends the process by the signal that was caught, if any, so that a calling script stops too. */
void gp_console_pass_on_interrupt(void);

/* Whether standard output is a terminal, and whether colour is welcome there (see NO_COLOR). */
bool gp_console_is_terminal(void);
bool gp_console_has_colour(void);

/* Writes results to standard output. Fails on a full disk; fails with no message on a closed pipe,
 * since `| head` is no mistake. */
gp_status gp_console_write(const char *text, gp_error *error);
gp_status gp_console_flush(gp_error *error);

/* Adds `text` in lines of 80 columns, given that the cursor is at column `indent` already. */
void gp_add_wrapped(gp_buffer *out, const char *text, size_t indent);

#endif
