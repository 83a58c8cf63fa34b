#include "base/fence.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/os.h"

#include <string.h>
#include <sys/stat.h>

static char *fenced;

void gp_fence_raise(const char *folder)
{
    free(fenced);
    fenced = folder ? gp_path_absolute(folder) : NULL;
}

/* Links that remain in a resolved path lead nowhere yet, and a write would follow them. */
static bool has_link(char *path)
{
    struct stat facts;
    const size_t root = gp_os_root_length(path);
    for (char *slash; strlen(path) > root && (slash = strrchr(path, '/')); *slash = '\0')
        if (lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode))
            return true;
    return false;
}

gp_status gp_fence_check(const char *path, gp_error *error)
{
    if (!fenced)
        return GP_OK;
    char *full = gp_path_absolute(path);
    const size_t length = strlen(fenced);
    bool is_inside = strncmp(full, fenced, length) == 0 &&
                     (!full[length] || full[length] == '/' || fenced[length - 1] == '/') &&
                     !has_link(full);
    free(full);
    return is_inside ? GP_OK
                     : GP_FAIL(error, GP_REFUSED,
                               "%.200s is outside the project's folder; copy it in, and name the "
                               "copy",
                               path);
}
