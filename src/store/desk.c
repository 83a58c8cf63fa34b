#include "store/desk.h"

#include "store/sql.h"

#include <string.h>
#include <time.h>

static gp_status read_tallies(gp_tally_list *out, gp_store *store, const char *sql, gp_error *error)
{
    gp_query query = gp_sql(store, sql, NULL);
    while (gp_sql_row(&query))
        GP_PUSH(out, (gp_tally){(gp_level)gp_sql_int(&query, 0), gp_sql_int(&query, 1),
                                gp_sql_int(&query, 2), gp_sql_int64(&query, 3)});
    return gp_sql_end(&query, error);
}

static gp_status read_totals(gp_overview *out, gp_store *store, gp_error *error)
{
    gp_query query = gp_sql(store,
                            "SELECT sum(count * (status = 0)), sum(count * (status = 1)), "
                            "sum(count * (status = 2)), sum(count * used) FROM shelves",
                            NULL);
    while (gp_sql_row(&query)) {
        for (int status = 0; status < GP_REVIEW_STATUS_COUNT; status++)
            out->statuses[status] = gp_sql_int64(&query, status);
        out->published = gp_sql_int64(&query, GP_REVIEW_STATUS_COUNT);
    }
    return gp_sql_end(&query, error);
}

static gp_status read_techniques(gp_overview *out, gp_store *store, gp_error *error)
{
    gp_query query = gp_sql(store,
                            "SELECT technique, count, 0 FROM technique_counts UNION ALL "
                            "SELECT hardest, 0, sum(count) FROM shelves GROUP BY hardest",
                            NULL);
    while (gp_sql_row(&query)) {
        gp_technique_id technique;
        if (gp_technique_parse(&technique, gp_sql_text(&query, 0), NULL) != GP_OK)
            continue; /* above the scale */
        out->techniques[technique].needed += gp_sql_int64(&query, 1);
        out->techniques[technique].hardest += gp_sql_int64(&query, 2);
    }
    return gp_sql_end(&query, error);
}

gp_status gp_desk_overview(gp_overview *out, gp_store *store, gp_error *error)
{
    GP_TRY(read_totals(out, store, error));
    GP_TRY(read_techniques(out, store, error));
    GP_TRY(read_tallies(&out->ratings, store,
                        "SELECT level, rating, 0, sum(count) FROM shelves "
                        "WHERE count > 0 AND level BETWEEN 0 AND 5 GROUP BY level, rating",
                        error));
    return read_tallies(&out->minutes, store,
                        "SELECT level, rating, minute, count FROM minute_counts "
                        "WHERE count > 0 AND level BETWEEN 0 AND 5",
                        error);
}

#define SOLVE_COLUMNS "serial, at, seconds, hints, mistakes, partial, attempt"

static gp_test_solve read_solve(const gp_query *query)
{
    return (gp_test_solve){gp_sql_int64(query, 0), gp_sql_int64(query, 1), gp_sql_int(query, 2),
                           gp_sql_int(query, 3),   gp_sql_int(query, 4),   gp_sql_int(query, 5),
                           gp_sql_int64(query, 6)};
}

static gp_status check_moves(gp_store *store, const char *moves, gp_error *error)
{
    int64_t is_sound = 0;
    if (moves[0] == '[' && !moves[strspn(moves, "[], 0123456789")])
        GP_TRY(gp_sql_number(&is_sound, store,
                             "SELECT CASE WHEN json_valid(?1) THEN NOT EXISTS (SELECT 1 FROM "
                             "json_each(?1) WHERE json_array_length(value) != 4 "
                             "OR instr(substr(value, 2), '[')) END",
                             GP_VALUES(gp_text(moves)), error));
    if (!is_sound)
        return GP_FAIL(error, GP_INVALID,
                       "moves should be a JSON list of [milliseconds, cell, digit, marks]");
    return GP_OK;
}

gp_status gp_desk_add_solve(gp_test_solve *solve, gp_store *store, int64_t puzzle,
                            const char *moves, gp_error *error)
{
    GP_TRY(check_moves(store, moves, error));
    /* The update changes nothing, and is there to return the row. */
    gp_query query = gp_sql(
        store,
        "INSERT INTO test_solves (puzzle, at, seconds, hints, mistakes, moves, partial, attempt) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET at = at "
        "RETURNING " SOLVE_COLUMNS,
        GP_VALUES(gp_int(puzzle), gp_int(time(NULL)), gp_int(solve->seconds), gp_int(solve->hints),
                  gp_int(solve->mistakes), gp_text(moves), gp_int(solve->is_partial),
                  gp_int_or_null(solve->attempt, solve->attempt != 0)));
    while (gp_sql_row(&query))
        *solve = read_solve(&query);
    return gp_sql_end(&query, error);
}

gp_status gp_desk_remove_solve(gp_store *store, int64_t puzzle, int64_t solve, gp_error *error)
{
    int64_t found = 0;
    GP_TRY(gp_sql_number(&found, store,
                         "UPDATE test_solves SET removed = coalesce(removed, ?) "
                         "WHERE serial = ? AND puzzle = ? RETURNING 1",
                         GP_VALUES(gp_int(time(NULL)), gp_int(solve), gp_int(puzzle)), error));
    return found ? GP_OK : GP_FAIL(error, GP_NOT_FOUND, "that puzzle has no such test solve");
}

gp_status gp_desk_solves(gp_test_solve_list *out, gp_store *store, int64_t puzzle, gp_error *error)
{
    gp_query query = gp_sql(store,
                            "SELECT " SOLVE_COLUMNS " FROM test_solves "
                            "WHERE puzzle = ? AND removed IS NULL ORDER BY at, serial",
                            GP_VALUES(gp_int(puzzle)));
    while (gp_sql_row(&query))
        GP_PUSH(out, read_solve(&query));
    return gp_sql_end(&query, error);
}

gp_status gp_desk_moves(gp_buffer *out, gp_store *store, int64_t solve, gp_error *error)
{
    gp_query query =
        gp_sql(store, "SELECT moves FROM test_solves WHERE serial = ? AND removed IS NULL",
               GP_VALUES(gp_int(solve)));
    bool found = gp_sql_row(&query);
    if (found)
        gp_buffer_puts(out, gp_sql_text(&query, 0));
    GP_TRY(gp_sql_end(&query, error));
    return found ? GP_OK : GP_FAIL(error, GP_NOT_FOUND, "there is no such test solve");
}
