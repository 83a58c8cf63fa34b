#include "cli/console.h"
#include "cli/results.h"
#include "config/levels.h"
#include "formats/check.h"

typedef struct rater {
    gp_listing listing;
    gp_levels levels;
} rater;

static void write_text(gp_buffer *out, const gp_entry *entry, const gp_record *record,
                       gp_ladder ladder)
{
    gp_name_entry(out, entry);
    gp_buffer_puts(out, ": ");
    gp_describe_record(out, record);
    const char *lesson = ladder == GP_LADDER_TEACHING ? gp_taught_key(record) : NULL;
    if (lesson)
        gp_buffer_printf(out, "; teaches %s", lesson);
    gp_buffer_printf(out, "\n  ID %s; effort %d", record->identity.id, record->rating.effort);
    const char *joint = "; steps:";
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        if (record->rating.uses[id] > 0) {
            gp_buffer_printf(out, "%s %d %s", joint, record->rating.uses[id],
                             gp_technique_get(id)->key);
            joint = ",";
        }
    }
    gp_buffer_putc(out, '\n');
}

static void rate_one(const void *context, gp_job *job)
{
    const rater *settings = context;
    gp_exporter exporter = settings->listing.exporter;
    gp_grid solution;
    if (!gp_entry_is_refused(&job->entry))
        gp_puzzle_check_unsolved(&job->entry.puzzle, &job->entry.refusal);
    if (!gp_entry_solve(&job->entry, &solution, exporter.style.notation))
        return;
    gp_record_rate(&job->record, &job->entry.puzzle, &solution, &settings->levels);
    if (exporter.format == GP_FORMAT_TEXT)
        write_text(&job->text, &job->entry, &job->record, exporter.ladder);
    else
        gp_export_add(&exporter, &job->text, &job->record, NULL, &job->entry.refusal);
}

static gp_status run_rate(const gp_args *args, gp_error *error)
{
    rater settings;
    GP_TRY(gp_listing_init(&settings.listing, args, GP_FORMAT_LINE, error));
    GP_TRY(gp_levels_load(&settings.levels, &gp_console, error));
    return gp_print_results(args, &settings.listing, "rating", rate_one, &settings, error);
}

const gp_command gp_command_rate = {
    .name = "rate",
    .group = GP_GROUP_PUZZLES,
    .summary = "Say how hard each puzzle is, and how long it takes",
    .operands = "INPUT",
    .min_operands = 1,
    .max_operands = 1,
    .examples =
        {
            {"rate week.txt", "every puzzle in a file, in any usual format"},
            {"rate week.csv --format json", "the same, for a script"},
            {"rate week.txt --ladder teaching", "also the technique that each one teaches"},
            {"rate - --variant diagonal", "diagonal puzzles that you paste"},
        },
    .details = "INPUT is a file, - for standard input, or a puzzle string. The rating is that of "
               "the hardest step needed, on Sudoku Explainer's scale, and is the same however the "
               "puzzle is turned or relabelled.\n\n"
               "A puzzle with no solution or several is refused, with help in finding the typo. "
               "The others are still rated, and the exit status is 1.",
    .flags = {gp_ladder_flags, gp_input_flags, gp_format_flags, gp_notation_flags, gp_jobs_flags},
    .run = run_rate,
};
