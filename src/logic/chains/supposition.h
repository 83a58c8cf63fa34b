/* What follows in a killer from a digit tried in a cell: singles, and what the sums allow. The
 * search and the words share it, so a sum chain need only list its facts. */
#ifndef GP_LOGIC_CHAINS_SUPPOSITION_H
#define GP_LOGIC_CHAINS_SUPPOSITION_H

#include "base/memory.h"
#include "logic/techniques/balances.h"

/* A cage, or a balance of a few cells, as it was before the supposition. */
typedef struct gp_known_sum {
    gp_cells cells;
    int cage; /* or GP_NO_CAGE */
    gp_area area;
    gp_balance balance;
} gp_known_sum;

typedef GP_LIST(gp_known_sum) gp_known_sums;

/* Cages come first. The caller frees the items. */
gp_known_sums gp_list_known_sums(const gp_board *board);

/* Sets `allowed` for its empty cells, or returns false if the sum cannot be made. */
bool gp_known_sum_fit(gp_digits allowed[GP_MAX_CELLS], const gp_board *board,
                      const gp_known_sum *sum);

/* Why a fact follows, or why a position is impossible. */
typedef struct gp_grounds {
    enum {
        GP_NO_GROUND,
        GP_BY_CELL,  /* its candidates */
        GP_BY_HOUSE, /* the places for a digit */
        GP_BY_SUM
    } kind;
    int index; /* of the cell, house or sum */
    int digit;
} gp_grounds;

/* The simplest ground for the link's conclusion. Of several sums, one that holds its start comes
 * first, so that the words follow the arrows. */
gp_grounds gp_find_ground(const gp_board *board, const gp_known_sums *sums, const gp_link *fact);
void gp_apply_fact(gp_board *board, const gp_link *fact);

/* A cell with no candidate or a digit with no place, if there is one. */
gp_grounds gp_find_plain_clash(const gp_board *board);

/* The same, or else a sum that cannot be made. */
gp_grounds gp_find_clash(const gp_board *board, const gp_known_sums *sums);

#endif
