/* The difference of innies and outies. Where an area has too many of either, taking away only some
 * of the cages across its edge may leave a few of both. One set then exceeds the other by a known
 * amount, and a candidate that cannot make that difference is false. */
#include "logic/techniques/balances.h"
#include "logic/techniques/finders.h"

typedef struct search {
    gp_survey survey;
    const gp_rung *rung;
    gp_step_sink *sink;
} search;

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

static bool try_area(void *context, const gp_area *area)
{
    search *all = context;
    return gp_each_balance(&all->survey, area, all->rung->degree, try_balance, all);
}

bool gp_find_difference(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    search all = {.rung = rung, .sink = sink};
    gp_survey_init(&all.survey, board);
    return gp_each_area(&all.survey, try_area, &all);
}
