/* What an editor must be told after an export: where the issues differ from what the layout says,
 * and which files must not be printed. */
#ifndef GP_PUBLISH_SERIES_NOTES_H
#define GP_PUBLISH_SERIES_NOTES_H

#include "publish/series/folder.h"
#include "publish/series/series.h"

/* The notes go to the job's reporter. It also sets `has_changed`. */
void gp_series_give_notes(gp_series_export *job, const gp_series_folder *folder);

#endif
