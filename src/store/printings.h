/* Where editions print a puzzle, or did. */
#ifndef GP_STORE_PRINTINGS_H
#define GP_STORE_PRINTINGS_H

#include "store/ledger.h"

typedef struct gp_printing {
    char edition[GP_EDITION_NAME_SIZE];
    gp_edition_kind kind;
    bool is_locked; /* or a client that prints it is */
    bool is_client;
    gp_place place;
    /* Of a dropped puzzle: the one that is printed in its place, or ""; and when it was dropped, in
     * Unix seconds, or 0 if that is not known. */
    char heir[GP_ID_LENGTH + 1];
    int64_t dropped;
} gp_printing;

typedef GP_LIST(gp_printing) gp_printing_list;

/* Appends those that are placed, the oldest edition first; or those that are dropped, in the order
 * that they were. The caller frees out->items. */
gp_status gp_store_printings(gp_printing_list *out, gp_store *store, int64_t puzzle, bool placed,
                             gp_error *error);

#endif
