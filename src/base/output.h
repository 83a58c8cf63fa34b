/* Writing files so that none is ever seen half-written.
 *
 * A command stages all of its files, which is where a full disk or a read-only folder shows; then
 * commits its database transaction; then publishes the files, which only renames. Where the system
 * allows, a staged file has no name at all, so `kill -9` leaves nothing behind, short of the
 * instant in which a file is replaced. */
#ifndef GP_BASE_OUTPUT_H
#define GP_BASE_OUTPUT_H

#include "base/reporter.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct gp_output gp_output;

gp_output *gp_output_new(void);

/* Discards whatever was staged and not published, and the empty folders that were made for it. */
void gp_output_free(gp_output *output);

/* Names one of the command's inputs. Staging a file over it is then refused. */
void gp_output_protect(gp_output *output, const char *path);

/* Waits until no other process holds the folder, making it if need be, and holds it until the
 * output is freed: for a command that lists what a folder has. Call it once, outside any database
 * transaction. On a disk without locks it does not wait. */
gp_status gp_output_hold_folder(gp_output *output, const char *folder, const gp_reporter *reporter,
                                gp_error *error);

/* Stages a file, making its folder if need be. One path cannot be staged twice, a
 * write-protected file is not replaced, and a database is replaced only by another. */
gp_status gp_output_add(gp_output *output, const char *path, const void *bytes, size_t length,
                        gp_error *error);

/* The same for contents too large to hold, one file at a time. After a write has failed, the rest
 * return false too, and gp_output_end() says why. */
gp_status gp_output_begin(gp_output *output, const char *path, gp_error *error);
bool gp_output_write(gp_output *output, const void *bytes, size_t length);
gp_status gp_output_end(gp_output *output, gp_error *error);

/* Moves the staged files into place: the new ones, then those that replace others, each in the
 * order they were added, and syncs their folders. A failure leaves the folder as it was, or else
 * its message says not. */
gp_status gp_output_publish(gp_output *output, gp_error *error);

#endif
