/* A 9x9 position as 729 characters: nine for each cell, with a dot or 0 for a digit ruled out. */
#ifndef GP_FORMATS_READ_CANDIDATE_STRING_H
#define GP_FORMATS_READ_CANDIDATE_STRING_H

#include "formats/entry.h"

/* Returns false, leaving the entry alone, if the line is no such string. */
bool gp_read_candidate_string(gp_entry *entry, const char *line);

#endif
