/* What a book was last shown with, kept in a hidden file beside its layout until it is built, so
 * that stopping the studio loses neither its puzzles nor a swap. The file claims nothing: whatever
 * in it cannot be read, or is no longer free, is chosen afresh. */
#ifndef GP_REVIEW_STUDIO_DRAFTS_H
#define GP_REVIEW_STUDIO_DRAFTS_H

#include "publish/book/stages.h"

/* Before a book's first choice, and after it is revised. Sets *seed if there is a file. */
gp_status gp_draft_recall(gp_book *book, uint64_t *seed, gp_error *error);

/* After a choice: makes its puzzles the book's favourites, and writes them. A folder that cannot be
 * written to is no failure. */
void gp_draft_keep(gp_book *book);

#endif
