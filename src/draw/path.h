/* Outlines made of lines and cubic curves. */
#ifndef GP_DRAW_PATH_H
#define GP_DRAW_PATH_H

#include "base/memory.h"
#include "draw/plane.h"

typedef enum gp_verb {
    GP_MOVE,
    GP_LINE,
    GP_CURVE, /* always three nodes in a row: two control points, then the end */
    GP_CLOSE, /* its point is the one that the last GP_MOVE went to */
} gp_verb;

typedef struct gp_path_node {
    gp_verb verb;
    gp_point at;
} gp_path_node;

/* Empty when zeroed; free(path.items) releases it. */
typedef GP_LIST(gp_path_node) gp_path;

void gp_path_move(gp_path *path, double x, double y);
void gp_path_line(gp_path *path, double x, double y);
void gp_path_curve(gp_path *path, gp_point first, gp_point second, gp_point end);
void gp_path_quadratic(gp_path *path, gp_point control, gp_point end);
void gp_path_close(gp_path *path);

/* Each of these adds a figure of its own. */
void gp_path_segment(gp_path *path, double x1, double y1, double x2, double y2);
void gp_path_rect(gp_path *path, gp_rect rect);
void gp_path_rounded_rect(gp_path *path, gp_rect rect, double radius);
void gp_path_circle(gp_path *path, gp_point centre, double radius);
void gp_path_cross(gp_path *path, gp_point centre, double reach); /* an X */

/* Appends the nodes to `out` with each curve replaced by short lines. */
void gp_path_flatten(gp_path *out, const gp_path_node *nodes, size_t count);

#endif
