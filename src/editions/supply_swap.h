/* Swapping a puzzle of a book that has been chosen and not claimed. */
#ifndef GP_EDITIONS_SUPPLY_SWAP_H
#define GP_EDITIONS_SUPPLY_SWAP_H

#include "editions/supply.h"

typedef enum gp_tenure {
    GP_TENURE_CHOSEN, /* for this build only */
    GP_TENURE_HELD,   /* the edition's already, so it is gp_supply_swap()'s to replace */
    GP_TENURE_GIVEN   /* named by the layout itself */
} gp_tenure;

/* These follow gp_supply_book(). `index` counts the book's puzzles from 0. */
gp_tenure gp_supply_tenure(const gp_supply *supply, size_t index);

/* Replaces one that is only chosen, as gp_supply_swap() would, in its demand's records. It writes
 * nothing. */
gp_status gp_supply_swap_chosen(gp_supply *supply, size_t index, uint64_t seed, gp_error *error);

#endif
