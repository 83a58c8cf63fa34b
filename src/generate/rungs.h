/* The points on the rating scale, in tenths, where the generator's own methods change. */
#ifndef GP_GENERATE_RUNGS_H
#define GP_GENERATE_RUNGS_H

enum {
    GP_RATED_LAST_CELL = 10,
    GP_RATED_BOX_SCANNING = 12,
    GP_RATED_LINE_SCANNING = 15,
    GP_RATED_CAGE_REMAINDER = 16,
    GP_RATED_PAST_SCANNING = 17, /* the easiest step that is not a hidden single */
    GP_RATED_CAGE_SUM = 18,
    GP_RATED_DIRECT_CLAIMING = 19,
    GP_RATED_DIRECT_PAIR = 20,
    GP_RATED_CAGE_PAIR = 20,
    GP_RATED_NAKED_SINGLE = 23,
    GP_RATED_ONE_INNIE = 24,
    GP_RATED_DIRECT_TRIPLE = 25,
    GP_RATED_CAGE_FIT = 25,
    GP_RATED_LAST_SWEPT = 25,
    GP_RATED_LAST_TRIPLE = 40,
    GP_RATED_LAST_UNCHAINED = 62,
    GP_RATED_SHORT_CHAIN = 72,
};

#endif
