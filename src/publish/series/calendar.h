/* Every issue of a series in order, from its start: the ledger's where it has them, and the
 * layout's elsewhere.
 *
 * Issues are claimed a whole week at a time, so a week in which the ledger has any is settled, and
 * the layout has no say there. So are the dates between an issue and the one whose solution it
 * prints. That is why no edit to a layout can alter an issue that has been exported. */
#ifndef GP_PUBLISH_SERIES_CALENDAR_H
#define GP_PUBLISH_SERIES_CALENDAR_H

#include "publish/series/layout.h"
#include "store/ledger.h"

typedef struct gp_calendar_issue {
    gp_date date;
    int number, puzzle_count;
    bool is_held;   /* the ledger has it */
    bool is_listed; /* it is in the output folder, or will be */
    bool is_written;
    int surplus; /* how many more issues lie between its held neighbours than there are numbers */
    const gp_record *records; /* once they are supplied */
} gp_calendar_issue;

/* The issue before items[i] is items[i - 1]. */
typedef GP_LIST(gp_calendar_issue) gp_calendar;

/* What the layout prints on a date. Its count is 0 if there is no issue. */
const gp_day *gp_series_day(const gp_series_layout *layout, gp_date date);

/* Lists the issues from `start` to the end of the week of `last`, or to the last that is held. The
 * caller frees the items. */
gp_calendar gp_calendar_of(const gp_series_layout *layout, const gp_issue_list *held, gp_date start,
                           gp_date last);

/* The index of the date's issue, or the count if it has none. */
size_t gp_calendar_find(const gp_calendar *calendar, gp_date date);

/* What a puzzle is called in print: "6", or "6a" and "6b" when its issue has several. */
gp_name gp_puzzle_number(const gp_calendar_issue *issue, int slot);

#endif
