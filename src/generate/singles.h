/* The digging kernel: fills in singles, for any size and set of houses, when the solution is known.
 * singles_body.h draws the bit layout, and gp_climb() is the plain reference. */
#ifndef GP_GENERATE_SINGLES_H
#define GP_GENERATE_SINGLES_H

#include "grid/geometry.h"

/* A shape is a house that is not a row or a column; a slice is its part of one row. */
#define GP_MAX_SHAPES (GP_MAX_SQUARE_HOUSES - 2 * GP_MAX_SIZE)
#define GP_MAX_SLICES (6 * GP_MAX_SIZE)

typedef struct gp_singles {
    /* truth[r][d - 1] is the column, as a bit, where the solution has d in row r. */
    _Alignas(32) uint16_t truth[GP_MAX_SIZE][GP_MAX_SIZE];
    uint16_t slice_columns[GP_MAX_SLICES][GP_MAX_SIZE]; /* the same for every digit */
    uint8_t slice_rows[GP_MAX_SLICES];
    uint8_t first_slice[GP_MAX_SHAPES + 1];
    int size, shape_count;
    int box_count; /* the first shapes: boxes or regions, which are easier to scan than the rest */
    bool has_regions;
} gp_singles;

void gp_singles_init(gp_singles *singles, const gp_geometry *geometry, const gp_grid *solution);

/* Takes out of `open` the cells that singles rated up to `max_rating` can fill. Returns true, and
 * stops early, once none of `wanted` is open. */
bool gp_singles_fill(const gp_singles *singles, gp_cells *open, const gp_cells *wanted,
                     int max_rating);

/* The same for processors that pass gp_cpu_has_avx2(); gp_singles_fill() chooses. */
bool gp_singles_fill_avx2(const gp_singles *singles, gp_cells *open, const gp_cells *wanted,
                          int max_rating);

#endif
