#include "logic/chain_steps.h"

static bool keep_step(gp_step_sink *sink, const gp_step *step)
{
    chain_steps *steps = sink->context;
    GP_PUSH(&steps->list, gp_step_copy(&steps->arena, step));
    return !sink->first_only;
}

chain_steps find_chain_steps(const gp_board *board, gp_chain_degree degree, bool first_only)
{
    chain_steps steps = {0};
    gp_step_sink sink = {.take = keep_step, .context = &steps, .first_only = first_only};
    static const gp_technique_id techniques[] = {GP_CYCLE, GP_NISHIO, GP_MULTIPLE_CHAIN,
                                                 GP_DYNAMIC_CHAIN, GP_DYNAMIC_CHAIN};
    gp_rung rung = gp_technique_rung(techniques[degree], degree == GP_CHAINS_DYNAMIC_PLUS);
    gp_find_chains(board, &rung, &sink);
    return steps;
}

void free_chain_steps(chain_steps *steps)
{
    free(steps->list.items);
    gp_arena_free(&steps->arena);
}

void write_chain_result(gp_buffer *out, const gp_board *board, const gp_step *step)
{
    int size = board->geometry->size;
    gp_buffer_truncate(out, 0);
    if (step->place.digit)
        gp_buffer_printf(
            out, "%s=%d",
            gp_cell_name(gp_square_lattice(size), step->place.cell, GP_NOTATION_RC).text,
            step->place.digit);
    gp_digits lost[GP_MAX_CELLS] = {0};
    for (int i = 0; i < step->eliminate_count; i++)
        lost[step->eliminate[i].cell] |= gp_digit_bit(step->eliminate[i].digit);
    for (int cell = 0; cell < size * size; cell++)
        for (int digit; (digit = gp_digits_pop(&lost[cell]));)
            gp_buffer_printf(out, "%s%s-%d", out->length ? " " : "",
                             gp_cell_name(gp_square_lattice(size), cell, GP_NOTATION_RC).text,
                             digit);
}
