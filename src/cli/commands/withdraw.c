#include "editions/withdraw.h"
#include "cli/console.h"
#include "cli/edition_flags.h"
#include "publish/series/refresh.h"

#include <string.h>

static const gp_flag flags[] = {
    {"from", "DATE", "take back every issue from this date on", 0},
    {"date", "DATE", "cancel the issue of this date alone", 0},
    {"force", NULL, "change the series even if it is locked", 0},
    {0},
};

static gp_status take_back(gp_withdrawal *done, gp_edition *series, const gp_visit *visit,
                           gp_date date, gp_error *error)
{
    GP_TRY(gp_visit_edition(series, visit, error));
    if (series->kind != GP_EDITION_SERIES)
        return GP_FAIL(error, GP_REFUSED,
                       "the edition %s is a %s, and has no issues; `gridpress release` gives up a "
                       "whole edition",
                       series->name, gp_edition_kind_names[series->kind]);
    const gp_date_text day = gp_date_string(date);
    const bool is_open_ended = gp_args_has(visit->args, "from");
    GP_TRY(gp_edition_check_can_take_back(
        visit->store, series, day.text, is_open_ended ? NULL : day.text,
        gp_args_has(visit->args, "force"), "withdrawing issues", error));
    return is_open_ended ? gp_withdraw_from(done, visit->store, series, day.text, error)
                         : gp_withdraw_one(done, visit->store, series, day.text, error);
}

static void note_next_issue(const gp_withdrawal *done)
{
    for (size_t i = 0; i < done->left.count; i++) {
        const gp_issue *issue = &done->left.items[i];
        if (strcmp(issue->date, done->taken.items[0].date) < 0 ||
            issue->state == GP_ISSUE_CANCELLED)
            continue;
        if (issue->state == GP_ISSUE_EXPORTED &&
            strcmp(issue->previous, done->taken.items[0].previous) == 0)
            gp_console_note("Export %s again to every folder that has it, since its block has the "
                            "cancelled puzzle's solution.",
                            issue->date);
        return;
    }
}

static void note_last_run(const gp_issue_list *left)
{
    size_t first = left->count ? gp_last_run(left) : 0;
    if (first)
        gp_console_note("The issues from %s on follow a gap, and keep their numbers; --from %s "
                        "takes them back too.",
                        left->items[first].date, left->items[first].date);
}

static void report(gp_visit *visit, const gp_withdrawal *done, const gp_edition *series)
{
    const gp_issue_list *taken = &done->taken;
    const char *first = taken->items[0].date, *last = taken->items[taken->count - 1].date;
    gp_warn_of_passed_dates(taken, "Whatever was printed must stay for the solutions to follow on; "
                                   "`gridpress recover` on its manifest.json puts it back");
    if (gp_args_has(visit->args, "from"))
        note_last_run(&done->left);
    else
        note_next_issue(done);
    gp_console_note(
        "No file has changed. The files of the withdrawn dates must not be printed, nor "
        "any later block that has their solutions.");
    gp_note_stale_folders(visit->store, series, &gp_console);
    if (gp_visit_wants_json(visit)) {
        gp_json json = gp_json_line(visit->out);
        gp_json_string(&json, "name", series->name);
        gp_json_integer(&json, "withdrawn", (int64_t)taken->count);
        gp_json_string(&json, "first", first);
        gp_json_string(&json, "last", last);
        gp_json_end_line(&json);
        return;
    }
    if (taken->count == 1)
        gp_buffer_printf(visit->out, "Withdrew the issue of %s from ", first);
    else
        gp_buffer_printf(visit->out, "Withdrew %zu issues, %s to %s, from ", taken->count, first,
                         last);
    gp_put_edition(visit->out, series);
    gp_buffer_puts(visit->out, ".\n");
}

static gp_status withdraw(gp_visit *visit, gp_error *error)
{
    gp_date date = 0;
    GP_TRY(gp_args_date(&date, visit->args, "from", error));
    GP_TRY(gp_args_date(&date, visit->args, "date", error));
    GP_TRY(gp_store_begin(visit->store, error));
    gp_withdrawal done = {0};
    gp_edition series;
    gp_status status =
        gp_store_end(visit->store, take_back(&done, &series, visit, date, error), error);
    if (status == GP_OK && done.taken.count)
        report(visit, &done, &series);
    free(done.taken.items);
    free(done.left.items);
    return status;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    if (gp_args_has(args, "from") == gp_args_has(args, "date"))
        return GP_FAIL(error, GP_USAGE,
                       "give --from DATE for every issue from then on, or --date DATE for one");
    return gp_visit_database(args, GP_STORE_WRITE, GP_FORMAT_JSON, withdraw, error);
}

const gp_command gp_command_withdraw = {
    .name = "withdraw",
    .group = GP_GROUP_DATABASE,
    .summary = "Take issues of a series back",
    .operands = "EDITION",
    .min_operands = 1,
    .max_operands = 1,
    .examples = {{"withdraw herald --from 2037-01-01", "undo an export of the wrong year"},
                 {"withdraw herald --date 2027-03-09", "cancel one issue"}},
    .details = "After --from, the layout decides those dates and their numbers afresh. After "
               "--date, no other issue changes its number, and the next one prints the solution "
               "that the cancelled one owed.\n\n"
               "The withdrawn puzzles stay owned, and are never printed again.",
    .flags = {flags, gp_report_format_flags},
    .run = run,
};
