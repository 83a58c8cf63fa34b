#include "base/file.h"
#include "base/output.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/steps.h"
#include "config/levels.h"
#include "publish/explanation.h"

static const gp_flag explain_flags[] = {
    {"output", "FILE", "write an illustrated PDF instead", 'o'},
    {"paper", "SIZE", "a4 or letter, for the PDF [a4]", 0},
    {0},
};

static void write_steps(gp_listing *listing, const gp_explanation *story)
{
    const gp_record *record = story->record;
    const gp_walkthrough *walkthrough = story->walkthrough;
    bool is_text = listing->exporter.format == GP_FORMAT_TEXT;
    gp_text_grid grid = {.puzzle = &record->puzzle, .found_by = walkthrough->found_by};
    if (is_text) {
        gp_export_add(&listing->exporter, &listing->text, record, NULL, NULL);
        gp_buffer_putc(&listing->text, '\n');
    }
    gp_board board = walkthrough->start;
    for (int i = 0; i < walkthrough->step_count; i++) {
        gp_write_step(listing, &board, &walkthrough->steps[i], i + 1);
        gp_board_apply(&board, &walkthrough->steps[i]);
    }
    gp_cells empty = {{0}};
    for (int cell = 0; cell < board.geometry->cell_count; cell++) {
        if (!board.digits.cells[cell])
            gp_cells_add(&empty, cell);
    }
    if (board.empty_count > 0)
        gp_write_trial(listing, &board, &record->solution, empty);
    if (is_text) {
        grid.digits = &record->solution;
        gp_buffer_puts(&listing->text, "\nSolution:\n");
        gp_text_grid_write(&listing->text, &grid, listing->exporter.style);
        gp_text_grid_legend(&listing->text, listing->exporter.style);
    }
}

static gp_status write_pdf(const gp_explanation *story, const char *path, const char *input,
                           gp_error *error)
{
    gp_output *output = gp_output_new();
    gp_output_protect(output, input);
    int pages;
    gp_status status = gp_explanation_publish(&pages, output, path, story, error);
    if (status == GP_OK)
        gp_console_note("Wrote %s: %d step%s on %d page%s.", path, story->walkthrough->step_count,
                        gp_plural(story->walkthrough->step_count), pages, gp_plural(pages));
    gp_output_free(output);
    return status;
}

static gp_status run_explain(const gp_args *args, gp_error *error)
{
    const char *input = args->operands.items[0];
    const char *path = gp_args_text(args, "output");
    if (path && !gp_same_name(gp_path_extension(path), "pdf"))
        return GP_FAIL(error, GP_USAGE,
                       "-o writes a PDF; end the name with .pdf, or use > for text");
    int paper = GP_OFFICE_A4;
    gp_listing listing;
    gp_levels levels;
    gp_entry entry;
    gp_grid solution;
    GP_TRY(
        gp_args_choice(&paper, args, "paper", gp_office_paper_names, GP_OFFICE_PAPER_COUNT, error));
    GP_TRY(gp_listing_init(&listing, args, GP_FORMAT_JSON, error));
    GP_TRY(gp_levels_load(&levels, &gp_console, error));
    GP_TRY(gp_input_one(&entry, &solution, args, input, error));
    gp_record record;
    gp_record_rate(&record, &entry.puzzle, &solution, &levels);
    gp_walkthrough *walkthrough =
        gp_walkthrough_on(listing.exporter.ladder, &entry.puzzle, &solution);
    gp_explanation story = {&record, walkthrough, listing.exporter.style.notation,
                            (gp_office_paper)paper};
    if (!path)
        write_steps(&listing, &story);
    gp_status status =
        path ? write_pdf(&story, path, input, error) : gp_print_text(&listing, error);
    gp_walkthrough_free(walkthrough);
    gp_listing_free(&listing);
    return status;
}

const gp_command gp_command_explain = {
    .name = "explain",
    .group = GP_GROUP_PUZZLES,
    .summary = "Solve a puzzle step by step, in words or pictures",
    .operands = "INPUT",
    .min_operands = 1,
    .max_operands = 1,
    .examples =
        {
            {"explain puzzle.txt", "every step, with its rating"},
            {"explain puzzle.txt -o steps.pdf", "the steps that matter, on a pencil-marked grid"},
            {"explain puzzle.txt --ladder teaching", "by techniques that have names"},
            {"explain puzzle.txt --notation a1", "with lettered columns"},
        },
    .details = "INPUT is a file, - for standard input, or a puzzle string, and holds one puzzle. "
               "The steps are those that give it its rating, unless you choose the teaching "
               "ladder. A puzzle above the scale is explained "
               "as far as the techniques go, and then finished by backtracking.",
    .flags = {explain_flags, gp_ladder_flags, gp_input_flags, gp_report_format_flags,
              gp_notation_flags},
    .run = run_explain,
};
