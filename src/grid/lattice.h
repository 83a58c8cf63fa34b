/* Where the cells stand: in one square grid, or on a board of overlapping 9x9s. Cells count from 0,
 * row by row, and pass over a board's gaps. Rows and columns are the whole board's. */
#ifndef GP_GRID_LATTICE_H
#define GP_GRID_LATTICE_H

#include "grid/variant.h"

#define GP_MAX_SIZE 16
#define GP_MAX_SIDE 21
#define GP_MAX_CELLS (64 * GP_CELL_WORDS)
#define GP_BOARD_SIZE 9 /* of each grid of a board */
#define GP_NO_CELL (-1)

/* Where on its board a grid lies, in reading order. */
typedef enum gp_quarter {
    GP_TOP_LEFT,
    GP_TOP,
    GP_TOP_RIGHT,
    GP_LEFT,
    GP_CENTRE,
    GP_RIGHT,
    GP_BOTTOM_LEFT,
    GP_BOTTOM,
    GP_BOTTOM_RIGHT,
    GP_QUARTER_COUNT
} gp_quarter;

extern const char *const gp_quarter_names[GP_QUARTER_COUNT];

typedef struct gp_subgrid {
    gp_spot corner;
    gp_quarter quarter;
    gp_cells members;
} gp_subgrid;

typedef struct gp_lattice {
    int size; /* the number of digits, and so of cells in a house */
    int side; /* of the square that holds every grid */
    int cell_count, grid_count;
    gp_variant board; /* or 0 for one grid */
    unsigned turns;   /* bit t is set if gp_turn_cell()'s turn t keeps the outline */
    gp_subgrid grids[GP_MAX_GRIDS];
    gp_spot spots[GP_MAX_CELLS];
    int16_t cells[GP_MAX_SIDE][GP_MAX_SIDE]; /* or GP_NO_CELL */
} gp_lattice;

/* Lattices are built once, shared between threads and never freed. The size is from 0 to 16. */
const gp_lattice *gp_lattice_for(int size, gp_variant variant);

static inline const gp_lattice *gp_square_lattice(int size)
{
    return gp_lattice_for(size, GP_CLASSIC);
}

/* GP_NO_CELL in a gap, or off the board. */
static inline int gp_cell_at(const gp_lattice *lattice, int row, int column)
{
    bool is_inside = row >= 0 && column >= 0 && row < lattice->side && column < lattice->side;
    return is_inside ? lattice->cells[row][column] : GP_NO_CELL;
}

/* The board's cell that is cell `index` of one of its grids. */
static inline int gp_cell_in_grid(const gp_lattice *lattice, int grid, int index)
{
    gp_spot corner = lattice->grids[grid].corner;
    return lattice
        ->cells[corner.row + index / lattice->size][corner.column + index % lattice->size];
}

/* A bit for each grid that holds all of the cells. */
unsigned gp_grids_holding(const gp_lattice *lattice, gp_cells cells);

/* `grids`, and as few more as are needed to hold each of the cells. */
unsigned gp_grids_covering(const gp_lattice *lattice, unsigned grids, gp_cells cells);

gp_cells gp_cells_of_grids(const gp_lattice *lattice, unsigned grids);

#endif
