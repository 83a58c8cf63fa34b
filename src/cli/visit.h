/* What the database's commands share: an open store and a listing, for the length of one call. */
#ifndef GP_CLI_VISIT_H
#define GP_CLI_VISIT_H

#include "cli/database.h"
#include "cli/print.h"
#include "formats/escape.h"
#include "store/describe.h"

typedef struct gp_visit {
    const gp_args *args;
    gp_store *store;
    gp_listing listing;
    gp_buffer *out; /* the listing's text, which is printed if the body succeeds */
} gp_visit;

typedef gp_status gp_visit_body(gp_visit *visit, gp_error *error);

/* Runs `body` with the formats up to `last`. GP_STORE_TRIAL here is for a report: it only reads,
 * and before the usual database exists it says so and shows an empty one. */
gp_status gp_visit_database(const gp_args *args, gp_store_mode mode, gp_format last,
                            gp_visit_body *body, gp_error *error);

bool gp_visit_wants_json(const gp_visit *visit);

/* Appends where an edition prints a puzzle: "number 12" or "2027-01-04". */
void gp_put_place(gp_buffer *out, const gp_place *place);

#endif
