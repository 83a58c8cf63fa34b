/* Killer cages, by the hybrid method with cages in place of clues: cut the solution into small
 * cages in one stroke, then join neighbours one pair at a time while the solver still finishes.
 * Like published ones, the harder puzzles get a long cage or two first. */
#include "generate/draft.h"

#include <string.h>

enum {
    MOST_DRAWS = 16,
    TRIPLE_ODDS = 5, /* against; with more triples few first strokes can be solved */
    LARGEST_CAGE = 5,
    /* Joining goes on until the cages have about this many cells, in tenths. */
    LEAST_MEAN_CAGE = 26,
    MOST_MEAN_CAGE = 30,
    /* From this rating and size, a puzzle has cages of six or seven cells, and fewer in all. */
    LONG_CAGE_RATING = 26,
    LONG_CAGE_SIZE = 9,
    SHORTEST_LONG_CAGE = 6,
    LONGEST_CAGE = 7,
    MOST_LONG_CAGES = 3,
    MOST_MEAN_WITH_LONG = 34,
    MOST_WALLS = 2 * GP_MAX_SHAPED_CELLS,
};

/* Cages are known by a label, which is one of their cells. */
typedef struct cutting {
    uint8_t label_of[GP_MAX_SHAPED_CELLS];
    uint16_t digits[GP_MAX_SHAPED_CELLS]; /* by label; no digit repeats, so this gives the size */
    int cage_count;
} cutting;

/* Wall 2c is to the right of cell c, and wall 2c + 1 is below it. */
typedef struct cutter {
    const gp_order_plan *plan;
    gp_puzzle_draft *draft;
    gp_random *random;
    int size;
    uint16_t walls[MOST_WALLS];
    int wall_count;
    gp_cells refused[GP_MAX_SHAPED_CELLS]; /* pairs of labels, which may share many walls */
} cutter;

static void list_walls(cutter *cut)
{
    for (int cell = 0; cell < cut->size * cut->size; cell++) {
        if (cell % cut->size < cut->size - 1)
            cut->walls[cut->wall_count++] = (uint16_t)(2 * cell);
        if (cell / cut->size < cut->size - 1)
            cut->walls[cut->wall_count++] = (uint16_t)(2 * cell + 1);
    }
}

static void labels_beside(int labels[2], const cutter *cut, const cutting *at, int wall)
{
    labels[0] = at->label_of[wall / 2];
    labels[1] = at->label_of[wall / 2 + (wall % 2 ? cut->size : 1)];
}

/* Joins the cages on either side, unless a digit would repeat or the cage would be too large. */
static bool remove_wall(const cutter *cut, cutting *at, int wall, int largest)
{
    int labels[2];
    labels_beside(labels, cut, at, wall);
    uint16_t digits = at->digits[labels[0]] | at->digits[labels[1]];
    if (at->digits[labels[0]] & at->digits[labels[1]] || gp_bit_count(digits) > largest)
        return false;
    for (int cell = 0; cell < cut->size * cut->size; cell++) {
        if (at->label_of[cell] == labels[1])
            at->label_of[cell] = (uint8_t)labels[0];
    }
    at->digits[labels[0]] = digits;
    at->cage_count--;
    return true;
}

static bool is_beside_lone_cell(const cutter *cut, const cutting *at, int wall)
{
    int labels[2];
    labels_beside(labels, cut, at, wall);
    return gp_is_one_bit(at->digits[labels[0]]) || gp_is_one_bit(at->digits[labels[1]]);
}

/* Cages of two and three cells, larger only where that takes in a cell that would be left alone. */
static void cut_small_cages(cutter *cut, cutting *at)
{
    at->cage_count = cut->size * cut->size;
    for (int cell = 0; cell < at->cage_count; cell++) {
        at->label_of[cell] = (uint8_t)cell;
        at->digits[cell] = (uint16_t)gp_digit_bit(cut->draft->solution.cells[cell]);
    }
    gp_random_shuffle(cut->random, cut->walls, cut->wall_count);
    for (int largest = 2; largest <= LARGEST_CAGE; largest++) {
        for (int i = 0; i < cut->wall_count; i++) {
            bool may_be_triple = largest == 2 && !gp_random_below(cut->random, TRIPLE_ODDS);
            if (is_beside_lone_cell(cut, at, cut->walls[i]))
                remove_wall(cut, at, cut->walls[i], largest + may_be_triple);
        }
    }
}

static void write_cages(const cutter *cut, const cutting *at)
{
    gp_rules *rules = &cut->draft->puzzle.rules;
    uint8_t cage_of_label[GP_MAX_SHAPED_CELLS];
    memset(cage_of_label, GP_NO_CAGE, sizeof cage_of_label);
    memset(rules->cage_sums, 0, sizeof rules->cage_sums);
    rules->cage_count = 0;
    for (int cell = 0; cell < cut->size * cut->size; cell++) {
        uint8_t *cage = &cage_of_label[at->label_of[cell]];
        if (*cage == GP_NO_CAGE)
            *cage = (uint8_t)rules->cage_count++;
        rules->cage_of[cell] = *cage;
        rules->cage_sums[*cage] += cut->draft->solution.cells[cell];
    }
}

/* Judges the cages with no givens, or with `digs` has givens dug for them. */
static gp_outcome try_cages(const cutter *cut, const cutting *at, bool digs)
{
    write_cages(cut, at);
    const gp_geometry *geometry = gp_geometry_acquire(&cut->draft->puzzle.rules);
    gp_outcome outcome;
    if (digs) {
        outcome = gp_dig(cut->draft, cut->plan, geometry, cut->random);
    } else {
        gp_trial trial;
        gp_trial_init(&trial, cut->plan, geometry, &cut->draft->solution);
        outcome = gp_trial_judge(&trial, geometry->all_cells);
    }
    gp_geometry_release(geometry);
    return outcome;
}

/* Removes the wall if the solver still finishes without it. */
static void try_join(cutter *cut, cutting *at, gp_outcome *outcome, int wall, int largest)
{
    int labels[2];
    labels_beside(labels, cut, at, wall);
    cutting next = *at;
    if (gp_cells_has(&cut->refused[labels[0]], labels[1]) ||
        !remove_wall(cut, &next, wall, largest))
        return;
    gp_outcome next_outcome = try_cages(cut, &next, false);
    if (next_outcome == GP_UNSOLVED) {
        gp_cells_add(&cut->refused[labels[0]], labels[1]);
        gp_cells_add(&cut->refused[labels[1]], labels[0]);
        return;
    }
    *at = next;
    *outcome = next_outcome;
}

static int cells_in(const cutting *at, int label)
{
    return gp_bit_count(at->digits[label]);
}

/* Joins its neighbours to the cage of a random cell. Returns whether that made it long. */
static bool grow_cage(cutter *cut, cutting *at, gp_outcome *outcome)
{
    int cell = gp_random_below(cut->random, cut->size * cut->size);
    for (int i = 0; i < cut->wall_count && cells_in(at, at->label_of[cell]) < SHORTEST_LONG_CAGE;
         i++) {
        int labels[2];
        labels_beside(labels, cut, at, cut->walls[i]);
        if (labels[0] == at->label_of[cell] || labels[1] == at->label_of[cell])
            try_join(cut, at, outcome, cut->walls[i], LONGEST_CAGE);
    }
    return cells_in(at, at->label_of[cell]) >= SHORTEST_LONG_CAGE;
}

static bool grow_long_cages(cutter *cut, cutting *at, gp_outcome *outcome)
{
    int wanted = 1 + gp_random_below(cut->random, MOST_LONG_CAGES);
    int grown = 0;
    for (int draw = 0; grown < wanted && draw < MOST_DRAWS; draw++)
        grown += grow_cage(cut, at, outcome);
    return grown > 0;
}

static gp_outcome join_cages(cutter *cut, cutting *at, gp_outcome outcome)
{
    bool has_long = cut->plan->floor >= LONG_CAGE_RATING && cut->size >= LONG_CAGE_SIZE;
    int most_mean = has_long ? MOST_MEAN_WITH_LONG : MOST_MEAN_CAGE;
    int mean = LEAST_MEAN_CAGE + gp_random_below(cut->random, most_mean - LEAST_MEAN_CAGE + 1);
    int target = cut->size * cut->size * 10 / mean;
    gp_random_shuffle(cut->random, cut->walls, cut->wall_count);
    if (has_long && !grow_long_cages(cut, at, &outcome))
        return GP_UNSOLVED;
    for (int i = 0; i < cut->wall_count && (at->cage_count > target || outcome != GP_AT_FLOOR); i++)
        try_join(cut, at, &outcome, cut->walls[i], LARGEST_CAGE);
    write_cages(cut, at);
    return outcome;
}

gp_outcome gp_cut_cages(gp_puzzle_draft *draft, const gp_order_plan *plan, gp_random *random)
{
    cutter cut = {.plan = plan, .draft = draft, .random = random, .size = plan->order.size};
    list_walls(&cut);
    bool has_givens =
        plan->fewest_clues > 0 || (plan->most_clues > 0 && gp_random_below(random, 2));
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        cutting at = {0};
        cut_small_cages(&cut, &at);
        gp_outcome outcome = try_cages(&cut, &at, has_givens);
        if (has_givens)
            return outcome;
        if (outcome != GP_UNSOLVED)
            return join_cages(&cut, &at, outcome);
    }
    return GP_UNSOLVED;
}
