/* A grid's row is a run of neighbouring bits in a set of cells, so it can move as one field. */
#ifndef GP_GENERATE_RUNS_H
#define GP_GENERATE_RUNS_H

#include "base/bits.h"
#include "base/cpu.h"

GP_INLINE uint16_t gp_run_at(const gp_cells *cells, int first, int length)
{
    uint64_t bits = cells->words[first / 64] >> first % 64;
    if (first % 64 + length > 64)
        bits |= cells->words[first / 64 + 1] << (64 - first % 64);
    return (uint16_t)(bits & gp_all_digits(length));
}

GP_INLINE void gp_add_run(gp_cells *cells, int first, int length, uint64_t bits)
{
    cells->words[first / 64] |= bits << first % 64;
    if (first % 64 + length > 64)
        cells->words[first / 64 + 1] |= bits >> (64 - first % 64);
}

#endif
