/* Counting solutions by backtracking, for any size and variant. */
#ifndef GP_SEARCH_COUNT_H
#define GP_SEARCH_COUNT_H

#include "base/random.h"
#include "grid/geometry.h"

#define GP_SEARCH_GAVE_UP (-1)

/* Zero everything but what is needed. */
typedef struct gp_search {
    int64_t limit;            /* stop counting here; at least 1 */
    int64_t max_guesses;      /* then give up, or sooner if the watch cancels; 0 never does */
    const gp_digits *allowed; /* for each cell, the only digits to try there; or NULL */
    gp_grid *solutions;       /* receives the first `solution_room` that are found */
    int solution_room;
} gp_search;

/* Returns the number of solutions up to the limit, or GP_SEARCH_GAVE_UP. Givens that clash have
 * none. Classic 9x9 goes to the bitboard kernel. */
int64_t gp_search_count(const gp_geometry *geometry, const gp_grid *givens,
                        const gp_search *search);

/* The usual question: 0, 1, or 2 for two or more. `solution` may be NULL; it receives the first. */
int gp_count_solutions(const gp_puzzle *puzzle, gp_grid *solution);

/* Fills `out` with a random solution of the empty grid. Returns false if none turns up within
 * `max_guesses`, as happens for some jigsaw regions; 0 never gives up. */
bool gp_fill_random(gp_grid *out, const gp_geometry *geometry, gp_random *random,
                    int64_t max_guesses);

#endif
