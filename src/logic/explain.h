/* Steps in plain English. */
#ifndef GP_LOGIC_EXPLAIN_H
#define GP_LOGIC_EXPLAIN_H

#include "base/buffer.h"
#include "logic/board.h"

/* In all of these, `board` is the position before the step, and the text is appended to `out`. */

/* What players call it: "Hidden single", "Unique rectangle, type 2", "Skyscraper". */
void gp_explain_title(gp_buffer *out, const gp_board *board, const gp_step *step);

/* The same and, on a board, "in the centre grid". A step's words open with this. */
void gp_explain_heading(gp_buffer *out, const gp_board *board, const gp_step *step);

/* The title, then sentences that name the cells, the reason and the result. One paragraph. */
void gp_explain_step(gp_buffer *out, const gp_board *board, const gp_step *step,
                     gp_notation notation);

/* Where to look, without the answer: "Look at where 7 can go in box 4." */
void gp_explain_nudge(gp_buffer *out, const gp_board *board, const gp_step *step,
                      gp_notation notation);

#endif
