/* The words for chains. An argument gives what a player would notice first, the links, and what
 * they prove. */
#include "logic/chains/shape.h"
#include "logic/wording/narration.h"
#include "logic/wording/wording.h"

static const char *const shape_names[] = {
    [GP_SHAPE_X_CHAIN] = "X-chain",       [GP_SHAPE_TURBOT_FISH] = "Turbot fish",
    [GP_SHAPE_SKYSCRAPER] = "Skyscraper", [GP_SHAPE_TWO_STRING_KITE] = "Two-string kite",
    [GP_SHAPE_XY_CHAIN] = "XY-chain",     [GP_SHAPE_REMOTE_PAIR] = "Remote pair",
    [GP_SHAPE_W_WING] = "W-wing",
};

static const struct {
    gp_technique_id technique;
    gp_chain_form form;
    const char *name;
} form_names[] = {
    {GP_CYCLE, GP_CHAIN_ONE_DIGIT, "X-cycle"},
    {GP_CYCLE, GP_CHAIN_TWO_WAY_CELLS, "Y-cycle"},
    {GP_CYCLE, GP_CHAIN_MIXED, "Mixed cycle"},
    {GP_MULTIPLE_CHAIN, GP_CHAIN_CELL, "Cell forcing chains"},
    {GP_MULTIPLE_CHAIN, GP_CHAIN_REGION, "Region forcing chains"},
    {GP_DYNAMIC_CHAIN, GP_CHAIN_CONTRADICTION, "Dynamic contradiction chain"},
    {GP_DYNAMIC_CHAIN, GP_CHAIN_DOUBLE, "Dynamic double forcing chains"},
    {GP_DYNAMIC_CHAIN, GP_CHAIN_CELL, "Dynamic cell forcing chains"},
    {GP_DYNAMIC_CHAIN, GP_CHAIN_REGION, "Dynamic region forcing chains"},
};

static void title(gp_telling *tell)
{
    const gp_step *step = tell->step;
    const char *name = shape_names[gp_chain_shape_of(tell->board, step)];
    for (size_t i = 0; !name && i < GP_COUNT_OF(form_names); i++)
        if (form_names[i].technique == step->technique && (int)form_names[i].form == step->form)
            name = form_names[i].name;
    gp_buffer_puts(tell->out, name ? name : tell->name);
}

static void nudge(gp_telling *tell)
{
    const gp_step *step = tell->step;
    const gp_geometry *geometry = tell->board->geometry;
    char digit = gp_digit_symbol(step->links[0].from.digit);
    /* A forcing chain starts at its own answer, so point further along. */
    bool is_line = step->technique == GP_CYCLE || step->technique == GP_FORCING_CHAIN;
    int cell = is_line ? step->links[1].to.cell : step->links[0].from.cell;
    int house = step->house_count ? step->houses[0] : geometry->links[cell].houses[0];
    const char *start = gp_phrase_any_house(tell, house);
    if (step->form == GP_CHAIN_ONE_DIGIT)
        gp_say(tell, "Follow %c where it has only two places, starting in %s.", digit, start);
    else if (step->form == GP_CHAIN_REGION || step->technique == GP_NISHIO)
        gp_say(tell, "Try each place for %c in %s, and follow what it forces.", digit, start);
    else
        gp_say(tell, "Try each candidate of %s, and follow what it forces.",
               gp_phrase_cell(tell, cell));
}

/* The cells with two candidates that a line's strong links touch. */
static const char *phrase_two_way_cells(gp_telling *tell)
{
    const gp_step *step = tell->step;
    gp_cells cells = {0};
    for (const gp_link *link = step->links; link < step->links + step->link_count; link++) {
        if (link->to_on && (link->from.cell == link->to.cell || step->form == GP_CHAIN_ONE_DIGIT)) {
            gp_cells_add(&cells, link->from.cell);
            gp_cells_add(&cells, link->to.cell);
        }
    }
    return gp_phrase_cells(tell, cells, "and");
}

static void tell_opening(gp_telling *tell)
{
    const gp_board *board = tell->board;
    const gp_step *step = tell->step;
    gp_candidate start = step->links[0].from;
    char digit = gp_digit_symbol(start.digit);
    gp_chain_shape shape = gp_chain_shape_of(board, step);
    if (step->form == GP_CHAIN_CELL) {
        gp_say(tell, "Cell %s must be %s.", gp_phrase_cell(tell, start.cell),
               gp_phrase_digits(tell, board->candidates[start.cell], "or"));
    } else if (step->form == GP_CHAIN_REGION) {
        int house = step->houses[0];
        gp_cells places = gp_board_cells_at(board, house, board->places[house][start.digit - 1]);
        gp_say(tell, "The %c of %s must be in %s.", digit, gp_phrase_house(tell, 0),
               gp_phrase_cells(tell, places, "or"));
    } else if (shape == GP_SHAPE_REMOTE_PAIR || shape == GP_SHAPE_W_WING) {
        gp_say(tell, "Cells %s must each be %s.", phrase_two_way_cells(tell),
               gp_phrase_digits(tell, board->candidates[step->links[1].to.cell], "or"));
    } else if (step->form == GP_CHAIN_ONE_DIGIT) {
        gp_say(tell, "There are only two places for %c in %s%s.", digit,
               step->house_count > 1 ? "each of " : "", gp_phrase_each_house(tell));
    } else if (shape == GP_SHAPE_XY_CHAIN || step->form == GP_CHAIN_TWO_WAY_CELLS) {
        gp_say(tell, "Cells %s have two candidates each.", phrase_two_way_cells(tell));
    }
}

/* Every other candidate of a cycle, from its first or its second. */
static const char *phrase_cycle_half(gp_telling *tell, int first)
{
    int count = tell->step->link_count / 2;
    gp_candidate *half = gp_arena_alloc(&tell->arena, (size_t)count, sizeof *half);
    for (int i = 0; i < count; i++)
        half[i] = tell->step->links[first + 2 * i].from;
    return gp_phrase_candidates(tell, half, count, "and");
}

static void tell_closing(gp_telling *tell)
{
    const gp_step *step = tell->step;
    const gp_link *last = &step->links[step->link_count - 1];
    if (step->technique == GP_CYCLE) {
        gp_say(tell,
               "That closes a loop, which works backwards too. So the grid has either %s, or else "
               "%s. A cell that sees the same digit in both lists cannot hold it.",
               phrase_cycle_half(tell, 0), phrase_cycle_half(tell, 1));
    } else if (step->technique == GP_FORCING_CHAIN) {
        gp_say(tell, "That contradicts the start.");
    } else if (step->form == GP_CHAIN_CONTRADICTION) {
        gp_say(tell, "But we had that %s, so the start was wrong.",
               gp_phrase_fact(tell, last->to, !last->to_on));
    } else {
        gp_say(tell, "%s %s.", last->branch == 1 ? "Either way," : "In every case,",
               gp_phrase_fact(tell, last->to, last->to_on));
    }
}

static void argue(gp_telling *tell)
{
    gp_candidate place = tell->step->place;
    tell_opening(tell);
    gp_narrate_links(tell);
    tell_closing(tell);
    if (place.digit)
        gp_say(tell, "Place %c in %s.", gp_digit_symbol(place.digit),
               gp_phrase_cell(tell, place.cell));
}

const gp_technique_words gp_chain_words = {argue, nudge, title, .example = "chain"};
