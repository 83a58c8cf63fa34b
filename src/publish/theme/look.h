/* A theme at one size and in one ink: its type, its inks and its drawings, never finer than the
 * printer allows. It is a plain value, so a cover takes a copy and sets `in_colour`. */
#ifndef GP_PUBLISH_THEME_LOOK_H
#define GP_PUBLISH_THEME_LOOK_H

#include "draw/grid.h"
#include "draw/type.h"
#include "publish/theme/theme.h"

typedef struct gp_look {
    const gp_theme *theme;
    gp_family *families[GP_FONT_ROLE_COUNT];
    double size; /* of running text */
    double least_type, least_line;
    double least_tint; /* from 0 to 1 */
    bool in_colour, ligatures;
    size_t turn; /* which of a list of colours or ornaments to take; it goes round */
} gp_look;

/* Finds the families: a layout's own, or else the theme's. Headings and digits that neither names
 * are in the text's. */
gp_status gp_look_find_fonts(gp_look *look, gp_fonts *fonts, const gp_font_names *own,
                             gp_error *error);

/* No swatch gives black. */
gp_ink gp_look_ink(const gp_look *look, const gp_swatch *swatch);

gp_type gp_look_type(const gp_look *look, gp_style style);
gp_grid_style gp_look_grid(const gp_look *look);

/* This turn's ornament, or NULL. */
const gp_ornament *gp_look_art(const gp_look *look, const gp_ornaments *art);

/* The width of an ornament for each point of its height. */
static inline double gp_ornament_aspect(const gp_ornament *ornament)
{
    return ornament->bounds.width / ornament->bounds.height;
}

/* Draws it as large as `room` allows, in the middle. `ornament` may be NULL. */
void gp_draw_ornament(gp_picture *picture, const gp_look *look, const gp_ornament *ornament,
                      gp_rect room);

#endif
