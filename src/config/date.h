/* Calendar dates, with no time of day and no time zone. */
#ifndef GP_CONFIG_DATE_H
#define GP_CONFIG_DATE_H

#include "base/error.h"

#include <stddef.h>

/* Days since 1970-01-01, so dates are compared, added to and subtracted as numbers. */
typedef int gp_date;

typedef enum gp_weekday {
    GP_MONDAY,
    GP_TUESDAY,
    GP_WEDNESDAY,
    GP_THURSDAY,
    GP_FRIDAY,
    GP_SATURDAY,
    GP_SUNDAY,
    GP_WEEKDAY_COUNT
} gp_weekday;

/* "mon" to "sun", as layouts spell them. */
extern const char *const gp_weekday_keys[GP_WEEKDAY_COUNT];

typedef struct gp_date_parts {
    int year, month, day; /* month and day from 1 */
} gp_date_parts;

typedef struct gp_date_text {
    char text[40];
} gp_date_text;

/* Takes year-month-day only, from 1900 to 9999. A form such as 03/04/2027 is refused with what to
 * write instead. The message leaves it to the caller to say where. */
gp_status gp_date_parse(gp_date *out, const char *text, gp_error *error);

/* The same for a date that gridpress has written. */
static inline gp_date gp_date_of(const char *text)
{
    gp_date date = 0;
    gp_date_parse(&date, text, NULL);
    return date;
}

/* By the local clock. */
gp_date gp_date_today(void);

gp_date gp_date_from_parts(gp_date_parts parts);
gp_date_parts gp_date_split(gp_date date);
gp_weekday gp_date_weekday(gp_date date);

/* Weeks start on Monday. */
static inline gp_date gp_week_of(gp_date date)
{
    return date - (int)gp_date_weekday(date);
}

/* "2027-01-04", to be used within the expression: gp_date_string(date).text */
gp_date_text gp_date_string(gp_date date);

#endif
