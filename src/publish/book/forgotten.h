/* A manifest whose puzzles the ledger does not own, as after an old backup is restored, may be all
 * that is left to recover a printed book from. So a build never simply writes over it. */
#ifndef GP_PUBLISH_BOOK_FORGOTTEN_H
#define GP_PUBLISH_BOOK_FORGOTTEN_H

#include "base/arena.h"
#include "base/output.h"
#include "store/store.h"

/* If the file at `path` is such a manifest, and `successor` lacks one of those puzzles, stages a
 * copy beside it and gives its path in `arena`. Otherwise *copy is NULL. */
gp_status gp_keep_forgotten_manifest(const char **copy, gp_arena *arena, gp_output *output,
                                     const char *path, const char *successor, gp_store *store,
                                     gp_error *error);

#endif
