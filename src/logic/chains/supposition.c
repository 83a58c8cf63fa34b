#include "logic/chains/supposition.h"

#include "logic/techniques/totals.h"

enum {
    MOST_CELLS = 4 /* in a balance */
};

typedef struct lister {
    gp_survey survey;
    gp_known_sums sums;
} lister;

/* An area and the rest of the grid give the same balance. */
static bool add_balance(void *context, const gp_area *area, const gp_balance *balance)
{
    gp_known_sums *sums = &((lister *)context)->sums;
    gp_cells cells = gp_balance_cells(balance);
    for (size_t i = 0; i < sums->count; i++) {
        const gp_balance *known = &sums->items[i].balance;
        if ((gp_cells_equal(known->innies, balance->innies) &&
             gp_cells_equal(known->outies, balance->outies)) ||
            (gp_cells_equal(known->innies, balance->outies) &&
             gp_cells_equal(known->outies, balance->innies)))
            return true;
    }
    GP_PUSH(sums, (gp_known_sum){cells, GP_NO_CAGE, *area, *balance});
    return true;
}

static bool add_area(void *context, const gp_area *area)
{
    lister *all = context;
    return gp_each_balance(&all->survey, area, MOST_CELLS, add_balance, all);
}

gp_known_sums gp_list_known_sums(const gp_board *board)
{
    lister all = {0};
    gp_survey_init(&all.survey, board);
    for (int i = 0; i < all.survey.cage_count; i++)
        GP_PUSH(&all.sums, (gp_known_sum){.cells = all.survey.cages[i].cells,
                                          .cage = all.survey.cage_numbers[i]});
    gp_each_area(&all.survey, add_area, &all);
    return all.sums;
}

bool gp_known_sum_fit(gp_digits allowed[GP_MAX_CELLS], const gp_board *board,
                      const gp_known_sum *sum)
{
    if (sum->cage == GP_NO_CAGE)
        return gp_balance_fit(allowed, board, &sum->balance);
    gp_total total = gp_cage_total(board, sum->cage);
    if (!total.cell_count)
        return !total.sum;
    gp_fillings fillings;
    gp_list_fillings(&fillings, board, &total, 0);
    for (int i = 0; i < total.cell_count; i++)
        allowed[total.cells[i]] = fillings.possible[i];
    return fillings.possible[0];
}

static gp_grounds find_single(const gp_board *board, gp_candidate at)
{
    if (board->candidates[at.cell] == gp_digit_bit(at.digit))
        return (gp_grounds){GP_BY_CELL, at.cell, at.digit};
    const gp_cell_links *links = &board->geometry->links[at.cell];
    for (int i = 0; i < links->house_count; i++) {
        if (board->places[links->houses[i]][at.digit - 1] == 1U << links->positions[i])
            return (gp_grounds){GP_BY_HOUSE, links->houses[i], at.digit};
    }
    return (gp_grounds){0};
}

gp_grounds gp_find_ground(const gp_board *board, const gp_known_sums *sums, const gp_link *fact)
{
    gp_candidate at = fact->to;
    gp_grounds ground = fact->to_on ? find_single(board, at) : (gp_grounds){0};
    if (ground.kind)
        return ground;
    gp_digits allowed[GP_MAX_CELLS], bit = gp_digit_bit(at.digit);
    for (size_t i = 0; i < sums->count; i++) {
        const gp_known_sum *sum = &sums->items[i];
        if (!gp_cells_has(&sum->cells, at.cell) || !gp_known_sum_fit(allowed, board, sum) ||
            (fact->to_on ? allowed[at.cell] != bit : allowed[at.cell] & bit))
            continue;
        if (!fact->from.digit || gp_cells_has(&sum->cells, fact->from.cell))
            return (gp_grounds){GP_BY_SUM, (int)i, at.digit};
        ground = ground.kind ? ground : (gp_grounds){GP_BY_SUM, (int)i, at.digit};
    }
    return ground;
}

void gp_apply_fact(gp_board *board, const gp_link *fact)
{
    (fact->to_on ? gp_board_place : gp_board_eliminate)(board, fact->to.cell, fact->to.digit);
}

gp_grounds gp_find_plain_clash(const gp_board *board)
{
    const gp_geometry *geometry = board->geometry;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        if (!board->digits.cells[cell] && !board->candidates[cell])
            return (gp_grounds){GP_BY_CELL, cell, 0};
    }
    for (int house = 0; house < geometry->house_count; house++) {
        gp_digits lacking = geometry->all_digits;
        for (int i = 0; i < geometry->size; i++)
            lacking &= ~gp_board_options(board, geometry->houses[house].cells[i]);
        if (lacking)
            return (gp_grounds){GP_BY_HOUSE, house, gp_first_digit(lacking)};
    }
    return (gp_grounds){0};
}

gp_grounds gp_find_clash(const gp_board *board, const gp_known_sums *sums)
{
    gp_grounds ground = gp_find_plain_clash(board);
    gp_digits allowed[GP_MAX_CELLS];
    for (size_t i = 0; !ground.kind && i < sums->count; i++) {
        if (!gp_known_sum_fit(allowed, board, &sums->items[i]))
            ground = (gp_grounds){GP_BY_SUM, (int)i, 0};
    }
    return ground;
}
