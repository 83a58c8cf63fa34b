/* A whole puzzle in one word, which may stand among others on its line. */
#ifndef GP_FORMATS_READ_PUZZLE_STRING_H
#define GP_FORMATS_READ_PUZZLE_STRING_H

#include "formats/read/cells.h"
#include "formats/read/words.h"

#define GP_DELIMITERS "\t;,|" /* of a table's fields */

/* Whether the word is mostly cells, as a puzzle with a typo still is and prose is not. */
bool gp_looks_like_cells(gp_token word);

/* Whether it is what a spreadsheet leaves of a string that it took for a number. */
bool gp_is_mangled(gp_token word);

/* Whether it is either of those, a code, or a string that can be read. */
bool gp_may_be_puzzle(gp_token word);

/* These refuse the entry if they fail. */
gp_status gp_entry_read_givens(gp_entry *entry, gp_token word);
gp_status gp_entry_read_solution(gp_entry *entry, gp_token word);

/* Returns whether the line was meant as a puzzle, and so has filled or refused the entry. */
bool gp_read_strings(gp_entry *entry, const char *line);

#endif
