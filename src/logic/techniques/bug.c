/* The bivalue universal grave. If every empty cell has two candidates, and every candidate has two
 * places in each of its houses, then taking the other candidate everywhere turns any solution into
 * a second one. So where only a few extra candidates keep a proper puzzle from that state, one of
 * them is true. The four types are those of a unique rectangle. */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"
#include "logic/techniques/tuples.h"

enum {
    LARGEST_SET = 6,
    MOST_EXTRAS = GP_DRAFT_ROOM / 2
};

typedef struct grave {
    const gp_board *board;
    const gp_rung *rung;
    gp_digits extras[GP_MAX_CELLS];
    gp_cells cells;   /* those with extras */
    gp_digits digits; /* all of the extras */
} grave;

static void mark(grave *bug, gp_cells cells, gp_digits digits)
{
    bug->cells = gp_cells_or(bug->cells, cells);
    bug->digits |= digits;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        bug->extras[cell] |= digits;
}

/* A digit with other than two places in a house is extra in the one that has more than two
 * candidates. Where several have, another house may settle it; and if no other digit is out of
 * line anywhere, it is extra in them all. */
static bool mark_extras(grave *bug)
{
    const gp_board *board = bug->board;
    gp_cells crowded = gp_board_cells_with(board, 3, GP_MAX_SIZE);
    gp_digits out_of_line = 0;
    for (int house = 0; house < board->geometry->house_count; house++) {
        for (int digit = 1; digit <= board->geometry->size; digit++) {
            uint32_t places = board->places[house][digit - 1];
            if (!places || gp_bit_count(places) == 2)
                continue;
            gp_cells suspects = gp_cells_and(gp_board_cells_at(board, house, places), crowded);
            if (gp_cells_empty(suspects))
                return false;
            out_of_line |= gp_digit_bit(digit);
            if (gp_cells_count(suspects) == 1)
                mark(bug, suspects, gp_digit_bit(digit));
        }
    }
    if (gp_is_one_bit(out_of_line))
        mark(bug, crowded, out_of_line);
    return bug->digits != 0;
}

static bool is_grave_without_extras(const grave *bug)
{
    const gp_geometry *geometry = bug->board->geometry;
    gp_board bare = *bug->board;
    int extra_count = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        gp_digits extras = bug->extras[cell];
        if (extras & ~bare.candidates[cell])
            return false;
        for (int digit; (digit = gp_digits_pop(&extras)); extra_count++)
            gp_board_eliminate(&bare, cell, digit);
        if (!bare.digits.cells[cell] && gp_bit_count(bare.candidates[cell]) != 2)
            return false;
    }
    for (int house = 0; house < geometry->house_count; house++) {
        for (int i = 0; i < geometry->size; i++) {
            if (bare.places[house][i] && gp_bit_count(bare.places[house][i]) != 2)
                return false;
        }
    }
    return extra_count <= MOST_EXTRAS;
}

static void start_step(gp_draft *draft, const grave *bug, int form)
{
    gp_draft_start(draft, bug->board, bug->rung, form);
    draft->step.rating += form != GP_FORM_TYPE_1;
    gp_cells cells = bug->cells;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        gp_draft_show(draft, cell, bug->extras[cell]);
    gp_draft_end_core(draft);
}

static bool holds_all_extras(const grave *bug, int house)
{
    return gp_cells_within(bug->cells, bug->board->geometry->houses[house].members);
}

static bool try_type_4(const grave *bug, gp_step_sink *sink)
{
    const gp_board *board = bug->board;
    gp_cells cells = bug->cells;
    int first = gp_cells_pop(&cells);
    int second = gp_cells_pop(&cells);
    gp_digits locked = board->candidates[first] & board->candidates[second] & ~bug->digits;
    if (!gp_cells_empty(cells) || !gp_is_one_bit(locked))
        return true;
    for (int house = 0; house < board->geometry->house_count; house++) {
        if (!holds_all_extras(bug, house))
            continue;
        gp_draft draft;
        start_step(&draft, bug, GP_FORM_TYPE_4);
        gp_draft_add_house(&draft, house);
        gp_draft_show_all(&draft, bug->cells, locked);
        gp_draft_eliminate(&draft, first, ~(bug->extras[first] | locked));
        gp_draft_eliminate(&draft, second, ~(bug->extras[second] | locked));
        return gp_draft_send(&draft, sink);
    }
    return true;
}

static bool try_type_3(const grave *bug, int house, int degree, gp_step_sink *sink)
{
    const gp_board *board = bug->board;
    const gp_cell *cells = board->geometry->houses[house].cells;
    uint16_t masks[GP_MAX_SIZE];
    gp_house_candidates(board, house, masks);
    uint32_t merged = 0; /* the cells with extras, of which the first stands for all */
    for (int position = 0; position < board->geometry->size; position++) {
        if (bug->extras[cells[position]]) {
            masks[position] = merged ? 0 : (uint16_t)bug->digits;
            merged |= 1U << position;
        }
    }
    gp_tuples tuples;
    gp_tuples_start(&tuples, masks, board->geometry->size, degree);
    for (gp_tuple set; gp_tuples_next(&tuples, &set);) {
        gp_digits firm = 0;
        for (uint32_t rest = set.members & ~merged; rest; rest &= rest - 1)
            firm |= masks[gp_first_bit(rest)];
        /* The scale counts only sets whose every digit shows in the ordinary cells. */
        if (!(set.members & merged) || firm != set.covered)
            continue;
        gp_draft draft;
        start_step(&draft, bug, GP_FORM_TYPE_3);
        draft.step.rating += degree - 1;
        gp_draft_add_house(&draft, house);
        gp_draft_show_all(&draft, gp_board_cells_at(board, house, set.members & ~merged), firm);
        uint32_t others = board->vacancies[house] & ~(set.members | merged);
        gp_draft_eliminate_all(&draft, gp_board_cells_at(board, house, others), firm);
        if (!gp_draft_send(&draft, sink))
            return false;
    }
    return true;
}

static bool try_all_type_3(const grave *bug, gp_step_sink *sink)
{
    for (int degree = 2; degree <= LARGEST_SET; degree++) {
        for (int house = 0; house < bug->board->geometry->house_count; house++) {
            if (holds_all_extras(bug, house) && !try_type_3(bug, house, degree, sink))
                return false;
        }
    }
    return true;
}

bool gp_find_bug(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    grave bug = {.board = board, .rung = rung};
    if (!mark_extras(&bug) || !is_grave_without_extras(&bug))
        return true;
    gp_draft draft;
    if (gp_cells_count(bug.cells) == 1) {
        start_step(&draft, &bug, GP_FORM_TYPE_1);
        gp_draft_eliminate_all(&draft, bug.cells, ~bug.digits);
        return gp_draft_send(&draft, sink);
    }
    if (!gp_is_one_bit(bug.digits))
        return try_type_4(&bug, sink) && try_all_type_3(&bug, sink);
    start_step(&draft, &bug, GP_FORM_TYPE_2);
    gp_draft_eliminate_all(&draft, gp_common_peers(board->geometry, bug.cells), bug.digits);
    return gp_draft_send(&draft, sink) && try_type_4(&bug, sink);
}
