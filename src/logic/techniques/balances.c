#include "logic/techniques/balances.h"

typedef struct chooser {
    const gp_survey *survey;
    const gp_area *area;
    int most_cells;
    gp_balance_visitor *visit;
    void *context;
    int crossing[GP_MAX_BALANCE_CELLS], crossing_count; /* the cages across the edge */
} chooser;

/* Decides on the crossing cages from `index` on, whose cells are not yet in the balance. */
static bool choose(const chooser *all, int index, const gp_balance *so_far)
{
    int cell_count = gp_cells_count(gp_balance_cells(so_far));
    if (cell_count + all->crossing_count - index > all->most_cells)
        return true;
    if (index == all->crossing_count)
        return !cell_count || all->visit(all->context, all->area, so_far);
    const gp_open_part *cage = &all->survey->cages[all->crossing[index]];
    gp_balance left = *so_far, taken = *so_far;
    left.innies = gp_cells_or(left.innies, gp_cells_and(cage->cells, all->area->open.cells));
    taken.outies = gp_cells_or(taken.outies, gp_cells_minus(cage->cells, all->area->open.cells));
    taken.difference -= cage->sum;
    gp_cells_add(&taken.cages, all->survey->cage_numbers[all->crossing[index]]);
    return choose(all, index + 1, &left) && choose(all, index + 1, &taken);
}

bool gp_each_balance(const gp_survey *survey, const gp_area *area, int most_cells,
                     gp_balance_visitor *visit, void *context)
{
    chooser all = {survey, area, most_cells, visit, context, .crossing_count = 0};
    gp_balance start = {.innies = area->open.cells, .difference = area->open.sum};
    for (int i = 0; i < survey->cage_count; i++) {
        const gp_open_part *cage = &survey->cages[i];
        if (!gp_part_meets(cage, area))
            continue;
        start.innies = gp_cells_minus(start.innies, cage->cells);
        if (gp_part_lies_within(cage, area)) {
            start.difference -= cage->sum;
            gp_cells_add(&start.cages, survey->cage_numbers[i]);
        } else if (all.crossing_count < most_cells) {
            all.crossing[all.crossing_count++] = i;
        } else {
            return true;
        }
    }
    return choose(&all, 0, &start);
}

typedef struct term {
    int cell, sign;
    gp_digits options, chosen, allowed;
    uint32_t earlier_peers; /* bit j: it sees term j, before it */
} term;

/* Returns whether the terms from `index` on can make `sum`. The last has no choice. */
static bool fill_from(term *terms, int index, int count, int sum)
{
    term *next = &terms[index];
    gp_digits options = next->options;
    for (uint32_t peers = next->earlier_peers; peers; peers &= peers - 1)
        options &= ~terms[gp_first_bit(peers)].chosen;
    if (index == count - 1) {
        int digit = next->sign * sum;
        options &= digit > 0 && digit <= GP_MAX_SHAPED_SIZE ? gp_digit_bit(digit) : 0;
        next->allowed |= options;
        return options;
    }
    bool works = false;
    for (int digit; (digit = gp_digits_pop(&options));) {
        next->chosen = gp_digit_bit(digit);
        if (fill_from(terms, index + 1, count, sum - next->sign * digit)) {
            next->allowed |= next->chosen;
            works = true;
        }
    }
    return works;
}

bool gp_balance_fit(gp_digits allowed[GP_MAX_CELLS], const gp_board *board,
                    const gp_balance *balance)
{
    term terms[GP_MAX_BALANCE_CELLS];
    int count = 0;
    gp_cells cells = gp_balance_cells(balance);
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0; count++) {
        terms[count] = (term){cell, gp_cells_has(&balance->innies, cell) ? 1 : -1,
                              .options = gp_board_options(board, cell)};
        for (int j = 0; j < count; j++)
            terms[count].earlier_peers |=
                (uint32_t)gp_cells_has(&board->geometry->peers[cell], terms[j].cell) << j;
    }
    bool works = count && fill_from(terms, 0, count, balance->difference);
    for (int i = 0; i < count; i++)
        allowed[terms[i].cell] = terms[i].allowed;
    return works;
}

bool gp_draft_balance(gp_draft *draft, const gp_area *area, const gp_balance *balance)
{
    gp_digits allowed[GP_MAX_CELLS];
    if (!gp_balance_fit(allowed, draft->board, balance))
        return false;
    gp_cells cells = gp_balance_cells(balance), cages = balance->cages;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;) {
        gp_draft_show(draft, cell, allowed[cell]);
        gp_draft_eliminate(draft, cell, ~allowed[cell]);
    }
    for (int i = 0; i < area->house_count; i++)
        gp_draft_add_house(draft, area->houses[i]);
    for (int cage; (cage = gp_cells_pop(&cages)) >= 0;)
        gp_draft_add_cage(draft, cage);
    return draft->step.eliminate_count > 0;
}
