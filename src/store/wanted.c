#include "store/wanted.h"

#include "generate/like.h"
#include "store/sql.h"

#include <string.h>

/* Each value is left open, and closed by the next key or by the end of the object. */
static gp_buffer *key(gp_buffer *out, const char *name)
{
    gp_buffer_printf(out, "\",\"%s\":\"", name);
    return out;
}

static void write_pattern(gp_buffer *out, const gp_order *order)
{
    for (int cell = 0; cell < order->size * order->size; cell++) {
        gp_buffer_putc(out, gp_cells_has(&order->pattern, cell) ? 'X' : '.');
        if ((cell + 1) % order->size == 0)
            gp_buffer_puts(out, "\\n");
    }
}

void gp_wanted_write(gp_buffer *out, const gp_claim *claim)
{
    const gp_order *order = &claim->order;
    gp_buffer_printf(out, "{\"size\":\"%d", order->size);
    gp_buffer_puts(key(out, "variant"), gp_variant_key(order->variant).text);
    if (order->level != GP_NO_LEVEL)
        gp_buffer_puts(key(out, "level"), gp_level_names[order->level]);
    if (order->technique != GP_NO_TECHNIQUE)
        gp_buffer_puts(key(out, "technique"), gp_technique_get(order->technique)->key);
    if (order->teaches != GP_NO_TECHNIQUE)
        gp_buffer_puts(key(out, "teaches"), gp_technique_get(order->teaches)->key);
    if (order->rating.is_set)
        gp_range_describe(key(out, "rating"), order->rating, true);
    if (order->minutes.is_set)
        gp_range_describe(key(out, "minutes"), order->minutes, true);
    if (order->clues.is_set)
        gp_range_describe(key(out, "clues"), order->clues, false);
    if (order->has_symmetry)
        gp_buffer_puts(key(out, "symmetry"), gp_symmetry_names[order->symmetry]);
    if (order->has_pattern)
        write_pattern(key(out, "pattern"), order);
    if (order->blanks)
        gp_buffer_printf(key(out, "blanks"), "%d", order->blanks);
    if (order->like.is_set)
        gp_sample_write(key(out, "like"), &order->like);
    if (claim->approved_only)
        gp_buffer_puts(key(out, "approved"), "yes");
    gp_buffer_puts(out, "\"}");
}

gp_status gp_wanted_read(gp_claim *claim, gp_store *store, const char *text, gp_error *error)
{
    claim->order = GP_ORDER_INIT;
    gp_query query = gp_sql(store, "SELECT key, value FROM json_each(?)", GP_VALUES(gp_text(text)));
    gp_status status = GP_OK;
    while (status == GP_OK && gp_sql_row(&query)) {
        const char *name = gp_sql_text(&query, 0);
        if (strcmp(name, "approved") == 0)
            claim->approved_only = true;
        else if (gp_order_set(&claim->order, name, gp_sql_text(&query, 1), NULL) != GP_OK)
            status = gp_sql_damaged(store, "an order in the ledger cannot be read", error);
    }
    return gp_sql_end_with(&query, status, error);
}
