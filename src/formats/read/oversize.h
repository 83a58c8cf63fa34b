/* Grids larger than any that gridpress has. Each gets one refusal, and not one for each row. */
#ifndef GP_FORMATS_READ_OVERSIZE_H
#define GP_FORMATS_READ_OVERSIZE_H

#include "formats/entry.h"
#include "formats/read/source.h"

/* The side of such a grid that the line could start or be, or 0. */
int gp_oversize_side(const char *line);

/* If the line, which is simplified, and those after it are one, takes them and refuses the entry.
 * Either way, the last line that the source gave is no longer valid. */
bool gp_refuse_oversize(gp_entry *entry, const char *line, gp_source *source);

#endif
