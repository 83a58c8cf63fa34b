#include "api/handles.h"
#include "config/levels.h"
#include "formats/check.h"
#include "formats/json.h"
#include "formats/reader.h"
#include "logic/explain.h"
#include "logic/walkthrough.h"

static void keep_record(gridpress_puzzle *puzzle, const gp_record *record)
{
    gp_buffer text = {0};
    gp_json json = {.out = &text};
    gp_json_begin_object(&json, NULL);
    gp_json_record_keys(&json, record);
    gp_json_end_object(&json);
    puzzle->json = gp_buffer_take(&text);
    puzzle->record = *record;
    puzzle->solution = gp_grid_string(&record->solution, gp_lattice_of(&record->puzzle.rules));
}

static gridpress_puzzle *wrap_entry(const gp_entry *entry)
{
    gridpress_puzzle *puzzle = gp_alloc(1, sizeof *puzzle);
    puzzle->entry = *entry;
    puzzle->givens = gp_grid_string(&entry->puzzle.givens, gp_lattice_of(&entry->puzzle.rules));
    return puzzle;
}

gridpress_puzzle *gp_handle_from_record(const gp_record *record)
{
    gridpress_puzzle *puzzle = wrap_entry(&(gp_entry){.puzzle = record->puzzle});
    keep_record(puzzle, record);
    return puzzle;
}

gridpress_status gridpress_puzzle_parse(gridpress_puzzle **out, const char *bytes, size_t length,
                                        gridpress_error *error)
{
    gp_call call;
    gp_call_begin(&call);
    gp_entry entry;
    gp_reader *reader = gp_reader_from_memory(bytes, length, "puzzle");
    gp_status status = gp_reader_only(reader, &entry, &call.error);
    gp_reader_close(reader);
    if (status == GP_OK)
        *out = wrap_entry(&entry);
    return gp_call_end(&call, status, error);
}

void gridpress_puzzle_free(gridpress_puzzle *puzzle)
{
    if (puzzle)
        free(puzzle->json);
    free(puzzle);
}

gridpress_status gridpress_puzzle_solve(gridpress_puzzle *puzzle, int *solutions,
                                        gridpress_error *error)
{
    gp_call call;
    gp_call_begin(&call);
    gp_entry entry = puzzle->entry;
    gp_grid solution;
    int64_t count = gp_entry_count(&entry, 2, &solution, GP_NOTATION_RC);
    if (gp_entry_is_refused(&entry)) {
        call.error = entry.refusal;
        return gp_call_end(&call, entry.refusal.status, error);
    }
    if (count == 1)
        puzzle->solution = gp_grid_string(&solution, gp_lattice_of(&entry.puzzle.rules));
    *solutions = (int)count;
    return gp_call_end(&call, GP_OK, error);
}

gp_status gp_handle_rate(gridpress_puzzle *puzzle, gp_error *error)
{
    if (puzzle->json)
        return GP_OK;
    gp_entry entry = puzzle->entry;
    gp_grid solution;
    if (!gp_entry_solve(&entry, &solution, GP_NOTATION_RC)) {
        *error = entry.refusal;
        return entry.refusal.status;
    }
    gp_levels levels;
    GP_TRY(gp_levels_load(&levels, NULL, error));
    gp_record record;
    gp_record_rate(&record, &entry.puzzle, &solution, &levels);
    keep_record(puzzle, &record);
    return GP_OK;
}

gridpress_status gridpress_puzzle_rate(gridpress_puzzle *puzzle, gridpress_error *error)
{
    gp_call call;
    gp_call_begin(&call);
    return gp_call_end(&call, gp_handle_rate(puzzle, &call.error), error);
}

static void show_steps(gp_call *call, const gp_record *record, gridpress_step_callback *callback,
                       void *context)
{
    gp_walkthrough *walk =
        gp_walkthrough_new(&record->puzzle, &record->solution, GP_RATING_UNLIMITED);
    gp_board board = walk->start;
    bool wanted = true;
    for (int i = 0; wanted && i < walk->step_count; i++) {
        gp_buffer words = {0};
        gp_buffer object = {0};
        gp_json json = {.out = &object};
        gp_explain_step(&words, &board, &walk->steps[i], GP_NOTATION_RC);
        gp_json_begin_object(&json, NULL);
        gp_json_step_keys(&json, &board, &walk->steps[i], GP_NOTATION_RC);
        gp_json_end_object(&json);
        gp_call_pause(call);
        wanted = callback(context, gp_buffer_text(&words), gp_buffer_text(&object));
        gp_call_resume(call);
        gp_buffer_free(&words);
        gp_buffer_free(&object);
        gp_board_apply(&board, &walk->steps[i]);
    }
    gp_walkthrough_free(walk);
}

gridpress_status gridpress_puzzle_explain(gridpress_puzzle *puzzle,
                                          gridpress_step_callback *callback, void *context,
                                          gridpress_error *error)
{
    gp_call call;
    gp_call_begin(&call);
    gp_status status = gp_handle_rate(puzzle, &call.error);
    if (status == GP_OK)
        show_steps(&call, &puzzle->record, callback, context);
    return gp_call_end(&call, status, error);
}

const char *gridpress_puzzle_givens(const gridpress_puzzle *puzzle)
{
    return puzzle->givens.text;
}

const char *gridpress_puzzle_solution(const gridpress_puzzle *puzzle)
{
    return puzzle->solution.text[0] ? puzzle->solution.text : NULL;
}

const char *gridpress_puzzle_id(const gridpress_puzzle *puzzle)
{
    return puzzle->json ? puzzle->record.identity.id : NULL;
}

const char *gridpress_puzzle_level(const gridpress_puzzle *puzzle)
{
    return puzzle->json ? gp_level_names[puzzle->record.level] : NULL;
}

double gridpress_puzzle_rating(const gridpress_puzzle *puzzle)
{
    return puzzle->record.rating.tenths / 10.0;
}

const char *gridpress_puzzle_json(const gridpress_puzzle *puzzle)
{
    return puzzle->json;
}
