#include "publish/templates.h"

#include "base/file.h"
#include "base/output.h"
#include "base/resource.h"

gp_status gp_templates_copy(gp_copied *out, const char *folder, gp_error *error)
{
    gp_output *output = gp_output_new();
    gp_status status = GP_OK;
    *out = (gp_copied){0};
    for (const gp_resource *file = gp_resources; status == GP_OK && file->path; file++) {
        if (!gp_resource_is_under(file, "templates/") && !gp_resource_is_under(file, "config/"))
            continue;
        char *path = gp_path_join(folder, file->path);
        bool exists = gp_path_exists(path);
        if (!exists)
            status = gp_output_add(output, path, file->data, file->length, error);
        out->kept += exists;
        out->written += !exists;
        free(path);
    }
    char *database_folder = gp_path_join(folder, "db");
    if (status == GP_OK)
        status = gp_folder_make(database_folder, error);
    if (status == GP_OK)
        status = gp_output_publish(output, error);
    free(database_folder);
    gp_output_free(output);
    return status;
}
