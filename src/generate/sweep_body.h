/* As in singles_body.h, the only question about a cell is whether its true digit has rivals. A
 * position is two grids in the layout of search/lane_grid.h: each open cell's true digit, and its
 * false candidates. A step that places digits only has to strike them from the first.
 *
 * sweep.c and sweep_avx2.c each compile this for their own instructions. */
#ifndef GP_GENERATE_SWEEP_BODY_H
#define GP_GENERATE_SWEEP_BODY_H

#include "generate/runs.h"
#include "generate/sweep_cages.h"

typedef struct swept_position {
    gp_lane_grid truth, unknown, rivals;
} swept_position;

/* Some digits for each box, and for each of the rows and columns that cross it. */
typedef struct house_digits {
    gp_lanes box;
    gp_triads lines;
} house_digits;

GP_INLINE house_digits digits_by_house(const gp_lane_grid *grid)
{
    gp_triads triads = gp_triads_of(grid);
    house_digits out = {.box = gp_in_any(triads.rows[0], triads.rows[1], triads.rows[2])};
    GP_UNROLLED (int i = 0; i < 3; i++) {
        out.lines.rows[i] = gp_in_line(triads.rows[i], gp_lanes_next_column);
        out.lines.columns[i] = gp_in_line(triads.columns[i], gp_lanes_next_row);
    }
    return out;
}

GP_INLINE gp_lanes in_any_house(const house_digits *digits, int spot)
{
    return gp_in_any(digits->box, digits->lines.rows[spot / 3], digits->lines.columns[spot % 3]);
}

/* Places the digits that are found in any of their houses. Returns whether any was new. */
GP_INLINE bool place_found(swept_position *at, const house_digits *found)
{
    gp_lanes placed = gp_lanes_all(0);
    GP_UNROLLED (int spot = 0; spot < 9; spot++) {
        gp_lanes digits = gp_lanes_and(at->unknown.spots[spot], in_any_house(found, spot));
        at->unknown.spots[spot] = gp_lanes_xor(at->unknown.spots[spot], digits);
        placed = gp_lanes_or(placed, digits);
    }
    return gp_lanes_any(placed);
}

GP_INLINE void clear_rivals(swept_position *at)
{
    gp_lane_grid placed;
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        placed.spots[spot] = gp_lanes_xor(at->truth.spots[spot], at->unknown.spots[spot]);
    house_digits taken = digits_by_house(&placed);
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        at->rivals.spots[spot] = gp_lanes_without(
            at->rivals.spots[spot],
            gp_lanes_or(in_any_house(&taken, spot), gp_lanes_is_zero(at->unknown.spots[spot])));
}

/* In a house that may not be scanned every other open cell is a rival, which leaves only its last
 * empty cell to be found. */
GP_INLINE house_digits contested_digits(const swept_position *at, int max_rating)
{
    house_digits contested = digits_by_house(&at->rivals);
    if (max_rating >= GP_RATED_LINE_SCANNING)
        return contested;
    gp_lane_grid others;
    GP_UNROLLED (int spot = 0; spot < 9; spot++) {
        gp_lanes unknown = at->unknown.spots[spot];
        others.spots[spot] = gp_lanes_not(gp_lanes_or(unknown, gp_lanes_is_zero(unknown)));
    }
    house_digits unscanned = digits_by_house(&others);
    if (max_rating >= GP_RATED_BOX_SCANNING)
        unscanned.box = contested.box;
    return unscanned;
}

GP_INLINE bool place_singles(swept_position *at, int max_rating)
{
    house_digits contested = contested_digits(at, max_rating);
    gp_lanes takes_naked = gp_lanes_all(max_rating >= GP_RATED_NAKED_SINGLE ? UINT16_MAX : 0);
    gp_lanes placed = gp_lanes_all(0);
    GP_UNROLLED (int spot = 0; spot < 9; spot++) {
        gp_lanes naked = gp_lanes_and(gp_lanes_is_zero(at->rivals.spots[spot]), takes_naked);
        gp_lanes in_lines =
            gp_lanes_and(contested.lines.rows[spot / 3], contested.lines.columns[spot % 3]);
        gp_lanes left = gp_lanes_and(gp_lanes_without(at->unknown.spots[spot], naked),
                                     gp_lanes_and(contested.box, in_lines));
        placed = gp_lanes_or(placed, gp_lanes_xor(at->unknown.spots[spot], left));
        at->unknown.spots[spot] = left;
    }
    return gp_lanes_any(placed);
}

/* Direct pointing: the digits whose rivals in a box all lie on a line that another box holds. */
GP_INLINE gp_lanes find_pointed(const gp_lanes truth[3], const gp_lanes rivals[3],
                                gp_next_box *next)
{
    gp_lanes found = gp_lanes_all(0);
    GP_UNROLLED (int line = 0; line < 3; line++) {
        gp_lanes off_line = gp_lanes_or(rivals[(line + 1) % 3], rivals[(line + 2) % 3]);
        gp_lanes pointing = gp_lanes_without(truth[line], off_line);
        found = gp_lanes_or(found, gp_lanes_without(gp_in_other_boxes(pointing, next), off_line));
    }
    return found;
}

/* Direct claiming: the digits whose rivals in a line all lie in a box that another line holds. */
GP_INLINE void find_claimed(gp_lanes found[3], const gp_lanes truth[3], const gp_lanes rivals[3],
                            gp_next_box *next)
{
    gp_lanes outside[3];
    gp_lanes claiming[3];
    GP_UNROLLED (int line = 0; line < 3; line++) {
        outside[line] = gp_in_other_boxes(rivals[line], next);
        claiming[line] = gp_lanes_without(truth[line], outside[line]);
    }
    GP_UNROLLED (int line = 0; line < 3; line++) {
        gp_lanes claimed = gp_lanes_or(claiming[(line + 1) % 3], claiming[(line + 2) % 3]);
        found[line] = gp_in_other_boxes(gp_lanes_without(claimed, outside[line]), next);
    }
}

GP_INLINE bool place_by_locks(swept_position *at, int max_rating)
{
    gp_triads truth = gp_triads_of(&at->truth);
    gp_triads rivals = gp_triads_of(&at->rivals);
    house_digits found = {
        .box = gp_lanes_or(find_pointed(truth.rows, rivals.rows, gp_lanes_next_column),
                           find_pointed(truth.columns, rivals.columns, gp_lanes_next_row))};
    if (max_rating >= GP_RATED_DIRECT_CLAIMING) {
        find_claimed(found.lines.rows, truth.rows, rivals.rows, gp_lanes_next_column);
        find_claimed(found.lines.columns, truth.columns, rivals.columns, gp_lanes_next_row);
    }
    return place_found(at, &found);
}

/* Direct hidden sets, with a house in each lane. Say that a digit leads to each cell where it is a
 * rival, and on to wherever that cell's true digit leads. If it never comes to its own cell, those
 * that it does come to are a hidden set, which leaves it a hidden single. */
GP_INLINE gp_lanes find_beside_sets(const gp_lane_grid *truth, gp_lane_grid led_to, int max_rating)
{
    gp_lanes *cells = led_to.spots;
    GP_UNROLLED (int via = 0; via < 9; via++) {
        GP_UNROLLED (int cell = 0; cell < 9; cell++) {
            gp_lanes is_apart = gp_lanes_is_zero(gp_lanes_and(cells[cell], truth->spots[via]));
            if (cell != via)
                cells[cell] = gp_lanes_or(cells[cell], gp_lanes_without(cells[via], is_apart));
        }
    }
    gp_lanes returning = gp_lanes_all(0);
    GP_UNROLLED (int cell = 0; cell < 9; cell++)
        returning = gp_lanes_or(returning, gp_lanes_and(cells[cell], truth->spots[cell]));
    gp_digit_tally tally = gp_tally_digits(&led_to);
    gp_lanes too_far = max_rating >= GP_RATED_DIRECT_TRIPLE ? tally.over[3] : tally.over[2];
    return gp_lanes_not(gp_lanes_or(returning, too_far));
}

/* The rows or the columns: how their cells lie among the spots, and their boxes among the lanes. */
typedef struct line_direction {
    int line_step, cell_step;
    gp_next_box *next;
    gp_lanes (*lanes_of)(int box);
} line_direction;

/* Gives each line a lane: a band's or stack's first line that of its first box, and so on. */
GP_INLINE gp_lane_grid turn_to_lines(const gp_lane_grid *grid, line_direction way)
{
    gp_lane_grid turned;
    GP_UNROLLED (int cell = 0; cell < 9; cell++) {
        gp_lanes picked = gp_lanes_all(0);
        GP_UNROLLED (int line = 0; line < 3; line++) {
            gp_lanes spot = grid->spots[line * way.line_step + cell % 3 * way.cell_step];
            picked = gp_lanes_or(picked, gp_lanes_and(spot, way.lanes_of((line + cell / 3) % 3)));
        }
        GP_UNROLLED (int step = 0; step < cell / 3; step++)
            picked = way.next(picked);
        turned.spots[cell] = picked;
    }
    return turned;
}

GP_INLINE void find_in_lines(gp_lanes found[3], const swept_position *at, line_direction way,
                             int max_rating)
{
    gp_lane_grid truth = turn_to_lines(&at->truth, way);
    gp_lanes digits = find_beside_sets(&truth, turn_to_lines(&at->rivals, way), max_rating);
    GP_UNROLLED (int line = 0; line < 3; line++)
        found[line] = gp_in_line(gp_lanes_and(digits, way.lanes_of(line)), way.next);
}

GP_INLINE bool place_by_sets(swept_position *at, int max_rating)
{
    house_digits found = {.box = find_beside_sets(&at->truth, at->rivals, max_rating)};
    find_in_lines(found.lines.rows, at,
                  (line_direction){3, 1, gp_lanes_next_column, gp_stack_lanes}, max_rating);
    find_in_lines(found.lines.columns, at, (line_direction){1, 3, gp_lanes_next_row, gp_band_lanes},
                  max_rating);
    return place_found(at, &found);
}

/* For each box, the bit in a row of its first, second or third column. */
GP_INLINE gp_lanes column_bits(int column)
{
    static const uint16_t first[GP_LANE_COUNT] = {1, 8, 64, 0, 1, 8, 64, 0, 1, 8, 64, 0};
    return gp_lanes_multiply(gp_lanes_load(first), gp_lanes_all((uint16_t)(1 << column)));
}

/* The grid with only these cells. */
GP_INLINE gp_lane_grid keep_cells(const gp_lane_grid *grid, const gp_cells *cells)
{
    gp_lane_grid kept;
    GP_UNROLLED (int row = 0; row < 3; row++) {
        gp_lanes runs = gp_lanes_all(0);
        GP_UNROLLED (int band = 0; band < 3; band++) {
            gp_lanes run = gp_lanes_all(gp_run_at(cells, (3 * band + row) * 9, 9));
            runs = gp_lanes_or(runs, gp_lanes_and(run, gp_band_lanes(band)));
        }
        GP_UNROLLED (int spot = 3 * row; spot < 3 * row + 3; spot++)
            kept.spots[spot] = gp_lanes_without(
                grid->spots[spot], gp_lanes_is_zero(gp_lanes_and(runs, column_bits(spot % 3))));
    }
    return kept;
}

/* The cells that have any digit. */
GP_INLINE gp_cells cells_of(const gp_lane_grid *grid)
{
    gp_cells cells = {{0}};
    GP_UNROLLED (int row = 0; row < 3; row++) {
        gp_lanes bits = gp_lanes_all(0);
        GP_UNROLLED (int spot = 3 * row; spot < 3 * row + 3; spot++)
            bits = gp_lanes_or(
                bits, gp_lanes_without(column_bits(spot % 3), gp_lanes_is_zero(grid->spots[spot])));
        uint16_t runs[GP_LANE_COUNT];
        gp_lanes_store(runs, gp_in_line(bits, gp_lanes_next_column));
        GP_UNROLLED (int band = 0; band < 3; band++)
            gp_add_run(&cells, (3 * band + row) * 9, 9, runs[gp_lane_of(3 * band, 0)]);
    }
    return cells;
}

GP_INLINE bool have_in_common(const gp_lane_grid *a, const gp_lane_grid *b)
{
    gp_lanes common = gp_lanes_all(0);
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        common = gp_lanes_or(common, gp_lanes_and(a->spots[spot], b->spots[spot]));
    return gp_lanes_any(common);
}

GP_INLINE bool use_cages(swept_position *at, cage_sweeper *cages, int max_rating)
{
    gp_lane_grid_store(cages->unknown, &at->unknown);
    gp_lane_grid_store(cages->rivals, &at->rivals);
    if (!sweep_cages(cages, max_rating))
        return false;
    at->unknown = gp_lane_grid_load(cages->unknown);
    at->rivals = gp_lane_grid_load(cages->rivals);
    return true;
}

static bool sweep_grid(const gp_sweep *sweep, gp_cells *open, const gp_cells *wanted,
                       int max_rating)
{
    swept_position at;
    at.truth = gp_lane_grid_load(sweep->truth);
    at.unknown = keep_cells(&at.truth, open);
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        at.rivals.spots[spot] = gp_lanes_without(gp_lanes_all(GP_ALL_NINE), at.truth.spots[spot]);
    const gp_lane_grid aim = keep_cells(&at.truth, wanted);
    const bool has_cages = sweep->geometry->cage_count > 0;
    cage_sweeper cages;
    start_cages(&cages, sweep);
    while (have_in_common(&at.unknown, &aim)) {
        clear_rivals(&at);
        if (place_singles(&at, max_rating) || (has_cages && use_cages(&at, &cages, max_rating)) ||
            (max_rating >= GP_RATED_PAST_SCANNING && place_by_locks(&at, max_rating)) ||
            (max_rating >= GP_RATED_DIRECT_PAIR && place_by_sets(&at, max_rating)))
            continue;
        *open = cells_of(&at.unknown);
        return false;
    }
    return true;
}

#endif
