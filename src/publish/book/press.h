/* Turns plans into PDF files, preflighting each page on the way. A file is appended to `out` only
 * if every rule is kept. */
#ifndef GP_PUBLISH_BOOK_PRESS_H
#define GP_PUBLISH_BOOK_PRESS_H

#include "publish/book/cover.h"
#include "publish/book/preflight.h"

/* Crops the images that bleed to the page's shape. Do it before any page is painted. */
void gp_press_crop_images(const gp_plan *plan);

/* Holds a painted page to the rules about ink, as making the file does. */
void gp_press_check_page(gp_preflight *preflight, const gp_picture *painted, const gp_plan *plan,
                         int page);

/* A booklet's pages are imposed two to a side, in the order that folding needs. */
gp_status gp_press_interior(gp_buffer *out, const gp_plan *plan, const gp_reporter *reporter,
                            gp_error *error);

gp_status gp_press_cover(gp_buffer *out, const gp_manuscript *book, const gp_wrap *wrap,
                         const gp_reporter *reporter, gp_error *error);

#endif
