/* Sixteen 16-bit lanes, seen as four rows of four. Every intrinsic in the program is in this file.
 *
 * In a file named *_avx2.c, which the build compiles for AVX2, a gp_lanes is one register.
 * Elsewhere it is two 128-bit halves, which the compiler maps to SSE2, NEON or plain integers. */
#ifndef GP_BASE_SIMD_H
#define GP_BASE_SIMD_H

#include "base/cpu.h"

#include <stdint.h>
#include <string.h>

#define GP_LANE_COUNT 16

#ifdef __AVX2__
#include <immintrin.h>

typedef uint16_t gp_vector __attribute__((vector_size(32)));
typedef struct gp_lanes {
    gp_vector whole;
} gp_lanes;

#define GP_LANEWISE(operation, x, y) ((gp_lanes){operation((x).whole, (y).whole)})

/* Column c of each row takes the value of column (c + 1) % 3; the fourth column stays. */
GP_INLINE gp_lanes gp_lanes_next_column(gp_lanes x)
{
    const __m256i bytes = _mm256_setr_epi8(2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15, 2,
                                           3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15);
    return (gp_lanes){(gp_vector)_mm256_shuffle_epi8((__m256i)x.whole, bytes)};
}

/* Row r takes the values of row (r + 1) % 3; the fourth row stays. */
GP_INLINE gp_lanes gp_lanes_next_row(gp_lanes x)
{
    return (gp_lanes){(gp_vector)_mm256_permute4x64_epi64((__m256i)x.whole, 0xC9)};
}

/* Whether any bit is set. */
GP_INLINE bool gp_lanes_any(gp_lanes x)
{
    return !_mm256_testz_si256((__m256i)x.whole, (__m256i)x.whole);
}

/* The number of set bits in each lane. */
GP_INLINE gp_lanes gp_lanes_count(gp_lanes x)
{
    const __m256i in_nibble = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0, 1,
                                               1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    gp_vector low = (gp_vector)_mm256_shuffle_epi8(in_nibble, (__m256i)(x.whole & 0x0F0F));
    gp_vector high = (gp_vector)_mm256_shuffle_epi8(in_nibble, (__m256i)(x.whole >> 4 & 0x0F0F));
    return (gp_lanes){(gp_vector)_mm256_maddubs_epi16((__m256i)(low + high), _mm256_set1_epi8(1))};
}

GP_INLINE gp_lanes gp_lanes_min(gp_lanes a, gp_lanes b)
{
    return (gp_lanes){(gp_vector)_mm256_min_epu16((__m256i)a.whole, (__m256i)b.whole)};
}

/* The least value in any lane. */
GP_INLINE int gp_lanes_least(gp_lanes x)
{
    __m128i halves = _mm_min_epu16(_mm256_castsi256_si128((__m256i)x.whole),
                                   _mm256_extracti128_si256((__m256i)x.whole, 1));
    return _mm_cvtsi128_si32(_mm_minpos_epu16(halves)) & 0xFFFF;
}

GP_INLINE gp_lanes gp_lanes_all(uint16_t value)
{
    return (gp_lanes){(gp_vector){0} + value};
}

/* The bits that are set in any lane. */
GP_INLINE unsigned gp_lanes_union(gp_lanes x)
{
    __m128i bits =
        _mm256_castsi256_si128((__m256i)x.whole) | _mm256_extracti128_si256((__m256i)x.whole, 1);
    bits |= _mm_srli_si128(bits, 8);
    bits |= _mm_srli_si128(bits, 4);
    bits |= _mm_srli_si128(bits, 2);
    return (uint16_t)_mm_cvtsi128_si32(bits);
}

/* With memcpy(), gcc moves the two halves separately and then stalls on reading the whole. */
GP_INLINE gp_lanes gp_lanes_load(const uint16_t values[GP_LANE_COUNT])
{
    return (gp_lanes){(gp_vector)_mm256_loadu_si256((const __m256i *)values)};
}

GP_INLINE void gp_lanes_store(uint16_t values[GP_LANE_COUNT], gp_lanes lanes)
{
    _mm256_storeu_si256((__m256i *)values, (__m256i)lanes.whole);
}

#else

typedef uint16_t gp_vector __attribute__((vector_size(16)));
typedef struct gp_lanes {
    gp_vector top, bottom;
} gp_lanes;

#define GP_LANEWISE(operation, x, y)                                                               \
    ((gp_lanes){operation((x).top, (y).top), operation((x).bottom, (y).bottom)})

GP_INLINE gp_vector gp_vector_next_column(gp_vector v)
{
    typedef uint64_t rows __attribute__((vector_size(16)));
    const gp_vector first_two = {0xFFFF, 0xFFFF, 0, 0, 0xFFFF, 0xFFFF, 0, 0};
    const gp_vector third = {0, 0, 0xFFFF, 0, 0, 0, 0xFFFF, 0};
    return ((gp_vector)((rows)v >> 16) & first_two) | ((gp_vector)((rows)v << 32) & third) |
           (v & ~(first_two | third));
}

GP_INLINE gp_lanes gp_lanes_next_column(gp_lanes x)
{
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lanes are shifted as integers");
    return (gp_lanes){gp_vector_next_column(x.top), gp_vector_next_column(x.bottom)};
}

GP_INLINE gp_lanes gp_lanes_next_row(gp_lanes x)
{
    typedef uint64_t rows __attribute__((vector_size(16)));
    rows top = (rows)x.top;
    rows bottom = (rows)x.bottom;
    return (gp_lanes){(gp_vector)(rows){top[1], bottom[0]}, (gp_vector)(rows){top[0], bottom[1]}};
}

GP_INLINE bool gp_lanes_any(gp_lanes x)
{
    typedef uint64_t rows __attribute__((vector_size(16)));
    rows both = (rows)(x.top | x.bottom);
    return (both[0] | both[1]) != 0;
}

GP_INLINE gp_vector gp_vector_count(gp_vector v)
{
    v -= v >> 1 & 0x5555;
    v = (v & 0x3333) + (v >> 2 & 0x3333);
    v = (v + (v >> 4)) & 0x0F0F;
    return (v + (v >> 8)) & 0x1F;
}

GP_INLINE gp_lanes gp_lanes_count(gp_lanes x)
{
    return (gp_lanes){gp_vector_count(x.top), gp_vector_count(x.bottom)};
}

GP_INLINE gp_vector gp_vector_min(gp_vector a, gp_vector b)
{
    return a ^ ((a ^ b) & (gp_vector)(a > b));
}

GP_INLINE gp_lanes gp_lanes_min(gp_lanes a, gp_lanes b)
{
    return GP_LANEWISE(gp_vector_min, a, b);
}

GP_INLINE int gp_lanes_least(gp_lanes x)
{
    gp_vector halves = gp_vector_min(x.top, x.bottom);
    int least = halves[0];
    for (int lane = 1; lane < GP_LANE_COUNT / 2; lane++)
        least = halves[lane] < least ? halves[lane] : least;
    return least;
}

GP_INLINE gp_lanes gp_lanes_all(uint16_t value)
{
    return (gp_lanes){(gp_vector){0} + value, (gp_vector){0} + value};
}

GP_INLINE unsigned gp_lanes_union(gp_lanes x)
{
    typedef uint64_t rows __attribute__((vector_size(16)));
    rows both = (rows)(x.top | x.bottom);
    uint64_t bits = both[0] | both[1];
    bits |= bits >> 32;
    return (uint16_t)(bits | bits >> 16);
}

GP_INLINE gp_lanes gp_lanes_load(const uint16_t values[GP_LANE_COUNT])
{
    gp_lanes lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

GP_INLINE void gp_lanes_store(uint16_t values[GP_LANE_COUNT], gp_lanes lanes)
{
    memcpy(values, &lanes, sizeof lanes);
}

#endif

/* Defines gp_lanes_NAME(a, b) from what it does to one vector. */
#define GP_DEFINE_LANEWISE(name, expression)                                                       \
    GP_INLINE gp_vector gp_vector_##name(gp_vector a, gp_vector b)                                 \
    {                                                                                              \
        return (gp_vector)(expression);                                                            \
    }                                                                                              \
    GP_INLINE gp_lanes gp_lanes_##name(gp_lanes a, gp_lanes b)                                     \
    {                                                                                              \
        return GP_LANEWISE(gp_vector_##name, a, b);                                                \
    }

GP_DEFINE_LANEWISE(and, (a & b))
GP_DEFINE_LANEWISE(or, (a | b))
GP_DEFINE_LANEWISE(xor, (a ^ b))
GP_DEFINE_LANEWISE(without, (a & ~b))
GP_DEFINE_LANEWISE(add, (a + b))
GP_DEFINE_LANEWISE(subtract, (a - b))
GP_DEFINE_LANEWISE(multiply, (a * b))
GP_DEFINE_LANEWISE(equal, (a == b)) /* all ones where true */

GP_INLINE gp_lanes gp_lanes_not(gp_lanes x)
{
    return gp_lanes_xor(x, gp_lanes_all(UINT16_MAX));
}

GP_INLINE gp_lanes gp_lanes_add_three(gp_lanes a, gp_lanes b, gp_lanes c)
{
    return gp_lanes_add(gp_lanes_add(a, b), c);
}

GP_INLINE gp_lanes gp_lanes_is_zero(gp_lanes x)
{
    return gp_lanes_equal(x, gp_lanes_all(0));
}

GP_INLINE gp_lanes gp_lanes_drop_lowest(gp_lanes x)
{
    return gp_lanes_and(x, gp_lanes_subtract(x, gp_lanes_all(1)));
}

/* Lane i has bit i. */
GP_INLINE gp_lanes gp_lanes_bits(void)
{
    static const uint16_t bits[GP_LANE_COUNT] = {1,   2,   4,    8,    16,   32,   64,    128,
                                                 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    return gp_lanes_load(bits);
}

/* Bit i is set if lane i is zero. */
GP_INLINE unsigned gp_lanes_zeros(gp_lanes x)
{
    return gp_lanes_union(gp_lanes_and(gp_lanes_is_zero(x), gp_lanes_bits()));
}

#endif
