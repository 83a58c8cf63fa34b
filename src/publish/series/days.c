/* Which dates have an issue, and what each prints. */
#include "publish/series/layout_parts.h"

#include "base/text.h"
#include "config/fields.h"
#include "draw/type.h"
#include "publish/series/block.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define LEAP_YEAR 2000 /* so that 29 February is a day of the year */
#define MONTH_COUNT 12
#define SHORTEST_MONTH_NAME 3
#define LONGEST_MONTH_AND_DAY 5 /* in figures */

typedef struct puzzle_keys {
    gp_order order;
} puzzle_keys;

static const gp_field puzzle_fields[] = {
    {"level", GP_ORDER_FIELD(puzzle_keys, order)},
    {"heading", GP_OTHER_FIELD},
    {"label", GP_OTHER_FIELD},
    {"rules", GP_OTHER_FIELD},
    {"credit", GP_OTHER_FIELD},
    {0},
};

static const char *const weekday_names[GP_WEEKDAY_COUNT] = {
    "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};

static const char *const month_names[MONTH_COUNT] = {
    "January", "February", "March",     "April",   "May",      "June",
    "July",    "August",   "September", "October", "November", "December"};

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
    if (gp_type_check(layout->style.family, *out, error) != GP_OK)
        return gp_node_blame(node, error);
    return GP_OK;
}

gp_status gp_series_read_patterns(gp_block_patterns *patterns, const gp_series_layout *layout,
                                  const gp_node *map, gp_error *error)
{
    GP_TRY(read_pattern(&patterns->heading, layout, map, "heading", error));
    GP_TRY(read_pattern(&patterns->label, layout, map, "label", error));
    GP_TRY(read_pattern(&patterns->rules, layout, map, "rules", error));
    return read_pattern(&patterns->credit, layout, map, "credit", error);
}

static gp_status read_puzzle(gp_day *day, int slot, const gp_series_layout *layout,
                             const gp_node *node, gp_error *error)
{
    puzzle_keys keys = {GP_ORDER_INIT};
    day->patterns[slot] = layout->patterns;
    if (node->kind == GP_NODE_TEXT) {
        GP_TRY(gp_node_order(&keys.order, node, error));
    } else {
        GP_TRY(gp_node_read(&keys, node, "a day's puzzle", puzzle_fields, error));
        GP_TRY(gp_series_read_patterns(&day->patterns[slot], layout, node, error));
    }
    gp_order_default_kind(&keys.order);
    day->orders[slot] = keys.order;
    if (gp_check_size(keys.order.size, keys.order.variant, error) != GP_OK)
        return gp_node_blame(node, error);
    return GP_OK;
}

static gp_status read_day(gp_day *day, gp_series_layout *layout, const gp_node *node,
                          gp_error *error)
{
    day->where =
        gp_arena_printf(&layout->arena, "%s:%d:%d", node->document->name, node->line, node->column);
    if (gp_same_name(node->text, "none"))
        return GP_OK;
    gp_nodes puzzles = gp_node_list(node, NULL);
    if (node->kind == GP_NODE_EMPTY)
        return GP_NODE_FAIL(node->key, error,
                            "\"%s\" has no value; give a level, or \"none\" for no issue",
                            node->key->text);
    if (puzzles.count > GP_MAX_ISSUE_PUZZLES)
        return GP_NODE_FAIL(node, error, "an issue has at most %d puzzles, and this has %zu",
                            GP_MAX_ISSUE_PUZZLES, puzzles.count);
    day->count = (int)puzzles.count;
    day->orders = gp_arena_alloc(&layout->arena, puzzles.count, sizeof *day->orders);
    day->patterns = gp_arena_alloc(&layout->arena, puzzles.count, sizeof *day->patterns);
    for (int slot = 0; slot < day->count; slot++)
        GP_TRY(read_puzzle(day, slot, layout, &puzzles.items[slot], error));
    return GP_OK;
}

static gp_status choose_weekday(int *out, const gp_node *key, gp_error *error)
{
    if (gp_choose_name(out, key->text, "day", weekday_names, GP_WEEKDAY_COUNT, NULL) == GP_OK ||
        gp_choose_name(out, key->text, "day", gp_weekday_keys, GP_WEEKDAY_COUNT, error) == GP_OK)
        return GP_OK;
    return gp_node_blame(key, error);
}

static gp_status read_weekdays(gp_series_layout *layout, const gp_node *days, gp_error *error)
{
    int puzzle_count = 0;
    for (size_t i = 0; i < days->count; i++) {
        const gp_node *node = &days->items[i];
        int weekday = 0;
        GP_TRY(choose_weekday(&weekday, node->key, error));
        if (layout->days[weekday].where)
            return GP_NODE_FAIL(node->key, error,
                                "\"%s\" is given twice; for two puzzles write a list, as in "
                                "[easy, hard]",
                                gp_weekday_keys[weekday]);
        GP_TRY(read_day(&layout->days[weekday], layout, node, error));
        puzzle_count += layout->days[weekday].count;
    }
    if (!puzzle_count)
        return GP_NODE_FAIL(days, error,
                            "no day has a puzzle; write such as days: {mon: easy, sat: hard}");
    return GP_OK;
}

static gp_status read_special(gp_series_layout *layout, const gp_node *node, gp_error *error)
{
    gp_day *day = &layout->days[layout->day_count];
    if (gp_date_parse(&day->date, node->key->text, error) != GP_OK)
        return gp_node_blame(node->key, error);
    for (const gp_day *other = layout->days + GP_WEEKDAY_COUNT; other < day; other++)
        if (other->date == day->date)
            return GP_NODE_FAIL(node->key, error, "%s is given twice; keep one",
                                gp_date_string(day->date).text);
    layout->day_count++;
    return read_day(day, layout, node, error);
}

static gp_status read_span(gp_holiday *holiday, const gp_node *node, gp_error *error)
{
    static const gp_field fields[] = {
        {"from", GP_DATE_FIELD(gp_holiday, first), .required = true},
        {"to", GP_DATE_FIELD(gp_holiday, last), .required = true},
        {0},
    };
    GP_TRY(gp_node_read(holiday, node, "a span of dates", fields, error));
    if (holiday->last < holiday->first)
        return GP_NODE_FAIL(node, error, "\"to\" is before \"from\"; swap them");
    return GP_OK;
}

/* Reads "25 Dec" or "December 25". Leaves the month 0 if the text is neither. */
static gp_holiday named_day_of(const char *text)
{
    char name[16];
    char day[3];
    char rest;
    if (sscanf(text, "%2[0-9] %15[A-Za-z] %c", day, name, &rest) != 2 &&
        sscanf(text, "%15[A-Za-z] %2[0-9] %c", name, day, &rest) != 2)
        return (gp_holiday){0};
    gp_holiday holiday = {.day = (int)strtol(day, NULL, 10)};
    for (int i = 0; i < MONTH_COUNT && strlen(name) >= SHORTEST_MONTH_NAME; i++)
        holiday.month = strncasecmp(name, month_names[i], strlen(name)) ? holiday.month : i + 1;
    return holiday;
}

/* A day of every year needs its month's name, since 05-01 is January to some and May to others. */
static gp_status read_holiday(gp_holiday *holiday, const gp_node *node, gp_error *error)
{
    if (node->kind == GP_NODE_MAP)
        return read_span(holiday, node, error);
    const char *text = node->text;
    if (strlen(text) > LONGEST_MONTH_AND_DAY && !text[strspn(text, "0123456789-/.")]) {
        GP_TRY(gp_node_date(&holiday->first, node, NULL, error));
        holiday->last = holiday->first;
        return GP_OK;
    }
    *holiday = named_day_of(text);
    gp_date date = gp_date_from_parts((gp_date_parts){LEAP_YEAR, holiday->month, holiday->day});
    if (!holiday->month || gp_date_split(date).day != holiday->day)
        return GP_NODE_FAIL(node, error,
                            "\"%.80s\" is not a date to skip; write one such as 2027-12-25, or "
                            "25 December for every year",
                            text);
    return GP_OK;
}

gp_status gp_series_read_days(gp_series_layout *layout, gp_error *error)
{
    const gp_node *root = layout->document->root;
    const gp_node *days = gp_node_find(root, "days");
    const gp_node *special = gp_node_find(root, "special");
    GP_TRY(gp_node_check_map(days, "\"days\"", error));
    GP_TRY(gp_node_check_map(special, "\"special\"", error));
    size_t special_count = special ? special->count : 0;
    layout->days = gp_arena_alloc(&layout->arena, GP_WEEKDAY_COUNT + special_count, sizeof(gp_day));
    layout->day_count = GP_WEEKDAY_COUNT;
    GP_TRY(read_weekdays(layout, days, error));
    for (size_t i = 0; i < special_count; i++)
        GP_TRY(read_special(layout, &special->items[i], error));

    gp_nodes skip = gp_node_list(root, "skip");
    layout->holidays = gp_arena_alloc(&layout->arena, skip.count, sizeof(gp_holiday));
    layout->holiday_count = skip.count;
    for (size_t i = 0; i < skip.count; i++)
        GP_TRY(read_holiday(&layout->holidays[i], &skip.items[i], error));
    return GP_OK;
}
