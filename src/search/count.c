#include "search/count.h"

#include "base/cpu.h"
#include "search/generic.h"
#include "search/kernel.h"
#include "search/planes.h"

static int64_t run_search(const gp_geometry *geometry, const gp_grid *givens,
                          const gp_search *search, gp_random *random)
{
    if (geometry->size != 9 || !geometry->is_plain)
        return gp_generic_count(geometry, givens, search, random);
    int64_t count = gp_cpu_has_avx2() ? gp_kernel_count_avx2(givens, search, random)
                                      : gp_kernel_count_portable(givens, search, random);
    /* A nearly empty grid can hide a contradiction in one corner, while the kernel fills the rest
     * in every possible way. The generic counter learns where to look. */
    if (count == GP_SEARCH_GAVE_UP && !search->max_guesses)
        return gp_generic_count(geometry, givens, search, random);
    return count;
}

/* In a classic grid, boxes that share no line do not constrain each other, so those down the
 * diagonal can be dealt out with no search. */
static void deal_free_boxes(gp_grid *grid, const gp_geometry *geometry, gp_random *random)
{
    int boxes_across = geometry->box_rows;
    for (int i = 0; i < boxes_across && i < geometry->box_columns; i++) {
        uint16_t digits[GP_MAX_SIZE];
        for (int digit = 1; digit <= geometry->size; digit++)
            digits[digit - 1] = (uint16_t)digit;
        gp_random_shuffle(random, digits, geometry->size);
        const gp_house *box = &geometry->houses[i * boxes_across + i];
        for (int position = 0; position < geometry->size; position++)
            grid->cells[box->cells[position]] = (uint8_t)digits[position];
    }
}

int64_t gp_search_count(const gp_geometry *geometry, const gp_grid *givens, const gp_search *search)
{
    return run_search(geometry, givens, search, NULL);
}

int gp_count_solutions(const gp_puzzle *puzzle, gp_grid *solution)
{
    const gp_geometry *geometry = gp_geometry_acquire(&puzzle->rules);
    gp_search search = {.limit = 2, .solutions = solution, .solution_room = solution != NULL};
    int64_t count = gp_search_count(geometry, &puzzle->givens, &search);
    gp_geometry_release(geometry);
    return (int)count;
}

bool gp_fill_random(gp_grid *out, const gp_geometry *geometry, gp_random *random,
                    int64_t max_guesses)
{
    if (gp_planes_suit(geometry))
        return gp_fill_planes(out, geometry, random, max_guesses);
    /* An early bad guess can take very long to undo, so start again with more patience. */
    gp_search search = {.limit = 1, .solutions = out, .solution_room = 1};
    int64_t spent = 0;
    for (int64_t patience = 2 * geometry->cell_count;; patience += patience / 4) {
        bool is_last = max_guesses && spent + patience >= max_guesses;
        search.max_guesses = is_last ? max_guesses - spent : patience;
        gp_grid start = {{0}};
        if (geometry->is_plain)
            deal_free_boxes(&start, geometry, random);
        int64_t count = run_search(geometry, &start, &search, random);
        if (count == 1 || is_last || (count == 0 && !geometry->is_plain))
            return count == 1;
        spent += patience;
    }
}
