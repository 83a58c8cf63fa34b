/* The registry of techniques: a row of facts for each, which names its finder and its words. A
 * ladder lists rows in the order that they are tried: the rating one is here, and the teaching
 * one in teaching.c. */
#ifndef GP_LOGIC_TECHNIQUE_H
#define GP_LOGIC_TECHNIQUE_H

#include "logic/board.h"

/* Ratings are in tenths. A puzzle that no technique finishes is reported as at least this. */
#define GP_RATING_ABOVE_SCALE 95
#define GP_RATING_UNLIMITED 999

/* A technique at one of its ratings: what a finder is asked to look for. */
typedef struct gp_rung {
    gp_technique_id technique;
    int degree; /* the size or case of the pattern, as the finder defines it */
    int rating; /* of its plainest steps */
} gp_rung;

/* Reports the steps that apply, in the order that the scale prefers them. Returns false once the
 * sink asks to stop. */
typedef bool gp_finder(const gp_board *board, const gp_rung *rung, gp_step_sink *sink);

/* How a step helps to find a cell, for colouring solved grids. */
typedef enum gp_technique_kind {
    GP_KIND_SINGLE,
    GP_KIND_REDUCTION,
    GP_KIND_CHAIN,
    GP_KIND_TRIAL, /* no technique: backtracking */
} gp_technique_kind;

typedef enum gp_technique_trait {
    GP_ON_ONE_DIGIT = 1 << 0,
    GP_ON_WHOLE_GRID = 1 << 1, /* candidates matter outside the step's houses, cages and cells */
    GP_WITHOUT_MARKS = 1 << 2, /* it is seen from the digits alone, with no pencil marks */
    GP_ENDS_IN_SCAN = 1 << 3,  /* it finds a digit's one place in its last house */
    GP_ONLY_TAUGHT = 1 << 4,   /* it is on the teaching ladder alone, and no rating rests on it */
    GP_ROUTINE = 1 << 5,       /* a solve may take it dozens of times, each much like the last */
} gp_technique_trait;

typedef struct gp_technique {
    const char *key;  /* "x-wing" */
    const char *name; /* "X-wing" */
    gp_technique_kind kind;
    int rating;      /* the lowest that its steps have */
    gp_finder *find; /* NULL if another technique's finder ranks the steps of both */
    int degree;
    const struct gp_technique_words *words; /* see wording/wording.h */
    unsigned traits;
    unsigned needs; /* any one of these features of the geometry, or 0 for none */
    bool assumes_unique;
    int grades[4];  /* the ratings of any further rungs, each of the next degree */
    int top_rating; /* the highest that its steps have, if they vary */
    /* A set or fish of k has a complement of size - k, which is found first if it is smaller. */
    int smallest_grid;
} gp_technique;

const gp_technique *gp_technique_get(gp_technique_id id);

/* How a ladder names a rung. Grade 0 is the technique's lowest. */
typedef struct gp_ladder_entry {
    gp_technique_id technique;
    int grade;
} gp_ladder_entry;

gp_rung gp_technique_rung(gp_technique_id id, int grade);

/* Fails with the nearest key. */
gp_status gp_technique_parse(gp_technique_id *out, const char *key, gp_error *error);

/* Lists the keys of the techniques that a rating can rest on, and returns how many. */
size_t gp_rating_technique_keys(const char *out[GP_TECHNIQUE_COUNT]);

/* Whether the technique is sound, and can occur, under these rules. */
bool gp_technique_applies(gp_technique_id id, const gp_geometry *geometry);

/* Sends the sink the steps rated up to `max_rating`, in ladder order; the first is the one that the
 * scale takes. Returns false once the sink asks to stop. */
bool gp_find_steps(const gp_board *board, int max_rating, gp_step_sink *sink);

#endif
