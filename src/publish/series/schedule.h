/* A series as its layout and the ledger have it together: every issue's date, number, puzzles and
 * blocks. It writes nothing. To show some issues:
 *
 *     gp_schedule_open(&schedule, layout, store, &request, dates, error);
 *     ...set `is_listed` on those of schedule.calendar...
 *     gp_schedule_mark_needs(&schedule);
 *     gp_schedule_load(&schedule, store, error);
 *     gp_block_plans_make(&plans, layout, &schedule.calendar, error);
 *     gp_draw_block(picture, gp_block_plan_for(&plans, &issue->blocks[0]), &issue->blocks[0],
 * error);
 */
#ifndef GP_PUBLISH_SERIES_SCHEDULE_H
#define GP_PUBLISH_SERIES_SCHEDULE_H

#include "publish/series/answers.h"

/* Empty when zeroed. */
typedef struct gp_schedule {
    const gp_series_layout *layout;
    gp_edition_request request;
    gp_edition edition; /* its serial is 0 until it has been exported */
    gp_date start, last;
    gp_issue_list held;
    gp_claim_list claims;
    gp_calendar calendar;
    struct gp_schedule *followed; /* for a client */
    gp_arena arena;
} gp_schedule;

/* Only the request's layout, answer and question are read. `dates` are to be exported, as the
 * layout now has them; they may be GP_NO_DATES. Call gp_schedule_free() whatever the result. */
gp_status gp_schedule_open(gp_schedule *schedule, const gp_series_layout *layout, gp_store *store,
                           const gp_edition_request *request, gp_date_range dates, gp_error *error);
void gp_schedule_free(gp_schedule *schedule);

/* The schedule whose edition owns the puzzles: itself, or the one that it follows. */
static inline gp_schedule *gp_schedule_owner(gp_schedule *schedule)
{
    return schedule->followed ? schedule->followed : schedule;
}

/* Sets `is_needed` on the whole week of each listed issue, and of each whose solution that prints.
 */
void gp_schedule_mark_needs(gp_schedule *schedule);
void gp_schedule_need_week(gp_schedule *schedule, gp_date date);

/* Gives the needed issues their records and statuses, and the listed ones their blocks. A puzzle
 * that has not been picked yet is a blank grid of its order's kind and level, with no ID. */
gp_status gp_schedule_load(gp_schedule *schedule, gp_store *store, gp_error *error);

/* Dates are planned without the lock. This fails if another export has since given the edition,
 * as it is now, a different start, or settled some weeks with different days. */
gp_status gp_schedule_confirm(gp_schedule *schedule, gp_store *store, const gp_edition *edition,
                              gp_error *error);

#endif
