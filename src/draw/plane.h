/* Places on a page. Lengths are in points, x runs right and y runs down from the top left. */
#ifndef GP_DRAW_PLANE_H
#define GP_DRAW_PLANE_H

#include <stdbool.h>

typedef struct gp_point {
    double x, y;
} gp_point;

typedef struct gp_rect {
    double x, y, width, height;
} gp_rect;

/* Smaller by `by` on every side, or larger if that is negative. */
static inline gp_rect gp_rect_inset(gp_rect rect, double by)
{
    return (gp_rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline gp_rect gp_rect_about(gp_point centre, double width, double height)
{
    return (gp_rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

typedef struct gp_square {
    double x, y, side;
} gp_square;

/* Scales about the origin, turns clockwise about it, then moves by (x, y). A scale of 0 means 1,
 * so {.x = 10} is a plain move. */
typedef struct gp_placement {
    double x, y, scale, degrees;
} gp_placement;

gp_point gp_turn_point(gp_point point, double degrees);

/* The point `distance` from `from` towards `to`, and `aside` to the left of that line. */
gp_point gp_point_along(gp_point from, gp_point to, double distance, double aside);

/* Inline, since every glyph of a book passes through it several times. */
static inline gp_point gp_place_point(const gp_placement *placement, gp_point point)
{
    if (placement->scale != 0)
        point = (gp_point){point.x * placement->scale, point.y * placement->scale};
    if (placement->degrees != 0)
        point = gp_turn_point(point, placement->degrees);
    return (gp_point){point.x + placement->x, point.y + placement->y};
}

/* The least rectangle round some points, grown one at a time. It is empty when zeroed. */
typedef struct gp_bounds {
    bool has_points;
    double left, top, right, bottom;
} gp_bounds;

void gp_bounds_add(gp_bounds *bounds, gp_point point);
void gp_bounds_add_rect(gp_bounds *bounds, gp_rect rect, const gp_placement *placement);
gp_rect gp_bounds_rect(const gp_bounds *bounds);

#endif
