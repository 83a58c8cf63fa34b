#include "generate/attempt.h"

#include "base/watch.h"
#include "generate/generate.h"
#include "generate/marks.h"
#include "search/count.h"

#include <string.h>

static gp_outcome give_clues(gp_puzzle_draft *draft, const gp_order_plan *plan,
                             const gp_geometry *geometry, gp_random *random)
{
    const gp_order *order = &plan->order;
    if (gp_traits_of(order->variant).has_cages)
        return gp_cut_cages(draft, plan, random);
    if (!order->has_pattern)
        return gp_dig(draft, plan, geometry, random);
    if (geometry->has_only_houses)
        return gp_refit(draft, plan, geometry, order->pattern, random);
    /* Other digits would need other marks, so each solution gets one try. */
    gp_trial trial;
    gp_cells open = gp_cells_minus(geometry->all_cells, order->pattern);
    gp_trial_init(&trial, plan, geometry, &draft->solution);
    gp_trial_givens(&draft->puzzle.givens, &trial, open);
    return gp_trial_judge(&trial, open);
}

static gp_outcome make_draft(gp_puzzle_draft *draft, const gp_order_plan *plan, uint64_t seed)
{
    gp_random random = {seed};
    if (!gp_fill_draft(draft, plan, &random))
        return GP_UNSOLVED;
    const gp_geometry *geometry = gp_geometry_acquire(&draft->puzzle.rules);
    gp_outcome outcome = give_clues(draft, plan, geometry, &random);
    gp_tidy_marks(&draft->puzzle);
    bool is_full = gp_puzzle_clue_count(&draft->puzzle) == geometry->cell_count;
    gp_geometry_release(geometry);
    return is_full ? GP_UNSOLVED : outcome;
}

static bool has_empty_house(const gp_puzzle *puzzle)
{
    const gp_geometry *geometry = gp_geometry_acquire(&puzzle->rules);
    gp_cells open = {{0}};
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        if (!puzzle->givens.cells[cell])
            gp_cells_add(&open, cell);
    }
    bool found = gp_empties_a_house(geometry, open);
    gp_geometry_release(geometry);
    return found;
}

/* Whether the givens alone have one solution, by rows, columns and boxes or regions. */
static bool is_solved_by_givens(const gp_puzzle *puzzle)
{
    gp_puzzle bare = {.rules = {.size = puzzle->rules.size,
                                .variant = gp_variant_implied(puzzle->rules.has_regions, false) |
                                           (puzzle->rules.variant & GP_TALL_BOXES),
                                .has_regions = puzzle->rules.has_regions},
                      .givens = puzzle->givens};
    memcpy(bare.rules.region_of, puzzle->rules.region_of, sizeof bare.rules.region_of);
    return gp_count_solutions(&bare, NULL) == 1;
}

/* Whether each of a board's grids has one solution by itself, so that none needs another. */
static bool falls_apart(const gp_puzzle *puzzle)
{
    for (int grid = 0; grid < gp_lattice_of(&puzzle->rules)->grid_count; grid++) {
        gp_puzzle alone = gp_puzzle_subgrid(puzzle, grid);
        if (gp_count_solutions(&alone, NULL) != 1)
            return false;
    }
    return true;
}

/* The kernel scans a board a grid at a time, and so misses a single that needs two at once. */
static bool is_below_floor(const gp_puzzle *puzzle, const gp_order_plan *plan)
{
    const gp_geometry *geometry = gp_geometry_acquire(&puzzle->rules);
    gp_board board;
    gp_rating rating;
    gp_board_init(&board, geometry, &puzzle->givens);
    const bool is_solved = gp_climb(&board, plan->floor - 1, &rating, NULL);
    gp_geometry_release(geometry);
    return is_solved;
}

/* What every puzzle must be, whichever order it ends up with, unless this order says otherwise. */
static bool is_fit_to_print(const gp_record *record, const gp_order_plan *plan)
{
    const gp_puzzle *puzzle = &record->puzzle;
    if (record->rating.above_scale && plan->floor < GP_RATING_ABOVE_SCALE)
        return false;
    if (gp_variant_number(puzzle->rules.variant) == GP_NAMED_BY_KEY &&
        record->level > GP_BEGINNER &&
        (gp_traits_of(puzzle->rules.variant).is_board ? falls_apart : is_solved_by_givens)(puzzle))
        return false;
    if (plan->order.clues.is_set || plan->order.has_pattern)
        return true;
    gp_variant variant = puzzle->rules.variant;
    if (gp_traits_of(variant).has_cages) {
        const gp_bands *bands = gp_levels_for(plan->levels, puzzle->rules.size, variant);
        return bands->levels[record->level].most_clues > 0 || gp_puzzle_clue_count(puzzle) == 0;
    }
    return !gp_level_is_spread(record->level, variant) || !has_empty_house(puzzle);
}

/* Singles, locked candidates, sets and fish cannot spoil one another: what is left of a pattern
 * after other steps is the same pattern or an easier one. So the order of the steps cannot change
 * how far they get, and the digging has proved the level already, in every orientation. */
static bool is_settled_by_digging(const gp_order_plan *plan)
{
    const gp_order *order = &plan->order;
    const gp_traits kind = gp_traits_of(order->variant);
    if (plan->digs_by_singles) /* which can be taken in any order too */
        return true;
    int limit = kind.is_plain ? GP_RATED_LAST_TRIPLE : GP_RATED_LINE_SCANNING;
    return plan->ceiling <= limit && order->level != GP_NO_LEVEL && kind.has_only_houses &&
           gp_variant_number(order->variant) != GP_NAMED_BY_KEY &&
           order->technique == GP_NO_TECHNIQUE && order->teaches == GP_NO_TECHNIQUE &&
           !order->minutes.is_set;
}

static bool try_order(gp_record *out, const gp_order_plan *plan, uint64_t seed, bool bare)
{
    gp_puzzle_draft draft;
    if (make_draft(&draft, plan, seed) != GP_AT_FLOOR || gp_watch_has_cancelled())
        return false;
    int clues = gp_puzzle_clue_count(&draft.puzzle);
    if (plan->strict_clues && clues > plan->most_clues)
        return false;
    if (plan->digs_by_singles &&
        (is_below_floor(&draft.puzzle, plan) || falls_apart(&draft.puzzle)))
        return false;
    if (bare && is_settled_by_digging(plan)) {
        gp_canonical canonical;
        gp_canonicalise(&canonical, &draft.puzzle, &draft.solution);
        gp_identify(&out->identity, &canonical);
        out->puzzle = draft.puzzle;
        out->solution = draft.solution;
        return true;
    }
    gp_record_rate(out, &draft.puzzle, &draft.solution, plan->levels);
    return gp_order_matches(&plan->order, out) && is_fit_to_print(out, plan);
}

static bool try_any_level(gp_record *out, const gp_order_plan *plan, uint64_t seed)
{
    gp_puzzle_draft draft;
    if (make_draft(&draft, plan, seed) == GP_UNSOLVED || gp_watch_has_cancelled())
        return false;
    gp_record_rate(out, &draft.puzzle, &draft.solution, plan->levels);
    return is_fit_to_print(out, plan);
}

/* A rating whose search was cut short is wrong, so it must not leave here. */
static bool end_watch(bool has_made, const gp_reporter *before)
{
    bool stands = has_made && !gp_watch_has_cancelled();
    gp_watch_set(before);
    return stands;
}

bool gp_attempt_order(gp_record *out, const gp_order_plan *plan, uint64_t seed, bool bare,
                      const gp_reporter *watch)
{
    const gp_reporter *before = gp_watch_set(watch);
    return end_watch(try_order(out, plan, seed, bare), before);
}

bool gp_generate_attempt(gp_record *out, const gp_order *order, const gp_levels *levels,
                         uint64_t seed, const gp_reporter *watch)
{
    gp_order_plan plan;
    gp_plan_init(&plan, order, levels);
    const gp_reporter *before = gp_watch_set(watch);
    return end_watch(try_any_level(out, &plan, gp_hash_mix(seed, 0)), before);
}
