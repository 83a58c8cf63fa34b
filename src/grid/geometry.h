/* The rules worked out into tables: houses, peers, cages, and what the marks come to. Solvers read
 * only these tables, which is how one set of finders serves every size and variant. */
#ifndef GP_GRID_GEOMETRY_H
#define GP_GRID_GEOMETRY_H

#include "base/bits.h"
#include "grid/puzzle.h"

#include <stddef.h>

#define GP_MAX_SQUARE_HOUSES (3 * GP_MAX_SIZE + 2)
#define GP_MAX_HOUSES (GP_MAX_GRIDS * (3 * GP_BOARD_SIZE + 2))
#define GP_MAX_CELL_HOUSES 10
#define GP_MAX_PEERS 64
#define GP_MAX_OVERLAPS 24
#define GP_MAX_TIES 8 /* a cell is tied only to cells that it touches */

typedef enum gp_house_kind {
    GP_HOUSE_BOX,
    GP_HOUSE_REGION, /* a jigsaw's, in place of the boxes */
    GP_HOUSE_COLUMN,
    GP_HOUSE_ROW,
    GP_HOUSE_DIAGONAL, /* 0 falls from the top left, 1 from the top right */
    GP_HOUSE_WINDOW,   /* one of hyper sudoku's four shaded squares */
} gp_house_kind;

extern const char *const gp_house_kind_names[];

/* Two or more cells that a house shares with another; bit i stands for a house's cells[i]. */
typedef struct gp_overlap {
    uint16_t other;
    uint16_t here, there;
} gp_overlap;

/* A house holds each digit exactly once. */
typedef struct gp_house {
    gp_house_kind kind;
    int number;                 /* among the houses of its kind, from 0 */
    gp_cell cells[GP_MAX_SIZE]; /* ascending */
    gp_cells members;
    int overlap_count;
    gp_overlap overlaps[GP_MAX_OVERLAPS];
} gp_house;

/* A cage holds different digits with a given sum. It makes peers, but it is not a house. */
typedef struct gp_cage {
    int sum, cell_count;
    gp_cell cells[GP_MAX_SHAPED_SIZE]; /* ascending */
    gp_cells members;
} gp_cage;

typedef struct gp_cell_links {
    uint8_t house_count, peer_count;
    uint8_t cage;                          /* or GP_NO_CAGE */
    uint8_t houses[GP_MAX_CELL_HOUSES];    /* ascending */
    uint8_t positions[GP_MAX_CELL_HOUSES]; /* the cell's index in each of those houses */
    gp_cell peers[GP_MAX_PEERS];           /* ascending */
} gp_cell_links;

/* What one cell's digit allows in a cell that it touches, by every rule at once. Each of the two
 * cells has a tie to the other. */
typedef struct gp_tie {
    uint8_t other;
    uint16_t partners[GP_MAX_SHAPED_SIZE]; /* what `other` may hold while this cell holds i + 1 */
    gp_variant marked, unmarked;           /* whose marks tie them, and whose lack of one */
} gp_tie;

/* A relation as two tables: which digits may follow each digit, and which may come before it. */
typedef struct gp_relation {
    uint16_t partners[2][GP_MAX_SHAPED_SIZE];
} gp_relation;

/* What the marks and the rules about neighbours come to. */
typedef struct gp_marking {
    gp_digits allowed[GP_MAX_SHAPED_CELLS];
    gp_relation relations[GP_MARK_KINDS];
    uint8_t tie_counts[GP_MAX_SHAPED_CELLS];
    gp_tie ties[GP_MAX_SHAPED_CELLS][GP_MAX_TIES];
    int sum_count;
    uint8_t sums[GP_MAX_SUM_MARKS];        /* the marks that narrow their own cells */
    uint64_t sums_of[GP_MAX_SHAPED_CELLS]; /* bit i is set if the cell is in sums[i] */
} gp_marking;

/* Returns NULL if the cells are not tied. */
static inline const gp_tie *gp_find_tie(const gp_marking *marking, int cell, int other)
{
    for (int i = 0; i < marking->tie_counts[cell]; i++) {
        if (marking->ties[cell][i].other == other)
            return &marking->ties[cell][i];
    }
    return NULL;
}

/* The digits that go with any of `digits`, by a tie's or a relation's table. */
static inline gp_digits gp_partners_of(const uint16_t *partners, gp_digits digits)
{
    gp_digits found = 0;
    for (; digits; digits &= digits - 1)
        found |= partners[gp_first_bit(digits)];
    return found;
}

/* What the rules have besides houses. */
typedef enum gp_feature {
    GP_WITH_CAGES = 1 << 0,
    GP_WITH_MOVES = 1 << 1, /* some peers share neither a house nor a cage */
    GP_WITH_CELL_MARKS = 1 << 2,
    GP_WITH_PAIR_MARKS = 1 << 3,
    GP_WITH_SUM_MARKS = 1 << 4,
    GP_WITH_UNMARKED = 1 << 5, /* neighbours are tied by the lack of a mark */
} gp_feature;

/* Houses come in scanning order: boxes or regions, columns, rows, then diagonals or windows. Grids
 * that overlap share the houses that they have in common. */
typedef struct gp_geometry {
    gp_rules rules;
    const gp_lattice *lattice;
    int size, cell_count;
    int box_rows, box_columns; /* 0 when there are no boxes */
    int house_count, cage_count;
    int first_column, first_row; /* indexes into `houses` */
    /* Each grid's columns are `size` houses running from here, and likewise its rows. */
    struct {
        int columns, rows;
    } lines[GP_MAX_GRIDS];
    /* What a solver may assume. False is always safe. */
    bool is_plain;           /* the only rules are rows, columns and boxes */
    bool has_plain_houses;   /* the same, or with regions for the boxes, or on a board */
    bool has_only_houses;    /* no other rule removes a candidate */
    bool digits_interchange; /* relabelling a solution's digits gives a solution */
    gp_marking *marking;     /* or NULL */
    unsigned features;
    gp_digits all_digits;
    gp_cells all_cells;
    gp_cage cages[GP_MAX_SHAPED_CELLS];
    /* Past their counts these three are not even zeroed, so that a board's room costs nothing. */
    gp_house houses[GP_MAX_HOUSES];
    gp_cell_links links[GP_MAX_CELLS];
    gp_cells peers[GP_MAX_CELLS]; /* the other cells that cannot hold the same digit */
} gp_geometry;

/* The geometry of rules that pass gp_rules_check(); give it back with gp_geometry_release(). Those
 * without regions, cages or marks are built once and shared between threads, so this costs nothing.
 */
const gp_geometry *gp_geometry_acquire(const gp_rules *rules);
void gp_geometry_release(const gp_geometry *geometry);

/* "row 4", "box 2", "the falling diagonal"; with GP_NOTATION_A1, "column C". On a board, lines
 * have the whole board's numbers, and the name ends as in "box 2 of the centre grid". */
gp_name gp_house_name(const gp_geometry *geometry, int house, gp_notation notation);

/* The same without that ending, for a house of this grid; and the number in it, from 0. */
gp_name gp_house_name_in(const gp_geometry *geometry, int house, int grid, gp_notation notation);
int gp_house_number_in(const gp_geometry *geometry, int house, int grid);

/* A bit for each grid that has the house. */
static inline unsigned gp_house_grids(const gp_geometry *geometry, int house)
{
    return gp_grids_holding(geometry->lattice, geometry->houses[house].members);
}

#endif
