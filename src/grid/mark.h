/* A mark is a clue that is drawn on the grid: a dot, a sign, a thermometer. Each kind of mark is
 * declared in its variant's row, with what it says and how it looks. */
#ifndef GP_GRID_MARK_H
#define GP_GRID_MARK_H

#include "base/bits.h"

#define GP_MAX_MARK_CELLS 9

/* A plain value whose unused cells are zero. */
typedef struct gp_mark {
    uint8_t kind; /* see gp_mark_kind_of() */
    uint8_t value;
    uint8_t cell_count;
    uint8_t cells[GP_MAX_MARK_CELLS];
} gp_mark;

typedef enum gp_mark_place {
    GP_IN_CELL,
    GP_ON_EDGE,    /* between two cells that share a side */
    GP_ALONG_PATH, /* through cells that each touch the last, at a side or a corner */
    GP_BY_LINE,    /* outside a whole row or column, to its left or above it, with a value */
} gp_mark_place;

typedef enum gp_mark_shape {
    GP_MARK_DISC,    /* `size` across, in the middle of its cell or edge */
    GP_MARK_SQUARE,  /* likewise */
    GP_MARK_BAR,     /* `size` along the edge, and `line` thick */
    GP_MARK_CHEVRON, /* `size` along the edge, in a `line`, pointing at the second cell */
    GP_MARK_LETTER,  /* `text`, `size` high, on a patch of paper */
    GP_MARK_TUBE,    /* a bulb of `size` in the first cell, and a tube of `line` */
    GP_MARK_ARROW,   /* a ring of `size` in the first cell, a shaft of `line`, and a `head` */
    GP_MARK_NUMBER,  /* its value, `size` high */
} gp_mark_shape;

typedef enum gp_mark_tone {
    GP_MARK_INK,
    GP_MARK_GREY,   /* light enough to write on */
    GP_MARK_HOLLOW, /* paper, outlined in ink */
} gp_mark_tone;

/* Lengths are in cell widths. */
typedef struct gp_mark_look {
    gp_mark_shape shape;
    gp_mark_tone tone;
    double size, line, head;
    const char *text;
} gp_mark_look;

/* The lowest and highest digits, between which a mark by a line adds up the others. */
static inline gp_digits gp_crusts(int size)
{
    return 1 | gp_digit_bit(size);
}

/* How closely a sum is examined. */
typedef enum gp_rigour {
    GP_BY_BOUNDS,       /* the least and most that it can be, or the room that it needs */
    GP_BY_COMBINATIONS, /* the ways to make it */
} gp_rigour;

typedef struct gp_mark_kind {
    const char *key;   /* stored, and part of every ID */
    const char *noun;  /* "white dot" */
    const char *claim; /* of its digits, for explanations: "differ by 1" */
    gp_mark_place place;
    bool is_directed; /* the order of its cells matters */

    /* Exactly one of these three says what it means. */
    bool (*admits)(int digit);
    bool (*relates)(int digit, int next); /* each cell to the next */
    /* Cuts each cell's `digits` down to those that can make the sum, or empties the first if none
     * can. None is empty before. With one digit in every cell it must be exact. `peers` are the
     * geometry's, which a mark by a line must do without. */
    void (*narrow)(gp_digits *digits, const gp_mark *mark, int size, const gp_cells *peers,
                   gp_rigour rigour);

    int (*value_of)(const uint8_t *digits, int count); /* for a mark by a line */

    gp_mark_look look;
} gp_mark_kind;

#endif
