/* Paths, folders and reading whole files. To write files, see base/output.h. */
#ifndef GP_BASE_FILE_H
#define GP_BASE_FILE_H

#include "base/buffer.h"

#include <stdbool.h>

/* Appends the file to `out`. Fails with GP_NOT_FOUND if it is missing, and with GP_INVALID if it
 * holds more than `limit` bytes. */
gp_status gp_file_read(gp_buffer *out, const char *path, size_t limit, gp_error *error);

/* Words a failed system call, with the mend where there is a usual one:
 *     out/book.pdf: cannot write: the disk is full; free some space and try again
 * Returns GP_NOT_FOUND for a missing file and GP_SYSTEM otherwise. */
gp_status gp_file_error(gp_error *error, const char *path, const char *verb, int error_number);

bool gp_path_exists(const char *path);
bool gp_path_is_folder(const char *path);
bool gp_path_is_file(const char *path); /* and not a pipe or a device */

bool gp_path_is_absolute(const char *path);

/* Whether gp_path_absolute() could have returned the text, on this system or on another. What it
 * returns has only '/' between its parts, and a ledger takes it from one computer to the next. */
bool gp_path_is_resolved(const char *text);

/* Whether Windows keeps the name for a device, as it does "con" and "COM1.pdf". Files travel, so no
 * system should make up such a name. */
bool gp_name_is_reserved(const char *name);

/* Whether two paths lead to one file, or would once it is made. */
bool gp_path_same_file(const char *a, const char *b);

/* Makes the folder and any that are missing above it. */
gp_status gp_folder_make(const char *path, gp_error *error);

/* Makes the folder's names outlive a power cut, which syncing a file does not do for its name.
 * Passes over a folder that cannot be read, and a disk that cannot sync one. */
gp_status gp_folder_sync(const char *path, gp_error *error);

/* These point into `path`: "book.pdf" and "pdf" ("" if none) for "out/book.pdf". */
const char *gp_path_name(const char *path);
const char *gp_path_extension(const char *path);

/* The length without the extension and its dot, as "%.*s" takes it. */
int gp_path_stem_length(const char *path);

/* The caller frees what these return. */
char *gp_path_folder(const char *path);                   /* "." when it names none */
char *gp_path_join(const char *folder, const char *path); /* an absolute `path` stands alone */
char *gp_path_absolute(const char *path);                 /* links resolved as far as they exist */

#endif
