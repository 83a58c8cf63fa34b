/* A static CFF font, made from outlines. A PDF cannot hold a variable CFF2 font, and HarfBuzz 6
 * cannot make one static. */
#ifndef GP_DRAW_FONT_CFF_H
#define GP_DRAW_FONT_CFF_H

#include "draw/font/file.h"

/* Appends a font of the glyphs in `indexes`, which must have 0. Each one's CID is its index. */
void gp_put_cff(gp_buffer *out, gp_font *font, const hb_set_t *indexes);

#endif
