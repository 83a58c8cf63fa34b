/* Turns a layout's sections into what is asked of the ledger. */
#ifndef GP_PUBLISH_BOOK_DEMANDS_H
#define GP_PUBLISH_BOOK_DEMANDS_H

#include "editions/supply.h"
#include "publish/book/layout.h"

/* Gives one demand for each section, in `arena`. It reads, checks and rates the author's files. */
gp_status gp_layout_demands(gp_demand **out, gp_arena *arena, const gp_layout *layout,
                            const gp_levels *levels, const gp_reporter *reporter, gp_error *error);

#endif
