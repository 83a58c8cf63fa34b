#include "publish/series/refresh.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/edition_flags.h"

static const gp_flag flags[] = {
    {"check", NULL, "only name the folders that are out of date, and fail if any is", 0},
    {0},
};

static void add_folder(gp_visit *visit, const gp_refresh *job, const gp_stale_folder *folder)
{
    if (!gp_visit_wants_json(visit)) {
        gp_buffer_puts(visit->out, folder->trouble    ? "Left "
                                   : job->only_checks ? "Out of date: "
                                                      : "Refreshed ");
        gp_describe_stale_folder(visit->out, folder);
        gp_buffer_putc(visit->out, '\n');
        return;
    }
    gp_json json = gp_json_line(visit->out);
    gp_json_string(&json, "output", folder->known.path);
    gp_json_string(&json, "edition", folder->known.edition);
    gp_json_integer(&json, "issues", folder->stale);
    gp_json_integer(&json, "withdrawn", folder->withdrawn);
    gp_json_string(&json, "error", folder->trouble);
    gp_json_end_line(&json);
}

static gp_status report(gp_visit *visit, const gp_refresh *job, gp_error *error)
{
    int left = 0;
    for (size_t i = 0; i < job->folders.count; i++) {
        add_folder(visit, job, &job->folders.items[i]);
        left += job->only_checks || job->folders.items[i].trouble;
    }
    GP_TRY(gp_print_text(&visit->listing, error));
    if (left)
        return GP_FAIL(error, GP_REFUSED, "%d of %d folder%s may be out of date", left, job->known,
                       gp_plural(job->known));
    if (!job->known)
        gp_console_note("No folder is known. One becomes known when a series is exported to it.");
    else if (job->folders.count)
        gp_console_note("Send the files of those issues again.");
    else
        gp_console_note("Checked %d folder%s, and nothing is out of date.", job->known,
                        gp_plural(job->known));
    return GP_OK;
}

static gp_status refresh(gp_visit *visit, gp_error *error)
{
    gp_edition series = {0};
    if (visit->args->operands.count)
        GP_TRY(gp_visit_edition(&series, visit, error));
    if (series.serial && series.kind != GP_EDITION_SERIES)
        return GP_FAIL(error, GP_REFUSED, "the edition %s is a %s, and has no folders of issues",
                       series.name, gp_edition_kind_names[series.kind]);
    gp_refresh job = {visit->store, series.serial, gp_args_has(visit->args, "check"),
                      .reporter = &gp_console};
    gp_console_catch_interrupts();
    gp_status status = gp_refresh_run(&job, error);
    if (status == GP_OK)
        status = report(visit, &job, error);
    gp_refresh_free(&job);
    return status;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    return gp_visit_database(args, GP_STORE_WRITE, GP_FORMAT_JSON, refresh, error);
}

const gp_command gp_command_refresh = {
    .name = "refresh",
    .group = GP_GROUP_PUBLISH,
    .summary = "Bring a series' folders up to date after a change",
    .operands = "[EDITION]",
    .max_operands = 1,
    .examples = {{"refresh herald", "every folder of a series and its clients"},
                 {"refresh --check", "whether any series has stale files"}},
    .details = "After a swap, a cancellation or a change to the day of a solution, it writes those "
               "issues again, each folder with the layout that wrote it last. It removes the files "
               "of withdrawn issues, and picks no puzzles.",
    .flags = {flags, gp_report_format_flags},
    .run = run,
};
