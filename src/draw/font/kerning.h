/* Pair kerning from an OpenType GPOS table, which FreeType does not read. Most fonts made since
 * about 2010, Roboto among them, have no other. */
#ifndef GP_DRAW_FONT_KERNING_H
#define GP_DRAW_FONT_KERNING_H

#include "draw/font/table.h"

typedef struct gp_kerning gp_kerning;

/* Borrows the table. Returns NULL if it has no kerning; otherwise release with free(). */
gp_kerning *gp_kerning_new(gp_sfnt gpos);

/* In font units, for two glyph indexes. */
int gp_kerning_between(gp_kerning *kerning, unsigned first, unsigned second);

#endif
