/* The grid painter: every size and variant, for books, newspapers and single pictures. */
#ifndef GP_DRAW_GRID_H
#define GP_DRAW_GRID_H

#include "base/bits.h"
#include "draw/picture.h"
#include "grid/puzzle.h"

/* Only `family` must be set; zero is a good default for the rest. Lengths are in points. */
typedef struct gp_grid_style {
    gp_family *family;
    double cell_line, box_line; /* 0: in proportion to the cell, the second three times the first */
    double cell_weight;         /* or else these: the first beside its usual width, */
    double box_weight;          /* and the second beside the first */
    double least_line;          /* no line is thinner than this, */
    double least_type;          /* and no type smaller, even if it then fills more of the cell */
    double digit_height;        /* cap height as a share of the cell */
    double tint;                /* of shaded boxes and hyper windows */
    gp_ink cell_ink;            /* of the thin lines between cells */
    gp_ink box_ink;             /* of the heavy ones */
    gp_ink given_ink, entry_ink, shade_ink;
    bool rounded;                  /* the frame's corners */
    bool bare_solutions;           /* a solution has cages and marks only if there is ample room */
    bool shade_boxes;              /* every other box; ignored for hyper, jigsaw and marks */
    bool solid_only;               /* no tints, for newsprint: dots stand in for shading */
    bool bold_givens;              /* in a puzzle; beside entered digits they always are */
    uint32_t symbols[GP_MAX_SIZE]; /* the character for each digit from 1; 0 for the usual one */
    const gp_picture *pictures;    /* or else one for each digit, GP_PICTURE_SIDE square; or NULL */
} gp_grid_style;

#define GP_PICTURE_SIDE 100

/* The character that is printed for a digit. */
static inline int32_t gp_style_symbol(const gp_grid_style *style, int digit)
{
    return style->symbols[digit - 1] ? (int32_t)style->symbols[digit - 1] : gp_digit_symbol(digit);
}

void gp_draw_digit_picture(gp_picture *picture, const gp_grid_style *style, int digit,
                           gp_square room);

/* Reads one character for each digit, such as "WORDPLAYS", into style->symbols. Spaces and commas
 * between them are ignored. Fails unless there are `size` different, printable ones. */
gp_status gp_grid_style_set_symbols(gp_grid_style *style, const char *text, int size,
                                    gp_error *error);

typedef struct gp_grid_view {
    const gp_puzzle *puzzle;
    const gp_grid *entries; /* the solution or part of it, set lighter than the givens; or NULL */
    bool pencil_marks;      /* in each empty cell, the digits that no peer rules out */
    const gp_digits *marks; /* or these, one set for each cell; or NULL */
    gp_cells highlighted;   /* cells to shade, as for a hint */
    unsigned grids;         /* a bit for each of a board's grids to show; or 0 for all */
    bool is_example;        /* a solution that keeps its rules' marks, however small it is */
} gp_grid_view;

/* The ink fills `room` exactly, but for a margin above and to the left if marks stand outside the
 * grid. Returns the frame, measured to the centre of its line. A small solution is drawn without
 * the cages and marks that would crowd it. */
gp_square gp_draw_grid(gp_picture *picture, const gp_grid_view *view, const gp_grid_style *style,
                       gp_square room);

/* Adds to `path` the area of these cells, as gp_draw_grid() would place them. */
void gp_path_grid_cells(gp_path *path, const gp_grid_view *view, const gp_grid_style *style,
                        gp_square room, gp_cells cells);

/* The same frame, without drawing. A board's is the square round it. */
gp_square gp_grid_frame(const gp_grid_view *view, const gp_grid_style *style, gp_square room);

/* The side of the smallest room in which the style's least line and type leave the grid legible.
 * Of the puzzle, only the size and variant matter. */
double gp_grid_least_side(const gp_grid_view *view, const gp_grid_style *style);

#endif
