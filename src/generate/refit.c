/* Clues that digging one solution grid would never reach: a fixed pattern, or very few. Laid over a
 * random grid they leave thousands of solutions. So this walks from grid to grid, changing a clue
 * or two at a time, and keeps the changes that leave fewer solutions and a few that leave more.
 * Where there are too many to count, it goes by the pencil marks that hidden singles leave. */
#include "generate/draft.h"

#include "base/watch.h"
#include "search/count.h"

enum {
    /* Work is in solutions counted, or their like. The first two take about a quarter of a second.
     */
    KERNEL_WORK = 2000000,
    GENERIC_WORK = 200000,
    SMALL_GRID_WORK = 10000,
    HASTE = 40,           /* a hasty plan divides the first two by this */
    MOST_COUNTED = 20000, /* above this, one set of clues is as good as another */
    SPARE_GUESSES = 2000, /* a count may take these, and four for each solution */
    MOST_CHANGED = 2,
    QUICKLY_COUNTED = 200, /* with more, a pattern is fitted by its pencil marks first */
    STEPS_PER_CLUE = 40,
    UPHILL_MARKS = 2, /* half the steps may add this many, a quarter twice as many, and so on */
    /* One step in so many... */
    UPHILL_ODDS = 6,    /* may leave half as many solutions again, and so on upwards */
    STAYING_ODDS = 7,   /* changes digits only, when clues may move */
    SAME_GRID_ODDS = 4, /* moves clues within the solution that is known */
};

typedef struct walker {
    const gp_order_plan *plan;
    const gp_geometry *geometry;
    gp_random *random;
    int64_t work_left;
} walker;

/* Clues, and one of their solutions. */
typedef struct site {
    gp_grid givens, solution;
    uint8_t orbits[GP_MAX_CELLS]; /* all of the plan's, with those that are given first */
    int given_orbits, clues;
} site;

static bool once_in(const walker *walk, int odds)
{
    return gp_random_below(walk->random, odds) == 0;
}

/* Counts up to `limit`. A count that takes too long comes to 0, as those clues are no use. */
static int64_t count_solutions(walker *walk, site *at, int64_t limit)
{
    gp_search search = {.limit = limit,
                        .max_guesses = SPARE_GUESSES + 4 * limit,
                        .solutions = &at->solution,
                        .solution_room = 1};
    int64_t count = gp_search_count(walk->geometry, &at->givens, &search);
    walk->work_left -= walk->geometry->cell_count / 4 + (count < 0 ? search.max_guesses : count);
    return count < 0 ? 0 : count;
}

static gp_cells cells_at(const walker *walk, const site *at, int index)
{
    return walk->plan->dig_orbits.members[at->orbits[index]];
}

static int size_at(const walker *walk, const site *at, int index)
{
    return walk->plan->dig_orbits.sizes[at->orbits[index]];
}

static void copy_digits(site *at, gp_cells cells, const gp_grid *from)
{
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        at->givens.cells[cell] = from->cells[cell];
}

/* Blanks the orbit at `index` if it is given, and gives it from the solution if it is blank. */
static void flip_orbit(const walker *walk, site *at, int index)
{
    static const gp_grid blank;
    bool was_given = index < at->given_orbits;
    copy_digits(at, cells_at(walk, at, index), was_given ? &blank : &at->solution);
    at->clues += (was_given ? -1 : 1) * size_at(walk, at, index);
    int border = was_given ? --at->given_orbits : at->given_orbits++;
    uint8_t orbit = at->orbits[index];
    at->orbits[index] = at->orbits[border];
    at->orbits[border] = orbit;
}

static int random_cell(const walker *walk, gp_cells cells)
{
    for (int skipped = gp_random_below(walk->random, gp_cells_count(cells)); skipped > 0; skipped--)
        gp_cells_pop(&cells);
    return gp_cells_pop(&cells);
}

/* Gives one of the cells another digit, and the rest any that suit it. False if there are none. */
static bool change_digits(walker *walk, site *at, gp_cells cells)
{
    gp_cells rest = cells;
    for (int cell; (cell = gp_cells_pop(&rest)) >= 0;)
        at->givens.cells[cell] = 0;
    int cell = random_cell(walk, cells);
    const gp_cell_links *links = &walk->geometry->links[cell];
    gp_digits digits = walk->geometry->all_digits & ~gp_digit_bit(at->solution.cells[cell]);
    for (int i = 0; i < links->peer_count; i++)
        digits &= ~gp_digit_bit(at->givens.cells[links->peers[i]]);
    if (!digits)
        return false;
    at->givens.cells[cell] = (uint8_t)gp_first_digit(gp_random_bit(walk->random, digits));
    if (gp_cells_count(cells) == 1)
        return true;
    if (!count_solutions(walk, at, 1))
        return false;
    copy_digits(at, cells, &at->solution);
    return true;
}

static bool move_orbit(walker *walk, site *at)
{
    int blank_orbits = walk->plan->dig_orbits.count - at->given_orbits;
    int from = gp_random_below(walk->random, at->given_orbits);
    int to = at->given_orbits + gp_random_below(walk->random, blank_orbits);
    if (size_at(walk, at, from) != size_at(walk, at, to))
        return false;
    gp_cells cells = cells_at(walk, at, to);
    flip_orbit(walk, at, from);
    flip_orbit(walk, at, to);
    return once_in(walk, SAME_GRID_ODDS) || change_digits(walk, at, cells);
}

/* Leaves clues that must be counted before their solution can be trusted. */
static bool take_step(walker *walk, site *at)
{
    walk->work_left--;
    if (!walk->plan->order.has_pattern && !once_in(walk, STAYING_ODDS))
        return move_orbit(walk, at);
    gp_cells cells = {{0}};
    for (int left = gp_random_below(walk->random, MOST_CHANGED); left >= 0; left--) {
        int index = gp_random_below(walk->random, at->given_orbits);
        gp_cells_add(&cells, random_cell(walk, cells_at(walk, at, index)));
    }
    return change_digits(walk, at, cells);
}

static bool suits_plan(walker *walk, const site *at)
{
    gp_cells open = walk->geometry->all_cells;
    for (int i = 0; i < at->given_orbits; i++)
        open = gp_cells_minus(open, cells_at(walk, at, i));
    if (walk->plan->spread && gp_empties_a_house(walk->geometry, open))
        return false;
    gp_trial trial;
    gp_trial_init(&trial, walk->plan, walk->geometry, &at->solution);
    walk->work_left -= 4 * walk->geometry->cell_count;
    return gp_trial_judge(&trial, open) == GP_AT_FLOOR;
}

/* Walks until there is one solution and, once the clues are few enough, the plan is met. */
static bool walk_to_puzzle(walker *walk, site *at)
{
    int64_t count = count_solutions(walk, at, MOST_COUNTED);
    bool has_moved = true;
    while (count && walk->work_left > 0 && !gp_watch_has_cancelled()) {
        if (has_moved && count == 1 && (at->clues > walk->plan->most_clues || suits_plan(walk, at)))
            return true;
        int64_t tolerated = count;
        while (tolerated < MOST_COUNTED && once_in(walk, UPHILL_ODDS))
            tolerated += tolerated / 2 + 1;
        site next = *at;
        int64_t found = take_step(walk, &next) ? count_solutions(walk, &next, tolerated + 1) : 0;
        has_moved = found && (found <= tolerated || count == MOST_COUNTED);
        if (has_moved) {
            *at = next;
            count = found < MOST_COUNTED ? found : MOST_COUNTED;
        }
    }
    return false;
}

static int count_marks(const walker *walk, const site *at)
{
    gp_board board;
    gp_rating rating;
    gp_board_init(&board, walk->geometry, &at->givens);
    gp_climb(&board, GP_RATED_LINE_SCANNING, &rating, NULL);
    int marks = 0;
    for (int cell = 0; cell < walk->geometry->cell_count; cell++)
        marks += gp_bit_count(board.candidates[cell]);
    return marks;
}

/* It is limited by its steps, and leaves all of the work for the walk that follows. */
static void walk_to_fewer_marks(walker *walk, site *at)
{
    int64_t work = walk->work_left;
    int marks = count_marks(walk, at);
    int steps = STEPS_PER_CLUE * at->clues;
    for (; steps > 0 && marks > 0 && !gp_watch_has_cancelled(); steps--) {
        int tolerated = marks;
        while (once_in(walk, 2))
            tolerated += UPHILL_MARKS;
        site next = *at;
        if (!take_step(walk, &next))
            continue;
        int found = count_marks(walk, &next);
        if (found <= tolerated && count_solutions(walk, &next, 1)) {
            *at = next;
            marks = found;
        }
    }
    walk->work_left = work;
}

/* Blanks an orbit, and makes up with smaller ones if that leaves too few clues. */
static bool drop_orbit(const walker *walk, site *at, int index)
{
    const gp_order_plan *plan = walk->plan;
    flip_orbit(walk, at, index);
    for (int i = at->given_orbits; i < plan->dig_orbits.count && at->clues < plan->fewest_clues;
         i++) {
        if (at->clues + size_at(walk, at, i) <= plan->most_clues)
            flip_orbit(walk, at, i);
    }
    return at->given_orbits > 0 && at->clues >= plan->fewest_clues;
}

/* Drops the orbit whose loss lets in the fewest solutions. */
static bool drop_weakest(walker *walk, site *at)
{
    const site before = *at;
    int64_t least = MOST_COUNTED + 1;
    for (int i = 0; i < before.given_orbits; i++) {
        site next = before;
        int64_t limit = least < MOST_COUNTED ? least : MOST_COUNTED;
        int64_t count = drop_orbit(walk, &next, i) ? count_solutions(walk, &next, limit) : 0;
        if (count && count < least) {
            least = count;
            *at = next;
        }
    }
    return least <= MOST_COUNTED;
}

static int64_t work_limit(const gp_order_plan *plan)
{
    if (plan->order.size < 9)
        return SMALL_GRID_WORK;
    bool has_kernel = gp_is_standard(plan->order.size, plan->order.variant);
    return (has_kernel ? KERNEL_WORK : GENERIC_WORK) / (plan->hasty ? HASTE : 1);
}

gp_outcome gp_refit(gp_puzzle_draft *draft, const gp_order_plan *plan, const gp_geometry *geometry,
                    gp_cells clues, gp_random *random)
{
    walker walk = {plan, geometry, random, work_limit(plan)};
    site at = {.solution = draft->solution};
    for (int i = 0; i < plan->dig_orbits.count; i++) {
        at.orbits[i] = (uint8_t)i;
        if (!gp_cells_empty(gp_cells_and(clues, cells_at(&walk, &at, i))))
            flip_orbit(&walk, &at, i);
    }
    if (plan->order.has_pattern && count_solutions(&walk, &at, QUICKLY_COUNTED) == QUICKLY_COUNTED)
        walk_to_fewer_marks(&walk, &at);
    bool is_puzzle;
    do
        is_puzzle = (at.clues <= plan->most_clues || drop_weakest(&walk, &at)) &&
                    walk_to_puzzle(&walk, &at);
    while (is_puzzle && at.clues > plan->most_clues);
    draft->puzzle.givens = at.givens;
    draft->solution = at.solution;
    return is_puzzle ? GP_AT_FLOOR : GP_UNSOLVED;
}
