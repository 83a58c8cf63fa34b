/* Reads a theme's drawings. Each becomes a flat list of shapes, with its parts copied into it. */
#include "publish/theme/theme.h"

#include "base/text.h"
#include "draw/path_data.h"

#include <math.h>
#include <string.h>

#define MOST_NODES 300000 /* in all of a theme's ornaments */
#define MOST_NESTING 16
#define FAR ((double)GP_LARGEST_PATH_NUMBER)
#define SMALLEST_ORNAMENT 0.01

/* One item of an ornament's list. */
typedef struct part {
    const gp_node *path, *circle, *rect, *use;
    int digit;
    const gp_node *fill, *stroke, *at;
    double width, scale, turn;
    int around;
    bool flip, mirror;
} part;

static const gp_field part_fields[] = {
    {"path", GP_NODE_FIELD(part, path)},
    {"circle", GP_NODE_FIELD(part, circle)},
    {"rect", GP_NODE_FIELD(part, rect)},
    {"digit", GP_INT_FIELD(part, digit, 1, 9)},
    {"use", GP_NODE_FIELD(part, use)},
    {"fill", GP_NODE_FIELD(part, fill)},
    {"stroke", GP_NODE_FIELD(part, stroke)},
    {"width", GP_DECIMAL_FIELD(part, width, 0.001, FAR)},
    {"at", GP_NODE_FIELD(part, at)},
    {"scale", GP_DECIMAL_FIELD(part, scale, 0.001, 1000)},
    {"turn", GP_DECIMAL_FIELD(part, turn, -360, 360)},
    {"flip", GP_BOOL_FIELD(part, flip)},
    {"around", GP_INT_FIELD(part, around, 1, 360)},
    {"mirror", GP_BOOL_FIELD(part, mirror)},
    {0},
};

typedef GP_LIST(gp_ornament_shape) shape_list;

typedef struct reader {
    gp_theme *theme;
    GP_LIST(const gp_node *) lists; /* each ornament's, beside theme->ornament_names */
    size_t nodes;
    int depth;
} reader;

static gp_status read_ornament(reader *all, size_t index, gp_error *error);

static gp_status read_numbers(double *out, const gp_node *list, size_t least, size_t most,
                              const char *form, gp_error *error)
{
    if (list->kind != GP_NODE_LIST || list->count < least || list->count > most)
        return GP_NODE_FAIL(list, error, "write this as %s", form);
    for (size_t i = 0; i < list->count; i++)
        GP_TRY(gp_node_decimal(&out[i], &list->items[i], NULL, i < 2 ? -FAR : 0, FAR, error));
    return GP_OK;
}

static gp_status read_outline(gp_path *out, const part *item, gp_error *error)
{
    double n[5] = {0};
    if (item->circle) {
        GP_TRY(read_numbers(n, item->circle, 3, 3, "[x, y, radius]", error));
        gp_path_circle(out, (gp_point){n[0], n[1]}, n[2]);
    } else if (item->rect) {
        GP_TRY(read_numbers(n, item->rect, 4, 5, "[x, y, width, height], then any radius", error));
        gp_path_rounded_rect(out, (gp_rect){n[0], n[1], n[2], n[3]},
                             fmin(n[4], fmin(n[2], n[3]) / 2));
    } else if (gp_path_parse(out, item->path->text, error) != GP_OK) {
        return gp_node_blame(item->path, error);
    }
    return out->count ? GP_OK : GP_NODE_FAIL(item->path, error, "this path draws nothing");
}

/* What the part draws, before it is placed and coloured. */
static gp_status read_source(gp_ornament *out, reader *all, const part *item, gp_error *error)
{
    gp_theme *theme = all->theme;
    if (item->use) {
        int index = 0;
        GP_TRY(gp_node_choice(&index, item->use, NULL, theme->ornament_names.items,
                              theme->ornament_names.count, error));
        GP_TRY(read_ornament(all, (size_t)index, error));
        *out = theme->ornaments[index];
        return GP_OK;
    }
    gp_path path = {0};
    gp_status status = item->digit ? GP_OK : read_outline(&path, item, error);
    gp_ornament_shape shape = {
        .nodes = gp_arena_copy(&theme->arena, path.items, path.count, sizeof *path.items),
        .node_count = path.count,
        .width = item->width,
        .digit = item->digit ? (uint32_t)('0' + item->digit) : 0,
        .placement.scale = 1};
    free(path.items);
    *out = (gp_ornament){gp_arena_copy(&theme->arena, &shape, 1, sizeof shape), .count = 1};
    return status;
}

/* Flipped, scaled, turned and moved; then turned about the origin, and mirrored in x = 0. */
typedef struct copy {
    bool flip, mirror;
    gp_placement placement;
    double around;
} copy;

static gp_point place(const copy *where, gp_point point)
{
    point.x *= where->flip ? -1 : 1;
    point = gp_turn_point(gp_place_point(&where->placement, point), where->around);
    return (gp_point){where->mirror ? -point.x : point.x, point.y};
}

static gp_ornament_shape placed_shape(gp_arena *arena, gp_ornament_shape shape, const copy *where)
{
    gp_path_node *nodes = gp_arena_copy(arena, shape.nodes, shape.node_count, sizeof *nodes);
    for (size_t i = 0; i < shape.node_count; i++)
        nodes[i].at = place(where, nodes[i].at);
    const gp_placement own = shape.placement;
    const gp_point centre = place(where, (gp_point){own.x, own.y});
    const double degrees =
        (where->flip ? -own.degrees : own.degrees) + where->placement.degrees + where->around;
    shape.nodes = nodes;
    shape.width *= where->placement.scale;
    shape.placement = (gp_placement){centre.x, centre.y, own.scale * where->placement.scale,
                                     where->mirror ? -degrees : degrees};
    return shape;
}

/* A part's colours are those of its own shape, or replace the fills or strokes of what it uses. */
static gp_status add_copies(shape_list *out, reader *all, const part *item,
                            const gp_ornament *source, gp_error *error)
{
    const gp_swatch *fill;
    const gp_swatch *stroke;
    double at[2] = {0};
    GP_TRY(gp_theme_find_colour(&fill, all->theme, item->fill, error));
    GP_TRY(gp_theme_find_colour(&stroke, all->theme, item->stroke, error));
    if (item->at)
        GP_TRY(read_numbers(at, item->at, 2, 2, "[x, y]", error));
    for (int i = 0; i < item->around * (1 + item->mirror); i++) {
        const copy where = {item->flip, i >= item->around,
                            (gp_placement){at[0], at[1], item->scale, item->turn},
                            360.0 * i / item->around};
        for (size_t j = 0; j < source->count && all->nodes <= MOST_NODES; j++) {
            gp_ornament_shape shape = placed_shape(&all->theme->arena, source->shapes[j], &where);
            shape.fill = item->fill && (shape.fill || !item->use) ? fill : shape.fill;
            shape.stroke = item->stroke && (shape.stroke || !item->use) ? stroke : shape.stroke;
            all->nodes += shape.node_count + 1;
            GP_PUSH(out, shape);
        }
    }
    return GP_OK;
}

static gp_status read_part(shape_list *out, reader *all, const gp_node *node, gp_error *error)
{
    part item = {.width = 1, .scale = 1, .around = 1};
    gp_ornament source = {0};
    GP_TRY(gp_node_read(&item, node, "a part of an ornament", part_fields, error));
    if (!!item.path + !!item.circle + !!item.rect + !!item.digit + !!item.use != 1)
        return GP_NODE_FAIL(node, error, "a part takes one of path, circle, rect, digit and use");
    if (!item.use && !item.fill && !item.stroke)
        return GP_NODE_FAIL(node, error, "this would not show; add `fill: main` or `stroke: main`");
    GP_TRY(read_source(&source, all, &item, error));
    GP_TRY(add_copies(out, all, &item, &source, error));
    if (all->nodes > MOST_NODES)
        return GP_NODE_FAIL(node, error,
                            "a theme's ornaments may have %d points in all; simplify them, or use "
                            "an image",
                            MOST_NODES);
    return GP_OK;
}

static void measure(gp_ornament *ornament)
{
    gp_bounds ink = {0};
    for (const gp_ornament_shape *shape = ornament->shapes;
         shape < ornament->shapes + ornament->count; shape++) {
        gp_path flat = {0};
        gp_path_flatten(&flat, shape->nodes, shape->node_count);
        for (int corner = 0; shape->digit && corner < 4; corner++) {
            gp_point at = {corner % 2 ? 0.6 : -0.6, corner < 2 ? 0.6 : -0.6};
            GP_PUSH(&flat, (gp_path_node){GP_LINE, gp_place_point(&shape->placement, at)});
        }
        ornament->has_strokes |= shape->stroke != NULL;
        const double half = shape->stroke ? shape->width / 2 : 0;
        for (size_t i = 0; i < flat.count; i++) {
            const gp_point at = flat.items[i].at;
            gp_bounds_add(&ink, (gp_point){at.x - half, at.y - half});
            gp_bounds_add(&ink, (gp_point){at.x + half, at.y + half});
        }
        free(flat.items);
    }
    ornament->bounds = gp_bounds_rect(&ink);
}

static gp_status read_ornament(reader *all, size_t index, gp_error *error)
{
    gp_ornament *ornament = &all->theme->ornaments[index];
    const gp_node *list = all->lists.items[index];
    if (ornament->count)
        return GP_OK;
    if (list->kind != GP_NODE_LIST)
        return GP_NODE_FAIL(list, error,
                            "an ornament is a list of parts, such as [{circle: [0, 0, 5], fill: "
                            "main}]");
    if (all->depth == MOST_NESTING)
        return GP_NODE_FAIL(list->key, error,
                            "this ornament uses itself, or is nested more than %d deep",
                            MOST_NESTING);
    shape_list shapes = {0};
    gp_status status = GP_OK;
    all->depth++;
    for (size_t i = 0; i < list->count && status == GP_OK; i++)
        status = read_part(&shapes, all, &list->items[i], error);
    all->depth--;
    ornament->shapes =
        gp_arena_copy(&all->theme->arena, shapes.items, shapes.count, sizeof *shapes.items);
    ornament->count = shapes.count;
    free(shapes.items);
    measure(ornament);
    const gp_rect bounds = ornament->bounds;
    if (status == GP_OK && !(fmin(bounds.width, bounds.height) >= SMALLEST_ORNAMENT &&
                             fmax(bounds.width, bounds.height) <= 10 * FAR))
        return GP_NODE_FAIL(list->key, error,
                            "this ornament is empty, flat or vast; draw it about 100 units across");
    return status;
}

static bool is_listed(const gp_theme *theme, const char *name)
{
    for (size_t i = 0; i < theme->ornament_names.count; i++)
        if (gp_same_name(theme->ornament_names.items[i], name))
            return true;
    return false;
}

gp_status gp_theme_read_ornaments(gp_theme *theme, gp_error *error)
{
    reader all = {.theme = theme};
    gp_status status = GP_OK;
    for (size_t i = 0; i < theme->layer_count && status == GP_OK; i++) {
        const gp_node *map = gp_node_find(theme->layers[i], "ornaments");
        status = gp_node_check_map(map, "\"ornaments\"", error);
        for (size_t j = 0; status == GP_OK && map && j < map->count; j++) {
            if (is_listed(theme, map->items[j].key->text))
                continue;
            GP_PUSH(&theme->ornament_names, map->items[j].key->text);
            GP_PUSH(&all.lists, &map->items[j]);
        }
    }
    theme->ornaments = gp_arena_alloc(&theme->arena, all.lists.count, sizeof *theme->ornaments);
    for (size_t i = 0; i < all.lists.count && status == GP_OK; i++)
        status = read_ornament(&all, i, error);
    free((void *)all.lists.items);
    return status;
}
