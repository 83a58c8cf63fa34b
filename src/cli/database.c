#include "cli/database.h"

#include "base/file.h"
#include "base/os.h"
#include "cli/console.h"
#include "editions/edition.h"

#include <string.h>

const char *gp_database_named(const gp_args *args)
{
    const char *named = gp_args_text(args, "db");
    const char *usual = getenv("GRIDPRESS_DB");
    return named || !usual || !usual[0] ? named : usual;
}

char *gp_database_path(const gp_args *args)
{
    const char *named = gp_database_named(args);
    if (named)
        return gp_strdup(named);
    char *data = gp_path_is_folder("db") ? NULL : gp_os_data_folder();
    char *path = data ? gp_path_join(data, "gridpress/puzzles.db") : gp_strdup("db/puzzles.db");
    free(data);
    return path;
}

gp_status gp_database_open(gp_store **out, const gp_args *args, gp_store_mode mode, gp_error *error)
{
    char *path = gp_database_path(args);
    gp_status status = gp_store_open(out, path, mode, &gp_console, error);
    free(path);
    return status;
}

/* The nearest db/puzzles.db beside or above the file, or NULL. The caller frees it. */
static char *project_database(const char *file)
{
    char *folder = gp_path_absolute(file);
    char *found = NULL;
    const size_t root = gp_os_root_length(folder);
    for (char *slash; !found && strlen(folder) > root && (slash = strrchr(folder, '/'));
         *slash = '\0') {
        slash[1] = '\0';
        char *path = gp_path_join(folder, "db/puzzles.db");
        if (gp_path_exists(path))
            found = path;
        else
            free(path);
    }
    free(folder);
    return found;
}

static bool has_built(const char *database, const char *layout)
{
    gp_store *store = NULL;
    gp_edition edition;
    bool is_known = gp_store_open(&store, database, GP_STORE_GUEST, NULL, NULL) == GP_OK &&
                    gp_edition_find(&edition, store, layout, NULL) == GP_OK;
    gp_store_close(store);
    return is_known;
}

gp_status gp_database_check_project(const gp_args *args, const char *layout, gp_error *error)
{
    if (gp_database_named(args) || !gp_path_exists(layout) || gp_path_is_folder(layout))
        return GP_OK;
    char *used = gp_database_path(args);
    char *own = project_database(layout);
    bool is_astray = own && !gp_path_same_file(own, used);
    gp_status status = GP_OK;
    if (is_astray && has_built(own, layout))
        status = GP_FAIL(
            error, GP_REFUSED,
            "%s was built with the database %s, and from this folder it would get other puzzles "
            "from %s; run gridpress in the folder that holds its db/, or choose one with --db",
            layout, own, used);
    else if (is_astray)
        gp_console_note(
            "Warning: using the database %s, not the layout's neighbour %s; choose one with --db.",
            used, own);
    free(own);
    free(used);
    return status;
}
