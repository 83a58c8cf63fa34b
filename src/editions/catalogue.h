/* An edition that only lists puzzles: those imported as published, or handed out under a name. */
#ifndef GP_EDITIONS_CATALOGUE_H
#define GP_EDITIONS_CATALOGUE_H

#include "editions/edition.h"

/* Finds or begins the edition, in the open transaction, so that puzzles can be added to it. Fails
 * with GP_REFUSED if it is locked and `force` is not set. */
gp_status gp_edition_open_catalogue(gp_edition *out, int *last_number, gp_store *store,
                                    const char *name, bool force, gp_error *error);

#endif
