#include "logic/explain.h"

#include "logic/technique.h"
#include "logic/wording/wording.h"

static void run(gp_teller *teller, gp_buffer *out, const gp_board *board, const gp_step *step,
                gp_notation notation)
{
    gp_telling tell = {out,
                       board,
                       step,
                       gp_technique_get(step->technique)->name,
                       .notation = notation,
                       .grids = gp_step_grids(board->geometry, step)};
    teller(&tell);
    gp_arena_free(&tell.arena);
}

static void tell_title(gp_telling *tell)
{
    gp_teller *title = gp_technique_get(tell->step->technique)->words->title;
    if (title)
        title(tell);
    else
        gp_buffer_puts(tell->out, tell->name);
}

static void tell_heading(gp_telling *tell)
{
    tell_title(tell);
    if (tell->board->geometry->lattice->board)
        gp_buffer_printf(tell->out, " in %s", gp_phrase_grids(tell));
}

static void tell_step(gp_telling *tell)
{
    tell_heading(tell);
    gp_buffer_puts(tell->out, ". ");
    gp_technique_get(tell->step->technique)->words->argue(tell);
    if (tell->step->eliminate_count)
        gp_say_eliminations(tell);
}

static void tell_nudge(gp_telling *tell)
{
    if (tell->board->geometry->lattice->board)
        gp_say(tell, "Turn to %s.", gp_phrase_grids(tell));
    gp_technique_get(tell->step->technique)->words->nudge(tell);
}

void gp_explain_title(gp_buffer *out, const gp_board *board, const gp_step *step)
{
    run(tell_title, out, board, step, GP_NOTATION_RC);
}

void gp_explain_heading(gp_buffer *out, const gp_board *board, const gp_step *step)
{
    run(tell_heading, out, board, step, GP_NOTATION_RC);
}

void gp_explain_step(gp_buffer *out, const gp_board *board, const gp_step *step,
                     gp_notation notation)
{
    run(tell_step, out, board, step, notation);
}

void gp_explain_nudge(gp_buffer *out, const gp_board *board, const gp_step *step,
                      gp_notation notation)
{
    run(tell_nudge, out, board, step, notation);
}
