#include "draw/picture.h"

#include <math.h>

/* PDF 1.3 holds no larger number. */
#define LARGEST_LENGTH 32767

void gp_picture_clear(gp_picture *picture)
{
    picture->items.count = picture->path.count = picture->glyphs.count = 0;
    picture->painted_nodes = 0;
}

void gp_picture_free(gp_picture *picture)
{
    free(picture->items.items);
    free(picture->path.items);
    free(picture->glyphs.items);
    *picture = (gp_picture){0};
}

static void paint(gp_picture *picture, gp_item_kind kind, gp_pen pen)
{
    size_t first = picture->painted_nodes;
    size_t count = picture->path.count - first;
    if (count)
        GP_PUSH(&picture->items,
                (gp_item){.kind = kind, .pen = pen, .first = first, .count = count});
    picture->painted_nodes = picture->path.count;
}

void gp_picture_fill(gp_picture *picture, gp_ink ink)
{
    paint(picture, GP_ITEM_FILL, (gp_pen){.ink = ink});
}

void gp_picture_stroke(gp_picture *picture, gp_pen pen)
{
    paint(picture, GP_ITEM_STROKE, pen);
}

void gp_picture_fill_rect(gp_picture *picture, gp_rect rect, gp_ink ink)
{
    gp_path_rect(&picture->path, rect);
    gp_picture_fill(picture, ink);
}

static bool continues_text(const gp_picture *picture, gp_placed_glyph next, double size, gp_ink ink)
{
    if (!picture->items.count)
        return false;
    const gp_item *last = &picture->items.items[picture->items.count - 1];
    if (last->kind != GP_ITEM_TEXT)
        return false;
    const gp_placed_glyph first = picture->glyphs.items[last->first];
    /* An item that is read backwards keeps to one line, or its last line would come first. */
    if (first.glyph->is_backwards != next.glyph->is_backwards ||
        (next.glyph->is_backwards && fabs(next.at.y - first.at.y) >= size))
        return false;
    return last->size == size && last->degrees == 0 && gp_ink_equal(last->pen.ink, ink) &&
           first.glyph->font == next.glyph->font &&
           first.glyph->thickening == next.glyph->thickening;
}

void gp_picture_glyph(gp_picture *picture, const gp_glyph *glyph, gp_point at, double size,
                      gp_ink ink)
{
    if (!continues_text(picture, (gp_placed_glyph){glyph, at}, size, ink)) {
        gp_item text = {
            .kind = GP_ITEM_TEXT, .pen.ink = ink, .first = picture->glyphs.count, .size = size};
        GP_PUSH(&picture->items, text);
    }
    picture->items.items[picture->items.count - 1].count++;
    GP_PUSH(&picture->glyphs, (gp_placed_glyph){glyph, at});
}

void gp_picture_image(gp_picture *picture, const gp_image *image, gp_rect area)
{
    GP_PUSH(&picture->items, (gp_item){.kind = GP_ITEM_IMAGE, .area = area, .image = image});
}

void gp_picture_link(gp_picture *picture, gp_rect area, int target_page)
{
    GP_PUSH(&picture->items,
            (gp_item){.kind = GP_ITEM_LINK, .area = area, .target_page = target_page});
}

void gp_picture_web_link(gp_picture *picture, gp_rect area, const char *address)
{
    GP_PUSH(&picture->items, (gp_item){.kind = GP_ITEM_LINK, .area = area, .address = address});
}

static gp_item placed_item(gp_item item, const gp_placement *placement)
{
    double scale = placement->scale != 0 ? placement->scale : 1;
    item.pen.width *= scale;
    item.pen.dash *= scale;
    item.pen.gap *= scale;
    item.size *= scale;
    item.degrees += placement->degrees;
    if (item.kind == GP_ITEM_IMAGE) {
        gp_point corner = gp_place_point(placement, (gp_point){item.area.x, item.area.y});
        item.area =
            (gp_rect){corner.x, corner.y, item.area.width * scale, item.area.height * scale};
    } else if (item.kind == GP_ITEM_LINK) {
        gp_bounds bounds = {0};
        gp_bounds_add_rect(&bounds, item.area, placement);
        item.area = gp_bounds_rect(&bounds);
    }
    return item;
}

void gp_picture_append(gp_picture *picture, const gp_picture *other, gp_placement placement)
{
    for (size_t i = 0; i < other->items.count; i++) {
        gp_item item = placed_item(other->items.items[i], &placement);
        item.first += item.kind == GP_ITEM_TEXT ? picture->glyphs.count : picture->path.count;
        GP_PUSH(&picture->items, item);
    }
    for (size_t i = 0; i < other->painted_nodes; i++) {
        const gp_path_node *node = &other->path.items[i];
        GP_PUSH(&picture->path, (gp_path_node){node->verb, gp_place_point(&placement, node->at)});
    }
    picture->painted_nodes = picture->path.count;
    for (size_t i = 0; i < other->glyphs.count; i++) {
        const gp_placed_glyph *placed = &other->glyphs.items[i];
        GP_PUSH(&picture->glyphs,
                (gp_placed_glyph){placed->glyph, gp_place_point(&placement, placed->at)});
    }
}

/* Written so that a NaN fails. */
static bool in_range(double a, double b)
{
    return fabs(a) <= LARGEST_LENGTH && fabs(b) <= LARGEST_LENGTH;
}

static bool numbers_in_range(const gp_picture *picture)
{
    bool good = true;
    for (size_t i = 0; i < picture->items.count; i++) {
        const gp_item *item = &picture->items.items[i];
        good &= in_range(item->pen.width, item->size) && in_range(item->pen.dash, item->pen.gap) &&
                in_range(item->area.x, item->area.y) && in_range(item->degrees, 0) &&
                in_range(item->area.width, item->area.height) &&
                (item->kind != GP_ITEM_TEXT || item->size > 0);
    }
    for (size_t i = 0; i < picture->path.count; i++)
        good &= in_range(picture->path.items[i].at.x, picture->path.items[i].at.y);
    for (size_t i = 0; i < picture->glyphs.count; i++)
        good &= in_range(picture->glyphs.items[i].at.x, picture->glyphs.items[i].at.y);
    return good;
}

gp_status gp_picture_check(const gp_picture *picture, gp_error *error)
{
    for (size_t i = 0; i < picture->glyphs.count; i++)
        if (!picture->glyphs.items[i].glyph->index)
            return gp_glyph_check(picture->glyphs.items[i].glyph, error);
    if (!numbers_in_range(picture))
        return GP_FAIL(error, GP_INVALID,
                       "a mark on the page has an impossible size or place; check the layout's "
                       "lengths");
    return GP_OK;
}

bool gp_picture_has_colour(const gp_picture *picture)
{
    for (size_t i = 0; i < picture->items.count; i++) {
        const gp_item *item = &picture->items.items[i];
        if (item->kind == GP_ITEM_IMAGE ? gp_image_has_colour(item->image)
                                        : !gp_ink_is_grey(item->pen.ink))
            return true;
    }
    return false;
}

void gp_item_outlines(gp_path *out, const gp_picture *picture, const gp_item *item)
{
    for (size_t i = item->first; i < item->first + item->count; i++) {
        const gp_placed_glyph *placed = &picture->glyphs.items[i];
        gp_glyph_outline(out, placed->glyph,
                         &(gp_placement){placed->at.x, placed->at.y, item->size, item->degrees});
    }
}

void gp_item_text(gp_buffer *out, const gp_picture *picture, const gp_item *item)
{
    const gp_placed_glyph *glyphs = picture->glyphs.items + item->first;
    bool is_backwards = glyphs->glyph->is_backwards;
    for (size_t i = 0; i < item->count; i++)
        gp_buffer_puts(out, glyphs[is_backwards ? item->count - 1 - i : i].glyph->text);
}
