#include "render/pdf/content.h"

#include <math.h>

/* Readers of PDF 1.3 need hold no larger number in a TJ array. */
#define LONGEST_SHIFT 32000
#define FILLER_SQUEEZE 0.01
#define LARGE_AREA 216 /* points long, which no barcode is */

typedef GP_LIST(gp_placed_glyph) placed_list;

typedef struct writer {
    gp_buffer *out;
    const gp_picture *picture;
    gp_pdf_resources *resources;
    bool has_ink, is_rich;
    gp_ink ink;                 /* for fills and strokes alike */
    placed_list letters, marks; /* of one item, kept for their memory */
} writer;

static void put_colour(const writer *page, bool stroke)
{
    const gp_colour_mode mode = page->resources->colour;
    const gp_ink ink = mode == GP_COLOUR_BLACK ? gp_grey(gp_ink_tint(page->ink)) : page->ink;
    gp_buffer *out = page->out;
    if (mode != GP_COLOUR_SCREEN) {
        uint8_t plates[GP_PLATES];
        gp_separate_ink(page->resources->separator, ink, page->is_rich, plates);
        gp_put_plates(out, plates);
        gp_buffer_puts(out, stroke ? "K\n" : "k ");
    } else if (gp_ink_is_grey(ink)) {
        gp_put_number(out, ink.red / 255.0, 3, stroke ? " G\n" : " g ");
    } else {
        gp_put_pair(out, ink.red / 255.0, ink.green / 255.0);
        gp_put_number(out, ink.blue / 255.0, 3, stroke ? " RG\n" : " rg ");
    }
}

static bool is_large_area(const gp_picture *picture, const gp_item *item)
{
    const gp_rect bounds = gp_item_bounds(picture, item);
    return item->kind == GP_ITEM_FILL && fmax(bounds.width, bounds.height) > LARGE_AREA;
}

static void set_ink(writer *page, const gp_item *item)
{
    const bool is_rich = page->resources->rich_greys && is_large_area(page->picture, item);
    if (page->has_ink && gp_ink_equal(item->pen.ink, page->ink) && is_rich == page->is_rich)
        return;
    page->has_ink = true;
    page->ink = item->pen.ink;
    page->is_rich = is_rich;
    put_colour(page, false);
    put_colour(page, true);
}

/* The page's y runs down, so text and images are flipped back: their y axis points up the page. */
static void put_upright_matrix(gp_buffer *out, double degrees, gp_point scale, gp_point origin)
{
    if (degrees == 0 && scale.x == 1 && scale.y == 1) { /* as for every row of every grid */
        gp_buffer_puts(out, "1 0 0 -1 ");
        gp_put_pair(out, origin.x, origin.y);
        return;
    }
    gp_point x_axis = gp_turn_point((gp_point){1, 0}, degrees);
    gp_put_number(out, x_axis.x * scale.x, 4, " ");
    gp_put_number(out, x_axis.y * scale.x, 4, " ");
    gp_put_number(out, x_axis.y * scale.y, 4, " ");
    gp_put_number(out, -x_axis.x * scale.y, 4, " ");
    gp_put_pair(out, origin.x, origin.y);
}

static void put_code(gp_buffer *out, unsigned code)
{
    char *digits = gp_buffer_extend(out, 4);
    for (int i = 0; i < 4; i++)
        digits[i] = "0123456789ABCDEF"[code >> (12 - 4 * i) & 15];
}

/* Writes the glyphs that share the first one's baseline as one array, and returns how many. */
static size_t put_line(writer *page, const gp_item *item, const gp_placed_glyph *glyphs,
                       size_t count)
{
    gp_point origin = glyphs->at;
    gp_placement level = {.scale = 1000 / item->size, .degrees = -item->degrees};
    put_upright_matrix(page->out, item->degrees,
                       (gp_point){glyphs->glyph->role == GP_GLYPH_FILLER ? FILLER_SQUEEZE : 1, 1},
                       origin);
    gp_buffer_puts(page->out, "Tm[<");

    double pen = 0; /* in thousandths of an em from the origin */
    size_t i = 0;
    for (; i < count; i++) {
        gp_point at = gp_place_point(
            &level, (gp_point){glyphs[i].at.x - origin.x, glyphs[i].at.y - origin.y});
        if (fabs(at.y) > 0.1 || fabs(pen - at.x) > LONGEST_SHIFT)
            break;
        double shift = fabs(pen - at.x) < 1 ? 0 : round(pen - at.x);
        if (shift != 0) {
            gp_buffer_putc(page->out, '>');
            gp_put_number(page->out, shift, 0, "<");
        }
        put_code(page->out, gp_pdf_glyph_code(page->resources, glyphs[i].glyph).number);
        pen += gp_pdf_advance(glyphs[i].glyph) - shift;
    }
    gp_buffer_puts(page->out, ">]TJ\n");
    return i;
}

/* `text`, unless it is NULL, is what the glyphs are copied as. */
static void put_span(writer *page, const gp_item *item, const gp_placed_glyph *glyphs, size_t count,
                     const char *text)
{
    if (count && text) {
        gp_buffer_puts(page->out, "/Span<</ActualText<FEFF");
        gp_pdf_put_hex_text(page->out, text);
        gp_buffer_puts(page->out, ">>>BDC\n");
    }
    for (size_t done = 0; done < count;)
        done += put_line(page, item, glyphs + done, count - done);
    if (count && text)
        gp_buffer_puts(page->out, "EMC\n");
}

/* Most glyphs are copied by their codes. One that has borrowed its code is a span of its own, and
 * so is one with the textless glyphs after it, which a reader would otherwise take for a gap. */
static void put_letters(writer *page, const gp_item *item, const gp_placed_glyph *glyphs,
                        size_t count)
{
    size_t written = 0;
    for (size_t i = 0, end; i < count; i = end) {
        const gp_glyph *glyph = glyphs[i].glyph;
        for (end = i + 1; end < count && !*glyphs[end].glyph->text;)
            end++;
        bool is_stated = gp_pdf_glyph_code(page->resources, glyph).is_borrowed || end > i + 1;
        if (!is_stated && glyph->role != GP_GLYPH_FILLER)
            continue;
        put_span(page, item, glyphs + written, i - written, NULL);
        put_span(page, item, glyphs + i, end - i, is_stated ? glyph->text : NULL);
        written = end;
    }
    put_span(page, item, glyphs + written, count - written, NULL);
}

/* Marks come last, as they would break up the words that they stand over. */
static void put_glyphs(writer *page, const gp_item *item)
{
    page->letters.count = page->marks.count = 0;
    for (size_t i = item->first; i < item->first + item->count; i++) {
        const gp_placed_glyph placed = page->picture->glyphs.items[i];
        GP_PUSH(placed.glyph->role == GP_GLYPH_MARK ? &page->marks : &page->letters, placed);
    }
    put_letters(page, item, page->letters.items, page->letters.count);
    put_span(page, item, page->marks.items, page->marks.count, "");
}

static void put_text(writer *page, const gp_item *item)
{
    const gp_glyph *first = page->picture->glyphs.items[item->first].glyph;
    if (first->thickening > 0) {
        gp_buffer_puts(page->out, "q 2 Tr "); /* fill and stroke */
        gp_put_pen(page->out,
                   &(gp_pen){.width = first->thickening * item->size, .cap = GP_CAP_ROUND});
    }
    gp_buffer_puts(page->out, "BT/F");
    gp_put_number(page->out, (double)gp_pdf_font_number(page->resources, first->font), 0, " ");
    gp_put_number(page->out, item->size, 4, " Tf\n");
    put_glyphs(page, item);
    gp_buffer_puts(page->out, first->thickening > 0 ? "ET Q\n" : "ET\n");
}

static void put_image(writer *page, const gp_item *item)
{
    gp_rect area = item->area;
    gp_placement placement = {area.x, area.y, 1, item->degrees};
    gp_buffer_puts(page->out, "q ");
    put_upright_matrix(page->out, item->degrees, (gp_point){area.width, area.height},
                       gp_place_point(&placement, (gp_point){0, area.height}));
    gp_buffer_printf(page->out, "cm/I%zu Do Q\n",
                     gp_image_list_add(&page->resources->images, item));
}

void gp_pdf_put_content(gp_buffer *out, const gp_picture *picture, double page_height,
                        gp_pdf_resources *resources)
{
    writer page = {.out = out, .picture = picture, .resources = resources};
    gp_buffer_puts(out, "q 1 0 0 -1 0 ");
    gp_put_number(out, page_height, 4, " cm\n");
    for (size_t i = 0; i < picture->items.count; i++) {
        const gp_item *item = &picture->items.items[i];
        if (item->kind == GP_ITEM_IMAGE)
            put_image(&page, item);
        if (item->kind == GP_ITEM_IMAGE || item->kind == GP_ITEM_LINK)
            continue;
        set_ink(&page, item);
        if (item->kind == GP_ITEM_TEXT) {
            put_text(&page, item);
            continue;
        }
        if (item->kind == GP_ITEM_STROKE)
            gp_put_pen(out, &item->pen);
        gp_put_path(out, picture->path.items + item->first, item->count);
        gp_buffer_puts(out, item->kind == GP_ITEM_STROKE ? "S\n" : "f\n");
    }
    gp_buffer_puts(out, "Q\n");
    free(page.letters.items);
    free(page.marks.items);
}
