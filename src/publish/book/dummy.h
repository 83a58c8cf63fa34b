/* The printer's dummy: the book planned with blank grids, so that one which cannot fit is refused
 * before its puzzles are generated. */
#ifndef GP_PUBLISH_BOOK_DUMMY_H
#define GP_PUBLISH_BOOK_DUMMY_H

#include "editions/supply.h"
#include "publish/book/manuscript.h"

/* Fails only where the finished book would. `book` has no content yet, and is left so. */
gp_status gp_dummy_check(gp_manuscript *book, const gp_demand *sections, gp_error *error);

#endif
