#include "logic/random_rules.h"

#include "generate/marks.h"
#include "search/count.h"
#include "support/suite.h"

/* Cages that wander right or down, so that some of their cells share no house. */
static void add_cages(gp_rules *rules, const gp_grid *solution, gp_random *random)
{
    int size = rules->size;
    bool caged[GP_MAX_CELLS] = {false};
    for (int first = 0; first < size * size; first++) {
        int cells[4], count = 0, sum = 0;
        gp_digits digits = 0;
        for (int cell = first; count < 4 && cell < size * size && !caged[cell] &&
                               !(digits & gp_digit_bit(solution->cells[cell]));) {
            caged[cell] = true;
            cells[count++] = cell;
            sum += solution->cells[cell];
            digits |= gp_digit_bit(solution->cells[cell]);
            cell += cell % size < size - 1 && gp_random_below(random, 2) ? 1 : size;
        }
        REQUIRE(!count || gp_rules_add_cage(rules, sum, cells, count, NULL) == GP_OK, "a bad cage");
    }
}

static gp_rules generated_rules(gp_grid *solution, int size, gp_variant variant, gp_random *random)
{
    static gp_levels levels;
    levels = (gp_levels){1, {{9, GP_CLASSIC, {.levels[GP_MEDIUM].offered = true}}}};
    gp_order order = GP_ORDER_INIT;
    order.size = size;
    order.variant = variant;
    order.has_variant = order.has_symmetry = true;
    order.symmetry = GP_SYMMETRY_NONE;
    gp_order_plan plan;
    gp_plan_init(&plan, &order, &levels);
    gp_puzzle_draft draft;
    while (!gp_fill_draft(&draft, &plan, random))
        continue;
    *solution = draft.solution;
    if (variant & GP_KILLER)
        add_cages(&draft.puzzle.rules, solution, random);
    return draft.puzzle.rules;
}

gp_rules random_rules(gp_grid *solution, int size, gp_variant variant, gp_random *random)
{
    if (gp_variant_number(variant) == GP_NAMED_BY_KEY)
        return generated_rules(solution, size, variant, random);
    gp_rules rules = {.size = size, .variant = variant & ~GP_KILLER};
    for (bool filled = false; !filled;) {
        if (variant == GP_JIGSAW)
            gp_draw_regions(&rules, &(gp_order_plan){.order.size = size}, random);
        const gp_geometry *geometry = gp_geometry_acquire(&rules);
        filled = gp_fill_random(solution, geometry, random, 2000);
        gp_geometry_release(geometry);
    }
    rules.variant = variant;
    if (variant & GP_KILLER)
        add_cages(&rules, solution, random);
    return rules;
}
