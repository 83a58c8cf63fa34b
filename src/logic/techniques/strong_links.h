/* What the finders of the teaching ladder's patterns share. */
#ifndef GP_LOGIC_TECHNIQUES_STRONG_LINKS_H
#define GP_LOGIC_TECHNIQUES_STRONG_LINKS_H

#include "logic/techniques/draft.h"

/* Sets of kinds of house. */
#define GP_LINES (1U << GP_HOUSE_ROW | 1U << GP_HOUSE_COLUMN)
#define GP_BOXES (1U << GP_HOUSE_BOX | 1U << GP_HOUSE_REGION | 1U << GP_HOUSE_WINDOW)
#define GP_ANY_HOUSE (~0U)

/* The cells in which the digit is a candidate. */
gp_cells gp_board_places(const gp_board *board, int digit);

/* A house of one of these kinds that holds both cells, a line for choice; or -1. */
int gp_house_around(const gp_geometry *geometry, int cell, int other, unsigned kinds);

/* The digit's one place in the house besides `cell`, which must be a place too; or -1. */
int gp_strong_partner(const gp_board *board, int house, int cell, int digit);

#endif
