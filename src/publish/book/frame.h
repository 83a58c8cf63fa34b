/* What every page of a book shares: its size, bleed, margins, and running head and foot. All ink,
 * page numbers included, stays inside the margins. */
#ifndef GP_PUBLISH_BOOK_FRAME_H
#define GP_PUBLISH_BOOK_FRAME_H

#include "publish/book/aside.h"

typedef struct gp_frame {
    gp_page_size trim, media;
    double bleed, inner_bleed;
    bool mirror;
    bool binds_right;
    gp_margins margins;
    double least_margin, least_gutter; /* the printer's */
    double header, footer;             /* their heights, each with its gap */
    double width, height;              /* of the body, between them */
} gp_frame;

/* What the placeholders of a running head stand for on one page. */
typedef struct gp_folio {
    int page, pages;
    const char *section;
    gp_asides asides;
    const gp_design *design; /* its section's; or NULL for the book's */
    bool has_header, has_footer;
    bool has_answers; /* hints or solutions */
} gp_folio;

/* Fails on a size or margin that the printer does not take in a book of this many pages. */
gp_status gp_frame_check(const gp_layout *layout, int pages, gp_error *error);

/* The frame of a book of `pages`, with room for the running heads of the `sections` named, and for
 * the `widest` asides. */
gp_status gp_frame_make(gp_frame *out, const gp_manuscript *book, int pages,
                        const char *const *sections, size_t section_count, gp_asides widest,
                        gp_error *error);

/* Pages count from 1, and odd ones are on the right unless the book is bound there. */
static inline bool gp_frame_is_mirrored(const gp_frame *frame, int page)
{
    return (frame->mirror && page % 2 == 0) != frame->binds_right;
}

/* These are from the top left of the page with its bleed. */
gp_rect gp_frame_trim(const gp_frame *frame, int page);
gp_rect gp_frame_inside_margins(const gp_frame *frame, int page);
gp_rect gp_frame_body(const gp_frame *frame, int page);

/* How large the body would be on pages of another size. */
gp_page_size gp_frame_body_on(const gp_frame *frame, const gp_layout *layout, gp_page_size trim);

/* Where a background or border goes: over all the page if it bleeds, or else as near the edges as
 * the printer allows. */
gp_rect gp_frame_backdrop(const gp_frame *frame, int page);

void gp_frame_draw(gp_picture *picture, const gp_frame *frame, const gp_manuscript *book,
                   const gp_folio *folio);

#endif
