#include "formats/suspects.h"

#include "search/count.h"

/* Together, about a second for a sparse 16x16. A plain 9x9 needs no limit. */
#define MOST_GUESSES 100000
#define MOST_GIVEN_UP 4

typedef struct inquiry {
    const gp_geometry *geometry;
    int given_up;
} inquiry;

static int64_t count_solutions(inquiry *search, const gp_grid *givens, gp_grid *first)
{
    bool is_quick = search->geometry->size <= 9 && search->geometry->is_plain;
    int64_t count = search->given_up >= MOST_GIVEN_UP
                        ? GP_SEARCH_GAVE_UP
                        : gp_search_count(search->geometry, givens,
                                          &(gp_search){.limit = 2,
                                                       .max_guesses = is_quick ? 0 : MOST_GUESSES,
                                                       .solutions = first,
                                                       .solution_room = 1});
    search->given_up += count == GP_SEARCH_GAVE_UP;
    return count;
}

/* Emptying the cell settles most givens in one search: only if that leaves several solutions can
 * more than one digit do. */
static gp_digits mends_of(inquiry *search, gp_grid givens, int cell)
{
    gp_grid solution;
    int typed = givens.cells[cell];
    givens.cells[cell] = 0;
    int64_t count = count_solutions(search, &givens, &solution);
    gp_digits mends = count == 1 ? gp_digit_bit(solution.cells[cell]) : 0;
    for (int digit = 1; count > 1 && digit <= search->geometry->size; digit++) {
        givens.cells[cell] = (uint8_t)digit;
        if (digit != typed && count_solutions(search, &givens, &solution) == 1)
            mends |= gp_digit_bit(digit);
    }
    return mends;
}

void gp_find_suspects(gp_suspects *out, const gp_geometry *geometry, const gp_grid *givens)
{
    inquiry search = {geometry, 0};
    out->count = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++)
        out->mends[cell] = givens->cells[cell] ? (uint16_t)mends_of(&search, *givens, cell) : 0;
    out->is_cut_short = search.given_up > 0;

    /* Each mend is one puzzle that may have been meant, so a cell with more is likelier. */
    for (int mends = geometry->size; mends > 0; mends--) {
        for (int cell = 0; cell < geometry->cell_count; cell++) {
            if (gp_bit_count(out->mends[cell]) == mends)
                out->ranked[out->count++] = (gp_cell)cell;
        }
    }
}
