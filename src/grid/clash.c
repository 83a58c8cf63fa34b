#include "grid/clash.h"

#include "grid/marks.h"
#include "grid/pairs.h"

#include <stdio.h>

/* Looks for one digit in two of the cells, and gives those two. */
static bool find_repeat(const gp_grid *grid, const gp_cell *cells, int count, int pair[2])
{
    gp_digits seen = 0;
    for (int i = 0; i < count; i++) {
        uint8_t digit = grid->cells[cells[i]];
        if (seen & gp_digit_bit(digit)) {
            int first = 0;
            while (grid->cells[cells[first]] != digit)
                first++;
            pair[0] = cells[first];
            pair[1] = cells[i];
            return true;
        }
        seen |= gp_digit_bit(digit);
    }
    return false;
}

static gp_status fail_repeat(const gp_geometry *geometry, const gp_grid *grid, const char *where,
                             const int pair[2], gp_notation notation, gp_error *error)
{
    return GP_FAIL(error, GP_INVALID, "%c stands twice in %s (%s, %s)",
                   gp_digit_symbol(grid->cells[pair[0]]), where,
                   gp_cell_name(geometry->lattice, pair[0], notation).text,
                   gp_cell_name(geometry->lattice, pair[1], notation).text);
}

static gp_status check_cage(const gp_geometry *geometry, const gp_cage *cage, const gp_grid *grid,
                            gp_notation notation, gp_error *error)
{
    int pair[2];
    if (find_repeat(grid, cage->cells, cage->cell_count, pair))
        return fail_repeat(geometry, grid, "one cage", pair, notation, error);
    int total = 0;
    int empty = 0;
    for (int i = 0; i < cage->cell_count; i++) {
        total += grid->cells[cage->cells[i]];
        empty += grid->cells[cage->cells[i]] == 0;
    }
    if (total + empty > cage->sum || total + empty * geometry->size < cage->sum)
        return GP_FAIL(error, GP_INVALID, "the digits in the cage at %s cannot add up to %d",
                       gp_cell_name(geometry->lattice, cage->cells[0], notation).text, cage->sum);
    return GP_OK;
}

static gp_status check_moves(const gp_geometry *geometry, const gp_grid *grid, gp_notation notation,
                             gp_error *error)
{
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        const gp_cell_links *links = &geometry->links[cell];
        for (int i = 0; grid->cells[cell] && i < links->peer_count; i++) {
            int pair[2] = {cell, links->peers[i]};
            if (grid->cells[cell] != grid->cells[pair[1]])
                continue;
            char where[sizeof(gp_name)];
            snprintf(where, sizeof where, "one %s", gp_move_between(geometry, cell, pair[1]));
            return fail_repeat(geometry, grid, where, pair, notation, error);
        }
    }
    return GP_OK;
}

/* Whether some digits in the empty cells would keep the mark. */
static bool can_keep(const gp_geometry *geometry, const gp_mark *mark, const gp_grid *grid)
{
    gp_digits digits[GP_MAX_MARK_CELLS];
    for (int i = 0; i < mark->cell_count; i++) {
        int digit = grid->cells[mark->cells[i]];
        digits[i] = digit ? gp_digit_bit(digit) : geometry->all_digits;
    }
    gp_narrow_mark(digits, mark, geometry, GP_BY_COMBINATIONS);
    return digits[0] != 0;
}

static gp_status check_unmarked(const gp_geometry *geometry, const gp_grid *grid, int cell,
                                gp_notation notation, gp_error *error)
{
    int digit = grid->cells[cell];
    for (int i = 0; digit && i < geometry->marking->tie_counts[cell]; i++) {
        const gp_tie *tie = &geometry->marking->ties[cell][i];
        int other = grid->cells[tie->other];
        if (other && !(tie->partners[digit - 1] & gp_digit_bit(other)))
            return GP_FAIL(error, GP_INVALID, "%c and %c stand side by side (%s, %s), but %s",
                           gp_digit_symbol(digit), gp_digit_symbol(other),
                           gp_cell_name(geometry->lattice, cell, notation).text,
                           gp_cell_name(geometry->lattice, tie->other, notation).text,
                           gp_variant_row_of(gp_tie_denier(tie, digit, other))->unmarked_claim);
    }
    return GP_OK;
}

static gp_status check_marks(const gp_geometry *geometry, const gp_grid *grid, gp_notation notation,
                             gp_error *error)
{
    const gp_rules *rules = &geometry->rules;
    for (const gp_mark *mark = rules->marks; mark < rules->marks + rules->mark_count; mark++) {
        if (can_keep(geometry, mark, grid))
            continue;
        bool could = can_keep(geometry, mark, &(gp_grid){{0}});
        return GP_FAIL(error, GP_INVALID,
                       could ? "the digits do not fit %s" : "no digits can fit %s",
                       gp_mark_name(geometry->size, mark, notation).text);
    }
    for (int cell = 0; cell < geometry->cell_count; cell++)
        GP_TRY(check_unmarked(geometry, grid, cell, notation, error));
    return GP_OK;
}

gp_status gp_check_clashes(const gp_geometry *geometry, const gp_grid *grid, gp_notation notation,
                           gp_error *error)
{
    /* Rows first, since that is how people check what they typed. */
    for (int i = 0; i < geometry->house_count; i++) {
        int house = (geometry->first_row + i) % geometry->house_count;
        int pair[2];
        if (find_repeat(grid, geometry->houses[house].cells, geometry->size, pair))
            return fail_repeat(geometry, grid, gp_house_name(geometry, house, notation).text, pair,
                               notation, error);
    }
    for (int cage = 0; cage < geometry->cage_count; cage++)
        GP_TRY(check_cage(geometry, &geometry->cages[cage], grid, notation, error));
    if (geometry->features & GP_WITH_MOVES)
        GP_TRY(check_moves(geometry, grid, notation, error));
    return geometry->marking ? check_marks(geometry, grid, notation, error) : GP_OK;
}

bool gp_is_solution(const gp_puzzle *puzzle, const gp_grid *solution)
{
    for (int cell = 0; cell < gp_rules_cell_count(&puzzle->rules); cell++) {
        int given = puzzle->givens.cells[cell];
        int digit = solution->cells[cell];
        if (digit < 1 || digit > puzzle->rules.size || (given && given != digit))
            return false;
    }
    const gp_geometry *geometry = gp_geometry_acquire(&puzzle->rules);
    gp_status status = gp_check_clashes(geometry, solution, GP_NOTATION_RC, NULL);
    gp_geometry_release(geometry);
    return status == GP_OK;
}
