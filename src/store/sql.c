#include "store/sql.h"

#include "base/file.h"

#include <errno.h>
#include <string.h>

enum {
    MOST_PREPARED = 64,
    PRIMARY_RESULT_MASK = 0xFF,
};

/* A write marks the file before its bytes can be read, so what was read up to a "no" is sound. */
static bool was_written_under_us(const gp_store *store)
{
    const struct stat *then = &store->opened;
    struct stat now;
    return store->is_unguarded &&
           (stat(store->path, &now) != 0 || now.st_ino != then->st_ino ||
            now.st_size != then->st_size || now.st_mtim.tv_sec != then->st_mtim.tv_sec ||
            now.st_mtim.tv_nsec != then->st_mtim.tv_nsec);
}

static gp_status check_unchanged(const gp_store *store, gp_error *error)
{
    if (!was_written_under_us(store))
        return GP_OK;
    return GP_FAIL(error, GP_SYSTEM,
                   "%s: another program changed the database while it was being read, which a "
                   "reader who cannot write to its folder cannot follow; run the command again",
                   store->path);
}

gp_status gp_sql_damaged(const gp_store *store, const char *how, gp_error *error)
{
    GP_TRY(check_unchanged(store, error));
    return GP_FAIL(error, GP_INVALID,
                   "%s: the database is damaged (%s); restore a backup, or name another with --db",
                   store->path, how);
}

/* SQLite reports a quota or a limit on file size only as an I/O error. */
static gp_status fail_input_output(gp_store *store, int result, gp_error *error)
{
    int number = sqlite3_system_errno(store->db);
    bool is_read = result == SQLITE_IOERR_READ || result == SQLITE_IOERR_SHORT_READ;
    if (is_read)
        return gp_file_error(error, store->path, "read", number ? number : EIO);
    return GP_FAIL(error, GP_SYSTEM,
                   "%s: cannot write: the disk is full or failing; free some space and try again",
                   store->path);
}

gp_status gp_sql_fail(gp_store *store, int result, gp_error *error)
{
    GP_TRY(check_unchanged(store, error));
    switch (result & PRIMARY_RESULT_MASK) {
    case SQLITE_BUSY:
        GP_TRY(gp_check_cancelled(store->reporter, error));
        return GP_FAIL(error, GP_TIMEOUT,
                       "%s: another program is still writing to the database; try again when it "
                       "has finished",
                       store->path);
    case SQLITE_FULL:
        return gp_file_error(error, store->path, "write", ENOSPC);
    case SQLITE_IOERR:
        return fail_input_output(store, result, error);
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return GP_FAIL(error, GP_SYSTEM,
                       "%s: cannot open the database for writing; check the permissions of the "
                       "file and its folder, or name another with --db",
                       store->path);
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return gp_sql_damaged(store, sqlite3_errstr(result), error);
    default:
        return GP_FAIL(error, GP_SYSTEM, "%s: %s", store->path, sqlite3_errmsg(store->db));
    }
}

/* Filters are written into their SQL, so a long-running server meets no end of statements. */
static void forget_idle_statements(gp_store *store)
{
    size_t kept = 0;
    for (size_t i = 0; i < store->prepared.count; i++) {
        if (store->prepared.items[i].in_use)
            store->prepared.items[kept++] = store->prepared.items[i];
        else
            sqlite3_finalize(store->prepared.items[i].statement);
    }
    store->prepared.count = kept;
}

static int prepare(sqlite3_stmt **out, gp_store *store, const char *sql)
{
    for (size_t i = 0; i < store->prepared.count; i++) {
        gp_prepared *prepared = &store->prepared.items[i];
        if (!prepared->in_use && strcmp(sqlite3_sql(prepared->statement), sql) == 0) {
            prepared->in_use = true;
            *out = prepared->statement;
            return SQLITE_OK;
        }
    }
    if (store->prepared.count >= MOST_PREPARED)
        forget_idle_statements(store);
    int result = sqlite3_prepare_v3(store->db, sql, -1, SQLITE_PREPARE_PERSISTENT, out, NULL);
    if (result == SQLITE_OK)
        GP_PUSH(&store->prepared, (gp_prepared){*out, true});
    return result;
}

static int bind(sqlite3_stmt *statement, int index, const gp_value *value)
{
    switch (value->type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, index, value->number);
    case SQLITE_TEXT:
        return sqlite3_bind_text(statement, index, value->bytes, -1, SQLITE_STATIC);
    case SQLITE_BLOB:
        return sqlite3_bind_blob(statement, index, value->bytes, (int)value->number, SQLITE_STATIC);
    default:
        return sqlite3_bind_null(statement, index);
    }
}

gp_query gp_sql(gp_store *store, const char *sql, const gp_value *values)
{
    gp_query query = {.store = store};
    query.result = prepare(&query.statement, store, sql);
    for (int i = 0; query.result == SQLITE_OK && values && values[i].type; i++)
        query.result = bind(query.statement, i + 1, &values[i]);
    return query;
}

static bool can_go_on(const gp_query *query)
{
    return query->result == SQLITE_OK || query->result == SQLITE_ROW;
}

bool gp_sql_row(gp_query *query)
{
    if (can_go_on(query))
        query->result = sqlite3_step(query->statement);
    if (was_written_under_us(query->store))
        query->result = SQLITE_ABORT;
    return query->result == SQLITE_ROW;
}

gp_status gp_sql_end(gp_query *query, gp_error *error)
{
    gp_store *store = query->store;
    bool failed = !can_go_on(query) && query->result != SQLITE_DONE;
    gp_status status = failed ? gp_sql_fail(store, query->result, error) : GP_OK;
    sqlite3_reset(query->statement);
    for (size_t i = 0; i < store->prepared.count; i++) {
        if (store->prepared.items[i].statement == query->statement)
            store->prepared.items[i].in_use = false;
    }
    return status;
}

gp_status gp_sql_end_with(gp_query *query, gp_status status, gp_error *error)
{
    gp_status own = gp_sql_end(query, status == GP_OK ? error : NULL);
    return status == GP_OK ? own : status;
}

int64_t gp_sql_int64(const gp_query *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

int gp_sql_int(const gp_query *query, int column)
{
    return sqlite3_column_int(query->statement, column);
}

const char *gp_sql_text(const gp_query *query, int column)
{
    const unsigned char *text = sqlite3_column_text(query->statement, column);
    return text ? (const char *)text : "";
}

bool gp_sql_is_null(const gp_query *query, int column)
{
    return sqlite3_column_type(query->statement, column) == SQLITE_NULL;
}

int gp_sql_choice(const gp_query *query, int column, const char *const *names, int count)
{
    const char *text = gp_sql_text(query, column);
    for (int i = 0; i < count; i++) {
        if (strcmp(text, names[i]) == 0)
            return i;
    }
    return -1;
}

gp_status gp_sql_run(gp_store *store, const char *sql, const gp_value *values, gp_error *error)
{
    gp_query query = gp_sql(store, sql, values);
    gp_sql_row(&query);
    return gp_sql_end(&query, error);
}

gp_status gp_sql_number(int64_t *out, gp_store *store, const char *sql, const gp_value *values,
                        gp_error *error)
{
    gp_query query = gp_sql(store, sql, values);
    *out = gp_sql_row(&query) ? gp_sql_int64(&query, 0) : 0;
    return gp_sql_end(&query, error);
}

gp_status gp_sql_script(gp_store *store, const char *sql, gp_error *error)
{
    int result = sqlite3_exec(store->db, sql, NULL, NULL, NULL);
    return result == SQLITE_OK ? GP_OK : gp_sql_fail(store, result, error);
}

void gp_sql_disconnect(gp_store *store)
{
    for (size_t i = 0; i < store->prepared.count; i++)
        sqlite3_finalize(store->prepared.items[i].statement);
    store->prepared.count = 0;
    sqlite3_close(store->db);
    store->db = NULL;
}

sqlite3_file *gp_sql_file(const gp_store *store)
{
    sqlite3_file *file = NULL;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    return file;
}

gp_status gp_sql_check_pages(gp_store *store, gp_error *error)
{
    gp_query query = gp_sql(store, "PRAGMA quick_check(1)", NULL);
    bool is_damaged = gp_sql_row(&query) && strcmp(gp_sql_text(&query, 0), "ok") != 0;
    GP_TRY(gp_sql_end(&query, error));
    return is_damaged ? gp_sql_damaged(store, "a page fails SQLite's check", error) : GP_OK;
}

gp_status gp_store_begin(gp_store *store, gp_error *error)
{
    return gp_sql_run(store, "BEGIN IMMEDIATE", NULL, error);
}

gp_status gp_store_begin_reading(gp_store *store, gp_error *error)
{
    return gp_sql_run(store, "BEGIN", NULL, error);
}

gp_status gp_store_end(gp_store *store, gp_status status, gp_error *error)
{
    if (status == GP_OK)
        status = gp_sql_run(store, "COMMIT", NULL, error);
    gp_store_rollback(store);
    return status;
}

void gp_store_rollback(gp_store *store)
{
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
}
