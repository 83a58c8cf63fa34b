/* Static implications from many assumptions at once, one bit for each. It keeps no proofs: it only
 * shows which few assumptions are worth tracing. */
#ifndef GP_LOGIC_CHAINS_WAVE_H
#define GP_LOGIC_CHAINS_WAVE_H

#include "logic/chains/graph.h"

/* Member i stands for assuming that candidate `first + i` is true. A set of cells has the right
 * operations. Only its first words are used, which are enough for nearly every 9x9 position to take
 * a single wave. */
typedef gp_cells gp_assumptions;
#define GP_WAVE_WORDS 4
#define GP_WAVE_WIDTH (64 * GP_WAVE_WORDS)

/* The assumptions that make a candidate true, and false. */
typedef struct gp_wave_front {
    gp_assumptions on, off;
} gp_wave_front;

typedef struct gp_wave_link {
    uint16_t from, to;
} gp_wave_link;

typedef struct gp_wave {
    const gp_graph *graph; /* borrowed */
    gp_reach reach;
    int first;
    gp_wave_front *fronts; /* for each candidate */
    uint16_t *fresh;       /* the candidates whose `on` has grown since their rivals heard of it */
    int fresh_count;
    gp_wave_link *strong; /* from false to true, in the order of `to` */
    int strong_count;
} gp_wave;

void gp_wave_init(gp_wave *wave, const gp_graph *graph);
void gp_wave_free(gp_wave *wave);

void gp_wave_start(gp_wave *wave, gp_reach reach, int first);

/* Moves on by two links. After n calls `off` holds the facts of size up to 2n, and `on` those up to
 * 2n + 1. Returns false if no more can follow. */
bool gp_wave_advance(gp_wave *wave);

/* The assumptions that have made themselves false. */
gp_assumptions gp_wave_refuted(const gp_wave *wave);

#endif
