/* This runs for each move of each puzzle that is rated, so it goes straight to the board's tables
 * and not through the finders. */
#include "logic/sight.h"

#include <string.h>

enum {
    LANE_COUNT = 8
};

typedef struct onlooker {
    gp_view *view;
    const gp_board *board;
    uint16_t numbers[GP_MAX_CELLS]; /* one more than the index of each cell's move */
} onlooker;

static void see(onlooker *looker, int cell, int digit, int ease)
{
    gp_view *view = looker->view;
    if (!looker->numbers[cell]) {
        view->moves[view->move_count] =
            (gp_move){gp_candidate_at(cell, digit), .turn = view->move_count};
        looker->numbers[cell] = (uint16_t)++view->move_count;
    }
    gp_move *move = &view->moves[looker->numbers[cell] - 1];
    move->ease = ease > move->ease ? ease : move->ease;
}

static void see_hidden_singles(onlooker *looker, int line_ease)
{
    const gp_board *board = looker->board;
    for (int house = 0; house < board->geometry->house_count; house++) {
        gp_digits digits = board->lone[house];
        if (!digits)
            continue;
        bool is_box = house < board->geometry->first_column;
        int ease = is_box ? GP_BOX_EASE : line_ease / gp_bit_count(board->vacancies[house]);
        const gp_cell *cells = board->geometry->houses[house].cells;
        for (int digit; (digit = gp_digits_pop(&digits));)
            see(looker, cells[gp_first_bit(board->places[house][digit - 1])], digit, ease);
    }
}

static void see_naked_singles(onlooker *looker, int naked_ease)
{
    const gp_board *board = looker->board;
    gp_cell cells[GP_MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        gp_digits candidates = board->candidates[cell];
        cells[count] = (gp_cell)cell;
        /* One bit and no more, without a branch. */
        count += (candidates ^ (candidates - 1)) > candidates - 1;
    }
    for (const gp_cell *cell = cells; cell < cells + count; cell++) {
        const gp_cell_links *links = &board->geometry->links[*cell];
        int fewest = GP_MAX_SIZE;
        for (int i = 0; i < links->house_count; i++) {
            int empty = gp_bit_count(board->vacancies[links->houses[i]]);
            fewest = empty < fewest ? empty : fewest;
        }
        see(looker, *cell, gp_first_digit(board->candidates[*cell]),
            naked_ease / (fewest * fewest));
    }
}

/* A block of one house's `places`, with a lane for each digit. A comparison fills each lane with
 * ones where it holds. */
typedef uint16_t lanes __attribute__((vector_size(LANE_COUNT * sizeof(uint16_t))));

static lanes places_from(const gp_board *board, int house, int first_digit)
{
    lanes places;
    memcpy(&places, &board->places[house][first_digit - 1], sizeof places);
    return places;
}

static lanes without_lowest(lanes bits)
{
    return bits & (bits - 1);
}

static int sum_of(lanes values)
{
    uint16_t sum = 0;
    for (int i = 0; i < LANE_COUNT; i++)
        sum += values[i];
    return sum;
}

/* Fills in pointed[h] with the positions in house h to which some box confines each digit, and
 * returns the near misses. A digit that has one place is a move, and points nowhere yet. */
static int point(lanes *pointed, const gp_board *board, int first_digit)
{
    lanes near_misses = {0};
    for (int box = 0; box < board->geometry->first_column; box++) {
        const gp_house *house = &board->geometry->houses[box];
        lanes places = places_from(board, box, first_digit);
        lanes rest = without_lowest(places);
        near_misses += (lanes)((rest != 0) & (without_lowest(rest) == 0)) & 1;
        places |= (lanes)(rest == 0);
        for (int i = 0; i < house->overlap_count; i++) {
            gp_overlap overlap = house->overlaps[i];
            pointed[overlap.other] |= (lanes)((places & overlap.here) == places) & overlap.there;
        }
    }
    return sum_of(near_misses);
}

static void see_pointed_singles(onlooker *looker, int first_digit, int ease)
{
    const gp_board *board = looker->board;
    lanes pointed[GP_MAX_HOUSES];
    memset(pointed, 0, (size_t)board->geometry->house_count * sizeof *pointed);
    looker->view->near_misses += point(pointed, board, first_digit);
    for (int box = 0; box < board->geometry->first_column; box++) {
        const gp_house *house = &board->geometry->houses[box];
        lanes places = places_from(board, box, first_digit);
        lanes left = places;
        for (int i = 0; i < house->overlap_count; i++) {
            gp_overlap overlap = house->overlaps[i];
            lanes confined = pointed[overlap.other];
            left &= (lanes)((confined & overlap.there) == confined) | (uint16_t)~overlap.here;
        }
        lanes alone = (lanes)((left != places) & (without_lowest(left) == 0));
        uint32_t found = (uint32_t)sum_of(alone & (lanes){1, 2, 4, 8, 16, 32, 64, 128});
        for (; found; found &= found - 1) {
            int lane = gp_first_bit(found);
            if (left[lane])
                see(looker, house->cells[gp_first_bit(left[lane])], first_digit + lane, ease);
        }
    }
}

void gp_scan_board(gp_view *out, const gp_board *board, const gp_sight *sight)
{
    out->near_misses = out->move_count = 0;
    onlooker looker = {.view = out, .board = board};
    see_hidden_singles(&looker, sight->line_ease);
    see_naked_singles(&looker, sight->naked_ease);
    for (int first = 1; first <= board->geometry->size; first += LANE_COUNT)
        see_pointed_singles(&looker, first, sight->pointing_ease);
}
