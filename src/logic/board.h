/* A position as a person solving it sees it: digits and pencil marks. A plain value. It may be on
 * one grid or, like a samurai, on several. */
#ifndef GP_LOGIC_BOARD_H
#define GP_LOGIC_BOARD_H

#include "grid/geometry.h"
#include "logic/step.h"

/* Two lists of houses are read sixteen at a time, so they are padded with zeros. */
#define GP_HOUSE_ROOM ((GP_MAX_HOUSES + 15) / 16 * 16)

/* Read the fields freely, and change them only through the functions below. What lies past the
 * geometry's cells, houses and cages is not set. */
typedef struct gp_board {
    const gp_geometry *geometry; /* borrowed */
    int empty_count;
    gp_grid digits;
    gp_digits candidates[GP_MAX_CELLS]; /* none in a filled cell */
    /* places[h][d - 1]: bit i is set when d is a candidate of houses[h].cells[i]. */
    uint16_t places[GP_MAX_HOUSES][GP_MAX_SIZE];
    uint16_t vacancies[GP_HOUSE_ROOM]; /* likewise for the house's empty cells */
    uint16_t lone[GP_HOUSE_ROOM];      /* the digits with exactly one place in the house */
    /* For each cage: its number of empty cells, and the digits in some way to finish its sum. */
    uint8_t cage_room[GP_MAX_SHAPED_CELLS];
    uint16_t cage_digits[GP_MAX_SHAPED_CELLS];
} gp_board;

/* Starts with every candidate that no filled peer rules out. */
void gp_board_init(gp_board *board, const gp_geometry *geometry, const gp_grid *digits);
void gp_board_place(gp_board *board, int cell, int digit);
void gp_board_eliminate(gp_board *board, int cell, int digit);
void gp_board_apply(gp_board *board, const gp_step *step);

/* What the cell may hold: its digit, or else its candidates. */
static inline gp_digits gp_board_options(const gp_board *board, int cell)
{
    return board->candidates[cell] | gp_digit_bit(board->digits.cells[cell]);
}

/* The cells at some positions of a house, as in `places` and `vacancies`. */
gp_cells gp_board_cells_at(const gp_board *board, int house, uint32_t positions);

/* The cells that have from `fewest` to `most` candidates. */
gp_cells gp_board_cells_with(const gp_board *board, int fewest, int most);

/* The cells in which the digit is a candidate. */
gp_cells gp_board_places(const gp_board *board, int digit);

/* The digit's one place in the house besides `cell`, which must be a place too; or -1. */
int gp_strong_partner(const gp_board *board, int house, int cell, int digit);

#endif
