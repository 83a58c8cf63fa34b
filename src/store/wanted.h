/* A claim's order as the column `wanted` holds it: a JSON object of the keys and values that a
 * layout would have, such as {"level":"hard","size":"9","approved":"yes"}. */
#ifndef GP_STORE_WANTED_H
#define GP_STORE_WANTED_H

#include "store/ledger.h"

/* What a gp_claim writes, besides its edition and puzzle. */
#define GP_CLAIM_COLUMNS "placed, number, date, slot, level, effort, wanted, heading, retired"

void gp_wanted_write(gp_buffer *out, const gp_claim *claim);

/* Sets the claim's order and approved_only. */
gp_status gp_wanted_read(gp_claim *claim, gp_store *store, const char *text, gp_error *error);

#endif
