/* Looking at the lines that a source has yet to give, without taking them. Doing so spoils the line
 * that it gave last. */
#ifndef GP_FORMATS_READ_LOOKOUT_H
#define GP_FORMATS_READ_LOOKOUT_H

#include "formats/read/source.h"

typedef struct gp_lookout {
    gp_source *source;
    int64_t line; /* the number of the last that was looked at */
    size_t offset;
    gp_buffer typed, simplified;
} gp_lookout;

gp_lookout gp_lookout_start(gp_source *source);
void gp_lookout_free(gp_lookout *ahead);

/* The next line, simplified; or NULL at the end, or if it is too long to be a row. */
const char *gp_lookout_next(gp_lookout *ahead);

#endif
