#include "cli/results.h"

#include "cli/console.h"
#include "formats/escape.h"
#include "logic/explain.h"

#include <inttypes.h>
#include <math.h>

gp_status gp_args_max_rating(int *out, const gp_args *args, gp_error *error)
{
    double rating = GP_RATING_UNLIMITED / 10.0;
    GP_TRY(gp_args_decimal(&rating, args, "max-rating", 1, rating, error));
    *out = (int)floor(rating * 10 + 1e-6);
    return GP_OK;
}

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

static void write_refusal(results *run, const gp_entry *entry)
{
    gp_buffer *out = &run->listing.text;
    if (run->listing.exporter.format == GP_FORMAT_TEXT) {
        gp_name_entry(out, entry);
        gp_buffer_puts(out, ": refused");
    } else if (run->listing.exporter.format == GP_FORMAT_LINE) {
        gp_buffer_puts(out, "refused");
    } else {
        gp_error located;
        gp_reader_blame(run->reader, entry, &located);
        gp_json json = {.out = out};
        gp_json_begin_object(&json, NULL);
        if (entry->puzzle.rules.size > 0)
            gp_json_puzzle_keys(&json, &entry->puzzle);
        gp_json_integer(&json, "line", entry->line);
        gp_json_string(&json, "error", located.message);
        if (entry->has_suspects)
            write_suspects(&json, entry, run->listing.exporter.style.notation);
        gp_json_end_object(&json);
    }
    gp_buffer_putc(out, '\n');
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
                      .work = pass_on_work,
                      .take = print_result,
                      .pause = print_burst,
                      .context = &run};
    gp_reader *reader;
    GP_TRY(gp_args_jobs(&batch.jobs, args, error));
    GP_TRY(gp_input_open(&reader, args, args->operands.items[0], error));
    run.reader = reader;
    gp_status status = gp_batch_run(&batch, reader, error);
    gp_reader_close(reader);
    gp_listing_free(&run.listing);
    if (status != GP_OK || batch.refused == 0)
        return status;
    if (batch.taken == 1)
        return GP_FAIL(error, GP_INVALID, "%s", "");
    return GP_FAIL(error, GP_INVALID, "%" PRId64 " of %" PRId64 " puzzles %s refused",
                   batch.refused, batch.taken, batch.refused == 1 ? "was" : "were");
}

void gp_write_paragraph(gp_buffer *out, const char *text, size_t indent)
{
    if (gp_console_is_terminal())
        gp_add_wrapped(out, text, indent);
    else
        gp_buffer_printf(out, "%s\n", text);
}

void gp_write_step(gp_listing *listing, const gp_board *board, const gp_step *step, int number)
{
    gp_buffer *out = &listing->text;
    gp_notation notation = listing->exporter.style.notation;
    if (listing->exporter.format == GP_FORMAT_JSON) {
        gp_json json = {.out = out};
        gp_json_begin_object(&json, NULL);
        gp_json_step_keys(&json, board, step, notation);
        gp_json_end_object(&json);
        gp_buffer_putc(out, '\n');
        return;
    }
    size_t start = out->length;
    if (number > 0)
        gp_buffer_printf(out, "%3d. ", number);
    gp_buffer_printf(out, "(%s) ", gp_tenths_string(step->rating).text);
    gp_buffer words = {0};
    gp_explain_step(&words, board, step, notation);
    gp_write_paragraph(out, gp_buffer_text(&words), out->length - start);
    gp_buffer_free(&words);
}

void gp_write_trial(gp_listing *listing, const gp_board *board, const gp_grid *solution,
                    gp_cells cells)
{
    const gp_lattice *lattice = board->geometry->lattice;
    int count = gp_cells_count(cells);
    gp_candidate placed[GP_MAX_CELLS];
    gp_buffer words = {0};
    gp_buffer_puts(&words, "Backtracking: no technique on the scale applies here, so the puzzle is "
                           "above it. Trying each possibility in turn gives ");
    for (int i = 0; i < count; i++) {
        int cell = gp_cells_pop(&cells);
        placed[i] = gp_candidate_at(cell, solution->cells[cell]);
        gp_buffer_separate(&words, (size_t)i, (size_t)count, "and");
        gp_buffer_printf(&words, "%s=%c",
                         gp_cell_name(lattice, cell, listing->exporter.style.notation).text,
                         gp_digit_symbol(placed[i].digit));
    }
    gp_buffer_putc(&words, '.');
    if (listing->exporter.format == GP_FORMAT_JSON) {
        gp_json json = {.out = &listing->text};
        gp_json_begin_object(&json, NULL);
        gp_json_string(&json, "technique", "backtracking");
        gp_json_string(&json, "name", "Backtracking");
        gp_json_tenths(&json, "rating", GP_RATING_ABOVE_SCALE);
        gp_json_bool(&json, "above_scale", true);
        gp_json_candidates(&json, "place", placed, count, lattice);
        gp_json_candidates(&json, "eliminate", NULL, 0, lattice);
        gp_json_string(&json, "text", gp_buffer_text(&words));
        gp_json_end_object(&json);
        gp_buffer_putc(&listing->text, '\n');
    } else {
        gp_write_paragraph(&listing->text, gp_buffer_text(&words), 0);
    }
    gp_buffer_free(&words);
}

gp_cells gp_tightest_cells(const gp_board *board)
{
    gp_cells tightest = {{0}};
    int fewest = GP_MAX_SIZE;
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        int count = gp_bit_count(board->candidates[cell]);
        if (count == 0 || count > fewest)
            continue;
        if (count < fewest)
            tightest = (gp_cells){{0}};
        fewest = count;
        gp_cells_add(&tightest, cell);
    }
    return tightest;
}
