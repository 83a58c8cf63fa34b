/* The words for the patterns that only the teaching ladder has. */
#include "logic/peers.h"
#include "logic/techniques/finders.h"
#include "logic/wording/wording.h"

static const char *phrase_part(gp_telling *tell, int part, const char *conjunction)
{
    return gp_phrase_cells(tell, gp_part_of(tell->step, part).cells, conjunction);
}

static const char *phrase_lost(gp_telling *tell)
{
    return gp_phrase_digits(tell, gp_victims_of(tell->step).digits, "or");
}

static void say_either_end(gp_telling *tell)
{
    const gp_step *step = tell->step;
    gp_say(tell, "So %s or %s is %s, and a cell that sees both cannot be.",
           gp_phrase_cell(tell, step->links[0].from.cell),
           gp_phrase_cell(tell, step->links[step->link_count - 1].to.cell), phrase_lost(tell));
}

static void argue_strong_links(gp_telling *tell)
{
    const gp_step *step = tell->step;
    const char *digit = phrase_lost(tell);
    gp_say(tell, "There are only two places for %s in each of %s.", digit,
           gp_phrase_each_house(tell));
    gp_say(tell, "If %s is not %s, then %s is.", gp_phrase_cell(tell, step->links[0].from.cell),
           digit, gp_phrase_cell(tell, step->links[0].to.cell));
    for (int i = 2; i < step->link_count; i += 2)
        gp_say(tell, "Then %s is not, so %s is.", gp_phrase_cell(tell, step->links[i].from.cell),
               gp_phrase_cell(tell, step->links[i].to.cell));
    say_either_end(tell);
}

static void argue_xy_chain(gp_telling *tell)
{
    const gp_step *step = tell->step;
    const size_t count = (size_t)step->link_count / 2;
    gp_buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        gp_candidate next = step->links[2 * i + 2].to;
        gp_buffer_separate(&list, i, count, "and");
        gp_buffer_printf(&list, "%s is %c", gp_phrase_cell(tell, next.cell),
                         gp_digit_symbol(next.digit));
    }
    gp_say(tell, "Each cell of the chain has two candidates, and sees the next.");
    gp_say(tell, "If %s is not %s, it is %s.", gp_phrase_cell(tell, step->links[0].from.cell),
           phrase_lost(tell), gp_phrase_digit(tell, step->links[0].to.digit));
    gp_say(tell, "Then %s.", gp_phrase_keep(tell, &list));
    say_either_end(tell);
}

static void argue_w_wing(gp_telling *tell)
{
    const gp_link *links = tell->step->links;
    const char *first = gp_phrase_cell(tell, links[0].from.cell);
    const char *second = gp_phrase_cell(tell, links[4].to.cell);
    const char *bridge = gp_phrase_digit(tell, links[2].to.digit);
    gp_say(tell, "Cells %s and %s must each be %s.", first, second,
           gp_phrase_digits(tell, gp_pattern_of(tell->step).digits, "or"));
    gp_say(tell, "The only places for %s in %s are %s, which sees %s, and %s, which sees %s.",
           bridge, gp_phrase_house(tell, 0), gp_phrase_cell(tell, links[2].from.cell), first,
           gp_phrase_cell(tell, links[2].to.cell), second);
    gp_say(tell, "The two cells therefore cannot both be %s.", bridge);
    say_either_end(tell);
}

static void argue_remote_pair(gp_telling *tell)
{
    const gp_step *step = tell->step;
    const size_t count = (size_t)step->link_count + 1;
    gp_buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        gp_buffer_separate(&list, i, count, "and");
        gp_buffer_puts(
            &list, gp_phrase_cell(tell, i ? step->links[i - 1].to.cell : step->links[0].from.cell));
    }
    gp_say(tell, "Cells %s must each be %s, and each sees the next, so they take them by turns.",
           gp_phrase_keep(tell, &list), gp_phrase_digits(tell, gp_pattern_of(step).digits, "or"));
    gp_say(tell, "The first and the last differ, so a cell that sees both can have neither digit.");
}

static void argue_empty_rectangle(gp_telling *tell)
{
    const gp_step *step = tell->step;
    const gp_geometry *geometry = tell->board->geometry;
    const unsigned along = 1U << geometry->houses[step->houses[1]].kind;
    const int near = step->pattern[step->pattern_count - 2].cell;
    const int far = step->pattern[step->pattern_count - 1].cell;
    const int victim = step->eliminate[0].cell;
    const char *digit = phrase_lost(tell);
    const char *line = gp_phrase_any_house(tell, gp_house_around(geometry, victim, victim, along));
    gp_say(tell, "Every place for %s in %s is in %s or %s.", digit, gp_phrase_house(tell, 0),
           gp_phrase_any_house(tell, gp_house_around(geometry, near, near, GP_LINES & ~along)),
           line);
    gp_say(tell, "Its only places in %s are %s.", gp_phrase_house(tell, 1),
           phrase_part(tell, 1, "and"));
    gp_say(tell, "If %s is %s, then %s has its %s in %s. Otherwise %s is %s.",
           gp_phrase_cell(tell, near), digit, gp_phrase_house(tell, 0), digit, line,
           gp_phrase_cell(tell, far), digit);
    gp_say(tell, "Either way, %s cannot be.",
           gp_phrase_cells(tell, gp_victims_of(step).cells, "and"));
}

static void argue_colouring(gp_telling *tell)
{
    gp_say(tell, "Wherever %s has only two places in a house, give them opposite colours.",
           phrase_lost(tell));
    gp_say(tell, "Then it is either in %s, or else in %s.", phrase_part(tell, 0, "and"),
           phrase_part(tell, 1, "and"));
    if (tell->step->form == GP_FORM_SEES_BOTH) {
        gp_say(tell, "A cell that sees both colours cannot have it.");
        return;
    }
    gp_cells colour = gp_victims_of(tell->step).cells;
    for (int cell; (cell = gp_cells_pop(&colour)) >= 0;) {
        gp_cells rivals = gp_cells_and(colour, tell->board->geometry->peers[cell]);
        if (gp_cells_empty(rivals))
            continue;
        gp_say(tell, "But %s sees %s, so their colour is the false one.",
               gp_phrase_cell(tell, cell), gp_phrase_cell(tell, gp_cells_pop(&rivals)));
        return;
    }
}

static void argue_finned_fish(gp_telling *tell)
{
    const int degree = tell->step->house_count / 2;
    const bool has_one = gp_cells_count(gp_part_of(tell->step, 1).cells) == 1;
    gp_say_places(tell, gp_pattern_of(tell->step), degree);
    gp_say(tell, "But for the %s, %s, they all lie in %s.", has_one ? "fin" : "fins",
           phrase_part(tell, 1, "and"), gp_phrase_houses(tell, degree, degree));
    gp_say(tell, "Either %s fin is %s, or the digit cannot go anywhere else in %s.",
           has_one ? "the" : "a", phrase_lost(tell), gp_phrase_houses(tell, degree, degree));
    gp_say(tell, "So no other cell there that sees %s fin can have it.", has_one ? "the" : "every");
}

static void argue_hidden_rectangle(gp_telling *tell)
{
    const gp_step *step = tell->step;
    const gp_figure rectangle = gp_pattern_of(step);
    const char *x = gp_phrase_digits(tell, rectangle.digits & ~gp_victims_of(step).digits, "or");
    gp_say(tell, "Cells %s form a rectangle, whose corner %s must be %s.",
           gp_phrase_cells(tell, rectangle.cells, "and"),
           gp_phrase_cell(tell, step->pattern[0].cell),
           gp_phrase_digits(tell, rectangle.digits, "or"));
    gp_say(tell, "In %s, %s has no place outside it.", gp_phrase_each_house(tell), x);
    gp_say(tell,
           "If %s were %s, the four cells would hold only %s. The two digits could then be "
           "swapped, and the puzzle would have two solutions.",
           gp_phrase_cell(tell, step->eliminate[0].cell), phrase_lost(tell),
           gp_phrase_digits(tell, rectangle.digits, "and"));
}

static void say_sets(gp_telling *tell)
{
    for (int part = 0; part < tell->step->part_count; part++) {
        gp_figure set = gp_part_of(tell->step, part);
        gp_say(tell, "Set %c is %s, with the candidates %s.", 'A' + part,
               gp_phrase_cells(tell, set.cells, "and"), gp_phrase_digits(tell, set.digits, "and"));
    }
    gp_say(tell, "Each set must use all of its candidates but one.");
}

static void say_either_set(gp_telling *tell)
{
    gp_say(tell, "So A or B holds %s, and a cell that sees all its places in both cannot.",
           phrase_lost(tell));
}

static void argue_two_sets(gp_telling *tell)
{
    const char *x = gp_phrase_digit(tell, tell->step->links[0].to.digit);
    say_sets(tell);
    gp_say(tell, "Every %s in A sees every %s in B, so one of the two goes without %s.", x, x, x);
    say_either_set(tell);
}

static void argue_three_sets(gp_telling *tell)
{
    const char *x = gp_phrase_digit(tell, tell->step->links[0].to.digit);
    const char *y = gp_phrase_digit(tell, tell->step->links[1].to.digit);
    say_sets(tell);
    gp_say(tell,
           "If C holds %s, then A goes without it. If not, C holds %s, and B goes without that.", x,
           y);
    say_either_set(tell);
}

static void argue_sue_de_coq(gp_telling *tell)
{
    const gp_figure all = gp_pattern_of(tell->step);
    gp_say(tell, "Cells %s are in both %s.",
           gp_phrase_options(tell, gp_part_of(tell->step, 0).cells), gp_phrase_each_house(tell));
    gp_say(tell, "Add %s from %s, and %s from %s.",
           gp_phrase_options(tell, gp_part_of(tell->step, 1).cells), gp_phrase_house(tell, 0),
           gp_phrase_options(tell, gp_part_of(tell->step, 2).cells), gp_phrase_house(tell, 1));
    gp_say(tell, "These %d cells have as many digits and can repeat none, so they use them all.",
           gp_cells_count(all.cells));
    gp_say(tell, "That accounts for %s in %s, and for %s in %s.",
           gp_phrase_digits(tell, all.digits & ~gp_part_of(tell->step, 2).digits, "and"),
           gp_phrase_house(tell, 0),
           gp_phrase_digits(tell, all.digits & ~gp_part_of(tell->step, 1).digits, "and"),
           gp_phrase_house(tell, 1));
}

static void nudge_houses(gp_telling *tell)
{
    gp_say(tell, "Look at where %s can go in %s.",
           gp_phrase_digit(tell, tell->step->pattern[0].digit), gp_phrase_each_house(tell));
}

static void nudge_colouring(gp_telling *tell)
{
    gp_say(tell, "Follow %s where it has only two places in a house, starting at %s.",
           phrase_lost(tell), gp_phrase_cell(tell, tell->step->pattern[0].cell));
}

static void nudge_pairs(gp_telling *tell)
{
    gp_say(tell, "Look at the cells that can hold only %s.",
           gp_phrase_digits(tell, tell->board->candidates[tell->step->pattern[0].cell], "or"));
}

static void nudge_chain(gp_telling *tell)
{
    gp_say(tell, "Follow the cells that have two candidates, starting at %s.",
           gp_phrase_cell(tell, tell->step->pattern[0].cell));
}

const gp_technique_words gp_strong_link_words = {argue_strong_links, nudge_houses,
                                                 .example = "two_ends"};
const gp_technique_words gp_xy_chain_words = {argue_xy_chain, nudge_chain, .example = "two_ends"};
const gp_technique_words gp_w_wing_words = {argue_w_wing, nudge_pairs, .example = "two_ends"};
const gp_technique_words gp_remote_pair_words = {argue_remote_pair, nudge_pairs,
                                                 .example = "remote_pair"};
const gp_technique_words gp_empty_rectangle_words = {argue_empty_rectangle, nudge_houses,
                                                     .example = "empty_rectangle",
                                                     .example_forms = 1 << GP_FORM_FULL};
const gp_technique_words gp_colouring_words = {argue_colouring, nudge_colouring,
                                               .example = "colouring",
                                               .example_forms = 1 << GP_FORM_SEES_BOTH};
const gp_technique_words gp_finned_fish_words = {
    argue_finned_fish, gp_nudge_fish, .example = "fins_in_rows",
    .column_example = "fins_in_columns", .example_forms = 1 << GP_FORM_FULL};
const gp_technique_words gp_hidden_rectangle_words = {argue_hidden_rectangle, gp_nudge_core,
                                                      .example = "hidden_rectangle"};
const gp_technique_words gp_two_sets_words = {argue_two_sets, gp_nudge_core, .example = "two_sets"};
const gp_technique_words gp_three_sets_words = {argue_three_sets, gp_nudge_core,
                                                .example = "three_sets"};
const gp_technique_words gp_sue_de_coq_words = {argue_sue_de_coq, gp_nudge_core,
                                                .example = "sue_de_coq"};
