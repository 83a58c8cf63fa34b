/* Copying the built-in layouts out, with the other files that users edit. */
#ifndef GP_PUBLISH_TEMPLATES_H
#define GP_PUBLISH_TEMPLATES_H

#include "config/template.h"

typedef struct gp_copied {
    int written, kept; /* a file that is there already is kept as it is */
} gp_copied;

/* Copies the files of templates/ and config/ into `folder`, and makes db/ there. */
gp_status gp_templates_copy(gp_copied *out, const char *folder, gp_error *error);

#endif
