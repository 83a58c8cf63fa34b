/* A cover's borders, its puzzles on cards, and the author's pictures. */
#include "publish/book/cover_parts.h"

#include "publish/book/decor.h"
#include "publish/book/preflight.h"
#include "publish/book/sheet.h"
#include "publish/book/symbols.h"

#include <math.h>

#define GRID_SHARE 0.93   /* of its card */
#define FINEST_DETAIL 4.0 /* points */
#define CARD_TINT 0.17
#define MOST_CROPPING 0.1
#define MOST_WRAP_CROPPING 0.02 /* more would move its spine off the book's */

/* In units. */
#define BORDER_INSET 0.05
#define BORDER_EM 0.03
#define OUTLINE 0.008

/* The face less a margin, and no nearer to any edge than type may stand. */
static gp_rect within(const gp_panel *panel, double margin, double bottom)
{
    const gp_rect face = panel->face;
    const gp_rect safe = panel->safe;
    const double left = fmax(face.x + margin, safe.x);
    const double right = fmin(face.x + face.width - margin, safe.x + safe.width);
    const double top = fmax(face.y + margin, safe.y);
    bottom = fmin(bottom, face.y + face.height - (top - face.y));
    return (gp_rect){left, top, right - left, bottom - top};
}

gp_rect gp_cover_surround(const gp_cover *cover, const gp_panel *panel, double bottom)
{
    const gp_theme_cover *keys = cover->keys;
    gp_rect room = within(panel, cover->inset, bottom);
    if (!cover->is_decorated)
        return room;
    if (keys->border.colour.swatch) {
        gp_design design = cover->book->design;
        design.look = cover->look;
        design.body.size = BORDER_EM * cover->unit;
        room =
            gp_draw_surround(cover->picture, &design, &(gp_theme_display){.border = keys->border},
                             within(panel, BORDER_INSET * cover->unit, bottom));
        const double corner =
            keys->border.corner.count ? keys->border.corner_size * cover->unit : 0;
        room.y += corner / 4;
        room.height -= corner / 3;
    }
    /* It hangs from just beyond the trim, since a hardcover's bleed is folded out of sight. */
    gp_rect top = panel->art;
    top.y = fmax(0, panel->face.y - GP_INCH / 8);
    const double depth =
        gp_draw_row(cover->picture, &cover->look, gp_look_art(&cover->look, &keys->garland),
                    keys->garland_size * cover->unit, true, top);
    const double lost = fmax(0, top.y + depth + cover->inset / 3 - room.y);
    return (gp_rect){room.x, room.y + lost, room.width, room.height - lost};
}

/* The book's own lines and least type are for grids of another size. */
static gp_grid_style style_of(const gp_cover *cover, const gp_book_puzzle *puzzle)
{
    gp_grid_style style = gp_puzzle_style(cover->book, puzzle);
    style.cell_line = style.box_line = 0;
    style.least_type = FINEST_DETAIL;
    return style;
}

static gp_grid_view view_of(const gp_cover *cover, const gp_book_puzzle *puzzle)
{
    gp_grid_view view = gp_role_view(cover->book, puzzle, GP_ROLE_PUZZLE);
    view.pencil_marks = false;
    return view;
}

double gp_cover_least_card(const gp_cover *cover, const gp_book_puzzle *puzzle)
{
    const gp_grid_view view = view_of(cover, puzzle);
    const gp_grid_style style = style_of(cover, puzzle);
    return gp_grid_least_side(&view, &style) / GRID_SHARE;
}

/* A miniature is a picture of a puzzle, not one to solve, so its finest type becomes drawing. */
static void outline_small_type(gp_picture *picture, size_t first_item, double least)
{
    for (size_t i = first_item; i < picture->items.count; i++) {
        gp_item *item = &picture->items.items[i];
        if (item->kind != GP_ITEM_TEXT || item->size >= least)
            continue;
        const size_t first = picture->path.count;
        gp_item_outlines(&picture->path, picture, item);
        *item = (gp_item){GP_ITEM_FILL, item->pen, first, .count = picture->path.count - first};
    }
    picture->painted_nodes = picture->path.count;
}

void gp_cover_draw_card(gp_picture *picture, const gp_cover *cover, const gp_book_puzzle *puzzle,
                        gp_square card, bool is_sample)
{
    const gp_grid_view view = view_of(cover, puzzle);
    gp_grid_style style = style_of(cover, puzzle);
    const gp_rect area = {card.x, card.y, card.side, card.side};
    const double margin = card.side * (1 - GRID_SHARE) / 2;
    const double radius = style.rounded ? margin : 0;
    const gp_swatch *outline = cover->keys->outline.swatch;
    if (outline && !is_sample) {
        gp_path_rounded_rect(&picture->path, area, radius);
        gp_picture_stroke(picture, (gp_pen){2 * OUTLINE * cover->unit,
                                            .ink = gp_look_ink(&cover->look, outline)});
    }
    gp_path_rounded_rect(&picture->path, area, radius);
    gp_picture_fill(picture, GP_WHITE);
    if (!is_sample) {
        style.shade_ink = gp_cover_ink(cover, GP_COVER_GROUND);
        style.box_ink = style.cell_ink =
            outline ? gp_look_ink(&cover->look, outline) : gp_cover_ink_on(cover, GP_WHITE);
        style.shade_boxes = !gp_puzzle_word(cover->book, puzzle);
        style.tint = CARD_TINT;
        style.bold_givens = true;
    }
    const size_t first_item = picture->items.count;
    gp_draw_grid(picture, &view, &style,
                 (gp_square){card.x + margin, card.y + margin, GRID_SHARE * card.side});
    outline_small_type(picture, first_item, cover->look.least_type);
}

void gp_cover_paint_art(const gp_cover *cover, const gp_cover_art *art, gp_rect area)
{
    gp_image *image = art->image;
    const gp_node *node = art->node;
    gp_image_crop_to_shape(image, area.width, area.height);
    gp_picture_image(cover->picture, image, area);
    const double lost = 1 - image->window.width * image->window.height;
    const double wide = gp_pixels_for(cover->layout, area.width);
    const double high = gp_pixels_for(cover->layout, area.height);
    if (lost > (art == &cover->layout->cover.wrap ? MOST_WRAP_CROPPING : MOST_CROPPING))
        gp_node_warn(node, cover->reporter,
                     "this picture is cropped by %.0f%%, at the %s; one of "
                     "%.0f x %.0f pixels would fit",
                     100 * lost,
                     image->window.width < image->window.height ? "sides" : "top and foot", wide,
                     high);
    else
        gp_report_note(cover->reporter, "The cover's %s takes %.0f x %.0f pixels.", node->key->text,
                       wide, high);
}
