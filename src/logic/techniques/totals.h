/* Empty cells whose digits have a known total: the open part of a cage, or what the cages leave
 * over in some houses. The killer's finders and their wording share this arithmetic. */
#ifndef GP_LOGIC_TECHNIQUES_TOTALS_H
#define GP_LOGIC_TECHNIQUES_TOTALS_H

#include "logic/techniques/draft.h"
#include "search/sums.h"

typedef struct gp_total {
    int sum, cell_count;
    gp_cell cells[GP_MAX_SHAPED_SIZE];
    gp_digits placed; /* for a cage, the digits that it holds already */
} gp_total;

/* Sets of different digits with one sum. */
typedef struct gp_combinations {
    int count;
    gp_digits sets[GP_MAX_COMBINATIONS];
    gp_digits in_some, in_all;
} gp_combinations;

typedef struct gp_fillings {
    gp_digits possible[GP_MAX_SHAPED_SIZE]; /* for each cell, the candidates in some filling */
    gp_combinations combinations;           /* the fillings' digits, if the cells all differ */
} gp_fillings;

/* What is left of a cage once its placed digits are taken away. */
gp_total gp_cage_total(const gp_board *board, int cage);

/* The sum of all the digits, which is that of any house: 45 in a 9x9. */
int gp_house_sum(const gp_geometry *geometry);

/* The ways to make a cage's total from the digits that it lacks, whatever its candidates are. */
void gp_list_combinations(gp_combinations *out, const gp_geometry *geometry, const gp_total *total);

/* Tries every way to make the total from the cells' candidates, with no digit twice in cells that
 * see each other, and with all of `needed` used. */
void gp_list_fillings(gp_fillings *out, const gp_board *board, const gp_total *total,
                      gp_digits needed);

/* Whether the fillings place a digit or rule one out. With no filling at all, the position is
 * broken and nothing follows. */
bool gp_fillings_inform(const gp_fillings *fillings, const gp_board *board, const gp_total *total);

/* Shows the candidates that are in some filling, and eliminates the rest. */
void gp_draft_fillings(gp_draft *draft, const gp_total *total, const gp_fillings *fillings);

#endif
