/* The keys that a series and each of its puzzles share. */
#include "publish/series/layout_parts.h"

#include "publish/series/block.h"

#define MOST_COLUMNS 20

typedef struct columns {
    int count;
    double width, gutter;
} columns;

static const gp_field column_fields[] = {
    {"columns", GP_INT_FIELD(columns, count, 1, MOST_COLUMNS), .required = true},
    {"column_width", GP_LENGTH_FIELD(columns, width, 1, GP_WIDEST_ARTWORK), .required = true},
    {"gutter", GP_LENGTH_FIELD(columns, gutter, 0, GP_WIDEST_ARTWORK)},
    {0},
};

static gp_status read_width(gp_slot *slot, const gp_node *map, gp_error *error)
{
    const gp_node *node = gp_node_find(map, "width");
    slot->width_node = node ? node : slot->width_node;
    if (!node || node->kind != GP_NODE_MAP)
        return gp_node_length(&slot->width, map, "width", 1, GP_WIDEST_ARTWORK, error);
    columns span = {0};
    GP_TRY(gp_node_read(&span, node, "\"width\"", column_fields, error));
    if (span.count > 1)
        GP_TRY(gp_node_require(node, "gutter", "a width of several columns", error));
    slot->width = span.count * span.width + (span.count - 1) * span.gutter;
    if (slot->width > GP_WIDEST_ARTWORK)
        return GP_NODE_FAIL(node, error, "these columns are %.0f pt wide; the most is %.0f pt",
                            slot->width, GP_WIDEST_ARTWORK);
    return GP_OK;
}

/* `false` leaves a line out, and `true` asks for the usual words. */
static gp_status read_pattern(const char **out, const gp_series_layout *layout, const gp_node *map,
                              const char *key, gp_error *error)
{
    const gp_node *node = gp_node_find(map, key);
    bool wanted = true;
    if (!node)
        return GP_OK;
    if (gp_node_bool(&wanted, node, NULL, NULL) == GP_OK) {
        *out = wanted ? NULL : "";
        return GP_OK;
    }
    GP_TRY(gp_node_text(out, node, NULL, error));
    GP_TRY(gp_block_check_placeholders(node, error));
    if (gp_type_check(gp_series_font(layout), *out, error) != GP_OK)
        return gp_node_blame(node, error);
    return GP_OK;
}

static gp_status read_delay(gp_slot *slot, const gp_node *node, gp_error *error)
{
    if (!node)
        return GP_OK;
    slot->states_delay = true;
    if (!gp_delay_parse(&slot->delay, node->text))
        return GP_NODE_FAIL(node, error,
                            "\"solution\" says when the answer is printed; write next, same_day, "
                            "none, or a number of days up to %d",
                            GP_LONGEST_DELAY);
    return GP_OK;
}

gp_status gp_series_read_slot(gp_slot *slot, const gp_series_layout *layout, const gp_node *map,
                              gp_error *error)
{
    gp_block_patterns *patterns = &slot->patterns;
    GP_TRY(read_pattern(&patterns->heading, layout, map, "heading", error));
    GP_TRY(read_pattern(&patterns->label, layout, map, "label", error));
    GP_TRY(read_pattern(&patterns->rules, layout, map, "rules", error));
    GP_TRY(read_pattern(&patterns->credit, layout, map, "credit", error));
    GP_TRY(read_width(slot, map, error));
    return read_delay(slot, gp_node_find(map, "solution"), error);
}
