/* The installed fonts, through fontconfig. Loading its lists takes longer than drawing a small
 * book, so nothing is loaded until a question needs it. */
#ifndef GP_DRAW_FONT_CATALOGUE_H
#define GP_DRAW_FONT_CATALOGUE_H

#include "draw/font/place.h"

typedef struct gp_catalogue gp_catalogue;

gp_catalogue *gp_catalogue_new(void);
void gp_catalogue_free(gp_catalogue *catalogue);

/* Finds the four faces of a family, whose name may end in a weight. NULL asks for the default one.
 * Here and below, the paths are the catalogue's. */
gp_status gp_catalogue_family(gp_font_place faces[GP_FACE_COUNT], gp_catalogue *catalogue,
                              const char *name, gp_error *error);

/* One face of a family, if that is installed. */
bool gp_catalogue_face(gp_font_place *out, gp_catalogue *catalogue, const char *name, gp_face face);

/* Steps through the families that can set English, in no order and with repeats. Start *cursor at
 * 0. Returns NULL after the last. */
const char *gp_catalogue_next_family(gp_catalogue *catalogue, int *cursor);

/* Steps through the fonts that claim the character, best first. Start *cursor at 0. */
bool gp_catalogue_next_with(gp_font_place *out, gp_catalogue *catalogue, gp_face face,
                            uint32_t character, int *cursor);

#endif
