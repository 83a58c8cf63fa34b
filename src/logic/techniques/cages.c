/* A killer's cages. The digits of a cage all differ and make its sum, so only a few combinations
 * can fill it, and a candidate that is in none of them is false. The forms, easiest first:
 *
 * | Form      | Looks at                                                                  |
 * |-----------|---------------------------------------------------------------------------|
 * | remainder | the last empty cell, which takes what is left of the sum                  |
 * | sum       | the combinations, as a table of them would give, less the digits placed   |
 * | pair, fit | whether the other cells' candidates complete a combination: one, or more  |
 * | needs     | a digit that is in every combination: no cell that sees its places has it |
 * | claimed   | a digit whose places in a house are all in the cage, which so must use it |
 */
#include "logic/techniques/finders.h"
#include "logic/techniques/totals.h"

static void start_step(gp_draft *draft, const gp_board *board, const gp_rung *rung, int cage)
{
    gp_draft_start(draft, board, rung, rung->degree);
    gp_draft_add_cage(draft, cage);
}

/* A quick test, as every step tries every cage in every form. */
static bool may_apply(const gp_board *board, int cage, int form)
{
    int room = board->cage_room[cage];
    if (form == GP_FORM_CAGE_REMAINDER)
        return room == 1;
    if (form != GP_FORM_CAGE_SUM)
        return form == GP_FORM_CAGE_PAIR ? room == 2 : room > 2;
    const gp_cage *whole = &board->geometry->cages[cage];
    gp_digits offered = 0;
    for (int i = 0; room > 1 && i < whole->cell_count; i++)
        offered |= board->candidates[whole->cells[i]];
    return offered & ~(gp_digits)board->cage_digits[cage];
}

bool gp_find_cage_combination(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    for (int cage = 0; cage < board->geometry->cage_count; cage++) {
        if (!may_apply(board, cage, rung->degree))
            continue;
        gp_total total = gp_cage_total(board, cage);
        gp_fillings fillings;
        if (rung->degree == GP_FORM_CAGE_SUM) {
            for (int i = 0; i < total.cell_count; i++)
                fillings.possible[i] = board->candidates[total.cells[i]] & board->cage_digits[cage];
        } else {
            gp_list_fillings(&fillings, board, &total, 0);
        }
        if (!gp_fillings_inform(&fillings, board, &total))
            continue;
        gp_draft draft;
        start_step(&draft, board, rung, cage);
        gp_draft_fillings(&draft, &total, &fillings);
        if (!gp_draft_send(&draft, sink))
            return false;
    }
    return true;
}

static gp_cells places_in_cage(const gp_board *board, const gp_total *total, int digit)
{
    gp_cells places = {0};
    for (int i = 0; i < total->cell_count; i++) {
        if (board->candidates[total->cells[i]] & gp_digit_bit(digit))
            gp_cells_add(&places, total->cells[i]);
    }
    return places;
}

static bool find_needed(const gp_board *board, const gp_rung *rung, int cage, const gp_total *total,
                        gp_step_sink *sink)
{
    gp_fillings fillings;
    gp_list_fillings(&fillings, board, total, 0);
    gp_digits needed = fillings.combinations.in_all;
    for (int digit; (digit = gp_digits_pop(&needed));) {
        gp_cells places = places_in_cage(board, total, digit);
        gp_draft draft;
        start_step(&draft, board, rung, cage);
        gp_draft_one_of(&draft, places, gp_digit_bit(digit));
        if (!gp_draft_send(&draft, sink))
            return false;
    }
    return true;
}

static bool report_claim(const gp_board *board, const gp_rung *rung, int cage,
                         const gp_total *total, int house, int digit, gp_step_sink *sink)
{
    gp_digits bit = gp_digit_bit(digit);
    gp_fillings fillings;
    gp_list_fillings(&fillings, board, total, bit);
    if (!fillings.combinations.count)
        return true;
    const gp_cells *members = &board->geometry->houses[house].members;
    gp_draft draft;
    start_step(&draft, board, rung, cage);
    gp_draft_add_house(&draft, house);
    gp_draft_show_all(&draft, *members, bit);
    for (int i = 0; i < total->cell_count; i++) {
        int cell = total->cells[i];
        gp_draft_eliminate(&draft, cell,
                           ~fillings.possible[i] | (gp_cells_has(members, cell) ? 0 : bit));
    }
    return gp_draft_send(&draft, sink);
}

static bool find_claimed(const gp_board *board, const gp_rung *rung, int cage,
                         const gp_total *total, gp_step_sink *sink)
{
    uint16_t inside[GP_MAX_HOUSES] = {0}; /* the cage's positions in each house */
    for (int i = 0; i < total->cell_count; i++) {
        const gp_cell_links *links = &board->geometry->links[total->cells[i]];
        for (int j = 0; j < links->house_count; j++)
            inside[links->houses[j]] |= (uint16_t)(1U << links->positions[j]);
    }
    for (int house = 0; house < board->geometry->house_count; house++) {
        for (int digit = 1; inside[house] && digit <= board->geometry->size; digit++) {
            uint32_t places = board->places[house][digit - 1];
            if ((places & (places - 1)) && (places & inside[house]) == places &&
                !report_claim(board, rung, cage, total, house, digit, sink))
                return false;
        }
    }
    return true;
}

bool gp_find_cage_locked(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    for (int cage = 0; cage < board->geometry->cage_count; cage++) {
        if (board->cage_room[cage] < 2)
            continue;
        gp_total total = gp_cage_total(board, cage);
        bool by_need = rung->degree == GP_FORM_CAGE_NEEDS;
        if (!(by_need ? find_needed : find_claimed)(board, rung, cage, &total, sink))
            return false;
    }
    return true;
}
