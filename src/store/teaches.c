#include "store/teaches.h"

#include "store/puzzles.h"
#include "store/sql.h"

/* A row that cannot be read counts as a match, so that whoever reads it reports the damage. */
static void answer(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    gp_technique_id technique = (gp_technique_id)sqlite3_value_int(values[1]);
    gp_stored stored;
    gp_status status =
        gp_store_get(&stored, sqlite3_user_data(call), sqlite3_value_int64(values[0]), NULL);
    sqlite3_result_int(call, status != GP_OK ||
                                 gp_record_teaches(&stored.record, technique) == technique);
}

gp_status gp_sql_define_teaches(gp_store *store, gp_error *error)
{
    int result = sqlite3_create_function(store->db, "teaches", 2, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                         store, answer, NULL, NULL);
    return result == SQLITE_OK ? GP_OK : gp_sql_fail(store, result, error);
}
