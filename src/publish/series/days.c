/* Which dates have an issue, and what each prints. */
#include "publish/series/layout_parts.h"

#include "base/text.h"
#include "editions/supply_round.h"
#include "publish/series/calendar.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define LEAP_YEAR 2000 /* so that 29 February is a day of the year */
#define MONTH_COUNT 12
#define SHORTEST_MONTH_NAME 3
#define LONGEST_MONTH_AND_DAY 5 /* in figures */

static const gp_field puzzle_fields[] = {
    {"level", GP_ORDER_FIELD(gp_wish, order)},
    {"id", GP_OTHER_FIELD},
    GP_SLOT_FIELDS,
    {0},
};

static const gp_field client_day_fields[] = {
    GP_SLOT_FIELDS,
    {0},
};

static const char *const weekday_names[GP_WEEKDAY_COUNT] = {
    "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};

static const char *const month_names[MONTH_COUNT] = {
    "January", "February", "March",     "April",   "May",      "June",
    "July",    "August",   "September", "October", "November", "December"};

static gp_status read_choice(gp_wish *wish, const gp_node *map, bool is_special, gp_error *error)
{
    const gp_node *node = gp_node_find(map, "id");
    if (!node)
        return GP_OK;
    if (!is_special)
        return GP_NODE_FAIL(node, error,
                            "a puzzle is printed once, so it cannot be a weekday's; put its date "
                            "under \"special\"");
    if (!gp_same_order(&wish->order, &GP_ORDER_INIT))
        return GP_NODE_FAIL(node, error,
                            "an ID names the puzzle itself; leave out its level and other filters");
    return gp_node_text(&wish->id, node, NULL, error);
}

static gp_status read_puzzle(gp_day *day, int slot, const gp_series_layout *layout,
                             const gp_node *node, gp_error *error)
{
    gp_wish *wish = &day->wishes[slot];
    *wish = (gp_wish){GP_ORDER_INIT, NULL};
    day->slots[slot] = layout->usual;
    if (node->kind == GP_NODE_TEXT) {
        GP_TRY(gp_node_order(&wish->order, node, error));
    } else {
        GP_TRY(gp_node_read(wish, node, "a day's puzzle", puzzle_fields, error));
        GP_TRY(read_choice(wish, node, day >= layout->days + GP_WEEKDAY_COUNT, error));
        GP_TRY(gp_series_read_slot(&day->slots[slot], layout, node, error));
    }
    gp_order_default_kind(&wish->order);
    if (gp_check_size(wish->order.size, wish->order.variant, error) != GP_OK)
        return gp_node_blame(node, error);
    return GP_OK;
}

static gp_status read_day(gp_day *day, gp_series_layout *layout, const gp_node *node,
                          gp_error *error)
{
    day->where = gp_node_place(node);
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
    day->wishes = gp_arena_alloc(&layout->arena, puzzles.count, sizeof *day->wishes);
    day->slots = gp_arena_alloc(&layout->arena, puzzles.count, sizeof *day->slots);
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

static gp_status read_own_days(gp_series_layout *layout, const gp_node *root, gp_error *error)
{
    const gp_node *days = gp_node_find(root, "days");
    const gp_node *special = gp_node_find(root, "special");
    GP_TRY(gp_node_require(root, "days", "a newspaper layout", error));
    if (days->kind == GP_NODE_LIST)
        return GP_NODE_FAIL(days, error,
                            "a list of days is for a layout that `follows` another; otherwise give "
                            "each its puzzle, as in days: {mon: easy, sat: hard}");
    GP_TRY(gp_node_check_map(days, "\"days\"", error));
    GP_TRY(gp_node_check_map(special, "\"special\"", error));
    size_t special_count = special ? special->count : 0;
    layout->days = gp_arena_alloc(&layout->arena, GP_WEEKDAY_COUNT + special_count, sizeof(gp_day));
    layout->day_count = GP_WEEKDAY_COUNT;
    GP_TRY(read_weekdays(layout, days, error));
    for (size_t i = 0; i < special_count; i++)
        GP_TRY(read_special(layout, &special->items[i], error));
    return GP_OK;
}

/* A client lists its weekdays, or maps each to its own heading, width and so on. */
static gp_status read_taken_day(gp_series_layout *client, gp_slot slots[GP_WEEKDAY_COUNT],
                                const gp_node *name, const gp_node *keys, gp_error *error)
{
    int weekday = 0;
    GP_TRY(choose_weekday(&weekday, name, error));
    client->weekdays |= 1U << weekday;
    if (keys && keys->kind == GP_NODE_TEXT)
        return GP_NODE_FAIL(keys, error,
                            "the series that this follows picks the puzzles; just list the days, "
                            "as in days: [%s]",
                            gp_weekday_keys[weekday]);
    GP_TRY(gp_node_read(&slots[weekday], keys, "a client's day", client_day_fields, error));
    return gp_series_read_slot(&slots[weekday], client, keys, error);
}

static gp_status copy_days(gp_series_layout *client, const gp_slot slots[GP_WEEKDAY_COUNT],
                           const gp_node *days, gp_error *error)
{
    const gp_series_layout *other = &client->followed->layout;
    client->days = gp_arena_copy(&client->arena, other->days, other->day_count, sizeof(gp_day));
    client->day_count = other->day_count;
    int puzzle_count = 0;
    for (size_t i = 0; i < client->day_count; i++) {
        gp_day *day = &client->days[i];
        size_t weekday = i < GP_WEEKDAY_COUNT ? i : gp_date_weekday(day->date);
        if (i < GP_WEEKDAY_COUNT ? !(client->weekdays >> i & 1)
                                 : !gp_client_takes(client, day->date))
            day->count = 0;
        day->slots = gp_arena_alloc(&client->arena, (size_t)day->count, sizeof *day->slots);
        for (int slot = 0; slot < day->count; slot++)
            day->slots[slot] = slots[weekday];
        puzzle_count += day->count;
    }
    if (!puzzle_count)
        return GP_NODE_FAIL(days, error, "%s has no puzzle on these days; list some that it has",
                            other->document->name);
    return GP_OK;
}

static gp_status read_client_days(gp_series_layout *client, const gp_node *root, gp_error *error)
{
    const gp_node *days = gp_node_find(root, "days");
    const gp_node *special = gp_node_find(root, "special");
    if (special)
        return GP_NODE_FAIL(special->key, error,
                            "special dates belong to the series that this follows; put them in %s",
                            client->followed->document->name);
    gp_slot slots[GP_WEEKDAY_COUNT];
    for (int weekday = 0; weekday < GP_WEEKDAY_COUNT; weekday++)
        slots[weekday] = client->usual;
    client->weekdays = days ? 0 : (1U << GP_WEEKDAY_COUNT) - 1;
    const bool is_map = days && days->kind == GP_NODE_MAP;
    const gp_nodes taken =
        is_map ? (gp_nodes){days->items, days->count} : gp_node_list(root, "days");
    for (const gp_node *day = taken.items; day && day < taken.items + taken.count; day++)
        GP_TRY(read_taken_day(client, slots, is_map ? day->key : day, is_map ? day : NULL, error));
    return copy_days(client, slots, days ? days : root, error);
}

gp_status gp_series_read_days(gp_series_layout *layout, gp_error *error)
{
    const gp_node *root = layout->document->root;
    gp_nodes skip = gp_node_list(root, "skip");
    layout->holidays = gp_arena_alloc(&layout->arena, skip.count, sizeof(gp_holiday));
    layout->holiday_count = skip.count;
    for (size_t i = 0; i < skip.count; i++)
        GP_TRY(read_holiday(&layout->holidays[i], &skip.items[i], error));
    return layout->followed ? read_client_days(layout, root, error)
                            : read_own_days(layout, root, error);
}
