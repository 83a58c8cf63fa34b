/* One database may hold a 6x6 as a jigsaw and another as classic, each under its own ID (see
 * gp_read_other_way()). A merge matches rows by ID, so ours answers to theirs while it runs. For
 * the files of this folder only. */
#ifndef GP_STORE_TWINS_H
#define GP_STORE_TWINS_H

#include "store/store.h"

/* Call both within one transaction. A puzzle that has taken their reading meanwhile keeps their ID.
 */
gp_status gp_twins_borrow_ids(gp_store *store, gp_store *other, gp_error *error);
gp_status gp_twins_restore_ids(gp_store *store, gp_error *error);

/* Between the two, the ID that a row of `puzzles p` will have afterwards. */
#define GP_OWN_ID                                                                                  \
    "coalesce((SELECT own_id FROM twins WHERE puzzle = p.serial AND own_form = p.canonical), "     \
    "p.id)"

#endif
