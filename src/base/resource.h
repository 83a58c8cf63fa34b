/* The files of config/, templates/, db/ and src/review/page/, compiled into the program. */
#ifndef GP_BASE_RESOURCE_H
#define GP_BASE_RESOURCE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct gp_resource {
    const char *path; /* as in the source tree: "config/levels.yaml" */
    const char *data; /* followed by a NUL */
    size_t length;
} gp_resource;

/* In order of path, and ended by an entry whose path is NULL. The build writes this table. */
extern const gp_resource gp_resources[];

/* Returns NULL when there is no such file. */
const gp_resource *gp_resource_find(const char *path);

/* `folder` ends with a slash. */
bool gp_resource_is_under(const gp_resource *file, const char *folder);

#endif
