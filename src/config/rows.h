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

#endif
