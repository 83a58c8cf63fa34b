#include "draw/font/file.h"

#include "base/file.h"

#include FT_MULTIPLE_MASTERS_H
#include FT_TRUETYPE_TABLES_H

#include <errno.h>
#include <hb-ft.h>
#include <hb-ot.h>
#include <math.h>
#include <unistd.h>

#define USUAL_CAP_HEIGHT 0.7
#define OLD_STYLE_ONE 0.93 /* an old-style 1 is lower than this share of its 8 */
#define EMBEDDING_BITS 0xF
#define FIXED_ONE 65536.0
#define NORMAL_WIDTH 100

static bool has_table(FT_Face face, const char tag[4])
{
    FT_ULong length = 0;
    return !FT_Load_Sfnt_Table(face, hb_tag_from_string(tag, 4), 0, NULL, &length) && length;
}

static const char *fault_of(FT_Face face)
{
    if (!FT_IS_SFNT(face))
        return "this font is neither TrueType nor OpenType";
    if (!has_table(face, "glyf") && !has_table(face, "CFF ") && !has_table(face, "CFF2"))
        return "this font has no outlines, and its pictures are too coarse for print";
    if (!face->charmap || !face->units_per_EM || !face->num_glyphs || !FT_IS_SCALABLE(face))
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
        if (FT_Get_Char_Index(font->face, digit) && !gp_font_has(font, digit))
            return true;
    return false;
}

static gp_status refuse_font(const char *path, const char *fault, gp_error *error)
{
    return GP_FAIL(error, GP_INVALID, "%s: %s; choose another font, from a .ttf or .otf file", path,
                   fault);
}

/* Where the font's place puts it on this axis, which stands at `value` in the file's instance. */
static double place_on_axis(gp_font *font, const FT_Var_Axis *axis, double value)
{
    const double least = (double)axis->minimum / FIXED_ONE;
    const double most = (double)axis->maximum / FIXED_ONE;
    const bool is_named_instance = font->place.index >> 16;
    if (axis->tag == HB_OT_TAG_VAR_AXIS_WEIGHT) {
        value = fmin(fmax(font->place.weight, least), most);
        font->weight = (int)value;
        font->style = (font->style & GP_ITALIC) | (value >= GP_LEAST_BOLD ? GP_BOLD : GP_REGULAR);
    } else if (axis->tag == HB_OT_TAG_VAR_AXIS_ITALIC || axis->tag == HB_OT_TAG_VAR_AXIS_SLANT) {
        double slanted = axis->tag == HB_OT_TAG_VAR_AXIS_ITALIC ? most : least;
        value = font->place.is_italic ? slanted : 0;
        font->slants = true;
        font->style |= value != 0 ? GP_ITALIC : GP_REGULAR;
    } else if (axis->tag == HB_OT_TAG_VAR_AXIS_WIDTH && !is_named_instance) {
        value = NORMAL_WIDTH;
    }
    return fmin(fmax(value, least), most);
}

/* A variable font's default instance may be any, and is often its thinnest. */
static void choose_instance(gp_font *font)
{
    FT_MM_Var *axes;
    if (FT_Get_MM_Var(font->face, &axes))
        return;
    FT_Fixed *values = gp_arena_alloc(&font->arena, axes->num_axis, sizeof *values);
    font->axes = gp_arena_alloc(&font->arena, axes->num_axis, sizeof *font->axes);
    font->axis_count = axes->num_axis;
    FT_Get_Var_Design_Coordinates(font->face, axes->num_axis, values);
    for (unsigned i = 0; i < axes->num_axis; i++) {
        double value = place_on_axis(font, &axes->axis[i], (double)values[i] / FIXED_ONE);
        font->axes[i] = (hb_variation_t){(hb_tag_t)axes->axis[i].tag, (float)value};
        values[i] = lround(value * FIXED_ONE);
    }
    FT_Set_Var_Design_Coordinates(font->face, axes->num_axis, values);
    hb_font_set_variations(font->shaper, font->axes, font->axis_count);
    FT_Done_MM_Var(font->library, axes);
}

static const char *name_of(gp_font *font)
{
    if (!font->axis_count) {
        const char *name = FT_Get_Postscript_Name(font->face);
        return name ? name : "Unnamed";
    }
    const char *family = font->face->family_name ? font->face->family_name : "Unnamed";
    char *name = gp_arena_printf(&font->arena, "%s-%s%s", family,
                                 gp_weight_name(font->weight ? font->weight : font->place.weight),
                                 font->style & GP_ITALIC ? "Italic" : "");
    char *to = name;
    for (const char *from = name; *from; from++)
        if (*from != ' ')
            *to++ = *from;
    *to = '\0';
    return name;
}

/* Only the face that is named Bold has the flag, and not a SemiBold, ExtraBold or Black. */
static bool is_bold(FT_Face face)
{
    const TT_OS2 *table = FT_Get_Sfnt_Table(face, FT_SFNT_OS2);
    return face->style_flags & FT_STYLE_FLAG_BOLD ||
           (table && table->usWeightClass >= GP_LEAST_BOLD);
}

static void read_face(gp_font *font)
{
    FT_Face face = font->face;
    hb_face_t *tables = hb_ft_face_create(face, NULL); /* FreeType has unpacked any WOFF */
    font->shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    font->style = (is_bold(face) ? GP_BOLD : GP_REGULAR) |
                  (face->style_flags & FT_STYLE_FLAG_ITALIC ? GP_ITALIC : GP_REGULAR);
    font->em = face->units_per_EM;
    font->is_cff = !has_table(face, "glyf");
    font->is_cff2 = font->is_cff && has_table(face, "CFF2");
    choose_instance(font);
    font->name = name_of(font);
    /* Many fonts state no cap height, or a wrong one. */
    double measured = gp_font_height_of(font, 'H');
    font->cap_height = measured > 0 ? measured : USUAL_CAP_HEIGHT;
    font->has_old_style =
        gp_font_height_of(font, '1') < OLD_STYLE_ONE * gp_font_height_of(font, '8');
}

gp_status gp_font_open(gp_font **out, gp_font_place place, size_t *glyph_count, gp_error *error)
{
    if (access(place.path, R_OK))
        return gp_file_error(error, place.path, "read", errno);
    FT_Library library;
    if (FT_Init_FreeType(&library))
        abort(); /* it fails only when memory runs out; see base/memory.h */
    FT_Face face = NULL;
    const char *fault = FT_New_Face(library, place.path, place.index, &face)
                            ? "this is not a font, or it is damaged"
                            : fault_of(face);
    if (fault) {
        FT_Done_FreeType(library);
        return refuse_font(place.path, fault, error);
    }

    gp_font *font = gp_alloc(1, sizeof *font);
    font->place = place;
    font->place.path = gp_arena_strdup(&font->arena, place.path);
    font->library = library;
    font->face = face;
    font->glyph_count = glyph_count;
    read_face(font);
    if (has_blank_digit(font)) {
        gp_font_close(font);
        return refuse_font(place.path, "some of this font's digits are blank or damaged", error);
    }
    *out = font;
    return GP_OK;
}

void gp_font_close(gp_font *font)
{
    hb_font_destroy(font->shaper);
    FT_Done_FreeType(font->library);
    free((void *)font->glyphs);
    gp_arena_free(&font->arena);
    free(font);
}
