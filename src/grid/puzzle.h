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

/* Text returned by value, to be used within the expression: gp_grid_string(&grid, lattice).text */
typedef struct gp_grid_text {
    char text[GP_MAX_CELLS + 1];
} gp_grid_text;

typedef struct gp_name {
    char text[64];
} gp_name;

gp_grid_text gp_grid_string(const gp_grid *grid, const gp_lattice *lattice);

/* The strict inverse of gp_grid_string(), which also takes '0' for empty. Returns false if `text`
 * is anything else. What people type goes through formats/ instead. */
bool gp_grid_parse(gp_grid *out, const gp_lattice *lattice, const char *text);

/* One of a board's grids, as a puzzle by itself. */
gp_puzzle gp_puzzle_subgrid(const gp_puzzle *puzzle, int grid);
gp_grid gp_grid_part(const gp_grid *whole, const gp_lattice *lattice, int grid);

/* "3x2", as gp_box_parse() reads it. */
gp_name gp_box_name(int size, gp_variant variant);

/* "9x9 killer", or "samurai". */
gp_variant_text gp_kind_name(const gp_rules *rules);

typedef enum gp_notation {
    GP_NOTATION_RC, /* r2c3 */
    GP_NOTATION_A1, /* C2: columns lettered, rows numbered */
} gp_notation;

gp_name gp_cell_name(const gp_lattice *lattice, int cell, gp_notation notation);

#endif
