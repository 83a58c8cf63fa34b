#include "store/where.h"

#include "base/random.h"
#include "generate/like.h"

#include <inttypes.h>

enum {
    PATTERN_HASH_SHIFT = 33 /* leaves 31 bits, which SQLite stores in four bytes */
};

int64_t gp_pattern_hash(const gp_cells *clues)
{
    uint64_t hash = 0;
    for (int i = 0; i < GP_CELL_WORDS; i++) {
        if (i < GP_SQUARE_CELL_WORDS || clues->words[i])
            hash = gp_hash_mix(hash, clues->words[i]);
    }
    return (int64_t)(hash >> PATTERN_HASH_SHIFT);
}

static void add_range(gp_buffer *sql, const char *column, gp_range range)
{
    if (range.is_set)
        gp_buffer_printf(sql, " AND p.%s BETWEEN %d AND %d", column, range.low, range.high);
}

/* A filter that is not exact also takes the puzzles that go by the name it gives: killers with
 * regions and, unless it names a box, tall boxes. */
static void add_variant(gp_buffer *sql, const gp_filter *filter)
{
    const gp_order *order = &filter->order;
    if (!order->has_variant) {
        if (order->has_box)
            gp_buffer_printf(sql, " AND p.variant %s '%%%s'", order->variant ? "LIKE" : "NOT LIKE",
                             gp_variant_key(GP_TALL_BOXES).text);
        return;
    }
    gp_buffer_printf(sql, " AND p.variant IN ('%s'", gp_variant_key(order->variant).text);
    const gp_variant unnamed[] = {gp_variant_implied(true, false), GP_TALL_BOXES};
    for (size_t i = 0; i < GP_COUNT_OF(unnamed) && !filter->is_exact && !order->has_box; i++) {
        gp_variant wider = order->variant | unnamed[i];
        if (wider != order->variant && gp_variant_as_named(wider) == order->variant)
            gp_buffer_printf(sql, ", '%s'", gp_variant_key(wider).text);
    }
    gp_buffer_putc(sql, ')');
}

/* The first release could store a solved grid, which is never stock. It had no boards. */
static void add_unused(gp_buffer *sql)
{
    gp_buffer_puts(sql, " AND p.used = 0 AND (p.clues != p.size * p.size");
    gp_variant boards = GP_BOARDS;
    for (gp_variant board; (board = gp_variant_pop(&boards));)
        gp_buffer_printf(sql, " OR p.variant LIKE '%s%%'", gp_variant_key(board).text);
    gp_buffer_putc(sql, ')');
}

void gp_where_shelf(gp_buffer *sql, const gp_filter *filter)
{
    const gp_order *order = &filter->order;
    if (order->size)
        gp_buffer_printf(sql, " AND p.size = %d", order->size);
    add_variant(sql, filter);
    if (order->level != GP_NO_LEVEL)
        gp_buffer_printf(sql, " AND p.level = %d", order->level);
    if (order->technique != GP_NO_TECHNIQUE)
        gp_buffer_printf(sql, " AND p.hardest = '%s'", gp_technique_get(order->technique)->key);
    add_range(sql, "rating", order->rating);
    /* Spares most puzzles from being solved. */
    if (order->teaches != GP_NO_TECHNIQUE)
        gp_buffer_printf(sql, " AND (p.variant != '%s' OR p.rating BETWEEN %d AND %d)",
                         gp_variant_key(GP_CLASSIC).text, gp_least_rating_to_teach(order->teaches),
                         gp_most_rating_to_teach(order->teaches));
    add_range(sql, "clues", order->clues);
    if (order->has_symmetry && order->symmetry < GP_SYMMETRY_NONE)
        gp_buffer_printf(sql, " AND p.symmetries & %u", 1U << order->symmetry);
    if (filter->statuses)
        gp_buffer_printf(sql, " AND (1 << p.status) & %u", filter->statuses);
    if (filter->unused)
        add_unused(sql);
}

void gp_where_likely_shelf(gp_buffer *sql, const gp_filter *filter)
{
    const gp_range minutes = filter->order.minutes;
    if (minutes.is_set)
        gp_buffer_printf(sql,
                         " AND EXISTS (SELECT 1 FROM minute_counts m WHERE m.level = p.level AND"
                         " m.rating = p.rating AND m.minute BETWEEN %d AND %d AND m.count > 0)",
                         minutes.low / 10, minutes.high / 10);
}

static void add_likeness(gp_buffer *sql, const gp_order *order)
{
    gp_buffer_puts(sql, " AND (false");
    for (uint64_t turn = 0; turn < GP_MODEL_COUNT; turn++) {
        gp_filter model = {.order = gp_order_in_turn(order, turn)};
        gp_buffer_puts(sql, " OR true");
        gp_where_shelf(sql, &model);
        add_range(sql, "minutes", model.order.minutes);
    }
    gp_buffer_putc(sql, ')');
}

void gp_where_detail(gp_buffer *sql, const gp_filter *filter)
{
    if (filter->order.like.is_set)
        add_likeness(sql, &filter->order);
    add_range(sql, "minutes", filter->order.minutes);
    if (filter->order.has_pattern)
        gp_buffer_printf(sql, " AND p.pattern = %" PRId64, gp_pattern_hash(&filter->order.pattern));
    if (filter->order.teaches != GP_NO_TECHNIQUE)
        gp_buffer_printf(sql, " AND teaches(p.serial, %d)", filter->order.teaches);
}

bool gp_filter_has_detail(const gp_filter *filter)
{
    return filter->order.minutes.is_set || filter->order.has_pattern ||
           filter->order.teaches != GP_NO_TECHNIQUE || filter->order.like.is_set;
}

/* A client prints the puzzles of the series that it follows, on the dates of its own issues. */
void gp_where_edition(gp_buffer *sql, const gp_filter *filter)
{
    gp_buffer_printf(
        sql,
        " AND c.edition = (SELECT coalesce(follows, serial) FROM editions"
        "  WHERE serial = %" PRId64 ") AND iif(c.edition = %" PRId64 ", %d IN (0, c.number),"
        "  EXISTS (SELECT 1 FROM issues i WHERE i.edition = %" PRId64 " AND i.date = c.date"
        "   AND state != 2 AND %d IN (0, i.number)))",
        filter->edition, filter->edition, filter->number, filter->edition, filter->number);
    if (!filter->dropped)
        gp_buffer_puts(sql, " AND c.placed");
    gp_buffer_puts(sql, " AND (?1 = '' OR c.date >= ?1) AND (?2 = '' OR c.date <= ?2)");
}
