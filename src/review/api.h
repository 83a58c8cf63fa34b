/* The handlers of the JSON routes, private to review/. docs/review.md describes each. */
#ifndef GP_REVIEW_API_H
#define GP_REVIEW_API_H

#include "formats/json.h"
#include "review/form.h"
#include "review/routes.h"

/* Of a batch or an attempt, which a client may choose: what JavaScript holds exactly. */
#define GP_LARGEST_NAME (((int64_t)1 << 53) - 1)

/* A handler adds keys to the open object in `json`. If it fails, they are thrown away. */
typedef struct gp_route_call {
    const gp_review *review;
    gp_form form;
    gp_store *store; /* open if the route asks for it, and in the transaction that it asks for */
    gp_json json;
    bool explains_failure; /* unless this is set: they then go with the error */
} gp_route_call;

typedef gp_status gp_handler(gp_route_call *call, gp_error *error);

gp_handler gp_api_choices, gp_api_overview;                       /* api_overview.c */
gp_handler gp_api_puzzles, gp_api_puzzle;                         /* api_puzzles.c */
gp_handler gp_api_solve, gp_api_unsolve, gp_api_moves;            /* api_solves.c */
gp_handler gp_api_decide, gp_api_undo, gp_api_swap;               /* api_decisions.c */
gp_handler gp_api_rate, gp_api_import, gp_api_steps, gp_api_hint; /* api_solver.c */

/* The puzzle that the parameter `id` names. */
gp_status gp_api_find(gp_stored *out, gp_route_call *call, gp_error *error);

/* The edition that the parameter `edition` names, as its serial; 0 without the parameter. */
gp_status gp_api_edition(int64_t *out, gp_route_call *call, gp_error *error);

/* Adds `houses` and `drawing`, which is what the grid painter makes of the rules. */
void gp_api_write_board(gp_json *json, const gp_rules *rules);
void gp_api_write_indexes(gp_json *json, const char *key, const uint8_t *indexes, int count);

/* Adds to an open array one object for each edition that prints the puzzle, or that has dropped
 * it. */
gp_status gp_api_write_places(gp_route_call *call, const gp_stored *stored, bool placed,
                              gp_error *error);

gp_status gp_api_write_solves(gp_route_call *call, int64_t serial, gp_error *error);

#endif
