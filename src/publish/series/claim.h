/* Settling the needed weeks of a schedule in the ledger. */
#ifndef GP_PUBLISH_SERIES_CLAIM_H
#define GP_PUBLISH_SERIES_CLAIM_H

#include "publish/series/schedule.h"
#include "publish/series/series.h"

/* A client claims what the series that it follows would for the same dates, and the week of any
 * earlier solution that it prints. Whatever the result, end with gp_supply_end(). */
gp_status gp_series_claim(const gp_series_export *job, gp_schedule *schedule, gp_error *error);

#endif
