#include "draw/plane.h"

#include <math.h>

gp_point gp_turn_point(gp_point point, double degrees)
{
    double sine = sin(degrees * M_PI / 180);
    double cosine = cos(degrees * M_PI / 180);
    return (gp_point){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

gp_point gp_point_along(gp_point from, gp_point to, double distance, double aside)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    gp_point unit = {(to.x - from.x) / length, (to.y - from.y) / length};
    return (gp_point){from.x + unit.x * distance + unit.y * aside,
                      from.y + unit.y * distance - unit.x * aside};
}

void gp_bounds_add(gp_bounds *bounds, gp_point point)
{
    if (!bounds->has_points)
        *bounds = (gp_bounds){true, point.x, point.y, point.x, point.y};
    bounds->left = point.x < bounds->left ? point.x : bounds->left;
    bounds->top = point.y < bounds->top ? point.y : bounds->top;
    bounds->right = point.x > bounds->right ? point.x : bounds->right;
    bounds->bottom = point.y > bounds->bottom ? point.y : bounds->bottom;
}

void gp_bounds_add_rect(gp_bounds *bounds, gp_rect rect, const gp_placement *placement)
{
    double right = rect.x + rect.width;
    double bottom = rect.y + rect.height;
    gp_bounds_add(bounds, gp_place_point(placement, (gp_point){rect.x, rect.y}));
    gp_bounds_add(bounds, gp_place_point(placement, (gp_point){right, bottom}));
    if (placement->degrees == 0)
        return;
    gp_bounds_add(bounds, gp_place_point(placement, (gp_point){right, rect.y}));
    gp_bounds_add(bounds, gp_place_point(placement, (gp_point){rect.x, bottom}));
}

gp_rect gp_bounds_rect(const gp_bounds *bounds)
{
    return (gp_rect){bounds->left, bounds->top, bounds->right - bounds->left,
                     bounds->bottom - bounds->top};
}
