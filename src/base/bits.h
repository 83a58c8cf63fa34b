/* Small sets of digits and of cells. */
#ifndef GP_BASE_BITS_H
#define GP_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline int gp_bit_count(uint64_t bits)
{
    /* The compiler turns this into one instruction where the target has it, and it is still
     * quicker than the library call that __builtin_popcountll makes where it does not. */
    bits -= (bits >> 1) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    return (int)((bits * 0x0101010101010101U) >> 56);
}

/* The index of the lowest set bit. `bits` must not be 0. */
static inline int gp_first_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static inline bool gp_is_one_bit(uint64_t bits)
{
    return bits && !(bits & (bits - 1));
}

/* Digits run from 1 to 16; digit d is bit d - 1. */
typedef uint32_t gp_digits;

static inline gp_digits gp_digit_bit(int digit)
{
    return (1U << digit) >> 1;
}

static inline gp_digits gp_all_digits(int size)
{
    return (1U << size) - 1;
}

/* The lowest digit of a set that is not empty. */
static inline int gp_first_digit(gp_digits digits)
{
    return gp_first_bit(digits) + 1;
}

/* Removes and returns the lowest digit, or 0: for (int d; (d = gp_digits_pop(&set));) */
static inline int gp_digits_pop(gp_digits *digits)
{
    if (!*digits)
        return 0;
    int digit = gp_first_digit(*digits);
    *digits &= *digits - 1;
    return digit;
}

typedef uint16_t gp_cell;

/* A set of up to 384 cells; cell c is bit c % 64 of word c / 64. */
#define GP_CELL_WORDS 6
/* Those that one square grid can need, and that stored hashes are made from. */
#define GP_SQUARE_CELL_WORDS 4
typedef struct gp_cells {
    uint64_t words[GP_CELL_WORDS];
} gp_cells;

static inline bool gp_cells_has(const gp_cells *set, int cell)
{
    return (set->words[cell >> 6] >> (cell & 63)) & 1;
}

static inline void gp_cells_add(gp_cells *set, int cell)
{
    set->words[cell >> 6] |= UINT64_C(1) << (cell & 63);
}

static inline void gp_cells_remove(gp_cells *set, int cell)
{
    set->words[cell >> 6] &= ~(UINT64_C(1) << (cell & 63));
}

static inline gp_cells gp_cells_and(gp_cells a, gp_cells b)
{
#pragma GCC unroll 6
    for (int i = 0; i < GP_CELL_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline gp_cells gp_cells_or(gp_cells a, gp_cells b)
{
#pragma GCC unroll 6
    for (int i = 0; i < GP_CELL_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline gp_cells gp_cells_minus(gp_cells a, gp_cells b)
{
#pragma GCC unroll 6
    for (int i = 0; i < GP_CELL_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool gp_cells_empty(gp_cells set)
{
    return !(set.words[0] | set.words[1] | set.words[2] | set.words[3] | set.words[4] |
             set.words[5]);
}

/* Whether they have a cell in common. */
static inline bool gp_cells_meet(gp_cells a, gp_cells b)
{
    return !gp_cells_empty(gp_cells_and(a, b));
}

static inline bool gp_cells_within(gp_cells part, gp_cells whole)
{
    return gp_cells_empty(gp_cells_minus(part, whole));
}

static inline bool gp_cells_equal(gp_cells a, gp_cells b)
{
    return gp_cells_within(a, b) && gp_cells_within(b, a);
}

static inline int gp_cells_count(gp_cells set)
{
    int count = 0;
    for (int i = 0; i < GP_CELL_WORDS; i++)
        count += set.words[i] ? gp_bit_count(set.words[i]) : 0;
    return count;
}

/* Removes and returns the lowest cell, or -1: for (int c; (c = gp_cells_pop(&set)) >= 0;) */
static inline int gp_cells_pop(gp_cells *set)
{
    for (int i = 0; i < GP_CELL_WORDS; i++) {
        if (set->words[i]) {
            int cell = i * 64 + gp_first_bit(set->words[i]);
            set->words[i] &= set->words[i] - 1;
            return cell;
        }
    }
    return -1;
}

#endif
