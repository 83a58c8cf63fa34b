/* Depth-first search with singles, marks and cage sums between guesses. It guesses where there are
 * few candidates and where contradictions have come up before, which keeps it from wandering in the
 * parts of a large grid that have nothing to do with why a guess was wrong. */
#include "search/generic.h"

#include "base/memory.h"
#include "base/simd.h"
#include "base/watch.h"
#include "search/sums.h"

#define HOUSE_WORDS ((GP_MAX_HOUSES + 63) / 64)
#define GUESSES_BETWEEN_ASKINGS 4096

typedef struct position {
    uint16_t candidates[GP_MAX_CELLS];
    uint16_t placed[GP_MAX_HOUSES]; /* the digits of its singles whose peers have been cleared */
} position;

typedef struct searcher {
    const gp_geometry *geometry;
    const gp_search *search;
    gp_random *random;
    int64_t found, guesses;
    uint32_t failures[GP_MAX_CELLS];    /* how often each cell was part of a contradiction */
    uint64_t (*houses_of)[HOUSE_WORDS]; /* each cell's, as a set */
    gp_sum *sums;
    int sum_count;
    gp_cells sums_of[GP_MAX_SHAPED_CELLS]; /* sets of sums, not of cells */
    /* What is still to be looked at since the last change. */
    gp_cells new_singles, changed_houses, changed_sums, changed_cells;
    uint64_t changed_sum_marks;
} searcher;

static bool blame(searcher *state, const gp_cell *cells, int count)
{
    for (int i = 0; i < count; i++)
        state->failures[cells[i]]++;
    return false;
}

static inline void note_change(searcher *state, int cell, gp_digits left)
{
    for (int i = 0; i < HOUSE_WORDS; i++)
        state->changed_houses.words[i] |= state->houses_of[cell][i];
    if (state->sum_count)
        state->changed_sums = gp_cells_or(state->changed_sums, state->sums_of[cell]);
    if (state->geometry->marking) {
        gp_cells_add(&state->changed_cells, cell);
        state->changed_sum_marks |= state->geometry->marking->sums_of[cell];
    }
    /* One bit and no more, without a branch. */
    state->new_singles.words[cell >> 6] |= (uint64_t)((left ^ (left - 1)) > left - 1)
                                           << (cell & 63);
}

/* Leaves the cell only the candidates in `keep`. Like all that follow, false for a contradiction.
 */
static inline bool narrow(searcher *state, position *at, int cell, gp_digits keep)
{
    gp_digits left = at->candidates[cell] & keep;
    if (left != at->candidates[cell]) {
        at->candidates[cell] = (uint16_t)left;
        note_change(state, cell, left);
    }
    return left != 0;
}

static bool clear_peers(searcher *state, position *at, int cell)
{
    const gp_cell_links *links = &state->geometry->links[cell];
    gp_digits digit = at->candidates[cell];
    for (int i = 0; i < links->house_count; i++)
        at->placed[links->houses[i]] |= (uint16_t)digit;
    /* Listing the peers that have it first spares a branch that could not be predicted. */
    gp_cell holders[GP_MAX_PEERS];
    int count = 0;
    for (int i = 0; i < links->peer_count; i++) {
        holders[count] = links->peers[i];
        count += (at->candidates[links->peers[i]] & digit) != 0;
    }
    for (int i = 0; i < count; i++) {
        if (!narrow(state, at, holders[i], ~digit))
            return blame(state, (gp_cell[]){(gp_cell)cell, holders[i]}, 2);
    }
    return true;
}

/* Places each of the `required` digits that has just one place among the cells. */
static bool place_hidden_singles(searcher *state, position *at, const gp_cell *cells, int count,
                                 gp_digits required)
{
    gp_digits once = 0;
    gp_digits twice = 0;
    if (!required)
        return true;
    for (int i = 0; i < count; i++) {
        gp_digits candidates = at->candidates[cells[i]];
        twice |= once & candidates;
        once |= candidates;
    }
    if (required & ~once)
        return blame(state, cells, count);
    gp_digits hidden = required & ~twice;
    for (int i = 0; hidden && i < count; i++) {
        gp_digits here = at->candidates[cells[i]] & hidden;
        if (here && !(gp_is_one_bit(here) && narrow(state, at, cells[i], here)))
            return blame(state, cells, count);
    }
    return true;
}

static bool apply_sum(searcher *state, position *at, const gp_sum *sum)
{
    gp_digits keep[GP_MAX_SHAPED_SIZE];
    gp_digits required = gp_narrow_sum(keep, sum, at->candidates);
    for (int i = 0; i < sum->cell_count; i++) {
        if (!narrow(state, at, sum->cells[i], keep[i]))
            return blame(state, sum->cells, sum->cell_count);
        if (gp_is_one_bit(keep[i]))
            required &= ~keep[i];
    }
    /* A digit that must be in these cells cannot be in a cell that sees all of its places. */
    gp_digits rest = required;
    for (int digit; (digit = gp_digits_pop(&rest));) {
        gp_cells seeing = state->geometry->all_cells;
        for (int i = 0; i < sum->cell_count; i++) {
            if (keep[i] & gp_digit_bit(digit))
                seeing = gp_cells_and(seeing, state->geometry->peers[sum->cells[i]]);
        }
        for (int cell; (cell = gp_cells_pop(&seeing)) >= 0;) {
            if (!narrow(state, at, cell, ~gp_digit_bit(digit)))
                return blame(state, sum->cells, sum->cell_count);
        }
    }
    return place_hidden_singles(state, at, sum->cells, sum->cell_count, required);
}

static bool pull_ties(searcher *state, position *at, int cell)
{
    const gp_marking *marking = state->geometry->marking;
    for (int i = 0; i < marking->tie_counts[cell]; i++) {
        const gp_tie *tie = &marking->ties[cell][i];
        if (!narrow(state, at, tie->other, gp_partners_of(tie->partners, at->candidates[cell])))
            return blame(state, (gp_cell[]){(gp_cell)cell, tie->other}, 2);
    }
    return true;
}

static bool apply_sum_mark(searcher *state, position *at, int index)
{
    const gp_geometry *geometry = state->geometry;
    const gp_mark *mark = &geometry->rules.marks[geometry->marking->sums[index]];
    gp_digits keep[GP_MAX_MARK_CELLS];
    gp_cell cells[GP_MAX_MARK_CELLS] = {0};
    for (int i = 0; i < mark->cell_count; i++) {
        cells[i] = mark->cells[i];
        keep[i] = at->candidates[cells[i]];
    }
    gp_mark_kind_of(mark->kind)
        ->narrow(keep, mark, geometry->size, geometry->peers, GP_BY_COMBINATIONS);
    for (int i = 0; i < mark->cell_count; i++) {
        if (!narrow(state, at, mark->cells[i], keep[i]))
            return blame(state, cells, mark->cell_count);
    }
    return true;
}

static bool propagate(searcher *state, position *at)
{
    const gp_geometry *geometry = state->geometry;
    bool sound = true;
    for (int next; sound;) {
        if ((next = gp_cells_pop(&state->new_singles)) >= 0) {
            sound = clear_peers(state, at, next);
        } else if (geometry->marking && (next = gp_cells_pop(&state->changed_cells)) >= 0) {
            sound = pull_ties(state, at, next);
        } else if ((next = gp_cells_pop(&state->changed_houses)) >= 0) {
            sound = place_hidden_singles(state, at, geometry->houses[next].cells, geometry->size,
                                         geometry->all_digits & ~at->placed[next]);
        } else if ((next = gp_cells_pop(&state->changed_sums)) >= 0) {
            sound = apply_sum(state, at, &state->sums[next]);
        } else if (state->changed_sum_marks) {
            next = gp_first_bit(state->changed_sum_marks);
            state->changed_sum_marks &= state->changed_sum_marks - 1;
            sound = apply_sum_mark(state, at, next);
        } else {
            return true;
        }
    }
    state->new_singles = state->changed_houses = state->changed_sums = state->changed_cells =
        (gp_cells){{0}};
    state->changed_sum_marks = 0;
    return false;
}

/* The first open cell with the most failures, and one more, for each of its false candidates; or -1
 * when the grid is full. A cell's key is that ratio above its number counted backwards, so the
 * choice takes neither a division nor a branch. */
static int choose_cell(const searcher *state, const position *at)
{
    enum {
        UNIT = 360360, /* which every number up to 15 divides */
        CELL_BITS = 9,
        LAST = (1 << CELL_BITS) - 1
    };
#define SHARE(n) ((uint64_t)UNIT / (n) << CELL_BITS)
    static const uint64_t shares[GP_MAX_SIZE + 1] = {
        0,         0,         SHARE(1),  SHARE(2),  SHARE(3), SHARE(4),
        SHARE(5),  SHARE(6),  SHARE(7),  SHARE(8),  SHARE(9), SHARE(10),
        SHARE(11), SHARE(12), SHARE(13), SHARE(14), SHARE(15)};
    const int cell_count = state->geometry->cell_count;
    uint16_t counts[GP_MAX_CELLS];
    for (int cell = 0; cell < cell_count; cell += GP_LANE_COUNT)
        gp_lanes_store(&counts[cell], gp_lanes_count(gp_lanes_load(&at->candidates[cell])));
    uint64_t best = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        uint64_t key =
            shares[counts[cell]] * (state->failures[cell] + UINT64_C(1)) + (uint64_t)(LAST - cell);
        best = key > best ? key : best;
    }
    return best > LAST ? LAST - (int)(best & LAST) : -1;
}

static gp_digits choose_digit(const searcher *state, gp_digits candidates)
{
    return state->random ? gp_random_bit(state->random, candidates) : candidates & -candidates;
}

static void record_solution(searcher *state, const position *at)
{
    if (state->found < state->search->solution_room) {
        gp_grid *solution = &state->search->solutions[state->found];
        *solution = (gp_grid){{0}};
        for (int cell = 0; cell < state->geometry->cell_count; cell++)
            solution->cells[cell] = (uint8_t)gp_first_digit(at->candidates[cell]);
    }
    state->found++;
}

/* The digits that have just the same places as this one. If no rule tells them apart, then
 * where one leads to no solution they all do. */
static gp_digits twins_of(const searcher *state, const position *at, gp_digits digit)
{
    gp_digits twins = state->geometry->digits_interchange ? state->geometry->all_digits : digit;
    for (int cell = 0; cell < state->geometry->cell_count && twins != digit; cell++)
        twins &=
            at->candidates[cell] & digit ? at->candidates[cell] : ~(gp_digits)at->candidates[cell];
    return twins;
}

/* A fill is started again until it succeeds, so only a count heeds the watch. */
static bool gives_up(searcher *state)
{
    const int64_t most = state->search->max_guesses;
    return most && (++state->guesses > most || (state->guesses % GUESSES_BETWEEN_ASKINGS == 0 &&
                                                !state->random && gp_watch_has_cancelled()));
}

/* Returns false once the search is over, with the limit reached or the guesses used up. */
static bool explore(searcher *state, position *at)
{
    while (propagate(state, at)) {
        int cell = choose_cell(state, at);
        if (cell < 0) {
            record_solution(state, at);
            return state->found < state->search->limit;
        }
        if (gives_up(state)) {
            state->found = GP_SEARCH_GAVE_UP;
            return false;
        }
        gp_digits digit = choose_digit(state, at->candidates[cell]);
        position guess = *at;
        narrow(state, &guess, cell, digit);
        int64_t found_before = state->found;
        if (!explore(state, &guess))
            return false;
        if (state->found == found_before)
            digit = twins_of(state, at, digit);
        if (!(at->candidates[cell] & ~digit))
            break;
        narrow(state, at, cell, ~digit);
    }
    return true;
}

/* Takes the givens out of their houses all at once, which is quicker than one at a time. */
static bool set_out(searcher *state, position *at, const gp_grid *givens)
{
    const gp_geometry *geometry = state->geometry;
    for (int house = 0; house < geometry->house_count; house++) {
        for (int i = 0; i < geometry->size; i++) {
            gp_digits digit = gp_digit_bit(givens->cells[geometry->houses[house].cells[i]]);
            if (at->placed[house] & digit)
                return false;
            at->placed[house] |= (uint16_t)digit;
        }
    }
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        const gp_cell_links *links = &geometry->links[cell];
        gp_digits open = geometry->all_digits;
        memset(state->houses_of[cell], 0, sizeof *state->houses_of);
        for (int i = 0; i < links->house_count; i++) {
            open &= ~(gp_digits)at->placed[links->houses[i]];
            state->houses_of[cell][links->houses[i] / 64] |= UINT64_C(1) << links->houses[i] % 64;
        }
        if (givens->cells[cell])
            open = gp_digit_bit(givens->cells[cell]);
        if (state->search->allowed)
            open &= state->search->allowed[cell];
        if (geometry->marking)
            open &= geometry->marking->allowed[cell];
        if (!open)
            return false;
        at->candidates[cell] = (uint16_t)open;
        if (!givens->cells[cell] || !geometry->has_only_houses)
            note_change(state, cell, open);
    }
    return true;
}

int64_t gp_generic_count(const gp_geometry *geometry, const gp_grid *givens,
                         const gp_search *search, gp_random *random)
{
    uint64_t houses_of[GP_MAX_CELLS][HOUSE_WORDS];
    searcher state = {
        .geometry = geometry, .search = search, .random = random, .houses_of = houses_of};
    if (geometry->cage_count) {
        state.sums = gp_realloc(NULL, GP_MAX_SUMS, sizeof *state.sums);
        state.sum_count = gp_list_sums(state.sums, geometry);
    }
    for (int sum = 0; sum < state.sum_count; sum++) {
        for (int i = 0; i < state.sums[sum].cell_count; i++)
            gp_cells_add(&state.sums_of[state.sums[sum].cells[i]], sum);
    }
    position start = {0};
    if (set_out(&state, &start, givens))
        explore(&state, &start);
    free(state.sums);
    return state.found;
}
