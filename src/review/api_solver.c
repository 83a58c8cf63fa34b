/* The routes that work on a puzzle sent as text, in any format that the reader takes. */
#include "draw/step_focus.h"
#include "formats/check.h"
#include "formats/reader.h"
#include "logic/explain.h"
#include "logic/walkthrough.h"
#include "publish/web/board.h"
#include "review/api.h"

#include <string.h>

static const char *const step_kinds[] = {"single", "reduction", "chain", "trial"};

/* The grid as it was read, and `mends`: the suspects, the likeliest first. */
static void explain_refusal(gp_route_call *call, const gp_entry *entry)
{
    gp_json *json = &call->json;
    call->explains_failure = true;
    gp_json_puzzle_keys(json, &entry->puzzle);
    gp_json_desk_board(json, &entry->puzzle.rules);
    gp_json_begin_array(json, "mends");
    for (int i = 0; i < entry->suspects.count; i++) {
        int cell = entry->suspects.ranked[i];
        gp_digits left = entry->suspects.mends[cell];
        gp_json_begin_object(json, NULL);
        gp_json_integer(json, "cell", cell);
        gp_json_begin_array(json, "digits");
        for (int digit; (digit = gp_digits_pop(&left));)
            gp_json_integer(json, NULL, digit);
        gp_json_end_array(json);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

gp_status gp_api_read_puzzle(gp_entry *entry, gp_grid *solution, gp_route_call *call,
                             gp_error *error)
{
    const char *text;
    gp_variant variant;
    GP_TRY(gp_form_require(&text, &call->form, "text", error));
    GP_TRY(gp_api_variant(&variant, call, error));
    gp_reader *reader = gp_reader_from_memory(text, strlen(text), "text");
    if (!gp_traits_of(variant).is_plain)
        gp_reader_assume_variant(reader, variant);
    gp_status status = gp_reader_only(reader, entry, error);
    gp_reader_close(reader);
    if (status != GP_OK || gp_entry_solve(entry, solution, GP_NOTATION_RC))
        return status;
    if (entry->has_suspects)
        explain_refusal(call, entry);
    return GP_FAIL(error, GP_INVALID, "%s", entry->refusal.message);
}

static gp_status rate_puzzle(gp_record *out, gp_entry *entry, gp_route_call *call, gp_error *error)
{
    gp_grid solution;
    GP_TRY(gp_api_read_puzzle(entry, &solution, call, error));
    GP_TRY(gp_puzzle_check_unsolved(&entry->puzzle, error));
    gp_record_rate(out, &entry->puzzle, &solution, call->review->levels);
    return GP_OK;
}

gp_status gp_api_rate(gp_route_call *call, gp_error *error)
{
    gp_entry entry;
    gp_record record;
    int64_t serial;
    GP_TRY(rate_puzzle(&record, &entry, call, error));
    GP_TRY(gp_store_twin_of(&serial, call->store, &record, error));
    gp_json_record_keys(&call->json, &record);
    gp_json_string(&call->json, "title", entry.title[0] ? entry.title : NULL);
    gp_json_bool(&call->json, "known", serial != 0);
    gp_json_desk_board(&call->json, &record.puzzle.rules);
    return GP_OK;
}

/* The database is opened only now, so that a puzzle that is refused does not create one. */
gp_status gp_api_import(gp_route_call *call, gp_error *error)
{
    gp_entry entry;
    gp_record record;
    gp_added added = {0};
    const char *title = gp_form_text(&call->form, "title");
    GP_TRY(rate_puzzle(&record, &entry, call, error));
    GP_TRY(gp_store_open(&call->store, call->review->database, GP_STORE_CREATE,
                         call->review->reporter, error));
    GP_TRY(gp_store_begin(call->store, error));
    gp_status status = gp_store_add(&added, call->store, &record, "the review page",
                                    title ? title : entry.title, error);
    gp_json_string(&call->json, "id", added.id);
    gp_json_bool(&call->json, "added", added.is_new);
    return gp_store_end(call->store, status, error);
}

static void write_link_end(gp_json *json, const char *key, gp_candidate end, bool is_on,
                           const gp_lattice *lattice)
{
    gp_json_begin_object(json, key);
    gp_json_spot_keys(json, lattice, end.cell);
    gp_json_integer(json, "digit", end.digit);
    gp_json_bool(json, "on", is_on);
    gp_json_end_object(json);
}

static void write_step(gp_json *json, const gp_board *board, const gp_step *step)
{
    const gp_lattice *lattice = board->geometry->lattice;
    gp_buffer nudge = {0};
    gp_explain_nudge(&nudge, board, step, GP_NOTATION_RC);
    gp_json_begin_object(json, NULL);
    gp_json_step_keys(json, board, step, GP_NOTATION_RC);
    gp_json_string(json, "nudge", gp_buffer_text(&nudge));
    gp_json_begin_array(json, "focus");
    for (unsigned grids = gp_grids_in_focus(board, step); grids; grids &= grids - 1)
        gp_json_integer(json, NULL, gp_first_bit(grids));
    gp_json_end_array(json);
    gp_json_candidates(json, "pattern", step->pattern, step->pattern_count, lattice);
    gp_json_begin_array(json, "part_ends");
    for (int i = 0; i < step->part_count; i++)
        gp_json_integer(json, NULL, step->part_ends[i]);
    gp_json_end_array(json);
    gp_json_begin_array(json, "houses");
    for (int i = 0; i < step->house_count; i++)
        gp_json_integer(json, NULL, step->houses[i]);
    gp_json_end_array(json);
    gp_json_begin_array(json, "cages");
    for (int i = 0; i < step->cage_count; i++) {
        const gp_cage *cage = &board->geometry->cages[step->cages[i]];
        gp_json_cells(json, NULL, cage->cells, cage->cell_count);
    }
    gp_json_end_array(json);
    gp_cells marked = gp_marked_cells_of(step, board->geometry);
    gp_json_begin_array(json, "marked");
    for (int cell; (cell = gp_cells_pop(&marked)) >= 0;)
        gp_json_integer(json, NULL, cell);
    gp_json_end_array(json);
    gp_json_begin_array(json, "links");
    for (int i = 0; i < step->link_count; i++) {
        gp_json_begin_object(json, NULL);
        write_link_end(json, "from", step->links[i].from, step->links[i].from_on, lattice);
        write_link_end(json, "to", step->links[i].to, step->links[i].to_on, lattice);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
    gp_json_end_object(json);
    gp_buffer_free(&nudge);
}

gp_status gp_api_steps(gp_route_call *call, gp_error *error)
{
    gp_entry entry;
    gp_grid solution;
    gp_ladder ladder;
    GP_TRY(gp_api_ladder(&ladder, call, error));
    GP_TRY(gp_api_read_puzzle(&entry, &solution, call, error));
    gp_walkthrough *walk = gp_walkthrough_on(ladder, &entry.puzzle, &solution);
    gp_board board = walk->start;
    gp_json_begin_array(&call->json, "steps");
    for (int i = 0; i < walk->step_count; i++) {
        write_step(&call->json, &board, &walk->steps[i]);
        gp_board_apply(&board, &walk->steps[i]);
    }
    gp_json_end_array(&call->json);
    gp_json_integer(&call->json, "hardest_step", walk->rating.hardest_step);
    gp_json_begin_array(&call->json, "found_by");
    for (int cell = 0; cell < board.geometry->cell_count; cell++)
        gp_json_string(&call->json, NULL,
                       entry.puzzle.givens.cells[cell] ? NULL : step_kinds[walk->found_by[cell]]);
    gp_json_end_array(&call->json);
    gp_walkthrough_free(walk);
    return GP_OK;
}

typedef struct hint_search {
    gp_arena arena;
    gp_step step;
} hint_search;

static bool keep_first(gp_step_sink *sink, const gp_step *step)
{
    hint_search *search = sink->context;
    search->step = gp_step_copy(&search->arena, step);
    return false;
}

/* Eliminations alone fill no cell, so a hint runs on to the next step that does. */
gp_status gp_api_hint(gp_route_call *call, gp_error *error)
{
    gp_entry entry;
    gp_grid solution;
    gp_ladder ladder;
    GP_TRY(gp_api_ladder(&ladder, call, error));
    GP_TRY(gp_api_read_puzzle(&entry, &solution, call, error));
    const gp_geometry *geometry = gp_geometry_acquire(&entry.puzzle.rules);
    gp_board board;
    gp_board_init(&board, geometry, &entry.puzzle.givens);
    hint_search search = {0};
    gp_step_sink sink = {.take = keep_first, .context = &search, .first_only = true};
    gp_json_begin_array(&call->json, "steps");
    while (board.empty_count > 0 && !search.step.place.digit &&
           !gp_find_steps_on(ladder, &board, GP_RATING_UNLIMITED, &sink)) {
        write_step(&call->json, &board, &search.step);
        gp_board_apply(&board, &search.step);
    }
    gp_json_end_array(&call->json);
    gp_arena_free(&search.arena);
    gp_geometry_release(geometry);
    return GP_OK;
}
