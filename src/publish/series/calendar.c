#include "publish/series/calendar.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define LOOK_AHEAD (2 * GP_LONGEST_DELAY)

const gp_holiday *gp_series_holiday(const gp_series_layout *layout, gp_date date)
{
    gp_date_parts parts = gp_date_split(date);
    for (size_t i = 0; i < layout->holiday_count; i++) {
        const gp_holiday *holiday = &layout->holidays[i];
        if (holiday->month ? holiday->month == parts.month && holiday->day == parts.day
                           : date >= holiday->first && date <= holiday->last)
            return holiday;
    }
    return NULL;
}

const gp_day *gp_series_day(const gp_series_layout *layout, gp_date date)
{
    static const gp_day no_issue;
    for (size_t i = GP_WEEKDAY_COUNT; i < layout->day_count; i++)
        if (layout->days[i].date == date)
            return &layout->days[i];
    if (gp_series_holiday(layout, date) ||
        (layout->followed && gp_series_holiday(&layout->followed->layout, date)))
        return &no_issue;
    return &layout->days[gp_date_weekday(date)];
}

const gp_slot *gp_series_slot(const gp_series_layout *layout, gp_date date, int slot)
{
    const gp_day *day = gp_series_day(layout, date);
    return slot < day->count ? &day->slots[slot] : &layout->usual;
}

bool gp_client_takes(const gp_series_layout *client, gp_date date)
{
    return (client->weekdays >> gp_date_weekday(date) & 1) && !gp_series_holiday(client, date);
}

static int count_puzzles(const gp_series_layout *layout, const gp_calendar *followed, gp_date date)
{
    if (!followed)
        return gp_series_day(layout, date)->count;
    const gp_calendar_issue *issue = gp_calendar_find(followed, date);
    return issue && gp_client_takes(layout, date) ? issue->puzzle_count : 0;
}

/* Whether a date that the ledger lacks is settled. `next` indexes the first held issue after it. */
static bool is_settled(const gp_issue_list *held, size_t next, gp_date date)
{
    const gp_issue *before = next > 0 ? &held->items[next - 1] : NULL;
    if (before && !before->ends_open && gp_week_of(gp_date_of(before->date)) == gp_week_of(date))
        return true;
    if (next == held->count)
        return false;
    const gp_issue *after = &held->items[next];
    if (!after->previous[0])
        return true;
    if (gp_week_of(gp_date_of(after->date)) == gp_week_of(date) &&
        gp_date_of(after->previous) < date)
        return true;
    return before && gp_issue_follows(after, before);
}

/* A held issue keeps its number, so the layout's issues before it must have ended below that. */
static void mark_surplus(gp_calendar *calendar, int held_number)
{
    size_t i = calendar->count;
    int surplus = i ? calendar->items[i - 1].number - (held_number - 1) : 0;
    for (; surplus > 0 && i > 0 && !calendar->items[i - 1].held; i--)
        calendar->items[i - 1].surplus = surplus;
}

gp_calendar gp_calendar_of(const gp_series_layout *layout, const gp_calendar *followed,
                           const gp_issue_list *held, gp_date start, gp_date last)
{
    gp_calendar calendar = {0};
    gp_date last_held = held->count ? gp_date_of(held->items[held->count - 1].date) : last;
    gp_date end = (last_held > last ? last_held : last) + LOOK_AHEAD;
    size_t next = 0;
    int number = layout->first_number;
    for (gp_date date = start; date < end; date++) {
        gp_calendar_issue issue = {.date = date, .number = number};
        if (next < held->count && gp_date_of(held->items[next].date) <= date) {
            issue.held = &held->items[next];
            issue.number = held->items[next].number;
            issue.puzzle_count = held->items[next++].puzzle_count;
            mark_surplus(&calendar, issue.number);
        } else if (!is_settled(held, next, date)) {
            issue.puzzle_count = count_puzzles(layout, followed, date);
        }
        if (issue.puzzle_count) /* a cancelled issue has none, and keeps its number */
            GP_PUSH(&calendar, issue);
        if (issue.held || issue.puzzle_count)
            number = issue.number + 1;
    }
    return calendar;
}

size_t gp_calendar_from(const gp_calendar *calendar, gp_date date)
{
    size_t low = 0, high = calendar->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (calendar->items[middle].date < date)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

gp_calendar_issue *gp_calendar_find(const gp_calendar *calendar, gp_date date)
{
    size_t index = gp_calendar_from(calendar, date);
    return index < calendar->count && calendar->items[index].date == date ? &calendar->items[index]
                                                                          : NULL;
}

static bool has_ordered_puzzles(const gp_calendar_issue *issue, const gp_day *day)
{
    for (int slot = 0; slot < day->count; slot++) {
        const gp_wish *wish = &day->wishes[slot];
        const gp_record *record = &issue->records[slot];
        if (wish->id ? strncasecmp(record->identity.id, wish->id, strlen(wish->id)) != 0
                     : !gp_order_matches(&wish->order, record))
            return false;
    }
    return true;
}

gp_departure gp_departure_on(const gp_calendar *calendar, const gp_series_layout *layout,
                             gp_date date)
{
    const gp_calendar_issue *issue = gp_calendar_find(calendar, date);
    const gp_day *day = gp_series_day(layout, date);
    if (!issue)
        return day->count ? GP_ISSUE_MISSING : GP_AS_LAID_OUT;
    if (issue->puzzle_count != day->count)
        return day->count ? GP_ISSUE_MISCOUNTED : GP_ISSUE_EXTRA;
    return has_ordered_puzzles(issue, day) ? GP_AS_LAID_OUT : GP_ISSUE_UNLIKE;
}

gp_name gp_puzzle_number(const gp_calendar_issue *issue, int slot)
{
    gp_name name;
    char letter[] = {(char)('a' + slot), '\0'};
    snprintf(name.text, sizeof name.text, "%d%s", issue->number,
             issue->puzzle_count > 1 ? letter : "");
    return name;
}
