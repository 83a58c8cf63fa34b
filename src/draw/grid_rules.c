/* What the rules put on a grid: lines, regions, shaded boxes and windows, and diagonals. */
#include "draw/grid_plan.h"
#include "grid/geometry.h"

#include <math.h>
#include <string.h>

#define DIAGONAL_TINT 0.45
#define DIAGONAL_STUB 0.17 /* of a cell: how far a diagonal runs into one that has a digit */
#define DOTS_APART 3.5     /* in dot widths */

/* In frame widths: the most at which the frame still covers the corner of a shaded cell. */
#define CORNER_RADIUS 1.2

/* In ems. */
#define SYMBOL_HALF_WIDTH 0.3
#define SYMBOL_HALF_HEIGHT 0.4

void gp_paint_cells(gp_picture *picture, const gp_grid_plan *plan, gp_cells cells, gp_ink ink)
{
    cells = gp_cells_and(cells, plan->shown);
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        gp_path_rect(&picture->path, gp_plan_cell(plan, cell));
    gp_picture_fill(picture, ink);
}

static bool touches_symbol(gp_point at, double dot, gp_point centre, double type_size)
{
    return fabs(at.x - centre.x) <= type_size * SYMBOL_HALF_WIDTH + dot / 2 &&
           fabs(at.y - centre.y) <= type_size * SYMBOL_HALF_HEIGHT + dot / 2;
}

static bool touches_type(const gp_grid_plan *plan, int cell, gp_point at, double dot)
{
    if (gp_plan_digit(plan, cell))
        return touches_symbol(at, dot, gp_plan_digit_centre(plan, cell), plan->digit_size);
    gp_digits marks = plan->view->marks ? plan->view->marks[cell] & gp_all_digits(plan->size) : 0;
    for (int digit; (digit = gp_digits_pop(&marks));)
        if (touches_symbol(at, dot, gp_plan_mark_centre(plan, cell, digit), plan->mark_size))
            return true;
    return false;
}

/* Shading in solid ink: dots too large and far apart to run together, kept off the type. */
static void add_dots(gp_path *path, const gp_grid_plan *plan, int cell)
{
    gp_rect square = gp_plan_cell(plan, cell);
    double dot = plan->thin;
    int across = (int)fmax(4, fmin(round(plan->cell / (dot * DOTS_APART)), 9));
    for (int i = 0; i < across * across; i++) {
        int row = i / across;
        gp_point at = {square.x + (i % across + 0.5) * plan->cell / across,
                       square.y + (row + 0.5) * plan->cell / across};
        if (!touches_type(plan, cell, at, dot))
            gp_path_rect(path, gp_rect_about(at, dot, dot));
    }
}

static gp_cells shaded_cells(const gp_grid_plan *plan)
{
    const gp_rules *rules = &plan->view->puzzle->rules;
    gp_cells shaded = plan->view->highlighted;
    bool has_windows = gp_traits_of(rules->variant).has_windows;
    if (!has_windows && (!plan->style->shade_boxes || gp_traits_of(rules->variant).has_marks))
        return shaded;
    const gp_geometry *geometry = gp_geometry_acquire(rules);
    for (int i = 0; i < geometry->house_count; i++) {
        const gp_house *house = &geometry->houses[i];
        const gp_spot spot = plan->lattice->spots[house->cells[0]];
        bool is_odd_box = house->kind == GP_HOUSE_BOX &&
                          (spot.row / geometry->box_rows + spot.column / geometry->box_columns) % 2;
        if (has_windows ? house->kind == GP_HOUSE_WINDOW : is_odd_box)
            shaded = gp_cells_or(shaded, house->members);
    }
    gp_geometry_release(geometry);
    return shaded;
}

static void paint_shading(gp_picture *picture, const gp_grid_plan *plan)
{
    gp_cells shaded = gp_cells_and(shaded_cells(plan), plan->shown);
    if (plan->style->solid_only) {
        for (int cell; (cell = gp_cells_pop(&shaded)) >= 0;)
            add_dots(&picture->path, plan, cell);
        gp_picture_fill(picture, GP_BLACK);
        return;
    }
    double tint = plan->shade_tint;
    gp_cells highlighted = plan->view->highlighted;
    gp_cells others = gp_cells_minus(shaded, highlighted);
    const gp_ink ink = plan->style->shade_ink;
    gp_paint_cells(picture, plan, others, gp_screen(ink, tint));
    gp_paint_cells(picture, plan, highlighted,
                   gp_screen(ink, gp_cells_empty(others) ? tint : GP_SHADE_ON_SHADE * tint));
}

/* Grids may share part of a diagonal, so each way has the cells that are `crossed` already. */
static void add_diagonals(gp_path *path, const gp_grid_plan *plan, int grid, gp_cells crossed[2])
{
    for (int i = 0; i < 2 * plan->size; i++) {
        int row = i / 2;
        bool falling = i % 2;
        int cell = gp_cell_in_grid(plan->lattice, grid,
                                   row * plan->size + (falling ? row : plan->size - 1 - row));
        if (gp_cells_has(&crossed[falling], cell))
            continue;
        gp_cells_add(&crossed[falling], cell);
        gp_rect square = gp_plan_cell(plan, cell);
        gp_point top = {falling ? square.x : square.x + square.width, square.y};
        gp_point run = {falling ? plan->cell : -plan->cell, plan->cell};
        double reach = gp_plan_digit(plan, cell) ? DIAGONAL_STUB : 1;
        gp_path_segment(path, top.x, top.y, top.x + run.x * reach, top.y + run.y * reach);
        if (reach < 1)
            gp_path_segment(path, top.x + run.x, top.y + run.y, top.x + run.x * (1 - reach),
                            top.y + run.y * (1 - reach));
    }
}

static void paint_diagonals(gp_picture *picture, const gp_grid_plan *plan)
{
    gp_cells crossed[2] = {{{0}}};
    for (unsigned grids = plan->grids; grids; grids &= grids - 1)
        add_diagonals(&picture->path, plan, gp_first_bit(grids), crossed);
    gp_pen pen = {.width = plan->thin * 1.5,
                  .ink =
                      gp_grey(gp_plan_has_pencil_marks(plan) ? DIAGONAL_TINT / 2 : DIAGONAL_TINT)};
    if (plan->style->solid_only) {
        double period = plan->cell * M_SQRT2 / fmax(3, round(plan->cell / (3 * plan->thin)));
        pen = (gp_pen){.width = plan->thin, .dash = period * 0.55, .gap = period * 0.45};
    }
    gp_picture_stroke(picture, pen);
}

/* The box or region of each spot, from 1. It is 0 in gaps, past the edge and where nothing is
 * shown. */
typedef struct group_map {
    int at[GP_MAX_SIDE + 1][GP_MAX_SIDE + 1];
} group_map;

static void map_groups(group_map *map, const gp_grid_plan *plan)
{
    const gp_rules *rules = &plan->view->puzzle->rules;
    int rows;
    int columns;
    const bool has_boxes = gp_rules_box_shape(rules, &rows, &columns);
    memset(map, 0, sizeof *map);
    gp_cells cells = plan->shown;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;) {
        const gp_spot spot = plan->lattice->spots[cell];
        map->at[spot.row][spot.column] =
            1 + (has_boxes ? spot.row / rows * GP_MAX_SIDE + spot.column / columns
                           : rules->region_of[cell]);
    }
}

/* Adds the stretches of the inner lines that part two groups, or else those that do not. */
static void add_lines(gp_path *path, const gp_grid_plan *plan, const group_map *map, bool borders)
{
    const int side = plan->lattice->side;
    for (int i = 0; i < 2 * (side - 1); i++) {
        const bool level = i % 2;
        const int line = i / 2 + 1;
        int start = 0;
        for (int along = 0; along <= side; along++) {
            const int row = level ? line : along;
            const int column = level ? along : line;
            const int own = map->at[row][column];
            const int before = map->at[row - level][column - !level];
            if (own && before && (own != before) == borders)
                continue;
            if (along > start) {
                const gp_point from =
                    gp_plan_corner(plan, level ? line : start, level ? start : line);
                const gp_point to = gp_plan_corner(plan, row, column);
                gp_path_segment(path, from.x, from.y, to.x, to.y);
            }
            start = along + 1;
        }
    }
}

/* Together, the frames of a board's grids make its outline. */
static void add_frames(gp_path *path, const gp_grid_plan *plan)
{
    const double side = plan->frame.side * ((double)plan->size / plan->side);
    for (unsigned grids = plan->grids; grids; grids &= grids - 1) {
        const gp_spot spot = plan->lattice->grids[gp_first_bit(grids)].corner;
        const gp_point corner = gp_plan_corner(plan, spot.row, spot.column);
        const gp_rect frame = {corner.x, corner.y, side, side};
        if (plan->style->rounded)
            gp_path_rounded_rect(path, frame, CORNER_RADIUS * plan->thick);
        else
            gp_path_rect(path, frame);
    }
}

void gp_paint_rules(gp_picture *picture, const gp_grid_plan *plan)
{
    const gp_rules *rules = &plan->view->puzzle->rules;
    if (!plan->is_bare)
        paint_shading(picture, plan);
    gp_paint_rule_marks(picture, plan, GP_ALONG_PATH);
    gp_paint_rule_marks(picture, plan, GP_IN_CELL);
    if (!plan->is_bare && gp_traits_of(rules->variant).has_diagonals)
        paint_diagonals(picture, plan);

    group_map groups;
    map_groups(&groups, plan);
    add_lines(&picture->path, plan, &groups, false);
    gp_picture_stroke(picture, (gp_pen){.width = plan->thin, .ink = plan->style->cell_ink});

    /* Square caps fill the corner where two heavy lines meet, and end flush with the frame. */
    add_frames(&picture->path, plan);
    add_lines(&picture->path, plan, &groups, true);
    gp_picture_stroke(
        picture, (gp_pen){.width = plan->thick, .ink = plan->style->box_ink, .cap = GP_CAP_SQUARE});

    if (plan->has_cages)
        gp_paint_cages(picture, plan);
    gp_paint_rule_marks(picture, plan, GP_ON_EDGE);
    gp_paint_rule_marks(picture, plan, GP_BY_LINE);
}
