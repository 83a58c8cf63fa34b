/* The candidates of a classic 9x9 grid in nine vectors, and the deductions on all of it at once.
 *
 * A bit is a digit, a lane is a box, and a vector is a spot within the boxes:
 *
 *     spots[3 * r + c] holds the cells        its lanes         a lane
 *     at row r and column c of every box     (- is idle)
 *
 *       0 1 2 | 0 1 2 | 0 1 2            box1 box2 box3 -       bit 8 ... bit 0
 *       3 4 5 | 3 4 5 | 3 4 5            box4 box5 box6 -    digit 9 ... digit 1
 *       6 7 8 | 6 7 8 | 6 7 8            box7 box8 box9 -
 *       ------+-------+------             -    -    -   -
 *
 * So anything about one box is plain bitwise work across the vectors, the next box of a band is the
 * next column of lanes, and the next box of a stack is the next row. Idle lanes hold every digit,
 * which no deduction disturbs. Nothing here branches on the digits. */
#ifndef GP_SEARCH_LANE_GRID_H
#define GP_SEARCH_LANE_GRID_H

#include "base/simd.h"
#include "search/slots.h"

#define GP_ALL_NINE 0x1FF

/* Unrolled, the loops over spots keep their vectors in registers. */
#define GP_UNROLLED _Pragma("GCC unroll 9") for

typedef struct gp_lane_grid {
    gp_lanes spots[9];
} gp_lane_grid;

/* A triad is the three cells that a box shares with a line. These are the digits that each of a
 * box's three row triads, and three column triads, can hold. */
typedef struct gp_triads {
    gp_lanes rows[3], columns[3];
} gp_triads;

/* Steps to the next box: gp_lanes_next_column along a band, or gp_lanes_next_row down a stack. */
typedef gp_lanes gp_next_box(gp_lanes);

GP_INLINE gp_lane_grid gp_lane_grid_load(const uint16_t slots[GP_SLOT_COUNT])
{
    gp_lane_grid grid;
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        grid.spots[spot] = gp_lanes_load(&slots[spot * GP_LANE_COUNT]);
    return grid;
}

GP_INLINE void gp_lane_grid_store(uint16_t slots[GP_SLOT_COUNT], const gp_lane_grid *grid)
{
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        gp_lanes_store(&slots[spot * GP_LANE_COUNT], grid->spots[spot]);
}

/* These two give all ones in the lanes of three boxes. */
GP_INLINE gp_lanes gp_band_lanes(int band)
{
    static const uint16_t bands[GP_LANE_COUNT] = {0, 0, 0, 3, 1, 1, 1, 3, 2, 2, 2, 3, 3, 3, 3, 3};
    return gp_lanes_equal(gp_lanes_load(bands), gp_lanes_all((uint16_t)band));
}

GP_INLINE gp_lanes gp_stack_lanes(int stack)
{
    static const uint16_t stacks[GP_LANE_COUNT] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 3, 3, 3, 3};
    return gp_lanes_equal(gp_lanes_load(stacks), gp_lanes_all((uint16_t)stack));
}

GP_INLINE gp_lanes gp_in_any(gp_lanes a, gp_lanes b, gp_lanes c)
{
    return gp_lanes_or(gp_lanes_or(a, b), c);
}

GP_INLINE gp_lanes gp_in_several(const gp_lanes three[3])
{
    return gp_lanes_or(gp_lanes_and(three[0], three[1]),
                       gp_lanes_and(three[2], gp_lanes_or(three[0], three[1])));
}

/* What the other two boxes of the band or stack have. */
GP_INLINE gp_lanes gp_in_other_boxes(gp_lanes x, gp_next_box *next)
{
    return next(gp_lanes_or(x, next(x)));
}

/* What the whole line has, given what its triads have. */
GP_INLINE gp_lanes gp_in_line(gp_lanes triad, gp_next_box *next)
{
    return gp_lanes_or(triad, gp_in_other_boxes(triad, next));
}

GP_INLINE gp_triads gp_triads_of(const gp_lane_grid *grid)
{
    const gp_lanes *spots = grid->spots;
    gp_triads triads;
    GP_UNROLLED (int i = 0; i < 3; i++) {
        triads.rows[i] = gp_in_any(spots[3 * i], spots[3 * i + 1], spots[3 * i + 2]);
        triads.columns[i] = gp_in_any(spots[i], spots[i + 3], spots[i + 6]);
    }
    return triads;
}

/* over[n] has the digits that are in more than n cells of each box. */
typedef struct gp_digit_tally {
    gp_lanes over[4];
} gp_digit_tally;

GP_INLINE gp_digit_tally gp_tally_digits(const gp_lane_grid *grid)
{
    gp_digit_tally tally = {0};
    GP_UNROLLED (int spot = 0; spot < 9; spot++) {
        GP_UNROLLED (int n = 3; n > 0; n--)
            tally.over[n] =
                gp_lanes_or(tally.over[n], gp_lanes_and(tally.over[n - 1], grid->spots[spot]));
        tally.over[0] = gp_lanes_or(tally.over[0], grid->spots[spot]);
    }
    return tally;
}

/* Naked singles: a cell with one candidate takes it from the rest of its box. */
GP_INLINE void gp_clear_boxes(gp_lane_grid *grid)
{
    gp_lanes is_single[9];
    gp_lanes taken = gp_lanes_all(0);
    GP_UNROLLED (int spot = 0; spot < 9; spot++) {
        is_single[spot] = gp_lanes_is_zero(gp_lanes_drop_lowest(grid->spots[spot]));
        taken = gp_lanes_or(taken, gp_lanes_and(grid->spots[spot], is_single[spot]));
    }
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        grid->spots[spot] =
            gp_lanes_without(grid->spots[spot], gp_lanes_without(taken, is_single[spot]));
}

/* In a band, a digit takes one triad of each row and each box. So it can be in a triad only if the
 * other two rows can take it in the other two boxes, one way round or the other. */
GP_INLINE void gp_match_triads(gp_lanes triads[3], gp_next_box *next)
{
    gp_lanes beside[3];
    gp_lanes supported[3];
    GP_UNROLLED (int line = 0; line < 3; line++)
        beside[line] = next(triads[line]);
    GP_UNROLLED (int line = 0; line < 3; line++) {
        int one = (line + 1) % 3;
        int other = (line + 2) % 3;
        supported[line] = next(gp_lanes_or(gp_lanes_and(triads[one], beside[other]),
                                           gp_lanes_and(beside[one], triads[other])));
    }
    GP_UNROLLED (int line = 0; line < 3; line++)
        triads[line] = gp_lanes_and(triads[line], supported[line]);
}

/* Pointing and claiming. This is also what takes a placed digit from its row and column. */
GP_INLINE gp_triads gp_lock_candidates(gp_lane_grid *grid)
{
    gp_lanes *spots = grid->spots;
    gp_triads triads = gp_triads_of(grid);
    gp_match_triads(triads.rows, gp_lanes_next_column);
    gp_match_triads(triads.columns, gp_lanes_next_row);
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        spots[spot] = gp_lanes_and(spots[spot],
                                   gp_lanes_and(triads.rows[spot / 3], triads.columns[spot % 3]));
    return triads;
}

/* Hidden singles: a digit left with one row and one column of a box takes the cell where they meet.
 * After claiming, a hidden single in a line is one in a box too. */
GP_INLINE void gp_place_hidden(gp_lane_grid *grid, const gp_triads *triads)
{
    gp_lanes open = gp_lanes_or(gp_in_several(triads->rows), gp_in_several(triads->columns));
    GP_UNROLLED (int spot = 0; spot < 9; spot++) {
        gp_lanes hidden = gp_lanes_without(grid->spots[spot], open);
        grid->spots[spot] =
            gp_lanes_or(hidden, gp_lanes_and(grid->spots[spot], gp_lanes_is_zero(hidden)));
    }
}

/* Whether a cell has no digit left, or a box no place for some digit. */
GP_INLINE bool gp_is_broken(const gp_lane_grid *grid, const gp_triads *triads)
{
    gp_lanes least = grid->spots[0];
    GP_UNROLLED (int spot = 1; spot < 9; spot++)
        least = gp_lanes_min(least, grid->spots[spot]);
    gp_lanes present = gp_in_any(triads->rows[0], triads->rows[1], triads->rows[2]);
    return gp_lanes_any(
        gp_lanes_or(gp_lanes_is_zero(least), gp_lanes_xor(present, gp_lanes_all(GP_ALL_NINE))));
}

/* Repeats all of the above until nothing changes. Returns false on a contradiction, and then
 * leaves the grid as it was. */
GP_INLINE bool gp_settle(gp_lane_grid *settled)
{
    gp_lane_grid grid = *settled;
    /* Candidates only ever go, so each box's total falls whenever anything in it changes. */
    for (gp_lanes last_total = gp_lanes_all(0);;) {
        gp_clear_boxes(&grid);
        gp_triads triads = gp_lock_candidates(&grid);
        if (gp_is_broken(&grid, &triads))
            return false;
        gp_place_hidden(&grid, &triads);
        gp_lanes total = grid.spots[0];
        GP_UNROLLED (int spot = 1; spot < 9; spot++)
            total = gp_lanes_add(total, grid.spots[spot]);
        if (!gp_lanes_any(gp_lanes_xor(total, last_total)))
            break;
        last_total = total;
    }
    *settled = grid;
    return true;
}

#endif
