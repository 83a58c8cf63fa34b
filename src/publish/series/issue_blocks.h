/* Sharing out the solutions that an issue owes among its blocks. */
#ifndef GP_PUBLISH_SERIES_ISSUE_BLOCKS_H
#define GP_PUBLISH_SERIES_ISSUE_BLOCKS_H

#include "publish/series/block.h"

/* Sets the issue's blocks, which go in `arena`. It needs its records, as do the issues whose
 * solutions it prints. */
void gp_compose_issue(gp_calendar_issue *issue, gp_arena *arena, const gp_series_layout *layout,
                      const gp_calendar *calendar);

#endif
