/* Sets and fish, which are one argument: k things that each need a different one of only k
 * partners use all of those partners up.
 *
 * | Technique  | The k things                 | Their partners |
 * |------------|------------------------------|----------------|
 * | naked set  | cells of a house             | digits         |
 * | hidden set | digits of a house            | cells          |
 * | fish       | lines that lack a given digit | crossing lines |
 *
 * A set of more than half the empty cells is passed over, as the rest form a smaller one. */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"
#include "logic/techniques/tuples.h"

/* The bits that the masks outside a tuple have in common with it: what it eliminates. */
static uint32_t intruders(const uint16_t *masks, int count, gp_tuple tuple)
{
    uint32_t others = 0;
    for (int i = 0; i < count; i++)
        others |= tuple.members >> i & 1 ? 0 : masks[i];
    return others & tuple.covered;
}

static void start_set(gp_draft *draft, const gp_board *board, const gp_rung *rung, int house,
                      uint32_t positions, gp_digits digits)
{
    gp_draft_start(draft, board, rung, 0);
    gp_draft_show_all(draft, gp_board_cells_at(board, house, positions), digits);
    gp_draft_add_house(draft, house);
}

bool gp_find_naked_set(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    int size = board->geometry->size;
    for (int house = 0; house < board->geometry->house_count; house++) {
        if (gp_bit_count(board->vacancies[house]) < 2 * rung->degree)
            continue;
        uint16_t masks[GP_MAX_SIZE];
        gp_house_candidates(board, house, masks);
        gp_tuples search;
        gp_tuples_start(&search, masks, size, rung->degree);
        for (gp_tuple set; gp_tuples_next(&search, &set);) {
            if (!intruders(masks, size, set))
                continue;
            gp_draft draft;
            start_set(&draft, board, rung, house, set.members, set.covered);
            uint32_t others = board->vacancies[house] & ~set.members;
            gp_draft_eliminate_all(&draft, gp_board_cells_at(board, house, others), set.covered);
            if (!gp_draft_send(&draft, sink))
                return false;
        }
    }
    return true;
}

typedef bool set_reporter(const gp_board *board, const gp_rung *rung, int house, gp_tuple set,
                          gp_step_sink *sink);

static bool report_eliminations(const gp_board *board, const gp_rung *rung, int house, gp_tuple set,
                                gp_step_sink *sink)
{
    gp_draft draft;
    start_set(&draft, board, rung, house, set.covered, set.members);
    gp_draft_eliminate_all(&draft, gp_board_cells_at(board, house, set.covered), ~set.members);
    return gp_draft_send(&draft, sink);
}

static bool report_singles(const gp_board *board, const gp_rung *rung, int house, gp_tuple set,
                           gp_step_sink *sink)
{
    for (int digit = 1; digit <= board->geometry->size; digit++) {
        uint32_t places = board->places[house][digit - 1];
        uint32_t left = places & ~set.covered;
        if (left == places || !gp_is_one_bit(left))
            continue;
        gp_draft draft;
        start_set(&draft, board, rung, house, set.covered, set.members);
        gp_draft_place(&draft, board->geometry->houses[house].cells[gp_first_bit(left)], digit);
        if (!gp_draft_send(&draft, sink))
            return false;
    }
    return true;
}

static bool find_hidden_sets(const gp_board *board, const gp_rung *rung, int fewest_empty,
                             set_reporter *report, gp_step_sink *sink)
{
    int size = board->geometry->size;
    for (int house = 0; house < board->geometry->house_count; house++) {
        if (gp_bit_count(board->vacancies[house]) < fewest_empty)
            continue;
        gp_tuples search;
        gp_tuples_start(&search, board->places[house], size, rung->degree);
        for (gp_tuple set; gp_tuples_next(&search, &set);) {
            if (intruders(board->places[house], size, set) &&
                !report(board, rung, house, set, sink))
                return false;
        }
    }
    return true;
}

bool gp_find_hidden_set(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    return find_hidden_sets(board, rung, 2 * rung->degree + 1, report_eliminations, sink);
}

bool gp_find_direct_hidden_set(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    return find_hidden_sets(board, rung, rung->degree + 1, report_singles, sink);
}

/* `bases` and `covers` are the first houses of the two directions. A cell's position in a line is
 * the number of the line that crosses it there. */
static bool report_fish(const gp_board *board, const gp_rung *rung, int digit, int bases,
                        int covers, gp_tuple fish, gp_step_sink *sink)
{
    gp_draft draft;
    gp_draft_start(&draft, board, rung, 0);
    for (uint32_t rest = fish.members; rest; rest &= rest - 1) {
        int base = bases + gp_first_bit(rest);
        gp_draft_add_house(&draft, base);
        gp_draft_show_all(&draft, board->geometry->houses[base].members, gp_digit_bit(digit));
    }
    for (uint32_t rest = fish.covered; rest; rest &= rest - 1) {
        int cover = covers + gp_first_bit(rest);
        uint32_t others = board->places[cover][digit - 1] & ~fish.members;
        gp_draft_add_house(&draft, cover);
        gp_draft_eliminate_all(&draft, gp_board_cells_at(board, cover, others),
                               gp_digit_bit(digit));
    }
    return gp_draft_send(&draft, sink);
}

static bool find_fish(const gp_board *board, const gp_rung *rung, int bases, int covers,
                      gp_step_sink *sink)
{
    int size = board->geometry->size;
    for (int digit = 1; digit <= size; digit++) {
        uint16_t masks[GP_MAX_SIZE];
        int lacking = 0;
        for (int line = 0; line < size; line++) {
            masks[line] = board->places[bases + line][digit - 1];
            lacking += masks[line] != 0;
        }
        if (lacking < 2 * rung->degree)
            continue;
        gp_tuples search;
        gp_tuples_start(&search, masks, size, rung->degree);
        for (gp_tuple fish; gp_tuples_next(&search, &fish);) {
            if (intruders(masks, size, fish) &&
                !report_fish(board, rung, digit, bases, covers, fish, sink))
                return false;
        }
    }
    return true;
}

bool gp_find_fish(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    for (int grid = 0; grid < board->geometry->lattice->grid_count; grid++) {
        int columns = board->geometry->lines[grid].columns;
        int rows = board->geometry->lines[grid].rows;
        if (!find_fish(board, rung, columns, rows, sink) ||
            !find_fish(board, rung, rows, columns, sink))
            return false;
    }
    return true;
}
