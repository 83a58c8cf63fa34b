/* The handlers of the JSON routes, private to review/. docs/routes.md describes each. */
#ifndef GP_REVIEW_API_H
#define GP_REVIEW_API_H

#include "formats/json.h"
#include "formats/reader.h"
#include "logic/teaching.h"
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
    bool explains_failure;       /* unless this is set: they then go with the error */
    const gp_reporter *reporter; /* a job's own, which hears of notes and progress */
    const gp_request *upload;    /* for a route that takes one: its body is the file */
    gp_reply file;               /* sent in place of the JSON if its type is set; not by a job */
} gp_route_call;

typedef gp_status gp_handler(gp_route_call *call, gp_error *error);

typedef enum gp_store_use {
    GP_NO_STORE,
    GP_READS,      /* in one transaction; a missing database reads as empty */
    GP_WRITES,     /* under the write lock, and all or nothing */
    GP_LOCKS_LATE, /* has slow work to do first, so takes the lock itself */
    GP_TRIES,      /* likewise, and an empty one in memory stands in for a missing database */
    GP_CREATES     /* likewise, and a missing database is made */
} gp_store_use;

typedef enum gp_manner {
    GP_AT_ONCE,
    GP_AS_JOB, /* the reply is {"job": 7}, and /api/job gives the handler's when it has ended */
    GP_UPLOAD  /* the body is a file, so the parameters are in the query */
} gp_manner;

/* A table of routes ends with one that is zeroed. Whatever changes anything is a POST. */
typedef struct gp_route {
    const char *method, *path;
    gp_handler *handle;
    gp_store_use use;
    gp_manner manner;
    const char *parameters[GP_FORM_MAX_PAIRS];
} gp_route;

/* The route of a target, which may have a query; or NULL. */
const gp_route *gp_route_find(const gp_review *review, const char *target);

gp_handler gp_api_choices, gp_api_overview;                       /* api_overview.c */
gp_handler gp_api_puzzles, gp_api_puzzle;                         /* api_puzzles.c */
gp_handler gp_api_solve, gp_api_unsolve, gp_api_moves;            /* api_solves.c */
gp_handler gp_api_decide, gp_api_undo, gp_api_swap;               /* api_decisions.c */
gp_handler gp_api_rate, gp_api_import, gp_api_steps, gp_api_hint; /* api_solver.c */

/* The puzzle that the parameter `id` names. */
gp_status gp_api_find(gp_stored *out, gp_route_call *call, gp_error *error);

/* The parameters `ladder` and `variant`, which are the rating's and classic if absent. */
gp_status gp_api_ladder(gp_ladder *out, const gp_route_call *call, gp_error *error);
gp_status gp_api_variant(gp_variant *out, const gp_route_call *call, gp_error *error);

/* Narrows a filter by an order's keys, `status`, `unused`, `stock` and `edition`. */
gp_status gp_api_filter(gp_filter *filter, gp_route_call *call, gp_error *error);

/* Fails unless the parameter `text` is one puzzle with one solution, under any `variant`. */
gp_status gp_api_read_puzzle(gp_entry *entry, gp_grid *solution, gp_route_call *call,
                             gp_error *error);

/* Adds to an open array one object for each edition that prints the puzzle, or that has dropped
 * it. */
gp_status gp_api_write_places(gp_route_call *call, const gp_stored *stored, bool placed,
                              gp_error *error);

/* Adds `pools`. A slip in their file is no failure, and adds `pools_error`. */
gp_status gp_api_write_pools(gp_route_call *call, gp_error *error);

gp_status gp_api_write_solves(gp_route_call *call, int64_t serial, gp_error *error);

#endif
