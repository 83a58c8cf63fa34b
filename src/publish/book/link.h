/* Where the QR code by each puzzle leads. */
#ifndef GP_PUBLISH_BOOK_LINK_H
#define GP_PUBLISH_BOOK_LINK_H

#include "publish/book/manuscript.h"

/* Checks that each puzzle has an address, and sets book->qr_side to suit the longest. */
gp_status gp_links_measure(gp_manuscript *book, gp_error *error);

/* The address, in `arena`. */
gp_status gp_puzzle_link(const char **out, gp_arena *arena, const gp_layout *layout,
                         const gp_book_puzzle *puzzle, gp_error *error);

#endif
