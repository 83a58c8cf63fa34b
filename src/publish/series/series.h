/* Exporting a newspaper series: claiming its puzzles and writing its files.
 *
 *     layout.h        its YAML file
 *     schedule.h      its issues (calendar.h), and when each solution is printed (answers.h)
 *     claim.h         settling those in the ledger
 *     issue_blocks.h  an issue's blocks (block.h), their plans and their painting
 *     folder.h        the files, and notes.h what the editor is told
 *     secrecy.h       withheld answers, beyond this layout's own files
 *     refresh.h       the folders that a change has made stale */
#ifndef GP_PUBLISH_SERIES_SERIES_H
#define GP_PUBLISH_SERIES_SERIES_H

#include "publish/series/answers.h"

#define GP_MAX_SERIES_RANGE 3660 /* days in one export */

typedef enum gp_series_task {
    GP_SERIES_EXPORT,
    GP_SERIES_PROOF,   /* claims the puzzles, approved or not, and writes only proof.pdf */
    GP_SERIES_REFRESH, /* claims nothing, and mends the folder's stale issues */
    GP_SERIES_CHECK,   /* only counts those */
} gp_series_task;

typedef struct gp_series_export {
    gp_series_task task;
    const gp_series_layout *layout;
    gp_supply
        *supply; /* with its store, its request's layout or answer, and to claim, its levels */
    gp_date_range dates; /* GP_NO_DATES to refresh or check */
    bool replaces;
    gp_date replaced;
    int replaced_slot; /* from 1; 0 for every puzzle of that issue */
    const char *folder;

    /* Results. */
    gp_edition edition;
    int written, listed; /* issues written now, and in the folder altogether */
    int withdrawn;       /* issues whose files a refresh removes */
    gp_date first_stale; /* among those written or withdrawn */
    int unapproved;      /* puzzles in a proof */
    bool withholds;      /* the folder's lists have an answer that its dated files lack */
    bool has_changed;    /* other folders may now be stale */
    double block_width, block_height;
} gp_series_export;

/* Nothing is claimed unless every file could be staged, and no file changes unless it is. */
gp_status gp_series_run(gp_series_export *job, gp_error *error);

#endif
