#include "draw/grid_plan.h"

#include <math.h>
#include <string.h>

/* Shares of a cell. */
#define THIN_LINE 0.018
#define HEAVIEST_BOX_LINE 0.12
#define DIGIT_HEIGHT 0.56
#define CAGED_DIGIT_HEIGHT 0.44
#define SUM_SIZE 0.25
#define LARGEST_SUM_SIZE 0.38
#define PADDING 0.05
#define FULLEST_DIGIT 0.85 /* of what the lines and padding leave */

#define BOX_WEIGHT 3 /* in thin lines */

/* In line widths: in a smaller cell, dots and diagonals in solid ink crowd the digit. */
#define ROOMY_CELL 17

/* In points: what the eye needs, whatever the printer allows. */
#define FINEST_LINE 0.35
#define FINEST_TYPE 4.0
#define AMPLE_CAGED_CELL 28.0
#define LARGEST_SIDE 3600

/* Type in rows can be a little larger than their pitch, since digits have no descenders. */
#define USUAL_MARK 0.92
#define LARGEST_MARK 1.12

static double least_type(const gp_grid_style *style)
{
    return fmax(style->least_type, FINEST_TYPE);
}

static double cell_line(const gp_grid_style *style, double cell)
{
    double usual = cell * THIN_LINE * (style->cell_weight > 0 ? style->cell_weight : 1);
    double wanted = style->cell_line > 0 ? style->cell_line : fmax(usual, FINEST_LINE);
    return fmax(wanted, style->least_line);
}

static double box_line(const gp_grid_style *style, double cell)
{
    double thin = cell_line(style, cell);
    if (style->box_line > 0)
        return fmax(style->box_line, style->least_line);
    double weight = style->box_weight > 0 ? style->box_weight : BOX_WEIGHT;
    return fmax(2 * thin, fmin(weight * thin, cell * HEAVIEST_BOX_LINE));
}

gp_square gp_grid_frame(int size, const gp_grid_style *style, gp_square room)
{
    double thick = box_line(style, room.side / size);
    return (gp_square){room.x + thick / 2, room.y + thick / 2, room.side - thick};
}

/* Returns the part of a cell that its cage and sum leave free. */
static gp_rect plan_cages(gp_grid_plan *plan)
{
    /* The inset divides the cell evenly, which puts a dash on every corner; see cages.c. */
    double clear = plan->thick / 2 + plan->thin;
    int parts = plan->cell / 10 >= clear ? 10 : plan->cell / 8 >= clear ? 8 : 6;
    double padding = plan->cell * PADDING;
    plan->cage_inset = plan->cell / parts;
    plan->is_legible &= plan->cage_inset >= clear;
    plan->sum_size = fmax(plan->cell * SUM_SIZE, least_type(plan->style));
    double corner = fmax(plan->cage_inset - padding / 2, plan->thick / 2 + padding / 2);
    double cap = gp_family_cap_height(plan->style->family, GP_REGULAR);
    plan->sum_origin = (gp_point){corner, corner + cap * plan->sum_size};

    double edge = plan->cage_inset + plan->thin / 2 + padding / 2;
    double top = plan->sum_origin.y + padding;
    return (gp_rect){edge, top, plan->cell - 2 * edge, plan->cell - edge - top};
}

static void plan_digits(gp_grid_plan *plan, gp_rect room)
{
    const gp_grid_style *style = plan->style;
    double cap = gp_family_cap_height(style->family, GP_REGULAR);
    double share = style->digit_height > 0 ? style->digit_height : DIGIT_HEIGHT;
    if (plan->has_cages)
        share *= CAGED_DIGIT_HEIGHT / DIGIT_HEIGHT;
    double largest = room.height / cap * (plan->has_cages ? 1 : FULLEST_DIGIT);
    for (int i = 0; i < plan->size; i++) {
        if (!style->symbols[i])
            continue;
        const gp_glyph *glyph = gp_family_glyph(style->family, GP_BOLD, style->symbols[i]);
        largest =
            fmin(largest, room.width / fmax(glyph->ink.width, glyph->ink.height) * FULLEST_DIGIT);
    }
    plan->digit_size = fmax(fmin(share * plan->cell / cap, largest), least_type(style));
    plan->digit_centre =
        (gp_point){plan->cell / 2, fmax(plan->cell / 2, room.y + cap * plan->digit_size / 2)};
    plan->is_legible &= plan->digit_size <= largest;
}

static void plan_marks(gp_grid_plan *plan, gp_rect room)
{
    plan->mark_columns = (int)ceil(sqrt(plan->size));
    plan->mark_rows = (plan->size + plan->mark_columns - 1) / plan->mark_columns;
    plan->mark_area = room;
    double pitch = fmin(room.width / plan->mark_columns, room.height / plan->mark_rows);
    plan->mark_size = fmax(fmin(pitch, plan->cell / 3) * USUAL_MARK, least_type(plan->style));
    if (plan->view->pencil_marks || plan->view->marks)
        plan->is_legible &= plan->mark_size <= pitch * LARGEST_MARK;
}

gp_grid_plan gp_plan_grid(const gp_grid_view *view, const gp_grid_style *style, gp_square room)
{
    int size = view->puzzle->rules.size;
    gp_grid_plan plan = {.view = view, .style = style, .size = size};
    plan.frame = gp_grid_frame(size, style, room);
    plan.cell = plan.frame.side / size;
    plan.thin = cell_line(style, room.side / size);
    plan.thick = box_line(style, room.side / size);

    bool sums_fit = least_type(style) <= plan.cell * LARGEST_SUM_SIZE;
    bool is_solved = view->entries && !view->marks && !view->pencil_marks &&
                     !memchr(view->entries->cells, 0, (size_t)(size * size));
    bool keeps_cages = !style->bare_solutions || plan.cell >= AMPLE_CAGED_CELL;
    plan.has_cages = gp_traits_of(view->puzzle->rules.variant).has_cages &&
                     (!is_solved || (sums_fit && keeps_cages));
    plan.is_bare = is_solved && style->solid_only && plan.cell < ROOMY_CELL * plan.thin;
    plan.is_legible = sums_fit || !plan.has_cages;

    double edge = plan.thick / 2 + plan.cell * PADDING;
    gp_rect inside = {edge, edge, plan.cell - 2 * edge, plan.cell - 2 * edge};
    if (plan.has_cages)
        inside = plan_cages(&plan);
    plan_digits(&plan, inside);
    plan_marks(&plan, inside);
    return plan;
}

double gp_grid_least_side(const gp_grid_view *view, const gp_grid_style *style)
{
    /* Insets and line weights go in steps, so ask that the next few sizes are legible too. */
    int side = 4 * view->puzzle->rules.size;
    int least = side;
    for (; side < LARGEST_SIDE && side <= least + least / 2; side++)
        if (!gp_plan_grid(view, style, (gp_square){0, 0, side}).is_legible)
            least = side + 1;
    return least;
}

gp_rect gp_plan_cell(const gp_grid_plan *plan, int cell)
{
    int row = cell / plan->size;
    int column = cell % plan->size;
    return (gp_rect){plan->frame.x + column * plan->cell, plan->frame.y + row * plan->cell,
                     plan->cell, plan->cell};
}

gp_point gp_plan_digit_centre(const gp_grid_plan *plan, int cell)
{
    gp_rect square = gp_plan_cell(plan, cell);
    return (gp_point){square.x + plan->digit_centre.x, square.y + plan->digit_centre.y};
}

gp_point gp_plan_mark_centre(const gp_grid_plan *plan, int cell, int digit)
{
    gp_rect square = gp_plan_cell(plan, cell);
    gp_rect area = plan->mark_area;
    int row = (digit - 1) / plan->mark_columns;
    int column = (digit - 1) % plan->mark_columns;
    return (gp_point){square.x + area.x + area.width * (column + 0.5) / plan->mark_columns,
                      square.y + area.y + area.height * (row + 0.5) / plan->mark_rows};
}

int gp_plan_digit(const gp_grid_plan *plan, int cell)
{
    int given = plan->view->puzzle->givens.cells[cell];
    return given || !plan->view->entries ? given : plan->view->entries->cells[cell];
}
