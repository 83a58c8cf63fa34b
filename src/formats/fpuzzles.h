/* The JSON of f-puzzles, which SudokuPad opens too. A cell is "R1C1", and row or column 0 is
 * outside the grid. fpuzzles.c has its words for our rules, which the reader and the writer share.
 */
#ifndef GP_FORMATS_FPUZZLES_H
#define GP_FORMATS_FPUZZLES_H

#include "base/buffer.h"
#include "formats/entry.h"
#include "formats/json_value.h"
#include "logic/record.h"

/* Fails with GP_REFUSED, saying why, unless f-puzzles can hold the variant. */
gp_status gp_fpuzzles_check(gp_variant variant, gp_error *error);

/* What goes with the puzzle itself. */
typedef struct gp_player_extras {
    const char *title, *rules; /* shown beside the grid; either may be NULL */
    bool with_solution;        /* for the site to check answers by, though anyone can read it */
} gp_player_extras;

/* Appends one document in ASCII, on one line. The variant must pass the check above. */
void gp_fpuzzles_write(gp_buffer *out, const gp_record *record, gp_player_extras extras);

bool gp_is_fpuzzles(const gp_json_value *value);

/* Leaves any failure in the entry's refusal. */
gp_status gp_read_fpuzzles(gp_entry *entry, gp_json_value *document);

/* A variant that is a key set to true. One with two keys needs both. NULL ends the list. */
typedef struct gp_fpuzzles_flag {
    const char *key;
    gp_variant variant;
} gp_fpuzzles_flag;

extern const gp_fpuzzles_flag gp_fpuzzles_flags[];

/* How an item in a list of marks gives its cells. */
typedef enum gp_fpuzzles_shape {
    GP_FPUZZLES_CELL,    /* {"cell": …} */
    GP_FPUZZLES_PAIR,    /* {"cells": […]} */
    GP_FPUZZLES_SIGN,    /* the same, with a ">" that may be turned by an "angle" */
    GP_FPUZZLES_LINES,   /* {"lines": [[…]]} */
    GP_FPUZZLES_ARROW,   /* the same, with the circle in "cells" */
    GP_FPUZZLES_OUTSIDE, /* {"cell": "R0C1", "value": "12"} */
} gp_fpuzzles_shape;

typedef struct gp_fpuzzles_mark {
    const char *key;  /* of its list; NULL ends the table */
    const char *kind; /* ours */
    gp_fpuzzles_shape shape;
    const char *value; /* that a pair's item has, or NULL */
    bool is_implied;   /* the value need not be written */
    bool is_bar;       /* f-puzzles has only dots, so its item gains "bar": true if in doubt */
} gp_fpuzzles_mark;

extern const gp_fpuzzles_mark gp_fpuzzles_marks[];

/* What neighbours with no mark never are. */
enum {
    GP_FPUZZLES_RATIO,
    GP_FPUZZLES_XV,
    GP_FPUZZLES_LISTED
};

extern const char *const gp_fpuzzles_negative_names[GP_FPUZZLES_LISTED];

typedef struct gp_fpuzzles_negatives {
    bool difference;                 /* "nonconsecutive": true */
    bool listed[GP_FPUZZLES_LISTED]; /* under "negative" */
} gp_fpuzzles_negatives;

gp_fpuzzles_negatives gp_fpuzzles_negatives_of(const gp_rules *rules);

/* For rules that have their marks. Fails if no variant says just this. */
gp_status gp_fpuzzles_add_negatives(gp_rules *rules, gp_fpuzzles_negatives stated, gp_error *error);

/* The region of a cell that states none. In a grid with no boxes it is the cell's row. */
int gp_fpuzzles_region(int size, gp_variant variant, int cell);

#endif
