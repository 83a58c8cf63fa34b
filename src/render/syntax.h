/* Numbers and paths as PDF, PostScript and SVG write them. */
#ifndef GP_RENDER_SYNTAX_H
#define GP_RENDER_SYNTAX_H

#include "base/buffer.h"
#include "draw/colour.h"
#include "draw/picture.h"

/* Appends the number, rounded to at most four decimals, and then `after`. A book has very many,
 * which printf is too slow for. */
void gp_put_number(gp_buffer *out, double number, int decimals, const char *after);

/* Two lengths, to a thousandth of a point, each followed by a space. */
void gp_put_pair(gp_buffer *out, double first, double second);

/* These write PDF's operators (m, l, c, h, w, J, j, d), which the EPS prolog also defines. */
void gp_put_path(gp_buffer *out, const gp_path_node *nodes, size_t count);
void gp_put_pen(gp_buffer *out, const gp_pen *pen);

/* The value of an SVG path's `d`. */
void gp_put_svg_path(gp_buffer *out, const gp_path_node *nodes, size_t count);

/* Each is followed by a space. */
void gp_put_plates(gp_buffer *out, const uint8_t plates[GP_PLATES]);

/* EPS and SVG define each glyph once, at this size. The caller frees the outline's items. */
#define GP_OUTLINE_SIZE 100
gp_path gp_defined_outline(const gp_glyph *glyph);

/* The picture's different glyphs. The caller frees the items. */
typedef GP_LIST(const gp_glyph *) gp_glyph_list;
gp_glyph_list gp_distinct_glyphs(const gp_picture *picture);

#endif
