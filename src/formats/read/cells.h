/* Cells as they are written, before it is known what a 0 means. Every format ends here. */
#ifndef GP_FORMATS_READ_CELLS_H
#define GP_FORMATS_READ_CELLS_H

#include "formats/entry.h"
#include "grid/geometry.h"

#include <stddef.h>

#define GP_REFUSE(entry, ...) GP_FAIL(&(entry)->refusal, GP_INVALID, __VA_ARGS__)

#define GP_USUAL_SIDE 9
#define GP_USUAL_CELLS 81
#define GP_FEWEST_CELLS 16

/* A symbol is 0 to 9 for a digit, 10 to 35 for a letter, or one of these. */
#define GP_SYMBOL_BLANK 64
#define GP_SYMBOL_BAD 128

static inline uint8_t gp_symbol_of(char character)
{
    if (character >= '0' && character <= '9')
        return (uint8_t)(character - '0');
    int letter = character | 0x20;
    if (character == '.' || character == '_' || character == '*' || character == '-' ||
        letter == 'x')
        return GP_SYMBOL_BLANK;
    return letter >= 'a' && letter <= 'z' ? (uint8_t)(letter - 'a' + 10) : GP_SYMBOL_BAD;
}

/* One cell on its own: a character, a number up to 16 (a spreadsheet's "5.0" too), or nothing. */
uint8_t gp_symbol_of_word(const char *word, size_t length);

static inline bool gp_symbol_is_empty(uint8_t symbol)
{
    return symbol == 0 || symbol == GP_SYMBOL_BLANK;
}

/* The side of a grid of `count` cells, from 4 to 16, or 0. */
int gp_side_of(size_t count);

/* Whether plain sudoku comes in this size. */
bool gp_is_plain_size(int size);

/* The same but for 8 and 10, which are too near 9 to tell labels and margins by. */
bool gp_is_usual_size(int size);

/* A 0 is an empty cell, except in a grid above 9x9 that is written from 0. */
gp_status gp_symbols_to_grid(gp_grid *out, const uint8_t *symbols, int size, gp_error *error);

/* Nearly every puzzle is just 81 digits and dots, which this reads at once. Returns false, leaving
 * `out` alone, for anything else. */
bool gp_read_bare_string(gp_grid *out, const char *text, size_t length);

/* Reads a puzzle string. `subject` starts the message: "line 3" has 80 cells. Spaces, bars and line
 * ends between cells are allowed, and so is a list of cells or rows, as in [5, 3, 0, ...]. */
gp_status gp_read_string(gp_grid *out, int *size, const char *text, size_t length,
                         const char *subject, gp_error *error);

/* Fails with such words as: line 3 has 80 cells; a 9x9 puzzle has 81... */
gp_status gp_fail_cell_count(const char *subject, size_t count, gp_error *error);

gp_status gp_fail_oversize(size_t side, gp_error *error);

/* Whether the text is such as 1.54E+80: what a spreadsheet makes of a long run of digits. */
bool gp_is_spreadsheet_number(const char *text, size_t length);

bool gp_grid_is_full(const gp_grid *grid, int size);
bool gp_entry_is_full(const gp_entry *entry);

/* Whether every digit of `part` is in `whole`. */
bool gp_grid_contains(const gp_grid *whole, const gp_grid *part);

#endif
