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
        list[(*count)++] = gp_candidate_at(cell, digit);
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

void gp_draft_one_of(gp_draft *draft, gp_cells places, gp_digits digit)
{
    gp_draft_show_all(draft, places, digit);
    gp_draft_eliminate_all(draft, gp_common_peers(draft->board->geometry, places), digit);
}

void gp_draft_end_core(gp_draft *draft)
{
    draft->step.core_count = draft->step.pattern_count;
}

void gp_draft_end_part(gp_draft *draft)
{
    gp_step *step = &draft->step;
    step->part_ends[step->part_count++] = (uint16_t)step->pattern_count;
    step->core_count = step->part_ends[0];
}

void gp_draft_chain(gp_draft *draft, gp_link *links, const gp_candidate *chain, int count)
{
    const gp_cells *peers = draft->board->geometry->peers;
    for (int i = 0; i < count; i++) {
        gp_draft_show(draft, chain[i].cell, gp_digit_bit(chain[i].digit));
        if (i > 0)
            links[i - 1] = (gp_link){chain[i - 1], chain[i], .from_on = i % 2 == 0, .to_on = i % 2};
    }
    draft->step.links = links;
    draft->step.link_count = count - 1;
    gp_draft_eliminate_all(draft, gp_cells_and(peers[chain[0].cell], peers[chain[count - 1].cell]),
                           gp_digit_bit(chain[0].digit));
}

void gp_draft_place(gp_draft *draft, int cell, int digit)
{
    draft->step.place = gp_candidate_at(cell, digit);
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

bool gp_draft_send_if_new(const gp_draft *draft, gp_cells *removed, gp_step_sink *sink)
{
    bool is_new = false;
    for (int i = 0; i < draft->step.eliminate_count; i++) {
        gp_candidate gone = draft->eliminate[i];
        is_new |= !gp_cells_has(&removed[gone.digit], gone.cell);
        gp_cells_add(&removed[gone.digit], gone.cell);
    }
    return !is_new || gp_draft_send(draft, sink);
}
