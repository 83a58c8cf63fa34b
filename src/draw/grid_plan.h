/* The measurements of one grid, and the layers that the grid and step painters build it from. */
#ifndef GP_DRAW_GRID_PLAN_H
#define GP_DRAW_GRID_PLAN_H

#include "draw/grid.h"

#define GP_NUMBER_GAP 0.15    /* of a cell, between the frame and a number outside it */
#define GP_SHADE_ON_SHADE 2.2 /* how much darker a highlight is than other shading */

typedef struct gp_grid_plan {
    const gp_grid_view *view;
    const gp_grid_style *style;
    int size;
    const gp_lattice *lattice;
    unsigned grids;      /* those that are shown, */
    gp_cells shown;      /* their cells, */
    gp_spot first, last; /* and the corners of the rectangle round them */
    int side;            /* its longer one, in cells */
    gp_square frame;
    double cell, thin, thick;
    bool has_cages;       /* false for a killer's solution that is too small to show them */
    bool is_bare;         /* likewise, a small solution in solid ink has no shading or diagonals */
    unsigned mark_places; /* a bit for each gp_mark_place at which the rules' marks are shown */
    double shade_tint, patch_tint; /* of shaded cells, and of grey marks */
    double largest_number;         /* the type size that fills the margin */
    double cage_inset, sum_size;
    gp_point sum_origin; /* this and the next two are measured from a cell's top left */
    gp_point digit_centre;
    gp_rect mark_area;
    int mark_columns, mark_rows;
    double digit_size, mark_size;
    bool is_legible;
} gp_grid_plan;

gp_grid_plan gp_plan_grid(const gp_grid_view *view, const gp_grid_style *style, gp_square room);

/* A point where lines cross, by the board's rows and columns. */
gp_point gp_plan_corner(const gp_grid_plan *plan, int row, int column);
gp_rect gp_plan_cell(const gp_grid_plan *plan, int cell);
gp_point gp_plan_digit_centre(const gp_grid_plan *plan, int cell);
gp_point gp_plan_mark_centre(const gp_grid_plan *plan, int cell, int digit);

static inline bool gp_plan_has_pencil_marks(const gp_grid_plan *plan)
{
    return plan->view->pencil_marks || plan->view->marks;
}

/* The digit that a cell shows, given or entered, or 0. */
int gp_plan_digit(const gp_grid_plan *plan, int cell);

typedef struct gp_symbol_type {
    gp_face face;
    double size;
    gp_ink ink;
} gp_symbol_type;

/* Draws a digit's symbol, centred on its cap height. */
void gp_paint_symbol(gp_picture *picture, const gp_grid_plan *plan, const gp_symbol_type *type,
                     int digit, gp_point centre);
void gp_paint_cells(gp_picture *picture, const gp_grid_plan *plan, gp_cells cells, gp_ink ink);

/* Everything that the rules put on a grid: shading, diagonals, lines, cages and marks. */
void gp_paint_rules(gp_picture *picture, const gp_grid_plan *plan);
void gp_paint_rule_marks(gp_picture *picture, const gp_grid_plan *plan, gp_mark_place place);
void gp_paint_cages(gp_picture *picture, const gp_grid_plan *plan);
void gp_paint_digits(gp_picture *picture, const gp_grid_plan *plan);
void gp_paint_pencil_marks(gp_picture *picture, const gp_grid_plan *plan, const gp_digits *marks,
                           gp_ink ink);

#endif
