#include "publish/theme/look.h"

#include <math.h>

#define LEAST_SMALL_TYPE 7.0
#define FINEST_LINE 0.3

static gp_status find_family(gp_family **out, gp_fonts *fonts, const gp_node *node, gp_error *error)
{
    const char *name = NULL;
    if (!node)
        return gp_fonts_family(out, fonts, NULL, error);
    GP_TRY(gp_node_text(&name, node, NULL, error));
    if (gp_is_font_path(name))
        GP_TRY(gp_node_path(&name, node, NULL, error));
    return gp_fonts_family(out, fonts, name, error) == GP_OK ? GP_OK : gp_node_blame(node, error);
}

gp_status gp_look_find_fonts(gp_look *look, gp_fonts *fonts, const gp_font_names *own,
                             gp_error *error)
{
    for (gp_font_role role = GP_FONT_TEXT; role < GP_FONT_ROLE_COUNT; role++) {
        const gp_node *node = own->of[role] ? own->of[role] : look->theme->fonts.of[role];
        look->families[role] = look->families[GP_FONT_TEXT];
        if (!node && role != GP_FONT_TEXT)
            continue;
        const gp_status status = find_family(&look->families[role], fonts, node, error);
        const gp_node *packages = look->theme->packages;
        if (status != GP_OK && node && packages && node->document == packages->document)
            gp_error_append(error, "; on Debian, `apt install %s` adds this theme's fonts",
                            packages->text);
        GP_TRY(status);
    }
    return GP_OK;
}

gp_ink gp_look_ink(const gp_look *look, const gp_swatch *swatch)
{
    if (!swatch)
        return GP_BLACK;
    const gp_ink ink = swatch->inks[look->turn % swatch->count];
    if (look->in_colour && !gp_ink_is_grey(ink))
        return ink;
    const bool is_stated = !look->in_colour && swatch->black >= 0;
    const double tint = is_stated ? swatch->black / 100.0 : gp_ink_tint(ink);
    return gp_grey(tint > 0 ? fmax(tint, look->least_tint) : 0);
}

gp_type gp_look_type(const gp_look *look, gp_style style)
{
    const gp_type_style *own = &look->theme->styles[style];
    const double least = fmax(look->least_type, fmin(look->size, LEAST_SMALL_TYPE));
    return (gp_type){.family = look->families[own->font],
                     .face = (own->bold ? GP_BOLD : 0) | (own->italic ? GP_ITALIC : 0),
                     .size = fmax(least, look->size * own->size),
                     .ink = gp_look_ink(look, own->colour.swatch),
                     .tracking = own->tracking,
                     .leading = own->leading,
                     .lining = own->lining,
                     .ligatures = look->ligatures};
}

gp_grid_style gp_look_grid(const gp_look *look)
{
    const gp_theme_grid *own = &look->theme->grid;
    const gp_ink shade = gp_look_ink(look, own->shade_colour.swatch);
    return (gp_grid_style){.family = look->families[GP_FONT_DIGITS],
                           .cell_weight = own->cell_weight,
                           .box_weight = own->box_weight,
                           .least_line = look->least_line,
                           .least_type = look->least_type,
                           .digit_height = own->digit_height,
                           .rounded = own->rounded,
                           .tint = fmax(own->tint / 100.0, look->least_tint),
                           .shade_ink = gp_ink_is_grey(shade) ? GP_BLACK : shade,
                           .cell_ink = gp_look_ink(look, own->cell_colour.swatch),
                           .box_ink = gp_look_ink(look, own->box_colour.swatch),
                           .given_ink = gp_look_ink(look, own->given_colour.swatch),
                           .entry_ink = gp_look_ink(look, own->answer_colour.swatch),
                           .shade_boxes = own->shade,
                           .bold_givens = own->bold,
                           .bare_solutions = own->bare_solutions};
}

const gp_ornament *gp_look_art(const gp_look *look, const gp_ornaments *art)
{
    return art->count ? art->turns[look->turn % art->count] : NULL;
}

/* A digit is an outline, since it is part of a drawing and not something to be read out. */
static void add_outline(gp_path *out, const gp_look *look, const gp_ornament_shape *shape,
                        const gp_placement *placement)
{
    const size_t first = out->count;
    for (size_t i = 0; i < shape->node_count; i++)
        GP_PUSH(out, shape->nodes[i]);
    if (shape->digit) {
        const gp_type type = gp_look_type(look, GP_STYLE_ORDINAL);
        const gp_glyph *glyph = gp_family_glyph(type.family, type.face, shape->digit);
        const gp_rect ink = glyph->ink;
        const double size = 1 / fmax(fmax(ink.width, ink.height), 0.1);
        gp_glyph_outline(out, glyph,
                         &(gp_placement){-size * (ink.x + ink.width / 2),
                                         -size * (ink.y + ink.height / 2), size, 0});
    }
    for (size_t i = first; i < out->count; i++) {
        gp_point at = out->items[i].at;
        at = shape->digit ? gp_place_point(&shape->placement, at) : at;
        out->items[i].at = gp_place_point(placement, at);
    }
}

void gp_draw_ornament(gp_picture *picture, const gp_look *look, const gp_ornament *ornament,
                      gp_rect room)
{
    /* A fine stroke is widened to what will print, so leave room for that. */
    const double line = fmax(look->least_line, FINEST_LINE);
    if (!ornament || fmin(room.width, room.height) <= line)
        return;
    const double spare = ornament->has_strokes ? line : 0;
    const gp_rect own = ornament->bounds;
    const double scale = fmin((room.width - spare) / own.width, (room.height - spare) / own.height);
    const gp_placement placement = {room.x + room.width / 2 - scale * (own.x + own.width / 2),
                                    room.y + room.height / 2 - scale * (own.y + own.height / 2),
                                    scale, 0};
    for (size_t i = 0; i < ornament->count; i++) {
        const gp_ornament_shape *shape = &ornament->shapes[i];
        if (shape->fill) {
            add_outline(&picture->path, look, shape, &placement);
            gp_picture_fill(picture, gp_look_ink(look, shape->fill));
        }
        if (shape->stroke) {
            add_outline(&picture->path, look, shape, &placement);
            gp_picture_stroke(picture,
                              (gp_pen){fmax(line, scale * shape->width),
                                       gp_look_ink(look, shape->stroke), .cap = GP_CAP_ROUND});
        }
    }
}
