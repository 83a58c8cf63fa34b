/* Running SQL, for the files of this folder only. A query remembers its first failure, so a caller
 * loops over the rows and checks once:
 *
 *     gp_query query = gp_sql(store, "SELECT id FROM puzzles LIMIT ?", GP_VALUES(gp_int(9)));
 *     while (gp_sql_row(&query))
 *         puts(gp_sql_text(&query, 0));
 *     return gp_sql_end(&query, error);
 */
#ifndef GP_STORE_SQL_H
#define GP_STORE_SQL_H

#include "base/memory.h"
#include "store/store.h"

#include <sqlite3.h>
#include <sys/stat.h>

typedef struct gp_prepared {
    sqlite3_stmt *statement;
    bool in_use;
} gp_prepared;

struct gp_store {
    sqlite3 *db;
    char *path;
    const gp_reporter *reporter;
    double patience, waiting_since;
    bool told_of_wait;
    bool keeps_format;
    bool is_unguarded;  /* read without SQLite's locks, so sound only while the file is... */
    struct stat opened; /* ...as it was before anything else was asked about it */
    GP_LIST(gp_prepared) prepared;
};

/* A value for a parameter. Text and bytes are borrowed until gp_sql_end(). */
typedef struct gp_value {
    int type; /* SQLITE_INTEGER and so on; 0 ends a list */
    int64_t number;
    const void *bytes;
} gp_value;

#define GP_VALUES(...) ((const gp_value[]){__VA_ARGS__, {0}})

static inline gp_value gp_int(int64_t number)
{
    return (gp_value){SQLITE_INTEGER, number, NULL};
}

static inline gp_value gp_int_or_null(int64_t number, bool is_set)
{
    return (gp_value){is_set ? SQLITE_INTEGER : SQLITE_NULL, number, NULL};
}

static inline gp_value gp_text(const char *text)
{
    return (gp_value){SQLITE_TEXT, 0, text};
}

/* NULL for NULL or "". */
static inline gp_value gp_text_or_null(const char *text)
{
    return (gp_value){text && text[0] ? SQLITE_TEXT : SQLITE_NULL, 0, text};
}

static inline gp_value gp_blob(const void *bytes, size_t length)
{
    return (gp_value){SQLITE_BLOB, (int64_t)length, bytes};
}

typedef struct gp_query {
    gp_store *store;
    sqlite3_stmt *statement;
    int result;
} gp_query;

/* Starts one statement, which stays prepared for next time. `values` may be NULL. */
gp_query gp_sql(gp_store *store, const char *sql, const gp_value *values);
bool gp_sql_row(gp_query *query);
gp_status gp_sql_end(gp_query *query, gp_error *error);

/* The same after a loop that may have failed with `status`. Returns the first failure. */
gp_status gp_sql_end_with(gp_query *query, gp_status status, gp_error *error);

/* Columns count from 0. NULL reads as 0 or "". Text lasts until the next row. */
int64_t gp_sql_int64(const gp_query *query, int column);
int gp_sql_int(const gp_query *query, int column);
const char *gp_sql_text(const gp_query *query, int column);
bool gp_sql_is_null(const gp_query *query, int column);

/* The index of the column's text among `names`, or -1. */
int gp_sql_choice(const gp_query *query, int column, const char *const *names, int count);

/* Runs a statement that gives no rows; one that gives a number, 0 without a row; and several. */
gp_status gp_sql_run(gp_store *store, const char *sql, const gp_value *values, gp_error *error);
gp_status gp_sql_number(int64_t *out, gp_store *store, const char *sql, const gp_value *values,
                        gp_error *error);
gp_status gp_sql_script(gp_store *store, const char *sql, gp_error *error);

/* Closes the connection, and leaves the store ready for another. */
void gp_sql_disconnect(gp_store *store);

/* SQLite's own handle on the file. Closing a second one would drop this process's locks. */
sqlite3_file *gp_sql_file(const gp_store *store);

/* Reads every page of the file, and fails if one is damaged. */
gp_status gp_sql_check_pages(gp_store *store, gp_error *error);

/* Words one of SQLite's result codes, with the mend. */
gp_status gp_sql_fail(gp_store *store, int result, gp_error *error);

/* Fails, saying that the database is damaged and how. */
gp_status gp_sql_damaged(const gp_store *store, const char *how, gp_error *error);

#endif
