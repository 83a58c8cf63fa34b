#include "draw/step_focus.h"

#include "logic/technique.h"

static gp_cells cells_concerned(const gp_geometry *geometry, const gp_step *step)
{
    gp_cells cells = gp_cells_or(gp_pattern_of(step).cells, gp_victims_of(step).cells);
    for (int i = 0; i < step->house_count; i++)
        cells = gp_cells_or(cells, geometry->houses[step->houses[i]].members);
    for (int i = 0; i < step->cage_count; i++)
        cells = gp_cells_or(cells, geometry->cages[step->cages[i]].members);
    return gp_cells_or(cells, gp_marked_cells_of(step, geometry));
}

static void find_scan(gp_step_focus *focus, const gp_board *board, const gp_step *step)
{
    const int house = step->houses[step->house_count - 1];
    focus->ruled_out = gp_board_cells_at(board, house, board->vacancies[house]);
    gp_cells_remove(&focus->ruled_out, step->place.cell);
    focus->ruled_out = gp_cells_minus(focus->ruled_out, gp_pattern_of(step).cells);

    gp_cells unexplained = focus->ruled_out;
    const gp_geometry *geometry = board->geometry;
    /* On a board, digits of the step's own grids come first. */
    gp_cells sources[] = {gp_cells_of_grids(geometry->lattice, gp_step_grids(geometry, step)),
                          geometry->all_cells};
    for (size_t i = 0; i < GP_COUNT_OF(sources); i++) {
        for (int cell; (cell = gp_cells_pop(&sources[i])) >= 0;) {
            gp_cells seen = gp_cells_and(unexplained, geometry->peers[cell]);
            if (board->digits.cells[cell] == step->place.digit && !gp_cells_empty(seen)) {
                gp_cells_add(&focus->blockers, cell);
                unexplained = gp_cells_minus(unexplained, seen);
            }
        }
    }
}

static gp_digits digits_argued(const gp_step *step)
{
    gp_digits digits =
        gp_digit_bit(step->place.digit) | gp_victims_of(step).digits | gp_pattern_of(step).digits;
    for (int i = 0; i < step->link_count; i++)
        digits |= gp_digit_bit(step->links[i].from.digit) | gp_digit_bit(step->links[i].to.digit);
    return digits;
}

gp_step_focus gp_focus_step(const gp_board *board, const gp_step *step)
{
    const gp_geometry *geometry = board->geometry;
    const unsigned own = gp_technique_get(step->technique)->traits;
    const gp_digits argued = digits_argued(step);
    gp_step_focus focus = {.one_digit = own & GP_ON_ONE_DIGIT ||
                                        (step->link_count && step->technique != GP_SUM_CHAIN &&
                                         gp_is_one_bit(argued))};
    focus.digits = focus.one_digit ? argued : geometry->all_digits;
    /* Far from the argument, a lone mark would be taken for a digit. */
    if (own & GP_ON_WHOLE_GRID && !focus.one_digit)
        focus.cells = geometry->all_cells;
    else if (!(own & GP_WITHOUT_MARKS))
        focus.cells = cells_concerned(geometry, step);
    if (own & GP_ENDS_IN_SCAN)
        find_scan(&focus, board, step);
    return focus;
}

unsigned gp_grids_in_focus(const gp_board *board, const gp_step *step)
{
    const gp_geometry *geometry = board->geometry;
    gp_cells needed = gp_focus_step(board, step).blockers;
    if (step->technique == GP_NAKED_SINGLE)
        needed = geometry->peers[step->place.cell];
    for (int i = 0; i < step->link_count; i++) {
        gp_cells_add(&needed, step->links[i].from.cell);
        gp_cells_add(&needed, step->links[i].to.cell);
    }
    return gp_grids_covering(geometry->lattice, gp_step_grids(geometry, step), needed);
}
