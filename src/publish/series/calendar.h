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
    const gp_issue *held; /* the ledger's, or NULL */
    int surplus; /* how many more issues lie between its held neighbours than there are numbers */

    /* By slot; see series/answers.h. */
    gp_delay own_delays[GP_MAX_ISSUE_PUZZLES]; /* before a followed series has its say */
    gp_delay delays[GP_MAX_ISSUE_PUZZLES];
    gp_date due[GP_MAX_ISSUE_PUZZLES]; /* the issue that prints the solution, or 0 */

    bool is_listed; /* it is in the output folder, or will be */
    bool is_written;
    bool is_needed;       /* its week has a listed issue, or a solution that one prints */
    unsigned old_formats; /* as bits, those in which the folder had files for it */

    /* See gp_schedule_load(). */
    const gp_record *records;
    gp_review_status statuses[GP_MAX_ISSUE_PUZZLES];
    const struct gp_block *blocks;
    int block_count;
} gp_calendar_issue;

/* The issue before items[i] is items[i - 1]. */
typedef GP_LIST(gp_calendar_issue) gp_calendar;

/* The first of the layout's own `skip` that has the date, or NULL. */
const gp_holiday *gp_series_holiday(const gp_series_layout *layout, gp_date date);

/* What the layout prints on a date. Its count is 0 if there is no issue. */
const gp_day *gp_series_day(const gp_series_layout *layout, gp_date date);

/* How it presents the puzzle in a slot, which it may have dropped since that was claimed. */
const gp_slot *gp_series_slot(const gp_series_layout *layout, gp_date date, int slot);

/* Whether a client wants whatever its series prints on a date. */
bool gp_client_takes(const gp_series_layout *client, gp_date date);

/* Lists the issues from `start` until well after `last` and the last that is held, so that any
 * solution finds its day. A client needs the calendar that it follows. `held` must outlive the
 * result, whose items the caller frees. */
gp_calendar gp_calendar_of(const gp_series_layout *layout, const gp_calendar *followed,
                           const gp_issue_list *held, gp_date start, gp_date last);

/* The index of the first issue on or after the date, or the count if there is none. */
size_t gp_calendar_from(const gp_calendar *calendar, gp_date date);

/* The date's issue, or NULL. */
gp_calendar_issue *gp_calendar_find(const gp_calendar *calendar, gp_date date);

/* How a settled date differs from what the layout now says of it. */
typedef enum gp_departure {
    GP_AS_LAID_OUT,
    GP_ISSUE_MISSING,
    GP_ISSUE_EXTRA,
    GP_ISSUE_MISCOUNTED,
    GP_ISSUE_UNLIKE,
    GP_DEPARTURE_COUNT
} gp_departure;

/* The date's issue, if it has one, must have its records. */
gp_departure gp_departure_on(const gp_calendar *calendar, const gp_series_layout *layout,
                             gp_date date);

/* What a puzzle is called in print: "6", or "6a" and "6b" when its issue has several. */
gp_name gp_puzzle_number(const gp_calendar_issue *issue, int slot);

#endif
