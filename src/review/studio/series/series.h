/* The routes of the Series view. The page sends the layout's text with each, and nothing is kept.
 *
 *     series.c    reading the layout, and finding its issues and its folder
 *     calendar.c  what each date prints
 *     pictures.c  its blocks, with stand-ins where that helps
 *     changes.c   exporting, replacing, withdrawing and refreshing
 *     zip.c       some dates' files as one */
#ifndef GP_REVIEW_STUDIO_SERIES_SERIES_H
#define GP_REVIEW_STUDIO_SERIES_SERIES_H

#include "publish/series/block_plan.h"
#include "publish/series/schedule.h"
#include "review/studio/handlers.h"

/* Empty when zeroed. */
typedef struct gp_open_series {
    const char *path;
    gp_document *document;
    gp_series_layout layout;
    gp_schedule schedule;
    gp_block_plans plans;
} gp_open_series;

/* Reads `text` as the file at series->path. Call gp_series_close() whatever the result. */
gp_status gp_series_read(gp_open_series *series, const char *text, const gp_reporter *reporter,
                         gp_error *error);
void gp_series_close(gp_open_series *series);

/* Lists the issues of `dates`, with their blocks and plans, and claims nothing. A series that has
 * no start yet is taken to begin on `begins`. */
gp_status gp_series_look(gp_open_series *series, gp_store *store, const gp_edition_request *request,
                         gp_date_range dates, gp_date begins, gp_error *error);

/* The folder in output/ to which this layout exports this edition, or else one that is no other's.
 */
gp_status gp_series_usual_folder(const char **out, gp_route_call *call,
                                 const gp_open_series *series, gp_error *error);

/* Leaves *out as it is when the parameter is absent. */
gp_status gp_api_date(gp_date *out, const gp_route_call *call, const char *name, gp_error *error);

/* The parameters `from` and `to`. */
gp_status gp_api_dates(gp_date_range *out, const gp_route_call *call, gp_error *error);

/* Adds an issue's `blocks`, each of `width`, `height` and `svg`. With `levels`, a puzzle that has
 * not been picked is drawn as a stand-in, and not blank. */
gp_status gp_api_write_blocks(gp_json *json, const gp_open_series *series,
                              const gp_calendar_issue *issue, const gp_levels *levels,
                              gp_error *error);

#endif
