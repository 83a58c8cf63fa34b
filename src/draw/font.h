/* Fonts and their glyphs. A gp_fonts owns every family, font and glyph that comes from it. They
 * cache as they are used, so they all belong to one thread. */
#ifndef GP_DRAW_FONT_H
#define GP_DRAW_FONT_H

#include "base/buffer.h"
#include "draw/path.h"

#include <stdint.h>

typedef struct gp_fonts gp_fonts;
typedef struct gp_family gp_family; /* four faces, and other fonts for what they lack */
typedef struct gp_font gp_font;     /* one face: TrueType or CFF, and if variable, one instance */

/* Bits, so that GP_BOLD | GP_ITALIC is GP_BOLD_ITALIC. */
typedef enum gp_face {
    GP_REGULAR,
    GP_BOLD,
    GP_ITALIC,
    GP_BOLD_ITALIC,
    GP_FACE_COUNT
} gp_face;

typedef enum gp_glyph_role {
    GP_GLYPH_SPACING,
    GP_GLYPH_MARK,   /* takes no room and has no text: its letter's glyph has that */
    GP_GLYPH_FILLER, /* a blank that takes no room, and is there only for its text */
} gp_glyph_role;

/* A shape and the text that it stands for, so one shape may be in several glyphs. Lengths are in
 * ems, with y down from the baseline. */
typedef struct gp_glyph {
    gp_font *font;
    const char *text;   /* UTF-8: a ligature has several characters, and a part may have none */
    uint32_t character; /* the first of them, or 0 */
    bool is_backwards;  /* it is read from right to left */
    gp_glyph_role role;
    unsigned index; /* in the font; 0 when the character cannot be printed */
    size_t serial;  /* counts the glyphs of one gp_fonts from 0, for back ends' tables */
    double advance;
    double thickening; /* the width of a line round the font's own shape that makes it bold, or 0 */
    gp_rect ink;
    const gp_path_node *nodes; /* its outline, with any thickening */
    size_t node_count;
} gp_glyph;

gp_fonts *gp_fonts_new(void);
void gp_fonts_free(gp_fonts *fonts);

/* The language of all that is set in these fonts, as a code such as "he" or "ur-PK". It chooses
 * among a script's letter forms, and gives the direction that text is taken to run in. */
void gp_fonts_set_language(gp_fonts *fonts, const char *code);
bool gp_family_is_right_to_left(const gp_family *family);

/* Whether the language is written in a script that joins, reorders or runs from right to left. */
bool gp_language_is_shaped(const char *code);
bool gp_language_is_right_to_left(const char *code);

/* `name` is an installed family, or the path of a font file (it has a slash or a font file's
 * ending), whose other faces are looked for beside it. A weight may follow, as in "Inter Light" or
 * "Outfit.ttf 600", and is then that of the regular face. NULL gives Roboto, or else any installed
 * sans. A face that the family lacks is stood in for by the nearest that it has. */
gp_status gp_fonts_family(gp_family **out, gp_fonts *fonts, const char *name, gp_error *error);

/* Whether gp_fonts_family() takes this name for a path. */
bool gp_is_font_path(const char *name);

/* A character that stands alone, as in a grid's cell, so a digit is a lining figure. Never NULL. A
 * character that the face lacks comes from another installed font, thickened if the face is bold
 * and that font is not. */
const gp_glyph *gp_family_glyph(gp_family *family, gp_face face, uint32_t character);

/* The height of capitals and digits, in ems. */
double gp_family_cap_height(gp_family *family, gp_face face);

/* Fails, naming the character, unless the glyph can be printed. */
gp_status gp_glyph_check(const gp_glyph *glyph, gp_error *error);

/* Appends the glyph's shape. The placement's scale is the type size. Any thread may call this. */
void gp_glyph_outline(gp_path *out, const gp_glyph *glyph, const gp_placement *placement);

/* What a PDF says about a font that it embeds. Lengths are in ems, with y up. */
typedef struct gp_font_facts {
    const char *name; /* the PostScript name */
    bool is_cff;      /* or else TrueType */
    bool is_whole;    /* its licence forbids a subset */
    double ascent, descent, cap_height, italic_degrees;
    double left, bottom, right, top;
} gp_font_facts;

gp_font_facts gp_font_describe(gp_font *font);

/* The number by which the embedded font knows the glyph: its index, or a CFF font's CID. */
unsigned gp_glyph_id(const gp_glyph *glyph);

/* Appends a static TrueType file, or bare CFF data, with these glyphs of `font`. */
gp_status gp_font_embed(gp_buffer *out, gp_font *font, const gp_glyph *const *glyphs, size_t count,
                        gp_error *error);

/* Appends a font file with just what a browser needs to set `text`. Returns false, and appends
 * nothing, if the font cannot be cut down or its licence forbids that. */
bool gp_font_for_web(gp_buffer *out, gp_font *font, const char *text);

#endif
