/* The folders to which a series and its clients have been exported, after a change in the ledger.
 * One is stale if it shows a puzzle, a solution or a date that the ledger no longer has there. */
#ifndef GP_PUBLISH_SERIES_REFRESH_H
#define GP_PUBLISH_SERIES_REFRESH_H

#include "config/date.h"
#include "store/folders.h"

typedef struct gp_stale_folder {
    gp_known_folder known;
    int stale, withdrawn; /* issues */
    gp_date first;        /* of those */
    const char *trouble;  /* why it could not be checked or mended, or NULL */
} gp_stale_folder;

/* Set the first four, and zero the rest. */
typedef struct gp_refresh {
    gp_store *store;
    int64_t edition; /* or 0 for every series */
    bool only_checks;
    const gp_reporter *reporter;

    int known;                        /* folders that still have a manifest */
    GP_LIST(gp_stale_folder) folders; /* those that were stale, or gave trouble */
    gp_arena arena;
} gp_refresh;

/* Writes the stale issues again, each folder with the layout that wrote it last, and removes the
 * files of withdrawn ones. Trouble with one folder does not stop the others. */
gp_status gp_refresh_run(gp_refresh *job, gp_error *error);
void gp_refresh_free(gp_refresh *job);

/* Appends such words as "output/herald (2 issues from 2027-01-09)". */
void gp_describe_stale_folder(gp_buffer *out, const gp_stale_folder *folder);

/* Tells the reporter which folders of a series are stale, and the command that mends them. */
void gp_note_stale_folders(gp_store *store, const gp_edition *series, const gp_reporter *reporter);

#endif
