/* Keeps the whole process to one folder, for when it acts on names that a browser has sent. Until a
 * fence is raised, every path is allowed. */
#ifndef GP_BASE_FENCE_H
#define GP_BASE_FENCE_H

#include "base/error.h"

/* Call it before any thread is started. NULL takes the fence down. */
void gp_fence_raise(const char *folder);

/* Fails with GP_REFUSED if the path, or a link on it, leads outside. The file need not exist. */
gp_status gp_fence_check(const char *path, gp_error *error);

#endif
