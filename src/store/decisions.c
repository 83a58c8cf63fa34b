#include "store/decisions.h"

#include "base/random.h"
#include "base/text.h"
#include "store/row.h"

#include <string.h>
#include <time.h>

const char *const gp_action_names[GP_ACTION_COUNT] = {"approve", "reject", "relevel"};

gp_status gp_decision_init(gp_decision *out, gp_action action, gp_level level, const char *note,
                           gp_error *error)
{
    if (note && strlen(note) >= GP_NOTE_SIZE)
        return GP_FAIL(error, GP_INVALID, "the note is too long; keep it under %d bytes",
                       GP_NOTE_SIZE);
    *out = (gp_decision){.action = action,
                         .level = action == GP_RELEVEL ? level : GP_NO_LEVEL,
                         .batch = (int64_t)(gp_random_system_seed() | 1),
                         .at = time(NULL)};
    gp_text_copy(out->note, sizeof out->note, note ? note : "");
    return GP_OK;
}

gp_status gp_decision_check(const gp_decision *decision, const gp_record *record,
                            const gp_levels *levels, gp_error *error)
{
    if (decision->action != GP_RELEVEL)
        return GP_OK;
    gp_order order = GP_ORDER_INIT;
    order.size = record->puzzle.rules.size;
    order.variant = record->puzzle.rules.variant;
    order.level = decision->level;
    gp_status status = gp_order_check_level(&order, levels, error);
    if (status != GP_OK)
        gp_error_prefix(error, "%s: ", record->identity.id);
    return status;
}

bool gp_decision_changes(const gp_decision *decision, const gp_stored *stored)
{
    if (decision->note[0])
        return true;
    if (decision->action == GP_RELEVEL)
        return decision->level != stored->record.level;
    return stored->status != (decision->action == GP_REJECT ? GP_REJECTED : GP_APPROVED);
}

gp_status gp_store_batch_stands(bool *out, gp_store *store, int64_t serial, int64_t batch,
                                gp_error *error)
{
    int64_t found = 0;
    gp_status status = gp_sql_number(
        &found, store, "SELECT 1 FROM decisions WHERE puzzle = ? AND batch = ? AND undone IS NULL",
        GP_VALUES(gp_int(serial), gp_int(batch)), error);
    *out = found;
    return status;
}

gp_status gp_store_follow_history(gp_store *store, int64_t serial, gp_error *error)
{
    static const char update[] =
        "WITH standing AS (SELECT * FROM decisions WHERE puzzle = ?1 AND undone IS NULL),"
        " verdict AS (SELECT iif(action = 'reject', ?2, ?3) FROM standing"
        "  WHERE action != 'relevel' ORDER BY at DESC, serial DESC LIMIT 1),"
        " moved AS (SELECT level FROM standing"
        "  WHERE action = 'relevel' ORDER BY at DESC, serial DESC LIMIT 1) "
        "UPDATE puzzles SET status = coalesce((SELECT * FROM verdict), ?4),"
        " level = coalesce((SELECT * FROM moved), computed_level),"
        " relevelled = EXISTS (SELECT * FROM moved) WHERE serial = ?1";
    return gp_sql_run(
        store, update,
        GP_VALUES(gp_int(serial), gp_int(GP_REJECTED), gp_int(GP_APPROVED), gp_int(GP_UNREVIEWED)),
        error);
}

gp_status gp_store_decide(gp_store *store, int64_t serial, const gp_decision *decision,
                          gp_error *error)
{
    /* A decision made now must come last, even after one from a machine whose clock ran ahead. */
    static const char insert[] =
        "INSERT OR IGNORE INTO decisions (puzzle, batch, at, action, level, note) "
        "SELECT ?1, ?2, max(?3, coalesce(max(at), 0)), ?4, ?5, ?6 FROM decisions WHERE puzzle = ?1";
    GP_TRY(gp_sql_run(store, insert,
                      GP_VALUES(gp_int(serial), gp_int(decision->batch), gp_int(decision->at),
                                gp_text(gp_action_names[decision->action]),
                                gp_int_or_null(decision->level, decision->action == GP_RELEVEL),
                                gp_text(decision->note)),
                      error));
    return gp_store_follow_history(store, serial, error);
}

gp_status gp_store_reject_if_solved(gp_store *store, int64_t serial, gp_error *error)
{
    static const char reason[] = "every cell is filled, so it is a solution";
    gp_stored stored;
    GP_TRY(gp_store_get(&stored, store, serial, error));
    if (stored.status == GP_REJECTED ||
        gp_puzzle_check_unsolved(&stored.record.puzzle, NULL) == GP_OK)
        return GP_OK;
    gp_report_note(store->reporter, "Warning: %s is kept on record, but rejected: %s.",
                   stored.record.identity.id, reason);
    gp_decision rejection;
    GP_TRY(gp_decision_init(&rejection, GP_REJECT, GP_NO_LEVEL, reason, error));
    return gp_store_decide(store, serial, &rejection, error);
}

gp_status gp_store_undo(gp_store *store, int64_t serial, int64_t batch, gp_error *error)
{
    if (!batch)
        GP_TRY(gp_sql_number(&batch, store,
                             "SELECT batch FROM decisions WHERE puzzle = ? AND undone IS NULL "
                             "ORDER BY at DESC, serial DESC",
                             GP_VALUES(gp_int(serial)), error));
    /* SQLite makes all of an update's changes before it returns the first row. */
    gp_query query = gp_sql(store,
                            "UPDATE decisions SET undone = ?1 WHERE batch = ?2 AND undone IS NULL "
                            "AND ?3 IN (0, puzzle) RETURNING puzzle",
                            GP_VALUES(gp_int(time(NULL)), gp_int(batch), gp_int(serial)));
    gp_status status = GP_OK;
    int count = 0;
    for (; status == GP_OK && gp_sql_row(&query); count++)
        status = gp_store_follow_history(store, gp_sql_int64(&query, 0), error);
    GP_TRY(gp_sql_end_with(&query, status, error));
    return count ? GP_OK : GP_FAIL(error, GP_NOT_FOUND, "there is no decision to undo");
}

static gp_status read_decision(gp_decision_list *out, const gp_query *query, gp_error *error)
{
    int action = gp_sql_choice(query, 0, gp_action_names, GP_ACTION_COUNT);
    int level = action == GP_RELEVEL ? gp_sql_int(query, 1) : GP_NO_LEVEL;
    if (action < 0 || (action == GP_RELEVEL && !gp_is_level(level)))
        return gp_sql_damaged(query->store, "a decision cannot be read", error);
    gp_decision decision = {.action = (gp_action)action,
                            .level = (gp_level)level,
                            .batch = gp_sql_int64(query, 2),
                            .at = gp_sql_int64(query, 3),
                            .undone = gp_sql_int64(query, 4)};
    gp_text_copy(decision.note, sizeof decision.note, gp_sql_text(query, 5));
    GP_PUSH(out, decision);
    return GP_OK;
}

gp_status gp_store_history(gp_decision_list *out, gp_store *store, int64_t serial, gp_error *error)
{
    gp_query query = gp_sql(store,
                            "SELECT action, level, batch, at, undone, note FROM decisions "
                            "WHERE puzzle = ? ORDER BY at, serial",
                            GP_VALUES(gp_int(serial)));
    gp_status status = GP_OK;
    while (status == GP_OK && gp_sql_row(&query))
        status = read_decision(out, &query, error);
    return gp_sql_end_with(&query, status, error);
}
