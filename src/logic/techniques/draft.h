/* A step while a finder puts it together, with room for its arrays. It lives on the stack. */
#ifndef GP_LOGIC_TECHNIQUES_DRAFT_H
#define GP_LOGIC_TECHNIQUES_DRAFT_H

#include "logic/peers.h"
#include "logic/technique.h"

/* Enough for every candidate of a house, or for two in each cell of the longest loop. */
#define GP_DRAFT_ROOM (GP_MAX_SIZE * GP_MAX_SIZE)

typedef struct gp_draft {
    gp_step step;
    const gp_board *board;
    gp_candidate eliminate[GP_DRAFT_ROOM], pattern[GP_DRAFT_ROOM];
    uint8_t houses[GP_MAX_HOUSES], cages[GP_MAX_SHAPED_CELLS];
} gp_draft;

/* The step gets the rung's technique and its rating, which the finder may raise. */
void gp_draft_start(gp_draft *draft, const gp_board *board, const gp_rung *rung, int form);

/* These add whichever of `digits` are candidates of the cells. */
void gp_draft_eliminate(gp_draft *draft, int cell, gp_digits digits);
void gp_draft_eliminate_all(gp_draft *draft, gp_cells cells, gp_digits digits);
void gp_draft_show(gp_draft *draft, int cell, gp_digits digits);
void gp_draft_show_all(gp_draft *draft, gp_cells cells, gp_digits digits);

/* One of the places holds the digit: shows them, and removes it from the cells that see all. */
void gp_draft_one_of(gp_draft *draft, gp_cells places, gp_digits digit);

/* What has been shown so far is the core. */
void gp_draft_end_core(gp_draft *draft);

/* What has been shown since the last part is another. The first is the core. */
void gp_draft_end_part(gp_draft *draft);

/* Shows candidates that are false and true by turns, and removes the first one's digit from the
 * cells that see both ends. `links` is room for the links between them. */
void gp_draft_chain(gp_draft *draft, gp_link *links, const gp_candidate *chain, int count);

void gp_draft_place(gp_draft *draft, int cell, int digit);
void gp_draft_add_house(gp_draft *draft, int house);
void gp_draft_add_cage(gp_draft *draft, int cage);

/* Sends the step unless it changes nothing. Returns false once the sink asks to stop. */
bool gp_draft_send(const gp_draft *draft, gp_step_sink *sink);

/* The same, unless it removes nothing beyond `removed`, the cells by digit, which it adds to. */
bool gp_draft_send_if_new(const gp_draft *draft, gp_cells *removed, gp_step_sink *sink);

#endif
