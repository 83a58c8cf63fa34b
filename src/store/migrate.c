#include "store/migrate.h"

#include "store/sql.h"

#include <inttypes.h>
#include <stdio.h>

static bool is_migration(const gp_resource *file)
{
    return gp_resource_is_under(file, "db/");
}

static int newest_format(const gp_resource *files)
{
    int count = 0;
    for (; files->path; files++)
        count += is_migration(files);
    return count;
}

gp_status gp_check_format(const gp_store *store, int64_t format, const gp_resource *files,
                          gp_error *error)
{
    if (format > newest_format(files) || format < 0)
        return GP_FAIL(error, GP_REFUSED,
                       "%s: the database is from a newer version of gridpress (format %" PRId64
                       "; this one reads up to %d); upgrade gridpress",
                       store->path, format, newest_format(files));
    return GP_OK;
}

static gp_status read_format(int64_t *out, gp_store *store, const gp_resource *files,
                             gp_error *error)
{
    GP_TRY(gp_sql_number(out, store, "PRAGMA user_version", NULL, error));
    return gp_check_format(store, *out, files, error);
}

static gp_status run_missing(bool *is_new, gp_store *store, const gp_resource *files,
                             gp_error *error)
{
    int64_t format; /* read again, as another process may have had the lock first */
    GP_TRY(read_format(&format, store, files, error));
    *is_new = format == 0;
    int number = 0;
    for (const gp_resource *file = files; file->path; file++) {
        if (is_migration(file) && ++number > format)
            GP_TRY(gp_sql_script(store, file->data, error));
    }
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             GP_APPLICATION_ID, number);
    return gp_sql_script(store, stamp, error);
}

/* A file that may not change is upgraded as a private copy, which vanishes when it is closed. */
static gp_status move_to_copy(gp_store *store, gp_error *error)
{
    sqlite3 *copy = NULL;
    int result = sqlite3_open("", &copy);
    if (result == SQLITE_OK) {
        sqlite3_backup *backup = sqlite3_backup_init(copy, "main", store->db, "main");
        result = backup ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM;
        sqlite3_backup_finish(backup);
    }
    if (result != SQLITE_DONE) {
        sqlite3_close(copy);
        return gp_sql_fail(store, result, error);
    }
    gp_sql_disconnect(store);
    store->db = copy;
    return GP_OK;
}

gp_status gp_store_migrate(bool *is_new, gp_store *store, const gp_resource *files, gp_error *error)
{
    *is_new = false;
    int64_t format;
    GP_TRY(read_format(&format, store, files, error));
    if (format == newest_format(files))
        return GP_OK;
    bool is_read_only =
        format > 0 && (store->keeps_format || sqlite3_db_readonly(store->db, "main"));
    if (is_read_only)
        GP_TRY(move_to_copy(store, error));
    GP_TRY(gp_store_begin(store, error));
    GP_TRY(gp_store_end(store, run_missing(is_new, store, files, error), error));
    return is_read_only ? gp_sql_script(store, "PRAGMA query_only = ON", error) : GP_OK;
}
