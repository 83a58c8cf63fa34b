#include "generate/stand_in.h"

#include "base/random.h"
#include "generate/generate.h"

#define MOST_TRIES 1000
#define HARDEST_QUICK_LEVEL GP_MEDIUM

static gp_order quick_order(const gp_order *order, const gp_levels *levels)
{
    gp_order quick = GP_ORDER_INIT;
    quick.size = order->size;
    quick.variant = order->variant;
    quick.has_variant = order->has_variant;
    quick.has_box = order->has_box;
    gp_order_default_kind(&quick);
    const gp_bands *bands = gp_levels_for(levels, quick.size, quick.variant);
    const gp_level most = order->level != GP_NO_LEVEL && order->level < HARDEST_QUICK_LEVEL
                              ? order->level
                              : HARDEST_QUICK_LEVEL;
    for (gp_level level = GP_BEGINNER; level <= GP_EXTREME; level++)
        if (bands->levels[level].offered && (quick.level == GP_NO_LEVEL || level <= most))
            quick.level = level;
    return quick;
}

/* The least that a real puzzle of the order would be rated, or 0 if it does not say. */
static int ordered_rating(const gp_order *order)
{
    const gp_technique_id hardest =
        order->technique != GP_NO_TECHNIQUE ? order->technique : order->teaches;
    if (order->rating.is_set)
        return order->rating.low;
    return hardest != GP_NO_TECHNIQUE ? gp_technique_get(hardest)->rating : 0;
}

static void dress_as_ordered(gp_record *record, const gp_order *order, const gp_levels *levels)
{
    gp_puzzle *puzzle = &record->puzzle;
    if (order->level != GP_NO_LEVEL)
        record->level = order->level;
    else if (ordered_rating(order))
        record->level =
            gp_level_of(gp_levels_for(levels, puzzle->rules.size, puzzle->rules.variant),
                        ordered_rating(order), gp_puzzle_clue_count(puzzle));
    for (int cell = 0; order->has_pattern && cell < GP_MAX_CELLS; cell++)
        puzzle->givens.cells[cell] =
            gp_cells_has(&order->pattern, cell) ? record->solution.cells[cell] : 0;
}

gp_status gp_stand_in(gp_record *out, const gp_order *order, const gp_levels *levels, uint64_t seed,
                      const gp_reporter *reporter, gp_error *error)
{
    const gp_order quick = quick_order(order, levels);
    GP_TRY(gp_order_check(&quick, levels, error));
    for (uint64_t tries = 0; tries < MOST_TRIES; tries++) {
        GP_TRY(gp_check_cancelled(reporter, error));
        if (gp_generate_attempt(out, &quick, levels, gp_hash_mix(seed, tries), reporter)) {
            dress_as_ordered(out, order, levels);
            return GP_OK;
        }
    }
    return GP_FAIL(error, GP_REFUSED, "puzzles of this size and variant are too rare to picture");
}
