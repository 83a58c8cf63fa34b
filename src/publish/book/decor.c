#include "publish/book/decor.h"

#include "config/length.h"

#include <math.h>

#define MOST_REPEATS 24
#define BORDER_PADDING 0.075 /* of the shorter side */

#define ROW_OVERLAP 0.018   /* of an ornament's width, so that the round ends of lines join up */
#define WELL_TILED 0.7      /* of their room; if tiles fill less, smaller ones are tried */
#define INNER_LINE_GAP 0.38 /* in body sizes */
#define COARSEST_DPI 100
#define SMALLEST_SHARP_IMAGE                                                                       \
    (GP_INCH / 2) /* one that is less is enlarged, for preflight to judge */

static void draw_lines(gp_picture *picture, const gp_design *design, const gp_theme_border *border,
                       gp_rect area, double radius)
{
    gp_pen pen = {fmax(design->hairline.width, border->weight * design->body.size),
                  .ink = gp_look_ink(&design->look, border->colour.swatch)};
    gp_path_rounded_rect(&picture->path, gp_rect_inset(area, pen.width / 2), radius);
    gp_picture_stroke(picture, pen);
    if (!border->is_double)
        return;
    const double gap = pen.width + INNER_LINE_GAP * design->body.size;
    pen.width = design->hairline.width;
    gp_path_rounded_rect(&picture->path, gp_rect_inset(area, gap), radius - gap);
    gp_picture_stroke(picture, pen);
}

/* The ornament is drawn for the top left, and mirrored for the other three. */
static void draw_corners(gp_picture *picture, const gp_look *look, const gp_ornament *ornament,
                         gp_rect area, double side)
{
    const size_t first = picture->path.count;
    gp_picture corner = {0};
    gp_draw_ornament(&corner, look, ornament, (gp_rect){area.x, area.y, side, side});
    for (int i = 0; i < 4; i++)
        gp_picture_append(picture, &corner, (gp_placement){0});
    for (size_t i = 0; i < 4 * corner.path.count; i++) {
        gp_point *at = &picture->path.items[first + i].at;
        const size_t copy = i / corner.path.count;
        at->x = copy % 2 ? 2 * area.x + area.width - at->x : at->x;
        at->y = copy / 2 ? 2 * area.y + area.height - at->y : at->y;
    }
    gp_picture_free(&corner);
}

double gp_draw_row(gp_picture *picture, const gp_look *look, const gp_ornament *ornament,
                   double height, bool at_top, gp_rect area)
{
    if (!ornament)
        return 0;
    const double aspect = gp_ornament_aspect(ornament);
    const int count = (int)fmin(MOST_REPEATS, ceil(area.width / (height * aspect)));
    const double overlap = ornament->has_strokes ? ROW_OVERLAP * area.width / count : 0;
    const double width = (area.width + (count - 1) * overlap) / count;
    height = fmin(height, width / aspect);
    for (int i = 0; i < count; i++)
        gp_draw_ornament(picture, look, ornament,
                         (gp_rect){area.x + i * (width - overlap),
                                   area.y + (at_top ? 0 : area.height - height), width, height});
    return height;
}

gp_rect gp_draw_surround(gp_picture *picture, const gp_design *design, const gp_theme_display *keys,
                         gp_rect area)
{
    const gp_look *look = &design->look;
    const gp_theme_border *border = &keys->border;
    const double side = fmin(area.width, area.height);
    const double em = design->body.size;
    const double padding = keys->panel.swatch || border->colour.swatch ? BORDER_PADDING * side : 0;
    const gp_ink panel = gp_look_ink(look, keys->panel.swatch);
    if (keys->panel.swatch && !gp_ink_equal(panel, GP_WHITE)) {
        gp_path_rounded_rect(&picture->path, gp_rect_inset(area, design->hairline.width / 2),
                             border->radius * side);
        gp_picture_fill(picture, panel);
    }
    gp_rect inside = area;
    if (border->colour.swatch) {
        draw_lines(picture, design, border, area, border->radius * side);
        inside =
            gp_rect_inset(area, em * (border->weight + (border->is_double ? INNER_LINE_GAP : 0)));
    }
    draw_corners(picture, look, gp_look_art(look, &border->corner), gp_rect_inset(inside, em / 2),
                 border->corner_size * side);
    const double top = gp_draw_row(picture, look, gp_look_art(look, &keys->garland),
                                   keys->garland_size * side, true, inside);
    /* A wide page has no height to spare for both. */
    const bool has_ground = top == 0 || area.height > area.width;
    const double foot =
        gp_draw_row(picture, look, has_ground ? gp_look_art(look, &keys->ground) : NULL,
                    keys->ground_size * side, false, inside);
    const double above = top > 0 ? top + em : padding;
    const double below = foot > 0 ? foot + em : padding;
    return (gp_rect){inside.x + padding, inside.y + above, inside.width - 2 * padding,
                     inside.height - above - below};
}

static double tiled_height(int columns, gp_rect room)
{
    const double side = room.width / columns;
    return side * fmin(columns, floor(room.height / side + 1e-9));
}

double gp_draw_tiles(gp_picture *picture, const gp_look *look, const gp_ornaments *tiles,
                     int columns, gp_rect room)
{
    if (!tiles->count || room.height < room.width / MOST_REPEATS)
        return 0;
    columns = (int)fmax(columns, ceil(room.width / room.height));
    if (tiled_height(columns, room) < WELL_TILED * room.height &&
        tiled_height(columns + 1, room) > tiled_height(columns, room))
        columns++;
    const double side = room.width / columns;
    const int rows = (int)round(tiled_height(columns, room) / side);
    gp_look turned = *look;
    for (int i = 0; i < rows * columns; i++) {
        const int row = i / columns;
        turned.turn = look->turn * (size_t)(columns + 1) + (size_t)i;
        gp_draw_ornament(picture, look, gp_look_art(&turned, tiles),
                         (gp_rect){room.x + i % columns * side,
                                   room.y + room.height - (rows - row) * side, side, side});
    }
    return rows * side;
}

static double aspect_of(gp_vignette vignette)
{
    return vignette.image ? (double)vignette.image->width / vignette.image->height
                          : gp_ornament_aspect(vignette.ornament);
}

double gp_vignette_height(const gp_flow *flow, gp_vignette vignette, double most)
{
    if (most <= 0 || (!vignette.image && !vignette.ornament))
        return 0;
    const double aspect = aspect_of(vignette);
    const double height = fmin(most, gp_flow_column(flow) / aspect);
    if (!vignette.image || gp_image_is_drawing(vignette.image))
        return height;
    const double sharp =
        vignette.image->height * GP_INCH / fmax(flow->design.image_dpi, COARSEST_DPI);
    return fmin(height, fmax(sharp, SMALLEST_SHARP_IMAGE / fmax(aspect, 1)));
}

void gp_flow_vignette(gp_flow *flow, gp_vignette vignette, double most)
{
    const double height = gp_vignette_height(flow, vignette, most);
    if (height <= 0)
        return;
    if (!vignette.image) {
        gp_flow_ornament(flow, vignette.ornament, height);
        return;
    }
    gp_flow_need(flow, height);
    const double width = height * aspect_of(vignette);
    gp_picture_image(gp_flow_picture(flow), vignette.image,
                     (gp_rect){gp_flow_aligned_x(flow, width), flow->y, width, height});
    flow->y += height;
}
