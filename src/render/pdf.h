/* Pictures to PDF, a page at a time. Fonts are embedded and their text can be extracted. The same
 * pages give the same bytes when SOURCE_DATE_EPOCH is set, or when there is no metadata. */
#ifndef GP_RENDER_PDF_H
#define GP_RENDER_PDF_H

#include "draw/colour.h"
#include "draw/picture.h"

/* Greys are never written as RGB, whichever of these is chosen. */
typedef enum gp_colour_mode {
    GP_COLOUR_SCREEN, /* colours and images stay RGB */
    GP_COLOUR_PRESS,  /* they become CMYK, and greys K */
    GP_COLOUR_BLACK,  /* they become tints of K */
} gp_colour_mode;

typedef struct gp_pdf_options {
    const char *title, *author, *language; /* any may be NULL; they are copied */
    gp_colour_mode colour;
    gp_separator *separator; /* for CMYK; if NULL, one with the system's profile */
    bool rich_greys;         /* in CMYK, large areas of grey and black take all four inks */
    bool pdfx;               /* PDF/X-1a:2001: no RGB, links or bookmarks, and always metadata */
    bool right_to_left; /* its pages turn from left to right, and viewers should pair them so */
    bool no_metadata;   /* no title, author, dates or producer */
} gp_pdf_options;

typedef struct gp_pdf_page {
    double width, height; /* the MediaBox, whose top left is the picture's origin */
    gp_rect trim;         /* zero when there is no bleed */
} gp_pdf_page;

typedef struct gp_pdf gp_pdf;

/* The fonts and images of its pages must outlive it, and the fonts come from one gp_fonts. */
gp_pdf *gp_pdf_new(const gp_pdf_options *options);
void gp_pdf_free(gp_pdf *pdf);

/* The picture can be cleared straight afterwards. Its links may lead to pages still to come. */
gp_status gp_pdf_add_page(gp_pdf *pdf, const gp_picture *picture, const gp_pdf_page *page,
                          gp_error *error);

/* Pages count from 1. A nested bookmark goes under the last one that was not. */
void gp_pdf_bookmark(gp_pdf *pdf, const char *title, int page, bool nested);

/* Appends the file to `out`. Call it once. */
gp_status gp_pdf_finish(gp_pdf *pdf, gp_buffer *out, gp_error *error);

#endif
