#include "logic/board.h"

#include "base/simd.h"
#include "logic/techniques/totals.h"

#include <string.h>

static gp_digits digits_among(const gp_grid *digits, const gp_cell *cells, int count)
{
    gp_digits found = 0;
    for (int i = 0; i < count; i++)
        found |= gp_digit_bit(digits->cells[cells[i]]);
    return found;
}

static void rule_out_repeats(gp_board *board, const gp_cell *cells, int count)
{
    gp_digits used = digits_among(&board->digits, cells, count);
    for (int i = 0; i < count; i++)
        board->candidates[cells[i]] &= ~used;
}

static void index_house(gp_board *board, int house)
{
    const gp_cell *cells = board->geometry->houses[house].cells;
    gp_digits once = 0;
    gp_digits twice = 0;
    unsigned vacancies = 0;
    gp_lanes places = gp_lanes_all(0); /* a lane for each digit */
    for (int position = board->geometry->size - 1; position >= 0; position--) {
        gp_digits candidates = board->candidates[cells[position]];
        twice |= once & candidates;
        once |= candidates;
        vacancies = 2 * vacancies + !board->digits.cells[cells[position]];
        gp_lanes has = gp_lanes_and(gp_lanes_all((uint16_t)candidates), gp_lanes_bits());
        places =
            gp_lanes_subtract(gp_lanes_add(places, places), gp_lanes_equal(has, gp_lanes_bits()));
    }
    gp_lanes_store(board->places[house], places);
    board->vacancies[house] = (uint16_t)vacancies;
    board->lone[house] = (uint16_t)(once & ~twice);
}

static void index_cage(gp_board *board, int cage)
{
    gp_total total = gp_cage_total(board, cage);
    gp_combinations combinations = {0};
    if (total.cell_count)
        gp_list_combinations(&combinations, board->geometry, &total);
    board->cage_room[cage] = (uint8_t)total.cell_count;
    board->cage_digits[cage] = (uint16_t)combinations.in_some;
}

void gp_board_init(gp_board *board, const gp_geometry *geometry, const gp_grid *digits)
{
    board->geometry = geometry;
    board->digits = *digits;
    board->empty_count = 0;
    memset(board->vacancies, 0, sizeof board->vacancies);
    memset(board->lone, 0, sizeof board->lone);
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        bool empty = !board->digits.cells[cell];
        board->candidates[cell] = empty ? geometry->all_digits : 0;
        board->empty_count += empty;
    }
    for (int house = 0; house < geometry->house_count; house++)
        rule_out_repeats(board, geometry->houses[house].cells, geometry->size);
    for (int cage = 0; cage < geometry->cage_count; cage++) {
        rule_out_repeats(board, geometry->cages[cage].cells, geometry->cages[cage].cell_count);
        index_cage(board, cage);
    }
    for (int cell = 0; geometry->features & GP_WITH_MOVES && cell < geometry->cell_count; cell++)
        board->candidates[cell] &=
            ~digits_among(digits, geometry->links[cell].peers, geometry->links[cell].peer_count);
    for (int house = 0; house < geometry->house_count; house++)
        index_house(board, house);
}

void gp_board_eliminate(gp_board *board, int cell, int digit)
{
    const gp_cell_links *links = &board->geometry->links[cell];
    gp_digits bit = gp_digit_bit(digit);
    board->candidates[cell] &= ~bit;
    for (int i = 0; i < links->house_count; i++) {
        int house = links->houses[i];
        uint32_t left = board->places[house][digit - 1] & ~(1U << links->positions[i]);
        uint32_t is_lone = (left != 0) & ((left & (left - 1)) == 0);
        board->places[house][digit - 1] = (uint16_t)left;
        board->lone[house] = (uint16_t)((board->lone[house] & ~bit) | is_lone << (digit - 1));
    }
}

void gp_board_place(gp_board *board, int cell, int digit)
{
    const gp_geometry *geometry = board->geometry;
    const gp_cell_links *links = &geometry->links[cell];
    board->empty_count -= !board->digits.cells[cell];
    board->digits.cells[cell] = (uint8_t)digit;
    while (board->candidates[cell])
        gp_board_eliminate(board, cell, gp_first_digit(board->candidates[cell]));
    for (int i = 0; i < links->house_count; i++) {
        int house = links->houses[i];
        board->vacancies[house] &= (uint16_t) ~(1U << links->positions[i]);
        for (uint32_t rest = board->places[house][digit - 1]; rest; rest &= rest - 1)
            gp_board_eliminate(board, geometry->houses[house].cells[gp_first_bit(rest)], digit);
    }
    for (int i = 0; geometry->features & GP_WITH_MOVES && i < links->peer_count; i++)
        gp_board_eliminate(board, links->peers[i], digit);
    if (links->cage == GP_NO_CAGE)
        return;
    const gp_cage *cage = &geometry->cages[links->cage];
    for (int i = 0; i < cage->cell_count; i++)
        gp_board_eliminate(board, cage->cells[i], digit);
    index_cage(board, links->cage);
}

void gp_board_apply(gp_board *board, const gp_step *step)
{
    for (int i = 0; i < step->eliminate_count; i++)
        gp_board_eliminate(board, step->eliminate[i].cell, step->eliminate[i].digit);
    if (step->place.digit)
        gp_board_place(board, step->place.cell, step->place.digit);
}

gp_cells gp_board_cells_at(const gp_board *board, int house, uint32_t positions)
{
    gp_cells cells = {0};
    for (; positions; positions &= positions - 1)
        gp_cells_add(&cells, board->geometry->houses[house].cells[gp_first_bit(positions)]);
    return cells;
}

gp_cells gp_board_cells_with(const gp_board *board, int fewest, int most)
{
    gp_cells cells = {0};
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        int count = gp_bit_count(board->candidates[cell]);
        if (count >= fewest && count <= most)
            gp_cells_add(&cells, cell);
    }
    return cells;
}

gp_cells gp_board_places(const gp_board *board, int digit)
{
    gp_cells cells = {0};
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        if (board->candidates[cell] & gp_digit_bit(digit))
            gp_cells_add(&cells, cell);
    }
    return cells;
}

int gp_strong_partner(const gp_board *board, int house, int cell, int digit)
{
    uint32_t places = board->places[house][digit - 1];
    if (gp_bit_count(places) != 2)
        return -1;
    gp_cells pair = gp_board_cells_at(board, house, places);
    gp_cells_remove(&pair, cell);
    return gp_cells_pop(&pair);
}
