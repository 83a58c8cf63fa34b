/* What the files that read a series' layout share. */
#ifndef GP_PUBLISH_SERIES_LAYOUT_PARTS_H
#define GP_PUBLISH_SERIES_LAYOUT_PARTS_H

#include "publish/series/layout.h"

/* The keys that gp_series_read_slot() reads, as rows of a table. */
#define GP_SLOT_FIELDS                                                                             \
    {"heading", GP_OTHER_FIELD}, {"label", GP_OTHER_FIELD}, {"rules", GP_OTHER_FIELD},             \
        {"credit", GP_OTHER_FIELD}, {"width", GP_OTHER_FIELD},                                     \
    {                                                                                              \
        "solution", GP_OTHER_FIELD                                                                 \
    }

/* Reads whichever of those the mapping has. The fonts must be open. */
gp_status gp_series_read_slot(gp_slot *slot, const gp_series_layout *layout, const gp_node *map,
                              gp_error *error);

/* Reads days, special and skip. A client's `followed` must have been read. */
gp_status gp_series_read_days(gp_series_layout *layout, gp_error *error);

#endif
