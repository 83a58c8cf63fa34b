#include "store/puzzles.h"

#include "base/text.h"
#include "store/row.h"
#include "store/where.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

const char *const gp_review_status_names[GP_REVIEW_STATUS_COUNT] = {"unreviewed", "approved",
                                                                    "rejected"};

gp_filter gp_stock_filter(const gp_order *order)
{
    return (gp_filter){.order = *order,
                       .is_exact = true,
                       .statuses = 1U << GP_UNREVIEWED | 1U << GP_APPROVED,
                       .unused = true};
}

/* Among ten million puzzles, the chance that any two share an ID is 1 in 20,000. */
static gp_status find_twin(int64_t *out, gp_store *store, const gp_identity *identity,
                           gp_error *error)
{
    GP_TRY(gp_sql_number(
        out, store, "SELECT serial FROM puzzles WHERE id = ? AND canonical = ?",
        GP_VALUES(gp_text(identity->id), gp_blob(identity->key, identity->key_length)), error));
    if (!*out)
        return GP_FAIL(error, GP_REFUSED,
                       "a different puzzle in the database has the ID %s; leave this one out",
                       identity->id);
    return GP_OK;
}

/* A 6x6 has another ID as a jigsaw; see gp_read_other_way(). */
static gp_status find_in_any_reading(gp_added *out, gp_store *store, const gp_record *record,
                                     gp_error *error)
{
    gp_puzzle other = record->puzzle;
    gp_text_copy(out->id, sizeof out->id, record->identity.id);
    GP_TRY(gp_store_serial_of(&out->serial, store, out->id, error));
    if (out->serial || !gp_read_other_way(&other))
        return GP_OK;
    gp_canonical canonical;
    gp_identity identity;
    gp_canonicalise(&canonical, &other, &record->solution);
    gp_identify(&identity, &canonical);
    gp_text_copy(out->id, sizeof out->id, identity.id);
    return gp_store_serial_of(&out->serial, store, out->id, error);
}

gp_status gp_store_twin_of(int64_t *out, gp_store *store, const gp_record *record, gp_error *error)
{
    gp_added found = {0};
    const gp_status status = find_in_any_reading(&found, store, record, error);
    *out = found.serial;
    return status;
}

gp_status gp_store_add(gp_added *out, gp_store *store, const gp_record *record, const char *source,
                       const char *title, gp_error *error)
{
    static const char insert[] =
        "INSERT OR IGNORE INTO puzzles (" GP_IDENTITY_COLUMNS ", " GP_PRINTED_COLUMNS
        ", " GP_RATING_COLUMNS ", level, source, title, added) "
        "VALUES (?,?,?,?,?,?, ?,?,?,?,?,?,?, ?,?,?,?,?,?,?,?,?,?, ?,?,?,?)";
    *out = (gp_added){0};
    gp_puzzle other = record->puzzle;
    if (gp_read_other_way(&other))
        GP_TRY(find_in_any_reading(out, store, record, error));
    if (out->serial)
        return GP_OK;
    gp_row row = {0};
    gp_row_add_identity(&row, record);
    gp_row_add_printed(&row, record);
    gp_row_add_rating(&row, record);
    gp_row_add(&row, gp_int(record->level));
    gp_row_add(&row, gp_text(source));
    gp_row_add(&row, gp_text_or_null(title));
    gp_row_add(&row, gp_int(time(NULL)));
    GP_TRY(gp_row_run(&row, store, insert, error));
    out->serial = sqlite3_last_insert_rowid(store->db);
    out->is_new = sqlite3_changes(store->db) > 0;
    gp_text_copy(out->id, sizeof out->id, record->identity.id);
    return out->is_new ? GP_OK : find_twin(&out->serial, store, &record->identity, error);
}

gp_status gp_store_reorient(gp_store *store, int64_t serial, const gp_record *record,
                            int64_t edition, gp_error *error)
{
    int64_t has_regions;
    GP_TRY(gp_sql_number(&has_regions, store,
                         "SELECT regions IS NOT NULL FROM puzzles WHERE serial = ?",
                         GP_VALUES(gp_int(serial)), error));
    gp_record shown = *record;
    if (has_regions != shown.puzzle.rules.has_regions)
        gp_read_other_way(&shown.puzzle);
    /* Transposing a grid makes its boxes tall, or wide again. */
    const gp_variant_text variant = gp_variant_key(shown.puzzle.rules.variant);
    gp_row row = {0};
    gp_row_add_printed(&row, &shown);
    gp_row_add(&row, gp_int(serial));
    gp_row_add(&row, gp_int(edition));
    gp_row_add(&row, gp_text(variant.text));
    return gp_row_run(&row, store,
                      "UPDATE puzzles SET (" GP_PRINTED_COLUMNS
                      ") = (?,?,?,?,?,?,?), variant = ?10 WHERE serial = ?8"
                      " AND NOT EXISTS (SELECT 1 FROM claims WHERE puzzle = ?8 AND edition != ?9)",
                      error);
}

gp_status gp_store_serial_of(int64_t *out, gp_store *store, const char *id, gp_error *error)
{
    return gp_sql_number(out, store, "SELECT serial FROM puzzles WHERE id = ?",
                         GP_VALUES(gp_text(id)), error);
}

gp_status gp_store_get(gp_stored *out, gp_store *store, int64_t serial, gp_error *error)
{
    const gp_value *values = GP_VALUES(gp_int(serial));
    gp_query query = gp_sql(
        store, GP_SELECT_STORED " FROM puzzles p" GP_JOIN_FIRST_EDITION " WHERE p.serial = ?",
        values);
    if (gp_sql_row(&query))
        return gp_sql_end_with(&query, gp_row_read(out, &query, error), error);
    GP_TRY(gp_sql_end(&query, error));
    return GP_FAIL(error, GP_NOT_FOUND, "%s: there is no puzzle in row %" PRId64, store->path,
                   serial);
}

gp_status gp_store_find(gp_stored *out, gp_store *store, const char *typed, gp_error *error)
{
    char start[GP_ID_LENGTH + 1];
    if (!gp_id_normalise(start, typed) || !start[0])
        return GP_FAIL(error, GP_INVALID,
                       "\"%.40s\" is not a puzzle's ID, which has up to %d letters and digits; "
                       "`gridpress list` shows them",
                       typed, GP_ID_LENGTH);
    char ids[2][GP_ID_LENGTH + 1];
    int64_t serial = 0;
    size_t count = 0;
    gp_query query =
        gp_sql(store, "SELECT serial, id FROM puzzles WHERE id >= ?1 AND id < ?1 || '~'",
               GP_VALUES(gp_text(start)));
    for (; count < GP_COUNT_OF(ids) && gp_sql_row(&query); count++) {
        serial = gp_sql_int64(&query, 0);
        gp_text_copy(ids[count], sizeof ids[count], gp_sql_text(&query, 1));
    }
    GP_TRY(gp_sql_end(&query, error));
    if (count == 0)
        return GP_FAIL(error, GP_NOT_FOUND,
                       "no puzzle in %s has the ID %s; `gridpress list` shows them", store->path,
                       start);
    if (count > 1)
        return GP_FAIL(error, GP_INVALID,
                       "several IDs start with %s, such as %s and %s; type more of it", start,
                       ids[0], ids[1]);
    return gp_store_get(out, store, serial, error);
}

static void write_selection(gp_buffer *sql, const gp_filter *filter)
{
    gp_buffer_puts(sql, GP_SELECT_STORED);
    if (filter->edition) {
        gp_buffer_puts(sql, " FROM claims c CROSS JOIN puzzles p ON p.serial = c.puzzle"
                            " JOIN editions e ON e.serial = c.edition WHERE true");
        gp_where_edition(sql, filter);
    } else {
        /* Walking the table gives the first rows at once, and needs no memory to sort. */
        gp_buffer_puts(sql, " FROM puzzles p NOT INDEXED" GP_JOIN_FIRST_EDITION " WHERE true");
    }
    gp_where_shelf(sql, filter);
    gp_where_detail(sql, filter);
    gp_buffer_puts(sql, filter->edition ? " ORDER BY c.placed DESC, c.date, c.slot, c.number"
                                        : " ORDER BY p.serial");
    if (filter->limit)
        gp_buffer_printf(sql, " LIMIT %" PRId64, filter->limit);
}

gp_status gp_store_each(gp_store *store, const gp_filter *filter, gp_stored_visitor *visit,
                        void *context, gp_error *error)
{
    gp_buffer sql = {0};
    write_selection(&sql, filter);
    const gp_value *dates = GP_VALUES(gp_text(filter->from), gp_text(filter->to));
    gp_query query = gp_sql(store, sql.data, filter->edition ? dates : NULL);
    gp_buffer_free(&sql);
    gp_status status = GP_OK;
    while (status == GP_OK && gp_sql_row(&query)) {
        gp_stored stored;
        status = gp_row_read(&stored, &query, error);
        if (status == GP_OK)
            status = visit(context, &stored, error);
    }
    return gp_sql_end_with(&query, status, error);
}
