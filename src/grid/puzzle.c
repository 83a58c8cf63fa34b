#include "grid/puzzle.h"

#include <stdio.h>
#include <string.h>

int gp_puzzle_clue_count(const gp_puzzle *puzzle)
{
    int count = 0;
    for (int cell = 0, end = gp_rules_cell_count(&puzzle->rules); cell < end; cell++)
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

gp_grid_text gp_grid_string(const gp_grid *grid, const gp_lattice *lattice)
{
    gp_grid_text string = {{0}};
    const int count = lattice->cell_count;
    /* Eight cells at a time: '0' plus the digit, seven more past nine, and two less for none. */
    const uint64_t ones = 0x0101010101010101U;
    int cell = 0;
    for (uint64_t digits; cell + 8 <= count; cell += 8) {
        memcpy(&digits, &grid->cells[cell], sizeof digits);
        uint64_t is_letter = (digits + (0x80 - 10) * ones) >> 7 & ones;
        uint64_t is_empty = ~(digits + 0x7F * ones) >> 7 & ones;
        digits += '0' * ones + 7 * is_letter - 2 * is_empty;
        memcpy(&string.text[cell], &digits, sizeof digits);
    }
    for (; cell < count; cell++)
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

bool gp_grid_parse(gp_grid *out, const gp_lattice *lattice, const char *text)
{
    *out = (gp_grid){{0}};
    for (int cell = 0; cell < lattice->cell_count; cell++) {
        int digit = symbol_digit(text[cell]);
        if (digit < 0 || digit > lattice->size)
            return false;
        out->cells[cell] = (uint8_t)digit;
    }
    return !text[lattice->cell_count];
}

gp_grid gp_grid_part(const gp_grid *whole, const gp_lattice *lattice, int grid)
{
    gp_grid part = {{0}};
    for (int index = 0; index < lattice->size * lattice->size; index++)
        part.cells[index] = whole->cells[gp_cell_in_grid(lattice, grid, index)];
    return part;
}

gp_puzzle gp_puzzle_subgrid(const gp_puzzle *puzzle, int grid)
{
    gp_puzzle part = {puzzle->rules,
                      gp_grid_part(&puzzle->givens, gp_lattice_of(&puzzle->rules), grid)};
    part.rules.variant &= ~(gp_variant)GP_BOARDS;
    return part;
}

gp_variant_text gp_kind_name(const gp_rules *rules)
{
    gp_variant_text name = gp_variant_name(rules->variant);
    if (!gp_lattice_of(rules)->board)
        snprintf(name.text, sizeof name.text, "%dx%d %.160s", rules->size & 31, rules->size & 31,
                 gp_variant_name(rules->variant).text);
    return name;
}

gp_name gp_cell_name(const gp_lattice *lattice, int cell, gp_notation notation)
{
    gp_spot spot = lattice->spots[cell];
    gp_name name;
    if (notation == GP_NOTATION_A1)
        snprintf(name.text, sizeof name.text, "%c%d", 'A' + spot.column, spot.row + 1);
    else
        snprintf(name.text, sizeof name.text, "r%dc%d", spot.row + 1, spot.column + 1);
    return name;
}
