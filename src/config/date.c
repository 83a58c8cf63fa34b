#include "config/date.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    FIRST_YEAR = 1900,
    YEAR_DIGITS = 4,
    SECONDS_A_DAY = 86400,
    DAYS_BEFORE_1970 = 719468, /* from 1 March of year 0 */
    PART_COUNT = 3
};

const char *const gp_weekday_keys[GP_WEEKDAY_COUNT] = {"mon", "tue", "wed", "thu",
                                                       "fri", "sat", "sun"};

/* Years are counted from March, so that a leap day ends one. Each five months then have 153 days.
 */
gp_date gp_date_from_parts(gp_date_parts parts)
{
    int years = parts.year - (parts.month < 3);
    int months = (parts.month + 9) % 12;
    return years * 365 + years / 4 - years / 100 + years / 400 + (months * 153 + 2) / 5 +
           parts.day - 1 - DAYS_BEFORE_1970;
}

gp_date_parts gp_date_split(gp_date date)
{
    time_t seconds = (time_t)date * SECONDS_A_DAY;
    struct tm midnight = {0};
    gmtime_r(&seconds, &midnight);
    return (gp_date_parts){midnight.tm_year + FIRST_YEAR, midnight.tm_mon + 1, midnight.tm_mday};
}

gp_weekday gp_date_weekday(gp_date date)
{
    /* Day 0 was a Thursday. */
    return (gp_weekday)((date % GP_WEEKDAY_COUNT + GP_WEEKDAY_COUNT + GP_THURSDAY) %
                        GP_WEEKDAY_COUNT);
}

gp_date_text gp_date_string(gp_date date)
{
    gp_date_parts parts = gp_date_split(date);
    gp_date_text out;
    snprintf(out.text, sizeof out.text, "%04d-%02d-%02d", parts.year, parts.month, parts.day);
    return out;
}

/* An impossible date, such as 30 February, comes back from a round trip as another. */
static bool exists(gp_date_parts parts)
{
    gp_date_parts back = gp_date_split(gp_date_from_parts(parts));
    return parts.year >= FIRST_YEAR && back.month == parts.month && back.day == parts.day &&
           back.year == parts.year;
}

/* Reads three numbers of up to four digits, parted by '-', '/' or '.'. */
static bool split_numbers(int numbers[PART_COUNT], const char *text)
{
    text += strspn(text, " \t");
    for (int i = 0; i < PART_COUNT; i++) {
        if (i > 0 && (!*text || !strchr("-/.", *text++)))
            return false;
        size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > YEAR_DIGITS)
            return false;
        numbers[i] = (int)strtol(text, NULL, 10);
        text += digits;
    }
    return !text[strspn(text, " \t")];
}

static gp_status refuse_year_last(const int numbers[PART_COUNT], const char *text, gp_error *error)
{
    gp_date_parts day_first = {numbers[2], numbers[1], numbers[0]};
    gp_date_parts month_first = {numbers[2], numbers[0], numbers[1]};
    gp_date one = gp_date_from_parts(exists(day_first) ? day_first : month_first);
    gp_date other = gp_date_from_parts(exists(month_first) ? month_first : day_first);
    if (!exists(day_first) && !exists(month_first))
        return GP_FAIL(error, GP_INVALID,
                       "%s is not a date; write year-month-day, as in 2027-01-31", text);
    if (one == other)
        return GP_FAIL(error, GP_INVALID, "dates are written year-month-day; for %s write %s", text,
                       gp_date_string(one).text);
    return GP_FAIL(error, GP_INVALID,
                   "%s could mean either of two days; write year-month-day: %s or %s", text,
                   gp_date_string(one).text, gp_date_string(other).text);
}

gp_status gp_date_parse(gp_date *out, const char *text, gp_error *error)
{
    int numbers[PART_COUNT];
    if (!split_numbers(numbers, text))
        return GP_FAIL(error, GP_INVALID,
                       "\"%.80s\" is not a date; write year-month-day, as in 2027-01-31", text);
    if (numbers[0] < FIRST_YEAR)
        return refuse_year_last(numbers, text, error);
    gp_date_parts parts = {numbers[0], numbers[1], numbers[2]};
    if (!exists(parts))
        return GP_FAIL(error, GP_INVALID,
                       "there is no such day as %s; check it, and write year-month-day", text);
    *out = gp_date_from_parts(parts);
    return GP_OK;
}

gp_date gp_date_today(void)
{
    const time_t now = time(NULL);
    struct tm local;
    if (!localtime_r(&now, &local))
        return (gp_date)(now / SECONDS_A_DAY);
    return gp_date_from_parts(
        (gp_date_parts){local.tm_year + FIRST_YEAR, local.tm_mon + 1, local.tm_mday});
}
