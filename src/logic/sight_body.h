/* gp_scan_board() for a 9x9 with plain houses, in the layout of search/lane_grid.h. scene.c and
 * sight_avx2.c each compile this for their own instructions. */
#ifndef GP_LOGIC_SIGHT_BODY_H
#define GP_LOGIC_SIGHT_BODY_H

#include "logic/sight.h"
#include "search/lane_grid.h"

/* Where the plain scan comes to each kind of move. Houses and cells count on from these, and the
 * ninth digit's pointed singles come after all the others. */
enum {
    FIRST_COLUMN = 9,
    FIRST_ROW = 18,
    FIRST_NAKED = 27,
    FIRST_POINTED = FIRST_NAKED + 81,
    FIRST_NINE_POINTED = FIRST_POINTED + 9,
};

enum {
    NOT_SEEN = GP_MAX_SIZE - 1 /* the low bits of UINT16_MAX, as a count of empty cells */
};

/* For each box and for the lines that cross it: the digits with one place, and the empty cells. */
typedef struct house_facts {
    gp_lanes lone, empty;
} house_facts;

typedef struct grid_facts {
    gp_lane_grid candidates;
    gp_lane_grid pointed; /* the candidates that pointing leaves alone in their box */
    house_facts box, rows[3], columns[3];
} grid_facts;

/* By slot. A count of empty cells is UINT16_MAX where the move is not of that kind. */
typedef struct cell_moves {
    uint16_t digits[GP_SLOT_COUNT], turns[GP_SLOT_COUNT], eases[GP_SLOT_COUNT];
    uint16_t line_empties[GP_SLOT_COUNT], naked_empties[GP_SLOT_COUNT];
    uint16_t cells[GP_SLOT_COUNT];
} cell_moves;

GP_INLINE gp_lanes is_open(gp_lanes candidates)
{
    return gp_lanes_add(gp_lanes_is_zero(candidates), gp_lanes_all(1));
}

GP_INLINE house_facts survey_line(gp_lanes a, gp_lanes b, gp_lanes c, gp_next_box *next)
{
    gp_lanes some = gp_in_any(a, b, c);
    gp_lanes beside = next(some);
    gp_lanes several = gp_lanes_or(gp_in_line(gp_in_several((gp_lanes[]){a, b, c}), next),
                                   gp_in_several((gp_lanes[]){some, beside, next(beside)}));
    gp_lanes empty = gp_lanes_add_three(is_open(a), is_open(b), is_open(c));
    return (house_facts){gp_lanes_not(several),
                         gp_lanes_add_three(empty, next(empty), next(next(empty)))};
}

/* Turns the digits that each triad can hold into those that another box points into it. A digit
 * that has one place is a move, and points nowhere yet. */
GP_INLINE void point_along(gp_lanes triads[3], gp_lanes has_several, gp_next_box *next)
{
    gp_lanes pointing = gp_lanes_without(has_several, gp_in_several(triads));
    GP_UNROLLED (int line = 0; line < 3; line++)
        triads[line] = gp_in_other_boxes(gp_lanes_and(triads[line], pointing), next);
}

GP_INLINE gp_lane_grid find_pointed_singles(const gp_lane_grid *candidates, gp_lanes has_several)
{
    gp_triads barred = gp_triads_of(candidates);
    point_along(barred.rows, has_several, gp_lanes_next_column);
    point_along(barred.columns, has_several, gp_lanes_next_row);
    gp_lane_grid left;
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        left.spots[spot] = gp_lanes_without(
            candidates->spots[spot], gp_lanes_or(barred.rows[spot / 3], barred.columns[spot % 3]));
    gp_lanes alone = gp_lanes_without(has_several, gp_tally_digits(&left).over[1]);
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        left.spots[spot] = gp_lanes_and(left.spots[spot], alone);
    return left;
}

/* Returns the near misses. */
GP_INLINE int survey_grid(grid_facts *facts, const uint16_t *slots)
{
    facts->candidates = gp_lane_grid_load(slots);
    const gp_lanes *spots = facts->candidates.spots;
    GP_UNROLLED (int i = 0; i < 3; i++) {
        facts->rows[i] =
            survey_line(spots[3 * i], spots[3 * i + 1], spots[3 * i + 2], gp_lanes_next_column);
        facts->columns[i] = survey_line(spots[i], spots[i + 3], spots[i + 6], gp_lanes_next_row);
    }
    gp_digit_tally places = gp_tally_digits(&facts->candidates);
    facts->box = (house_facts){gp_lanes_not(places.over[1]), gp_lanes_count(places.over[0])};
    facts->pointed = find_pointed_singles(&facts->candidates, places.over[1]);
    uint64_t pairs[GP_LANE_COUNT / 4];
    gp_lanes counts = gp_lanes_count(gp_lanes_without(places.over[1], places.over[2]));
    memcpy(pairs, &counts, sizeof pairs);
    return (int)((pairs[0] + pairs[1] + pairs[2]) * 0x0001000100010001U >> 48);
}

/* `value` where there are digits, and UINT16_MAX elsewhere. */
GP_INLINE gp_lanes if_any(gp_lanes digits, gp_lanes value)
{
    return gp_lanes_or(value, gp_lanes_is_zero(digits));
}

GP_INLINE gp_lanes plus(gp_lanes x, int number)
{
    return gp_lanes_add(x, gp_lanes_all((uint16_t)number));
}

/* Returns the digits of the moves at one spot of each box. */
GP_INLINE gp_lanes see_spot(cell_moves *out, const grid_facts *facts, int spot, int pointing_ease)
{
    static const uint16_t boxes[GP_LANE_COUNT] = {0, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8};
    static const uint16_t tops[GP_LANE_COUNT] = {0, 0, 0, 0, 3, 3, 3, 0, 6, 6, 6};
    static const uint16_t lefts[GP_LANE_COUNT] = {0, 3, 6, 0, 0, 3, 6, 0, 0, 3, 6};
    static const uint16_t corners[GP_LANE_COUNT] = {0, 3, 6, 0, 27, 30, 33, 0, 54, 57, 60};
    const house_facts row = facts->rows[spot / 3];
    const house_facts column = facts->columns[spot % 3];
    gp_lanes all = facts->candidates.spots[spot];
    gp_lanes in_box = gp_lanes_and(all, facts->box.lone);
    gp_lanes in_column = gp_lanes_and(all, column.lone);
    gp_lanes in_row = gp_lanes_and(all, row.lone);
    gp_lanes naked = gp_lanes_and(all, gp_lanes_is_zero(gp_lanes_drop_lowest(all)));
    gp_lanes pointed = facts->pointed.spots[spot];
    gp_lanes cell = plus(gp_lanes_load(corners), spot / 3 * 9 + spot % 3);

    gp_lanes turn = gp_lanes_min(
        gp_lanes_min(if_any(in_box, gp_lanes_load(boxes)),
                     if_any(in_column, plus(gp_lanes_load(lefts), FIRST_COLUMN + spot % 3))),
        gp_lanes_min(if_any(in_row, plus(gp_lanes_load(tops), FIRST_ROW + spot / 3)),
                     if_any(naked, plus(cell, FIRST_NAKED))));
    turn = gp_lanes_min(turn, if_any(gp_lanes_and(pointed, gp_lanes_all(0xFF)),
                                     plus(gp_lanes_load(boxes), FIRST_POINTED)));
    turn = gp_lanes_min(turn, plus(gp_lanes_load(boxes), FIRST_NINE_POINTED));
    gp_lanes ease = gp_lanes_or(
        gp_lanes_without(gp_lanes_all(GP_BOX_EASE), gp_lanes_is_zero(in_box)),
        gp_lanes_without(gp_lanes_all((uint16_t)pointing_ease), gp_lanes_is_zero(pointed)));
    gp_lanes fewest = gp_lanes_min(facts->box.empty, gp_lanes_min(row.empty, column.empty));
    gp_lanes digits = gp_in_any(gp_in_any(in_box, in_column, in_row), naked, pointed);

    const int first = spot * GP_LANE_COUNT;
    gp_lanes_store(&out->digits[first], digits);
    gp_lanes_store(&out->cells[first], cell);
    gp_lanes_store(&out->turns[first], turn);
    gp_lanes_store(&out->eases[first], ease);
    gp_lanes_store(&out->line_empties[first],
                   gp_lanes_min(if_any(in_row, row.empty), if_any(in_column, column.empty)));
    gp_lanes_store(&out->naked_empties[first], if_any(naked, fewest));
    return digits;
}

GP_INLINE gp_move move_at(const cell_moves *moves, int slot, const gp_scene *scene)
{
    int digit = gp_first_digit(moves->digits[slot]);
    int by_line = scene->line_eases[moves->line_empties[slot] & NOT_SEEN];
    int by_cell = scene->naked_eases[moves->naked_empties[slot] & NOT_SEEN];
    int ease = by_line > by_cell ? by_line : by_cell;
    return (gp_move){gp_candidate_at(moves->cells[slot], digit),
                     ease > moves->eases[slot] ? ease : moves->eases[slot],
                     moves->turns[slot] * GP_MAX_SIZE + digit};
}

static void scan_lanes(gp_view *out, const gp_scene *scene)
{
    grid_facts facts;
    out->near_misses = survey_grid(&facts, scene->slots);
    cell_moves moves;
    gp_lanes spots = gp_lanes_all(0); /* a bit for each that has a move */
    GP_UNROLLED (int spot = 0; spot < 9; spot++) {
        gp_lanes is_idle =
            gp_lanes_is_zero(see_spot(&moves, &facts, spot, scene->sight->pointing_ease));
        spots = gp_lanes_or(spots, gp_lanes_without(gp_lanes_all((uint16_t)(1 << spot)), is_idle));
    }
    uint64_t bands[GP_LANE_COUNT / 4];
    memcpy(bands, &spots, sizeof bands);
    int count = 0;
    for (int band = 0; band < 3; band++) {
        for (uint64_t rest = bands[band]; rest; rest &= rest - 1) {
            int bit = gp_first_bit(rest);
            out->moves[count++] =
                move_at(&moves, bit % 16 * GP_LANE_COUNT + 4 * band + bit / 16, scene);
        }
    }
    out->move_count = count;
}

#endif
