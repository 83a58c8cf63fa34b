#include "formats/read/oversize.h"

#include "formats/read/cells.h"
#include "formats/read/lookout.h"
#include "formats/read/row.h"
#include "formats/read/words.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_SIDE 64

typedef struct tally {
    int cells;
    int high; /* cells that no 16x16 could have */
    int empty;
} tally;

static bool count_cell(tally *row, gp_token word)
{
    int symbol = gp_symbol_of_word(word.text, word.length);
    if (word.length == 2 && strspn(word.text, "0123456789") >= 2)
        symbol = 10 * (word.text[0] - '0') + word.text[1] - '0';
    else if (symbol == GP_SYMBOL_BAD)
        return false;
    row->cells++;
    row->empty += symbol == 0 || symbol == GP_SYMBOL_BLANK;
    row->high += symbol > GP_MAX_SIZE && symbol != GP_SYMBOL_BLANK;
    return true;
}

/* Its cells are fields, words or characters. A line that is none of those has no cells. */
static tally count_cells(const char *line)
{
    gp_words words;
    const char *delimiter = strpbrk(line, "[{") ? NULL : strpbrk(line, ",;\t");
    if (!delimiter || !gp_split_fields(&words, line, *delimiter))
        gp_split_words(&words, line, " |,[]{}");
    const bool is_spaced = words.count > GP_MAX_SIZE;
    tally row = {0};
    for (const gp_token *word = words.items; word < words.items + words.count; word++) {
        if (is_spaced ? !count_cell(&row, *word)
                      : delimiter || word->length != words.items[0].length)
            return (tally){0};
        for (size_t i = 0; i < word->length && !is_spaced; i++) {
            if (!count_cell(&row, (gp_token){word->text + i, 1}))
                return (tally){0};
        }
    }
    return row;
}

/* The side of a whole grid on one line, or 0. */
static int side_of_whole(tally line)
{
    for (int side = GP_MAX_SIZE + 1; side <= LARGEST_SIDE; side++) {
        if (side * side == line.cells && line.high > 0 && line.empty >= side)
            return side;
    }
    return 0;
}

int gp_oversize_side(const char *line)
{
    const tally row = strlen(line) > GP_MAX_SIZE ? count_cells(line) : (tally){0};
    if (row.cells > LARGEST_SIDE)
        return side_of_whole(row);
    const bool may_be_puzzle = gp_is_plain_size(gp_side_of((size_t)row.cells)) && !row.high;
    return row.cells > GP_MAX_SIZE && !may_be_puzzle ? row.cells : 0;
}

/* The line of the grid's last row, or 0 if its rows are not there. */
static int64_t find_last_row(tally first, gp_source *source)
{
    gp_lookout ahead = gp_lookout_start(source);
    tally all = first;
    int rows = 1;
    for (int lines = 0; rows < first.cells && lines < 3 * first.cells; lines++) {
        const char *line = gp_lookout_next(&ahead);
        const tally row = count_cells(line ? line : "");
        if (!line || (row.cells != first.cells && !gp_is_rule(line)))
            break;
        rows += row.cells == first.cells;
        all.high += row.high;
        all.empty += row.empty;
    }
    gp_lookout_free(&ahead);
    return rows == first.cells && all.high >= rows && all.empty >= rows ? ahead.line : 0;
}

bool gp_refuse_oversize(gp_entry *entry, const char *line, gp_source *source)
{
    const tally first = count_cells(line);
    const int side = gp_oversize_side(line);
    const int64_t last = side == first.cells ? find_last_row(first, source) : source->lines_taken;
    if (!last)
        return false;
    gp_source_drop_lines(source, last);
    gp_fail_oversize((size_t)side, &entry->refusal);
    return true;
}
