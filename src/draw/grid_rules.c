/* What the rules put on a grid: lines, regions, shaded boxes and windows, and diagonals. */
#include "draw/grid_plan.h"
#include "grid/geometry.h"

#include <math.h>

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
            gp_path_rect(path, (gp_rect){at.x - dot / 2, at.y - dot / 2, dot, dot});
    }
}

/* The region or box of each cell; all 0 where there are neither. */
static gp_grid groups_of(const gp_rules *rules)
{
    gp_grid groups = {0};
    int rows;
    int columns;
    bool has_boxes = gp_box_shape(rules->size, &rows, &columns);
    for (int cell = 0; cell < gp_rules_cell_count(rules); cell++) {
        if (rules->has_regions)
            groups.cells[cell] = rules->region_of[cell];
        else if (has_boxes)
            groups.cells[cell] =
                (uint8_t)(cell / rules->size / rows * rows + cell % rules->size / columns);
    }
    return groups;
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
        int across = geometry->box_rows; /* as many boxes stand side by side as each has rows */
        bool is_odd_box =
            house->kind == GP_HOUSE_BOX && (house->number / across + house->number % across) % 2;
        if (has_windows ? house->kind == GP_HOUSE_WINDOW : is_odd_box)
            shaded = gp_cells_or(shaded, house->members);
    }
    gp_geometry_release(geometry);
    return shaded;
}

static void paint_shading(gp_picture *picture, const gp_grid_plan *plan)
{
    gp_cells shaded = shaded_cells(plan);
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

static void paint_diagonals(gp_picture *picture, const gp_grid_plan *plan)
{
    for (int i = 0; i < 2 * plan->size; i++) {
        int row = i / 2;
        bool falling = i % 2;
        int cell = row * plan->size + (falling ? row : plan->size - 1 - row);
        gp_rect square = gp_plan_cell(plan, cell);
        gp_point top = {falling ? square.x : square.x + square.width, square.y};
        gp_point run = {falling ? plan->cell : -plan->cell, plan->cell};
        double reach = gp_plan_digit(plan, cell) ? DIAGONAL_STUB : 1;
        gp_path_segment(&picture->path, top.x, top.y, top.x + run.x * reach, top.y + run.y * reach);
        if (reach < 1)
            gp_path_segment(&picture->path, top.x + run.x, top.y + run.y,
                            top.x + run.x * (1 - reach), top.y + run.y * (1 - reach));
    }
    bool crosses_marks = plan->view->marks || plan->view->pencil_marks;
    gp_pen pen = {.width = plan->thin * 1.5,
                  .ink = gp_grey(crosses_marks ? DIAGONAL_TINT / 2 : DIAGONAL_TINT)};
    if (plan->style->solid_only) {
        double period = plan->cell * M_SQRT2 / fmax(3, round(plan->cell / (3 * plan->thin)));
        pen = (gp_pen){.width = plan->thin, .dash = period * 0.55, .gap = period * 0.45};
    }
    gp_picture_stroke(picture, pen);
}

/* Adds part of a grid line, counting in cells. */
static void add_line(gp_path *path, const gp_grid_plan *plan, bool level, int line, int from,
                     int to)
{
    double x = plan->frame.x;
    double y = plan->frame.y;
    double cell = plan->cell;
    if (level)
        gp_path_segment(path, x + from * cell, y + line * cell, x + to * cell, y + line * cell);
    else
        gp_path_segment(path, x + line * cell, y + from * cell, x + line * cell, y + to * cell);
}

/* Adds the stretches of the inner lines that part two groups, or else those that do not. */
static void add_lines(gp_path *path, const gp_grid_plan *plan, const gp_grid *groups, bool borders)
{
    int size = plan->size;
    for (int i = 0; i < 2 * (size - 1); i++) {
        bool level = i % 2;
        int line = i / 2 + 1;
        int start = 0;
        for (int along = 0; along <= size; along++) {
            int cell = level ? line * size + along : along * size + line;
            int before = cell - (level ? size : 1);
            if (along < size && (groups->cells[cell] != groups->cells[before]) == borders)
                continue;
            if (along > start)
                add_line(path, plan, level, line, start, along);
            start = along + 1;
        }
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

    gp_grid groups = groups_of(rules);
    add_lines(&picture->path, plan, &groups, false);
    gp_picture_stroke(picture, (gp_pen){.width = plan->thin, .ink = plan->style->cell_ink});

    /* Square caps fill the corner where two heavy lines meet, and end flush with the frame. */
    const gp_rect frame = {plan->frame.x, plan->frame.y, plan->frame.side, plan->frame.side};
    if (plan->style->rounded)
        gp_path_rounded_rect(&picture->path, frame, CORNER_RADIUS * plan->thick);
    else
        gp_path_rect(&picture->path, frame);
    add_lines(&picture->path, plan, &groups, true);
    gp_picture_stroke(
        picture, (gp_pen){.width = plan->thick, .ink = plan->style->box_ink, .cap = GP_CAP_SQUARE});

    if (plan->has_cages)
        gp_paint_cages(picture, plan);
    gp_paint_rule_marks(picture, plan, GP_ON_EDGE);
    gp_paint_rule_marks(picture, plan, GP_BY_LINE);
}
