/* In plain text, the grid that follows a puzzle may be its solution or a position in it. */
#ifndef GP_FORMATS_READ_SEQUEL_H
#define GP_FORMATS_READ_SEQUEL_H

#include "formats/read/notes.h"

typedef struct gp_sequel {
    gp_caption caption;
    bool among_answers;
    gp_entry entry;
} gp_sequel;

/* Returns whether it is no puzzle, but belongs to the entry or is somebody's solution. `caption` is
 * the entry's own. */
bool gp_sequel_absorb(const gp_sequel *next, gp_entry *entry, gp_caption caption);

#endif
