/* The points on the rating scale, in tenths, where the generator's own methods change. */
#ifndef GP_GENERATE_RUNGS_H
#define GP_GENERATE_RUNGS_H

enum {
    GP_RATED_LAST_CELL = 10,
    GP_RATED_BOX_SCANNING = 12,
    GP_RATED_LINE_SCANNING = 15,
    GP_RATED_PAST_SCANNING = 17, /* the easiest step that is not a hidden single */
    GP_RATED_NAKED_SINGLE = 23,
    GP_RATED_LAST_TRIPLE = 40,
    GP_RATED_LAST_UNCHAINED = 62,
    GP_RATED_SHORT_CHAIN = 72,
};

#endif
