#include "draw/grid_plan.h"

#include "draw/type.h"

#include <math.h>
#include <string.h>

/* Shares of a cell. */
#define THIN_LINE 0.018
#define HEAVIEST_BOX_LINE 0.12
#define DIGIT_HEIGHT 0.56
#define CAGED_DIGIT_HEIGHT 0.44
#define MARKED_DIGIT_HEIGHT 0.48
#define MARKED_PADDING 0.14
#define LARGEST_LETTER 1.25 /* of the size in its look */
#define SUM_SIZE 0.25
#define LARGEST_SUM_SIZE 0.38
#define PADDING 0.05
#define FULLEST_DIGIT 0.85 /* of what the lines and padding leave */

#define BOX_WEIGHT 3   /* in thin lines */
#define LEAST_MARK 4.5 /* likewise: a smaller dot cannot be hollow */

#define USUAL_TINT 0.14
#define PATCH_TINT 0.2
#define PATCH_CONTRAST 0.14 /* with the shading under it */

#define MARGIN 0.76 /* in cells, for numbers outside the frame */

/* In line widths: in a smaller cell, dots and diagonals in solid ink crowd the digit. */
#define ROOMY_CELL 17

/* In points: what the eye needs, whatever the printer allows. */
#define FINEST_LINE 0.35
#define FINEST_TYPE 4.0
#define AMPLE_CAGED_CELL 28.0
#define AMPLE_MARKED_CELL 19.0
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

/* NULL unless the variant has this kind of mark. */
static const gp_mark_kind *kind_in(gp_variant variant, int kind)
{
    return variant & gp_mark_variant(kind) && gp_mark_kind_of(kind)->key ? gp_mark_kind_of(kind)
                                                                         : NULL;
}

/* The places at which the variant has marks; or only those at which all are patches of grey. */
static unsigned mark_places(gp_variant variant, bool only_patches)
{
    unsigned places = 0;
    unsigned inked = 0;
    for (int i = 0; variant && i < GP_MARK_KINDS; i++) {
        const gp_mark_kind *kind = kind_in(variant, i);
        if (!kind)
            continue;
        places |= 1U << kind->place;
        if (kind->look.tone != GP_MARK_GREY || kind->look.shape == GP_MARK_ARROW)
            inked |= 1U << kind->place;
    }
    return only_patches ? places & ~inked : places;
}

static bool is_legible(const gp_grid_plan *plan, const gp_mark_look *look)
{
    if (look->shape == GP_MARK_NUMBER)
        return least_type(plan->style) <= plan->largest_number;
    if (look->shape == GP_MARK_LETTER)
        return least_type(plan->style) <= LARGEST_LETTER * look->size * plan->cell;
    const double finest = look->shape == GP_MARK_TUBE ? look->line : look->size;
    return finest * plan->cell >= LEAST_MARK * plan->thin;
}

static bool marks_are_legible(const gp_grid_plan *plan)
{
    for (int i = 0; plan->mark_places && i < GP_MARK_KINDS; i++) {
        const gp_mark_kind *kind = kind_in(plan->view->puzzle->rules.variant, i);
        if (kind && plan->mark_places & 1U << kind->place && !is_legible(plan, &kind->look))
            return false;
    }
    return true;
}

static void plan_extent(gp_grid_plan *plan)
{
    const gp_lattice *lattice = plan->lattice = gp_lattice_of(&plan->view->puzzle->rules);
    plan->grids = plan->view->grids ? plan->view->grids : (1U << lattice->grid_count) - 1;
    plan->shown = gp_cells_of_grids(lattice, plan->grids);
    plan->first = (gp_spot){GP_MAX_SIDE, GP_MAX_SIDE};
    for (unsigned rest = plan->grids; rest; rest &= rest - 1) {
        const gp_spot corner = lattice->grids[gp_first_bit(rest)].corner;
        plan->first.row = (uint8_t)fmin(plan->first.row, corner.row);
        plan->first.column = (uint8_t)fmin(plan->first.column, corner.column);
        plan->last.row = (uint8_t)fmax(plan->last.row, corner.row + plan->size - 1);
        plan->last.column = (uint8_t)fmax(plan->last.column, corner.column + plan->size - 1);
    }
    plan->side =
        1 + (int)fmax(plan->last.row - plan->first.row, plan->last.column - plan->first.column);
}

static void plan_frame(gp_grid_plan *plan, gp_square room)
{
    if (plan->mark_places & 1U << GP_BY_LINE) {
        const double margin = room.side * MARGIN / (plan->size + MARGIN);
        const gp_type unit = {.family = plan->style->family, .size = 1, .lining = true};
        plan->largest_number = margin * (1 - GP_NUMBER_GAP / MARGIN) / gp_type_width(&unit, "88");
        room = (gp_square){room.x + margin, room.y + margin, room.side - margin};
    }
    plan->thin = cell_line(plan->style, room.side / plan->side);
    plan->thick = box_line(plan->style, room.side / plan->side);
    plan->frame =
        (gp_square){room.x + plan->thick / 2, room.y + plan->thick / 2, room.side - plan->thick};
    plan->cell = plan->frame.side / plan->side;
}

/* A grey mark is darker than any shading that it may lie on. */
static void plan_tints(gp_grid_plan *plan)
{
    const bool has_windows = gp_traits_of(plan->view->puzzle->rules.variant).has_windows;
    const bool has_highlights = !gp_cells_empty(plan->view->highlighted);
    plan->shade_tint = plan->style->tint > 0 ? plan->style->tint : USUAL_TINT;
    const double under = plan->shade_tint * (has_windows && has_highlights ? GP_SHADE_ON_SHADE : 1);
    plan->patch_tint = fmax(PATCH_TINT, under + (has_windows || has_highlights) * PATCH_CONTRAST);
}

static bool has_marks_inside(const gp_grid_plan *plan)
{
    return plan->mark_places & ~(1U << GP_BY_LINE);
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
    else if (has_marks_inside(plan))
        share *= MARKED_DIGIT_HEIGHT / DIGIT_HEIGHT;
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
    if (gp_plan_has_pencil_marks(plan))
        plan->is_legible &= plan->mark_size <= pitch * LARGEST_MARK;
}

static bool shows_solution(const gp_grid_view *view)
{
    return view->entries && !view->marks && !view->pencil_marks &&
           !memchr(view->entries->cells, 0, (size_t)gp_rules_cell_count(&view->puzzle->rules));
}

static gp_grid_plan plan_with(const gp_grid_view *view, const gp_grid_style *style, gp_square room,
                              unsigned places)
{
    gp_grid_plan plan = {
        .view = view, .style = style, .size = view->puzzle->rules.size, .mark_places = places};
    plan_extent(&plan);
    plan_frame(&plan, room);
    plan_tints(&plan);

    bool sums_fit = least_type(style) <= plan.cell * LARGEST_SUM_SIZE;
    bool is_solved = shows_solution(view);
    bool keeps_cages = view->is_example || !style->bare_solutions || plan.cell >= AMPLE_CAGED_CELL;
    plan.has_cages = gp_traits_of(view->puzzle->rules.variant).has_cages &&
                     (!is_solved || (sums_fit && keeps_cages));
    plan.is_bare = is_solved && style->solid_only && plan.cell < ROOMY_CELL * plan.thin;
    plan.is_legible = (sums_fit || !plan.has_cages) && marks_are_legible(&plan);

    double edge = plan.thick / 2 + plan.cell * PADDING;
    if (places & 1U << GP_ON_EDGE)
        edge = fmax(edge, plan.cell * MARKED_PADDING);
    gp_rect inside = {edge, edge, plan.cell - 2 * edge, plan.cell - 2 * edge};
    if (plan.has_cages)
        inside = plan_cages(&plan);
    plan_digits(&plan, inside);
    plan_marks(&plan, inside);
    return plan;
}

/* A solution too small for all its marks keeps those that lie quietly behind the digits. */
gp_grid_plan gp_plan_grid(const gp_grid_view *view, const gp_grid_style *style, gp_square room)
{
    const gp_variant variant = view->puzzle->rules.variant;
    gp_grid_plan plan = plan_with(view, style, room, mark_places(variant, false));
    const double ample = style->bare_solutions ? AMPLE_CAGED_CELL : AMPLE_MARKED_CELL;
    if (!plan.mark_places || view->is_example || !shows_solution(view) ||
        (plan.is_legible && plan.cell >= ample))
        return plan;
    if (!style->solid_only && !style->bare_solutions) {
        plan = plan_with(view, style, room, mark_places(variant, true));
        if (plan.is_legible)
            return plan;
    }
    return plan_with(view, style, room, 0);
}

gp_square gp_grid_frame(const gp_grid_view *view, const gp_grid_style *style, gp_square room)
{
    return gp_plan_grid(view, style, room).frame;
}

void gp_path_grid_cells(gp_path *path, const gp_grid_view *view, const gp_grid_style *style,
                        gp_square room, gp_cells cells)
{
    const gp_grid_plan plan = gp_plan_grid(view, style, room);
    cells = gp_cells_and(cells, plan.shown);
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        gp_path_rect(path, gp_plan_cell(&plan, cell));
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

gp_point gp_plan_corner(const gp_grid_plan *plan, int row, int column)
{
    return (gp_point){plan->frame.x + (column - plan->first.column) * plan->cell,
                      plan->frame.y + (row - plan->first.row) * plan->cell};
}

gp_rect gp_plan_cell(const gp_grid_plan *plan, int cell)
{
    const gp_spot spot = plan->lattice->spots[cell];
    const gp_point corner = gp_plan_corner(plan, spot.row, spot.column);
    return (gp_rect){corner.x, corner.y, plan->cell, plan->cell};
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
