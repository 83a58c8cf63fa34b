/* One line as a row of cells, however it is spaced, boxed or delimited. */
#ifndef GP_FORMATS_READ_ROW_H
#define GP_FORMATS_READ_ROW_H

#include "formats/read/cells.h"

#define GP_MAX_MARKED 10 /* pencil marks are read up to 9x9, and a row may have a label */

typedef struct gp_text_row {
    int64_t line;
    int count;        /* may pass GP_MAX_CELLS; only that many are kept */
    bool is_sheet;    /* its empty cells are empty fields, so it may have margins or stop short */
    bool is_ruled;    /* its empty cells are dashes, stars or underscores, as a rule's are */
    bool is_parted;   /* it is more than one unbroken string */
    bool after_gap;   /* a blank line or a rule comes before it */
    bool after_blank; /* that gap holds a blank line */
    uint8_t symbols[GP_MAX_CELLS];
    gp_digits candidates[GP_MAX_MARKED]; /* where a cell lists several digits */
    uint16_t entered;                    /* a bit for each cell that a player has filled */
    uint16_t walls; /* a bit for each cell that has a bar between it and the last */
    uint16_t bars;  /* the same, even where the cells are not spaced */
} gp_text_row;

/* Past its end, a row is empty. */
static inline uint8_t gp_row_symbol(const gp_text_row *row, int column)
{
    return column < row->count && column < GP_MAX_CELLS ? row->symbols[column] : GP_SYMBOL_BLANK;
}

/* Returns false for prose. A row with a typo is still a row, with GP_SYMBOL_BAD in it. */
bool gp_text_row_read(gp_text_row *row, const char *line);

/* Whether the line is blank or only ruling, such as +-------+-------+. */
bool gp_is_rule(const char *line);

bool gp_text_row_is_empty(const gp_text_row *row);

/* Whether it is a spreadsheet's row with one filled cell, which could be a puzzle's number. */
bool gp_text_row_may_be_number(const gp_text_row *row);

/* Whether it is an empty row that could as well be the space or the rule between two grids. */
bool gp_text_row_may_be_space(const gp_text_row *row);

#endif
