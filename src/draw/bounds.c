/* Where a picture's ink really goes. Printers measure ink, not boxes. */
#include "draw/picture.h"

#include <math.h>

static gp_point direction(gp_point from, gp_point to)
{
    double x = to.x - from.x;
    double y = to.y - from.y;
    double length = sqrt(x * x + y * y);
    return length > 0 ? (gp_point){x / length, y / length} : (gp_point){0, 0};
}

static void add_offset(gp_bounds *bounds, gp_point at, gp_point unit, double distance)
{
    gp_bounds_add(bounds, (gp_point){at.x + unit.x * distance, at.y + unit.y * distance});
}

/* The two corners of a line's end, which lies `beyond` past the point. */
static void add_end(gp_bounds *bounds, gp_point at, gp_point heading, double half, double beyond)
{
    gp_point end = {at.x + heading.x * beyond, at.y + heading.y * beyond};
    add_offset(bounds, end, (gp_point){-heading.y, heading.x}, half);
    add_offset(bounds, end, (gp_point){heading.y, -heading.x}, half);
}

static void add_mitre(gp_bounds *bounds, gp_point at, gp_point in, gp_point out, double half)
{
    /* The tip lies along in - out, at half / sin(a / 2) where a is the angle between the lines. */
    double sine = sqrt(fmax(0, (1 + in.x * out.x + in.y * out.y) / 2));
    if (sine * GP_MITRE_LIMIT >= 1)
        add_offset(bounds, at, direction(out, in), half / sine);
}

/* One figure of straight lines. */
static void add_figure(gp_bounds *bounds, const gp_path_node *nodes, size_t count,
                       const gp_pen *pen)
{
    double half = pen->width / 2;
    bool closed = nodes[count - 1].verb == GP_CLOSE;
    double cap = pen->cap == GP_CAP_SQUARE && !closed ? half : 0;
    gp_point before = {0, 0};
    for (size_t i = 1; i < count; i++) {
        gp_point heading = direction(nodes[i - 1].at, nodes[i].at);
        add_end(bounds, nodes[i - 1].at, heading, half, i == 1 ? -cap : 0);
        add_end(bounds, nodes[i].at, heading, half, i == count - 1 ? cap : 0);
        if (heading.x == 0 && heading.y == 0)
            continue;
        if (before.x != 0 || before.y != 0)
            add_mitre(bounds, nodes[i - 1].at, before, heading, half);
        before = heading;
    }
    if (closed)
        add_mitre(bounds, nodes[0].at, before, direction(nodes[0].at, nodes[1].at), half);
}

static void add_path(gp_bounds *bounds, const gp_picture *picture, const gp_item *item)
{
    gp_path flat = {0};
    gp_path_flatten(&flat, picture->path.items + item->first, item->count);
    double half = item->pen.width / 2;
    size_t start = 0;
    for (size_t i = 0; i < flat.count; i++) {
        if (item->kind == GP_ITEM_FILL || item->pen.cap == GP_CAP_ROUND) {
            add_offset(bounds, flat.items[i].at, (gp_point){1, 1}, half);
            add_offset(bounds, flat.items[i].at, (gp_point){1, 1}, -half);
        } else if (i + 1 == flat.count || flat.items[i + 1].verb == GP_MOVE) {
            add_figure(bounds, flat.items + start, i + 1 - start, &item->pen);
            start = i + 1;
        }
    }
    free(flat.items);
}

static void add_text(gp_bounds *bounds, const gp_picture *picture, const gp_item *item)
{
    for (size_t i = item->first; i < item->first + item->count; i++) {
        const gp_placed_glyph *placed = &picture->glyphs.items[i];
        gp_placement placement = {placed->at.x, placed->at.y, item->size, item->degrees};
        if (placed->glyph->ink.width > 0)
            gp_bounds_add_rect(bounds, placed->glyph->ink, &placement);
    }
}

static void add_item(gp_bounds *bounds, const gp_picture *picture, const gp_item *item)
{
    if (item->kind == GP_ITEM_TEXT) {
        add_text(bounds, picture, item);
    } else if (item->kind == GP_ITEM_IMAGE) {
        gp_placement placement = {item->area.x, item->area.y, 1, item->degrees};
        gp_bounds_add_rect(bounds, (gp_rect){0, 0, item->area.width, item->area.height},
                           &placement);
    } else if (item->kind != GP_ITEM_LINK) {
        add_path(bounds, picture, item);
    }
}

gp_rect gp_item_bounds(const gp_picture *picture, const gp_item *item)
{
    gp_bounds bounds = {0};
    add_item(&bounds, picture, item);
    return gp_bounds_rect(&bounds);
}

gp_rect gp_picture_bounds(const gp_picture *picture)
{
    gp_bounds bounds = {0};
    for (size_t i = 0; i < picture->items.count; i++)
        add_item(&bounds, picture, &picture->items.items[i]);
    return gp_bounds_rect(&bounds);
}
