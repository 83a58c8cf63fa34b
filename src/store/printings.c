#include "store/printings.h"

#include "base/text.h"
#include "store/row.h"

/* Its owners, and then their clients. */
static const char select_printings[] =
    "SELECT c.placed, c.number, c.date, c.slot, c.level, e.name, e.kind,"
    " e.locked IS NOT NULL OR EXISTS (SELECT 1 FROM editions client"
    "  JOIN issues i ON i.edition = client.serial"
    "  WHERE follows = e.serial AND locked AND i.date = c.date AND state != 2),"
    " false, (SELECT p.id FROM claims h JOIN puzzles p ON p.serial = h.puzzle"
    "  WHERE NOT c.placed AND h.edition = c.edition AND h.placed"
    "  AND (h.number, h.slot, h.date) IS (c.number, c.slot, c.date)),"
    " c.dropped AS dropped, e.serial AS age "
    "FROM claims c JOIN editions e ON e.serial = c.edition WHERE c.puzzle = ?1 AND c.placed = ?2 "
    "UNION ALL "
    "SELECT c.placed, i.number, c.date, c.slot, c.level, e.name, e.kind, e.locked IS NOT NULL,"
    " true, NULL, NULL, e.serial "
    "FROM claims c JOIN editions e ON e.follows = c.edition "
    "JOIN issues i ON i.edition = e.serial AND i.date = c.date "
    "WHERE c.puzzle = ?1 AND c.placed AND ?2 AND state != 2 ORDER BY dropped, age";

static gp_status read_printing(gp_printing_list *out, const gp_query *query, gp_error *error)
{
    int kind = gp_sql_choice(query, 6, gp_edition_kind_names, GP_EDITION_KIND_COUNT);
    gp_printing printing = {.kind = (gp_edition_kind)kind,
                            .is_locked = gp_sql_int(query, 7),
                            .is_client = gp_sql_int(query, 8),
                            .dropped = gp_sql_int64(query, 10)};
    if (kind < 0 || !gp_row_place(&printing.place, query, 0))
        return gp_sql_damaged(query->store, "a claim cannot be read", error);
    gp_text_copy(printing.edition, sizeof printing.edition, gp_sql_text(query, 5));
    gp_text_copy(printing.heir, sizeof printing.heir, gp_sql_text(query, 9));
    GP_PUSH(out, printing);
    return GP_OK;
}

gp_status gp_store_printings(gp_printing_list *out, gp_store *store, int64_t puzzle, bool placed,
                             gp_error *error)
{
    gp_query query = gp_sql(store, select_printings, GP_VALUES(gp_int(puzzle), gp_int(placed)));
    gp_status status = GP_OK;
    while (status == GP_OK && gp_sql_row(&query))
        status = read_printing(out, &query, error);
    return gp_sql_end_with(&query, status, error);
}
