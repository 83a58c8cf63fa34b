/* Paints the cover into its wrap. cover_parts.h maps the work. */
#ifndef GP_PUBLISH_BOOK_COVER_H
#define GP_PUBLISH_BOOK_COVER_H

#include "publish/book/manuscript.h"
#include "publish/book/wrap.h"

/* Fails if the text does not fit. It crops the author's pictures to their places. */
gp_status gp_cover_paint(gp_picture *picture, const gp_manuscript *book, const gp_wrap *wrap,
                         const gp_reporter *reporter, gp_error *error);

#endif
