/* The editions that a layout could mean when no flag names one. */
#ifndef GP_EDITIONS_READINGS_H
#define GP_EDITIONS_READINGS_H

#include "editions/history.h"

/* Why an edition is a reading. Only the first is beyond doubt. */
typedef enum gp_ground {
    GP_GROUND_SETTLED,  /* the layout has built it under this title, or states it */
    GP_GROUND_MOVED,    /* it was built under this title from a layout that is gone or rewritten */
    GP_GROUND_COPIED,   /* it was built in the project of which this is a copy */
    GP_GROUND_RETITLED, /* the layout has built it under another title */
    GP_GROUND_RESTATED, /* it was built before an `edition:` line was added, changed or removed */
    GP_GROUND_FLAGGED,  /* the layout has built it, named by a flag */
    GP_GROUND_JOINED,   /* the layout states it, and it has never had this title */
    GP_GROUND_NAMESAKE, /* something else has made it, under the name of the layout */
} gp_ground;

typedef struct gp_reading {
    gp_edition edition;
    gp_ground ground;
    const gp_past *past; /* the build that speaks for it, or NULL */
} gp_reading;

typedef struct gp_readings {
    GP_LIST(gp_reading) list; /* each edition once, the likeliest first; empty for a new layout */
    const gp_reading *doubt;  /* the first that is in doubt, or NULL */
    gp_edition stated;        /* the one that `edition:` names; its serial is 0 if there is none */
} gp_readings;

/* The caller frees out->list.items whatever the result. */
gp_status gp_readings_of(gp_readings *out, gp_history *history, gp_error *error);

const gp_reading *gp_reading_for(const gp_readings *readings, int64_t edition);

/* Whether the edition can be built under the request's title without asking. */
bool gp_has_borne_title(const gp_history *history, const gp_edition *edition);

/* Fails with GP_REFUSED and the doubt in words, and gives the request's question its choices: the
 * doubt, the other readings and, if `offers_new`, a new edition. */
gp_status gp_ask(gp_history *history, const gp_readings *readings, const gp_reading *doubt,
                 bool offers_new, gp_error *error);

#endif
