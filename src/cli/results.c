#include "cli/results.h"

#include "cli/console.h"
#include "formats/escape.h"

#include <inttypes.h>

void gp_name_entry(gp_buffer *out, const gp_entry *entry)
{
    gp_buffer_printf(out, "Line %" PRId64 "%s", entry->line, entry->title[0] ? ", " : "");
    gp_line_escape(out, entry->title);
}

typedef struct results {
    gp_listing listing;
    bool is_terminal;
    const gp_reader *reader;
    void (*work)(const void *context, gp_job *job);
    const void *context;
} results;

static void pass_on_work(const void *context, gp_job *job)
{
    const results *run = context;
    run->work(run->context, job);
}

static void write_suspects(gp_json *json, const gp_entry *entry, gp_notation notation)
{
    const gp_rules *rules = &entry->puzzle.rules;
    gp_json_begin_array(json, "suspects");
    for (int cell = 0; cell < gp_rules_cell_count(rules); cell++) {
        if (entry->suspects.mends[cell])
            gp_json_string(json, NULL, gp_cell_name(gp_lattice_of(rules), cell, notation).text);
    }
    gp_json_end_array(json);
    if (entry->suspects.is_cut_short)
        gp_json_bool(json, "suspects_cut_short", true);
}

/* Scripts match results to puzzles by their places, so only text, which names lines, skips any. */
static void write_refusal(results *run, const gp_entry *entry)
{
    gp_buffer *out = &run->listing.text;
    if (run->listing.exporter.format == GP_FORMAT_TEXT) {
        if (entry->is_echo)
            return;
        gp_name_entry(out, entry);
        gp_buffer_puts(out, ": refused\n");
    } else if (run->listing.exporter.format == GP_FORMAT_LINE) {
        gp_buffer_puts(out, "refused\n");
    } else {
        gp_error located;
        gp_reader_blame(run->reader, entry, &located);
        gp_json json = gp_json_line(out);
        if (entry->puzzle.rules.size > 0)
            gp_json_puzzle_keys(&json, &entry->puzzle);
        gp_json_integer(&json, "line", entry->line);
        gp_json_string(&json, "error", located.message);
        if (entry->has_suspects)
            write_suspects(&json, entry, run->listing.exporter.style.notation);
        gp_json_end_line(&json);
    }
}

static gp_status print_result(void *context, const gp_job *job, gp_error *error)
{
    results *run = context;
    if (gp_entry_is_refused(&job->entry))
        write_refusal(run, &job->entry);
    else
        gp_buffer_append(&run->listing.text, job->text.data, job->text.length);
    /* Keeps a refusal's line beside its message where the two streams share a terminal. */
    return run->is_terminal ? gp_print_text(&run->listing, error) : GP_OK;
}

static gp_status print_burst(void *context, gp_error *error)
{
    GP_TRY(gp_print_text(&((results *)context)->listing, error));
    return gp_console_flush(error);
}

gp_status gp_print_results(const gp_args *args, const gp_listing *listing, const char *task,
                           void (*work)(const void *context, gp_job *job), const void *context,
                           gp_error *error)
{
    results run = {.listing.exporter = listing->exporter,
                   .is_terminal = gp_console_is_terminal(),
                   .work = work,
                   .context = context};
    gp_batch batch = {.task = task,
                      .reporter = &gp_console,
                      .complain = gp_console_error,
                      .work = pass_on_work,
                      .take = print_result,
                      .pause = print_burst,
                      .context = &run};
    gp_reader *reader;
    GP_TRY(gp_args_jobs(&batch.jobs, args, error));
    GP_TRY(gp_input_open(&reader, args, args->operands.items[0], error));
    run.reader = reader;
    gp_status status = gp_batch_work(&batch, reader, error);
    gp_console_clear_progress();
    gp_reader_close(reader);
    gp_listing_free(&run.listing);
    if (status != GP_OK || batch.refused == 0)
        return status;
    if (batch.complaints == 1 && batch.refused == batch.taken)
        return GP_FAIL(error, GP_INVALID, "%s", "");
    return GP_FAIL(error, GP_INVALID, "%" PRId64 " of %" PRId64 " puzzles %s refused",
                   batch.refused, batch.taken, batch.refused == 1 ? "was" : "were");
}
