#include "draw/path.h"

/* How far along its tangents a cubic's control points lie, to follow a quarter of a unit circle. */
#define QUARTER_CIRCLE 0.5522847498
#define LINES_PER_CURVE 16

void gp_path_move(gp_path *path, double x, double y)
{
    GP_PUSH(path, (gp_path_node){GP_MOVE, {x, y}});
}

void gp_path_line(gp_path *path, double x, double y)
{
    GP_PUSH(path, (gp_path_node){GP_LINE, {x, y}});
}

void gp_path_curve(gp_path *path, gp_point first, gp_point second, gp_point end)
{
    GP_PUSH(path, (gp_path_node){GP_CURVE, first});
    GP_PUSH(path, (gp_path_node){GP_CURVE, second});
    GP_PUSH(path, (gp_path_node){GP_CURVE, end});
}

static gp_point two_thirds(gp_point from, gp_point to)
{
    return (gp_point){(from.x + 2 * to.x) / 3, (from.y + 2 * to.y) / 3};
}

/* It is the cubic whose control points lie two thirds of the way to its one. */
void gp_path_quadratic(gp_path *path, gp_point control, gp_point end)
{
    const gp_point start = path->items[path->count - 1].at;
    gp_path_curve(path, two_thirds(start, control), two_thirds(end, control), end);
}

void gp_path_close(gp_path *path)
{
    size_t start = path->count - 1;
    while (path->items[start].verb != GP_MOVE)
        start--;
    gp_point at = path->items[start].at;
    GP_PUSH(path, (gp_path_node){GP_CLOSE, at});
}

void gp_path_segment(gp_path *path, double x1, double y1, double x2, double y2)
{
    gp_path_move(path, x1, y1);
    gp_path_line(path, x2, y2);
}

void gp_path_rect(gp_path *path, gp_rect rect)
{
    gp_path_segment(path, rect.x, rect.y, rect.x + rect.width, rect.y);
    gp_path_line(path, rect.x + rect.width, rect.y + rect.height);
    gp_path_line(path, rect.x, rect.y + rect.height);
    gp_path_close(path);
}

static gp_point towards(gp_point from, gp_point to, double share)
{
    return (gp_point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

void gp_path_rounded_rect(gp_path *path, gp_rect rect, double radius)
{
    if (radius <= 0) {
        gp_path_rect(path, rect);
        return;
    }
    double right = rect.x + rect.width;
    double bottom = rect.y + rect.height;
    const gp_point corners[4] = {
        {right, rect.y}, {right, bottom}, {rect.x, bottom}, {rect.x, rect.y}};
    const gp_point headings[4] = {{radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}};

    gp_path_move(path, rect.x + radius, rect.y);
    for (int i = 0; i < 4; i++) {
        gp_point corner = corners[i];
        gp_point in = {corner.x - headings[i].x, corner.y - headings[i].y};
        gp_point out = {corner.x + headings[(i + 1) % 4].x, corner.y + headings[(i + 1) % 4].y};
        if ((i % 2 ? rect.height : rect.width) > 2 * radius)
            gp_path_line(path, in.x, in.y);
        gp_path_curve(path, towards(in, corner, QUARTER_CIRCLE),
                      towards(out, corner, QUARTER_CIRCLE), out);
    }
    gp_path_close(path);
}

void gp_path_circle(gp_path *path, gp_point centre, double radius)
{
    gp_path_rounded_rect(path, gp_rect_about(centre, 2 * radius, 2 * radius), radius);
}

void gp_path_cross(gp_path *path, gp_point centre, double reach)
{
    gp_path_segment(path, centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach);
    gp_path_segment(path, centre.x - reach, centre.y + reach, centre.x + reach, centre.y - reach);
}

/* `nodes` starts with the one before the curve. This is de Casteljau's construction. */
static gp_point point_on_curve(const gp_path_node *nodes, double share)
{
    gp_point points[4] = {nodes[0].at, nodes[1].at, nodes[2].at, nodes[3].at};
    for (int left = 3; left > 0; left--)
        for (int i = 0; i < left; i++)
            points[i] = towards(points[i], points[i + 1], share);
    return points[0];
}

void gp_path_flatten(gp_path *out, const gp_path_node *nodes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (nodes[i].verb != GP_CURVE) {
            GP_PUSH(out, nodes[i]);
            continue;
        }
        for (int step = 1; step < LINES_PER_CURVE; step++) {
            gp_point at = point_on_curve(&nodes[i - 1], (double)step / LINES_PER_CURVE);
            gp_path_line(out, at.x, at.y);
        }
        i += 2;
        gp_path_line(out, nodes[i].at.x, nodes[i].at.y);
    }
}
