/* Addresses at which a puzzle can be played. */
#ifndef GP_FORMATS_LINK_H
#define GP_FORMATS_LINK_H

#include "base/buffer.h"
#include "grid/puzzle.h"

/* Appends an address that holds the whole puzzle, so nothing has to be uploaded. Fails with
 * GP_REFUSED for a kind that none of SudokuPad's forms here can hold. */
gp_status gp_sudokupad_link(gp_buffer *out, const gp_puzzle *puzzle, gp_error *error);

#endif
