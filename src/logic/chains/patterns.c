#include "logic/chains/patterns.h"

#include "logic/techniques/finders.h"

typedef struct pattern_kind {
    gp_finder *find;
    gp_rung rung;        /* unrated, as the chain is what counts */
    int defining_houses; /* where its digits must have no other place; 0 if its cells define it */
    bool ends_kind;      /* pointing and claiming are one kind */
} pattern_kind;

static const pattern_kind kinds[] = {
    {gp_find_locked, {GP_POINTING, GP_FROM_BOX, 0}, 1, false},
    {gp_find_locked, {GP_CLAIMING, GP_FROM_LINE, 0}, 1, true},
    {gp_find_hidden_set, {GP_HIDDEN_PAIR, 2, 0}, 1, true},
    {gp_find_naked_set, {GP_NAKED_PAIR, 2, 0}, 0, true},
    {gp_find_fish, {GP_X_WING, 2, 0}, 2, true},
};

typedef struct pattern_search {
    const gp_board *board;
    const pattern_kind *kind;
    gp_pattern_taker *take;
    void *context;
    bool was_of_use;
} pattern_search;

static void add_needs(gp_new_pattern *pattern, const gp_board *board, gp_cells cells,
                      gp_digits digits)
{
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;) {
        gp_digits present = board->candidates[cell] & digits;
        for (int digit; (digit = gp_digits_pop(&present));)
            pattern->needs[pattern->need_count++] = gp_candidate_at(cell, digit);
    }
}

static bool take_step(gp_step_sink *sink, const gp_step *step)
{
    pattern_search *search = sink->context;
    const gp_house *houses = search->board->geometry->houses;
    gp_figure figure = gp_pattern_of(step);
    gp_cells cells = figure.cells, defining = {0};
    /* A locked digit may be anywhere in the overlap, even where it has been lost. */
    for (int i = 0; i < step->house_count; i++) {
        if (i < search->kind->defining_houses)
            defining = gp_cells_or(defining, houses[step->houses[i]].members);
        else if (search->kind->defining_houses)
            cells = gp_cells_or(cells, houses[step->houses[i]].members);
    }
    gp_new_pattern pattern = {.step = step};
    if (search->kind->defining_houses)
        add_needs(&pattern, search->board, gp_cells_minus(defining, cells), figure.digits);
    else
        add_needs(&pattern, search->board, cells, ~figure.digits);
    if (pattern.need_count)
        search->was_of_use |= search->take(search->context, &pattern);
    return true;
}

void gp_find_new_patterns(const gp_board *board, const gp_board *reduced, gp_pattern_taker *take,
                          void *context)
{
    pattern_search search = {.board = board, .take = take, .context = context};
    gp_step_sink sink = {.take = take_step, .context = &search};
    for (search.kind = kinds; search.kind < kinds + GP_COUNT_OF(kinds); search.kind++) {
        search.kind->find(reduced, &search.kind->rung, &sink);
        if (search.was_of_use && search.kind->ends_kind)
            return;
    }
}
