/* Simulated players, who measure how much work a puzzle is.
 *
 * The hardest step says little about time. What slows people is waiting for moves that are hard to
 * see, with many empty cells to search. They use integers and no chance, so their figures are
 * the same on every machine. */
#ifndef GP_LOGIC_PLAYER_H
#define GP_LOGIC_PLAYER_H

#include "logic/rating.h"

/* The ticks that a player takes to notice a hidden single in a box. */
#define GP_LABOUR_UNIT 100

/* What an average play costs, by kind, in parts of GP_LABOUR_UNIT. */
typedef struct gp_labour {
    int64_t search;    /* for each tick: the empty cells */
    int64_t notes;     /* for each tick: the near misses */
    int64_t reasoning; /* for each harder step: the tenths by which it outrates a hidden single */
    int64_t blanks;    /* the empty cells at the start */
    int64_t impasse;   /* the empty cells when no move is in view for the first time */
} gp_labour;

/* Climbs the whole ladder, which fills in `rating` as gp_climb() does, and then plays the puzzle.
 * Both depend on its orientation, so pass the canonical form. */
gp_labour gp_measure(gp_rating *rating, const gp_puzzle *puzzle);

#endif
