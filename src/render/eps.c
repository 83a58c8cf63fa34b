/* Encapsulated PostScript, level 2. Type is outlined, so the file needs no fonts. */
#include "render/backends.h"
#include "render/images.h"
#include "render/syntax.h"

#include <math.h>

#define LONGEST_TITLE_LINE 240 /* the conventions allow 255 bytes to a line */
#define LONGEST_STRING 64000
#define BYTES_A_LINE 64

static const char prolog[] = "/m /moveto load def /l /lineto load def /c /curveto load def\n"
                             "/h /closepath load def /f /fill load def /S /stroke load def\n"
                             "/w /setlinewidth load def /J /setlinecap load def\n"
                             "/j /setlinejoin load def /d /setdash load def\n"
                             "/k /setcmykcolor load def\n"
                             "% {glyph} scale degrees x y T\n"
                             "/T {gsave translate rotate dup scale exec fill grestore} bind def\n";

static const char image_prolog[] =
    "% [strings] width height channels I, in the unit square\n"
    "/I {/n exch def /y exch def /x exch def /s exch def /i -1 def\n"
    "x y 8 [x 0 0 y 0 0] {/i i 1 add def s i get} false n colorimage} bind def\n";

static void put_title(gp_buffer *out, const char *title)
{
    size_t start = out->length;
    gp_buffer_puts(out, "%%Title: (");
    for (; *title && out->length - start < LONGEST_TITLE_LINE; title++) {
        unsigned char byte = (unsigned char)*title;
        if (byte < ' ' || byte > '~')
            gp_buffer_printf(out, "\\%03o", byte);
        else
            gp_buffer_printf(out, byte == '(' || byte == ')' || byte == '\\' ? "\\%c" : "%c", byte);
    }
    gp_buffer_puts(out, ")\n");
}

static void put_header(gp_buffer *out, const gp_artwork *artwork)
{
    /* Rounding error must not push a whole number of points up to the next. */
    gp_buffer_printf(out, "%%!PS-Adobe-3.0 EPSF-3.0\n%%%%BoundingBox: 0 0 %d %d\n",
                     (int)ceil(artwork->width - 1e-6), (int)ceil(artwork->height - 1e-6));
    gp_buffer_puts(out, "%%HiResBoundingBox: 0 0 ");
    gp_put_number(out, artwork->width, 3, " ");
    gp_put_number(out, artwork->height, 3, "\n");
    put_title(out, artwork->title);
    gp_buffer_puts(out, "%%Creator: gridpress\n%%LanguageLevel: 2\n%%DocumentData: Clean7Bit\n"
                        "%%Pages: 1\n%%EndComments\n");
}

static void put_strings(gp_buffer *out, const gp_buffer *bytes)
{
    gp_buffer_puts(out, "[<");
    for (size_t i = 0; i < bytes->length; i++) {
        if (i > 0 && i % BYTES_A_LINE == 0)
            gp_buffer_puts(out, i % LONGEST_STRING ? "\n" : ">\n<");
        char *digits = gp_buffer_extend(out, 2);
        digits[0] = "0123456789abcdef"[(uint8_t)bytes->data[i] / 16];
        digits[1] = "0123456789abcdef"[(uint8_t)bytes->data[i] % 16];
    }
    gp_buffer_puts(out, ">]");
}

static void define_images(gp_buffer *out, gp_image_list *images, gp_separator *separator)
{
    if (images->used.count)
        gp_buffer_puts(out, image_prolog);
    for (size_t i = 0; i < images->used.count; i++) {
        const gp_image *image = gp_image_list_sharp(images, i);
        gp_buffer bytes = {0};
        if (image->channels == 1)
            gp_put_grey_pixels(&bytes, image);
        else
            gp_put_image_plates(&bytes, image, separator, false);
        gp_buffer_printf(out, "/i%zu [", i);
        put_strings(out, &bytes);
        gp_buffer_printf(out, "\n%d %d %d] def\n", image->width, image->height,
                         image->channels == 1 ? 1 : GP_PLATES);
        gp_buffer_free(&bytes);
    }
}

static void define_glyphs(gp_buffer *out, const gp_picture *picture)
{
    gp_glyph_list glyphs = gp_distinct_glyphs(picture);
    for (size_t i = 0; i < glyphs.count; i++) {
        const gp_path outline = gp_defined_outline(glyphs.items[i]);
        gp_buffer_printf(out, "/g%zu {\n", glyphs.items[i]->serial);
        gp_put_path(out, outline.items, outline.count);
        gp_buffer_puts(out, "} def\n");
        free(outline.items);
    }
    free(glyphs.items);
}

static void put_text(gp_buffer *out, const gp_picture *picture, const gp_item *item)
{
    for (size_t i = item->first; i < item->first + item->count; i++) {
        const gp_placed_glyph *placed = &picture->glyphs.items[i];
        gp_buffer_puts(out, "{g");
        gp_put_number(out, (double)placed->glyph->serial, 0, "} ");
        gp_put_number(out, item->size / GP_OUTLINE_SIZE, 4, " ");
        gp_put_number(out, item->degrees, 3, " ");
        gp_put_pair(out, placed->at.x, placed->at.y);
        gp_buffer_puts(out, "T\n");
    }
}

static void put_image(gp_buffer *out, const gp_item *item, size_t number)
{
    gp_buffer_puts(out, "gsave ");
    gp_put_pair(out, item->area.x, item->area.y);
    gp_buffer_puts(out, "translate ");
    gp_put_number(out, item->degrees, 3, " rotate ");
    gp_put_pair(out, item->area.width, item->area.height);
    gp_buffer_printf(out, "scale i%zu aload pop I grestore\n", number);
}

static void put_mark(gp_buffer *out, const gp_picture *picture, const gp_item *item,
                     gp_separator *separator)
{
    uint8_t plates[GP_PLATES];
    gp_separate_ink(separator, item->pen.ink, false, plates);
    gp_put_plates(out, plates);
    gp_buffer_puts(out, "k\n");
    if (item->kind == GP_ITEM_TEXT)
        put_text(out, picture, item);
    if (item->kind == GP_ITEM_STROKE)
        gp_put_pen(out, &item->pen);
    if (item->kind == GP_ITEM_STROKE || item->kind == GP_ITEM_FILL) {
        gp_put_path(out, picture->path.items + item->first, item->count);
        gp_buffer_puts(out, item->kind == GP_ITEM_STROKE ? "S\n" : "f\n");
    }
}

gp_status gp_render_eps(gp_buffer *out, const gp_artwork *artwork, gp_error *error)
{
    (void)error;
    const gp_picture *picture = artwork->picture;
    gp_separator *separator = gp_separator_new(0);
    gp_image_list images = gp_distinct_images(picture);
    put_header(out, artwork);
    gp_buffer_printf(out, "%%%%BeginProlog\n/gridpress 64 dict def\ngridpress begin\n%s", prolog);
    define_glyphs(out, picture);
    define_images(out, &images, separator);
    gp_buffer_puts(out, "end\n%%EndProlog\n%%Page: 1 1\ngridpress begin gsave 0 ");
    gp_put_number(out, artwork->height, 3, " translate 1 -1 scale\n");
    for (size_t i = 0; i < picture->items.count; i++) {
        const gp_item *item = &picture->items.items[i];
        if (item->kind == GP_ITEM_IMAGE)
            put_image(out, item, gp_image_list_add(&images, item));
        else
            put_mark(out, picture, item, separator);
    }
    gp_buffer_puts(out, "grestore end\nshowpage\n%%Trailer\n%%EOF\n");
    gp_image_list_free(&images);
    gp_separator_free(separator);
    return GP_OK;
}
