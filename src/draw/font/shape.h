/* Text to glyphs, by HarfBuzz. It is shaped once, in reading order, and then broken into lines;
 * each line is put in the order in which it is seen. Lengths are in ems, with y down. */
#ifndef GP_DRAW_FONT_SHAPE_H
#define GP_DRAW_FONT_SHAPE_H

#include "draw/type.h"

/* The least that can be moved or broken off: a letter with its marks, a ligature or a syllable. */
typedef struct gp_cluster {
    uint32_t character;  /* its first, or '\n' for a line break, which is drawn as a space */
    size_t first, count; /* its glyphs, placed from its own origin */
    size_t span;         /* that its first character came from */
    double advance;      /* with kerning and tracking */
    double left, right;  /* the room that it takes at a line's end, with any overhang */
    signed char level, line_level; /* see gp_run_key */
    bool starts_word;              /* see gp_run_key */
    bool is_tied;                  /* to the one before, so that no line starts with it */
} gp_cluster;

typedef struct gp_shaped {
    GP_LIST(gp_cluster) clusters;
    GP_LIST(gp_placed_glyph) glyphs;
    double above, below; /* how far ink goes from the baseline */
    double overhang;     /* and at most beyond a cluster's advance, on either side */
    bool has_levels;     /* whether any of it runs from right to left */
    GP_LIST(int) order;
} gp_shaped;

gp_shaped gp_shape(const gp_type *type, const gp_span *spans, size_t count);
void gp_shaped_free(gp_shaped *text);

/* The indexes of a line's clusters from left to right, which last until the next call. */
const int *gp_shaped_order(gp_shaped *text, size_t first, size_t end);

#endif
