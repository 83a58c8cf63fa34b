/* A font in a PDF: the codes by which pages show its glyphs, and the objects that embed it. */
#ifndef GP_RENDER_PDF_FONT_H
#define GP_RENDER_PDF_FONT_H

#include "render/pdf/haru.h"
#include "render/syntax.h"

/* Only `font` must be set. */
typedef struct gp_pdf_font {
    gp_font *font;
    gp_glyph_list glyphs; /* the first to use each code */
    GP_LIST(unsigned) codes;
} gp_pdf_font;

typedef struct gp_pdf_code {
    unsigned number;  /* never 0 */
    bool is_borrowed; /* from a glyph of the same shape, so the page must state its own text */
} gp_pdf_code;

/* Call it once for each glyph. */
gp_pdf_code gp_pdf_font_add(gp_pdf_font *font, const gp_glyph *glyph);
void gp_pdf_font_free(gp_pdf_font *font);

gp_status gp_pdf_font_embed(gp_object **out, gp_haru *haru, const gp_pdf_font *used,
                            gp_error *error);

/* The advance that the PDF states, in thousandths of an em. */
static inline int gp_pdf_advance(const gp_glyph *glyph)
{
    return (int)(glyph->advance * 1000 + 0.5);
}

/* Appends text as the hexadecimal digits of its UTF-16. */
void gp_pdf_put_hex_text(gp_buffer *out, const char *utf8);

#endif
