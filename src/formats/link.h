/* Addresses at which a puzzle can be played. */
#ifndef GP_FORMATS_LINK_H
#define GP_FORMATS_LINK_H

#include "formats/fpuzzles.h"

/* In SudokuPad's form "scf", character number d + 10n is the digit d and n blanks after it. */
#define GP_SHORT_DIGITS "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"

/* Appends an address that holds the whole puzzle, so nothing has to be uploaded. That of a classic
 * 9x9 is short and has no extras, and so is a diagonal or hyper one's that needs no solution. Fails
 * as gp_fpuzzles_check() does. */
gp_status gp_sudokupad_link(gp_buffer *out, const gp_record *record, gp_player_extras extras,
                            gp_error *error);

/* Appends part of an address with each %2B and the like turned back. */
void gp_percent_decode(gp_buffer *out, const char *text);

#endif
