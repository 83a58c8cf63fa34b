#include "draw/font/file.h"

#include "base/file.h"

#include <ft2build.h>
#include FT_BBOX_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H

#include <errno.h>
#include <unistd.h>
#include <utf8proc.h>

#define MAX_TABLE_SIZE (64U << 20)
#define USUAL_CAP_HEIGHT 0.7
#define THICKENING 0.036 /* in ems; more would close the gaps in a dense kanji */
#define EMBEDDING_BITS 0xF

static size_t table_length(FT_Face face, FT_ULong tag)
{
    FT_ULong length = 0;
    return FT_Load_Sfnt_Table(face, tag, 0, NULL, &length) ? 0 : length;
}

gp_sfnt gp_font_table(gp_arena *arena, gp_font *font, const char *tag, size_t offset, size_t length)
{
    FT_ULong code = gp_sfnt_u32((gp_sfnt){(const uint8_t *)tag, 4}, 0);
    size_t whole = table_length(font->face, code);
    if (offset >= whole || !length || whole > MAX_TABLE_SIZE)
        return (gp_sfnt){0};
    FT_ULong wanted = length < whole - offset ? length : whole - offset;
    uint8_t *bytes = gp_arena_alloc(arena, wanted, 1);
    if (FT_Load_Sfnt_Table(font->face, code, (FT_Long)offset, bytes, &wanted))
        return (gp_sfnt){0};
    return (gp_sfnt){bytes, wanted};
}

static const char *fault_of(FT_Face face)
{
    if (!FT_IS_SFNT(face) || !table_length(face, FT_MAKE_TAG('g', 'l', 'y', 'f')))
        return "this font is not TrueType, the only kind that can be embedded";
    if (!face->charmap || !face->units_per_EM || !FT_IS_SCALABLE(face))
        return "this font is damaged, or has no Unicode characters";
    FT_UShort rights = FT_Get_FSType_Flags(face);
    if ((rights & EMBEDDING_BITS) == FT_FSTYPE_RESTRICTED_LICENSE_EMBEDDING ||
        (rights & FT_FSTYPE_BITMAP_EMBEDDING_ONLY))
        return "this font's licence forbids embedding it in a PDF";
    return NULL;
}

/* Damaged fonts, and trial copies of fonts for sale, have blanks where some digits should be. */
static bool has_blank_digit(gp_font *font)
{
    for (uint32_t digit = '1'; digit <= '9'; digit++)
        if (FT_Get_Char_Index(font->face, digit) && !gp_font_measure(font, digit, false).index)
            return true;
    return false;
}

static gp_status refuse_font(const char *path, const char *fault, gp_error *error)
{
    return GP_FAIL(error, GP_INVALID, "%s: %s; choose another font, from a .ttf file", path, fault);
}

gp_status gp_font_open(gp_font **out, const char *path, int index, gp_error *error)
{
    if (access(path, R_OK))
        return gp_file_error(error, path, "read", errno);
    FT_Library library;
    if (FT_Init_FreeType(&library))
        abort(); /* it fails only when memory runs out; see base/memory.h */
    FT_Face face = NULL;
    const char *fault =
        FT_New_Face(library, path, index, &face) ? "this is not a font, or it is damaged" : NULL;
    if (fault || (fault = fault_of(face))) {
        FT_Done_FreeType(library);
        return refuse_font(path, fault, error);
    }

    gp_font *font = gp_alloc(1, sizeof *font);
    font->path = gp_arena_strdup(&font->arena, path);
    font->index = index;
    font->library = library;
    font->face = face;
    font->style = (face->style_flags & FT_STYLE_FLAG_BOLD ? GP_BOLD : GP_REGULAR) |
                  (face->style_flags & FT_STYLE_FLAG_ITALIC ? GP_ITALIC : GP_REGULAR);
    font->em = face->units_per_EM;
    font->kerning = gp_kerning_new(gp_font_table(&font->arena, font, "GPOS", 0, SIZE_MAX));
    /* Many fonts state no cap height, or a wrong one. */
    double measured = -gp_font_measure(font, 'H', false).ink.y;
    font->cap_height = measured > 0 ? measured : USUAL_CAP_HEIGHT;
    if (has_blank_digit(font)) {
        gp_font_close(font);
        return refuse_font(path, "some of this font's digits are blank or damaged", error);
    }
    *out = font;
    return GP_OK;
}

void gp_font_close(gp_font *font)
{
    FT_Done_FreeType(font->library);
    free(font->kerning);
    gp_arena_free(&font->arena);
    free(font);
}

typedef struct tracer {
    gp_path path;
    double em;
} tracer;

static gp_point in_ems(const tracer *trace, const FT_Vector *vector)
{
    return (gp_point){(double)vector->x / trace->em, (double)-vector->y / trace->em};
}

static int trace_move(const FT_Vector *to, void *context)
{
    tracer *trace = context;
    GP_PUSH(&trace->path, (gp_path_node){GP_MOVE, in_ems(trace, to)});
    return 0;
}

static int trace_line(const FT_Vector *to, void *context)
{
    tracer *trace = context;
    GP_PUSH(&trace->path, (gp_path_node){GP_LINE, in_ems(trace, to)});
    return 0;
}

/* A quadratic curve is the cubic whose control points lie two thirds of the way to its one. */
static int trace_quadratic(const FT_Vector *control, const FT_Vector *to, void *context)
{
    tracer *trace = context;
    gp_point start = trace->path.items[trace->path.count - 1].at;
    gp_point middle = in_ems(trace, control);
    gp_point end = in_ems(trace, to);
    gp_path_curve(&trace->path,
                  (gp_point){(start.x + 2 * middle.x) / 3, (start.y + 2 * middle.y) / 3},
                  (gp_point){(end.x + 2 * middle.x) / 3, (end.y + 2 * middle.y) / 3}, end);
    return 0;
}

static void trace_outline(gp_glyph *glyph, FT_Outline *outline)
{
    /* TrueType outlines have no cubic curves, and each contour ends where it began. */
    static const FT_Outline_Funcs steps = {
        .move_to = trace_move, .line_to = trace_line, .conic_to = trace_quadratic};
    tracer trace = {.em = glyph->font->em};
    FT_Outline_Decompose(outline, &steps, &trace);
    glyph->node_count = trace.path.count;
    glyph->nodes = gp_arena_copy(&glyph->font->arena, trace.path.items, trace.path.count,
                                 sizeof(gp_path_node));
    free(trace.path.items);
}

/* FreeType grows a shape up and to the right, and it is wanted evenly all round. */
static void thicken(gp_glyph *glyph, FT_Outline *outline, FT_BBox *box)
{
    FT_Pos half = (FT_Pos)(glyph->font->em * THICKENING / 2);
    if (FT_Outline_Embolden(outline, 2 * half))
        return;
    FT_Outline_Translate(outline, -half, -half);
    FT_Outline_Get_BBox(outline, box);
    glyph->thickening = 2 * (double)half / glyph->font->em;
}

gp_glyph gp_font_measure(gp_font *font, uint32_t character, bool thickened)
{
    gp_glyph glyph = {.font = font, .character = character};
    unsigned index = FT_Get_Char_Index(font->face, character);
    FT_Outline *outline = &font->face->glyph->outline;
    FT_BBox box;
    if (!index || FT_Load_Glyph(font->face, index, FT_LOAD_NO_SCALE) ||
        FT_Outline_Get_BBox(outline, &box))
        return glyph;
    bool is_blank = box.xMin == box.xMax || box.yMin == box.yMax;
    if (is_blank && utf8proc_category((int32_t)character) != UTF8PROC_CATEGORY_ZS)
        return glyph;
    if (thickened && !is_blank)
        thicken(&glyph, outline, &box);
    glyph.index = index;
    glyph.advance = (double)font->face->glyph->metrics.horiAdvance / font->em;
    glyph.ink = (gp_rect){(double)box.xMin / font->em, (double)-box.yMax / font->em,
                          (double)(box.xMax - box.xMin) / font->em,
                          (double)(box.yMax - box.yMin) / font->em};
    trace_outline(&glyph, outline);
    return glyph;
}

double gp_glyph_kerning(const gp_glyph *first, const gp_glyph *second)
{
    gp_font *font = first->font;
    if (font != second->font)
        return 0;
    if (font->kerning)
        return gp_kerning_between(font->kerning, first->index, second->index) / font->em;
    FT_Vector amount = {0, 0};
    FT_Get_Kerning(font->face, first->index, second->index, FT_KERNING_UNSCALED, &amount);
    return (double)amount.x / font->em;
}

void gp_glyph_outline(gp_path *out, const gp_glyph *glyph, const gp_placement *placement)
{
    for (size_t i = 0; i < glyph->node_count; i++)
        GP_PUSH(out, (gp_path_node){glyph->nodes[i].verb,
                                    gp_place_point(placement, glyph->nodes[i].at)});
}

gp_font_facts gp_font_describe(gp_font *font)
{
    FT_Face face = font->face;
    const char *name = FT_Get_Postscript_Name(face);
    const TT_Postscript *post = FT_Get_Sfnt_Table(face, FT_SFNT_POST);
    return (gp_font_facts){
        .name = name ? name : "Unnamed",
        .ascent = face->ascender / font->em,
        .descent = face->descender / font->em,
        .cap_height = font->cap_height,
        .italic_degrees = post ? (double)post->italicAngle / 0x10000 : 0,
        .left = (double)face->bbox.xMin / font->em,
        .bottom = (double)face->bbox.yMin / font->em,
        .right = (double)face->bbox.xMax / font->em,
        .top = (double)face->bbox.yMax / font->em,
    };
}
