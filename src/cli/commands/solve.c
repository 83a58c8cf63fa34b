#include "base/text.h"
#include "cli/results.h"
#include "cli/steps.h"
#include "formats/check.h"
#include "logic/walkthrough.h"

#include <inttypes.h>
#include <string.h>

#define HIGHEST_LIMIT 1000000000

/* Finding a typo costs dozens of solves, which would slow a script that only counts. */
#define MOST_DIAGNOSED_IN_JSON 20

typedef struct solver {
    gp_listing listing;
    int64_t limit;
    int max_rating;
    bool by_techniques;
} solver;

typedef struct outcome {
    int64_t count;
    gp_grid solution;
    gp_walkthrough *walkthrough; /* where the steps matter and there is one solution; or NULL */
    const gp_board *stuck;       /* where the techniques allowed ran out, or NULL */
} outcome;

static const gp_flag solve_flags[] = {
    {"limit", "N", "count solutions up to N [2]", 0},
    {"max-rating", "R", "solve without guessing, by techniques rated up to R", 0},
    {0},
};

static void write_count(gp_buffer *out, const solver *settings, int64_t count)
{
    if (count == 0)
        gp_buffer_puts(out, "no solution");
    else
        gp_buffer_printf(out, "%" PRId64 "%s solution%s", count,
                         count == settings->limit ? " or more" : "", gp_plural(count));
}

static void write_line(gp_job *job, const solver *settings, const outcome *found)
{
    const gp_grid *grid = found->stuck ? &found->stuck->digits : &found->solution;
    if (found->count == 1)
        gp_buffer_puts(&job->text,
                       gp_grid_string(grid, gp_lattice_of(&job->entry.puzzle.rules)).text);
    else
        write_count(&job->text, settings, found->count);
    gp_buffer_putc(&job->text, '\n');
}

static void add_digits(gp_json *json, const char *key, gp_digits digits)
{
    gp_json_begin_array(json, key);
    for (int digit; (digit = gp_digits_pop(&digits));)
        gp_json_integer(json, NULL, digit);
    gp_json_end_array(json);
}

static void add_position(gp_json *json, const gp_board *board)
{
    const gp_lattice *lattice = board->geometry->lattice;
    gp_json_bool(json, "solved", board->empty_count == 0);
    gp_json_grid(json, "grid", &board->digits, lattice);
    gp_json_begin_array(json, "candidates");
    for (int cell = 0; cell < lattice->cell_count; cell++)
        add_digits(json, NULL, board->candidates[cell]);
    gp_json_end_array(json);
    gp_json_begin_array(json, "fewest");
    gp_cells tightest = gp_tightest_cells(board);
    for (int cell; (cell = gp_cells_pop(&tightest)) >= 0;) {
        gp_json_begin_object(json, NULL);
        gp_json_spot_keys(json, lattice, cell);
        add_digits(json, "digits", board->candidates[cell]);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

static void write_json(gp_job *job, const solver *settings, const outcome *found)
{
    const gp_puzzle *puzzle = &job->entry.puzzle;
    gp_json json = gp_json_line(&job->text);
    gp_json_puzzle_keys(&json, puzzle);
    gp_json_integer(&json, "solutions", found->count);
    if (found->count == 1 && !found->stuck)
        gp_json_grid(&json, "solution", &found->solution, gp_lattice_of(&puzzle->rules));
    else
        gp_json_null(&json, "solution");
    if (found->walkthrough)
        add_position(&json, &found->walkthrough->end);
    if (found->count != 1 && job->number <= MOST_DIAGNOSED_IN_JSON) {
        gp_error diagnosis;
        gp_diagnose(&diagnosis, &job->entry, found->count > 1,
                    settings->listing.exporter.style.notation);
        gp_json_string(&json, "diagnosis", diagnosis.message);
    }
    gp_json_end_line(&json);
}

static void write_stuck(gp_buffer *out, gp_text_grid grid, const gp_board *board,
                        gp_text_style style)
{
    gp_buffer_puts(out, "Candidates:\n");
    grid.candidates = board->candidates;
    gp_text_grid_write(out, &grid, style);
    gp_buffer list = {0};
    gp_cells tightest = gp_tightest_cells(board);
    for (int cell; (cell = gp_cells_pop(&tightest)) >= 0;) {
        gp_buffer_printf(&list, "%s%s (", list.length ? ", " : "",
                         gp_cell_name(board->geometry->lattice, cell, style.notation).text);
        gp_digits digits = board->candidates[cell];
        for (int digit; (digit = gp_digits_pop(&digits));)
            gp_buffer_printf(&list, "%c%s", gp_digit_symbol(digit), digits ? " or " : ")");
    }
    const char *label = "Fewest options: ";
    gp_buffer_puts(out, label);
    gp_write_paragraph(out, gp_buffer_text(&list), strlen(label));
    gp_buffer_free(&list);
}

static void write_text(gp_job *job, const solver *settings, const outcome *found)
{
    gp_buffer *out = &job->text;
    gp_text_style style = settings->listing.exporter.style;
    gp_buffer_puts(out, job->number > 1 ? "\n" : "");
    gp_name_entry(out, &job->entry);
    gp_buffer_puts(out, ": ");
    if (found->count != 1) {
        gp_error diagnosis;
        gp_diagnose(&diagnosis, &job->entry, found->count > 1, style.notation);
        if (found->count > 1 && settings->limit > 2) {
            write_count(out, settings, found->count);
            gp_buffer_puts(out, "\n  ");
        }
        gp_buffer_printf(out, "%s\n", diagnosis.message);
        return;
    }
    const gp_walkthrough *steps = found->walkthrough;
    gp_text_grid grid = {.puzzle = &job->entry.puzzle,
                         .digits = found->stuck ? &found->stuck->digits : &found->solution,
                         .found_by = steps ? steps->found_by : NULL};
    if (found->stuck)
        gp_buffer_printf(out, "the techniques up to %s run out with %d cells empty\n",
                         gp_tenths_string(settings->max_rating).text, found->stuck->empty_count);
    else
        gp_buffer_puts(out, "one solution\n");
    gp_text_grid_write(out, &grid, style);
    gp_text_grid_legend(out, style);
    if (found->stuck)
        write_stuck(out, grid, found->stuck, style);
}

static void solve_one(const void *context, gp_job *job)
{
    static void (*const writers[])(gp_job *, const solver *,
                                   const outcome *) = {[GP_FORMAT_TEXT] = write_text,
                                                       [GP_FORMAT_JSON] = write_json,
                                                       [GP_FORMAT_LINE] = write_line};
    const solver *settings = context;
    const gp_exporter *exporter = &settings->listing.exporter;
    gp_entry *entry = &job->entry;
    if (gp_format_check(exporter->format, entry->puzzle.rules.size, entry->puzzle.rules.variant,
                        &entry->refusal) != GP_OK)
        return;
    outcome found = {0};
    found.count = gp_entry_count(entry, settings->limit, &found.solution, exporter->style.notation);
    if (gp_entry_is_refused(entry))
        return;
    bool shows_colour = exporter->format == GP_FORMAT_TEXT && exporter->style.colour;
    if (found.count == 1 && (settings->by_techniques || shows_colour)) {
        found.walkthrough =
            gp_walkthrough_new(&entry->puzzle, &found.solution, settings->max_rating);
        if (settings->by_techniques && found.walkthrough->end.empty_count > 0)
            found.stuck = &found.walkthrough->end;
    }
    writers[exporter->format](job, settings, &found);
    if (found.walkthrough)
        gp_walkthrough_free(found.walkthrough);
}

static gp_status run_solve(const gp_args *args, gp_error *error)
{
    solver settings = {.limit = 2, .by_techniques = gp_args_has(args, "max-rating")};
    GP_TRY(gp_listing_init(&settings.listing, args, GP_FORMAT_LINE, error));
    GP_TRY(gp_args_integer(&settings.limit, args, "limit", 2, HIGHEST_LIMIT, error));
    GP_TRY(gp_args_max_rating(&settings.max_rating, args, error));
    return gp_print_results(args, &settings.listing, "solving", solve_one, &settings, error);
}

const gp_command gp_command_solve = {
    .name = "solve",
    .group = GP_GROUP_PUZZLES,
    .summary = "Solve each puzzle, or count its solutions",
    .operands = "INPUT",
    .min_operands = 1,
    .max_operands = 1,
    .examples =
        {
            {"solve puzzle.txt", "the solution, or help in finding a typo"},
            {"solve puzzles.sdm --format line", "one solution on each line"},
            {"solve puzzle.txt --max-rating 2.3", "see how far singles get"},
            {"solve draft.txt --limit 1000", "count the solutions of an unfinished puzzle"},
        },
    .details = "INPUT is a file, - for standard input, or a puzzle string. The exit status is 0 "
               "however many solutions a puzzle has.\n\n"
               "With --max-rating there is no guessing: where those techniques run out, you get "
               "the partial grid, its candidates and the cells with fewest options. In a "
               "terminal, each digit's colour shows how it was found; NO_COLOR turns that off.",
    .flags = {solve_flags, gp_input_flags, gp_format_flags, gp_notation_flags, gp_jobs_flags},
    .run = run_solve,
};
