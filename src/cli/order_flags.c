#include "cli/order_flags.h"

#include "cli/console.h"
#include "config/sample.h"
#include "formats/encoding.h"
#include "formats/reader.h"

#include <string.h>

#define LARGEST_PATTERN_FILE (1 << 20)

const gp_flag gp_order_flags[] = {
    {"level", "LEVEL", "beginner, easy, medium, hard, expert or extreme", 0},
    {"rating", "A-B", "the rating of the hardest step, such as 2.6-4.0", 0},
    {"minutes", "A-B", "the solving time, for classic 9x9", 0},
    {"clues", "A-B", "the number of clues", 0},
    {"technique", "KEY", "the hardest step, such as x-wing", 0},
    {"teaches", "KEY", "the hardest step on the teaching ladder, such as skyscraper", 0},
    {"size", "N", "4, 6, 8, 9, 10, 12 or 16", 0},
    {"variant", "VARIANT", "{variants}", 0},
    {"box", "RxC", "boxes of R rows by C columns, such as 3x2 for a 6x6 with tall ones", 0},
    {"symmetry", "NAME", "rotate180, rotate90, mirror, flip, diagonal, dihedral, none or loose", 0},
    {"pattern", "FILE", "a picture of where the clues go, or a puzzle whose layout to copy", 0},
    {"like", "FILE", "30 or more puzzles whose spread of difficulty, clues and symmetry to match",
     0},
    {0},
};

/* Returns 0, 1, or 2 for more, and gives the first. A picture drawn with x or * reads as a puzzle
 * too, but as one with no clues. */
static int count_puzzles(gp_puzzle *first, const gp_buffer *text)
{
    gp_reader *reader = gp_reader_from_memory(gp_buffer_text(text), text->length, "pattern");
    gp_entry entry;
    int count = 0;
    if (gp_reader_next(reader, &entry) && !gp_entry_is_refused(&entry) &&
        gp_puzzle_clue_count(&entry.puzzle) > 0) {
        *first = entry.puzzle;
        count = gp_reader_next(reader, &entry) ? 2 : 1;
    }
    gp_reader_close(reader);
    return count;
}

static gp_status set_pattern(gp_order *order, gp_buffer *text, gp_error *error)
{
    gp_puzzle puzzle;
    int count = count_puzzles(&puzzle, text);
    if (count == 1) {
        gp_buffer_truncate(text, 0);
        for (int cell = 0; cell < gp_rules_cell_count(&puzzle.rules); cell++)
            gp_buffer_putc(text, puzzle.givens.cells[cell] ? '#' : '.');
    }
    gp_status status = gp_order_set(order, "pattern", gp_buffer_text(text), error);
    if (status != GP_OK && count > 1)
        return GP_FAIL(
            error, GP_INVALID,
            "there is more than one puzzle here; keep only the one whose layout you want");
    return status;
}

static gp_status read_pattern(gp_order *order, const char *path, gp_error *error)
{
    gp_buffer text = {0};
    gp_status status = gp_read_text_file(&text, path, LARGEST_PATTERN_FILE, error);
    if (status == GP_OK && (status = set_pattern(order, &text, error)) != GP_OK)
        gp_error_prefix(error, "%s: ", path);
    gp_buffer_free(&text);
    return status;
}

gp_status gp_args_order(gp_order *out, const gp_args *args, gp_error *error)
{
    *out = GP_ORDER_INIT;
    for (int i = 0; i < GP_ORDER_KEY_COUNT; i++) {
        const char *key = gp_order_keys[i];
        const char *value = gp_args_text(args, key);
        if (value && strcmp(key, "pattern") == 0)
            GP_TRY(read_pattern(out, value, error));
        else if (value && strcmp(key, "like") == 0)
            GP_TRY(gp_sample_read(out, value, &gp_console, error));
        else if (value && gp_order_set(out, key, value, error) != GP_OK)
            return gp_args_blame(key, error);
    }
    return GP_OK;
}
