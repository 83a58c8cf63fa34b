#include "base/resource.h"

#include "base/text.h"

#include <string.h>

const gp_resource *gp_resource_find(const char *path)
{
    for (const gp_resource *resource = gp_resources; resource->path; resource++) {
        if (strcmp(resource->path, path) == 0)
            return resource;
    }
    return NULL;
}

bool gp_resource_is_under(const gp_resource *file, const char *folder)
{
    return gp_starts_with(file->path, folder);
}
