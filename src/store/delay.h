/* When a series prints a puzzle's solution. */
#ifndef GP_STORE_DELAY_H
#define GP_STORE_DELAY_H

#include "grid/puzzle.h"

/* One of these, or a number of days from 1: then it is in the first issue that is so much later. */
typedef int gp_delay;
enum {
    GP_DELAY_NEXT_ISSUE = 0,
    GP_DELAY_SAME_DAY = -1,
    GP_DELAY_FOREVER = -2,
    GP_LONGEST_DELAY = 366
};

/* Whether the solution must stay out of the files of the puzzle's own date. */
static inline bool gp_delay_withholds(gp_delay delay)
{
    return delay > 0 || delay == GP_DELAY_FOREVER;
}

/* As a layout spells it: "next", "same_day", "none" or "7". */
gp_name gp_delay_name(gp_delay delay);
bool gp_delay_parse(gp_delay *out, const char *text);

#endif
