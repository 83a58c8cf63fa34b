/* Prints the puzzles and ratings that one seed gives for many kinds of order, so that the output of
 * two processors can be compared. It needs only the engine and the built-in levels. */
#include "base/memory.h"
#include "config/levels.h"
#include "generate/generate.h"

#include <stdio.h>

static const struct {
    const char *variant, *size, *level;
    int count;
} orders[] = {
    {"classic", "9", "beginner", 50},
    {"classic", "9", "easy", 50},
    {"classic", "9", "medium", 50},
    {"classic", "9", "hard", 50},
    {"classic", "9", "expert", 20},
    {"classic", "9", "extreme", 20},
    {"classic", "4", "easy", 20},
    {"classic", "6", "medium", 20},
    {"classic", "12", "medium", 3},
    {"classic", "16", "easy", 3},
    {"diagonal", "9", "hard", 5},
    {"hyper", "9", "medium", 5},
    {"jigsaw", "9", "medium", 5},
    {"killer", "9", "medium", 10},
    {"killer", "9", "hard", 2},
    {"samurai", "9", "medium", 2},
    {"consecutive", "9", "medium", 3},
    {"kropki", "9", "medium", 3},
    {"xv", "9", "medium", 3},
    {"greater-than", "9", "medium", 3},
    {"odd-even", "9", "medium", 3},
    {"thermo", "9", "medium", 3},
    {"arrow", "9", "medium", 3},
    {"sandwich", "9", "medium", 3},
    {"anti-knight", "9", "medium", 3},
    {"anti-king", "9", "medium", 3},
    {"non-consecutive", "9", "medium", 3},
};

/* The ID stands for the regions, cages and marks. */
static gp_verdict print_record(void *context, const gp_record *record)
{
    (void)context;
    const gp_rating *rating = &record->rating;
    printf("%s %d %d %d %d", record->identity.id, rating->tenths, rating->step_count,
           rating->effort, rating->minute_tenths);
    for (int cell = 0; cell < gp_rules_cell_count(&record->puzzle.rules); cell++)
        printf(" %d", record->puzzle.givens.cells[cell]);
    putchar('\n');
    return GP_KEEP;
}

static gp_status print_orders(gp_error *error)
{
    gp_levels levels;
    GP_TRY(gp_levels_load(&levels, NULL, error));
    for (size_t i = 0; i < GP_COUNT_OF(orders); i++) {
        gp_run run = {GP_ORDER_INIT, &levels, orders[i].count, .seed = 1, .take = print_record};
        GP_TRY(gp_order_set(&run.order, "variant", orders[i].variant, error));
        GP_TRY(gp_order_set(&run.order, "size", orders[i].size, error));
        GP_TRY(gp_order_set(&run.order, "level", orders[i].level, error));
        GP_TRY(gp_generate(&run, error));
    }
    return GP_OK;
}

int main(void)
{
    gp_error error;
    if (print_orders(&error) == GP_OK)
        return 0;
    fprintf(stderr, "%s\n", error.message);
    return 1;
}
