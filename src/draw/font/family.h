/* Which font sets which characters. For this folder only. */
#ifndef GP_DRAW_FONT_FAMILY_H
#define GP_DRAW_FONT_FAMILY_H

#include "draw/font/catalogue.h"
#include "draw/font/file.h"
#include "draw/font/thai.h"

#define GP_KEPT_RUNS 1024

/* A book measures and draws the same labels many times over, so what HarfBuzz made is kept. */
typedef struct gp_kept_run {
    gp_buffer key;
    hb_buffer_t *glyphs;
} gp_kept_run;

struct gp_fonts {
    gp_catalogue *catalogue;
    GP_LIST(gp_font *) open;
    size_t glyph_count;
    hb_language_t language;
    bool is_right_to_left;
    gp_kept_run kept[GP_KEPT_RUNS]; /* by a hash of their keys */
    gp_thai thai;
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
