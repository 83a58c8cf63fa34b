#include "store/ledger.h"

#include "base/text.h"
#include "store/row.h"
#include "store/wanted.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

const char *const gp_edition_kind_names[GP_EDITION_KIND_COUNT] = {"book", "series", "catalogue"};

_Static_assert(GP_ISSUE_SETTLED == 0 && GP_ISSUE_CANCELLED == 2 && GP_ISSUE_PROOFED == 3,
               "an issue's state is stored, and the SQL in this folder has it as a number");

#define SELECT_EDITIONS                                                                            \
    "SELECT serial, name, kind, title, start, created, locked, follows FROM editions "

static gp_status read_edition(gp_edition *out, const gp_query *query, gp_error *error)
{
    int kind = gp_sql_choice(query, 2, gp_edition_kind_names, GP_EDITION_KIND_COUNT);
    *out = (gp_edition){.serial = gp_sql_int64(query, 0),
                        .kind = (gp_edition_kind)kind,
                        .created = gp_sql_int64(query, 5),
                        .locked = gp_sql_int64(query, 6),
                        .follows = gp_sql_int64(query, 7)};
    gp_text_copy(out->name, sizeof out->name, gp_sql_text(query, 1));
    gp_text_copy(out->title, sizeof out->title, gp_sql_text(query, 3));
    gp_text_copy(out->start, sizeof out->start, gp_sql_text(query, 4));
    return kind < 0 ? gp_sql_damaged(query->store, "an edition cannot be read", error) : GP_OK;
}

gp_status gp_store_editions(gp_edition_list *out, gp_store *store, int64_t puzzle, gp_error *error)
{
    gp_query query = gp_sql(store,
                            SELECT_EDITIONS "WHERE ?1 = 0 OR serial IN "
                                            "(SELECT edition FROM claims WHERE puzzle = ?1) "
                                            "ORDER BY serial",
                            GP_VALUES(gp_int(puzzle)));
    gp_status status = GP_OK;
    while (status == GP_OK && gp_sql_row(&query)) {
        gp_edition edition;
        status = read_edition(&edition, &query, error);
        GP_PUSH(out, edition);
    }
    return gp_sql_end_with(&query, status, error);
}

static gp_status read_first_edition(gp_edition *out, gp_query *query, gp_error *error)
{
    gp_edition found = {0};
    gp_status status = gp_sql_row(query) ? read_edition(&found, query, error) : GP_OK;
    status = gp_sql_end_with(query, status, error);
    *out = found;
    return status;
}

gp_status gp_store_edition_named(gp_edition *out, gp_store *store, const char *name,
                                 gp_error *error)
{
    gp_query query = gp_sql(store, SELECT_EDITIONS "WHERE name = ?", GP_VALUES(gp_text(name)));
    return read_first_edition(out, &query, error);
}

gp_status gp_store_locked_client(gp_edition *out, gp_store *store, int64_t series,
                                 const char *first, const char *last, gp_error *error)
{
    gp_query query =
        gp_sql(store,
               SELECT_EDITIONS
               "WHERE follows = ? AND locked AND serial IN (SELECT edition FROM issues"
               " WHERE state != 2 AND date BETWEEN coalesce(?, date) AND coalesce(?, date))",
               GP_VALUES(gp_int(series), gp_text_or_null(first), gp_text_or_null(last)));
    return read_first_edition(out, &query, error);
}

gp_status gp_store_save_edition(gp_store *store, gp_edition *edition, gp_error *error)
{
    if (!edition->created)
        edition->created = time(NULL);
    return gp_sql_number(
        &edition->serial, store,
        "INSERT INTO editions (serial, name, kind, title, start, created, locked, follows) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) "
        "ON CONFLICT (serial) DO UPDATE SET (kind, title, start, locked) = (?3, ?4, ?5, ?7) "
        "RETURNING serial",
        GP_VALUES(gp_int_or_null(edition->serial, edition->serial), gp_text(edition->name),
                  gp_text(gp_edition_kind_names[edition->kind]), gp_text(edition->title),
                  gp_text_or_null(edition->start), gp_int(edition->created),
                  gp_int_or_null(edition->locked, edition->locked),
                  gp_int_or_null(edition->follows, edition->follows)),
        error);
}

gp_status gp_store_remove_edition(gp_store *store, int64_t edition, gp_error *error)
{
    return gp_sql_run(store, "DELETE FROM editions WHERE serial = ?", GP_VALUES(gp_int(edition)),
                      error);
}

gp_status gp_store_holdings(gp_holdings *out, gp_store *store, int64_t edition, gp_error *error)
{
    gp_query query = gp_sql(store,
                            "SELECT sum(placed), sum(NOT placed), sum(placed AND status = ?2),"
                            " sum(NOT EXISTS (SELECT 1 FROM claims other"
                            "  WHERE other.puzzle = c.puzzle AND other.edition != ?1)"
                            "  AND status != ?2), max(number), max(iif(placed, date, NULL)) "
                            "FROM claims c JOIN puzzles p ON p.serial = c.puzzle "
                            "WHERE edition = ?1",
                            GP_VALUES(gp_int(edition), gp_int(GP_REJECTED)));
    if (gp_sql_row(&query)) {
        *out = (gp_holdings){.placed = gp_sql_int(&query, 0),
                             .dropped = gp_sql_int(&query, 1),
                             .rejected = gp_sql_int(&query, 2),
                             .returnable = gp_sql_int(&query, 3),
                             .last_number = gp_sql_int(&query, 4)};
        gp_text_copy(out->last_date, sizeof out->last_date, gp_sql_text(&query, 5));
    }
    return gp_sql_end(&query, error);
}

static gp_build read_build(gp_arena *arena, const gp_query *query)
{
    int kind = gp_sql_choice(query, 11, gp_edition_kind_names, GP_EDITION_KIND_COUNT);
    return (gp_build){.serial = gp_sql_int64(query, 0),
                      .edition = gp_sql_int64(query, 1),
                      .path = gp_arena_strdup(arena, gp_sql_text(query, 2)),
                      .in_project = gp_arena_strdup(arena, gp_sql_text(query, 3)),
                      .title = gp_arena_strdup(arena, gp_sql_text(query, 4)),
                      .gap = (gp_title_gap)gp_sql_int(query, 5),
                      .puzzles = gp_sql_int(query, 6),
                      .stated = gp_arena_strdup(arena, gp_sql_text(query, 7)),
                      .digest = (uint64_t)gp_sql_int64(query, 8),
                      .is_chosen = gp_sql_int(query, 9),
                      .name = gp_arena_strdup(arena, gp_sql_text(query, 10)),
                      .kind = (gp_edition_kind)kind,
                      .is_locked = !gp_sql_is_null(query, 12)};
}

gp_status gp_store_builds(gp_build_list *out, gp_arena *arena, gp_store *store, gp_error *error)
{
    gp_query query = gp_sql(store,
                            "SELECT b.serial, edition, path, in_project, b.title, title_gap,"
                            " puzzles, stated, digest, chosen, name, kind, locked FROM builds b "
                            "JOIN editions e ON e.serial = b.edition ORDER BY b.serial DESC",
                            NULL);
    while (gp_sql_row(&query))
        GP_PUSH(out, read_build(arena, &query));
    return gp_sql_end(&query, error);
}

gp_status gp_store_add_build(gp_store *store, const gp_build *build, gp_error *error)
{
    return gp_sql_run(
        store,
        "INSERT INTO builds (edition, path, in_project, title, title_gap, puzzles,"
        " stated, digest, chosen) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        GP_VALUES(gp_int(build->edition), gp_text(build->path), gp_text_or_null(build->in_project),
                  gp_text(build->title), gp_int(build->gap), gp_int(build->puzzles),
                  gp_text_or_null(build->stated),
                  gp_int_or_null((int64_t)build->digest, build->digest), gp_int(build->is_chosen)),
        error);
}

gp_status gp_store_forget_build(gp_store *store, int64_t serial, gp_error *error)
{
    return gp_sql_run(store, "DELETE FROM builds WHERE serial = ?", GP_VALUES(gp_int(serial)),
                      error);
}

gp_status gp_store_unchoose_build(gp_store *store, int64_t serial, gp_error *error)
{
    return gp_sql_run(store, "UPDATE builds SET chosen = 0 WHERE serial = ?",
                      GP_VALUES(gp_int(serial)), error);
}

/* A section's claims all have one order, so the last that was read is kept. */
typedef struct last_order {
    gp_buffer text;
    gp_claim claim;
} last_order;

static gp_status read_order(gp_claim *out, last_order *last, const gp_query *query, gp_error *error)
{
    const char *text = gp_sql_text(query, 7);
    if (!last->text.length || strcmp(text, last->text.data) != 0) {
        last->claim.approved_only = false;
        GP_TRY(gp_wanted_read(&last->claim, query->store, text, error));
        gp_buffer_truncate(&last->text, 0);
        gp_buffer_puts(&last->text, text);
    }
    out->order = last->claim.order;
    out->approved_only = last->claim.approved_only;
    return GP_OK;
}

static gp_status read_claim(gp_claim *out, last_order *last, const gp_query *query, gp_error *error)
{
    *out = (gp_claim){.puzzle = gp_sql_int64(query, 5),
                      .effort = gp_sql_int(query, 6),
                      .has_order = !gp_sql_is_null(query, 7),
                      .solution_hash = (uint64_t)gp_sql_int64(query, 8),
                      .rejected = gp_sql_int(query, 9) == GP_REJECTED,
                      .heading = (uint64_t)gp_sql_int64(query, 10),
                      .is_retired = gp_sql_int(query, 11),
                      .own_effort = gp_sql_int(query, 12),
                      .own_time = gp_sql_int(query, 13)};
    if (!gp_row_place(&out->place, query, 0))
        return gp_sql_damaged(query->store, "a claim cannot be read", error);
    return out->has_order ? read_order(out, last, query, error) : GP_OK;
}

gp_status gp_store_claims(gp_claim_list *out, gp_store *store, int64_t edition, gp_error *error)
{
    gp_query query = gp_sql(store,
                            "SELECT placed, number, date, slot, c.level, c.puzzle, c.effort,"
                            " wanted, solution_hash, status, heading, retired, p.effort,"
                            " coalesce(p.minutes, p.effort) "
                            "FROM claims c JOIN puzzles p ON p.serial = c.puzzle WHERE edition = ? "
                            "ORDER BY placed DESC, date, slot, number",
                            GP_VALUES(gp_int(edition)));
    gp_status status = GP_OK;
    last_order last = {0};
    while (status == GP_OK && gp_sql_row(&query)) {
        gp_claim claim;
        status = read_claim(&claim, &last, &query, error);
        GP_PUSH(out, claim);
    }
    gp_buffer_free(&last.text);
    return gp_sql_end_with(&query, status, error);
}

gp_status gp_store_put_claim(gp_store *store, int64_t edition, const gp_claim *claim,
                             gp_error *error)
{
    gp_buffer wanted = {0};
    if (claim->has_order)
        gp_wanted_write(&wanted, claim);
    const gp_place *place = &claim->place;
    gp_status status = gp_sql_run(
        store,
        "INSERT INTO claims (edition, puzzle, " GP_CLAIM_COLUMNS ") "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) ON CONFLICT DO UPDATE "
        "SET (" GP_CLAIM_COLUMNS ") = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11),"
        " dropped = CASE WHEN ?3 THEN NULL WHEN placed THEN ?12 ELSE dropped END",
        GP_VALUES(gp_int(edition), gp_int(claim->puzzle), gp_int(place->placed),
                  gp_int(place->number), gp_text_or_null(place->date), gp_int(place->slot),
                  gp_int(place->level), gp_int(claim->effort), gp_text_or_null(wanted.data),
                  gp_int((int64_t)claim->heading), gp_int(claim->is_retired), gp_int(time(NULL))),
        error);
    gp_buffer_free(&wanted);
    return status;
}

bool gp_issue_follows(const gp_issue *issue, const gp_issue *before)
{
    return strcmp(issue->previous,
                  before->state == GP_ISSUE_CANCELLED ? before->previous : before->date) == 0;
}

static bool read_delays(gp_issue *issue, const char *text)
{
    for (int slot = 0; *text && slot < GP_MAX_ISSUE_PUZZLES; slot++) {
        gp_name name;
        size_t length = strcspn(text, ",");
        snprintf(name.text, sizeof name.text, "%.*s", (int)length, text);
        if (!gp_delay_parse(&issue->delays[slot], name.text))
            return false;
        text += length + (text[length] != '\0');
    }
    return !*text;
}

static void write_delays(gp_buffer *out, const gp_issue *issue)
{
    int count = GP_MAX_ISSUE_PUZZLES;
    while (count && issue->delays[count - 1] == GP_DELAY_NEXT_ISSUE)
        count--;
    for (int slot = 0; slot < count; slot++)
        gp_buffer_printf(out, "%s%s", slot ? "," : "", gp_delay_name(issue->delays[slot]).text);
}

gp_status gp_store_issues(gp_issue_list *out, gp_store *store, int64_t edition, gp_error *error)
{
    gp_query query =
        gp_sql(store,
               "SELECT date, number, previous, iif(state = 2, 0, puzzles), state,"
               " ends_open, delays "
               "FROM issues LEFT JOIN"
               " (SELECT date, count(*) AS puzzles FROM claims"
               "  WHERE edition = (SELECT coalesce(follows, ?1) FROM editions WHERE serial = ?1)"
               "  AND placed GROUP BY date) USING (date) "
               "WHERE edition = ?1 ORDER BY date",
               GP_VALUES(gp_int(edition)));
    gp_status status = GP_OK;
    while (status == GP_OK && gp_sql_row(&query)) {
        gp_issue issue = {.number = gp_sql_int(&query, 1),
                          .puzzle_count = gp_sql_int(&query, 3),
                          .state = (gp_issue_state)gp_sql_int(&query, 4),
                          .ends_open = gp_sql_int(&query, 5)};
        gp_text_copy(issue.date, sizeof issue.date, gp_sql_text(&query, 0));
        gp_text_copy(issue.previous, sizeof issue.previous, gp_sql_text(&query, 2));
        if (!read_delays(&issue, gp_sql_text(&query, 6)) ||
            issue.puzzle_count > GP_MAX_ISSUE_PUZZLES)
            status = gp_sql_damaged(store, "an issue cannot be read", error);
        GP_PUSH(out, issue);
    }
    return gp_sql_end_with(&query, status, error);
}

gp_status gp_store_put_issue(gp_store *store, int64_t edition, const gp_issue *issue,
                             gp_error *error)
{
    gp_buffer delays = {0};
    write_delays(&delays, issue);
    gp_status status = gp_sql_run(
        store,
        "REPLACE INTO issues (edition, date, number, previous, state, ends_open, delays) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        GP_VALUES(gp_int(edition), gp_text(issue->date), gp_int(issue->number),
                  gp_text_or_null(issue->previous), gp_int(issue->state), gp_int(issue->ends_open),
                  gp_text_or_null(delays.data)),
        error);
    gp_buffer_free(&delays);
    return status;
}

gp_status gp_store_retire_issue(gp_store *store, int64_t edition, const char *date, gp_error *error)
{
    return gp_sql_run(
        store,
        "UPDATE claims SET placed = 0, retired = 1, dropped = iif(placed, ?, dropped) "
        "WHERE edition = ? AND date = ?",
        GP_VALUES(gp_int(time(NULL)), gp_int(edition), gp_text(date)), error);
}

gp_status gp_store_remove_issue(gp_store *store, int64_t edition, const char *date, gp_error *error)
{
    GP_TRY(gp_store_retire_issue(store, edition, date, error));
    return gp_sql_run(store, "DELETE FROM issues WHERE edition = ? AND date = ?",
                      GP_VALUES(gp_int(edition), gp_text(date)), error);
}
