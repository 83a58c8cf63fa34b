/* The hybrid method: blank about half of the grid in one stroke, where a random draw still often
 * succeeds, and the rest one set of symmetric partners at a time. */
#include "generate/marks.h"

enum {
    DRAWS_OF_ONE_SIZE = 64, /* then a smaller stroke is tried, unless its size was ordered */
    LONGEST_WALK = 120,
    LADDER_SLOWDOWN = 6, /* a walk is shorter where singles do not settle each step */
    MOST_PUT_BACK = 2,
    DEEP_DIGS = 12,
};

/* A puzzle that the solver finishes. */
typedef struct site {
    gp_cells open;
    int clues;
    gp_outcome outcome;
} site;

typedef struct digger {
    gp_trial trial;
    const gp_order_plan *plan;
    gp_random *random;
    int target; /* clues */
    site at;
} digger;

static void list_in_order(uint16_t *items, int count)
{
    for (int i = 0; i < count; i++)
        items[i] = (uint16_t)i;
}

/* One step of a shuffle: moves a random one of the later items to `index`, and returns it. */
static int draw_next(uint16_t *items, int index, int count, gp_random *random)
{
    int other = index + gp_random_below(random, count - index);
    uint16_t item = items[other];
    items[other] = items[index];
    return items[index] = item;
}

static bool keep_if_sound(digger *dig, site next)
{
    if (next.outcome == GP_UNSOLVED ||
        (dig->plan->spread && gp_empties_a_house(dig->trial.geometry, next.open)))
        return false;
    dig->at = next;
    return true;
}

static bool try_stroke(digger *dig, uint16_t *order, int blanks)
{
    const gp_orbits *orbits = &dig->plan->stroke_orbits;
    site next = {.clues = dig->trial.geometry->cell_count};
    /* Going on past an orbit that does not fit would always blank the centre to make up. */
    for (int i = 0; i < orbits->count; i++) {
        int orbit = draw_next(order, i, orbits->count, dig->random);
        if ((blanks -= orbits->sizes[orbit]) < 0)
            break;
        next.open = gp_cells_or(next.open, orbits->members[orbit]);
        next.clues -= orbits->sizes[orbit];
    }
    next.outcome = gp_trial_judge(&dig->trial, next.open);
    return keep_if_sound(dig, next);
}

static bool make_first_stroke(digger *dig)
{
    const gp_geometry *geometry = dig->trial.geometry;
    uint16_t order[GP_MAX_CELLS];
    list_in_order(order, dig->plan->stroke_orbits.count);
    int blanks = geometry->cell_count - dig->target;
    if (blanks > dig->plan->blanks)
        blanks = dig->plan->blanks;
    for (; blanks >= 0; blanks -= geometry->size / 2) {
        for (int draw = 0; draw < DRAWS_OF_ONE_SIZE; draw++) {
            if (try_stroke(dig, order, blanks))
                return true;
        }
        if (dig->plan->order.blanks)
            break;
    }
    return false;
}

/* Lists the orbits that lie in `cells`, and returns how many there are. */
static int list_orbits_in(uint16_t *out, const gp_orbits *orbits, gp_cells cells)
{
    int count = 0;
    for (int orbit = 0; orbit < orbits->count; orbit++) {
        out[count] = (uint16_t)orbit;
        count += !gp_cells_empty(gp_cells_and(orbits->members[orbit], cells));
    }
    return count;
}

/* Where marks or moves do most of the work, a puzzle is nearer to an empty grid than to a full one.
 * So the stroke leaves just the target, and then whatever else the solver turns out to need. */
static bool make_deep_stroke(digger *dig)
{
    const gp_geometry *geometry = dig->trial.geometry;
    const gp_orbits *orbits = &dig->plan->stroke_orbits;
    gp_cells kept_open = gp_cells_to_keep_open(&geometry->rules);
    uint16_t order[GP_MAX_CELLS] = {0};
    int count = list_orbits_in(order, orbits, gp_cells_minus(geometry->all_cells, kept_open));
    gp_random_shuffle(dig->random, order, count);
    gp_random_shuffle(dig->random, order + count, list_orbits_in(order + count, orbits, kept_open));
    gp_cells open = geometry->all_cells;
    for (int i = 0, clues = 0; i < orbits->count && clues < dig->target; i++) {
        open = gp_cells_minus(open, orbits->members[order[i]]);
        clues += orbits->sizes[order[i]];
    }
    open = gp_trial_add_givens(&dig->trial, open, orbits, order);
    return keep_if_sound(dig, (site){open, geometry->cell_count - gp_cells_count(open),
                                     gp_trial_judge(&dig->trial, open)});
}

static bool is_done(const digger *dig)
{
    return dig->at.clues <= dig->target && dig->at.outcome == GP_AT_FLOOR;
}

static void try_removal(digger *dig, int orbit)
{
    const gp_orbits *orbits = &dig->plan->dig_orbits;
    site next = {.open = gp_cells_or(dig->at.open, orbits->members[orbit]),
                 .clues = dig->at.clues - orbits->sizes[orbit]};
    if (next.clues < dig->plan->fewest_clues)
        return;
    next.outcome =
        gp_trial_judge_removal(&dig->trial, next.open, orbits->members[orbit], dig->at.outcome);
    keep_if_sound(dig, next);
}

/* Tries each of the cells once. One that cannot go now will not be able to go later. */
static void dig_among(digger *dig, gp_cells cells)
{
    uint16_t order[GP_MAX_CELLS];
    int count = list_orbits_in(order, &dig->plan->dig_orbits, cells);
    for (int i = 0; i < count && !is_done(dig); i++)
        try_removal(dig, draw_next(order, i, count, dig->random));
}

static gp_cells clue_cells(const digger *dig)
{
    return gp_cells_minus(dig->trial.geometry->all_cells, dig->at.open);
}

/* Puts a few clues back, which may let others go, and digs again. */
static void take_step(digger *dig)
{
    const gp_orbits *orbits = &dig->plan->dig_orbits;
    gp_cells old_clues = clue_cells(dig);
    uint16_t blank[GP_MAX_CELLS];
    int count = list_orbits_in(blank, orbits, dig->at.open);
    int wanted = 1 + gp_random_below(dig->random, MOST_PUT_BACK);
    for (int i = 0; i < wanted && i < count; i++) {
        int orbit = draw_next(blank, i, count, dig->random);
        dig->at.open = gp_cells_minus(dig->at.open, orbits->members[orbit]);
        dig->at.clues += orbits->sizes[orbit];
    }
    gp_cells new_clues = gp_cells_minus(clue_cells(dig), old_clues);
    dig->at.outcome = gp_trial_judge(&dig->trial, dig->at.open);
    dig_among(dig, old_clues);
    dig_among(dig, new_clues);
}

/* Digging ends where no single cell can go. Walking on among such puzzles, and never to one with
 * more clues, gets further than starting afresh. Unlike gp_refit() it counts no solutions. */
static void walk(digger *dig)
{
    const gp_order_plan *plan = dig->plan;
    int steps = LONGEST_WALK;
    if (plan->ceiling >= GP_RATED_PAST_SCANNING)
        steps /= LADDER_SLOWDOWN;
    dig->target = plan->most_clues;
    for (; steps > 0 && dig->at.clues > dig->target; steps--) {
        site before = dig->at;
        take_step(dig);
        if (dig->at.clues > before.clues || dig->at.outcome == GP_UNSOLVED)
            dig->at = before;
    }
}

static bool is_settled(const digger *dig)
{
    return dig->at.outcome == GP_AT_FLOOR || dig->at.clues == 0;
}

static bool dig_afresh(digger *dig, bool is_deep)
{
    const gp_order_plan *plan = dig->plan;
    dig->target = plan->fewest_clues +
                  gp_random_below(dig->random, plan->most_clues - plan->fewest_clues + 1);
    if (!(is_deep ? make_deep_stroke : make_first_stroke)(dig))
        return false;
    dig_among(dig, clue_cells(dig));
    return true;
}

gp_outcome gp_dig(gp_puzzle_draft *draft, const gp_order_plan *plan, const gp_geometry *geometry,
                  gp_random *random)
{
    digger dig;
    dig.plan = plan;
    dig.random = random;
    gp_trial_init(&dig.trial, plan, geometry, &draft->solution);
    bool is_deep = geometry->features & ~(unsigned)GP_WITH_CAGES && !plan->order.blanks;
    bool is_dug = dig_afresh(&dig, is_deep);
    /* Under such rules a grid costs more to fill than to dig. */
    for (int i = 1; is_deep && i < DEEP_DIGS && !(is_dug && is_settled(&dig)); i++)
        is_dug = dig_afresh(&dig, true);
    if (!is_dug)
        return GP_UNSOLVED;
    if (plan->walks && dig.at.clues > plan->most_clues) {
        if (!plan->is_slow_to_count)
            return gp_refit(draft, plan, geometry, clue_cells(&dig), random);
        walk(&dig);
    }
    gp_trial_givens(&draft->puzzle.givens, &dig.trial, dig.at.open);
    return dig.at.outcome;
}
