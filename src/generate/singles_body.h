/* The solution is known, so the only question about a cell is whether its true digit has rivals:
 * false candidates, of the same digit in one of its houses or of another digit in the cell. The
 * whole position is then just the set of open cells, and one pass finds every single at once.
 *
 * A row is a vector with a 16-bit lane for each digit and a bit for each column. For the row
 * 5 3 . | . 7 . | 9 1 2, whose solution is 534678912, with column 1 on the left:
 *
 *                digit 1    ...  digit 4    digit 5    digit 6
 *     truth      .......1.       ..1......  1........  ...1.....
 *     open       ..11.1...       ..11.1...  ..11.1...  ..11.1...   the same in every lane
 *     placed     .......1.       .........  1........  .........   truth & ~open
 *     rivals     .........       ...1.1...  .........  ..1..1...   before columns and boxes
 *
 * So OR-ing rows gives what holds for a column, OR-ing lanes what holds for a cell, and a lane with
 * no rivals is a hidden single in the row. Any other house is a list of slices of rows.
 *
 * singles.c and singles_avx2.c each compile this for their own instructions. */
#ifndef GP_GENERATE_SINGLES_BODY_H
#define GP_GENERATE_SINGLES_BODY_H

#include "base/simd.h"
#include "generate/rungs.h"
#include "generate/runs.h"
#include "generate/singles.h"
#include "search/lane_grid.h"

/* With a constant size, this turns the loops over rows into straight code. */
#define FOR_EACH_ROW(size) _Pragma("GCC unroll 16") for (int row = 0; row < (size); row++)

typedef struct row_set {
    gp_lanes rows[GP_MAX_SIZE];
} row_set;

typedef enum presence {
    ABSENT,
    PRESENT
} presence;

/* Takes each of these shapes out of `from`, for the digits that `source` has there, or has not. */
GP_INLINE void clear_shapes(row_set *from, const row_set *source, presence which,
                            const gp_singles *singles, int first_shape, int end_shape)
{
    for (int shape = first_shape; shape < end_shape; shape++) {
        int first = singles->first_slice[shape];
        int end = singles->first_slice[shape + 1];
        gp_lanes inside = gp_lanes_all(0);
        for (int i = first; i < end; i++)
            inside = gp_lanes_or(inside, gp_lanes_and(source->rows[singles->slice_rows[i]],
                                                      gp_lanes_load(singles->slice_columns[i])));
        gp_lanes digits =
            which == ABSENT ? gp_lanes_is_zero(inside) : gp_lanes_is_zero(gp_lanes_is_zero(inside));
        for (int i = first; i < end; i++) {
            gp_lanes *row = &from->rows[singles->slice_rows[i]];
            gp_lanes slice = gp_lanes_load(singles->slice_columns[i]);
            *row = gp_lanes_without(*row, gp_lanes_and(digits, slice));
        }
    }
}

/* The same for the boxes or regions. Square boxes are quicker a band at a time, with every index a
 * constant. */
GP_INLINE void clear_boxes(row_set *from, const row_set *source, presence which,
                           const gp_singles *singles, int size)
{
    if ((size != 9 && size != 16) || singles->has_regions) {
        clear_shapes(from, source, which, singles, 0, singles->box_count);
        return;
    }
    const int side = size == 9 ? 3 : 4;
    GP_UNROLLED (int top = 0; top < size; top += side) {
        gp_lanes band = gp_lanes_all(0);
        GP_UNROLLED (int row = top; row < top + side; row++)
            band = gp_lanes_or(band, source->rows[row]);
        gp_lanes absent = gp_lanes_all(0);
        GP_UNROLLED (int left = 0; left < size; left += side) {
            gp_lanes box = gp_lanes_all((uint16_t)(gp_all_digits(side) << left));
            absent =
                gp_lanes_or(absent, gp_lanes_and(box, gp_lanes_is_zero(gp_lanes_and(band, box))));
        }
        GP_UNROLLED (int row = top; row < top + side; row++)
            from->rows[row] = which == ABSENT ? gp_lanes_without(from->rows[row], absent)
                                              : gp_lanes_and(from->rows[row], absent);
    }
}

GP_INLINE void find_rivals(row_set *rivals, const gp_singles *singles, const uint16_t *open,
                           int size)
{
    row_set placed;
    gp_lanes in_columns = gp_lanes_all(0);
    FOR_EACH_ROW (size) {
        gp_lanes truth = gp_lanes_load(singles->truth[row]);
        placed.rows[row] = gp_lanes_without(truth, gp_lanes_all(open[row]));
        rivals->rows[row] = gp_lanes_and(gp_lanes_without(gp_lanes_all(open[row]), truth),
                                         gp_lanes_is_zero(placed.rows[row]));
        in_columns = gp_lanes_or(in_columns, placed.rows[row]);
    }
    FOR_EACH_ROW (size)
        rivals->rows[row] = gp_lanes_without(rivals->rows[row], in_columns);
    clear_boxes(rivals, &placed, PRESENT, singles, size);
    clear_shapes(rivals, &placed, PRESENT, singles, singles->box_count, singles->shape_count);
}

/* Sets `contested` to the true digits that have a rival in every house but their box. */
GP_INLINE void scan_lines(row_set *contested, const row_set *rivals, const gp_singles *singles,
                          int size)
{
    gp_lanes in_columns = gp_lanes_all(0);
    FOR_EACH_ROW (size)
        in_columns = gp_lanes_or(in_columns, rivals->rows[row]);
    FOR_EACH_ROW (size)
        contested->rows[row] =
            gp_lanes_without(gp_lanes_and(gp_lanes_load(singles->truth[row]), in_columns),
                             gp_lanes_is_zero(rivals->rows[row]));
    clear_shapes(contested, rivals, ABSENT, singles, singles->box_count, singles->shape_count);
}

/* Returns whether it filled any cell. */
GP_INLINE bool fill_once(const gp_singles *singles, uint16_t *open, int max_rating, int size)
{
    row_set rivals;
    row_set contested;
    /* In a house that may not be scanned every other open cell is a rival, which leaves only its
     * last empty cell to be found. */
    row_set others;
    find_rivals(&rivals, singles, open, size);
    if (max_rating < GP_RATED_LINE_SCANNING) {
        FOR_EACH_ROW (size)
            others.rows[row] =
                gp_lanes_without(gp_lanes_all(open[row]), gp_lanes_load(singles->truth[row]));
    }
    scan_lines(&contested, max_rating < GP_RATED_LINE_SCANNING ? &others : &rivals, singles, size);
    clear_boxes(&contested, max_rating < GP_RATED_BOX_SCANNING ? &others : &rivals, ABSENT, singles,
                size);
    unsigned filled = 0;
    FOR_EACH_ROW (size) {
        unsigned left = open[row] & gp_lanes_union(contested.rows[row]);
        if (max_rating >= GP_RATED_NAKED_SINGLE)
            left &= gp_lanes_union(rivals.rows[row]);
        filled |= open[row] ^ left;
        open[row] = (uint16_t)left;
    }
    return filled != 0;
}

GP_INLINE bool fill(const gp_singles *singles, gp_cells *cells, const gp_cells *wanted,
                    int max_rating, int size)
{
    uint16_t open[GP_MAX_SIZE] = {0};
    FOR_EACH_ROW (size)
        open[row] = gp_run_at(cells, row * size, size);
    gp_cells left = *cells;
    while (!gp_cells_empty(gp_cells_and(left, *wanted)) &&
           fill_once(singles, open, max_rating, size)) {
        left = (gp_cells){{0}};
        FOR_EACH_ROW (size)
            gp_add_run(&left, row * size, size, open[row]);
    }
    *cells = left;
    return gp_cells_empty(gp_cells_and(left, *wanted));
}

GP_INLINE bool fill_any_size(const gp_singles *singles, gp_cells *open, const gp_cells *wanted,
                             int max_rating)
{
    if (singles->size == 9)
        return fill(singles, open, wanted, max_rating, 9);
    if (singles->size == 16)
        return fill(singles, open, wanted, max_rating, 16);
    return fill(singles, open, wanted, max_rating, singles->size);
}

#endif
