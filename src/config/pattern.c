#include "config/pattern.h"

#include "formats/encoding.h"
#include "formats/reader.h"

#include <string.h>

#define LARGEST_FILE (1 << 20)

/* Returns 0, 1, or 2 for more, and gives the first. A picture drawn with x or * reads as a puzzle
 * too, but as one with no clues. */
static int count_puzzles(gp_puzzle *first, const char *text)
{
    gp_reader *reader = gp_reader_from_memory(text, strlen(text), "pattern");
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

gp_status gp_pattern_parse(gp_order *order, const char *text, gp_error *error)
{
    gp_puzzle puzzle;
    char picture[GP_MAX_CELLS + 1] = "";
    const int count = count_puzzles(&puzzle, text);
    for (int cell = 0; count == 1 && cell < gp_rules_cell_count(&puzzle.rules); cell++)
        picture[cell] = puzzle.givens.cells[cell] ? '#' : '.';
    const gp_status status = gp_order_set(order, "pattern", count == 1 ? picture : text, error);
    if (status != GP_OK && count > 1)
        return GP_FAIL(
            error, GP_INVALID,
            "there is more than one puzzle here; keep only the one whose layout you want");
    return status;
}

gp_status gp_pattern_read(gp_order *order, const char *path, gp_error *error)
{
    gp_buffer text = {0};
    gp_status status = gp_read_text_file(&text, path, LARGEST_FILE, error);
    if (status == GP_OK &&
        (status = gp_pattern_parse(order, gp_buffer_text(&text), error)) != GP_OK)
        gp_error_prefix(error, "%s: ", path);
    gp_buffer_free(&text);
    return status;
}
