#ifndef GP_REVIEW_STUDIO_COUNTS_H
#define GP_REVIEW_STUDIO_COUNTS_H

#include "publish/book/stages.h"

/* Warns where the title or the cover, in English, gives a number of puzzles that the book lacks. */
void gp_advise_on_counts(const gp_book *book, const gp_reporter *reporter);

#endif
