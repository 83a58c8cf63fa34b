/* Which issue prints each solution.
 *
 * A block promises its readers a day, so the ledger keeps the delays with which an issue was
 * exported, and the layout changes them only by exporting that date again. The rest follows from
 * the calendar, which is how the chain closes over a cancelled issue. */
#ifndef GP_PUBLISH_SERIES_ANSWERS_H
#define GP_PUBLISH_SERIES_ANSWERS_H

#include "publish/series/calendar.h"

/* Dates, with both ends. It is empty if `to` is before `from`. */
typedef struct gp_date_range {
    gp_date from, to;
} gp_date_range;

#define GP_NO_DATES ((gp_date_range){1, 0})

static inline bool gp_dates_hold(gp_date_range range, gp_date date)
{
    return date >= range.from && date <= range.to;
}

/* Sets every issue's delays and due dates. A client's `followed` must have had its own set. */
void gp_time_answers(gp_calendar *calendar, const gp_series_layout *layout,
                     const gp_calendar *followed, gp_date_range exported_now);

/* One puzzle of one issue. */
typedef struct gp_answer_owed {
    const gp_calendar_issue *issue;
    int slot;
} gp_answer_owed;

typedef GP_LIST(gp_answer_owed) gp_answers_owed;

/* The solutions of earlier issues that this one prints, oldest first. The caller frees the items.
 */
gp_answers_owed gp_answers_due(const gp_calendar *calendar, const gp_calendar_issue *issue);

#endif
