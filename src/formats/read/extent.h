/* Finding the first grid in a block of rows, among labels, margins and gaps. */
#ifndef GP_FORMATS_READ_EXTENT_H
#define GP_FORMATS_READ_EXTENT_H

#include "formats/read/block.h"

/* Where a grid lies among the rows. */
typedef struct gp_extent {
    int size;
    int left;     /* columns of labels or margin */
    int top;      /* empty rows of the grid that came before the block's first */
    bool is_tied; /* it makes a puzzle both with and without an empty row on top */
    bool ragged;  /* rows may stop short, or run on with empty fields */
} gp_extent;

/* Whether the top row only numbers the columns. It may be a grid's own first row, 123456789. */
bool gp_has_column_numbers(const gp_row_block *block);

gp_extent gp_extent_find(const gp_row_block *block);

/* Copies its cells, row by row. The block must hold them all. */
void gp_extent_copy(uint8_t *symbols, const gp_row_block *block, gp_extent grid);

/* Whether it holds a classic puzzle with exactly one solution. */
bool gp_extent_is_proper(const gp_row_block *block, gp_extent grid);

/* Whether the first row's bars stand between boxes that are taller than they are wide. */
bool gp_extent_has_tall_bars(const gp_row_block *block, gp_extent grid);

/* How many rows belong to the first grid, sound or not. Gaps may part every row, or the bands, or
 * any rows of a grid that stands alone. */
int gp_extent_count_rows(const gp_row_block *block, gp_extent grid);

/* Refuses the entry unless those rows fill the extent, beyond doubt. */
gp_status gp_extent_check(gp_entry *entry, const gp_row_block *block, gp_extent grid, int count);

#endif
