/* A puzzle a row, in a column under a heading. */
#ifndef GP_FORMATS_READ_TABLE_H
#define GP_FORMATS_READ_TABLE_H

#include "formats/read/cells.h"
#include "formats/read/meaning.h"
#include "formats/read/words.h"

/* Zeroed, there is no table. */
typedef struct gp_table {
    char delimiter;
    bool has_yielded;           /* until then, the heading may have been mere prose */
    int width;                  /* its number of columns, or 0 if some have no heading */
    uint64_t kinds;             /* a bit for each column that may name a variant */
    int columns[GP_MEANS_NONE]; /* from 1, or 0 */
    int cell_columns;           /* how many run on from the puzzle's, a cell in each; or 0 */
    int field_count;            /* in each row, if they do */
} gp_table;

/* Returns whether the line is a heading that names a puzzle column. */
bool gp_table_read_heading(gp_table *table, const char *line);

/* The same for one that numbers a column for each cell, as in 0,1,2 and so on to 80. */
bool gp_table_read_numbered_heading(gp_table *table, const char *line);

/* For a row under a heading, when the file has had no puzzle. Refuses it for the table's shape if
 * what was read from it is only its solution, or lacks the rules in its other columns. */
void gp_table_check_columns(gp_entry *entry, const char *heading, const char *line);

/* Whether the row sums up the table, under such a label as "Total". */
bool gp_table_is_footer(const gp_table *table, const gp_words *fields);

/* Returns whether the row was meant as a puzzle, and so has filled or refused the entry. */
bool gp_table_read_row(gp_table *table, gp_entry *entry, const gp_words *fields);

#endif
