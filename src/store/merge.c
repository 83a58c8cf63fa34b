/* Rows are copied value for value, and find their puzzle in the new database by its ID. */
#include "base/text.h"
#include "store/decisions.h"
#include "store/ledger.h"
#include "store/row.h"
#include "store/twins.h"
#include "store/upkeep.h"
#include "store/wanted.h"

#include <stdio.h>

enum {
    MOST_SHARED_TO_NAME = 20
};

typedef struct merger {
    gp_store *store, *other;
    gp_merged *result;
    gp_edition_list editions; /* theirs */
    int64_t total, done;
} merger;

/* `read` runs on the other database with `theirs` as any ?1. `write` runs on ours for each row,
 * with that row's columns and then `ours`. */
typedef struct transfer {
    const char *read, *write;
} transfer;

static int write_row(sqlite3_stmt *write, sqlite3_stmt *read, int64_t ours)
{
    int columns = sqlite3_column_count(read);
    for (int i = 0; i < columns; i++)
        sqlite3_bind_value(write, i + 1, sqlite3_column_value(read, i));
    if (ours)
        sqlite3_bind_int64(write, columns + 1, ours);
    int result = sqlite3_step(write);
    sqlite3_reset(write);
    return result == SQLITE_DONE ? SQLITE_OK : result;
}

/* Adds the number of rows that changed to *changes, which may be NULL. */
static gp_status copy(int64_t *changes, merger *merge, const transfer *rows, int64_t theirs,
                      int64_t ours, gp_error *error)
{
    const gp_value *key = GP_VALUES(gp_int(theirs));
    const gp_reporter *reporter = merge->store->reporter;
    gp_query read = gp_sql(merge->other, rows->read, theirs ? key : NULL);
    gp_query write = gp_sql(merge->store, rows->write, NULL);
    gp_status status = GP_OK;
    while (status == GP_OK && write.result == SQLITE_OK && gp_sql_row(&read)) {
        write.result = write_row(write.statement, read.statement, ours);
        if (changes)
            *changes += sqlite3_changes(merge->store->db);
        if (merge->done < merge->total)
            gp_report_progress(reporter, "merging", ++merge->done, merge->total);
        status = gp_check_cancelled(reporter, error);
    }
    return gp_sql_end_with(&read, gp_sql_end_with(&write, status, error), error);
}

#define COPIED_COLUMNS                                                                             \
    GP_IDENTITY_COLUMNS ", " GP_PRINTED_COLUMNS ", " GP_RATING_COLUMNS ", source, title, added"

/* They arrive undecided and unowned; the decisions and claims that follow set the rest. */
static const transfer puzzles = {
    "SELECT " COPIED_COLUMNS ", computed_level FROM puzzles ORDER BY serial",
    "INSERT OR IGNORE INTO puzzles (" COPIED_COLUMNS ", level) "
    "VALUES (?,?,?,?,?,?, ?,?,?,?,?,?,?, ?,?,?,?,?,?,?,?,?,?, ?,?,?,?)"};

/* A published puzzle keeps the disguise that it was printed in. */
static const transfer orientations = {
    "SELECT " GP_PRINTED_COLUMNS ", id FROM puzzles WHERE serial IN (SELECT puzzle FROM claims)",
    "UPDATE puzzles SET (" GP_PRINTED_COLUMNS ") = (?,?,?,?,?,?,?) WHERE id = ? AND NOT used"};

/* That disguise may have its boxes turned, or have them as a jigsaw's regions. */
static const transfer readings = {
    "SELECT " GP_IDENTITY_COLUMNS ", " GP_RATING_COLUMNS " FROM puzzles "
    "WHERE serial IN (SELECT puzzle FROM claims)",
    "UPDATE puzzles SET (" GP_IDENTITY_COLUMNS ", " GP_RATING_COLUMNS
    ") = (?,?,?,?,?,?, ?,?,?,?,?,?,?,?,?,?), level = iif(relevelled, level, ?7) "
    "WHERE id = ?1 AND variant != ?3 AND NOT used"};

/* A solve that both have is removed if either side has removed it. One without an attempt is known
 * by its time and moves, and takes our serial so as to meet our row. */
static const transfer test_solves = {
    "SELECT id, at, seconds, hints, mistakes, moves, attempt, partial, removed FROM test_solves t "
    "JOIN puzzles p ON p.serial = t.puzzle ORDER BY t.serial",
    "INSERT INTO test_solves (serial, puzzle, at, seconds, hints, mistakes, moves, attempt,"
    " partial, removed) "
    "SELECT (SELECT t.serial FROM test_solves t WHERE puzzle = p.serial AND at = ?2"
    "  AND moves = ?6 AND attempt IS ?7), p.serial, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9 "
    "FROM puzzles p WHERE id = ?1 ON CONFLICT DO UPDATE SET removed = coalesce(removed, ?9)"};

/* A decision that both have is undone if either side has undone it. */
static const transfer decisions_of_puzzle = {
    "SELECT batch, at, action, level, note, undone FROM decisions WHERE puzzle = ?1 "
    "ORDER BY serial",
    "INSERT INTO decisions (batch, at, action, level, note, undone, puzzle) "
    "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) "
    "ON CONFLICT DO UPDATE SET undone = ?6 WHERE undone IS NULL AND ?6 IS NOT NULL"};

#define COPIED_CLAIM GP_CLAIM_COLUMNS ", dropped"

static const transfer claims_of_edition = {
    "SELECT (SELECT id FROM puzzles WHERE serial = claims.puzzle), " COPIED_CLAIM
    " FROM claims WHERE edition = ?1",
    "INSERT INTO claims (puzzle, " COPIED_CLAIM ", edition) "
    "SELECT serial, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12 FROM puzzles WHERE id = ?1 "
    "ON CONFLICT DO UPDATE SET (" COPIED_CLAIM ") = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)"};

/* Only a client's meet ours. Such an issue is cancelled if either side has cancelled it, and
 * otherwise exported if either has exported it. */
static const transfer issues_of_edition = {
    "SELECT date, number, previous, state, ends_open, delays FROM issues WHERE edition = ?1",
    "INSERT INTO issues (date, number, previous, state, ends_open, delays, edition) "
    "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) "
    "ON CONFLICT DO UPDATE SET (state, delays) = (?4, ?6) WHERE ?4 = 2 OR state IN (0, 3)"};

/* A client's issue goes the way of the one that it follows, and the chain closes over it. */
static const char *const client_mends[] = {
    "DELETE FROM issues AS i WHERE edition IN (SELECT serial FROM editions WHERE follows = ?1)"
    " AND date NOT IN (SELECT date FROM issues WHERE edition = ?1)",
    "UPDATE issues SET state = 2 WHERE edition IN (SELECT serial FROM editions WHERE follows = ?1)"
    " AND date IN (SELECT date FROM issues WHERE edition = ?1 AND state = 2)",
    "UPDATE issues AS i SET previous = (SELECT max(date) FROM issues"
    " WHERE edition = i.edition AND date < i.date AND state != 2) "
    "WHERE edition IN (SELECT serial FROM editions WHERE follows = ?1)"
    " AND previous IN (SELECT date FROM issues WHERE edition = i.edition AND state = 2)"};

/* A path that is known here goes on building the edition that it built, and a name that a layout
 * states keeps its meaning. Their place in a project is left behind, since book.yaml in this
 * project may be another book. */
static const transfer builds_of_edition = {
    "SELECT path, title, title_gap, puzzles, stated, digest, chosen FROM builds "
    "WHERE edition = ?1 ORDER BY serial",
    "INSERT INTO builds (path, title, title_gap, puzzles, stated, digest, chosen, edition) "
    "SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8 WHERE NOT EXISTS (SELECT 1 FROM builds"
    " WHERE iif(edition = ?8, path = ?1 AND title = ?2, path = nullif(?1, '') OR stated = ?5))"};

static gp_status is_rejected(int64_t *out, gp_store *store, int64_t serial, gp_error *error)
{
    return gp_sql_number(out, store, "SELECT status = ? FROM puzzles WHERE serial = ?",
                         GP_VALUES(gp_int(GP_REJECTED), gp_int(serial)), error);
}

/* Without a new decision or undo nothing changes, so an approval made since the last merge stands.
 */
static gp_status merge_history(merger *merge, int64_t theirs, int64_t ours, gp_error *error)
{
    int64_t rejected_here, rejected_there, rejected_now;
    int64_t added = 0;
    GP_TRY(copy(&added, merge, &decisions_of_puzzle, theirs, ours, error));
    if (!added)
        return GP_OK;
    merge->result->decisions += added;
    GP_TRY(is_rejected(&rejected_here, merge->store, ours, error));
    GP_TRY(is_rejected(&rejected_there, merge->other, theirs, error));
    GP_TRY(gp_store_follow_history(merge->store, ours, error));
    GP_TRY(is_rejected(&rejected_now, merge->store, ours, error));
    if (rejected_now || !(rejected_here || rejected_there))
        return GP_OK;
    gp_decision rejection;
    GP_TRY(
        gp_decision_init(&rejection, GP_REJECT, GP_NO_LEVEL, "a rejection wins in a merge", error));
    return gp_store_decide(merge->store, ours, &rejection, error);
}

static gp_status merge_decisions(merger *merge, gp_error *error)
{
    gp_query query = gp_sql(merge->other,
                            "SELECT serial, id FROM puzzles WHERE " GP_IS_SOLVED
                            " OR serial IN (SELECT puzzle FROM decisions)",
                            NULL);
    gp_status status = GP_OK;
    while (status == GP_OK && gp_sql_row(&query)) {
        int64_t ours;
        status = gp_store_serial_of(&ours, merge->store, gp_sql_text(&query, 1), error);
        if (status == GP_OK)
            status = merge_history(merge, gp_sql_int64(&query, 0), ours, error);
        if (status == GP_OK)
            status = gp_store_reject_if_solved(merge->store, ours, error);
    }
    return gp_sql_end_with(&query, status, error);
}

/* A book's puzzles can change their numbers, but a series' never change their issue. */
#define CLAIM_KEY "id || coalesce(' ' || date || ' ' || number, '')"

/* One of their editions, with what identifies it here. */
typedef struct arrival {
    const gp_edition *edition;
    char first_name[GP_EDITION_NAME_SIZE];
    gp_buffer claims; /* a JSON array of CLAIM_KEY */
    int64_t count, retired;
} arrival;

static gp_status read_arrival(arrival *theirs, gp_store *other, gp_error *error)
{
    gp_query query = gp_sql(
        other,
        "SELECT (SELECT coalesce(former_name, name) FROM editions"
        "  WHERE serial = ?1), json_group_array(" CLAIM_KEY "), count(*), "
        "sum(retired) FROM claims c JOIN puzzles p ON p.serial = c.puzzle WHERE edition = ?1",
        GP_VALUES(gp_int(theirs->edition->serial)));
    if (gp_sql_row(&query)) {
        gp_text_copy(theirs->first_name, sizeof theirs->first_name, gp_sql_text(&query, 0));
        gp_buffer_puts(&theirs->claims, gp_sql_text(&query, 1));
        theirs->count = gp_sql_int64(&query, 2);
        theirs->retired = gp_sql_int64(&query, 3);
    }
    return gp_sql_end(&query, error);
}

/* An edition only gains puzzles, so of two states of one edition the later owns all of the
 * earlier's, and if they own the same it has retired more. A locked state is what was printed, so
 * it is never the earlier one, unless it was changed by force here. Leaves out->serial 0 if ours
 * are all other editions. */
static gp_status find_same_edition(gp_edition *out, bool *is_behind, gp_store *store,
                                   const arrival *theirs, gp_error *error)
{
    bool is_locked = theirs->edition->locked != 0;
    gp_query query = gp_sql(
        store,
        "SELECT name, sum(" CLAIM_KEY " IN (SELECT value FROM json_each(?3))) AS shared,"
        " count(*), sum(retired) "
        "FROM editions e JOIN claims c ON c.edition = e.serial "
        "JOIN puzzles p ON p.serial = c.puzzle "
        "WHERE coalesce(former_name, name) = ?1 AND kind = ?2 GROUP BY e.serial "
        "HAVING (shared = ?4 AND (locked IS NOT NULL OR NOT ?5))"
        " OR (shared = count(*) AND locked IS NULL) ORDER BY shared DESC, locked IS NULL, count(*)",
        GP_VALUES(
            gp_text(theirs->first_name), gp_text(gp_edition_kind_names[theirs->edition->kind]),
            gp_text(gp_buffer_text(&theirs->claims)), gp_int(theirs->count), gp_int(is_locked)));
    gp_status status = GP_OK;
    *out = (gp_edition){0};
    *is_behind = true;
    if (gp_sql_row(&query)) {
        status = gp_store_edition_named(out, store, gp_sql_text(&query, 0), error);
        bool has_withdrawn_less =
            gp_sql_int64(&query, 2) == theirs->count && gp_sql_int64(&query, 3) < theirs->retired;
        *is_behind = gp_sql_int64(&query, 1) < theirs->count ||
                     (!out->locked && (is_locked || has_withdrawn_less));
    }
    return gp_sql_end_with(&query, status, error);
}

static gp_status add_edition(gp_edition *out, merger *merge, const arrival *theirs, int64_t follows,
                             gp_error *error)
{
    *out = *theirs->edition;
    out->serial = 0;
    out->follows = follows;
    int number = 1;
    for (;;) {
        gp_edition namesake;
        GP_TRY(gp_store_edition_named(&namesake, merge->store, out->name, error));
        if (!namesake.serial)
            break;
        snprintf(out->name, sizeof out->name, "%.1000s (%d)", theirs->first_name, ++number);
    }
    if (number > 1)
        gp_report_note(
            merge->store->reporter,
            "The edition %s holds other puzzles here, so the one merged in is called %s.",
            theirs->edition->name, out->name);
    merge->result->editions++;
    GP_TRY(gp_store_save_edition(merge->store, out, error));
    return gp_sql_run(merge->store,
                      "UPDATE editions SET former_name = nullif(?, name) WHERE serial = ?",
                      GP_VALUES(gp_text(theirs->first_name), gp_int(out->serial)), error);
}

/* `series` is ours. A client owns nothing, so it is known by its name and what it follows. */
static gp_status merge_client(merger *merge, arrival *theirs, int64_t series, gp_error *error)
{
    GP_TRY(read_arrival(theirs, merge->other, error));
    const gp_edition *client = theirs->edition;
    gp_edition ours;
    GP_TRY(gp_sql_number(&ours.serial, merge->store,
                         "UPDATE editions SET locked = coalesce(locked, ?) "
                         "WHERE follows = ? AND coalesce(former_name, name) = ? RETURNING serial",
                         GP_VALUES(gp_int_or_null(client->locked, client->locked), gp_int(series),
                                   gp_text(theirs->first_name)),
                         error));
    if (!ours.serial)
        GP_TRY(add_edition(&ours, merge, theirs, series, error));
    GP_TRY(copy(NULL, merge, &builds_of_edition, client->serial, ours.serial, error));
    return copy(NULL, merge, &issues_of_edition, client->serial, ours.serial, error);
}

static gp_status merge_clients(merger *merge, int64_t theirs, int64_t ours, gp_error *error)
{
    for (size_t i = 0; i < merge->editions.count; i++) {
        arrival client = {.edition = &merge->editions.items[i]};
        gp_status status =
            client.edition->follows == theirs ? merge_client(merge, &client, ours, error) : GP_OK;
        gp_buffer_free(&client.claims);
        GP_TRY(status);
    }
    for (size_t i = 0; i < GP_COUNT_OF(client_mends); i++)
        GP_TRY(gp_sql_run(merge->store, client_mends[i], GP_VALUES(gp_int(ours)), error));
    return GP_OK;
}

static gp_status merge_edition(merger *merge, arrival *theirs, gp_error *error)
{
    GP_TRY(read_arrival(theirs, merge->other, error));
    if (!theirs->count)
        return GP_OK;
    gp_edition ours;
    bool is_behind;
    GP_TRY(find_same_edition(&ours, &is_behind, merge->store, theirs, error));
    if (!ours.serial)
        GP_TRY(add_edition(&ours, merge, theirs, 0, error));
    if (!is_behind)
        return merge_clients(merge, theirs->edition->serial, ours.serial, error);
    gp_edition later = *theirs->edition;
    later.serial = ours.serial;
    GP_TRY(gp_store_save_edition(merge->store, &later, error));
    GP_TRY(gp_sql_run(merge->store, "DELETE FROM issues WHERE edition = ?",
                      GP_VALUES(gp_int(ours.serial)), error));
    const transfer *const parts[] = {&claims_of_edition, &issues_of_edition, &builds_of_edition};
    for (size_t i = 0; i < GP_COUNT_OF(parts); i++)
        GP_TRY(copy(NULL, merge, parts[i], theirs->edition->serial, ours.serial, error));
    return merge_clients(merge, theirs->edition->serial, ours.serial, error);
}

static gp_status merge_editions(merger *merge, gp_error *error)
{
    gp_status status = gp_store_editions(&merge->editions, merge->other, 0, error);
    for (size_t i = 0; status == GP_OK && i < merge->editions.count; i++) {
        arrival theirs = {.edition = &merge->editions.items[i]};
        status = merge_edition(merge, &theirs, error);
        gp_buffer_free(&theirs.claims);
    }
    free(merge->editions.items);
    return status;
}

static gp_status report_shared(merger *merge, gp_error *error)
{
    gp_query query = gp_sql(merge->store,
                            "SELECT id, group_concat(name, ' and '), " GP_OWN_ID " FROM claims c "
                            "JOIN editions e ON e.serial = c.edition "
                            "JOIN puzzles p ON p.serial = c.puzzle "
                            "GROUP BY c.puzzle HAVING count(*) > 1",
                            NULL);
    gp_status status = GP_OK;
    while (status == GP_OK && gp_sql_row(&query)) {
        const char *id = gp_sql_text(&query, 0);
        int64_t is_theirs;
        status = gp_sql_number(&is_theirs, merge->other, "SELECT used FROM puzzles WHERE id = ?",
                               GP_VALUES(gp_text(id)), error);
        if (is_theirs && ++merge->result->shared <= MOST_SHARED_TO_NAME)
            gp_report_note(merge->store->reporter, "Puzzle %s is in both %s.",
                           gp_sql_text(&query, 2), gp_sql_text(&query, 1));
    }
    return gp_sql_end_with(&query, status, error);
}

static gp_status copy_everything(merger *merge, gp_error *error)
{
    GP_TRY(gp_twins_borrow_ids(merge->store, merge->other, error));
    GP_TRY(copy(&merge->result->added, merge, &puzzles, 0, 0, error));
    merge->result->duplicates = merge->total - merge->result->added;
    GP_TRY(copy(NULL, merge, &orientations, 0, 0, error));
    GP_TRY(copy(NULL, merge, &readings, 0, 0, error));
    GP_TRY(copy(NULL, merge, &test_solves, 0, 0, error));
    GP_TRY(merge_decisions(merge, error));
    GP_TRY(merge_editions(merge, error));
    GP_TRY(report_shared(merge, error));
    return gp_twins_restore_ids(merge->store, error);
}

static gp_status count_sound_row(void *context, const gp_stored *stored, gp_error *error)
{
    (void)stored;
    merger *merge = context;
    gp_report_progress(merge->store->reporter, "checking", ++merge->total, 0);
    return gp_check_cancelled(merge->store->reporter, error);
}

static gp_status merge_snapshot(merger *merge, gp_error *error)
{
    /* Reading a row checks it, so damage is not copied. */
    GP_TRY(gp_store_each(merge->other, &GP_FILTER_INIT, count_sound_row, merge, error));
    GP_TRY(gp_store_begin(merge->store, error));
    return gp_store_end(merge->store, copy_everything(merge, error), error);
}

gp_status gp_store_merge(gp_merged *out, gp_store *store, gp_store *other, gp_error *error)
{
    *out = (gp_merged){0};
    merger merge = {.store = store, .other = other, .result = out};
    GP_TRY(gp_store_begin_reading(other, error));
    return gp_store_end(other, merge_snapshot(&merge, error), error);
}
