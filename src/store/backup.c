/* SQLite cannot write to a stream of base/output.h, so it copies the database to a scratch file
 * beside the target, and that is streamed. The scratch file loses its name as soon as it is open,
 * so even `kill -9` leaves nothing behind. */
#include "base/arena.h"
#include "base/file.h"
#include "base/output.h"
#include "store/puzzles.h"
#include "store/sql.h"
#include "store/upkeep.h"

#include <stdio.h>
#include <unistd.h>

enum {
    PAGES_AT_A_TIME = 2048,
    BYTES_AT_A_TIME = 1 << 16,
    /* From SQLite's file format. */
    WRITE_MODE_AT = 18,
    READ_MODE_AT = 19,
    WITHOUT_LOG = 1,
};

/* Rows are never renumbered, so an earlier backup's last puzzle is in the same row here. */
static gp_status check_earlier_state(gp_store *earlier, gp_store *store, gp_error *error)
{
    gp_query last = gp_sql(earlier, "SELECT serial, id FROM puzzles ORDER BY serial DESC", NULL);
    gp_status status = GP_OK;
    int64_t serial = 0;
    int64_t ours = 0;
    if (gp_sql_row(&last)) {
        serial = gp_sql_int64(&last, 0);
        status = gp_store_serial_of(&ours, store, gp_sql_text(&last, 1), error);
    }
    GP_TRY(gp_sql_end_with(&last, status, error));
    return ours == serial ? GP_OK : GP_REFUSED;
}

static gp_status check_target(gp_store *store, const char *path, gp_arena *arena, gp_error *error)
{
    if (gp_path_same_file(path, store->path))
        return GP_FAIL(error, GP_REFUSED, "%s: this is the database itself; name another file",
                       path);
    if (gp_path_is_folder(path))
        return GP_FAIL(error, GP_INVALID, "%s: this is a folder; name a file in it", path);
    /* That database's log would be replayed over the copy. */
    if (gp_path_exists(gp_arena_printf(arena, "%s-wal", path)))
        return GP_FAIL(error, GP_REFUSED, "%s: this is a database in use; name another file", path);
    if (!gp_path_exists(path))
        return GP_OK;
    gp_store *earlier;
    gp_status status = gp_store_open(&earlier, path, GP_STORE_GUEST, NULL, error);
    if (status == GP_OK)
        status = check_earlier_state(earlier, store, error);
    gp_store_close(earlier);
    if (status == GP_INVALID || status == GP_REFUSED)
        return GP_FAIL(error, GP_REFUSED,
                       "%s: this file is not an earlier backup of %s; name another file", path,
                       store->path);
    return status == GP_NOT_FOUND ? GP_OK : status; /* not found: it is empty */
}

static gp_status copy_pages(gp_store *copy, gp_store *store, gp_error *error)
{
    GP_TRY(gp_sql_script(copy, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF", error));
    sqlite3_backup *backup = sqlite3_backup_init(copy->db, "main", store->db, "main");
    if (!backup)
        return gp_sql_fail(copy, sqlite3_errcode(copy->db), error);
    int result = SQLITE_OK;
    while (result == SQLITE_OK && !gp_is_cancelled(store->reporter)) {
        result = sqlite3_backup_step(backup, PAGES_AT_A_TIME);
        int total = sqlite3_backup_pagecount(backup);
        gp_report_progress(store->reporter, "copying pages",
                           total - sqlite3_backup_remaining(backup), total);
    }
    sqlite3_backup_finish(backup);
    GP_TRY(gp_check_cancelled(store->reporter, error));
    return result == SQLITE_DONE ? GP_OK : gp_sql_fail(copy, result, error);
}

/* The copy is out of WAL mode until it is next written to, so reading it makes no files beside it.
 * gp_output_end() reports a write that has failed. */
static gp_status stream_file(gp_output *output, gp_store *copy, gp_error *error)
{
    sqlite3_file *file = gp_sql_file(copy);
    sqlite3_int64 size = 0;
    int result = file->pMethods->xFileSize(file, &size);
    char bytes[BYTES_AT_A_TIME];
    for (sqlite3_int64 at = 0; result == SQLITE_OK && at < size; at += BYTES_AT_A_TIME) {
        GP_TRY(gp_check_cancelled(copy->reporter, error));
        int length = size - at < BYTES_AT_A_TIME ? (int)(size - at) : BYTES_AT_A_TIME;
        result = file->pMethods->xRead(file, bytes, length, at);
        if (at == 0)
            bytes[WRITE_MODE_AT] = bytes[READ_MODE_AT] = WITHOUT_LOG;
        if (!gp_output_write(output, bytes, (size_t)length))
            break;
    }
    return result == SQLITE_OK ? GP_OK : gp_sql_fail(copy, result, error);
}

/* The check comes first, and so fixes the moment that the copy shows. */
static gp_status write_copy(gp_output *output, gp_store *store, const char *path, gp_arena *arena,
                            gp_error *error)
{
    GP_TRY(gp_sql_check_pages(store, error));
    char *target = gp_path_absolute(path);
    const char *scratch = gp_arena_printf(arena, "%s.%d.part", target, (int)getpid());
    free(target);
    gp_store copy = {.path = gp_arena_strdup(arena, path), .reporter = store->reporter};
    int result = sqlite3_open(scratch, &copy.db);
    unlink(scratch);
    gp_status status = result == SQLITE_OK
                           ? copy_pages(&copy, store, error)
                           : gp_file_error(error, path, "write", sqlite3_system_errno(copy.db));
    if (status == GP_OK)
        status = stream_file(output, &copy, error);
    sqlite3_close(copy.db);
    unlink(scratch); /* for a system that keeps the name of a file while it is open */
    return status;
}

static gp_status back_up(gp_store *store, const char *path, gp_output *output, gp_arena *arena,
                         gp_error *error)
{
    GP_TRY(check_target(store, path, arena, error));
    gp_store_protect(store, output);
    GP_TRY(gp_output_begin(output, path, error));
    GP_TRY(gp_store_begin_reading(store, error));
    GP_TRY(gp_store_end(store, write_copy(output, store, path, arena, error), error));
    GP_TRY(gp_output_end(output, error));
    return gp_output_publish(output, error);
}

gp_status gp_store_backup(gp_store *store, const char *path, gp_error *error)
{
    gp_arena arena = {0};
    gp_output *output = gp_output_new();
    gp_status status = back_up(store, path, output, &arena, error);
    gp_output_free(output);
    gp_arena_free(&arena);
    return status;
}
