#include "grid/puzzle.h"

#include <stdio.h>
#include <string.h>

int gp_puzzle_clue_count(const gp_puzzle *puzzle)
{
    int count = 0;
    for (int cell = 0; cell < gp_rules_cell_count(&puzzle->rules); cell++)
        count += puzzle->givens.cells[cell] != 0;
    return count;
}

gp_status gp_puzzle_check_unsolved(const gp_puzzle *puzzle, gp_error *error)
{
    if (gp_puzzle_clue_count(puzzle) < gp_rules_cell_count(&puzzle->rules))
        return GP_OK;
    return GP_FAIL(error, GP_INVALID,
                   "every cell is filled, so this is a solution, with nothing to solve; give its "
                   "puzzle instead");
}

char gp_digit_symbol(int digit)
{
    return ".123456789ABCDEFG"[digit];
}

gp_grid_text gp_grid_string(const gp_grid *grid, int size)
{
    gp_grid_text string = {{0}};
    for (int cell = 0; cell < size * size; cell++)
        string.text[cell] = gp_digit_symbol(grid->cells[cell]);
    return string;
}

static int symbol_digit(char symbol)
{
    if (symbol >= '0' && symbol <= '9')
        return symbol - '0';
    if (symbol >= 'A' && symbol <= 'G')
        return symbol - 'A' + 10;
    return symbol == '.' ? 0 : -1;
}

int gp_grid_from_string(gp_grid *out, const char *text)
{
    int length = (int)strnlen(text, GP_MAX_CELLS + 1);
    int size = 4;
    while (size * size < length)
        size++;
    if (size * size != length)
        return 0;
    *out = (gp_grid){{0}};
    for (int cell = 0; cell < length; cell++) {
        int digit = symbol_digit(text[cell]);
        if (digit < 0 || digit > size)
            return 0;
        out->cells[cell] = (uint8_t)digit;
    }
    return size;
}

gp_name gp_cell_name(int size, int cell, gp_notation notation)
{
    gp_name name;
    if (notation == GP_NOTATION_A1)
        snprintf(name.text, sizeof name.text, "%c%d", 'A' + cell % size, cell / size + 1);
    else
        snprintf(name.text, sizeof name.text, "r%dc%d", cell / size + 1, cell % size + 1);
    return name;
}
