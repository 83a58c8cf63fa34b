#include "render/pdf/font.h"

#include "base/random.h"
#include "formats/utf8.h"

#include <math.h>
#include <string.h>

#define SUBSET_TAG_LENGTH 6
#define MAX_FONT_NAME 60
#define ENTRIES_PER_BLOCK 100 /* the most that one bfchar may have */
#define MAX_CODE 0xFFFF
#define SYMBOLIC_FLAG 4
#define USUAL_STEM 80

/* A reader that finds no text for a code makes some up, so a mark is given a zero-width space. */
#define NO_TEXT "\u200B"

/* A TrueType font has a map from codes to shapes, so each glyph gets a code that copies as its
 * text. A CFF font has none, and its codes are its own numbers for the shapes. */
gp_pdf_code gp_pdf_font_add(gp_pdf_font *font, const gp_glyph *glyph)
{
    bool is_cff = gp_font_describe(font->font).is_cff;
    for (size_t i = 0; is_cff && i < font->glyphs.count; i++) {
        const gp_glyph *owner = font->glyphs.items[i];
        if (owner->index == glyph->index)
            return (gp_pdf_code){font->codes.items[i], strcmp(owner->text, glyph->text) != 0};
    }
    GP_PUSH(&font->glyphs, glyph);
    unsigned number = is_cff ? gp_glyph_id(glyph) : (unsigned)font->glyphs.count;
    GP_PUSH(&font->codes, number);
    return (gp_pdf_code){.number = number};
}

void gp_pdf_font_free(gp_pdf_font *font)
{
    free(font->glyphs.items);
    free(font->codes.items);
}

void gp_pdf_put_hex_text(gp_buffer *out, const char *utf8)
{
    gp_buffer units = {0};
    while (*utf8)
        gp_put_utf16(&units, (uint32_t)gp_utf8_take(&utf8));
    for (size_t i = 0; i < units.length; i++)
        gp_buffer_printf(out, "%02X", (unsigned char)units.data[i]);
    gp_buffer_free(&units);
}

/* The map from codes to characters, which lets text be searched and copied. */
static gp_object *unicode_map(gp_haru *haru, const gp_pdf_font *font)
{
    const gp_glyph_list *glyphs = &font->glyphs;
    gp_buffer map = {0};
    gp_buffer_puts(&map,
                   "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                   "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                   "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                   "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n");
    for (size_t i = 0; i < glyphs->count; i++) {
        size_t left = glyphs->count - i;
        if (i % ENTRIES_PER_BLOCK == 0)
            gp_buffer_printf(&map, "%zu beginbfchar\n",
                             left < ENTRIES_PER_BLOCK ? left : ENTRIES_PER_BLOCK);
        gp_buffer_printf(&map, "<%04X> <", font->codes.items[i]);
        gp_pdf_put_hex_text(&map, *glyphs->items[i]->text ? glyphs->items[i]->text : NO_TEXT);
        gp_buffer_puts(&map,
                       left == 1 || (i + 1) % ENTRIES_PER_BLOCK == 0 ? ">\nendbfchar\n" : ">\n");
    }
    gp_buffer_puts(&map, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n");
    gp_object *stream = gp_haru_stream(haru, &map);
    gp_buffer_free(&map);
    return stream;
}

/* A subset's name starts with six capitals. They come from its bytes, so that a page layout
 * program that places many of our files never takes two different subsets for one. */
static void name_font(gp_buffer *name, const gp_buffer *file, const gp_font_facts *facts)
{
    uint64_t hash = gp_hash_bytes(0, file->data, file->length);
    for (int i = 0; !facts->is_whole && i < SUBSET_TAG_LENGTH; i++, hash /= 26)
        gp_buffer_putc(name, (char)('A' + hash % 26));
    gp_buffer_printf(name, "%s%.*s", facts->is_whole ? "" : "+", MAX_FONT_NAME, facts->name);
}

static gp_object *font_descriptor(gp_haru *haru, const gp_font_facts *facts, const char *name,
                                  const gp_buffer *file)
{
    gp_object *program = gp_haru_stream(haru, file);
    if (facts->is_cff)
        gp_haru_set_name(haru, program, "Subtype", "CIDFontType0C");
    else
        gp_haru_set_integer(haru, program, "Length1", (int)file->length);

    gp_object *descriptor = gp_haru_dictionary(haru, "FontDescriptor");
    gp_haru_set_name(haru, descriptor, "FontName", name);
    gp_haru_set_integer(haru, descriptor, "Flags", SYMBOLIC_FLAG);
    gp_haru_set_box(haru, descriptor, "FontBBox",
                    (gp_rect){round(1000 * facts->left), round(1000 * facts->bottom),
                              round(1000 * (facts->right - facts->left)),
                              round(1000 * (facts->top - facts->bottom))});
    gp_haru_set_integer(haru, descriptor, "ItalicAngle", (int)facts->italic_degrees);
    gp_haru_set_integer(haru, descriptor, "Ascent", (int)(1000 * facts->ascent));
    gp_haru_set_integer(haru, descriptor, "Descent", (int)(1000 * facts->descent));
    gp_haru_set_integer(haru, descriptor, "CapHeight", (int)(1000 * facts->cap_height));
    gp_haru_set_integer(haru, descriptor, "StemV", USUAL_STEM);
    gp_haru_set(haru, descriptor, facts->is_cff ? "FontFile3" : "FontFile2", program);
    return descriptor;
}

/* Two bytes for each code from 0: the index of its shape. */
static gp_object *shape_map(gp_haru *haru, const gp_glyph_list *glyphs)
{
    gp_buffer map = {0};
    for (size_t code = 0; code <= glyphs->count; code++) {
        unsigned index = code ? glyphs->items[code - 1]->index : 0;
        gp_buffer_append(&map, (const uint8_t[]){(uint8_t)(index >> 8), (uint8_t)index}, 2);
    }
    gp_object *stream = gp_haru_stream(haru, &map);
    gp_buffer_free(&map);
    return stream;
}

static gp_object *glyph_font(gp_haru *haru, const gp_pdf_font *used, bool is_cff, const char *name,
                             gp_object *descriptor)
{
    gp_object *system = gp_haru_dictionary(haru, NULL);
    gp_haru_set_text(haru, system, "Registry", "Adobe");
    gp_haru_set_text(haru, system, "Ordering", "Identity");
    gp_haru_set_integer(haru, system, "Supplement", 0);

    gp_object *font = gp_haru_dictionary(haru, "Font");
    gp_haru_set_name(haru, font, "Subtype", is_cff ? "CIDFontType0" : "CIDFontType2");
    gp_haru_set_name(haru, font, "BaseFont", name);
    gp_haru_set(haru, font, "CIDSystemInfo", system);
    gp_haru_set(haru, font, "FontDescriptor", descriptor);
    if (!is_cff)
        gp_haru_set(haru, font, "CIDToGIDMap", shape_map(haru, &used->glyphs));
    int *widths = gp_alloc(used->glyphs.count, sizeof *widths);
    for (size_t i = 0; i < used->glyphs.count; i++)
        widths[i] = gp_pdf_advance(used->glyphs.items[i]);
    gp_haru_set_widths(haru, font, used->codes.items, widths, used->glyphs.count);
    free(widths);
    return font;
}

gp_status gp_pdf_font_embed(gp_object **out, gp_haru *haru, const gp_pdf_font *used,
                            gp_error *error)
{
    gp_buffer file = {0};
    gp_font_facts facts = gp_font_describe(used->font);
    if (used->glyphs.count > MAX_CODE)
        return GP_FAIL(error, GP_REFUSED,
                       "a PDF holds at most %d glyphs of the font %s; split the text between books",
                       MAX_CODE, facts.name);
    GP_TRY(gp_font_embed(&file, used->font, used->glyphs.items, used->glyphs.count, error));
    gp_buffer name = {0};
    name_font(&name, &file, &facts);
    gp_object *descriptor = font_descriptor(haru, &facts, name.data, &file);

    gp_object *font = *out = gp_haru_dictionary(haru, "Font");
    gp_haru_set_name(haru, font, "Subtype", "Type0");
    gp_haru_set_name(haru, font, "BaseFont", name.data);
    gp_haru_set_name(haru, font, "Encoding", "Identity-H");
    gp_haru_push(haru, font, "DescendantFonts",
                 glyph_font(haru, used, facts.is_cff, name.data, descriptor));
    gp_haru_set(haru, font, "ToUnicode", unicode_map(haru, used));
    gp_buffer_free(&name);
    gp_buffer_free(&file);
    return GP_OK;
}
