#include "generate/overlaps.h"

#include "generate/runs.h"

void gp_overlaps_init(gp_overlaps *overlaps, const gp_geometry *geometry, const gp_grid *solution)
{
    const gp_lattice *lattice = overlaps->lattice = geometry->lattice;
    if (!lattice->board) {
        gp_singles_init(overlaps->grids, geometry, solution);
        return;
    }
    const gp_geometry *one = gp_geometry_acquire(
        &(gp_rules){.size = lattice->size, .variant = geometry->rules.variant & ~lattice->board});
    for (int grid = 0; grid < lattice->grid_count; grid++) {
        gp_grid part = gp_grid_part(solution, lattice, grid);
        gp_singles_init(&overlaps->grids[grid], one, &part);
    }
    gp_geometry_release(one);
}

static int row_start(const gp_lattice *lattice, int grid, int row)
{
    gp_spot corner = lattice->grids[grid].corner;
    return lattice->cells[corner.row + row][corner.column];
}

static gp_cells part_of(const gp_cells *cells, const gp_lattice *lattice, int grid)
{
    gp_cells part = {{0}};
    for (int row = 0; row < GP_BOARD_SIZE; row++)
        gp_add_run(&part, row * GP_BOARD_SIZE, GP_BOARD_SIZE,
                   gp_run_at(cells, row_start(lattice, grid, row), GP_BOARD_SIZE));
    return part;
}

static unsigned grids_meeting(const gp_lattice *lattice, gp_cells cells)
{
    unsigned grids = 0;
    for (int grid = 0; grid < lattice->grid_count; grid++)
        grids |= (unsigned)!gp_cells_empty(gp_cells_and(cells, lattice->grids[grid].members))
                 << grid;
    return grids;
}

/* Returns the cells that it has filled. */
static gp_cells fill_grid(const gp_overlaps *overlaps, int grid, gp_cells *open,
                          const gp_cells *wanted, int max_rating)
{
    const gp_cells before = part_of(open, overlaps->lattice, grid);
    const gp_cells aim = part_of(wanted, overlaps->lattice, grid);
    gp_cells after = before;
    gp_singles_fill(&overlaps->grids[grid], &after, &aim, max_rating);
    after = gp_cells_minus(before, after);
    gp_cells filled = {{0}};
    for (int row = 0; row < GP_BOARD_SIZE; row++)
        gp_add_run(&filled, row_start(overlaps->lattice, grid, row), GP_BOARD_SIZE,
                   gp_run_at(&after, row * GP_BOARD_SIZE, GP_BOARD_SIZE));
    *open = gp_cells_minus(*open, filled);
    return filled;
}

bool gp_overlaps_fill(const gp_overlaps *overlaps, gp_cells *open, const gp_cells *wanted,
                      int max_rating)
{
    const gp_lattice *lattice = overlaps->lattice;
    if (!lattice->board)
        return gp_singles_fill(overlaps->grids, open, wanted, max_rating);
    /* Mostly the wanted cells' own grids are enough, and need not be finished. */
    for (unsigned own = grids_meeting(lattice, *wanted); own; own &= own - 1)
        fill_grid(overlaps, gp_first_bit(own), open, wanted, max_rating);
    unsigned waiting = grids_meeting(lattice, *open);
    while (waiting && !gp_cells_empty(gp_cells_and(*open, *wanted))) {
        int grid = gp_first_bit(waiting);
        waiting |= grids_meeting(lattice, fill_grid(overlaps, grid, open, open, max_rating));
        waiting &= ~(1U << grid);
    }
    return gp_cells_empty(gp_cells_and(*open, *wanted));
}
