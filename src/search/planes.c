#include "search/planes.h"

#include "base/memory.h"

enum {
    DIGITS = GP_MAX_SHAPED_SIZE,
    GUESSES_TO_ONE = 16,
    GUESSES_BEFORE_RESTART = 400,
};

/* A set of cells; cell c is bit c % 64 of lane c / 64. */
typedef uint64_t plane __attribute__((vector_size(16), aligned(8)));

typedef struct position {
    plane places[DIGITS];
    plane open;
} position;

typedef struct filler {
    gp_random *random;
    plane all;
    int64_t guesses_left;
    position full;
    position after[GP_MAX_SHAPED_CELLS][DIGITS]; /* what each placement leaves of an empty grid */
} filler;

static plane plane_of(int cell)
{
    return (plane){cell < 64 ? UINT64_C(1) << cell : 0, cell < 64 ? 0 : UINT64_C(1) << (cell - 64)};
}

static bool any(plane cells)
{
    return cells[0] | cells[1];
}

static void list_effects(position *out, const gp_geometry *geometry, int cell, int digit)
{
    const gp_marking *marking = geometry->marking;
    out->open = ~plane_of(cell);
    for (int other = 0; other < DIGITS; other++) {
        plane lost = other == digit
                         ? (plane){geometry->peers[cell].words[0], geometry->peers[cell].words[1]}
                         : plane_of(cell);
        for (int i = 0; i < marking->tie_counts[cell]; i++) {
            if (!(marking->ties[cell][i].partners[digit] >> other & 1))
                lost |= plane_of(marking->ties[cell][i].other);
        }
        out->places[other] = ~lost;
    }
}

/* Places the digit, and gives the cell to fill next: a single, or else the first that is open.
 * Returns -1 if some cell has no candidate left, and the number of cells if all are full. */
static inline int place(position *out, const position *at, const filler *fill, int cell, int digit)
{
    const position *effect = &fill->after[cell][digit];
    plane once = {0};
    plane twice = {0};
#pragma GCC unroll 9
    for (int i = 0; i < DIGITS; i++) {
        out->places[i] = at->places[i] & effect->places[i];
        twice |= once & out->places[i];
        once |= out->places[i];
    }
    out->open = at->open & effect->open;
    if (any(fill->all & ~once))
        return -1;
    plane next = any(out->open & ~twice) ? out->open & ~twice : out->open;
    if (!any(next))
        return GP_MAX_SHAPED_CELLS;
    return next[0] ? gp_first_bit(next[0]) : 64 + gp_first_bit(next[1]);
}

static uint32_t candidates_of(const position *at, int cell)
{
    uint32_t digits = 0;
#pragma GCC unroll 9
    for (int i = 0; i < DIGITS; i++)
        digits |= (uint32_t)(at->places[i][cell / 64] >> cell % 64 & 1) << i;
    return digits;
}

static bool fill_from(filler *fill, const position *at, int cell)
{
    if (cell == GP_MAX_SHAPED_CELLS) {
        fill->full = *at;
        return true;
    }
    for (uint32_t digits = candidates_of(at, cell); digits && fill->guesses_left > 0;) {
        uint32_t digit = digits;
        if (digits & (digits - 1)) {
            digit = gp_random_bit(fill->random, digits);
            fill->guesses_left--;
        }
        digits &= ~digit;
        position next;
        int next_cell = place(&next, at, fill, cell, gp_first_bit(digit));
        if (next_cell >= 0 && fill_from(fill, &next, next_cell))
            return true;
    }
    return false;
}

bool gp_fill_planes(gp_grid *out, const gp_geometry *geometry, gp_random *random,
                    int64_t max_guesses)
{
    filler *fill = gp_realloc(NULL, 1, sizeof *fill);
    fill->random = random;
    fill->all = (plane){geometry->all_cells.words[0], geometry->all_cells.words[1]};
    position empty = {.open = fill->all};
    for (int digit = 0; digit < geometry->size; digit++) {
        empty.places[digit] = fill->all;
        for (int cell = 0; cell < geometry->cell_count; cell++)
            list_effects(&fill->after[cell][digit], geometry, cell, digit);
    }
    int64_t allowed = max_guesses ? max_guesses * GUESSES_TO_ONE : INT64_MAX;
    bool is_full;
    do {
        fill->guesses_left = allowed < GUESSES_BEFORE_RESTART ? allowed : GUESSES_BEFORE_RESTART;
        allowed -= fill->guesses_left;
        is_full = fill_from(fill, &empty, 0);
    } while (!is_full && fill->guesses_left <= 0 && allowed > 0);
    if (is_full)
        *out = (gp_grid){{0}};
    for (int cell = 0; is_full && cell < geometry->cell_count; cell++)
        out->cells[cell] = (uint8_t)gp_first_digit(candidates_of(&fill->full, cell));
    free(fill);
    return is_full;
}
