/* The rows of a table that a spreadsheet saved, as UTF-8 with "\n" line ends. */
#ifndef GP_CONFIG_ROWS_H
#define GP_CONFIG_ROWS_H

#include "base/arena.h"
#include "formats/read/words.h"

typedef struct gp_csv_cursor {
    const char *at;
    int line;
} gp_csv_cursor;

typedef struct gp_csv_row {
    int line, count;
    const char *cells[GP_MAX_WORDS]; /* each on one line, with single spaces */
} gp_csv_row;

/* A quoted cell may run over several lines. Returns false if one is never closed. */
bool gp_csv_take_row(gp_csv_row *row, gp_csv_cursor *from, char delimiter, gp_arena *arena);

typedef struct gp_csv_table {
    char delimiter; /* 0 if there are no headings */
    gp_csv_row headings;
    gp_csv_cursor body;
} gp_csv_table;

/* Titles may stand above the headings, so they are the first of the top rows to get the highest
 * score, however it is parted. One that scores 0 is no heading. */
void gp_csv_find_table(gp_csv_table *out, const char *text, int (*score)(const gp_csv_row *row),
                       gp_arena *arena);

/* The column, from 1, of the earliest of `names` that the row has; or 0. NULL ends `names`. */
int gp_csv_find_column(const gp_csv_row *row, const char *const *names);

#endif
