#include "generate/plan.h"

#include <limits.h>

enum {
    SHORT_CHAINS_ROOM = 10, /* above the floor, where long chains would take minutes to rule out */
    USUAL_BLANK_PERCENT = 55, /* 44 or 45 of 81 cells */
    BOARD_BLANK_PERCENT = 48, /* since the draw must succeed in every grid at once */
    SPARSE_CLUE_PERCENT = 28, /* 22 or fewer */
    NEARLY_FULL_SPANS = 2,
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int greatest(int a, int b)
{
    return a > b ? a : b;
}

gp_range gp_level_ratings(const gp_bands *bands, gp_level level)
{
    gp_range range = {true, GP_RATED_LAST_CELL, GP_RATING_UNLIMITED};
    for (gp_level other = GP_BEGINNER; other < GP_LEVEL_COUNT && !bands->by_clues; other++) {
        if (bands->levels[other].offered && other < level)
            range.low = bands->levels[other].ceiling + 1;
        if (bands->levels[other].offered && other > level)
            range.high = bands->levels[level].ceiling;
    }
    return range;
}

gp_range gp_technique_ratings(gp_technique_id technique)
{
    const gp_technique *row = gp_technique_get(technique);
    return (gp_range){true, row->rating, greatest(row->rating, row->top_rating)};
}

gp_range gp_taught_ratings(const gp_order *order)
{
    if (order->teaches == GP_NO_TECHNIQUE || !gp_traits_of(order->variant).has_only_houses)
        return (gp_range){0};
    return (gp_range){true, gp_least_rating_to_teach(order->teaches),
                      gp_most_rating_to_teach(order->teaches)};
}

bool gp_level_is_spread(gp_level level, gp_variant variant)
{
    gp_traits traits = gp_traits_of(variant);
    return level == GP_EASY ? traits.has_only_houses : level == GP_BEGINNER && !traits.has_cages;
}

bool gp_empties_a_house(const gp_geometry *geometry, gp_cells open)
{
    for (int house = 0; house < geometry->house_count; house++) {
        if (gp_cells_empty(gp_cells_minus(geometry->houses[house].members, open)))
            return true;
    }
    return false;
}

bool gp_plan_is_sparse(const gp_order_plan *plan)
{
    int cell_count = gp_order_lattice(&plan->order)->cell_count;
    return plan->strict_clues && plan->most_clues * 100 < cell_count * SPARSE_CLUE_PERCENT &&
           gp_traits_of(plan->order.variant).has_only_houses;
}

static void narrow_ratings(gp_order_plan *plan, gp_range range)
{
    plan->floor = greatest(plan->floor, range.low);
    plan->ceiling = least(plan->ceiling, range.high);
}

static void plan_ratings(gp_order_plan *plan, const gp_bands *bands)
{
    const gp_order *order = &plan->order;
    plan->floor = GP_RATED_LAST_CELL;
    plan->ceiling = GP_RATING_UNLIMITED;
    if (order->level != GP_NO_LEVEL)
        narrow_ratings(plan, gp_level_ratings(bands, order->level));
    if (order->technique != GP_NO_TECHNIQUE)
        narrow_ratings(plan, gp_technique_ratings(order->technique));
    if (gp_taught_ratings(order).is_set)
        narrow_ratings(plan, gp_taught_ratings(order));
    if (order->rating.is_set)
        narrow_ratings(plan, order->rating);
    /* A killer that is any easier could be solved without reading its sums. */
    int first_sum = gp_technique_get(GP_CAGE_COMBINATION)->rating;
    if (gp_traits_of(order->variant).has_cages && !order->clues.is_set &&
        plan->ceiling >= first_sum)
        plan->floor = greatest(plan->floor, first_sum);
    /* Marks leave few wings and quads, so the step after triples is mostly a chain through them. */
    bool is_chained = gp_traits_of(order->variant).has_marks && plan->floor > GP_RATED_LAST_TRIPLE;
    int usual_top = is_chained ? GP_RATED_SHORT_CHAIN : GP_RATED_LAST_UNCHAINED;
    if (plan->is_slow_to_count)
        plan->ceiling = least(plan->ceiling, greatest(usual_top, plan->floor + SHORT_CHAINS_ROOM));
}

/* The clues of the levels that the order could fall in. */
static gp_range usual_clues(const gp_order_plan *plan, const gp_bands *bands)
{
    const gp_order *order = &plan->order;
    gp_level only = order->level;
    /* When any difficulty will do, medium's clues give the broadest mixture. */
    if (only == GP_NO_LEVEL && order->technique == GP_NO_TECHNIQUE &&
        order->teaches == GP_NO_TECHNIQUE && !order->rating.is_set && !bands->by_clues &&
        bands->levels[GP_MEDIUM].offered)
        only = GP_MEDIUM;
    gp_range clues = {true, GP_MAX_CELLS, 0};
    for (gp_level level = GP_BEGINNER; level < GP_LEVEL_COUNT; level++) {
        gp_range ratings = gp_level_ratings(bands, level);
        bool overlaps = ratings.low <= plan->ceiling && ratings.high >= plan->floor;
        if (bands->levels[level].offered && (only == GP_NO_LEVEL ? overlaps : level == only)) {
            clues.low = least(clues.low, bands->levels[level].fewest_clues);
            clues.high = greatest(clues.high, bands->levels[level].most_clues);
        }
    }
    int cell_count = gp_order_lattice(order)->cell_count;
    if (plan->ceiling < GP_RATED_BOX_SCANNING && only == GP_NO_LEVEL && !bands->by_clues)
        return (gp_range){true, cell_count - 2 * order->size, cell_count - order->size};
    return clues;
}

/* The clues that most often give a 9x9 such a solving time. */
static gp_range clues_for_minutes(gp_range minutes)
{
    static const struct {
        int until_tenths, fewest_clues, most_clues;
    } spans[] = {{5, 52, 72},  {15, 42, 54},  {35, 36, 44},
                 {70, 28, 36}, {120, 24, 30}, {INT_MAX, 22, 28}};
    int last = 0;
    while (spans[last].until_tenths < minutes.high)
        last++;
    /* Someone who asks for "up to five minutes" does not want grids that are nearly full. */
    int first = least(last, NEARLY_FULL_SPANS);
    while (spans[first].until_tenths < minutes.low)
        first++;
    return (gp_range){true, spans[last].fewest_clues, spans[first].most_clues};
}

static void plan_clues(gp_order_plan *plan, const gp_bands *bands)
{
    const gp_order *order = &plan->order;
    bool is_any_rating = plan->floor == GP_RATED_LAST_CELL && plan->ceiling == GP_RATING_UNLIMITED;
    gp_range usual = order->minutes.is_set && is_any_rating ? clues_for_minutes(order->minutes)
                                                            : usual_clues(plan, bands);
    /* A mix that borrows its levels has more rules than they were set for. */
    const gp_traits kind = gp_traits_of(order->variant);
    if (!gp_levels_find(plan->levels, order->size, order->variant) && !kind.is_board &&
        !kind.has_cages && order->level != GP_BEGINNER)
        usual = (gp_range){true, 0, usual.high / 2};
    gp_range clues = order->clues.is_set ? order->clues : usual;
    int most_left = gp_order_lattice(order)->cell_count - greatest(order->blanks, 1);
    if (order->has_pattern)
        clues.low = clues.high = gp_cells_count(order->pattern);
    bool level_counts_clues = bands->by_clues && order->level != GP_NO_LEVEL;
    if (level_counts_clues) {
        clues.low = greatest(clues.low, usual.low);
        if (order->level != gp_level_of(bands, GP_RATED_LAST_CELL, most_left))
            clues.high = least(clues.high, usual.high);
    }
    plan->strict_clues = order->clues.is_set || order->has_pattern || level_counts_clues;
    plan->most_clues = least(clues.high, most_left);
    plan->fewest_clues = plan->strict_clues ? clues.low : least(clues.low, plan->most_clues);
}

static void list_orbits(gp_orbits *orbits, gp_symmetry symmetry, const gp_lattice *lattice)
{
    gp_cells listed = {{0}};
    orbits->count = 0;
    for (int cell = 0; cell < lattice->cell_count; cell++) {
        if (gp_cells_has(&listed, cell))
            continue;
        gp_cell partners[GP_TURN_COUNT];
        int count = gp_symmetry_orbit(symmetry, lattice, cell, partners);
        gp_cells members = {{0}};
        for (int i = 0; i < count; i++)
            gp_cells_add(&members, partners[i]);
        listed = gp_cells_or(listed, members);
        orbits->members[orbits->count] = members;
        orbits->sizes[orbits->count++] = (uint8_t)count;
    }
}

void gp_plan_init(gp_order_plan *plan, const gp_order *asked, const gp_levels *levels)
{
    gp_order *order = &plan->order;
    *order = *asked;
    gp_order_default_kind(order);
    if (!order->has_symmetry)
        order->symmetry = order->has_pattern ? GP_SYMMETRY_NONE : GP_SYMMETRY_ROTATE180;
    plan->levels = levels;
    plan->plain = plan->hasty = false;
    const gp_traits kind = gp_traits_of(order->variant);
    plan->is_slow_to_count = order->size > 9 || kind.is_board || !kind.has_only_houses;
    const gp_bands *bands = gp_levels_for(levels, order->size, order->variant);
    plan_ratings(plan, bands);
    plan_clues(plan, bands);
    gp_level hardest = bands->by_clues ? order->level : gp_level_of(bands, plan->ceiling, 0);
    plan->spread = gp_level_is_spread(hardest, order->variant) && !order->has_pattern;
    /* A larger grid has more rectangles whose digits could be swapped, so it takes less. */
    int percent =
        kind.is_board ? BOARD_BLANK_PERCENT : USUAL_BLANK_PERCENT - greatest(order->size - 9, 0);
    plan->blanks =
        order->blanks ? order->blanks : (gp_order_lattice(order)->cell_count * percent + 50) / 100;
    bool is_loose = order->symmetry == GP_SYMMETRY_LOOSE;
    /* Over a whole board the ladder is slow, and naked singles alone reach a medium rating. */
    plan->digs_by_singles =
        kind.is_board && !plan->strict_clues && order->level != GP_NO_LEVEL &&
        order->technique == GP_NO_TECHNIQUE && order->teaches == GP_NO_TECHNIQUE &&
        plan->floor <= GP_RATED_PAST_SCANNING && plan->ceiling >= GP_RATED_NAKED_SINGLE;
    /* A walk would undo a loose puzzle's symmetric start, so there it is the last resort. */
    plan->walks = plan->strict_clues && (!is_loose || gp_plan_is_sparse(plan));
    list_orbits(&plan->stroke_orbits, is_loose ? GP_SYMMETRY_ROTATE180 : order->symmetry,
                gp_order_lattice(order));
    list_orbits(&plan->dig_orbits, order->symmetry, gp_order_lattice(order));
}
