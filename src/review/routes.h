/* From a request to its reply, with no sockets. Any number of threads may answer at once. */
#ifndef GP_REVIEW_ROUTES_H
#define GP_REVIEW_ROUTES_H

#include "config/pools.h"
#include "review/jobs.h"

#define GP_MAX_REQUEST_BODY ((size_t)1 << 20)
#define GP_MAX_UPLOAD ((size_t)64 << 20)

/* What the server was started with. None of it changes while it runs. */
typedef struct gp_review {
    const char *database; /* which need not exist */
    const gp_levels *levels;
    const gp_reporter *reporter; /* only asked whether the server is stopping; may be NULL */
    int port;

    /* The studio sets these, and the desk alone leaves them zero. */
    const char *home;                   /* the page's file for "/" */
    const char *secret;                 /* which every POST must carry */
    const struct gp_route *more_routes; /* see review/api.h */
    gp_jobs *jobs;
    struct gp_studio *studio;
} gp_review;

typedef struct gp_request {
    const char *method;
    const char *target;                     /* the path and any query, still encoded */
    const char *host, *origin, *fetch_site; /* those headers, or NULL */
    const char *secret;                     /* the header X-Gridpress-Secret, or NULL */
    const char *body;                       /* followed by a NUL */
    size_t body_length;                     /* past the limit, `body` is not read */
} gp_request;

typedef struct gp_reply {
    unsigned code;
    const char *type;
    const char *allow;  /* the method to use, after a 405; otherwise NULL */
    char download[128]; /* the name to save it under; "" to show it */
    gp_buffer body;     /* the caller frees it */
} gp_reply;

/* Reads the pools as they are now: the running daemon's, or else those of config/daemon.yaml. */
gp_status gp_review_pools(gp_pools *out, const gp_review *review, gp_error *error);

/* The most that the request's body may hold. Only its headers are read. */
size_t gp_request_limit(const gp_review *review, const gp_request *request);

gp_reply gp_review_answer(const gp_review *review, const gp_request *request);

#endif
