#include "store/store.h"

#include "base/file.h"
#include "base/os.h"
#include "store/migrate.h"
#include "store/sql.h"
#include "store/synced.h"
#include "store/teaches.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const double USUAL_PATIENCE = 600;
static const double SECONDS_BEFORE_TELLING = 3;

enum {
    RETRY_MILLISECONDS = 4,
    USUAL_CACHE_MEGABYTES = 32,
    /* Up to this size, checking every page before writing takes under a tenth of a second. */
    LARGEST_CHECKED_BYTES = 32 << 20,
    ROOM_TO_START_BYTES = 256 << 10, /* the empty tables, their log and a first few puzzles */
    /* From SQLite's file format. */
    HEADER_SIZE = 100,
    PAGE_SIZE_AT = 16,
    USER_VERSION_AT = 60,
    APPLICATION_ID_AT = 68,
};

static const char settings[] =
    "PRAGMA foreign_keys = ON;"
    "PRAGMA synchronous = FULL;" /* a claim must outlive a power cut, as its book does */
    "PRAGMA wal_autocheckpoint = 8192;"
    "PRAGMA journal_size_limit = 67108864;";

static int wait_for_writer(void *context, int tries)
{
    gp_store *store = context;
    double now = gp_seconds_now();
    if (tries == 0)
        store->waiting_since = now;
    double waited = now - store->waiting_since;
    if (waited >= store->patience || gp_is_cancelled(store->reporter))
        return false;
    if (waited >= SECONDS_BEFORE_TELLING && !store->told_of_wait) {
        gp_report_note(store->reporter, "Waiting for another program to finish writing to %s",
                       store->path);
        store->told_of_wait = true;
    }
    sqlite3_sleep(RETRY_MILLISECONDS);
    return true;
}

static gp_status connect(gp_store *store, const char *name, int flags, gp_error *error)
{
    int result = sqlite3_open_v2(name, &store->db,
                                 flags | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE, NULL);
    if (result != SQLITE_OK) {
        int number = sqlite3_system_errno(store->db);
        bool may_create = (flags & SQLITE_OPEN_CREATE) && number == ENOENT;
        return gp_file_error(error, store->path, "open", may_create || !number ? EACCES : number);
    }
    sqlite3_busy_handler(store->db, wait_for_writer, store);
    return GP_OK;
}

/* The size of the write-ahead log beside the database, or -1 if there is none. */
static int64_t log_bytes(const char *path)
{
    char *log = sqlite3_mprintf("%s-wal", path);
    struct stat file;
    bool exists = log && stat(log, &file) == 0;
    sqlite3_free(log);
    return exists ? file.st_size : -1;
}

/* Reading a WAL database makes files beside it. Where that is not allowed, and there is no log,
 * nobody is writing yet, so the file can be read as it stands until it changes. */
static bool is_frozen(const char *path)
{
    char *folder = gp_path_folder(path);
    bool frozen = (access(folder, W_OK) != 0 || access(path, W_OK) != 0) && log_bytes(path) < 0;
    free(folder);
    return frozen;
}

static gp_status connect_frozen(gp_store *store, gp_error *error)
{
    store->is_unguarded = true;
    gp_buffer uri = {0};
    gp_buffer_puts(&uri, "file:");
    for (const char *at = store->path; *at; at++)
        gp_buffer_printf(&uri, strchr("%?#/", *at) ? "%%%02X" : "%c", *at);
    gp_buffer_puts(&uri, "?immutable=1");
    gp_status status = connect(store, uri.data, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, error);
    gp_buffer_free(&uri);
    return status;
}

static int32_t header_number(const uint8_t *bytes)
{
    return (int32_t)((uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 |
                     bytes[3]);
}

/* Looks before SQLite does, since it would replay another program's journal. SQLite notices whole
 * pages that are missing, but reads the lost end of the last one as zeros. */
static gp_status check_header(gp_store *store, int64_t bytes, gp_error *error)
{
    static const char magic[] = "SQLite format 3";
    uint8_t header[HEADER_SIZE] = {0};
    sqlite3_file *file = gp_sql_file(store);
    file->pMethods->xRead(file, header, sizeof header, 0);
    if (memcmp(header, magic, sizeof magic) != 0 ||
        header_number(header + APPLICATION_ID_AT) != GP_APPLICATION_ID)
        return GP_FAIL(error, GP_INVALID,
                       "%s: this is not a gridpress database, or its first page is damaged; check "
                       "the name (`gridpress import` reads files of puzzles)",
                       store->path);
    int page_size = header[PAGE_SIZE_AT] << 8 | header[PAGE_SIZE_AT + 1];
    if (page_size && bytes % page_size != 0 && log_bytes(store->path) <= 0)
        return gp_sql_damaged(store, "its end is missing", error);
    return gp_check_format(store, header_number(header + USER_VERSION_AT), gp_resources, error);
}

/* The switch can fail without asking the busy handler, when several processes make it at once. */
static gp_status use_log(gp_store *store, gp_error *error)
{
    gp_status status;
    int tries = 0;
    do
        status = gp_sql_run(store, "PRAGMA journal_mode = WAL", NULL, error);
    while (status == GP_TIMEOUT && wait_for_writer(store, tries++));
    return status;
}

static gp_status set_up(bool *is_new, gp_store *store, gp_error *error)
{
    GP_TRY(gp_sql_script(store, settings, error));
    GP_TRY(gp_store_set_cache(store, USUAL_CACHE_MEGABYTES, error));
    GP_TRY(gp_store_migrate(is_new, store, gp_resources, error));
    return gp_sql_define_teaches(store, error); /* last, as a migration may move to a copy */
}

/* Asks with a nameless file, as a database that could not be started is not safe to remove: another
 * process may have opened it. Where the question cannot be asked, SQLite finds out. */
static gp_status check_room(const gp_store *store, const char *folder, gp_error *error)
{
    int file = gp_os_open_nameless(folder);
    int number = file < 0 ? errno : posix_fallocate(file, 0, ROOM_TO_START_BYTES);
    if (file >= 0)
        close(file);
    bool is_full = number == ENOSPC || number == EDQUOT || number == EFBIG;
    return is_full ? gp_file_error(error, store->path, "write", ENOSPC) : GP_OK;
}

static gp_status connect_file(gp_store *store, gp_store_mode mode, gp_error *error)
{
    if (mode != GP_STORE_CREATE)
        return is_frozen(store->path) ? connect_frozen(store, error)
                                      : connect(store, store->path, SQLITE_OPEN_READWRITE, error);
    char *folder = gp_path_folder(store->path);
    gp_status status = gp_folder_make(folder, error);
    if (status == GP_OK && access(store->path, F_OK) != 0)
        status = check_room(store, folder, error);
    free(folder);
    GP_TRY(status);
    return connect(store, store->path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, error);
}

static gp_status open_file(gp_store *store, gp_store_mode mode, int64_t bytes, gp_error *error)
{
    GP_TRY(connect_file(store, mode, error));
    if (bytes > 0)
        GP_TRY(check_header(store, bytes, error));
    bool will_write = mode == GP_STORE_WRITE || mode == GP_STORE_CREATE;
    if (will_write && bytes > 0 && bytes <= LARGEST_CHECKED_BYTES)
        GP_TRY(gp_sql_check_pages(store, error));
    bool is_new;
    GP_TRY(set_up(&is_new, store, error));
    if (is_new)
        gp_report_note(store->reporter, "Created a new database: %s", store->path);
    if (mode == GP_STORE_READ)
        return gp_sql_script(store, "PRAGMA query_only = ON", error);
    /* The triggers make each insert keep a journal of its own, which is slow as a file. Readers
     * keep the default, since `verify` sorts whole tables. */
    GP_TRY(gp_sql_script(store, "PRAGMA temp_store = MEMORY", error));
    return sqlite3_db_readonly(store->db, "main") ? GP_OK : use_log(store, error);
}

/* A full disk has no room for the files that reading makes, just when someone wants a backup.
 * Without a log the file can be read as it stands. */
static gp_status open_for_reading(gp_store *store, int64_t bytes, gp_error *error)
{
    gp_status status = open_file(store, GP_STORE_READ, bytes, error);
    if (status != GP_SYSTEM || log_bytes(store->path) > 0)
        return status;
    gp_sql_disconnect(store);
    GP_TRY(connect_frozen(store, error));
    GP_TRY(check_header(store, bytes, error));
    bool is_new;
    return set_up(&is_new, store, error);
}

static gp_status open_store(gp_store *store, gp_store_mode mode, gp_error *error)
{
    bool exists = stat(store->path, &store->opened) == 0;
    if (!exists && errno != ENOENT)
        return gp_file_error(error, store->path, "open", errno);
    if (exists && !S_ISREG(store->opened.st_mode))
        return GP_FAIL(error, GP_INVALID, "%s: this is not a file; name one such as puzzles.db",
                       store->path);
    int64_t bytes = exists ? store->opened.st_size : 0;
    if (bytes > 0 && mode == GP_STORE_READ)
        return open_for_reading(store, bytes, error);
    if (bytes > 0 || mode == GP_STORE_CREATE)
        return open_file(store, mode, bytes, error);
    if (mode != GP_STORE_TRIAL)
        return GP_FAIL(error, GP_NOT_FOUND,
                       "%s: there is no database here; name one with --db, or start one with "
                       "`gridpress generate --store`",
                       store->path);
    bool is_new;
    GP_TRY(connect(store, ":memory:", SQLITE_OPEN_READWRITE, error));
    return set_up(&is_new, store, error);
}

gp_status gp_store_open(gp_store **out, const char *path, gp_store_mode mode,
                        const gp_reporter *reporter, gp_error *error)
{
    gp_store *store = gp_alloc(1, sizeof *store);
    store->path = gp_path_absolute(path);
    store->reporter = reporter;
    store->patience = USUAL_PATIENCE;
    store->keeps_format = mode == GP_STORE_GUEST;
    if (store->keeps_format)
        mode = GP_STORE_READ;
    if (mode != GP_STORE_READ)
        gp_warn_if_synced(reporter, store->path);
    gp_status status = open_store(store, mode, error);
    if (status != GP_OK) {
        /* Closing would move the log into a file that must stay as it is. */
        if (store->db && log_bytes(store->path) > 0)
            sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        gp_store_close(store);
        store = NULL;
    }
    *out = store;
    return status;
}

void gp_store_close(gp_store *store)
{
    if (!store)
        return;
    gp_sql_disconnect(store);
    free(store->prepared.items);
    free(store->path);
    free(store);
}

const char *gp_store_path(const gp_store *store)
{
    return store->path;
}

void gp_store_protect(const gp_store *store, gp_output *output)
{
    static const char *const endings[] = {"", "-wal", "-shm", "-daemon"};
    for (size_t i = 0; i < GP_COUNT_OF(endings); i++) {
        gp_buffer path = {0};
        gp_buffer_printf(&path, "%s%s", store->path, endings[i]);
        gp_output_protect(output, path.data);
        gp_buffer_free(&path);
    }
}

void gp_store_set_patience(gp_store *store, double seconds)
{
    store->patience = seconds;
}

gp_status gp_store_set_cache(gp_store *store, int megabytes, gp_error *error)
{
    char pragma[64];
    snprintf(pragma, sizeof pragma, "PRAGMA cache_size = -%d", megabytes * 1024);
    return gp_sql_script(store, pragma, error);
}

gp_status gp_store_revision(int64_t *out, gp_store *store, gp_error *error)
{
    return gp_sql_number(out, store, "PRAGMA data_version", NULL, error);
}

void gp_store_forgo_statistics(void)
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}
