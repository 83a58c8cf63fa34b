/* Jigsaw regions. They start as the boxes, and neighbours trade cells so long as both stay in one
 * piece and neither grows straggly. */
#include "generate/draft.h"

#include <string.h>

enum {
    TRADES_PER_REGION = 8,
    OFFERS_PER_TRADE = 40, /* the most, since some grids soon have no trade left */
};

/* A set of cells with a spare column, so that a shift by one cannot wrap into the next row. */
__extension__ typedef unsigned __int128 shape;
#define STRIDE (GP_MAX_SHAPED_SIZE + 1)

typedef struct layout {
    shape regions[GP_MAX_SHAPED_SIZE];
    uint8_t region_of[GP_MAX_SHAPED_CELLS];
} layout;

static shape shape_of(int size, int cell)
{
    return (shape)1 << (cell / size * STRIDE + cell % size);
}

static inline int area(shape cells)
{
    return gp_bit_count((uint64_t)cells) + gp_bit_count((uint64_t)(cells >> 64));
}

static unsigned row_of(shape cells, int row)
{
    return (unsigned)(cells >> row * STRIDE) & gp_all_digits(STRIDE);
}

static shape with_neighbours(shape cells)
{
    return cells | cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE;
}

static bool is_connected(shape cells)
{
    shape reached = cells & -cells;
    for (shape before = 0; reached != before;) {
        before = reached;
        reached = with_neighbours(reached) & cells;
    }
    return reached == cells;
}

/* Pairs of cells that share a side. A snake has one fewer than its cells, and each block of two by
 * two adds one. */
static int joins(shape cells)
{
    return area(cells & cells << 1) + area(cells & cells << STRIDE);
}

static bool is_fit(shape region, shape before, int size)
{
    int fewest_blocks = size / 3 - 1; /* two in a region of nine, one in a region of six */
    int fewest_joins = size - 1 + fewest_blocks;
    int count = joins(region);
    return (count >= fewest_joins || count >= joins(before)) && is_connected(region);
}

static void move_cell(layout *at, int size, int cell, int region)
{
    at->regions[at->region_of[cell]] &= ~shape_of(size, cell);
    at->regions[region] |= shape_of(size, cell);
    at->region_of[cell] = (uint8_t)region;
}

/* Returns a bit for each of the two regions. */
static unsigned swap_cells(layout *at, int size, int a, int b)
{
    int region_of_a = at->region_of[a];
    move_cell(at, size, a, at->region_of[b]);
    move_cell(at, size, b, region_of_a);
    return 1U << at->region_of[a] | 1U << at->region_of[b];
}

/* Whether the turn takes every region to a region. */
static bool is_symmetric(const layout *at, int size, int turn)
{
    int image_of[GP_MAX_SHAPED_SIZE] = {0};
    for (int cell = 0; turn && cell < size * size; cell++) {
        int *image = &image_of[at->region_of[cell]];
        int found = at->region_of[gp_turn_cell(gp_square_lattice(size), turn, cell)] + 1;
        if (*image && *image != found)
            return false;
        *image = found;
    }
    return true;
}

/* The turn that the regions follow: that of a symmetry which was asked for by name, or its half
 * turn where it has one. */
static int turn_to_keep(const layout *start, const gp_order *order)
{
    static const int turns[GP_SYMMETRY_COUNT] = {
        [GP_SYMMETRY_ROTATE180] = 3, [GP_SYMMETRY_ROTATE90] = 3, [GP_SYMMETRY_DIHEDRAL] = 3,
        [GP_SYMMETRY_MIRROR] = 1,    [GP_SYMMETRY_FLIP] = 2,     [GP_SYMMETRY_DIAGONAL] = 4};
    int turn = order->has_symmetry ? turns[order->symmetry] : 0;
    return is_symmetric(start, order->size, turn) ? turn : 0;
}

/* A random cell that borders the region of `cell`, in a region that borders `cell`; or -1. */
static int choose_partner(const layout *at, int size, int cell, gp_random *random)
{
    shape own = at->regions[at->region_of[cell]];
    int row = cell / size;
    int column = cell % size;
    /* At the grid's edge a cell stands in for its missing neighbour. */
    shape offered = at->regions[at->region_of[cell - (column > 0)]] |
                    at->regions[at->region_of[cell + (column < size - 1)]] |
                    at->regions[at->region_of[cell - size * (row > 0)]] |
                    at->regions[at->region_of[cell + size * (row < size - 1)]];
    offered &= with_neighbours(own) & ~own;
    if (!offered)
        return -1;
    for (int skipped = gp_random_below(random, area(offered)); skipped > 0; skipped--)
        offered &= offered - 1;
    int bit = area((offered & -offered) - 1);
    return bit / STRIDE * size + bit % STRIDE;
}

static bool try_trade(layout *at, int size, int turn, gp_random *random)
{
    int a = gp_random_below(random, size * size);
    int b = choose_partner(at, size, a, random);
    if (b < 0)
        return false;
    layout next = *at;
    unsigned changed = swap_cells(&next, size, a, b);
    if (turn && gp_turn_cell(gp_square_lattice(size), turn, a) != b)
        changed |= swap_cells(&next, size, gp_turn_cell(gp_square_lattice(size), turn, a),
                              gp_turn_cell(gp_square_lattice(size), turn, b));
    for (; changed; changed &= changed - 1) {
        int region = gp_first_bit(changed);
        if (!is_fit(next.regions[region], at->regions[region], size))
            return false;
    }
    if (!is_symmetric(&next, size, turn))
        return false;
    *at = next;
    return true;
}

static layout plain_layout(int size)
{
    const gp_rules plain = {.size = size};
    layout start = {0};
    for (int cell = 0; cell < size * size; cell++)
        move_cell(&start, size, cell, gp_region_of(&plain, cell));
    return start;
}

static bool is_rectangle(shape region, int size)
{
    unsigned columns = 0;
    int rows = 0;
    for (int row = 0; row < size; row++) {
        columns |= row_of(region, row);
        rows += row_of(region, row) != 0;
    }
    return rows * gp_bit_count(columns) == size;
}

bool gp_draw_regions(gp_rules *rules, const gp_order_plan *plan, gp_random *random)
{
    int size = rules->size;
    layout at = plain_layout(size);
    int turn = turn_to_keep(&at, &plan->order);
    int trades = TRADES_PER_REGION * size;
    for (int offers = trades * OFFERS_PER_TRADE; offers > 0 && trades > 0; offers--)
        trades -= try_trade(&at, size, turn, random);
    rules->has_regions = true;
    memcpy(rules->region_of, at.region_of, sizeof rules->region_of);
    gp_rules_renumber(rules);
    int rectangles = 0;
    for (int region = 0; region < size; region++)
        rectangles += is_rectangle(at.regions[region], size);
    return rectangles <= size / 3;
}
