/* What stops an export, since its files could not be trusted in print. */
#ifndef GP_PUBLISH_SERIES_CHECKS_H
#define GP_PUBLISH_SERIES_CHECKS_H

#include "publish/series/folder.h"
#include "publish/series/series.h"

/* Issues that the folder has and the ledger lacks, unless they were withdrawn, were made with
 * another database or before a release. To carry on from them would print the solutions of other
 * puzzles. */
gp_status gp_series_check_folder_is_known(const gp_series_export *job, gp_series_folder *folder,
                                          gp_error *error);

/* Someone with a series at two widths may well run --replace for each, and so undo the first. */
gp_status gp_series_check_not_replaced_already(const gp_series_export *job,
                                               const gp_series_folder *folder, gp_error *error);

/* The rest need the blocks. */

/* A refresh claims nothing, so it may find a solution whose puzzle the ledger lacks. */
gp_status gp_series_check_picked(const gp_series_folder *folder, gp_error *error);

/* With `approved_only`, in this layout or the one that it follows. */
gp_status gp_series_check_approved(const gp_series_export *job, const gp_series_folder *folder,
                                   gp_error *error);

/* That `filename` gives no two files one name. */
gp_status gp_series_check_names(const gp_series_folder *folder, gp_error *error);

#endif
