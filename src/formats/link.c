#include "formats/link.h"

#define SUDOKUPAD "https://sudokupad.app/"
#define MOST_BLANKS 5

/* The form "scf": one character for a cell and the blanks that follow it. */
static void put_short_digits(gp_buffer *out, const gp_puzzle *puzzle)
{
    static const char characters[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    const int count = gp_rules_cell_count(&puzzle->rules);
    for (int cell = 0; cell < count;) {
        const int digit = puzzle->givens.cells[cell++];
        int blanks = 0;
        for (; blanks < MOST_BLANKS && cell < count && !puzzle->givens.cells[cell]; cell++)
            blanks++;
        gp_buffer_putc(out, characters[digit + 10 * blanks]);
    }
}

gp_status gp_sudokupad_link(gp_buffer *out, const gp_puzzle *puzzle, gp_error *error)
{
    if (!gp_is_standard(puzzle->rules.size, puzzle->rules.variant))
        return GP_FAIL(error, GP_REFUSED, "a link to SudokuPad holds only classic 9x9 sudoku");
    gp_buffer_puts(out, SUDOKUPAD "scf");
    put_short_digits(out, puzzle);
    return GP_OK;
}
