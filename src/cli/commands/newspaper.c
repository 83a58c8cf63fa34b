#include "base/file.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/edition_flags.h"
#include "config/length.h"
#include "config/levels.h"
#include "publish/series/refresh.h"
#include "publish/series/series.h"
#include "publish/templates.h"

#include <string.h>

static const gp_flag flags[] = {
    {"from", "DATE", "the first date to export, such as 2027-01-04", 0},
    {"to", "DATE", "the last date to export", 0},
    {"output", "DIR", "the folder for the files [output/NAME]", 'o'},
    {"proof", NULL, "pick the puzzles, approved or not, and write only proof.pdf", 0},
    {"replace", "DATE", "give this issue a new puzzle, and rewrite the block with its solution", 0},
    {"slot", "N", "with --replace, which of the issue's puzzles, from 1 [all of them]", 0},
    {"force", NULL, "change the puzzles of a locked series", 0},
    {"no-generate", NULL, "use only puzzles that are in stock", 0},
    {"seed", "N", "the seed for choosing and generating puzzles [a fresh one]", 0},
    {"timeout", "SECONDS", "give up if generating one kind of puzzle takes longer", 0},
    {0},
};

static gp_status read_dates(gp_series_export *job, const gp_args *args, gp_error *error)
{
    job->replaces = gp_args_has(args, "replace");
    GP_TRY(gp_args_date(&job->replaced, args, "replace", error));
    GP_TRY(gp_args_int(&job->replaced_slot, args, "slot", 1, GP_MAX_ISSUE_PUZZLES, error));
    if (job->replaced_slot && !job->replaces)
        return GP_FAIL(error, GP_USAGE, "--slot chooses a puzzle to replace; add --replace DATE");
    job->dates.from = job->dates.to = job->replaced;
    GP_TRY(gp_args_date(&job->dates.from, args, "from", error));
    GP_TRY(gp_args_date(&job->dates.to, args, "to", error));
    int given = gp_args_has(args, "from") + gp_args_has(args, "to");
    if (given == 1 || (!given && !job->replaces))
        return GP_FAIL(error, GP_USAGE,
                       "give both ends of the range, as in --from 2027-01-04 --to 2027-12-31");
    if (job->dates.to < job->dates.from)
        return GP_FAIL(error, GP_USAGE, "--to %s is before --from %s; swap them",
                       gp_date_string(job->dates.to).text, gp_date_string(job->dates.from).text);
    if (job->dates.to - job->dates.from > GP_MAX_SERIES_RANGE)
        return GP_FAIL(error, GP_USAGE,
                       "%s to %s is over ten years; check the dates, or export it in parts",
                       gp_date_string(job->dates.from).text, gp_date_string(job->dates.to).text);
    return GP_OK;
}

static gp_status read_supply(gp_supply *supply, const gp_args *args, gp_error *error)
{
    GP_TRY(gp_args_answer(&supply->request.answer, args, error));
    GP_TRY(gp_args_decimal(&supply->timeout, args, "timeout", 0, GP_LONGEST_TIMEOUT, error));
    supply->force = gp_args_has(args, "force");
    supply->no_generate = gp_args_has(args, "no-generate");
    supply->reporter = &gp_console;
    GP_TRY(gp_args_jobs(&supply->jobs, args, error));
    return gp_args_seed(&supply->seed, args, error);
}

static void report_proof(const gp_series_export *job)
{
    gp_console_note("Wrote %s/proof.pdf, with %d issue%s, and no other file.", job->folder,
                    job->written, gp_plural(job->written));
    if (!job->unapproved)
        return;
    gp_buffer name = {0};
    gp_put_shell_word(&name, job->edition.name);
    gp_console_note("%d puzzle%s not approved. To sign off all that are unreviewed:\n    gridpress "
                    "approve --edition%s --from %s --to %s",
                    job->unapproved, job->unapproved == 1 ? " is" : "s are", name.data,
                    gp_date_string(job->dates.from).text, gp_date_string(job->dates.to).text);
    gp_buffer_free(&name);
}

static void report(const gp_series_export *job)
{
    gp_buffer puzzles = {0};
    gp_supply_describe(&puzzles, job->supply);
    gp_console_note("For the edition \"%s\": %s.", job->supply->edition.name,
                    gp_buffer_text(&puzzles));
    gp_buffer_free(&puzzles);
    if (job->task == GP_SERIES_PROOF) {
        report_proof(job);
        return;
    }
    gp_console_note("Wrote %d issue%s to %s; each block is %.5g x %.5g pt (%.1f x %.1f mm).",
                    job->written, gp_plural(job->written), job->folder, job->block_width,
                    job->block_height, job->block_width / GP_MM, job->block_height / GP_MM);
    gp_console_note("Its proof.pdf, schedule.csv and manifest.json cover %d issue%s.", job->listed,
                    gp_plural(job->listed));
    if (job->withholds)
        gp_console_note(
            "Those three have the withheld answers, so send or upload only the others.");
}

static gp_status print_json(gp_listing *listing, const gp_series_export *job, gp_error *error)
{
    gp_json json = gp_json_line(&listing->text);
    gp_json_string(&json, "output", job->folder);
    gp_json_string(&json, "edition", job->edition.name);
    gp_json_integer(&json, "issues", job->written);
    gp_json_integer(&json, "kept", job->supply->kept);
    gp_json_integer(&json, "generated", job->supply->generated);
    gp_json_end_line(&json);
    return gp_print_text(listing, error);
}

static gp_status export_series(gp_series_export *job, const gp_args *args, gp_error *error)
{
    gp_supply *supply = job->supply;
    job->task = gp_args_has(args, "proof") ? GP_SERIES_PROOF : GP_SERIES_EXPORT;
    GP_TRY(gp_database_open(&supply->store, args, job->replaces ? GP_STORE_WRITE : GP_STORE_CREATE,
                            error));
    gp_console_catch_interrupts();
    GP_TRY(gp_series_run(job, error));
    report(job);
    if (job->has_changed)
        gp_note_stale_folders(supply->store, &job->edition, &gp_console);
    return GP_OK;
}

/* "output/daily" for papers/daily.yaml. The caller frees it. */
static char *usual_folder(const char *layout)
{
    const char *name = gp_path_name(layout);
    gp_buffer path = {0};
    gp_buffer_printf(&path, "output/%.*s", gp_path_stem_length(name), name);
    return gp_buffer_take(&path);
}

static gp_status run(const gp_args *args, gp_error *error)
{
    gp_levels levels;
    gp_series_layout layout = {0};
    gp_question question = {0};
    gp_supply supply = {.levels = &levels,
                        .request = {.layout = args->operands.items[0], .question = &question}};
    gp_series_export job = {.layout = &layout, .supply = &supply};
    gp_listing listing;
    GP_TRY(gp_listing_init(&listing, args, GP_FORMAT_JSON, error));
    GP_TRY(read_dates(&job, args, error));
    GP_TRY(read_supply(&supply, args, error));
    GP_TRY(gp_database_check_project(args, supply.request.layout, error));
    GP_TRY(gp_levels_load(&levels, &gp_console, error));
    gp_document *document;
    GP_TRY(gp_template_open(&document, &supply.request.is_built_in, GP_NEWSPAPER_TEMPLATES,
                            supply.request.layout, &gp_console, error));

    char *folder = usual_folder(supply.request.layout);
    job.folder = gp_args_has(args, "output") ? gp_args_text(args, "output") : folder;
    gp_status status = gp_series_layout_read(&layout, document, &gp_console, error);
    if (status == GP_OK)
        status = export_series(&job, args, error);
    if (status == GP_OK && listing.exporter.format == GP_FORMAT_JSON)
        status = print_json(&listing, &job, error);
    gp_listing_free(&listing);
    gp_supply_free(&supply);
    gp_store_close(supply.store);
    gp_series_layout_free(&layout);
    gp_document_free(document);
    free(folder);
    return gp_show_question(&question, args, status, error);
}

const gp_command gp_command_newspaper = {
    .name = "newspaper",
    .group = GP_GROUP_PUBLISH,
    .summary = "Export a newspaper series, a few files for each issue",
    .operands = "LAYOUT",
    .min_operands = 1,
    .max_operands = 1,
    .examples =
        {
            {"newspaper daily --from 2027-01-04 --to 2027-12-31", "a year, into output/daily"},
            {"newspaper herald.yaml --from 2027-03-01 --to 2027-03-31 -o march",
             "a month of your own series"},
            {"newspaper herald.yaml --replace 2027-03-09 -o march", "swap one day's puzzle"},
            {"newspaper herald.yaml --from 2027-04-01 --to 2027-04-30 --proof",
             "a month to sign off"},
        },
    .details =
        "LAYOUT is a YAML file, or a template that `gridpress templates` lists. Each issue "
        "gets DATE-puzzle, DATE-solution and DATE-block, which holds the heading, the puzzle "
        "and the previous issue's solution. The folder also gets proof.pdf, schedule.csv and "
        "manifest.json.\n\n"
        "A date keeps its puzzle and number however often it is exported, and no book or "
        "other series gets that puzzle.",
    .flags = {flags, gp_answer_flags, gp_jobs_flags, gp_report_format_flags},
    .run = run,
};
