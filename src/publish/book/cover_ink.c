/* A cover's inks and type, chosen to show on what is behind them. */
#include "publish/book/cover_parts.h"

#include <math.h>

#define LEGIBLE 0.45 /* the difference in darkness between type and its ground */

gp_ink gp_cover_ink(const gp_cover *cover, gp_cover_colour colour)
{
    return gp_look_ink(&cover->look, cover->keys->colours[colour]);
}

static bool shows_on(gp_ink ink, gp_ink ground)
{
    return fabs(gp_ink_tint(ink) - gp_ink_tint(ground)) > LEGIBLE;
}

gp_ink gp_cover_ink_on(const gp_cover *cover, gp_ink ground)
{
    const gp_ink text = gp_cover_ink(cover, GP_COVER_TEXT);
    const gp_ink colour = gp_cover_ink(cover, GP_COVER_GROUND);
    if (shows_on(text, ground))
        return text;
    if (shows_on(colour, ground) && cover->keys->arrangement != GP_COVER_BAND)
        return colour;
    return shows_on(GP_WHITE, ground) ? GP_WHITE : GP_BLACK;
}

gp_ink gp_cover_lettering(const gp_cover *cover, gp_cover_colour colour)
{
    const gp_ink ink = gp_cover_ink(cover, colour);
    return cover->layout->cover.chose_colour[colour] || shows_on(ink, cover->behind)
               ? ink
               : gp_cover_ink_on(cover, cover->behind);
}

gp_design gp_cover_design(const gp_cover *cover, gp_ink ink)
{
    gp_design design = cover->book->design;
    design.body.ink = design.small.ink = design.heading.ink = ink;
    design.rule.ink = design.hairline.ink = ink;
    return design;
}

gp_type gp_cover_type(const gp_cover *cover, gp_style style, double size)
{
    gp_type type = gp_look_type(&cover->look, style);
    type.size = fmax(size * cover->unit, cover->look.least_type);
    type.ink = gp_cover_lettering(cover, GP_COVER_TEXT);
    type.lining = true;
    if (style == GP_STYLE_TITLE && cover->keys->bold)
        type.face |= GP_BOLD;
    return type;
}

gp_status gp_cover_too_long(const gp_cover *cover, const char *group, const char *key,
                            gp_error *error)
{
    return GP_NODE_FAIL(gp_layout_node(cover->layout, group, key), error,
                        "this is too long for the cover, even in small type; shorten it");
}
