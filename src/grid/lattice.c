#include "grid/lattice.h"

#include "base/memory.h"

#include <stdatomic.h>

const char *const gp_quarter_names[GP_QUARTER_COUNT] = {"top left",    "top",    "top right",
                                                        "left",        "centre", "right",
                                                        "bottom left", "bottom", "bottom right"};

/* A grid is named for the way in which it lies furthest from the middle, or for both. */
static gp_quarter quarter_of(const gp_lattice *lattice, gp_spot corner)
{
    int down = 2 * corner.row + lattice->size - lattice->side;
    int across = 2 * corner.column + lattice->size - lattice->side;
    int row = abs(down) < abs(across) ? 0 : (down > 0) - (down < 0);
    int column = abs(across) < abs(down) ? 0 : (across > 0) - (across < 0);
    return (gp_quarter)(GP_CENTRE + 3 * row + column);
}

static void number_spot(gp_lattice *lattice, gp_spot spot)
{
    int cell = GP_NO_CELL;
    for (gp_subgrid *grid = lattice->grids; grid < lattice->grids + lattice->grid_count; grid++) {
        int row = spot.row - grid->corner.row;
        int column = spot.column - grid->corner.column;
        if (row >= 0 && column >= 0 && row < lattice->size && column < lattice->size) {
            cell = lattice->cell_count;
            gp_cells_add(&grid->members, cell);
        }
    }
    lattice->cells[spot.row][spot.column] = (int16_t)cell;
    if (cell != GP_NO_CELL)
        lattice->spots[lattice->cell_count++] = spot;
}

static gp_lattice *build(int size, gp_variant board)
{
    const gp_variant_row *shape = gp_variant_row_of(board);
    gp_lattice *lattice = gp_alloc(1, sizeof *lattice);
    lattice->size = size;
    lattice->board = board;
    lattice->grid_count = board ? shape->grid_count : 1;
    for (int grid = 0; grid < lattice->grid_count; grid++) {
        lattice->grids[grid].corner = shape->corners[grid];
        if (shape->corners[grid].row + size > lattice->side)
            lattice->side = shape->corners[grid].row + size;
    }
    for (int grid = 0; grid < lattice->grid_count; grid++)
        lattice->grids[grid].quarter = quarter_of(lattice, shape->corners[grid]);
    for (int row = 0; row < lattice->side; row++) {
        for (int column = 0; column < lattice->side; column++)
            number_spot(lattice, (gp_spot){(uint8_t)row, (uint8_t)column});
    }
    lattice->turns = shape->turns;
    return lattice;
}

const gp_lattice *gp_lattice_for(int size, gp_variant variant)
{
    static _Atomic(gp_lattice *) squares[GP_MAX_SIZE + 1];
    static _Atomic(gp_lattice *) boards[GP_VARIANT_ROWS];
    variant &= GP_BOARDS;
    gp_variant board = gp_variant_pop(&variant);
    _Atomic(gp_lattice *) *slot = board ? &boards[gp_first_bit(board)] : &squares[size];
    gp_lattice *known = atomic_load(slot);
    if (known)
        return known;
    gp_lattice *built = build(board ? GP_BOARD_SIZE : size, board);
    if (atomic_compare_exchange_strong(slot, &known, built))
        return built;
    free(built);
    return known;
}

unsigned gp_grids_holding(const gp_lattice *lattice, gp_cells cells)
{
    unsigned grids = 0;
    for (int grid = 0; grid < lattice->grid_count; grid++)
        grids |= (unsigned)gp_cells_empty(gp_cells_minus(cells, lattice->grids[grid].members))
                 << grid;
    return grids;
}

gp_cells gp_cells_of_grids(const gp_lattice *lattice, unsigned grids)
{
    gp_cells cells = {{0}};
    for (; grids; grids &= grids - 1)
        cells = gp_cells_or(cells, lattice->grids[gp_first_bit(grids)].members);
    return cells;
}

unsigned gp_grids_covering(const gp_lattice *lattice, unsigned grids, gp_cells cells)
{
    unsigned best = (1U << lattice->grid_count) - 1;
    for (unsigned set = 0; set < 1U << lattice->grid_count; set++) {
        if ((set & grids) == grids && gp_bit_count(set) < gp_bit_count(best) &&
            gp_cells_empty(gp_cells_minus(cells, gp_cells_of_grids(lattice, set))))
            best = set;
    }
    return best;
}
