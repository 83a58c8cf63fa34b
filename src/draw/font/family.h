/* Which font sets which characters. For this folder only. */
#ifndef GP_DRAW_FONT_FAMILY_H
#define GP_DRAW_FONT_FAMILY_H

#include "draw/font/catalogue.h"
#include "draw/font/file.h"

struct gp_fonts {
    gp_catalogue *catalogue;
    GP_LIST(gp_font *) open;
    size_t glyph_count;
    hb_language_t language;
    bool is_right_to_left;
    hb_buffer_t *buffer; /* for shaping, kept for its memory */
    gp_arena arena;
};

struct gp_family {
    gp_fonts *fonts;
    gp_font *faces[GP_FACE_COUNT];
};

/* The one font that sets a letter with its marks: the face's own, or else the best that is
 * installed. NULL if there is none. */
gp_font *gp_family_font_for(gp_family *family, gp_face face, const uint32_t *characters,
                            size_t count);

/* Where the family keeps what gp_family_glyph() gives for this character. */
const gp_glyph **gp_family_lone_glyph(gp_family *family, gp_face face, uint32_t character);

#endif
