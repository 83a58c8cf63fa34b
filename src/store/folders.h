/* The folders to which series have been exported, so that a change can name those that it makes
 * stale. Paths within the project go with it when it is moved or copied. */
#ifndef GP_STORE_FOLDERS_H
#define GP_STORE_FOLDERS_H

#include "store/ledger.h"

typedef struct gp_known_folder {
    const char *path;
    const char *layout; /* a path, or a template's name */
    bool is_built_in;
    const char *edition; /* its name */
} gp_known_folder;

typedef GP_LIST(gp_known_folder) gp_known_folders;

/* The database's folder, or the one above if that is called db. It ends with a slash. */
const char *gp_store_project(gp_arena *arena, const gp_store *store);

/* Adds the folder, or replaces what is known of it. Its edition must have been saved. */
gp_status gp_store_put_folder(gp_store *store, const gp_known_folder *folder, gp_error *error);

/* Appends the folders of a series and of its clients, or of all if `edition` is 0, with absolute
 * paths. The strings go in `arena`. */
gp_status gp_store_folders(gp_known_folders *out, gp_arena *arena, gp_store *store, int64_t edition,
                           gp_error *error);

#endif
