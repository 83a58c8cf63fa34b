/* The plain way is to count the solutions and climb the ladder. Three facts give the same answers
 * sooner. Many failures show in the solution itself, as digits that could be swapped. The easiest
 * steps can be taken in any order, so a kernel may take them all and hand over what is left. And
 * once the removed cells are filled again the rest is the puzzle as it was before, or an easier
 * one, so there is no need to go on. */
#include "generate/trial.h"

#include "base/cpu.h"
#include "base/watch.h"
#include "search/count.h"

#include <string.h>

enum {
    MOST_GUESSES_WHEN_SLOW = 10000, /* a large grid that the techniques finish takes far fewer */
    MOST_TRIED_ALONE = 2, /* for more cells, one count is quicker than a search for each */
};

void gp_trial_init(gp_trial *trial, const gp_order_plan *plan, const gp_geometry *geometry,
                   const gp_grid *solution)
{
    trial->plan = plan;
    trial->geometry = geometry;
    trial->solution = solution;
    /* The teaching ladder takes the steps past singles in an order of its own. In half-width
     * vectors the sweep is the quicker way only for cages. */
    trial->sweeps = gp_sweep_suits(geometry) && plan->order.teaches == GP_NO_TECHNIQUE &&
                    (gp_cpu_has_avx2() || geometry->cage_count > 0);
    if (trial->sweeps)
        gp_sweep_init(&trial->sweep, geometry, solution);
    else
        gp_overlaps_init(&trial->singles, geometry, solution);
    /* Where the sweep settles every question, it fails sooner than the swaps can be found. */
    trial->swaps.count = 0;
    trial->swaps.is_small = true;
    if (!trial->sweeps || plan->ceiling > GP_RATED_LAST_SWEPT)
        gp_swaps_find(&trial->swaps, geometry, solution);
}

void gp_trial_givens(gp_grid *out, const gp_trial *trial, gp_cells open)
{
    *out = *trial->solution;
    /* Eight cells at a time: copy their bits to every byte, keep bit i in byte i, carry that to the
     * top of the byte and spread it downwards. */
    const uint64_t every_byte = 0x0101010101010101U;
    for (int cell = 0; cell < trial->geometry->cell_count; cell += 8) {
        uint64_t bits = (open.words[cell / 64] >> cell % 64 & 0xFF) * every_byte;
        uint64_t blank = ((bits & 0x8040201008040201U) + 0x7F * every_byte) >> 7 & every_byte;
        uint64_t digits;
        memcpy(&digits, &out->cells[cell], sizeof digits);
        digits &= ~(blank * 0xFF);
        memcpy(&out->cells[cell], &digits, sizeof digits);
    }
}

static bool is_unique(const gp_trial *trial, const gp_grid *givens)
{
    gp_search search = {.limit = 2};
    if (trial->plan->is_slow_to_count)
        search.max_guesses = MOST_GUESSES_WHEN_SLOW;
    return gp_search_count(trial->geometry, givens, &search) == 1;
}

/* There was one solution until `removed` were blanked, so any other differs in one of them. */
static bool stays_unique(const gp_trial *trial, const gp_grid *givens, gp_cells removed)
{
    if (trial->plan->plain || gp_cells_count(removed) > MOST_TRIED_ALONE)
        return is_unique(trial, givens);
    gp_digits allowed[GP_MAX_CELLS];
    memset(allowed, 0xFF, sizeof *allowed * (size_t)trial->geometry->cell_count);
    gp_search search = {.limit = 1, .allowed = allowed};
    for (int cell; (cell = gp_cells_pop(&removed)) >= 0;) {
        allowed[cell] = ~gp_digit_bit(trial->solution->cells[cell]);
        if (gp_search_count(trial->geometry, givens, &search))
            return false;
        allowed[cell] = ~allowed[cell];
    }
    return true;
}

/* An order for a lesson climbs the teaching ladder as far as that technique instead. */
static bool climb(gp_rating *rating, const gp_trial *trial, const gp_grid *givens, int max_rating)
{
    bool is_slow = max_rating > GP_RATED_LAST_UNCHAINED || trial->plan->is_slow_to_count;
    if (is_slow && gp_watch_has_cancelled())
        return false;
    gp_board board;
    gp_board_init(&board, trial->geometry, givens);
    gp_technique_id lesson = trial->plan->order.teaches;
    return lesson == GP_NO_TECHNIQUE ? gp_climb(&board, max_rating, rating, NULL)
                                     : gp_teach(&board, lesson, rating, NULL);
}

static bool assumed_one_solution(const gp_rating *rating)
{
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        if (rating->uses[id] && gp_technique_get(id)->assumes_unique)
            return true;
    }
    return false;
}

static gp_outcome judge_plainly(const gp_trial *trial, gp_cells open, gp_cells removed,
                                bool at_floor)
{
    const gp_order_plan *plan = trial->plan;
    if (plan->digs_by_singles && !plan->plain)
        return GP_UNSOLVED;
    gp_grid givens;
    gp_rating rating;
    gp_trial_givens(&givens, trial, open);
    /* Most failures have two solutions, and the ladder is slowest when it fails. */
    bool counts_first = !plan->is_slow_to_count;
    if (counts_first && !stays_unique(trial, &givens, gp_cells_and(removed, open)))
        return GP_UNSOLVED;
    gp_technique_id lesson = plan->order.teaches;
    if (counts_first && plan->ceiling >= GP_RATING_ABOVE_SCALE && lesson == GP_NO_TECHNIQUE)
        return at_floor || !climb(&rating, trial, &givens, plan->floor - 1) ? GP_AT_FLOOR
                                                                            : GP_BELOW_FLOOR;
    if (!climb(&rating, trial, &givens, plan->ceiling) ||
        (!counts_first && assumed_one_solution(&rating) && !is_unique(trial, &givens)))
        return GP_UNSOLVED;
    bool is_hard_enough = lesson == GP_NO_TECHNIQUE ? at_floor || rating.tenths >= plan->floor
                                                    : rating.hardest == lesson;
    return is_hard_enough ? GP_AT_FLOOR : GP_BELOW_FLOOR;
}

static bool fill(const gp_trial *trial, gp_cells *open, const gp_cells *wanted, int max_rating)
{
    return trial->sweeps ? gp_sweep_fill(&trial->sweep, open, wanted, max_rating)
                         : gp_overlaps_fill(&trial->singles, open, wanted, max_rating);
}

gp_outcome gp_trial_judge_removal(const gp_trial *trial, gp_cells open, gp_cells removed,
                                  gp_outcome before)
{
    const gp_order_plan *plan = trial->plan;
    bool at_floor = before == GP_AT_FLOOR || plan->floor <= GP_RATED_LAST_CELL;
    if (!plan->plain && gp_swaps_any_within(&trial->swaps, open))
        return GP_UNSOLVED;
    if (plan->plain || !(trial->sweeps || trial->geometry->has_only_houses))
        return judge_plainly(trial, open, removed, at_floor);
    if (!at_floor && fill(trial, &open, &removed, plan->floor - 1))
        return GP_BELOW_FLOOR;
    /* Past its reach there are steps that the kernel does not know, and one of those might have
     * stayed below the floor. */
    const int reach = trial->sweeps ? GP_RATED_LAST_SWEPT : GP_RATED_PAST_SCANNING - 1;
    at_floor = at_floor || plan->floor - 1 <= reach;
    if (at_floor && fill(trial, &open, &removed, plan->ceiling))
        return GP_AT_FLOOR;
    if (plan->ceiling <= reach)
        return GP_UNSOLVED;
    return judge_plainly(trial, open, removed, at_floor);
}

gp_outcome gp_trial_judge(const gp_trial *trial, gp_cells open)
{
    return gp_trial_judge_removal(trial, open, trial->geometry->all_cells, GP_BELOW_FLOOR);
}

gp_cells gp_trial_add_givens(const gp_trial *trial, gp_cells open, const gp_orbits *orbits,
                             const uint16_t *order)
{
    const gp_order_plan *plan = trial->plan;
    int ceiling = plan->ceiling < GP_RATED_LAST_UNCHAINED ? plan->ceiling : GP_RATED_LAST_UNCHAINED;
    gp_grid givens;
    gp_board board;
    gp_rating rating;
    gp_trial_givens(&givens, trial, open);
    gp_board_init(&board, trial->geometry, &givens);
    bool is_stuck = !gp_climb(&board, ceiling, &rating, NULL);
    for (int i = 0; i < orbits->count && is_stuck; i++) {
        int empty_count = board.empty_count;
        gp_cells cells = orbits->members[order[i]];
        for (int cell; (cell = gp_cells_pop(&cells)) >= 0;) {
            if (!board.digits.cells[cell])
                gp_board_place(&board, cell, trial->solution->cells[cell]);
        }
        if (board.empty_count == empty_count)
            continue;
        open = gp_cells_minus(open, orbits->members[order[i]]);
        is_stuck = !gp_climb(&board, ceiling, &rating, NULL);
    }
    return open;
}
