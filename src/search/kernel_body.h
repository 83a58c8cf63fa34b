/* The 9x9 search: guesses on top of lane_grid.h. Only kernel_*.c include this. */
#ifndef GP_SEARCH_KERNEL_BODY_H
#define GP_SEARCH_KERNEL_BODY_H

#include "search/count.h"
#include "search/lane_grid.h"

/* Cells are ranked for guessing by a 16-bit key, least first:
 *
 *     | 15 .. 13       | 12 .. 8      | 7 .. 4 | 3 .. 0 |
 *     | candidates - 2 | solved peers | lane   | spot   |
 *
 * A guess among many open peers settles more, and so meets a contradiction sooner. */
enum {
    KEY_COUNT_UNIT = 1 << 13,
    KEY_PEER_UNIT = 1 << 8,
    KEY_LANE_SHIFT = 4,
    KEY_NONE = 0xFFFF,
};

/* In guesses. The hardest puzzles known take a few hundred. */
enum {
    PATIENCE = 5000,
    PATIENCE_PER_SOLUTION = 16,
};

typedef struct kernel {
    const gp_search *search;
    gp_random *random;
    int64_t found, guesses;
} kernel;

GP_INLINE gp_lanes times(gp_lanes x, uint16_t factor)
{
    return gp_lanes_multiply(x, gp_lanes_all(factor));
}

/* The key of the cell to guess in, or KEY_NONE when the grid is full. */
GP_INLINE int choose_cell(const gp_lane_grid *grid)
{
    static const uint16_t lane_keys[GP_LANE_COUNT] = {
        0x00, 0x10, 0x20, KEY_NONE, 0x40,     0x50,     0x60,     KEY_NONE,
        0x80, 0x90, 0xA0, KEY_NONE, KEY_NONE, KEY_NONE, KEY_NONE, KEY_NONE};
    /* A true comparison is -1, so these totals are minus the number of solved cells. */
    gp_lanes solved[9];
    gp_lanes in_row[3];
    gp_lanes in_column[3];
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        solved[spot] = gp_lanes_is_zero(gp_lanes_drop_lowest(grid->spots[spot]));
    GP_UNROLLED (int i = 0; i < 3; i++) {
        in_row[i] = gp_lanes_add_three(solved[3 * i], solved[3 * i + 1], solved[3 * i + 2]);
        in_column[i] = gp_lanes_add_three(solved[i], solved[i + 3], solved[i + 6]);
    }
    gp_lanes in_box = gp_lanes_add_three(in_row[0], in_row[1], in_row[2]);
    GP_UNROLLED (int i = 0; i < 3; i++) {
        gp_lanes beside = gp_lanes_next_column(in_row[i]);
        gp_lanes below = gp_lanes_next_row(in_column[i]);
        in_row[i] = gp_lanes_add_three(in_box, beside, gp_lanes_next_column(beside));
        in_column[i] = gp_lanes_add(below, gp_lanes_next_row(below));
    }
    gp_lanes best = gp_lanes_all(KEY_NONE);
    GP_UNROLLED (int spot = 0; spot < 9; spot++) {
        gp_lanes count = gp_lanes_subtract(gp_lanes_count(grid->spots[spot]), gp_lanes_all(2));
        gp_lanes peers = gp_lanes_add(in_row[spot / 3], in_column[spot % 3]);
        gp_lanes key = gp_lanes_subtract(times(count, KEY_COUNT_UNIT), times(peers, KEY_PEER_UNIT));
        best = gp_lanes_min(best, gp_in_any(key, solved[spot], gp_lanes_all((uint16_t)spot)));
    }
    return gp_lanes_least(gp_lanes_or(best, gp_lanes_load(lane_keys)));
}

/* The candidate to try in a lane, with the other lanes empty. */
GP_INLINE gp_lanes choose_digit(const kernel *state, gp_lanes spot, int lane)
{
    static const uint16_t lane_numbers[GP_LANE_COUNT] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                         8, 9, 10, 11, 12, 13, 14, 15};
    gp_lanes is_chosen = gp_lanes_equal(gp_lanes_load(lane_numbers), gp_lanes_all((uint16_t)lane));
    if (state->random) {
        uint16_t candidates[GP_LANE_COUNT];
        gp_lanes_store(candidates, spot);
        spot = gp_lanes_all((uint16_t)gp_random_bit(state->random, candidates[lane]));
    }
    return gp_lanes_and(gp_lanes_xor(spot, gp_lanes_drop_lowest(spot)), is_chosen);
}

static void record_solution(kernel *state, const gp_lane_grid *grid)
{
    if (state->found < state->search->solution_room) {
        uint16_t candidates[9][GP_LANE_COUNT];
        memcpy(candidates, grid, sizeof candidates);
        gp_grid *solution = &state->search->solutions[state->found];
        *solution = (gp_grid){{0}};
        GP_UNROLLED (int row = 0; row < 9; row++) {
            GP_UNROLLED (int column = 0; column < 9; column++)
                solution->cells[row * 9 + column] = (uint8_t)gp_first_digit(
                    candidates[gp_spot_of(row, column)][gp_lane_of(row, column)]);
        }
    }
    state->found++;
}

static int64_t most_guesses(const kernel *state)
{
    int64_t most = state->search->max_guesses;
    return most ? most : PATIENCE + PATIENCE_PER_SOLUTION * state->found;
}

/* Returns false once the search is over, with the limit reached or the guesses used up. */
static bool explore(kernel *state, gp_lane_grid *grid)
{
    while (gp_settle(grid)) {
        int key = choose_cell(grid);
        if (key == KEY_NONE) {
            record_solution(state, grid);
            return state->found < state->search->limit;
        }
        if (++state->guesses > most_guesses(state)) {
            state->found = GP_SEARCH_GAVE_UP;
            return false;
        }
        int spot = key & 0xF;
        gp_lanes digit = choose_digit(state, grid->spots[spot], key >> KEY_LANE_SHIFT & 0xF);
        gp_lane_grid guess = *grid;
        guess.spots[spot] =
            gp_lanes_or(digit, gp_lanes_and(grid->spots[spot], gp_lanes_is_zero(digit)));
        if (!explore(state, &guess))
            return false;
        grid->spots[spot] = gp_lanes_xor(grid->spots[spot], digit);
    }
    return true;
}

static int64_t count_solutions(const gp_grid *givens, const gp_search *search, gp_random *random)
{
    static const uint16_t candidates_for[10] = {GP_ALL_NINE, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    uint16_t candidates[9][GP_LANE_COUNT];
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        gp_lanes_store(candidates[spot], gp_lanes_all(GP_ALL_NINE));
    GP_UNROLLED (int row = 0; row < 9; row++) {
        GP_UNROLLED (int column = 0; column < 9; column++)
            candidates[gp_spot_of(row, column)][gp_lane_of(row, column)] =
                candidates_for[givens->cells[row * 9 + column]];
    }
    for (int row = 0; search->allowed && row < 9; row++) {
        GP_UNROLLED (int column = 0; column < 9; column++)
            candidates[gp_spot_of(row, column)][gp_lane_of(row, column)] &=
                (uint16_t)search->allowed[row * 9 + column];
    }
    gp_lane_grid grid;
    memcpy(&grid, candidates, sizeof grid);
    kernel state = {.search = search, .random = random};
    explore(&state, &grid);
    return state.found;
}

#endif
