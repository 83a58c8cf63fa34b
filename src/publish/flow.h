/* All running text is set here, for books, explanations and newspaper blocks: down a column that
 * starts another page when one is full, or in a room that has a fixed place. */
#ifndef GP_PUBLISH_FLOW_H
#define GP_PUBLISH_FLOW_H

#include "draw/grid.h"
#include "publish/prose.h"
#include "publish/theme/look.h"

#define GP_FIGURE_GAP 1.6 /* beside a figure, in body sizes */

/* A publication's type and line weights. */
typedef struct gp_design {
    gp_fonts *fonts;
    gp_look look; /* what the rest comes from; it has no theme in an explanation */
    gp_type body, small;
    gp_type heading; /* bold; a book's is at the body's size, to be scaled */
    double least_type;
    gp_pen hairline, rule;
    gp_grid_style grid;
    int image_dpi; /* images shrink, within reason, to reach this */
    bool is_dense; /* lines take the whole width, and a page may end after any of them */
} gp_design;

static inline gp_type gp_type_scaled(gp_type type, double factor)
{
    type.size *= factor;
    return type;
}

/* For lines to write on, and those between the rows of a list. */
static inline gp_pen gp_design_light_rule(const gp_design *design)
{
    return (gp_pen){design->hairline.width, .ink = gp_grey(0.4)};
}

/* The type of titles, at another size and in the ink of headings. It needs a theme. */
gp_type gp_design_display(const gp_design *design, double size);

typedef struct gp_text_room {
    gp_type type;
    gp_rect area;
    gp_align align;
    double sink;       /* 0 lines the text up with the top of the area, and 1 with its foot */
    double least_size; /* if set, the type shrinks as far as this to fit, and lines are evened */
} gp_text_room;

/* Returns the height of the text, which may overrun the room. With no picture it only measures. */
double gp_set_text(gp_picture *picture, const gp_text_room *room, const char *text);
double gp_text_height(const gp_type *type, const char *text, double width);

/* Places are from the top left of each page's picture. */
typedef struct gp_flow {
    gp_design design; /* a copy, whose sizes and inks the caller may change */
    double width, height;
    double left, top;   /* margins within those; 0 until the caller sets them */
    gp_align align;     /* of text: from the start, unless the caller centres it */
    double y;           /* how far down the last page it has come */
    double figure_foot; /* of the last figure on that page */
    GP_LIST(gp_picture) pages;
    gp_arena arena; /* for phrases that need last only as long as the flow */
} gp_flow;

/* It starts with one empty page. */
gp_flow gp_flow_start(const gp_design *design, double width, double height);
void gp_flow_free(gp_flow *flow);

/* The last page. The pointer lasts until the next page is started. */
gp_picture *gp_flow_picture(gp_flow *flow);

/* The left edge of something that is `x` from the left in a left-to-right language. */
static inline double gp_flow_x(const gp_flow *flow, double x, double width)
{
    return gp_reading_x(flow->design.body.family, x, width, flow->left, flow->width);
}

/* The left edge of something that stands as the flow's text does. */
static inline double gp_flow_aligned_x(const gp_flow *flow, double width)
{
    return flow->align == GP_ALIGN_CENTRE ? (flow->left + flow->width - width) / 2
                                          : gp_flow_x(flow, flow->left, width);
}

static inline double gp_flow_column(const gp_flow *flow)
{
    return flow->width - flow->left;
}

/* The width of running text, which is less than the column's if lines would be too long to read. */
double gp_flow_measure(const gp_flow *flow);

/* How much of its first page is used. */
static inline double gp_flow_depth(const gp_flow *flow)
{
    return flow->pages.count > 1 ? flow->height : flow->y;
}

/* Starts a new page unless this one has `height` left, or is empty. */
void gp_flow_need(gp_flow *flow, double height);

/* Leaves a gap of so many body sizes, except at the top of a page. */
void gp_flow_space(gp_flow *flow, double ems);

/* Moves the pages of `part` into the flow, the first of them with its top left at (x, flow->y),
 * as gp_flow_x() places it, and frees it. */
void gp_flow_join(gp_flow *flow, gp_flow *part, double x);

/* The same, with `part` at the foot of a page. */
void gp_flow_join_at_foot(gp_flow *flow, gp_flow *part);

/* Copies the last page to `corner` of another picture, and frees the flow. */
void gp_flow_paste(gp_picture *picture, gp_flow *flow, gp_point corner);

/* The place for a figure, here. Text goes on beside it until gp_flow_clear() moves below it. */
gp_square gp_flow_figure(gp_flow *flow, double side);
void gp_flow_clear(gp_flow *flow);

void gp_flow_text(gp_flow *flow, const gp_type *type, const char *text);

/* Sets the paragraph, from the start of the line or in the centre, and frees it. */
void gp_flow_paragraph(gp_flow *flow, gp_paragraph *paragraph, double indent, gp_align align);

/* For titles: shrinks the type until the text takes no more than `height`, if it can. */
void gp_flow_fitted(gp_flow *flow, const gp_type *type, const char *text, double height);

/* A line across the column. */
void gp_flow_rule(gp_flow *flow, gp_pen pen);

/* A word, and a line to write on from there to `right`. The flow stays where it is. */
void gp_flow_blank(gp_flow *flow, const gp_type *type, const char *word, gp_point start,
                   double right);

void gp_flow_ornament(gp_flow *flow, const gp_ornament *ornament, double most_height);

/* The title at the top of a page, over the theme's rule or divider; and a lesser heading. */
void gp_flow_title(gp_flow *flow, const char *text);
void gp_flow_heading(gp_flow *flow, const char *text);
void gp_flow_heading_block(gp_flow *flow, const gp_prose_block *block);

void gp_flow_prose(gp_flow *flow, gp_prose prose);
void gp_flow_markup(gp_flow *flow, const char *text);

/* An image or a QR code, in the middle of the column and on one page with its caption. */
void gp_flow_illustration(gp_flow *flow, const gp_prose_block *figure, double most_height);

#endif
