/* The rule of 45 in general. Take any cages away from an area: its cells that they do not cover,
 * less their cells that stick out of it, have a known sum. A cage that lies across the area's edge
 * may be taken or not, and so adds the cells on one side of the edge or the other. */
#ifndef GP_LOGIC_TECHNIQUES_BALANCES_H
#define GP_LOGIC_TECHNIQUES_BALANCES_H

#include "logic/techniques/areas.h"
#include "logic/techniques/draft.h"

#define GP_MAX_BALANCE_CELLS 5

typedef struct gp_balance {
    gp_cells innies, outies;
    int difference; /* the innies less the outies */
    gp_cells cages; /* the numbers of those taken */
} gp_balance;

static inline gp_cells gp_balance_cells(const gp_balance *balance)
{
    return gp_cells_or(balance->innies, balance->outies);
}

/* Visits each balance of the area that has from one to `most_cells` cells. */
typedef bool gp_balance_visitor(void *context, const gp_area *area, const gp_balance *balance);
bool gp_each_balance(const gp_survey *survey, const gp_area *area, int most_cells,
                     gp_balance_visitor *visit, void *context);

/* Sets `allowed`, for each of its cells, to the digits in some way to strike the balance with no
 * digit twice in cells that see each other. Returns false if there is none. Cells may have been
 * filled since the survey. */
bool gp_balance_fit(gp_digits allowed[GP_MAX_CELLS], const gp_board *board,
                    const gp_balance *balance);

/* Shows the candidates that fit and eliminates the rest, then adds the area and the cages. Returns
 * whether anything is eliminated. */
bool gp_draft_balance(gp_draft *draft, const gp_area *area, const gp_balance *balance);

#endif
