/* The puzzles that a book was shown with and does not own yet. Given to a later supply, perhaps in
 * another run of the program, they take their seats again as far as they are still free. */
#ifndef GP_EDITIONS_FAVOURITES_H
#define GP_EDITIONS_FAVOURITES_H

#include "editions/supply.h"

typedef GP_LIST(gp_record) gp_favourites;

/* After a book has been chosen: replaces the list with its favourites, in printing order. */
void gp_favourites_take(gp_favourites *out, const gp_supply *supply);

/* As gp_supply_book(). The favourites must have been taken from the same demands. */
gp_status gp_supply_book_with(gp_supply *supply, gp_demand *sections, size_t count,
                              const gp_favourites *favourites, gp_error *error);

#endif
