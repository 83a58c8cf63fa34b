/* One face. FreeType reads its outlines, and HarfBuzz the rest. For this folder and its tests. */
#ifndef GP_DRAW_FONT_FILE_H
#define GP_DRAW_FONT_FILE_H

#include "base/arena.h"
#include "draw/font/place.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

struct gp_font {
    gp_font_place place;
    const char *name;
    FT_Library library;
    FT_Face face;
    hb_font_t *shaper;
    bool is_cff, is_cff2; /* the second is a kind of the first */
    gp_face style;
    double em; /* in font units */
    double cap_height;
    bool has_old_style;   /* figures, by default; some others have a second lining set, which is not
                             wanted */
    hb_variation_t *axes; /* a variable font's instance */
    unsigned axis_count;
    int weight;  /* 0 unless it varies */
    bool slants; /* whether that varies */
    struct gp_glyph_link **glyphs;
    size_t *glyph_count;             /* shared by the fonts of one gp_fonts, for serials */
    struct gp_choice_pages *choices; /* the families', which they keep here to share */
    gp_arena arena;
};

/* Refuses, with the mend, whatever cannot be embedded in a PDF. */
gp_status gp_font_open(gp_font **out, gp_font_place place, size_t *glyph_count, gp_error *error);
void gp_font_close(gp_font *font);

/* The character's glyph before any shaping, or 0. */
unsigned gp_font_index(gp_font *font, uint32_t character);

/* False if the font lacks the character, or its glyph is damaged, or is blank and no space. */
bool gp_font_has(gp_font *font, uint32_t character);

/* How far the character rises above the baseline, in ems; 0 if the font lacks it. */
double gp_font_height_of(gp_font *font, uint32_t character);

/* See gp_glyph. */
typedef struct gp_glyph_use {
    unsigned index;
    const char *text;
    bool is_thickened, is_backwards;
    gp_glyph_role role;
} gp_glyph_use;

/* The same use always gives the same glyph, whose index is 0 if it is damaged. */
const gp_glyph *gp_font_glyph(gp_font *font, const gp_glyph_use *use);

#endif
