#include "store/folders.h"

#include "base/file.h"
#include "store/sql.h"

#include <string.h>

const char *gp_store_project(gp_arena *arena, const gp_store *store)
{
    const char *path = gp_store_path(store);
    char *folder = gp_path_folder(path);
    const char *name = gp_path_name(folder);
    ptrdiff_t length = strcmp(name, "db") == 0 ? name - folder : gp_path_name(path) - path;
    free(folder);
    return gp_arena_printf(arena, "%.*s", (int)length, path);
}

static const char *from_project(gp_arena *arena, const char *project, const char *path)
{
    char *absolute = gp_path_absolute(path);
    size_t length = strlen(project);
    bool is_inside = strncmp(absolute, project, length) == 0;
    const char *kept = gp_arena_strdup(arena, absolute + (is_inside ? length : 0));
    free(absolute);
    return kept;
}

gp_status gp_store_put_folder(gp_store *store, const gp_known_folder *folder, gp_error *error)
{
    gp_arena arena = {0};
    const char *project = gp_store_project(&arena, store);
    const char *layout =
        folder->is_built_in ? folder->layout : from_project(&arena, project, folder->layout);
    gp_status status =
        gp_sql_run(store,
                   "REPLACE INTO folders (path, layout, built_in, edition) "
                   "SELECT ?, ?, ?, serial FROM editions WHERE name = ?",
                   GP_VALUES(gp_text(from_project(&arena, project, folder->path)), gp_text(layout),
                             gp_int(folder->is_built_in), gp_text(folder->edition)),
                   error);
    gp_arena_free(&arena);
    return status;
}

static const char *within(gp_arena *arena, const char *folder, const char *path)
{
    char *joined = gp_path_join(folder, path);
    const char *kept = gp_arena_strdup(arena, joined);
    free(joined);
    return kept;
}

gp_status gp_store_folders(gp_known_folders *out, gp_arena *arena, gp_store *store, int64_t edition,
                           gp_error *error)
{
    const char *project = gp_store_project(arena, store);
    gp_query query = gp_sql(store,
                            "SELECT path, layout, built_in, name FROM folders "
                            "JOIN editions ON serial = edition WHERE ? IN (0, serial, follows) "
                            "ORDER BY serial, path",
                            GP_VALUES(gp_int(edition)));
    while (gp_sql_row(&query)) {
        const char *layout = gp_arena_strdup(arena, gp_sql_text(&query, 1));
        bool is_built_in = gp_sql_int(&query, 2);
        GP_PUSH(out,
                (gp_known_folder){.path = within(arena, project, gp_sql_text(&query, 0)),
                                  .layout = is_built_in ? layout : within(arena, project, layout),
                                  .is_built_in = is_built_in,
                                  .edition = gp_arena_strdup(arena, gp_sql_text(&query, 3))});
    }
    return gp_sql_end(&query, error);
}
