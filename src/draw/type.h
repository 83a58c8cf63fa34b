/* Setting text: one line, or a paragraph. Text is UTF-8 and is normalised, shaped and never cut.
 * Widths include glyph overhang, so ink stays inside the room that it was measured for.
 *
 * Setting cannot fail: a character that cannot be printed is refused by gp_picture_check(). Call
 * gp_type_check() on a user's text first, while the message can still say where it came from. */
#ifndef GP_DRAW_TYPE_H
#define GP_DRAW_TYPE_H

#include "draw/picture.h"

typedef struct gp_type {
    gp_family *family;
    gp_face face;
    double size;
    gp_ink ink;
    double tracking; /* extra room after each letter, in ems; shaped scripts take none */
    double leading;  /* from one baseline to the next, in ems; 0 means 1.3 */
    bool lining;     /* figures as tall as capitals, where the font's own are old-style */
    bool ligatures;  /* the font's optional ones. They change widths, and so may move pages. */
} gp_type;

typedef enum gp_align {
    GP_ALIGN_START, /* right if the paragraph or the fonts' language runs from there, or else left
                     */
    GP_ALIGN_END,
    GP_ALIGN_LEFT,
    GP_ALIGN_CENTRE,
    GP_ALIGN_RIGHT,
} gp_align;

/* Layouts are planned from left to right. This gives the left edge of something `width` wide that
 * is planned at `x`, between `left` and `right`: the same, or its mirror image if the language runs
 * from right to left. */
double gp_reading_x(const gp_family *family, double x, double width, double left, double right);

/* Fails on bad UTF-8, a control character, or one that no font has. */
gp_status gp_type_check(gp_family *family, const char *text, gp_error *error);

double gp_type_cap_height(const gp_type *type);

/* One line, in which tabs and line breaks count as spaces. */
double gp_type_width(const gp_type *type, const char *text);

/* The largest size, up to type->size, at which the line is no wider than `width`. */
double gp_type_size_to_fit(const gp_type *type, const char *text, double width);

/* `x` is the line's left end, middle or right end, as `align` says. Returns its width. */
double gp_draw_text(gp_picture *picture, const gp_type *type, const char *text, double x,
                    double baseline, gp_align align);

/* Part of a paragraph. Its face is added to that of the paragraph's type. */
typedef struct gp_span {
    const char *text;
    gp_face face;
} gp_span;

/* Text broken into lines: at spaces, after hyphens, at '\n', between Japanese characters where
 * that is allowed, and inside a word only if it is wider than a whole line. */
typedef struct gp_paragraph {
    gp_type type;
    double width;       /* the room that it was given */
    double widest;      /* its longest line */
    double line_height; /* each line's ink is inside a strip this high */
    double baseline;    /* down from the top of that strip */
    double height;      /* line_count * line_height */
    int line_count;     /* 0 for empty text */
    bool splits_word;
    bool starts_right;            /* where GP_ALIGN_START puts its first line */
    const char *const *addresses; /* the caller may set this: where each span leads, or NULL */
    struct gp_shaped *text;
    struct gp_text_line *lines;
} gp_paragraph;

/* Release the results of these three with gp_paragraph_free(). */
gp_paragraph gp_paragraph_of(const gp_type *type, const char *text, double width);
gp_paragraph gp_paragraph_of_spans(const gp_type *type, const gp_span *spans, size_t count,
                                   double width);

/* For titles: shrinks the type, no further than `least_size`, until the text is no higher than
 * `height` with no word split, and evens out the lines. The result's height tells if it fits. */
gp_paragraph gp_paragraph_fitted(const gp_type *type, const char *text, double width, double height,
                                 double least_size);
void gp_paragraph_free(gp_paragraph *paragraph);

/* The narrowest room in which no word would be split. */
double gp_paragraph_widest_word(const gp_paragraph *paragraph);

/* `corner` is the top left of the room. The second draws some lines only, for a page break. */
void gp_draw_paragraph(gp_picture *picture, const gp_paragraph *paragraph, gp_point corner,
                       gp_align align);
void gp_draw_paragraph_lines(gp_picture *picture, const gp_paragraph *paragraph, int first,
                             int count, gp_point corner, gp_align align);

#endif
