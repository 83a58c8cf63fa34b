/* Settling by the rules of sudoku what the layout leaves in doubt. Rows that are cut in the wrong
 * places almost never make a puzzle with exactly one solution. */
#ifndef GP_FORMATS_READ_TRIAL_H
#define GP_FORMATS_READ_TRIAL_H

#include "grid/puzzle.h"

#include <stddef.h>

/* Below this size, a wrong reading often has one solution by chance. */
#define GP_SURE_SIZE 9

/* Whether the givens alone are a puzzle of this variant, with exactly one solution. */
bool gp_is_proper_as(const gp_grid *givens, int size, gp_variant variant);

/* Whether the symbols are a classic puzzle with exactly one solution. */
bool gp_symbols_are_proper(const uint8_t *symbols, int size);

/* The same of a puzzle string. */
bool gp_string_is_proper(const char *text, size_t length);

#endif
