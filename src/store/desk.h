/* What the review page asks of the database: charts, pages of the queue, and test solves. Each
 * reads tables of counts and a few index entries, so it hardly slows as the database grows.
 * The caller frees the items of every list. */
#ifndef GP_STORE_DESK_H
#define GP_STORE_DESK_H

#include "base/memory.h"
#include "store/puzzles.h"

/* How many puzzles share a level, a rating and a whole number of minutes. */
typedef struct gp_tally {
    gp_level level;
    int rating, minute;
    int64_t count;
} gp_tally;

typedef GP_LIST(gp_tally) gp_tally_list;

typedef struct gp_technique_use {
    int64_t needed, hardest; /* the puzzles that need it at any step, and as their hardest */
} gp_technique_use;

typedef struct gp_overview {
    int64_t statuses[GP_REVIEW_STATUS_COUNT];
    int64_t published;
    gp_tally_list ratings; /* every puzzle; `minute` is 0 */
    gp_tally_list minutes; /* classic 9x9 only */
    gp_technique_use techniques[GP_TECHNIQUE_COUNT];
} gp_overview;

/* `out` must be zeroed. */
gp_status gp_desk_overview(gp_overview *out, gp_store *store, gp_error *error);

/* Why a puzzle needs a look. */
typedef enum gp_concern {
    GP_CONCERN_SLOW,          /* its minutes are far above its level's mean */
    GP_CONCERN_QUICK,         /* or far below */
    GP_CONCERN_HARDEST_FIRST, /* a solver is stuck before writing anything */
    GP_CONCERN_SOLVES,        /* its test solves took far more or less than its minutes */
    GP_CONCERN_COUNT
} gp_concern;

typedef enum gp_queue_sort {
    GP_SORT_NEWEST,
    GP_SORT_OLDEST,
    GP_SORT_EASIEST,
    GP_SORT_HARDEST,
    GP_SORT_QUICKEST, /* these two list only puzzles that have minutes */
    GP_SORT_SLOWEST,
    GP_SORT_PRINTED, /* needs the filter to have an edition */
    GP_SORT_COUNT
} gp_queue_sort;

extern const char *const gp_concern_names[GP_CONCERN_COUNT];
extern const char *const gp_queue_sort_names[GP_SORT_COUNT];

/* A place in one sort's order, which holds whatever rows come and go. */
typedef struct gp_queue_position {
    int64_t key, serial;
} gp_queue_position;

typedef enum gp_page_start {
    GP_PAGE_AT_OFFSET,
    GP_PAGE_FROM, /* the row at the position, if it is still listed, is the first */
    GP_PAGE_AFTER,
    GP_PAGE_BEFORE, /* the page ends there, unless that would leave it short */
} gp_page_start;

typedef struct gp_queue_request {
    gp_filter filter; /* its order, statuses, `unused` and `edition` are read */
    bool needs_look;  /* only the most striking of the unreviewed puzzles with a concern */
    gp_queue_sort sort;
    gp_page_start start;
    gp_queue_position position;
    int offset, limit;
} gp_queue_request;

typedef struct gp_queue_row {
    gp_queue_position position;
    unsigned concerns; /* bit c for concern c */
} gp_queue_row;

typedef struct gp_queue {
    GP_LIST(gp_queue_row) rows;
    int64_t offset, total;
    bool has_more; /* counting stopped at `total`, as an exact count would be slow */
} gp_queue;

/* `out` must be zeroed. */
gp_status gp_desk_queue(gp_queue *out, gp_store *store, const gp_queue_request *request,
                        gp_error *error);
gp_status gp_desk_concerns(unsigned *out, gp_store *store, int64_t serial, gp_error *error);

typedef struct gp_test_solve {
    int64_t serial, at;
    int seconds, hints, mistakes;
    bool is_partial; /* some of the work was done off the clock */
    int64_t attempt; /* a random name from the solver, or 0 */
} gp_test_solve;

typedef GP_LIST(gp_test_solve) gp_test_solve_list;

/* Records a solve, made now, and sets its serial; or, if its attempt is recorded already, gives
 * that solve. `moves` is a JSON list of moves, each a list of four whole numbers; anything else is
 * refused. */
gp_status gp_desk_add_solve(gp_test_solve *solve, gp_store *store, int64_t puzzle,
                            const char *moves, gp_error *error);

/* Removing a solve twice is no failure. */
gp_status gp_desk_remove_solve(gp_store *store, int64_t puzzle, int64_t solve, gp_error *error);

/* Appends a puzzle's solves, oldest first; or one solve's moves. */
gp_status gp_desk_solves(gp_test_solve_list *out, gp_store *store, int64_t puzzle, gp_error *error);
gp_status gp_desk_moves(gp_buffer *out, gp_store *store, int64_t solve, gp_error *error);

#endif
