/* Seeded random numbers and hashes, the same on every machine. The generator is SplitMix64. */
#ifndef GP_BASE_RANDOM_H
#define GP_BASE_RANDOM_H

#include "base/bits.h"

#include <stddef.h>
#include <stdint.h>

/* Any state is a good seed: gp_random random = {seed}; */
typedef struct gp_random {
    uint64_t state;
} gp_random;

static inline uint64_t gp_random_next(gp_random *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* A number from 0 to bound - 1. */
static inline int gp_random_below(gp_random *random, int bound)
{
    return (int)(((gp_random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

/* One of the set bits of `bits`, which must not be 0. */
static inline uint32_t gp_random_bit(gp_random *random, uint32_t bits)
{
    for (int skipped = gp_random_below(random, gp_bit_count(bits)); skipped > 0; skipped--)
        bits &= bits - 1;
    return bits & -bits;
}

/* Folds `value` into `hash`. It also derives independent seeds: gp_hash_mix(seed, index). */
static inline uint64_t gp_hash_mix(uint64_t hash, uint64_t value)
{
    gp_random first = {hash};
    gp_random second = {gp_random_next(&first) ^ value};
    return gp_random_next(&second);
}

/* Puzzle IDs are made with this, so its results must never change. */
uint64_t gp_hash_bytes(uint64_t hash, const void *bytes, size_t length);
uint64_t gp_hash_text(uint64_t hash, const char *text); /* of its bytes, without the NUL */

void gp_random_shuffle(gp_random *random, uint16_t *items, int count);

/* A fresh seed from the operating system, below 2^53 so that it survives JSON. */
uint64_t gp_random_system_seed(void);

#endif
