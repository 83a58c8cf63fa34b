/* The sweep's steps in a killer: those of logic/techniques/cages.c up to its fit, and the rule of
 * 45 for one cell. Only sweep_body.h includes this. */
#ifndef GP_GENERATE_SWEEP_CAGES_H
#define GP_GENERATE_SWEEP_CAGES_H

#include "generate/rungs.h"
#include "generate/sweep.h"
#include "search/lane_grid.h"

typedef struct cage_sweeper {
    _Alignas(32) uint16_t unknown[GP_SLOT_COUNT], rivals[GP_SLOT_COUNT];
    const gp_sweep *sweep;
    /* Bits only ever go, so a cage whose cells add up as they last did has nothing new. */
    uint16_t totals[GP_MAX_SHAPED_CELLS];
} cage_sweeper;

GP_INLINE void start_cages(cage_sweeper *at, const gp_sweep *sweep)
{
    at->sweep = sweep;
    for (int cage = 0; cage < sweep->geometry->cage_count; cage++)
        at->totals[cage] = UINT16_MAX;
}

/* Keeps the rivals with which the cells can take one of the combinations, of which each has a lane.
 * By Hall's theorem they can if no k cells have fewer than k of its digits among them; and k cells
 * that have just k keep those from the rest. */
GP_INLINE void fit_cells(cage_sweeper *at, gp_lanes combinations, const uint8_t *slots, int count)
{
    gp_lanes options[GP_MAX_SHAPED_SIZE] = {0};
    gp_lanes barred[GP_MAX_SHAPED_SIZE] = {0};
    GP_UNROLLED (int i = 0; i < count; i++)
        options[i] =
            gp_lanes_and(combinations, gp_lanes_all(at->unknown[slots[i]] | at->rivals[slots[i]]));
    gp_lanes among[1 << GP_MAX_SHAPED_SIZE];
    gp_lanes signs = among[0] = gp_lanes_all(0);
    const unsigned subsets = 1U << count;
#pragma GCC unroll 15
    for (unsigned cells = 1; cells < subsets; cells++) {
        among[cells] = gp_lanes_or(among[cells & (cells - 1)], options[gp_first_bit(cells)]);
        gp_lanes spare = gp_lanes_subtract(gp_lanes_count(among[cells]),
                                           gp_lanes_all((uint16_t)gp_bit_count(cells)));
        signs = gp_lanes_or(signs, spare);
        gp_lanes kept = gp_lanes_and(among[cells], gp_lanes_is_zero(spare));
        GP_UNROLLED (int i = 0; i < count; i++) {
            if (!(cells >> i & 1))
                barred[i] = gp_lanes_or(barred[i], kept);
        }
    }
    gp_lanes fits = gp_lanes_is_zero(gp_lanes_and(signs, gp_lanes_all(1U << 15)));
    GP_UNROLLED (int i = 0; i < count; i++)
        at->rivals[slots[i]] &=
            (uint16_t)gp_lanes_union(gp_lanes_and(gp_lanes_without(options[i], barred[i]), fits));
}

GP_INLINE void narrow_cage(cage_sweeper *at, const gp_swept_cage *cage, int count, int max_rating)
{
    uint8_t open[GP_MAX_SHAPED_SIZE];
    int room = 0;
    uint16_t placed = 0;
    for (int i = 0; i < count; i++) {
        placed |= at->sweep->truth[cage->slots[i]] ^ at->unknown[cage->slots[i]];
        open[room] = cage->slots[i];
        room += at->unknown[cage->slots[i]] != 0;
    }
    gp_lanes whole = gp_lanes_load(cage->combinations);
    gp_lanes rests = gp_lanes_and(gp_lanes_without(whole, gp_lanes_all(placed)),
                                  gp_lanes_is_zero(gp_lanes_without(gp_lanes_all(placed), whole)));
    if (room == 1 && max_rating >= GP_RATED_CAGE_REMAINDER) {
        at->unknown[open[0]] = at->rivals[open[0]] = 0;
    } else if (room == 2 && max_rating >= GP_RATED_CAGE_PAIR) {
        fit_cells(at, rests, open, 2); /* a constant count gives straight code */
    } else if (room == 3 && max_rating >= GP_RATED_CAGE_FIT) {
        fit_cells(at, rests, open, 3);
    } else if (room > 3 && max_rating >= GP_RATED_CAGE_FIT) {
        fit_cells(at, rests, open, room);
    } else {
        unsigned allowed =
            max_rating >= GP_RATED_CAGE_SUM ? gp_lanes_union(rests) : ~placed & 0x1FFU;
        for (int i = 0; i < room; i++)
            at->rivals[open[i]] &= (uint16_t)allowed;
    }
}

GP_INLINE uint16_t cage_total(const cage_sweeper *at, const gp_swept_cage *cage, int count)
{
    unsigned total = 0;
    for (int i = 0; i < count; i++)
        total += at->unknown[cage->slots[i]] | at->rivals[cage->slots[i]];
    return (uint16_t)total;
}

GP_INLINE bool narrow_cages(cage_sweeper *at, int max_rating)
{
    const gp_geometry *geometry = at->sweep->geometry;
    bool has_changed = false;
    for (int number = 0; number < geometry->cage_count; number++) {
        const gp_swept_cage *cage = &at->sweep->cages[number];
        int count = geometry->cages[number].cell_count;
        uint16_t total = at->totals[number] ? cage_total(at, cage, count) : 0;
        if (total == at->totals[number])
            continue;
        narrow_cage(at, cage, count, max_rating);
        at->totals[number] = cage_total(at, cage, count);
        has_changed |= at->totals[number] != total;
    }
    return has_changed;
}

/* Each of these gives a bit for each area of logic/techniques/areas.h that holds the cell. A run of
 * lines is bit 8 * first + last. Those that end at the ninth are left out, as they have the same
 * edge as the rest of the grid. */
typedef uint64_t areas_holding(int cell);

GP_INLINE uint64_t runs_holding(int line)
{
    return line == 8 ? 0 : (0x0101010101010101U >> 8 * (7 - line)) * (0xFFU << line & 0xFF);
}

GP_INLINE uint64_t rows_holding(int cell)
{
    return runs_holding(cell / 9);
}

GP_INLINE uint64_t columns_holding(int cell)
{
    return runs_holding(cell % 9);
}

/* Nine boxes, then two pairs in each band, then two in each stack. */
GP_INLINE uint64_t boxes_holding(int cell)
{
    static const uint64_t pairs[3] = {1, 3, 2};
    int band = cell / 27;
    int stack = cell % 9 / 3;
    return 1U << (3 * band + stack) | pairs[stack] << (9 + 2 * band) |
           pairs[band] << (15 + 2 * stack);
}

/* The areas that have some of a cage's open cells on one side of their edge, and several. */
typedef struct cage_side {
    uint64_t some, several;
} cage_side;

GP_INLINE cage_side with_areas(cage_side side, uint64_t areas)
{
    return (cage_side){side.some | areas, side.several | (side.some & areas)};
}

/* Where the open cells of just one cage cross an area's edge, the sums on both sides are known. So
 * a cell that is alone on its side is an innie or an outie. */
GP_INLINE bool place_leftovers(cage_sweeper *at, areas_holding *areas_of)
{
    const gp_geometry *geometry = at->sweep->geometry;
    cage_side inside[GP_MAX_SHAPED_CELLS];
    cage_side outside[GP_MAX_SHAPED_CELLS];
    cage_side crossed = {0};
    for (int number = 0; number < geometry->cage_count; number++) {
        const gp_cage *cage = &geometry->cages[number];
        cage_side in = {0};
        cage_side out = {0};
        for (int i = 0; at->totals[number] && i < cage->cell_count; i++) {
            uint64_t if_open = at->unknown[at->sweep->cages[number].slots[i]] ? UINT64_MAX : 0;
            in = with_areas(in, areas_of(cage->cells[i]) & if_open);
            out = with_areas(out, ~areas_of(cage->cells[i]) & if_open);
        }
        inside[number] = in;
        outside[number] = out;
        crossed = with_areas(crossed, in.some & out.some);
    }
    bool has_placed = false;
    for (int number = 0; number < geometry->cage_count; number++) {
        const gp_cage *cage = &geometry->cages[number];
        uint64_t alone = inside[number].some & outside[number].some & ~crossed.several;
        for (int i = 0; alone && i < cage->cell_count; i++) {
            uint16_t *unknown = &at->unknown[at->sweep->cages[number].slots[i]];
            uint64_t areas = areas_of(cage->cells[i]);
            uint64_t shared = (areas & inside[number].several) | (~areas & outside[number].several);
            if (*unknown && alone & ~shared) {
                *unknown = 0;
                has_placed = true;
            }
        }
    }
    return has_placed;
}

/* Returns whether it placed a digit or removed a rival. */
static bool sweep_cages(cage_sweeper *at, int max_rating)
{
    return narrow_cages(at, max_rating) ||
           (max_rating >= GP_RATED_ONE_INNIE &&
            (place_leftovers(at, boxes_holding) || place_leftovers(at, rows_holding) ||
             place_leftovers(at, columns_holding)));
}

#endif
