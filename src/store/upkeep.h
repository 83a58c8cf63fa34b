/* Work on a whole database. Each of these makes its own transactions, and tells the store's
 * reporter of its progress. */
#ifndef GP_STORE_UPKEEP_H
#define GP_STORE_UPKEEP_H

#include "logic/level.h"
#include "store/store.h"

typedef struct gp_merged {
    int64_t added, duplicates;
    int64_t decisions, editions; /* those that were new */
    int64_t shared;              /* puzzles of its editions that another edition owns too */
} gp_merged;

/* Copies in all that `other` has and `store` lacks, or nothing. Doing it again changes nothing.
 * A rejection wins; a puzzle in two editions keeps both and is reported; editions that share a name
 * but not their puzzles stay separate. */
gp_status gp_store_merge(gp_merged *out, gp_store *store, gp_store *other, gp_error *error);

typedef struct gp_audit {
    int64_t checked, faults;
    int64_t shared; /* puzzles in several editions: no fault, as a merge or an import can do it */
    void (*fault)(void *context, const char *text);
    void *context;
} gp_audit;

/* Checks the file, every puzzle, the counts, the decisions and the ledger. Finding faults is no
 * failure. Set the callback and zero the rest. */
gp_status gp_store_verify(gp_audit *audit, gp_store *store, gp_error *error);

typedef struct gp_rerating {
    const gp_levels *levels;
    bool all; /* rate even what this version has rated */
    int jobs;
    int64_t checked, rated, moved; /* results; `moved` is to another computed level */
    int64_t published;             /* left as they are */
} gp_rerating;

/* Brings the rating and computed level of every unpublished puzzle up to date, a batch at a time.
 * A reviewer's level stands. */
gp_status gp_store_rerate(gp_rerating *work, gp_store *store, gp_error *error);

/* Checks the database and copies it as it is at one moment, while others may write. */
gp_status gp_store_backup(gp_store *store, const char *path, gp_error *error);

#endif
