#include "generate/orders.h"
#include "generate/rungs.h"
#include "generate/sweep.h"

#include "base/random.h"
#include "logic/rating.h"

static gp_cells empty_cells(const gp_grid *grid)
{
    gp_cells cells = {{0}};
    for (int cell = 0; cell < 81; cell++) {
        if (!grid->cells[cell])
            gp_cells_add(&cells, cell);
    }
    return cells;
}

static void require_same_end(const gp_record *record, const gp_grid *givens)
{
    const gp_geometry *geometry = gp_geometry_acquire(&record->puzzle.rules);
    REQUIRE(gp_sweep_suits(geometry), "the sweep does not take this puzzle");
    gp_sweep sweep;
    gp_sweep_init(&sweep, geometry, &record->solution);
    for (int top = GP_RATED_LAST_CELL; top <= GP_RATED_LAST_SWEPT; top++) {
        gp_board board;
        gp_rating rating;
        gp_board_init(&board, geometry, givens);
        bool is_solved = gp_climb(&board, top, &rating, NULL);
        gp_cells expected = empty_cells(&board.digits);
        gp_cells open = empty_cells(givens);
        REQUIRE(gp_sweep_fill(&sweep, &open, &geometry->all_cells, top) == is_solved &&
                    (is_solved || memcmp(&open, &expected, sizeof open) == 0),
                "a different end at rating %d", top);
    }
    gp_geometry_release(geometry);
}

/* Each puzzle is also tried with one cell changed, from blank to given or the other way, which
 * often leaves it several solutions. */
START_TEST(the_sweep_stops_where_the_ladder_does_at_every_rating)
{
    static const struct {
        const char *words;
        int count;
    } cases[] = {{"level=medium", 300},
                 {"level=hard", 100},
                 {"variant=killer level=easy", 30},
                 {"variant=killer level=medium", 40},
                 {"variant=killer level=hard", 4}};
    gp_random random = {1};
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        record_list records = generate(cases[i].words, SCALED(cases[i].count));
        for (gp_record *record = records.items; record < records.items + records.count; record++) {
            gp_grid givens = record->puzzle.givens;
            require_same_end(record, &givens);
            int cell = gp_random_below(&random, 81);
            givens.cells[cell] ^= record->solution.cells[cell];
            require_same_end(record, &givens);
        }
        free(records.items);
    }
}
END_TEST

SUITE(sweep_test, the_sweep_stops_where_the_ladder_does_at_every_rating)
