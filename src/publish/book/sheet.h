/* A page of grids: how large they are, where each goes, and the labels round it. */
#ifndef GP_PUBLISH_BOOK_SHEET_H
#define GP_PUBLISH_BOOK_SHEET_H

#include "publish/book/manuscript.h"

/* In mm: the cells that a digit can be written in, and pencil marks. */
#define GP_SMALLEST_CELL 7
#define GP_SMALLEST_MARKED_CELL 10

struct gp_frame;

typedef enum gp_role {
    GP_ROLE_PUZZLE,
    GP_ROLE_HINT,
    GP_ROLE_SOLUTION,
    GP_ROLE_COUNT
} gp_role;

/* The page on which one puzzle stands in each role, or 0 where there is none to refer to. */
typedef struct gp_pages_of {
    int in[GP_ROLE_COUNT];
} gp_pages_of;

/* Positions are from the top left of the page's body, on a right-hand page. */
typedef struct gp_sheet {
    gp_role role;
    int columns, rows;
    double side;
    gp_point first, pitch; /* of the grids' corners */
    gp_rect gap;           /* a column of labels in a gap of each board, from its corner; or else */
    double beside;         /* the width of one beside each grid; or 0, and then */
    double head, caption;  /* the heights of a line above it and of a paragraph under it */
    double pieces;         /* the share of the side that pictures to cut out add to `caption` */
    bool level_in_head;
    bool one_variant;    /* all its puzzles are of one */
    bool has_rule_above; /* the top of the page gives their rule */
} gp_sheet;

typedef struct gp_sheet_request {
    gp_role role;
    gp_arrangement arrangement;
    gp_stretch puzzles; /* for hints, only those that have one are counted */
    const struct gp_frame *frame;
    gp_rect room; /* within its body */
    bool has_rule_above;
    int widest_page; /* no page number will be wider than this one */
} gp_sheet_request;

/* Fails, at the arrangement's node, if the grids would be too small to print. */
gp_status gp_sheet_fit(gp_sheet *out, const gp_manuscript *book, const gp_sheet_request *request,
                       gp_error *error);

/* The room of grid `index`. Labels beside a grid go towards the spine, which leaves the grid where
 * the page lies flat, so a left-hand page is `mirrored` within its body's `width`. So are
 * columns that are read from the right. */
gp_square gp_sheet_room(const gp_sheet *sheet, int index, bool mirrored, double width);

/* What a puzzle shows in a role. */
gp_grid_view gp_role_view(const gp_manuscript *book, const gp_book_puzzle *puzzle, gp_role role);

/* Of a board, a hint shows only one grid. */
int gp_cells_across(const gp_rules *rules, gp_role role);

#endif
