/* A zip of some of a folder's files, made in memory. */
#ifndef GP_REVIEW_STUDIO_ARCHIVE_H
#define GP_REVIEW_STUDIO_ARCHIVE_H

#include "base/buffer.h"
#include "base/memory.h"

typedef GP_LIST(const char *) gp_archive_names;

/* `out` starts empty. If they are too much for one zip, the advice is to take fewer `things`. */
gp_status gp_archive(gp_buffer *out, const char *folder, const gp_archive_names *names,
                     const char *things, gp_error *error);

#endif
