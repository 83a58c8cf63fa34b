/* Pictures for a shop's listing: the cover's front and back, and a few pages, as they are trimmed.
 */
#ifndef GP_PUBLISH_BOOK_PREVIEWS_H
#define GP_PUBLISH_BOOK_PREVIEWS_H

#include "base/output.h"
#include "publish/book/stages.h"

#define GP_MOST_PREVIEWS 7

typedef struct gp_previews {
    const char *names[GP_MOST_PREVIEWS];
    int count;
} gp_previews;

/* Stages them as PNG files in `folder`, and lists them. The book must be laid out. What there is to
 * say of the cover goes to `reporter`, which may be NULL. */
gp_status gp_previews_stage(gp_previews *made, gp_output *output, const char *folder,
                            const gp_book *book, const gp_reporter *reporter, gp_error *error);

#endif
