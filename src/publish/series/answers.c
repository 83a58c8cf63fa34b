#include "publish/series/answers.h"

/* A layout that says nothing never lets a withheld answer out. */
static gp_delay own_delay(const gp_calendar_issue *issue, int slot, const gp_slot *asked,
                          gp_date_range exported_now)
{
    if (!issue->held || issue->held->state != GP_ISSUE_EXPORTED)
        return asked->delay;
    const gp_delay promised = issue->held->delays[slot];
    bool may_change = gp_dates_hold(exported_now, issue->date) &&
                      (asked->states_delay || !gp_delay_withholds(promised));
    return may_change ? asked->delay : promised;
}

/* No client gives away a prize puzzle's answer early. One that the series never prints is the
 * client's to print, if it says so. */
static gp_delay client_delay(gp_delay own, const gp_slot *asked, gp_delay followed)
{
    if (followed == GP_DELAY_FOREVER)
        return asked->states_delay ? own : followed;
    return followed > 0 && own != GP_DELAY_FOREVER && own < followed ? followed : own;
}

static gp_date due_date(const gp_calendar *calendar, const gp_calendar_issue *issue, gp_delay delay)
{
    if (delay == GP_DELAY_SAME_DAY || delay == GP_DELAY_FOREVER)
        return delay == GP_DELAY_SAME_DAY ? issue->date : 0;
    size_t index =
        gp_calendar_from(calendar, issue->date + (delay == GP_DELAY_NEXT_ISSUE ? 1 : delay));
    return index < calendar->count ? calendar->items[index].date : 0;
}

void gp_time_answers(gp_calendar *calendar, const gp_series_layout *layout,
                     const gp_calendar *followed, gp_date_range exported_now)
{
    for (size_t i = 0; i < calendar->count; i++) {
        gp_calendar_issue *issue = &calendar->items[i];
        const gp_calendar_issue *source = followed ? gp_calendar_find(followed, issue->date) : NULL;
        for (int slot = 0; slot < issue->puzzle_count; slot++) {
            const gp_slot *asked = gp_series_slot(layout, issue->date, slot);
            const gp_delay own = issue->own_delays[slot] =
                own_delay(issue, slot, asked, exported_now);
            issue->delays[slot] = source ? client_delay(own, asked, source->delays[slot]) : own;
            issue->due[slot] = due_date(calendar, issue, issue->delays[slot]);
        }
    }
}

gp_answers_owed gp_answers_due(const gp_calendar *calendar, const gp_calendar_issue *issue)
{
    gp_answers_owed owed = {0};
    if (issue == calendar->items)
        return owed;
    size_t first = gp_calendar_from(calendar, issue[-1].date - GP_LONGEST_DELAY);
    for (const gp_calendar_issue *earlier = &calendar->items[first]; earlier < issue; earlier++)
        for (int slot = 0; slot < earlier->puzzle_count; slot++)
            if (earlier->due[slot] == issue->date)
                GP_PUSH(&owed, (gp_answer_owed){earlier, slot});
    return owed;
}
