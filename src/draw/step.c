#include "draw/step.h"

#include "draw/grid_plan.h"
#include "draw/step_focus.h"
#include "draw/type.h"

#include <math.h>
#include <stdio.h>

#define RING_RADIUS 0.56 /* in ems of a pencil mark, as are the next two */
#define ARROW_HEAD 0.62
#define MARK_LINE 0.075
#define ARROW_BEND 0.13  /* so that arrows along a row miss the marks between their ends */
#define LABEL_SHARE 0.03 /* the size of row and column labels, as a share of the room */
#define LABEL_ROOM 1.4   /* in ems */
#define PATCH_TINT 0.3   /* of grey marks, to show on a shaded house */

/* Shares of a cell. */
#define BLOCKER_RADIUS 0.42
#define CROSS_REACH 0.15
#define LONE_MARK_SIZE 0.46

typedef struct palette {
    gp_ink house, overlap, mark, pattern, pattern_fill, eliminated, placed, placed_fill;
    gp_ink second_part, third_part, third_fill;
} palette;

static const palette in_colour = {
    .house = {255, 243, 200},
    .overlap = {255, 226, 150},
    .mark = {85, 85, 85},
    .pattern = {13, 71, 181},
    .pattern_fill = {205, 226, 255},
    .eliminated = {200, 16, 30},
    .placed = {8, 105, 50},
    .placed_fill = {210, 240, 215},
    .second_part = {176, 84, 0},
    .third_part = {106, 40, 150},
    .third_fill = {236, 220, 248},
};

/* No tint is lighter than the 10% that printers can hold. */
static const palette in_black = {
    .house = {222, 222, 222},
    .overlap = {195, 195, 195},
    .pattern_fill = {255, 255, 255},
    .placed_fill = {255, 255, 255},
    .third_fill = {255, 255, 255},
};

typedef struct scene {
    gp_picture *picture;
    const gp_step_view *view;
    const palette *inks;
    gp_grid_plan plan;
    gp_step_focus focus;
    double radius, line;
    double placed_half; /* half the side of the box round a digit placed at full size */
    gp_digits ringed[GP_MAX_CELLS], crossed[GP_MAX_CELLS];
    uint8_t part_of[GP_MAX_CELLS];
    gp_cells first_part; /* empty if the pattern has no parts */
} scene;

static void find_roles(scene *stage)
{
    const gp_step *step = stage->view->step;
    for (int i = 0; i < step->pattern_count; i++)
        stage->ringed[step->pattern[i].cell] |= gp_digit_bit(step->pattern[i].digit);
    if (step->part_count)
        stage->first_part = gp_part_of(step, 0).cells;
    for (int part = 1; part < step->part_count; part++) {
        for (int i = step->part_ends[part - 1]; i < step->part_ends[part]; i++)
            stage->part_of[step->pattern[i].cell] = (uint8_t)part;
    }
    for (int i = 0; i < step->link_count; i++) {
        const gp_link *link = &step->links[i];
        stage->ringed[link->from.cell] |= gp_digit_bit(link->from.digit);
        stage->ringed[link->to.cell] |= gp_digit_bit(link->to.digit);
    }
    for (int i = 0; i < step->eliminate_count; i++) {
        gp_candidate gone = step->eliminate[i];
        stage->crossed[gone.cell] |= gp_digit_bit(gone.digit);
        stage->ringed[gone.cell] &= ~gp_digit_bit(gone.digit);
    }
    stage->ringed[step->place.cell] &= ~gp_digit_bit(step->place.digit);
}

static void paint_houses(const scene *stage)
{
    const gp_step *step = stage->view->step;
    const gp_geometry *geometry = stage->view->board->geometry;
    gp_cells once = {0};
    gp_cells twice = {0};
    for (int i = 0; i < step->house_count + step->cage_count; i++) {
        gp_cells members = i < step->house_count
                               ? geometry->houses[step->houses[i]].members
                               : geometry->cages[step->cages[i - step->house_count]].members;
        twice = gp_cells_or(twice, gp_cells_and(once, members));
        once = gp_cells_or(once, members);
    }
    if (step->technique == GP_NAKED_SINGLE)
        once = geometry->peers[step->place.cell];
    once = gp_cells_or(once, gp_marked_cells_of(step, geometry));
    /* A wing or a rectangle has no house of its own, so its cells are shaded. */
    for (int i = 0; !step->house_count && !step->cage_count && i < step->pattern_count; i++)
        gp_cells_add(&once, step->pattern[i].cell);
    gp_paint_cells(stage->picture, &stage->plan, once, stage->inks->house);
    gp_paint_cells(stage->picture, &stage->plan, twice, stage->inks->overlap);
}

static bool is_inside(gp_square square, gp_point point)
{
    return point.x >= square.x && point.x <= square.x + square.side && point.y >= square.y &&
           point.y <= square.y + square.side;
}

static void paint_arrow(const scene *stage, const gp_link *link)
{
    gp_path *path = &stage->picture->path;
    gp_point from = gp_plan_mark_centre(&stage->plan, link->from.cell, link->from.digit);
    gp_point to = gp_plan_mark_centre(&stage->plan, link->to.cell, link->to.digit);
    double length = hypot(to.x - from.x, to.y - from.y);
    double head = ARROW_HEAD * stage->plan.mark_size;
    if (length < 2 * stage->radius + head)
        return; /* neighbours in one cell, whose rings all but touch */

    double bend = fmin(length * ARROW_BEND, stage->plan.cell * 0.4);
    gp_square frame = stage->plan.frame;
    if (!is_inside(frame, gp_point_along(from, to, length / 3, bend)) ||
        !is_inside(frame, gp_point_along(from, to, length * 2 / 3, bend)))
        bend = -bend;
    gp_point first = gp_point_along(from, to, length / 3, bend);
    gp_point second = gp_point_along(from, to, length * 2 / 3, bend);
    gp_point tail = gp_point_along(from, first, stage->radius, 0);
    gp_point tip = gp_point_along(to, second, stage->radius, 0);
    gp_pen pen = {.width = stage->line * 1.25, .ink = stage->inks->pattern};
    gp_path_move(path, tail.x, tail.y);
    if (stage->view->step->part_count) {
        gp_path_curve(path, first, second, tip);
        gp_picture_stroke(stage->picture, pen);
        return;
    }
    gp_path_curve(path, first, second, gp_point_along(to, second, stage->radius + head / 2, 0));
    pen.dash = link->to_on ? 0 : 3.5 * stage->line;
    pen.gap = link->to_on ? 0 : 2.5 * stage->line;
    gp_picture_stroke(stage->picture, pen);

    gp_path_move(path, tip.x, tip.y);
    for (int side = -1; side <= 1; side += 2) {
        gp_point barb = gp_point_along(to, second, stage->radius + head, side * head * 0.38);
        gp_path_line(path, barb.x, barb.y);
    }
    gp_path_close(path);
    gp_picture_fill(stage->picture, pen.ink);
}

static void paint_badge(const scene *stage, gp_point centre, double half, double corner,
                        gp_ink outline, gp_ink fill)
{
    gp_rect square = gp_rect_about(centre, 2 * half, 2 * half);
    gp_path_rounded_rect(&stage->picture->path, square, corner);
    gp_picture_fill(stage->picture, fill);
    gp_path_rounded_rect(&stage->picture->path, square, corner);
    gp_picture_stroke(stage->picture, (gp_pen){.width = stage->line, .ink = outline});
}

static void paint_ringed(const scene *stage, int cell, int digit)
{
    const palette *inks = stage->inks;
    gp_point centre = gp_plan_mark_centre(&stage->plan, cell, digit);
    const struct {
        double corner;
        gp_ink outline, fill, digit;
    } badges[GP_MAX_PARTS] =
        {
            {stage->radius, inks->pattern, inks->pattern_fill, inks->pattern},
            {stage->radius, inks->second_part, inks->second_part, GP_WHITE},
            {0, inks->third_part, inks->third_fill, inks->third_part},
        },
      *badge = &badges[stage->part_of[cell]];
    paint_badge(stage, centre, stage->radius, badge->corner, badge->outline, badge->fill);
    gp_symbol_type type = {GP_BOLD, stage->plan.mark_size, badge->digit};
    gp_paint_symbol(stage->picture, &stage->plan, &type, digit, centre);
}

static void paint_crossed(const scene *stage, int cell, int digit)
{
    gp_point centre = gp_plan_mark_centre(&stage->plan, cell, digit);
    gp_symbol_type type = {GP_BOLD, stage->plan.mark_size, stage->inks->eliminated};
    /* A colour that proves false keeps its rings. */
    if (gp_cells_has(&stage->first_part, cell))
        paint_badge(stage, centre, stage->radius, stage->radius, stage->inks->pattern,
                    stage->inks->pattern_fill);
    gp_paint_symbol(stage->picture, &stage->plan, &type, digit, centre);
    double reach = stage->radius;
    gp_path_segment(&stage->picture->path, centre.x - reach, centre.y + reach * 0.8,
                    centre.x + reach, centre.y - reach * 0.8);
    gp_picture_stroke(stage->picture, (gp_pen){.width = stage->line, .ink = type.ink});
}

/* The placed digit fills its cell, unless the argument needs the marks there. */
static bool places_at_full_size(const scene *stage)
{
    const gp_step *step = stage->view->step;
    return step->place.digit && !step->link_count &&
           !(stage->ringed[step->place.cell] | stage->crossed[step->place.cell]);
}

static void paint_placed(const scene *stage)
{
    const gp_grid_plan *plan = &stage->plan;
    gp_candidate place = stage->view->step->place;
    gp_symbol_type type = {GP_BOLD, plan->mark_size, stage->inks->placed};
    gp_point centre = gp_plan_mark_centre(plan, place.cell, place.digit);
    double half = stage->radius;
    if (places_at_full_size(stage)) {
        type.size = fmax(plan->digit_size * 0.9, plan->style->least_type);
        centre = gp_plan_digit_centre(plan, place.cell);
        half = stage->placed_half;
    }
    paint_badge(stage, centre, half, half / 5, type.ink, stage->inks->placed_fill);
    gp_paint_symbol(stage->picture, plan, &type, place.digit, centre);
}

static void paint_bystanders(const scene *stage)
{
    const gp_board *board = stage->view->board;
    gp_candidate place = stage->view->step->place;
    gp_digits marks[GP_MAX_CELLS] = {0};
    gp_cells cells = stage->focus.cells;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        marks[cell] = board->candidates[cell] & stage->focus.digits & ~stage->ringed[cell] &
                      ~stage->crossed[cell];
    marks[place.cell] &= places_at_full_size(stage) ? 0 : ~gp_digit_bit(place.digit);
    gp_paint_pencil_marks(stage->picture, &stage->plan, marks, stage->inks->mark);
}

/* Rings the digits that rule cells out, and crosses those cells. */
static void paint_scan(const scene *stage)
{
    gp_path *path = &stage->picture->path;
    const double radius = BLOCKER_RADIUS * stage->plan.cell;
    const double reach = CROSS_REACH * stage->plan.cell;
    gp_step_focus left = stage->focus;
    for (int cell; (cell = gp_cells_pop(&left.blockers)) >= 0;) {
        gp_rect square = gp_plan_cell(&stage->plan, cell);
        double inset = square.width / 2 - radius;
        gp_path_rounded_rect(
            path, (gp_rect){square.x + inset, square.y + inset, 2 * radius, 2 * radius}, radius);
    }
    for (int cell; (cell = gp_cells_pop(&left.ruled_out)) >= 0;)
        gp_path_cross(path, gp_plan_digit_centre(&stage->plan, cell), reach);
    gp_picture_stroke(stage->picture,
                      (gp_pen){.width = 1.25 * stage->line, .ink = stage->inks->pattern});
}

static void paint_argument(const scene *stage)
{
    const gp_step *step = stage->view->step;
    paint_bystanders(stage);
    paint_scan(stage);
    for (int i = 0; i < step->link_count; i++)
        paint_arrow(stage, &step->links[i]);
    for (int cell = 0; cell < stage->view->board->geometry->cell_count; cell++) {
        if (gp_plan_digit(&stage->plan, cell))
            continue;
        gp_digits ringed = stage->ringed[cell];
        gp_digits crossed = stage->crossed[cell];
        for (int digit; (digit = gp_digits_pop(&ringed));)
            paint_ringed(stage, cell, digit);
        for (int digit; (digit = gp_digits_pop(&crossed));)
            paint_crossed(stage, cell, digit);
    }
    if (step->place.digit)
        paint_placed(stage);
}

/* The labels go below and to the right where the rules have numbers of their own outside. */
static bool has_far_labels(const gp_grid_plan *plan)
{
    return plan->mark_places & 1U << GP_BY_LINE;
}

static void paint_labels(const scene *stage, double size, gp_square room)
{
    const gp_grid_plan *plan = &stage->plan;
    gp_type type = {.family = plan->style->family, .size = size, .ink = stage->inks->mark};
    double cap_height = gp_type_cap_height(&type);
    if (has_far_labels(plan)) {
        room.x = plan->frame.x + plan->frame.side + size * 0.2;
        room.y = plan->frame.y + plan->frame.side + size * 0.2;
    }
    for (int i = 0; i < plan->side; i++) {
        const int row = plan->first.row + i;
        const int column = plan->first.column + i;
        char label[12];
        double middle = (i + 0.5) * plan->cell;
        snprintf(label, sizeof label, "%d", row + 1);
        if (row <= plan->last.row)
            gp_draw_text(stage->picture, &type, label, room.x + size * (LABEL_ROOM - 0.2) / 2,
                         plan->frame.y + middle + cap_height / 2, GP_ALIGN_CENTRE);
        snprintf(label, sizeof label, "%d", column + 1);
        if (stage->view->notation == GP_NOTATION_A1)
            snprintf(label, sizeof label, "%c", 'A' + column);
        if (column <= plan->last.column)
            gp_draw_text(stage->picture, &type, label, plan->frame.x + middle, room.y + size * 0.95,
                         GP_ALIGN_CENTRE);
    }
}

static gp_step_focus focus_of(const gp_step_view *view)
{
    const gp_geometry *geometry = view->board->geometry;
    if (view->focused)
        return gp_focus_step(view->board, view->step);
    return (gp_step_focus){.cells = geometry->all_cells, .digits = geometry->all_digits};
}

/* A mark that has its cell to itself stands large in the middle. */
static void centre_marks(gp_grid_plan *plan)
{
    plan->mark_area = (gp_rect){plan->digit_centre.x, plan->digit_centre.y, 0, 0};
    plan->mark_size = fmax(plan->mark_size, LONE_MARK_SIZE * plan->cell);
}

static gp_grid_view grid_view_of(const gp_step_view *view)
{
    bool shows_marks = !gp_cells_empty(focus_of(view).cells) || view->step->pattern_count > 1 ||
                       view->step->link_count;
    return (gp_grid_view){.puzzle = view->puzzle,
                          .entries = &view->board->digits,
                          .grids = gp_grids_in_focus(view->board, view->step),
                          .marks = shows_marks ? view->board->candidates : NULL};
}

gp_square gp_draw_step(gp_picture *picture, const gp_step_view *view, const gp_grid_style *style,
                       gp_square room)
{
    double label_size = fmax(room.side * LABEL_SHARE, style->least_type);
    double margin = view->labelled ? label_size * LABEL_ROOM : 0;
    gp_grid_view grid = grid_view_of(view);
    /* Shading is kept for the step's houses, so hyper windows are dotted. */
    gp_grid_style plain = *style;
    plain.shade_boxes = false;
    plain.solid_only |= gp_traits_of(view->puzzle->rules.variant).has_windows;

    scene stage = {.picture = picture, .view = view, .focus = focus_of(view)};
    stage.inks = view->black_only ? &in_black : &in_colour;
    stage.plan = gp_plan_grid(&grid, &plain, (gp_square){room.x, room.y, room.side - margin});
    if (!has_far_labels(&stage.plan)) {
        stage.plan.frame.x += margin;
        stage.plan.frame.y += margin;
    }
    if (view->black_only)
        stage.plan.patch_tint = fmax(stage.plan.patch_tint, PATCH_TINT);
    stage.placed_half = stage.plan.mark_area.height / 2;
    if (stage.focus.one_digit)
        centre_marks(&stage.plan);
    stage.radius = stage.plan.mark_size * RING_RADIUS;
    stage.line = fmax(stage.plan.mark_size * MARK_LINE, style->least_line);
    find_roles(&stage);

    paint_houses(&stage);
    gp_paint_rules(picture, &stage.plan);
    gp_paint_digits(picture, &stage.plan);
    paint_argument(&stage);
    if (view->labelled)
        paint_labels(&stage, label_size, room);
    return stage.plan.frame;
}

double gp_step_least_side(const gp_step_view *view, const gp_grid_style *style)
{
    gp_grid_view grid = grid_view_of(view);
    double side = gp_grid_least_side(&grid, style);
    if (!view->labelled)
        return side;
    return fmax(side / (1 - LABEL_SHARE * LABEL_ROOM), side + style->least_type * LABEL_ROOM);
}
