#include "search/count.h"
#include "store/row.h"
#include "store/stock.h"
#include "store/upkeep.h"
#include "store/where.h"

#include <string.h>

/* The rows of one query that the other lacks, either way round. */
#define DIFFERENCE(a, b)                                                                           \
    "(WITH a AS (" a "), b AS (" b ") SELECT * FROM (SELECT * FROM a EXCEPT SELECT * FROM b) "     \
    "UNION ALL SELECT * FROM (SELECT * FROM b EXCEPT SELECT * FROM a))"

/* Each gives a line of text for each fault that it finds. */
static const char *const checks[] = {
    "SELECT 'the file: ' || integrity_check FROM pragma_integrity_check "
    "WHERE integrity_check != 'ok'",

    "SELECT DISTINCT 'a row of ' || \"table\" || ' refers to one that ' || parent || ' lacks' "
    "FROM pragma_foreign_key_check",

    "SELECT DISTINCT 'the table shelves does not count the puzzles truly' FROM " DIFFERENCE(
        "SELECT " GP_SHELF_COLUMNS ", count FROM shelves WHERE count != 0",
        "SELECT " GP_SHELF_COLUMNS ", count(*) FROM puzzles GROUP BY " GP_SHELF_COLUMNS),

    "SELECT DISTINCT 'the table minute_counts does not count the puzzles truly' FROM " DIFFERENCE(
        "SELECT level, rating, minute, count FROM minute_counts WHERE count != 0",
        "SELECT level, rating, minutes / 10, count(*) FROM puzzles WHERE minutes IS NOT NULL "
        "GROUP BY 1, 2, 3"),

    "SELECT DISTINCT 'the table technique_counts does not count the puzzles truly' "
    "FROM " DIFFERENCE(
        "SELECT technique, count FROM technique_counts WHERE count != 0",
        "SELECT key, count(*) FROM puzzles, json_each(techniques) WHERE json_valid(techniques) "
        "GROUP BY key"),

    "SELECT 'puzzle ' || id || iif(used, ' is marked as published, but no edition owns it',"
    " ' counts as stock, but an edition owns it') "
    "FROM puzzles WHERE used != (serial IN (SELECT puzzle FROM claims))",

    "SELECT 'puzzle ' || id || coalesce(' of the edition ' || (SELECT group_concat(name, ' and ')"
    " FROM claims JOIN editions e ON e.serial = edition "
    "WHERE claims.puzzle = p.serial AND placed), '') ||"
    " ': every cell is filled, so it is a solution; run `gridpress reject ' || id || '`' "
    "FROM puzzles p WHERE " GP_IS_SOLVED " AND status != 2",

    "WITH standing AS NOT MATERIALIZED (SELECT * FROM decisions WHERE undone IS NULL) "
    "SELECT 'puzzle ' || id || ': its status or level is not what its history gives' FROM puzzles p"
    " WHERE status != coalesce((SELECT iif(action = 'reject', 2, 1) FROM standing"
    "  WHERE puzzle = p.serial AND action != 'relevel' ORDER BY at DESC, serial DESC), 0)"
    " OR level != coalesce((SELECT level FROM standing"
    "  WHERE puzzle = p.serial AND action = 'relevel' ORDER BY at DESC, serial DESC),"
    " computed_level)",

    "SELECT 'edition ' || name || ' has two puzzles in the place of number ' || number "
    "FROM claims JOIN editions ON serial = edition WHERE placed "
    "GROUP BY edition, date, slot, number HAVING count(*) > 1",

    "SELECT DISTINCT 'edition ' || (SELECT name FROM editions WHERE serial = edition) ||"
    " ': the issue of ' || date || ' does not match its puzzles' FROM " DIFFERENCE(
        "SELECT edition, date, number FROM issues WHERE state != 2"
        " AND edition IN (SELECT serial FROM editions WHERE follows IS NULL)",
        "SELECT edition, date, number FROM claims WHERE placed AND date NOTNULL"),

    "SELECT 'edition ' || name || ': the issue of ' || i.date || ' carries the solution of ' ||"
    " i.previous || ', which is cancelled' FROM issues i JOIN editions ON serial = i.edition "
    "JOIN issues gone ON gone.edition = i.edition AND gone.date = i.previous WHERE gone.state = 2",

    "SELECT 'edition ' || name || ' has an issue of ' || date || ', and the series that it follows"
    " has none' FROM issues i JOIN editions ON serial = edition WHERE follows AND state != 2"
    " AND NOT EXISTS (SELECT 1 FROM issues"
    "  WHERE edition = follows AND date = i.date AND state != 2)",

    "SELECT 'edition ' || name || ' prints number ' || number || ', which it has taken out' "
    "FROM claims JOIN editions ON serial = edition WHERE placed AND retired",

    "SELECT 'edition ' || name || ' prints one solution twice: ' || group_concat(id, ', ') "
    "FROM claims c JOIN editions e ON e.serial = c.edition JOIN puzzles p ON p.serial = c.puzzle "
    "WHERE placed AND size >= 9 AND kind != 'catalogue' "
    "GROUP BY edition, solution_hash HAVING count(*) > 1",
};

static void report(gp_audit *audit, const char *text)
{
    audit->faults++;
    audit->fault(audit->context, text);
}

static gp_status run_check(gp_audit *audit, gp_store *store, const char *sql, gp_error *error)
{
    gp_query query = gp_sql(store, sql, NULL);
    while (gp_sql_row(&query))
        report(audit, gp_sql_text(&query, 0));
    return gp_sql_end(&query, error);
}

static const char *fault_in_puzzle(const gp_record *record, int symmetries, int64_t pattern)
{
    if (gp_count_solutions(&record->puzzle, NULL) != 1)
        return "it has more than one solution";
    gp_canonical canonical;
    gp_identity identity;
    gp_canonicalise(&canonical, &record->puzzle, &record->solution);
    gp_identify(&identity, &canonical);
    const gp_identity *stored = &record->identity;
    if (identity.key_length != stored->key_length ||
        memcmp(identity.key, stored->key, identity.key_length) != 0 ||
        identity.solution_hash != stored->solution_hash)
        return "its canonical form is another puzzle's";
    if (strcmp(identity.id, stored->id) != 0)
        return "its ID is not its own";
    if (symmetries != gp_row_symmetries(&record->puzzle) ||
        pattern != gp_row_pattern(&record->puzzle))
        return "its clues do not stand where its symmetries and pattern say";
    return NULL;
}

static gp_status check_puzzles(gp_audit *audit, gp_store *store, gp_error *error)
{
    int64_t total;
    GP_TRY(gp_store_count(&total, store, &GP_FILTER_INIT, error));
    gp_query query = gp_sql(
        store, GP_SELECT_STORED ", symmetries, pattern FROM puzzles p" GP_JOIN_FIRST_EDITION, NULL);
    gp_buffer text = {0};
    while (gp_sql_row(&query)) {
        gp_stored stored;
        int last = sqlite3_column_count(query.statement) - 1;
        const char *fault = gp_row_parse(&stored, &query);
        if (!fault)
            fault = fault_in_puzzle(&stored.record, gp_sql_int(&query, last - 1),
                                    gp_sql_int64(&query, last));
        if (fault) {
            gp_buffer_truncate(&text, 0);
            gp_buffer_printf(&text, "puzzle %s: %s", stored.record.identity.id, fault);
            report(audit, text.data);
        }
        gp_report_progress(store->reporter, "checking puzzles", ++audit->checked, total);
    }
    gp_buffer_free(&text);
    return gp_sql_end(&query, error);
}

static gp_status check_all(gp_audit *audit, gp_store *store, gp_error *error)
{
    GP_TRY(check_puzzles(audit, store, error));
    for (size_t i = 0; i < GP_COUNT_OF(checks); i++) {
        gp_report_progress(store->reporter, "checking tables", (int64_t)i, GP_COUNT_OF(checks));
        GP_TRY(run_check(audit, store, checks[i], error));
    }
    return gp_sql_number(
        &audit->shared, store,
        "SELECT count(*) FROM (SELECT 1 FROM claims GROUP BY puzzle HAVING count(*) > 1)", NULL,
        error);
}

gp_status gp_store_verify(gp_audit *audit, gp_store *store, gp_error *error)
{
    GP_TRY(gp_store_begin_reading(store, error));
    return gp_store_end(store, check_all(audit, store, error), error);
}
