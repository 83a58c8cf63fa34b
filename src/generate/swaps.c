/* If two digits change places in one row, they must do so in every row that holds either of them
 * in one of the same houses. Following those links from row to row closes a set. */
#include "generate/swaps.h"

#define MOST_ROWS 5 /* a larger set is seldom left blank */

/* Where each digit of the solution stands in each house. */
typedef struct positions {
    uint8_t cells[GP_MAX_SIZE + 1][GP_MAX_SQUARE_HOUSES];
    uint8_t rows[GP_MAX_SIZE + 1][GP_MAX_SQUARE_HOUSES];
} positions;

/* The rows that are linked, in any number of steps, to the first of `rest`. */
static unsigned close_rows(const unsigned *linked, unsigned rest)
{
    unsigned rows = rest & -rest;
    for (unsigned done = 0; done != rows;) {
        int row = gp_first_bit(rows & ~done);
        done |= 1U << row;
        rows |= linked[row];
    }
    return rows;
}

/* A cage keeps its sum if it holds both of the digits that change places, or neither. */
static bool keeps_sums(const gp_geometry *geometry, gp_cells set)
{
    for (int cage = 0; cage < geometry->cage_count; cage++) {
        if (gp_cells_count(gp_cells_and(geometry->cages[cage].members, set)) == 1)
            return false;
    }
    return true;
}

static void add_swaps_of(gp_swaps *swaps, const gp_geometry *geometry, const positions *where,
                         int a, int b)
{
    unsigned linked[GP_MAX_SIZE] = {0};
    /* Boxes and columns each link the rows in cycles, so one direction reaches them all. */
    for (int house = 0; house < geometry->first_row; house++)
        linked[where->rows[a][house]] |= 1U << where->rows[b][house];
    for (int house = geometry->first_row + geometry->size; house < geometry->house_count; house++) {
        linked[where->rows[a][house]] |= 1U << where->rows[b][house];
        linked[where->rows[b][house]] |= 1U << where->rows[a][house];
    }
    for (unsigned rest = geometry->all_digits; rest && swaps->count < GP_MAX_SWAPS;) {
        unsigned rows = close_rows(linked, rest);
        rest &= ~rows;
        if (gp_bit_count(rows) > MOST_ROWS)
            continue;
        gp_cells set = {{0}};
        for (; rows; rows &= rows - 1) {
            gp_cells_add(&set, where->cells[a][geometry->first_row + gp_first_bit(rows)]);
            gp_cells_add(&set, where->cells[b][geometry->first_row + gp_first_bit(rows)]);
        }
        if (keeps_sums(geometry, set))
            swaps->sets[swaps->count++] = set;
    }
}

void gp_swaps_find(gp_swaps *swaps, const gp_geometry *geometry, const gp_grid *solution)
{
    swaps->count = 0;
    swaps->is_small = geometry->cell_count <= 128;
    if (geometry->features & ~(unsigned)GP_WITH_CAGES || geometry->lattice->board)
        return; /* a swap might break a rule that is not checked here */
    positions where = {0};
    for (int row = 0, cell = 0; row < geometry->size; row++) {
        for (int column = 0; column < geometry->size; column++, cell++) {
            const gp_cell_links *links = &geometry->links[cell];
            for (int i = 0; i < links->house_count; i++) {
                where.cells[solution->cells[cell]][links->houses[i]] = (uint8_t)cell;
                where.rows[solution->cells[cell]][links->houses[i]] = (uint8_t)row;
            }
        }
    }
    for (int a = 1; a <= geometry->size; a++) {
        for (int b = a + 1; b <= geometry->size; b++)
            add_swaps_of(swaps, geometry, &where, a, b);
    }
}
