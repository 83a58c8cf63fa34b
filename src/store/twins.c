#include "store/twins.h"

#include "store/row.h"

static gp_status borrow_id(gp_store *store, gp_store *other, const gp_record *theirs,
                           gp_error *error)
{
    int64_t serial, is_held_there;
    GP_TRY(gp_store_twin_of(&serial, store, theirs, error));
    if (!serial)
        return GP_OK;
    gp_stored ours;
    GP_TRY(gp_store_get(&ours, store, serial, error));
    GP_TRY(gp_store_serial_of(&is_held_there, other, ours.record.identity.id, error));
    if (is_held_there)
        return GP_OK;
    GP_TRY(gp_sql_run(
        store, "INSERT INTO twins SELECT serial, id, canonical FROM puzzles WHERE serial = ?",
        GP_VALUES(gp_int(serial)), error));
    return gp_sql_run(store, "UPDATE puzzles SET id = ? WHERE serial = ?",
                      GP_VALUES(gp_text(theirs->identity.id), gp_int(serial)), error);
}

gp_status gp_twins_borrow_ids(gp_store *store, gp_store *other, gp_error *error)
{
    GP_TRY(gp_sql_script(store,
                         "CREATE TEMP TABLE IF NOT EXISTS twins"
                         " (puzzle INTEGER PRIMARY KEY, own_id TEXT, own_form BLOB)",
                         error));
    gp_query query = gp_sql(
        other, GP_SELECT_STORED " FROM puzzles p" GP_JOIN_FIRST_EDITION " WHERE p.size = 6", NULL);
    gp_status status = GP_OK;
    while (status == GP_OK && gp_sql_row(&query)) {
        gp_stored theirs;
        status = gp_row_read(&theirs, &query, error);
        if (status == GP_OK)
            status = borrow_id(store, other, &theirs.record, error);
        if (status == GP_OK)
            status = gp_check_cancelled(store->reporter, error);
    }
    return gp_sql_end_with(&query, status, error);
}

gp_status gp_twins_restore_ids(gp_store *store, gp_error *error)
{
    return gp_sql_script(store,
                         "UPDATE puzzles AS p SET id = " GP_OWN_ID
                         " WHERE serial IN (SELECT puzzle FROM twins); DELETE FROM twins",
                         error);
}
