/* Putting a book or a series back in the ledger from its manifest. */
#ifndef GP_EDITIONS_RECOVER_H
#define GP_EDITIONS_RECOVER_H

#include "formats/manifest.h"
#include "store/ledger.h"

/* Set the manifest, and zero the rest. */
typedef struct gp_recovery {
    gp_manifest manifest;
    gp_edition edition;
    int added;     /* puzzles that the database lacked */
    int restored;  /* that the ledger lacked in that place */
    int displaced; /* that it had instead; they stay owned */
    int shared;    /* that another edition owns too */
} gp_recovery;

/* Recovers all or none, in a transaction of its own. Doing it again changes nothing. `force` lets
 * a locked edition change. */
gp_status gp_recover(gp_recovery *jobs, size_t count, gp_store *store, bool force,
                     const gp_reporter *reporter, gp_error *error);

#endif
