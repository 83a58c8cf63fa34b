/* A puzzle as a plain value, and the names of its cells and digits. */
#ifndef GP_GRID_PUZZLE_H
#define GP_GRID_PUZZLE_H

#include "grid/rules.h"

/* The digit in each cell, row by row: 1 to size, or 0 for empty. Cells past the end are 0. */
typedef struct gp_grid {
    uint8_t cells[GP_MAX_CELLS];
} gp_grid;

typedef struct gp_puzzle {
    gp_rules rules;
    gp_grid givens;
} gp_puzzle;

int gp_puzzle_clue_count(const gp_puzzle *puzzle);

/* Fails if every cell is given. Such a grid can be drawn, but is not to be stored or published. */
gp_status gp_puzzle_check_unsolved(const gp_puzzle *puzzle, gp_error *error);

/* '.' for 0, then '1' to '9' and 'A' to 'G'. */
char gp_digit_symbol(int digit);

/* Text returned by value, to be used within the expression: gp_grid_string(&grid, 9).text */
typedef struct gp_grid_text {
    char text[GP_MAX_CELLS + 1];
} gp_grid_text;

typedef struct gp_name {
    char text[32];
} gp_name;

gp_grid_text gp_grid_string(const gp_grid *grid, int size);

/* The strict inverse of gp_grid_string(), which also takes '0' for empty. Returns the size, or 0
 * if `text` is anything else. What people type goes through formats/ instead. */
int gp_grid_from_string(gp_grid *out, const char *text);

typedef enum gp_notation {
    GP_NOTATION_RC, /* r2c3 */
    GP_NOTATION_A1, /* C2: columns lettered, rows numbered */
} gp_notation;

gp_name gp_cell_name(int size, int cell, gp_notation notation);

#endif
