/* Innies and outies, or the rule of 45. Taking away the cages that lie within an area leaves the
 * sum of its other cells (innies). Taking the area away from the cages that cover it leaves the sum
 * of the cells that stick out (outies).
 *
 * Where an area has too many of either, taking away only some of the cages across its edge may
 * leave a few of both. One set then exceeds the other by a known amount, and a candidate that
 * cannot make that difference is false. */
#include "logic/techniques/balances.h"
#include "logic/techniques/finders.h"
#include "logic/techniques/totals.h"

typedef struct search {
    gp_survey survey;
    const gp_rung *rung;
    gp_step_sink *sink;
} search;

static bool report(const search *all, const gp_area *run, int form, gp_open_part left_over)
{
    const gp_survey *survey = &all->survey;
    gp_total total = {.sum = left_over.sum};
    for (int cell; (cell = gp_cells_pop(&left_over.cells)) >= 0;) {
        if (total.cell_count == all->rung->degree)
            return true;
        total.cells[total.cell_count++] = (gp_cell)cell;
    }
    if (total.cell_count < all->rung->degree)
        return true;
    gp_fillings fillings;
    gp_list_fillings(&fillings, survey->board, &total, 0);
    if (!gp_fillings_inform(&fillings, survey->board, &total))
        return true;
    gp_draft draft;
    gp_draft_start(&draft, survey->board, all->rung, form);
    gp_draft_fillings(&draft, &total, &fillings);
    for (int i = 0; i < run->house_count; i++)
        gp_draft_add_house(&draft, run->houses[i]);
    for (int i = 0; i < survey->cage_count; i++) {
        if ((form == GP_FORM_INNIES ? gp_part_lies_within : gp_part_meets)(&survey->cages[i], run))
            gp_draft_add_cage(&draft, survey->cage_numbers[i]);
    }
    return gp_draft_send(&draft, all->sink);
}

static bool try_leftovers(void *context, const gp_area *run)
{
    const search *all = context;
    gp_leftovers left = gp_area_leftovers(&all->survey, run);
    return report(all, run, GP_FORM_INNIES, left.innies) &&
           report(all, run, GP_FORM_OUTIES, left.outies);
}

static bool try_balance(void *context, const gp_area *area, const gp_balance *balance)
{
    const search *all = context;
    if (gp_cells_empty(balance->innies) || gp_cells_empty(balance->outies) ||
        gp_cells_count(gp_balance_cells(balance)) < all->rung->degree)
        return true;
    gp_draft draft;
    gp_draft_start(&draft, all->survey.board, all->rung, 0);
    return !gp_draft_balance(&draft, area, balance) || gp_draft_send(&draft, all->sink);
}

static bool try_differences(void *context, const gp_area *area)
{
    search *all = context;
    return gp_each_balance(&all->survey, area, all->rung->degree, try_balance, all);
}

static bool search_areas(const gp_board *board, const gp_rung *rung, gp_area_visitor *visit,
                         gp_step_sink *sink)
{
    search all;
    gp_survey_init(&all.survey, board);
    all.rung = rung;
    all.sink = sink;
    return gp_each_area(&all.survey, visit, &all);
}

bool gp_find_innies_outies(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    return search_areas(board, rung, try_leftovers, sink);
}

bool gp_find_difference(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    return search_areas(board, rung, try_differences, sink);
}
