/* A font as a PDF or a web page holds it. libharu's own embedding takes TrueType alone, drops parts
 * of nested composite glyphs, confuses fonts that share a name and stops at U+FFFF. */
#include "draw/font/cff.h"
#include "formats/utf8.h"

#include FT_CID_H
#include FT_TRUETYPE_TABLES_H

#include <hb-subset.h>

/* The text is shaped already, and a PDF has no use for colour, vertical metrics or names. */
static const char *const unused_tables[] = {"GSUB", "GPOS", "GDEF", "MATH", "COLR", "CPAL", "CBDT",
                                            "CBLC", "sbix", "STAT", "vhea", "vmtx", "VORG", "hdmx"};

static bool forbids_subsets(const gp_font *font)
{
    return FT_Get_FSType_Flags(font->face) & FT_FSTYPE_NO_SUBSETTING;
}

gp_font_facts gp_font_describe(gp_font *font)
{
    FT_Face face = font->face;
    const TT_Postscript *post = FT_Get_Sfnt_Table(face, FT_SFNT_POST);
    return (gp_font_facts){
        .name = font->name,
        .is_cff = font->is_cff,
        .is_whole = forbids_subsets(font),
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

unsigned gp_glyph_id(const gp_glyph *glyph)
{
    FT_UInt cid;
    bool has_cid = !glyph->font->is_cff2 &&
                   !FT_Get_CID_From_Glyph_Index(glyph->font->face, glyph->index, &cid);
    return has_cid ? cid : glyph->index;
}

static hb_subset_input_t *new_input(unsigned flags)
{
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    if (!input)
        abort(); /* it fails only when memory runs out; see base/memory.h */
    hb_subset_input_set_flags(input, flags);
    return input;
}

/* Takes over `input`. Returns NULL on a damaged font. */
static hb_face_t *cut_instance(gp_font *font, hb_subset_input_t *input)
{
    hb_face_t *face = hb_font_get_face(font->shaper);
    bool is_static = true;
    for (unsigned i = 0; i < font->axis_count; i++)
        is_static &= (bool)hb_subset_input_pin_axis_location(input, face, font->axes[i].tag,
                                                             font->axes[i].value);
    hb_face_t *subset = is_static ? hb_subset_or_fail(face, input) : NULL;
    hb_subset_input_destroy(input);
    return subset;
}

/* Glyphs keep their numbers, which the pages have used by now. */
static hb_face_t *cut(gp_font *font, const hb_set_t *indexes)
{
    hb_subset_input_t *input = new_input(HB_SUBSET_FLAGS_RETAIN_GIDS);
    hb_set_union(hb_subset_input_glyph_set(input), indexes);
    for (size_t i = 0; i < GP_COUNT_OF(unused_tables); i++)
        hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_DROP_TABLE_TAG),
                   hb_tag_from_string(unused_tables[i], 4));
    return cut_instance(font, input);
}

/* HarfBuzz leaves out a table or a glyph that it cannot read, and a page would then print blank. */
static bool has_outlines(hb_face_t *subset, const gp_glyph *const *glyphs, size_t count)
{
    hb_font_t *reader = hb_font_create(subset);
    bool is_whole = true;
    for (size_t i = 0; i < count; i++) {
        hb_glyph_extents_t ink;
        is_whole &= glyphs[i]->ink.width <= 0 ||
                    (hb_font_get_glyph_extents(reader, glyphs[i]->index, &ink) && ink.width != 0);
    }
    hb_font_destroy(reader);
    return is_whole;
}

static void put_subset(gp_buffer *out, hb_face_t *subset, bool is_cff)
{
    hb_blob_t *file = is_cff ? hb_face_reference_table(subset, HB_TAG('C', 'F', 'F', ' '))
                             : hb_face_reference_blob(subset);
    gp_buffer_append(out, hb_blob_get_data(file, NULL), hb_blob_get_length(file));
    hb_blob_destroy(file);
}

gp_status gp_font_embed(gp_buffer *out, gp_font *font, const gp_glyph *const *glyphs, size_t count,
                        gp_error *error)
{
    hb_set_t *indexes = hb_set_create();
    hb_set_add_range(indexes, 0, forbids_subsets(font) ? (unsigned)font->face->num_glyphs - 1 : 0);
    for (size_t i = 0; i < count; i++)
        hb_set_add(indexes, glyphs[i]->index);
    hb_face_t *subset = font->is_cff2 ? NULL : cut(font, indexes);
    gp_status status = GP_OK;
    if (font->is_cff2)
        gp_put_cff(out, font, indexes);
    else if (subset && has_outlines(subset, glyphs, count))
        put_subset(out, subset, font->is_cff);
    else
        status =
            GP_FAIL(error, GP_INVALID, "%s: this font is damaged; use another", font->place.path);
    hb_face_destroy(subset);
    hb_set_destroy(indexes);
    return status;
}

bool gp_font_for_web(gp_buffer *out, gp_font *font, const char *text)
{
    if (forbids_subsets(font) || font->is_cff2)
        return false;
    hb_subset_input_t *input = new_input(HB_SUBSET_FLAGS_NO_HINTING);
    while (*text)
        hb_set_add(hb_subset_input_unicode_set(input), (hb_codepoint_t)gp_utf8_take(&text));
    hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG),
               HB_TAG('l', 'n', 'u', 'm'));
    hb_face_t *subset = cut_instance(font, input);
    const bool is_cut = subset != NULL;
    if (is_cut)
        put_subset(out, subset, false);
    hb_face_destroy(subset);
    return is_cut;
}
