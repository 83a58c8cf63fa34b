/* Boards of overlapping grids. The number of their cells, or the outline of their rows, says which
 * board it is. A butterfly has neither sign: it is read as a 12x12 until something names it. */
#ifndef GP_FORMATS_READ_BOARDS_H
#define GP_FORMATS_READ_BOARDS_H

#include "formats/entry.h"
#include "formats/read/source.h"

#define GP_MAX_SPOTS (GP_MAX_SIDE * GP_MAX_SIDE)

/* These take a board's own cells, or the square round it with nothing in the gaps, and return the
 * board; or GP_CLASSIC for anything else. */
gp_variant gp_board_of_symbols(gp_grid *out, const uint8_t *symbols, size_t count);
gp_variant gp_board_of_string(gp_grid *out, const char *text, size_t length);

void gp_entry_show_board(gp_entry *entry, gp_variant board, const gp_grid *givens);

/* Refuses the entry if the solution is of another shape. */
gp_status gp_entry_state_board_solution(gp_entry *entry, const gp_grid *solution, gp_variant board);

/* If `line`, which is simplified, and those after it are a board, takes them and fills or refuses
 * the entry. Gaps may be empty cells, other marks or spaces. Whether or not they are, the line that
 * the source gave last may be spoilt. */
bool gp_read_board_rows(gp_entry *entry, const char *line, gp_source *source);
bool gp_may_start_board(const char *line);

/* Adds what the cells showed to the variant, and refuses a board that has other cells. */
gp_status gp_settle_board(gp_entry *entry);

#endif
