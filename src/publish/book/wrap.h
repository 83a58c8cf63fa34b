/* The geometry of a cover: back, spine and front on one sheet. Painters ask it where things may go,
 * and never which printer or binding it is for.
 *
 *     | bleed | back | hinge | spine | hinge | front | bleed |
 *
 * A hardcover's panels are its boards, and its bleed is the margin that is folded round them. A
 * paperback has no hinges. A book that is bound on the right has its front at the left. */
#ifndef GP_PUBLISH_BOOK_WRAP_H
#define GP_PUBLISH_BOOK_WRAP_H

#include "publish/book/layout.h"

/* From the top left of the sheet. */
typedef struct gp_panel {
    gp_rect face; /* what shows on the finished book */
    gp_rect safe; /* where type may stand; it has no width on a spine too thin for any */
    gp_rect art;  /* what a background must fill: the three together are the sheet */
} gp_panel;

typedef struct gp_wrap {
    gp_page_size media;
    gp_rect trim; /* round the three faces */
    gp_panel back, spine, front;
    gp_rect barcode; /* on the back, to be left to gp_wrap_paint_barcode(); zero if there is none */
    int pages;
} gp_wrap;

/* Fails if the spine's width is neither given nor known for the printer. */
gp_status gp_wrap_make(gp_wrap *out, const gp_layout *layout, int pages, gp_error *error);

/* Paints the ISBN's barcode, or the white box in which the printer puts its own. Call it last. */
void gp_wrap_paint_barcode(gp_picture *picture, const gp_wrap *wrap, const gp_layout *layout,
                           gp_family *family);

#endif
