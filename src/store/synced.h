/* A service such as OneDrive copies a database and its log at different moments, and may put an
 * older copy in its place, after which puzzles could be printed twice. */
#ifndef GP_STORE_SYNCED_H
#define GP_STORE_SYNCED_H

#include "base/arena.h"
#include "base/reporter.h"

/* What to tell the user about the database at this absolute path, or NULL if all is well. */
const char *gp_sync_warning(gp_arena *arena, const char *path);
void gp_warn_if_synced(const gp_reporter *reporter, const char *path);

#endif
