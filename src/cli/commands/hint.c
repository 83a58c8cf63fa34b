#include "cli/console.h"
#include "cli/input.h"
#include "cli/steps.h"
#include "formats/position.h"

static const gp_flag hint_flags[] = {
    {"all", NULL, "list every step that applies now, easiest first", 0},
    {"max-rating", "R", "use only the techniques rated up to R, such as 2.8", 0},
    {"without", "LIST", "candidates to remove first, such as r3c6:4,r5c1:27", 0},
    {0},
};

typedef struct hinter {
    gp_listing listing;
    gp_entry entry;
    gp_grid solution;
    gp_board board;
    int max_rating, step_count;
    bool wants_all;
} hinter;

static bool take_step(gp_step_sink *sink, const gp_step *step)
{
    hinter *hint = sink->context;
    hint->step_count++;
    gp_write_step(&hint->listing, &hint->board, step, hint->wants_all ? hint->step_count : 0);
    return hint->wants_all;
}

static void write_hints(hinter *hint)
{
    if (hint->board.empty_count == 0) {
        gp_console_note("The puzzle is solved, and every digit is right.");
        return;
    }
    gp_step_sink sink = {.take = take_step, .context = hint, .first_only = !hint->wants_all};
    gp_find_steps_on(hint->listing.exporter.ladder, &hint->board, hint->max_rating, &sink);
    if (hint->step_count > 0)
        return;
    if (hint->max_rating < GP_RATING_UNLIMITED) {
        gp_console_note("No step rated up to %s applies here; raise --max-rating.",
                        gp_tenths_string(hint->max_rating).text);
        return;
    }
    gp_cells tightest = gp_tightest_cells(&hint->board);
    gp_cells first = {{0}};
    gp_cells_add(&first, gp_cells_pop(&tightest));
    gp_write_trial(&hint->listing, &hint->board, &hint->solution, first);
}

static void write_mistakes(hinter *hint, const char *message)
{
    gp_json json = gp_json_line(&hint->listing.text);
    gp_json_string(&json, "error", message);
    gp_json_end_line(&json);
}

static gp_status give_hints(hinter *hint, const gp_args *args, gp_error *error)
{
    const char *without = gp_args_text(args, "without");
    GP_TRY(gp_input_one(&hint->entry, &hint->solution, args, args->operands.items[0], error));
    if (without && gp_position_remove(&hint->entry, without, error) != GP_OK)
        return gp_args_blame("without", error);
    GP_TRY(gp_position_check(&hint->entry, &hint->solution, hint->listing.exporter.style.notation,
                             error));
    const gp_geometry *geometry = gp_geometry_acquire(&hint->entry.puzzle.rules);
    gp_position_board(&hint->board, geometry, &hint->entry);
    write_hints(hint);
    gp_geometry_release(geometry);
    return gp_print_text(&hint->listing, error);
}

static gp_status run_hint(const gp_args *args, gp_error *error)
{
    hinter hint = {.wants_all = gp_args_has(args, "all")};
    GP_TRY(gp_listing_init(&hint.listing, args, GP_FORMAT_JSON, error));
    GP_TRY(gp_args_max_rating(&hint.max_rating, args, error));
    gp_status status = give_hints(&hint, args, error);
    if (status == GP_INVALID && hint.listing.exporter.format == GP_FORMAT_JSON) {
        write_mistakes(&hint, error->message);
        gp_print_text(&hint.listing, NULL);
    }
    gp_listing_free(&hint.listing);
    return status;
}

const gp_command gp_command_hint = {
    .name = "hint",
    .group = GP_GROUP_PUZZLES,
    .summary = "Give the next step from any position",
    .operands = "INPUT",
    .min_operands = 1,
    .max_operands = 1,
    .examples =
        {
            {"hint position.txt", "the easiest step from here"},
            {"hint position.txt --ladder teaching", "the step that people learn first"},
            {"hint saved.sdx --all --max-rating 4", "every step up to 4.0, using your marks"},
            {"hint puzzle.txt --without r3c6:4,r5c1:27", "after candidates that you ruled out"},
        },
    .details = "INPUT is a file, - for standard input, or a puzzle string. It may be a part-solved "
               "grid, a grid of pencil marks, a SudoCue .sdx, or an .sdk with a [State].\n\n"
               "If a digit that you entered is wrong, or you removed a cell's true digit, you are "
               "told where instead, and the exit status is 1.",
    .flags = {hint_flags, gp_ladder_flags, gp_input_flags, gp_report_format_flags,
              gp_notation_flags},
    .run = run_hint,
};
