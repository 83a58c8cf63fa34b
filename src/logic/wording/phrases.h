/* The pieces that explanations are made of. The strings last until the step has been told. */
#ifndef GP_LOGIC_WORDING_PHRASES_H
#define GP_LOGIC_WORDING_PHRASES_H

#include "base/buffer.h"
#include "logic/board.h"

/* One step being put into words. */
typedef struct gp_telling {
    gp_buffer *out;
    const gp_board *board; /* the position before the step */
    const gp_step *step;
    const char *name; /* of its technique */
    gp_notation notation;
    unsigned grids; /* that the step is in; houses of a lone one need no more than their numbers */
    bool has_spoken;
    gp_arena arena;
} gp_telling;

/* Appends a sentence, after a space and with a capital unless it opens with a cell's name. */
void gp_say(gp_telling *tell, const char *format, ...) GP_PRINTF(2, 3);

/* "The only places for 2 and 7 in row 1 are r1c2 and r1c3.", in the step's first `house_count`
 * houses. */
void gp_say_places(gp_telling *tell, gp_figure figure, int house_count);

/* "Remove 7 from r1c2 and r1c3." */
void gp_say_eliminations(gp_telling *tell);

/* Hands a finished piece to the telling, and empties the buffer. */
const char *gp_phrase_keep(gp_telling *tell, gp_buffer *piece);

const char *gp_phrase_cell(gp_telling *tell, int cell);
const char *gp_phrase_digit(gp_telling *tell, int digit);
const char *gp_phrase_any_house(gp_telling *tell, int house);
const char *gp_phrase_grids(gp_telling *tell);
const char *gp_phrase_house(gp_telling *tell, int index); /* of the step's houses */

/* Lists: "r1c1, r1c2 or r1c3"; "2 and 7"; "rows 2 and 7". Several houses must be all boxes, all
 * columns or all rows. */
const char *gp_phrase_cells(gp_telling *tell, gp_cells cells, const char *conjunction);
const char *gp_phrase_digits(gp_telling *tell, gp_digits digits, const char *conjunction);
const char *gp_phrase_any_houses(gp_telling *tell, const uint8_t *houses, int count);
const char *gp_phrase_houses(gp_telling *tell, int first, int count); /* of the step's */

/* "row 4 and box 2": all of the step's houses, in their order and of any kinds. */
const char *gp_phrase_each_house(gp_telling *tell);

/* "7 in r1c1 and 2 in r4c5", in the order given; for one digit, "7 in r1c1 and r4c5"; and for
 * one cell, "2 or 7 in r1c1". */
const char *gp_phrase_candidates(gp_telling *tell, const gp_candidate *candidates, int count,
                                 const char *conjunction);

/* "r1c2 is 5" or "r1c2 is not 5" */
const char *gp_phrase_fact(gp_telling *tell, gp_candidate candidate, bool on);

/* "r1c1 (2 or 7) and r1c5 (2 or 9)" */
const char *gp_phrase_options(gp_telling *tell, gp_cells cells);

/* "two", "three", for the size of a set. */
const char *gp_phrase_count(int count);

#endif
