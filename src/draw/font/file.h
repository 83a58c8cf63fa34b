/* One TrueType face, read with FreeType. For this folder and its tests only. */
#ifndef GP_DRAW_FONT_FILE_H
#define GP_DRAW_FONT_FILE_H

#include "base/arena.h"
#include "draw/font.h"
#include "draw/font/kerning.h"

#define GP_CHARACTER_COUNT 0x110000
#define GP_GLYPH_PAGE_SIZE 256

struct gp_font {
    const char *path;
    int index; /* of the face in a collection */
    struct FT_LibraryRec_ *library;
    struct FT_FaceRec_ *face;
    gp_face style;
    double em; /* in font units */
    double cap_height;
    gp_kerning *kerning;
    gp_arena arena;
    /* What prints each character that was asked of this font; it may be another font's glyph. */
    const gp_glyph **pages[GP_CHARACTER_COUNT / GP_GLYPH_PAGE_SIZE];
};

/* Refuses, with the mend, whatever cannot be embedded in a PDF. */
gp_status gp_font_open(gp_font **out, const char *path, int index, gp_error *error);
void gp_font_close(gp_font *font);

/* Fills in all but `serial`. The index is 0 if the font lacks the glyph, or it is damaged, or it is
 * blank and no space. */
gp_glyph gp_font_measure(gp_font *font, uint32_t character, bool thickened);

/* Up to `length` bytes of a table from `offset`, kept in `arena`. Empty if there are none. */
gp_sfnt gp_font_table(gp_arena *arena, gp_font *font, const char *tag, size_t offset,
                      size_t length);

#endif
