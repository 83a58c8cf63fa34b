#include "logic/chains/wave.h"

#include <string.h>

void gp_wave_init(gp_wave *wave, const gp_graph *graph)
{
    size_t count = (size_t)graph->candidate_count;
    *wave = (gp_wave){.graph = graph};
    wave->fronts = gp_realloc(NULL, count, sizeof *wave->fronts);
    wave->strong = gp_realloc(NULL, count * GP_MAX_GROUPS, sizeof *wave->strong);
    wave->fresh = gp_realloc(NULL, count + 1, sizeof *wave->fresh);
}

void gp_wave_free(gp_wave *wave)
{
    free(wave->fronts);
    free(wave->strong);
    free(wave->fresh);
}

static int width(const gp_wave *wave)
{
    int left = wave->graph->candidate_count - wave->first;
    return left < GP_WAVE_WIDTH ? left : GP_WAVE_WIDTH;
}

void gp_wave_start(gp_wave *wave, gp_reach reach, int first)
{
    const gp_graph *graph = wave->graph;
    wave->reach = reach;
    wave->first = first;
    memset(wave->fronts, 0, (size_t)graph->candidate_count * sizeof *wave->fronts);
    wave->fresh_count = width(wave);
    for (int i = 0; i < wave->fresh_count; i++) {
        gp_cells_add(&wave->fronts[first + i].on, i);
        wave->fresh[i] = (uint16_t)(first + i);
    }
    wave->strong_count = 0;
    for (int to = 0; to < graph->candidate_count; to++) {
        gp_slice pairs = gp_vertex_pairs(&graph->vertices[to], reach);
        for (const uint16_t *pair = pairs.begin; pair < pairs.end; pair++)
            wave->strong[wave->strong_count++] =
                (gp_wave_link){(uint16_t)gp_graph_partner(graph, *pair, to), (uint16_t)to};
    }
}

/* Returns whether `set` grew. */
static inline bool absorb(gp_assumptions *restrict set, const gp_assumptions *restrict more)
{
    uint64_t gained = 0;
#pragma GCC unroll 4
    for (int i = 0; i < GP_WAVE_WORDS; i++) {
        gained |= more->words[i] & ~set->words[i];
        set->words[i] |= more->words[i];
    }
    return gained != 0;
}

bool gp_wave_advance(gp_wave *wave)
{
    gp_wave_front *fronts = wave->fronts;
    for (int i = 0; i < wave->fresh_count; i++) {
        gp_assumptions on = fronts[wave->fresh[i]].on;
        gp_slice rivals = gp_vertex_rivals(&wave->graph->vertices[wave->fresh[i]], wave->reach);
        for (const uint16_t *rival = rivals.begin; rival < rivals.end; rival++)
            absorb(&fronts[*rival].off, &on);
    }
    int count = 0, listed = -1;
    for (int i = 0; i < wave->strong_count; i++) {
        gp_wave_link link = wave->strong[i];
        int is_fresh = absorb(&fronts[link.to].on, &fronts[link.from].off) & (link.to != listed);
        wave->fresh[count] = link.to;
        count += is_fresh;
        listed = is_fresh ? link.to : listed;
    }
    wave->fresh_count = count;
    return count > 0;
}

gp_assumptions gp_wave_refuted(const gp_wave *wave)
{
    gp_assumptions refuted = {0};
    for (int i = 0, count = width(wave); i < count; i++)
        if (gp_cells_has(&wave->fronts[wave->first + i].off, i))
            gp_cells_add(&refuted, i);
    return refuted;
}
