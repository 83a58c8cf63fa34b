/* SVG 1.1. Type is outlined, so the file needs no fonts; each run keeps its words as a label. */
#include "base/random.h"
#include "draw/colour.h"
#include "formats/escape.h"
#include "render/backends.h"
#include "render/images.h"
#include "render/syntax.h"

#include <inttypes.h>

static void put_path_data(gp_buffer *out, const gp_path_node *nodes, size_t count)
{
    gp_buffer_puts(out, " d=\"");
    gp_put_svg_path(out, nodes, count);
    gp_buffer_puts(out, "\"/>\n");
}

/* The name depends on the shape alone, so several of these files can be pasted into one page. */
static void put_glyph_name(gp_buffer *out, const gp_glyph *glyph)
{
    uint64_t hash = gp_hash_bytes(glyph->index, &glyph->ink, sizeof glyph->ink);
    gp_buffer_printf(out, "g%" PRIX32 "-%08" PRIx32, glyph->character, (uint32_t)hash);
}

/* Defines the image in the unit square. Returns the number in its name, which as a glyph's does
 * depends on its looks alone. */
static uint64_t define_image(gp_buffer *out, const gp_image *image)
{
    gp_buffer png = {0};
    if (!image->jpeg.length)
        gp_put_image_png(&png, image);
    const gp_buffer *file = image->jpeg.length ? &image->jpeg : &png;
    const uint64_t name = gp_hash_bytes(0, file->data, file->length);
    gp_buffer_printf(out,
                     "<image id=\"i%" PRIx64 "\" width=\"1\" height=\"1\" "
                     "preserveAspectRatio=\"none\" xlink:href=\"data:image/%s;base64,",
                     name, image->jpeg.length ? "jpeg" : "png");
    gp_put_base64(out, file);
    gp_buffer_puts(out, "\"/>\n");
    gp_buffer_free(&png);
    return name;
}

static void put_image(gp_buffer *out, const gp_item *item, uint64_t name)
{
    gp_buffer_printf(out, "<use xlink:href=\"#i%" PRIx64 "\" transform=\"translate(", name);
    gp_put_number(out, item->area.x, 3, " ");
    gp_put_number(out, item->area.y, 3, ") rotate(");
    gp_put_number(out, item->degrees, 3, ") scale(");
    gp_put_number(out, item->area.width, 3, " ");
    gp_put_number(out, item->area.height, 3, ")\"/>\n");
}

static void define_glyphs(gp_buffer *out, const gp_picture *picture)
{
    gp_glyph_list glyphs = gp_distinct_glyphs(picture);
    for (size_t i = 0; i < glyphs.count; i++) {
        const gp_path outline = gp_defined_outline(glyphs.items[i]);
        if (!outline.count)
            continue;
        gp_buffer_puts(out, "<path id=\"");
        put_glyph_name(out, glyphs.items[i]);
        gp_buffer_putc(out, '"');
        put_path_data(out, outline.items, outline.count);
        free(outline.items);
    }
    free(glyphs.items);
}

static void put_ink(gp_buffer *out, const char *attribute, gp_ink ink)
{
    gp_buffer_printf(out, " %s=\"%s\"", attribute, gp_ink_hex(ink).text);
}

static void put_text(gp_buffer *out, const gp_picture *picture, const gp_item *item)
{
    gp_buffer words = {0};
    gp_item_text(&words, picture, item);
    gp_buffer_puts(out, "<g aria-label=\"");
    gp_xml_escape(out, words.data);
    gp_buffer_free(&words);
    gp_buffer_putc(out, '"');
    put_ink(out, "fill", item->pen.ink);
    gp_buffer_puts(out, ">\n");
    for (size_t i = item->first; i < item->first + item->count; i++) {
        const gp_placed_glyph *placed = &picture->glyphs.items[i];
        if (placed->glyph->ink.width <= 0)
            continue;
        gp_buffer_puts(out, "<use xlink:href=\"#");
        put_glyph_name(out, placed->glyph);
        gp_buffer_puts(out, "\" transform=\"translate(");
        gp_put_number(out, placed->at.x, 3, " ");
        gp_put_number(out, placed->at.y, 3, item->degrees != 0 ? ") rotate(" : "");
        if (item->degrees != 0)
            gp_put_number(out, item->degrees, 3, "");
        gp_buffer_puts(out, ") scale(");
        gp_put_number(out, item->size / GP_OUTLINE_SIZE, 4, ")\"/>\n");
    }
    gp_buffer_puts(out, "</g>\n");
}

static void put_pen(gp_buffer *out, const gp_pen *pen)
{
    static const char *const ends[] = {
        [GP_CAP_BUTT] = "",
        [GP_CAP_ROUND] = " stroke-linecap=\"round\" stroke-linejoin=\"round\"",
        [GP_CAP_SQUARE] = " stroke-linecap=\"square\"",
    };
    put_ink(out, "stroke", pen->ink);
    gp_buffer_printf(out, "%s fill=\"none\" stroke-width=\"", ends[pen->cap]);
    gp_put_number(out, pen->width, 3, "\"");
    if (pen->gap > 0) {
        gp_buffer_puts(out, " stroke-dasharray=\"");
        gp_put_number(out, pen->dash, 3, " ");
        gp_put_number(out, pen->gap, 3, "\"");
    }
}

static void put_header(gp_buffer *out, const gp_artwork *artwork)
{
    gp_buffer_puts(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                        "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                        "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"");
    gp_put_number(out, artwork->width, 3, "pt\" height=\"");
    gp_put_number(out, artwork->height, 3, "pt\" viewBox=\"0 0 ");
    gp_put_number(out, artwork->width, 3, " ");
    gp_put_number(out, artwork->height, 3, "\" role=\"img\" stroke-miterlimit=\"");
    gp_put_number(out, GP_MITRE_LIMIT, 0, "\">\n<title>");
    gp_xml_escape(out, artwork->title);
    gp_buffer_puts(out, "</title>\n");
    /* Black on nothing would vanish on a dark web page. */
    if (!artwork->raster.transparent)
        gp_buffer_puts(out, "<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n");
}

gp_status gp_render_svg(gp_buffer *out, const gp_artwork *artwork, gp_error *error)
{
    (void)error;
    const gp_picture *picture = artwork->picture;
    put_header(out, artwork);
    gp_buffer_puts(out, "<defs>\n");
    define_glyphs(out, picture);
    gp_image_list images = gp_distinct_images(picture);
    uint64_t *names = gp_alloc(images.used.count + 1, sizeof *names);
    for (size_t i = 0; i < images.used.count; i++)
        names[i] = define_image(out, gp_image_list_sharp(&images, i));
    gp_buffer_puts(out, "</defs>\n");
    for (size_t i = 0; i < picture->items.count; i++) {
        const gp_item *item = &picture->items.items[i];
        if (item->kind == GP_ITEM_TEXT)
            put_text(out, picture, item);
        if (item->kind == GP_ITEM_IMAGE)
            put_image(out, item, names[gp_image_list_add(&images, item)]);
        if (item->kind != GP_ITEM_FILL && item->kind != GP_ITEM_STROKE)
            continue;
        gp_buffer_puts(out, "<path");
        if (item->kind == GP_ITEM_FILL)
            put_ink(out, "fill", item->pen.ink);
        else
            put_pen(out, &item->pen);
        put_path_data(out, picture->path.items + item->first, item->count);
    }
    gp_buffer_puts(out, "</svg>\n");
    gp_image_list_free(&images);
    free(names);
    return GP_OK;
}
