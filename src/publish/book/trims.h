/* The usual sizes of page, for advice on one that is too small. */
#ifndef GP_PUBLISH_BOOK_TRIMS_H
#define GP_PUBLISH_BOOK_TRIMS_H

#include "publish/book/layout.h"

typedef struct gp_trim {
    const char *name; /* as a layout writes it */
    gp_page_size size;
} gp_trim;

/* The next wider that the layout's printer takes, or the first after NULL; then NULL. */
const gp_trim *gp_next_trim(const gp_layout *layout, const gp_trim *last);

#endif
