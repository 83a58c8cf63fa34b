/* The marks that the rules put on a grid, each painted from its kind's look.
 *
 * Those in cells go under the grid's lines, in a tint that can be written on; in solid ink they are
 * outlined instead. Those on edges go over the lines, and those by a line stand outside the frame.
 */
#include "draw/grid_plan.h"
#include "draw/type.h"

#include <math.h>
#include <stdio.h>

#define LINE_TINT 0.42 /* a fine line needs a darker grey than a patch does */

/* Shares of a cell. */
#define EDGE_ROOM 0.86 /* for the marks that share one edge */
#define EDGE_GAP 0.06
#define DIGIT_PADDING 0.06
#define SHORT_STOP 0.31 /* of an arrow's tip, from the middle of a cell that has a digit */
#define OVERRUN 0.1     /* past the middle of one that has none */

#define CHEVRON_DEPTH 0.62 /* of its size */
#define LETTER_PATCH 1.36  /* in cap heights */
#define BARB_DEGREES 36
#define DIGIT_WIDTH 0.62 /* in ems */

typedef struct painter {
    gp_picture *picture;
    const gp_grid_plan *plan;
    const gp_mark *mark;
    const gp_mark_look *look;
} painter;

static gp_point centre_of(const gp_grid_plan *plan, int cell)
{
    gp_rect square = gp_plan_cell(plan, cell);
    return (gp_point){square.x + square.width / 2, square.y + square.height / 2};
}

static bool is_outlined(const painter *paint)
{
    return paint->look->tone == GP_MARK_HOLLOW ||
           (paint->look->tone == GP_MARK_GREY && paint->plan->style->solid_only);
}

static gp_ink body_ink(const painter *paint)
{
    if (is_outlined(paint))
        return GP_WHITE;
    return paint->look->tone == GP_MARK_GREY
               ? gp_screen(paint->plan->style->shade_ink, paint->plan->patch_tint)
               : GP_BLACK;
}

static gp_pen line_pen(const painter *paint)
{
    const gp_grid_plan *plan = paint->plan;
    const bool is_grey = paint->look->tone == GP_MARK_GREY;
    if (is_grey && plan->style->solid_only)
        return (gp_pen){.width = 1.5 * plan->thin, .cap = GP_CAP_ROUND};
    const double tint = fmax(plan->patch_tint, gp_plan_has_pencil_marks(plan) ? 0 : LINE_TINT);
    return (gp_pen){.width = fmax(paint->look->line * plan->cell, plan->thin),
                    .ink = is_grey ? gp_screen(plan->style->shade_ink, tint) : GP_BLACK,
                    .cap = GP_CAP_ROUND};
}

/* The outline lies inside the rectangle, so that hollow and solid marks are of one size. */
static void paint_patch(const painter *paint, gp_rect rect, double radius)
{
    const double line = is_outlined(paint) ? paint->plan->thin : 0;
    const gp_rect inner = gp_rect_inset(rect, line / 2);
    radius = fmax(radius - line / 2, 0);
    /* What shades the cell shows through an outline that stands for a grey. */
    if (!is_outlined(paint) || paint->look->tone == GP_MARK_HOLLOW) {
        gp_path_rounded_rect(&paint->picture->path, inner, radius);
        gp_picture_fill(paint->picture, body_ink(paint));
    }
    if (is_outlined(paint)) {
        gp_path_rounded_rect(&paint->picture->path, inner, radius);
        gp_picture_stroke(paint->picture, (gp_pen){.width = line});
    }
}

/* Where a mark in a cell or on an edge stands. `aim` is a unit towards its second cell. */
typedef struct spot {
    gp_point at, aim;
    double size;
} spot;

static bool shares_edge(const gp_mark *a, const gp_mark *b)
{
    return gp_mark_kind_of(b->kind)->place == GP_ON_EDGE &&
           ((a->cells[0] == b->cells[0] && a->cells[1] == b->cells[1]) ||
            (a->cells[0] == b->cells[1] && a->cells[1] == b->cells[0]));
}

/* In a mix one edge may have several marks, as 2 and 3 have a white dot and a V. They stand in a
 * row along it. */
static spot spot_of(const painter *paint)
{
    const gp_grid_plan *plan = paint->plan;
    const gp_rules *rules = &plan->view->puzzle->rules;
    const gp_mark *own = paint->mark;
    const gp_point from = centre_of(plan, own->cells[0]);
    if (own->cell_count == 1)
        return (spot){.at = from, .size = paint->look->size * plan->cell};
    double length = -EDGE_GAP;
    double middle = 0;
    for (const gp_mark *mark = rules->marks; mark < rules->marks + rules->mark_count; mark++) {
        if (!shares_edge(own, mark))
            continue;
        length += EDGE_GAP + gp_mark_kind_of(mark->kind)->look.size;
        middle = mark == own ? length - paint->look->size / 2 : middle;
    }
    const double scale = plan->cell * fmin(1, EDGE_ROOM / length);
    const double shift = (middle - length / 2) * scale;
    const gp_point to = centre_of(plan, own->cells[1]);
    const gp_point aim = {(to.x - from.x) / plan->cell, (to.y - from.y) / plan->cell};
    return (spot){
        {(from.x + to.x) / 2 + shift * fabs(aim.y), (from.y + to.y) / 2 + shift * fabs(aim.x)},
        aim,
        paint->look->size * scale};
}

/* As long as the mark along its edge, and `depth` across it. */
static gp_rect edge_rect(spot place, double depth)
{
    return fabs(place.aim.x) > fabs(place.aim.y) ? gp_rect_about(place.at, depth, place.size)
                                                 : gp_rect_about(place.at, place.size, depth);
}

static void paint_disc(const painter *paint)
{
    const spot place = spot_of(paint);
    paint_patch(paint, gp_rect_about(place.at, place.size, place.size), place.size / 2);
}

static void paint_square(const painter *paint)
{
    const spot place = spot_of(paint);
    paint_patch(paint, gp_rect_about(place.at, place.size, place.size), 0);
}

/* It must stand out from a heavy line too. */
static void paint_bar(const painter *paint)
{
    const gp_grid_plan *plan = paint->plan;
    const double depth = fmax(paint->look->line * plan->cell, plan->thick + 2 * plan->thin);
    paint_patch(paint, edge_rect(spot_of(paint), depth), depth / 2);
}

static void paint_chevron(const painter *paint)
{
    const gp_pen pen = line_pen(paint);
    spot place = spot_of(paint);
    const gp_point half = {place.aim.x * place.size / 2, place.aim.y * place.size / 2};
    const gp_point tip = {half.x * CHEVRON_DEPTH, half.y * CHEVRON_DEPTH};
    gp_path *path = &paint->picture->path;
    place.size += pen.width;
    gp_picture_fill_rect(paint->picture, edge_rect(place, paint->plan->thick + paint->plan->thin),
                         GP_WHITE);
    gp_path_move(path, place.at.x - tip.x - half.y, place.at.y - tip.y - half.x);
    gp_path_line(path, place.at.x + tip.x, place.at.y + tip.y);
    gp_path_line(path, place.at.x - tip.x + half.y, place.at.y - tip.y + half.x);
    gp_picture_stroke(paint->picture, pen);
}

static void paint_letter(const painter *paint)
{
    const gp_grid_style *style = paint->plan->style;
    const spot place = spot_of(paint);
    const gp_type type = {style->family, GP_BOLD, .size = fmax(place.size, style->least_type)};
    const double height = gp_type_cap_height(&type);
    gp_path_rounded_rect(&paint->picture->path,
                         gp_rect_about(place.at, LETTER_PATCH * height, LETTER_PATCH * height),
                         height / 3);
    gp_picture_fill(paint->picture, GP_WHITE);
    gp_draw_text(paint->picture, &type, paint->look->text, place.at.x, place.at.y + height / 2,
                 GP_ALIGN_CENTRE);
}

static void paint_number(const painter *paint)
{
    const gp_grid_plan *plan = paint->plan;
    const gp_mark *mark = paint->mark;
    const double size = fmin(paint->look->size * plan->cell, plan->largest_number);
    const gp_type type = {plan->style->family, GP_REGULAR, fmax(size, plan->style->least_type),
                          .lining = true};
    const gp_point first = centre_of(plan, mark->cells[0]);
    const double reach = plan->cell / 2 + plan->thick / 2 + GP_NUMBER_GAP * plan->cell;
    char value[8];
    snprintf(value, sizeof value, "%d", mark->value);
    if (mark->cells[1] == mark->cells[0] + 1)
        gp_draw_text(paint->picture, &type, value, first.x - reach,
                     first.y + gp_type_cap_height(&type) / 2, GP_ALIGN_RIGHT);
    else
        gp_draw_text(paint->picture, &type, value, first.x, first.y - reach, GP_ALIGN_CENTRE);
}

/* Through the middles of the mark's cells, leaving out a stretch at each end. Returns its end. */
static gp_point add_course(const painter *paint, double late, double early)
{
    const gp_grid_plan *plan = paint->plan;
    const uint8_t *cells = paint->mark->cells;
    const int last = paint->mark->cell_count - 1;
    gp_point at = gp_point_along(centre_of(plan, cells[0]), centre_of(plan, cells[1]), late, 0);
    gp_path_move(&paint->picture->path, at.x, at.y);
    for (int i = 1; i <= last; i++) {
        at = gp_point_along(centre_of(plan, cells[i]), centre_of(plan, cells[i - 1]),
                            i == last ? early : 0, 0);
        gp_path_line(&paint->picture->path, at.x, at.y);
    }
    return at;
}

static void fill_tube(const painter *paint, double inset, gp_ink ink)
{
    const double cell = paint->plan->cell;
    const double bulb = paint->look->size * cell - 2 * inset;
    add_course(paint, 0, 0);
    gp_picture_stroke(
        paint->picture,
        (gp_pen){.width = paint->look->line * cell - 2 * inset, .ink = ink, .cap = GP_CAP_ROUND});
    gp_path_circle(&paint->picture->path, centre_of(paint->plan, paint->mark->cells[0]), bulb / 2);
    gp_picture_fill(paint->picture, ink);
}

static void underlay_tube(const painter *paint)
{
    if (is_outlined(paint))
        fill_tube(paint, 0, GP_BLACK);
}

static void paint_tube(const painter *paint)
{
    fill_tube(paint, is_outlined(paint) ? paint->plan->thin : 0, body_ink(paint));
}

/* A digit in the last cell would hide the head, so there the arrow stops short. */
static void paint_arrow(const painter *paint)
{
    const gp_grid_plan *plan = paint->plan;
    const uint8_t *cells = paint->mark->cells;
    const int last = paint->mark->cell_count - 1;
    const gp_pen pen = line_pen(paint);
    const double ring = paint->look->size * plan->cell;
    const gp_point end = centre_of(plan, cells[last]);
    const gp_point before = centre_of(plan, cells[last - 1]);
    const double step = hypot(end.x - before.x, end.y - before.y);
    const bool stops_short = gp_plan_digit(plan, cells[last]) != 0;
    gp_path *path = &paint->picture->path;
    gp_path_circle(path, centre_of(plan, cells[0]), ring / 2);
    const gp_point tip =
        add_course(paint, ring / 2, stops_short ? SHORT_STOP * plan->cell : -OVERRUN * step);
    const double share = paint->look->head * plan->cell / step * (stops_short ? 0.6 : 1);
    const gp_point back = {(before.x - end.x) * share, (before.y - end.y) * share};
    const gp_point left = gp_turn_point(back, BARB_DEGREES);
    const gp_point right = gp_turn_point(back, -BARB_DEGREES);
    gp_path_move(path, tip.x + left.x, tip.y + left.y);
    gp_path_line(path, tip.x, tip.y);
    gp_path_line(path, tip.x + right.x, tip.y + right.y);
    gp_picture_stroke(paint->picture, pen);
}

/* In solid ink a line would strike a digit out. */
static void clear_digits(const painter *paint)
{
    const gp_grid_plan *plan = paint->plan;
    const double padding = 2 * DIGIT_PADDING * plan->cell;
    const double height = gp_family_cap_height(plan->style->family, GP_BOLD) * plan->digit_size;
    const int end = paint->mark->cell_count - (paint->look->head > 0);
    for (int i = 1; plan->style->solid_only && i < end; i++) {
        const int cell = paint->mark->cells[i];
        if (gp_plan_digit(plan, cell))
            gp_path_rounded_rect(&paint->picture->path,
                                 gp_rect_about(gp_plan_digit_centre(plan, cell),
                                               DIGIT_WIDTH * plan->digit_size + padding,
                                               height + padding),
                                 height / 2.5);
    }
    gp_picture_fill(paint->picture, GP_WHITE);
}

/* Every mark gets one coat before any gets the next, so that tubes which meet have one outline. */
enum {
    COATS = 3
};
static void (*const coats[][COATS])(const painter *paint) = {
    [GP_MARK_DISC] = {NULL, paint_disc},
    [GP_MARK_SQUARE] = {NULL, paint_square},
    [GP_MARK_BAR] = {NULL, paint_bar},
    [GP_MARK_CHEVRON] = {NULL, paint_chevron},
    [GP_MARK_LETTER] = {NULL, paint_letter},
    [GP_MARK_TUBE] = {underlay_tube, paint_tube, clear_digits},
    [GP_MARK_ARROW] = {NULL, paint_arrow, clear_digits},
    [GP_MARK_NUMBER] = {NULL, paint_number},
};

void gp_paint_rule_marks(gp_picture *picture, const gp_grid_plan *plan, gp_mark_place place)
{
    const gp_rules *rules = &plan->view->puzzle->rules;
    for (int coat = 0; plan->mark_places & 1U << place && coat < COATS; coat++) {
        for (const gp_mark *mark = rules->marks; mark < rules->marks + rules->mark_count; mark++) {
            const gp_mark_kind *kind = gp_mark_kind_of(mark->kind);
            if (kind->place == place && coats[kind->look.shape][coat])
                coats[kind->look.shape][coat](&(painter){picture, plan, mark, &kind->look});
        }
    }
}
