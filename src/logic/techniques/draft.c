#include "logic/techniques/draft.h"

void gp_draft_start(gp_draft *draft, const gp_board *board, const gp_rung *rung, int form)
{
    draft->board = board;
    draft->step = (gp_step){
        .technique = rung->technique,
        .rating = rung->rating,
        .form = form,
        .eliminate = draft->eliminate,
        .pattern = draft->pattern,
        .houses = draft->houses,
        .cages = draft->cages,
    };
}

static void append(gp_candidate *list, int *count, int cell, gp_digits digits)
{
    for (int digit; (digit = gp_digits_pop(&digits));)
        list[(*count)++] = (gp_candidate){(uint8_t)cell, (uint8_t)digit};
}

void gp_draft_eliminate(gp_draft *draft, int cell, gp_digits digits)
{
    append(draft->eliminate, &draft->step.eliminate_count, cell,
           digits & draft->board->candidates[cell]);
}

void gp_draft_eliminate_all(gp_draft *draft, gp_cells cells, gp_digits digits)
{
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        gp_draft_eliminate(draft, cell, digits);
}

void gp_draft_show(gp_draft *draft, int cell, gp_digits digits)
{
    append(draft->pattern, &draft->step.pattern_count, cell,
           digits & draft->board->candidates[cell]);
}

void gp_draft_show_all(gp_draft *draft, gp_cells cells, gp_digits digits)
{
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        gp_draft_show(draft, cell, digits);
}

void gp_draft_end_core(gp_draft *draft)
{
    draft->step.core_count = draft->step.pattern_count;
}

void gp_draft_place(gp_draft *draft, int cell, int digit)
{
    draft->step.place = (gp_candidate){(uint8_t)cell, (uint8_t)digit};
}

void gp_draft_add_house(gp_draft *draft, int house)
{
    draft->houses[draft->step.house_count++] = (uint8_t)house;
}

void gp_draft_add_cage(gp_draft *draft, int cage)
{
    draft->cages[draft->step.cage_count++] = (uint8_t)cage;
}

bool gp_draft_send(const gp_draft *draft, gp_step_sink *sink)
{
    const gp_step *step = &draft->step;
    return (!step->place.digit && !step->eliminate_count) || sink->take(sink, step);
}

gp_cells gp_common_peers(const gp_geometry *geometry, gp_cells cells)
{
    gp_cells common = geometry->all_cells;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        common = gp_cells_and(common, geometry->peers[cell]);
    return common;
}
