/* One deduction and its proof, with no text. Rating, hints, explanations and pictures all come
 * from these. */
#ifndef GP_LOGIC_STEP_H
#define GP_LOGIC_STEP_H

#include "base/arena.h"
#include "grid/geometry.h"

/* Rows of the registry in technique.c. Anything that is stored or printed uses the key. */
typedef enum gp_technique_id {
    GP_NO_TECHNIQUE = -1,
    GP_HIDDEN_SINGLE,
    GP_DIRECT_POINTING,
    GP_DIRECT_CLAIMING,
    GP_DIRECT_HIDDEN_PAIR,
    GP_NAKED_SINGLE,
    GP_DIRECT_HIDDEN_TRIPLE,
    GP_POINTING,
    GP_CLAIMING,
    GP_NAKED_PAIR,
    GP_X_WING,
    GP_HIDDEN_PAIR,
    GP_NAKED_TRIPLE,
    GP_SWORDFISH,
    GP_HIDDEN_TRIPLE,
    GP_XY_WING,
    GP_XYZ_WING,
    GP_UNIQUE_RECTANGLE,
    GP_UNIQUE_LOOP,
    GP_NAKED_QUAD,
    GP_JELLYFISH,
    GP_HIDDEN_QUAD,
    GP_BUG,
    GP_ALIGNED_PAIR,
    GP_CYCLE,
    GP_FORCING_CHAIN,
    GP_ALIGNED_TRIPLE,
    GP_NISHIO,
    GP_MULTIPLE_CHAIN,
    GP_DYNAMIC_CHAIN,
    GP_CAGE_COMBINATION,
    GP_CAGE_LOCKED,
    GP_INNIES_OUTIES,
    GP_INNIE_OUTIE_DIFFERENCE,
    GP_SPLIT_CAGE,
    GP_SUM_CHAIN,
    GP_MARK_DIGITS,
    GP_MARK_CANDIDATES,
    GP_MARK_COMBINATIONS,
    GP_MARK_LOCKED,
    GP_MARK_CLUSTER,
    GP_UNMARKED_NEIGHBOUR,
    GP_SHADOW,
    GP_SKYSCRAPER,
    GP_TWO_STRING_KITE,
    GP_EMPTY_RECTANGLE,
    GP_W_WING,
    GP_REMOTE_PAIR,
    GP_SIMPLE_COLOURING,
    GP_FINNED_X_WING,
    GP_FINNED_SWORDFISH,
    GP_FINNED_JELLYFISH,
    GP_X_CHAIN,
    GP_XY_CHAIN,
    GP_HIDDEN_RECTANGLE,
    GP_ALS_XZ,
    GP_ALS_XY_WING,
    GP_SUE_DE_COQ,
    GP_TECHNIQUE_COUNT
} gp_technique_id;

typedef struct gp_candidate {
    gp_cell cell;
    uint16_t digit;
} gp_candidate;

static inline gp_candidate gp_candidate_at(int cell, int digit)
{
    return (gp_candidate){(gp_cell)cell, (uint16_t)digit};
}

/* By cell, then digit. */
void gp_sort_candidates(gp_candidate *candidates, int count);

/* One implication of a chain: `from` being true (on) or false makes `to` true or false. A node of
 * a dynamic chain may need several links into it. Links come in the order that they are argued. */
typedef struct gp_link {
    gp_candidate from, to;
    bool from_on, to_on;
    uint16_t branch; /* which assumption it follows from, counting from 0 */
} gp_link;

#define GP_MAX_PARTS 3

/* The arrays belong to the finder and last until the sink returns; gp_step_copy() keeps them. */
typedef struct gp_step {
    gp_technique_id technique;
    int rating; /* in tenths */
    int form;   /* which case of the technique, as techniques/finders.h or chains/ defines */
    gp_candidate place; /* digit 0 when it places nothing */
    const gp_candidate *eliminate;
    const gp_candidate *pattern; /* the candidates that make the argument */
    const uint8_t *houses;       /* the houses involved, the defining ones first */
    const uint8_t *cages;
    const gp_link *links;
    int eliminate_count, pattern_count, house_count, cage_count, link_count;
    int core_count; /* how many of `pattern` are its main figure; the rest support it */
    /* Or 0. A pattern may be in parts that the reader must tell apart, such as a fish and its fins.
     * Its links then only join cells or sets, and are not read in order. */
    uint16_t part_count, part_ends[GP_MAX_PARTS];
    /* One more than the mark, or the cell, that it argues from; or 0. */
    int mark_number, hub_number;
} gp_step;

gp_step gp_step_copy(gp_arena *arena, const gp_step *step);

/* Some candidates, seen as the cells and the digits that they involve. */
typedef struct gp_figure {
    gp_cells cells;
    gp_digits digits;
} gp_figure;

gp_figure gp_figure_of(const gp_candidate *candidates, int count);

/* The step's whole pattern; its core; what is not its core; what it eliminates. */
gp_figure gp_pattern_of(const gp_step *step);
gp_figure gp_core_of(const gp_step *step);
gp_figure gp_support_of(const gp_step *step);
gp_figure gp_victims_of(const gp_step *step);

/* The cells of the mark, or the one cell, that it argues from. */
gp_cells gp_marked_cells_of(const gp_step *step, const gp_geometry *geometry);

/* One part of its pattern, from 0. */
gp_figure gp_part_of(const gp_step *step, int part);

/* A bit for each of a board's grids that the step is in. It is one if any holds all of it. */
unsigned gp_step_grids(const gp_geometry *geometry, const gp_step *step);

/* Where finders send steps. `take` returns false to stop the search. */
typedef struct gp_step_sink {
    bool (*take)(struct gp_step_sink *sink, const gp_step *step);
    void *context;
    bool first_only; /* it will stop after one, so a finder that ranks steps may prune */
} gp_step_sink;

#endif
