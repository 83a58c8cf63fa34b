/* What a column's heading, a JSON key or an XML element's name stands for. */
#ifndef GP_FORMATS_READ_MEANING_H
#define GP_FORMATS_READ_MEANING_H

#include <stdbool.h>

typedef enum gp_meaning {
    GP_MEANS_PUZZLE,
    GP_MEANS_MAYBE_PUZZLE, /* "grid", "board": the puzzle, unless something else is */
    GP_MEANS_SOLUTION,
    GP_MEANS_VARIANT,
    GP_MEANS_REGIONS,
    GP_MEANS_CAGES,
    GP_MEANS_MARKS,
    GP_MEANS_TITLE,
    GP_MEANS_SOURCE,
    GP_MEANS_NONE
} gp_meaning;

gp_meaning gp_meaning_of(const char *name);

/* For any heading or key, such as "solved_grid" and "cage_map". */
bool gp_may_name_solution(const char *name);
bool gp_may_name_rule(const char *name);

/* Whether a variant may be named under it. */
bool gp_is_kind_heading(const char *name);

#endif
