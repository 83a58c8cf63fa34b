/* Steps from one mark. Whatever the mark says must hold, so a candidate goes if no digits in the
 * mark's other cells would keep it. And a digit that every way of keeping it uses is in one of its
 * cells, so it is in no cell that sees all of its places there. */
#include "grid/pairs.h"
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

/* Gives what each cell may hold. Returns false if the mark is full, or a cell has no candidate. */
static bool read_mark(gp_digits *digits, const gp_board *board, const gp_mark *mark, int form)
{
    bool has_room = false;
    for (int i = 0; i < mark->cell_count; i++) {
        int cell = mark->cells[i];
        int digit = board->digits.cells[cell];
        if (!digit && !board->candidates[cell])
            return false;
        has_room |= !digit;
        digits[i] = digit                         ? gp_digit_bit(digit)
                    : form == GP_FORM_MARK_DIGITS ? board->geometry->all_digits
                                                  : board->candidates[cell];
    }
    return has_room;
}

bool gp_mark_allows(gp_digits *digits, const gp_board *board, const gp_mark *mark, int form)
{
    if (!read_mark(digits, board, mark, form))
        return false;
    gp_narrow_mark(digits, mark, board->geometry,
                   form == GP_FORM_MARK_COMBINATIONS ? GP_BY_COMBINATIONS : GP_BY_BOUNDS);
    return digits[0] != 0;
}

static bool report_mark(const gp_board *board, const gp_rung *rung, int index,
                        const gp_digits *allowed, gp_digits lost, gp_step_sink *sink)
{
    const gp_mark *mark = &board->geometry->rules.marks[index];
    gp_draft draft;
    gp_draft_start(&draft, board, rung, rung->degree);
    draft.step.mark_number = index + 1;
    const gp_digits crusts = gp_crusts(board->geometry->size);
    const bool is_of_crusts = gp_mark_kind_of(mark->kind)->place == GP_BY_LINE &&
                              rung->degree != GP_FORM_MARK_COMBINATIONS && !(lost & ~crusts);
    for (int i = 0; i < mark->cell_count; i++) {
        gp_draft_eliminate(&draft, mark->cells[i], ~allowed[i]);
        gp_draft_show(&draft, mark->cells[i], allowed[i] & (is_of_crusts ? crusts : ~0U));
    }
    gp_sort_candidates(draft.eliminate, draft.step.eliminate_count);
    return gp_draft_send(&draft, sink);
}

bool gp_find_mark_limits(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    const gp_rules *rules = &board->geometry->rules;
    for (int index = 0; index < rules->mark_count; index++) {
        const gp_mark *mark = &rules->marks[index];
        gp_digits allowed[GP_MAX_MARK_CELLS];
        if ((rung->degree == GP_FORM_MARK_COMBINATIONS && !gp_mark_kind_of(mark->kind)->narrow) ||
            !gp_mark_allows(allowed, board, mark, rung->degree))
            continue;
        gp_digits lost = 0;
        for (int i = 0; i < mark->cell_count; i++)
            lost |= board->candidates[mark->cells[i]] & ~allowed[i];
        if (lost && !report_mark(board, rung, index, allowed, lost, sink))
            return false;
    }
    return true;
}

static bool needs_digit(const gp_board *board, const gp_mark *mark, const gp_digits *allowed,
                        int digit)
{
    gp_digits without[GP_MAX_MARK_CELLS] = {0};
    for (int i = 0; i < mark->cell_count; i++) {
        without[i] = allowed[i] & ~gp_digit_bit(digit);
        if (!without[i])
            return false; /* a single, which has a step of its own */
    }
    gp_narrow_mark(without, mark, board->geometry, GP_BY_COMBINATIONS);
    return without[0] == 0;
}

static bool find_locked_in(const gp_board *board, const gp_rung *rung, int index,
                           gp_step_sink *sink)
{
    const gp_mark *mark = &board->geometry->rules.marks[index];
    gp_digits allowed[GP_MAX_MARK_CELLS];
    if (!read_mark(allowed, board, mark, GP_FORM_MARK_CANDIDATES))
        return true;
    for (int digit = 1; digit <= board->geometry->size; digit++) {
        gp_cells places = {0};
        for (int i = 0; i < mark->cell_count; i++) {
            if (board->candidates[mark->cells[i]] & gp_digit_bit(digit))
                gp_cells_add(&places, mark->cells[i]);
        }
        if (gp_cells_empty(places) || !needs_digit(board, mark, allowed, digit))
            continue;
        gp_draft draft;
        gp_draft_start(&draft, board, rung, 0);
        draft.step.mark_number = index + 1;
        gp_draft_one_of(&draft, places, gp_digit_bit(digit));
        if (!gp_draft_send(&draft, sink))
            return false;
    }
    return true;
}

/* A whole line holds every digit anyway, and claiming deals with that. */
bool gp_find_mark_locked(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    const gp_rules *rules = &board->geometry->rules;
    for (int index = 0; index < rules->mark_count; index++) {
        gp_mark_place place = gp_mark_kind_of(rules->marks[index].kind)->place;
        if (place != GP_BY_LINE && place != GP_IN_CELL && !find_locked_in(board, rung, index, sink))
            return false;
    }
    return true;
}
