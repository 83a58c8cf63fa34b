/* Tells a change of look from one that may change a book's puzzles, hints or lessons. */
#ifndef GP_PUBLISH_BOOK_FINGERPRINT_H
#define GP_PUBLISH_BOOK_FINGERPRINT_H

#include "publish/book/layout.h"

/* The same for two layouts that differ only in their look. */
uint64_t gp_layout_fingerprint(const gp_layout *layout);

/* Folds in the file's size and time of change, if it exists. */
uint64_t gp_mix_file(uint64_t hash, const char *path);

#endif
