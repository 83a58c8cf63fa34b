/* The display list: what is on one page or one piece of artwork, in painting order. Layout code
 * makes pictures and never calls a back end, so paths and type stand in the same places in every
 * format, and so do colours and images. Only PDF has links. */
#ifndef GP_DRAW_PICTURE_H
#define GP_DRAW_PICTURE_H

#include "draw/font.h"
#include "draw/image.h"
#include "draw/ink.h"
#include "draw/path.h"

typedef enum gp_cap {
    GP_CAP_BUTT,
    GP_CAP_ROUND, /* corners are round too; with the other caps they are mitred */
    GP_CAP_SQUARE,
} gp_cap;

/* A mitre longer than this many line widths is cut off square. */
#define GP_MITRE_LIMIT 10

/* {.width = 1} draws a solid black line. */
typedef struct gp_pen {
    double width;
    gp_ink ink;
    gp_cap cap;
    double dash, gap; /* solid when `gap` is 0; each figure starts with a dash */
} gp_pen;

typedef struct gp_placed_glyph {
    const gp_glyph *glyph;
    gp_point at; /* its origin, on the baseline */
} gp_placed_glyph;

typedef enum gp_item_kind {
    GP_ITEM_FILL, /* by the non-zero winding rule */
    GP_ITEM_STROKE,
    GP_ITEM_TEXT,
    GP_ITEM_IMAGE,
    GP_ITEM_LINK, /* leaves no ink */
} gp_item_kind;

typedef struct gp_item {
    gp_item_kind kind;
    gp_pen pen;          /* a stroke's; fills and text use only its ink */
    size_t first, count; /* a fill's or stroke's nodes, or a text's glyphs of one font and weight */
    double size;         /* of text */
    double degrees;      /* text is turned about each glyph's origin, an image about (x, y) */
    gp_rect area;        /* of an image or link */
    const gp_image *image;
    int target_page;     /* of a link, from 1; */
    const char *address; /* or where on the web it leads, which must outlive the picture */
} gp_item;

/* Empty when zeroed. It borrows fonts and images, which must outlive it. Read the fields freely. */
typedef struct gp_picture {
    GP_LIST(gp_item) items;
    gp_path path; /* the nodes of all items, then those not yet painted */
    size_t painted_nodes;
    GP_LIST(gp_placed_glyph) glyphs;
} gp_picture;

void gp_picture_clear(gp_picture *picture); /* keeps the memory, for the next page */
void gp_picture_free(gp_picture *picture);

/* These paint the figures added to picture->path since the last of them was called, if any:
 *     gp_path_rect(&picture.path, rect);
 *     gp_picture_stroke(&picture, (gp_pen){.width = 1}); */
void gp_picture_fill(gp_picture *picture, gp_ink ink);
void gp_picture_stroke(gp_picture *picture, gp_pen pen);
void gp_picture_fill_rect(gp_picture *picture, gp_rect rect, gp_ink ink);

/* Joins the last item if that is text of the same font, size and ink. See draw/type.h for words. */
void gp_picture_glyph(gp_picture *picture, const gp_glyph *glyph, gp_point at, double size,
                      gp_ink ink);

/* Stretches the image over `area`. */
void gp_picture_image(gp_picture *picture, const gp_image *image, gp_rect area);
void gp_picture_link(gp_picture *picture, gp_rect area, int target_page);
void gp_picture_web_link(gp_picture *picture, gp_rect area, const char *address);

/* Adds a copy of `other`, which must be another picture. Lines and type scale with it. */
void gp_picture_append(gp_picture *picture, const gp_picture *other, gp_placement placement);

/* Fails on a character that cannot be printed, naming it, and on a number that no page could hold.
 * Every back end calls this, so no character is dropped in silence. */
gp_status gp_picture_check(const gp_picture *picture, gp_error *error);

/* Whether any ink or image would look different in grey. */
bool gp_picture_has_colour(const gp_picture *picture);

/* Where the ink really goes, with half of each stroke, mitres and glyph overhang. An item without
 * ink (a link, a space) has bounds of no width. */
gp_rect gp_item_bounds(const gp_picture *picture, const gp_item *item);
gp_rect gp_picture_bounds(const gp_picture *picture);

/* Appends the shapes of a text item's glyphs. */
void gp_item_outlines(gp_path *out, const gp_picture *picture, const gp_item *item);

/* Appends the characters of a text item in reading order, as UTF-8. */
void gp_item_text(gp_buffer *out, const gp_picture *picture, const gp_item *item);

#endif
