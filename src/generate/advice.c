/* Many pictures have no puzzle, such as a thin letter M, and that can seldom be proved. What can be
 * shown is a cure: the search is repeated with one more clue at a time until it succeeds. */
#include "generate/advice.h"

#include "base/watch.h"
#include "generate/draft.h"
#include "search/count.h"

enum {
    LONG_MINUTE_TENTHS = 200,
    MOST_COUNTED = 100,
    MOST_GUESSES = 2000,
    MOST_ADDED = 12, /* with more it would be another picture */
};

/* The blank cell whose digit leaves the fewest solutions or, of those, has most candidates. */
static int most_telling_cell(const gp_puzzle_draft *draft, const gp_geometry *geometry)
{
    gp_board board;
    gp_board_init(&board, geometry, &draft->puzzle.givens);
    int best = 0;
    int64_t least = INT64_MAX;
    for (int cell = 0; cell < geometry->cell_count && !gp_watch_has_cancelled(); cell++) {
        gp_grid givens = draft->puzzle.givens;
        if (givens.cells[cell])
            continue;
        givens.cells[cell] = draft->solution.cells[cell];
        gp_search search = {.limit = MOST_COUNTED, .max_guesses = MOST_GUESSES};
        int64_t count = gp_search_count(geometry, &givens, &search);
        if (count < 0)
            count = MOST_COUNTED;
        int64_t score = count * GP_MAX_SIZE - gp_bit_count(board.candidates[cell]);
        if (score < least) {
            least = score;
            best = cell;
        }
    }
    return best;
}

/* The plan's pattern, kind and ceiling, short of chains. More clues cannot help to reach a floor.
 */
static gp_order easier_order(const gp_order_plan *plan)
{
    gp_order order = GP_ORDER_INIT;
    order.size = plan->order.size;
    order.variant = plan->order.variant;
    order.pattern = plan->order.pattern;
    order.has_variant = order.has_pattern = true;
    order.rating = (gp_range){true, GP_RATED_LAST_CELL, GP_RATED_LAST_UNCHAINED};
    if (plan->ceiling < order.rating.high)
        order.rating.high = plan->ceiling;
    return order;
}

/* Finds cells that give the pattern a puzzle: none if it has one as it is. False if it gives up. */
static bool find_missing_clues(gp_cells *out, const gp_order_plan *asked,
                               const gp_reporter *reporter)
{
    gp_order order = easier_order(asked);
    gp_puzzle_draft draft = {.puzzle.rules = {.size = order.size, .variant = order.variant}};
    const gp_geometry *geometry = gp_geometry_acquire(&draft.puzzle.rules);
    gp_random random = {1};
    gp_fill_random(&draft.solution, geometry, &random, 0);
    bool is_cured = false;
    const gp_reporter *before = gp_watch_set(reporter);
    for (int added = 0; added <= MOST_ADDED && !is_cured && !gp_is_cancelled(reporter); added++) {
        if (added)
            gp_cells_add(&order.pattern, most_telling_cell(&draft, geometry));
        gp_order_plan plan;
        gp_plan_init(&plan, &order, asked->levels);
        plan.hasty = true;
        is_cured = gp_refit(&draft, &plan, geometry, order.pattern, &random) == GP_AT_FLOOR;
    }
    gp_watch_set(before);
    gp_geometry_release(geometry);
    *out = gp_cells_minus(order.pattern, asked->order.pattern);
    return is_cured;
}

static void name_cells(gp_buffer *out, gp_cells cells, int size)
{
    size_t count = (size_t)gp_cells_count(cells);
    gp_buffer_printf(out, "add %s to the pattern at ", count == 1 ? "a clue" : "clues");
    for (size_t i = 0; i < count; i++) {
        gp_buffer_separate(out, i, count, "and");
        gp_buffer_puts(
            out, gp_cell_name(gp_square_lattice(size), gp_cells_pop(&cells), GP_NOTATION_RC).text);
    }
    gp_buffer_puts(out, " (r is the row and c the column)");
}

static bool asks_for_difficulty(const gp_order *order)
{
    return order->level != GP_NO_LEVEL || order->technique != GP_NO_TECHNIQUE ||
           order->teaches != GP_NO_TECHNIQUE || order->rating.is_set;
}

static void advise_on_pattern(gp_buffer *out, const gp_order_plan *plan, bool has_found,
                              const gp_reporter *reporter)
{
    const gp_order *order = &plan->order;
    /* A jigsaw's regions change with every attempt, so no cell is more telling than another. */
    bool searches =
        !has_found && !plan->is_slow_to_count && !gp_traits_of(order->variant).needs_regions;
    gp_cells missing = {{0}};
    bool is_too_sparse = searches && !find_missing_clues(&missing, plan, reporter);
    const bool is_choosy = asks_for_difficulty(order) || order->minutes.is_set;
    if (!is_too_sparse && !gp_cells_empty(missing))
        name_cells(out, missing, order->size);
    else if (!is_too_sparse && is_choosy)
        gp_buffer_puts(out, "leave the level out, since a picture may not suit every difficulty");
    else /* a search that was cut short has not told which is at fault */
        gp_buffer_printf(out, "add clues to the pattern's emptiest rows, columns and boxes%s",
                         is_choosy && gp_is_cancelled(reporter) ? ", or leave the level out" : "");
}

static const char *usual_advice(const gp_order_plan *plan)
{
    const gp_order *order = &plan->order;
    if (order->like.is_set)
        return "take the sample's hardest and sparsest puzzles out of it";
    if (order->minutes.is_set && order->minutes.low > LONG_MINUTE_TENTHS)
        return "allow fewer minutes, since few puzzles take more than 20";
    if (gp_plan_is_sparse(plan) && plan->ceiling > GP_RATED_BOX_SCANNING &&
        plan->dig_orbits.count < gp_order_lattice(order)->cell_count)
        return "use symmetry \"none\", which reaches few clues far sooner";
    if (order->clues.is_set && asks_for_difficulty(order))
        return "leave the clues out, since that many may not suit the difficulty";
    return "loosen the order";
}

void gp_advise(gp_buffer *out, const gp_order_plan *plan, bool has_found,
               const gp_reporter *reporter)
{
    if (plan->order.has_pattern)
        advise_on_pattern(out, plan, has_found, reporter);
    else
        gp_buffer_puts(out, usual_advice(plan));
}
