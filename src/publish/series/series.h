/* Exporting a range of a newspaper series: claiming its puzzles and writing its files. */
#ifndef GP_PUBLISH_SERIES_SERIES_H
#define GP_PUBLISH_SERIES_SERIES_H

#include "editions/supply.h"
#include "publish/series/layout.h"

#define GP_MAX_SERIES_RANGE 3660 /* days in one export */

typedef struct gp_series_export {
    const gp_series_layout *layout;
    gp_supply *supply; /* with its store, levels and request set */
    gp_date from, to;
    bool replaces;
    gp_date replaced;
    int replaced_slot; /* from 1; 0 for every puzzle of that issue */
    const char *folder;

    /* Results. */
    int written, listed; /* issues written now, and in the folder altogether */
    double block_height;
} gp_series_export;

/* Nothing is claimed unless every file could be staged, and no file changes unless it is. */
gp_status gp_series_run(gp_series_export *job, gp_error *error);

#endif
