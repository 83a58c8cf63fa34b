/* The words for a killer's harder arithmetic: differences, split cages and sum chains. */
#include "logic/chains/supposition.h"
#include "logic/techniques/finders.h"
#include "logic/techniques/totals.h"
#include "logic/wording/killer.h"
#include "logic/wording/wording.h"

/* "r1c1 + r2c4" */
static const char *phrase_sum(gp_telling *tell, gp_cells cells)
{
    gp_buffer sum = {0};
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        gp_buffer_printf(&sum, "%s%s", sum.length ? " + " : "", gp_phrase_cell(tell, cell));
    return gp_phrase_keep(tell, &sum);
}

/* "r1c1 + r2c4 = r5c5 + 3", with nothing negative. */
static const char *phrase_balance(gp_telling *tell, const gp_balance *balance)
{
    bool is_turned = gp_cells_empty(balance->innies) ||
                     (balance->difference < 0 && !gp_cells_empty(balance->outies));
    const char *more = phrase_sum(tell, is_turned ? balance->outies : balance->innies);
    const char *less = phrase_sum(tell, is_turned ? balance->innies : balance->outies);
    if (!balance->difference)
        return gp_arena_printf(&tell->arena, "%s = %s", more, less);
    return gp_arena_printf(&tell->arena, "%s = %s%s%d", more, less, *less ? " + " : "",
                           abs(balance->difference));
}

static void argue_difference(gp_telling *tell)
{
    gp_open_part area = gp_say_area(tell);
    gp_open_part taken = gp_say_cages(tell, "");
    gp_balance balance = {.innies = gp_cells_minus(area.cells, taken.cells),
                          .outies = gp_cells_minus(taken.cells, area.cells),
                          .difference = area.sum - taken.sum};
    gp_say(tell, "They cover that area except for %s, and stick out at %s, so %s.",
           gp_phrase_cells(tell, balance.innies, "and"),
           gp_phrase_cells(tell, balance.outies, "and"), phrase_balance(tell, &balance));
    gp_say(tell, "With %s, that could not hold.", gp_phrase_misfits(tell));
}

/* Says what the innies or outies of some of the step's houses add up to, and returns them. */
static gp_open_part say_hidden_cage(gp_telling *tell, int first, int count, int side)
{
    gp_survey survey;
    gp_survey_init(&survey, tell->board);
    gp_area area = gp_area_of(&survey, tell->step->houses + first, count);
    gp_leftovers left = gp_area_leftovers(&survey, &area);
    gp_open_part cage = side == GP_FORM_INNIES ? left.innies : left.outies;
    gp_say(tell, "The %s of %s make %s = %d.", side == GP_FORM_INNIES ? "innies" : "outies",
           gp_phrase_houses(tell, first, count), phrase_sum(tell, cage.cells), cage.sum);
    return cage;
}

static void argue_split(gp_telling *tell)
{
    int form = tell->step->form, first = form / 4;
    gp_say(tell, "Apply the rule of %d twice.", gp_house_sum(tell->board->geometry));
    gp_open_part whole = say_hidden_cage(tell, 0, first, form / 2 % 2);
    gp_open_part part = say_hidden_cage(tell, first, tell->step->house_count - first, form % 2);
    gp_open_part rest = gp_part_minus(whole, part);
    gp_say(tell, "Taking the second from the first leaves %s = %d.", phrase_sum(tell, rest.cells),
           rest.sum);
    gp_say(tell, "With %s, that could not hold.", gp_phrase_misfits(tell));
}

static void nudge_difference(gp_telling *tell)
{
    gp_say(tell, "Compare the innies and the outies of %s.",
           gp_phrase_houses(tell, 0, tell->step->house_count));
}

static void nudge_split(gp_telling *tell)
{
    int first = tell->step->form / 4;
    gp_say(tell, "Apply the rule of %d to %s, and then to %s.", gp_house_sum(tell->board->geometry),
           gp_phrase_houses(tell, 0, first),
           gp_phrase_houses(tell, first, tell->step->house_count - first));
}

/* "r1c1 = r2c5 + 3 (the rule of 45 for row 1)" */
static const char *phrase_known_balance(gp_telling *tell, const gp_known_sum *sum)
{
    return gp_arena_printf(&tell->arena, "%s (the rule of %d for %s)",
                           phrase_balance(tell, &sum->balance), gp_house_sum(tell->board->geometry),
                           gp_phrase_any_houses(tell, sum->area.houses, sum->area.house_count));
}

static void say_by_sum(gp_telling *tell, const gp_known_sum *sum, const char *fact)
{
    if (sum->cage == GP_NO_CAGE)
        gp_say(tell, "Then %s, since %s.", fact, phrase_known_balance(tell, sum));
    else
        gp_say(tell, "Then %s, to complete %s.", fact, gp_phrase_cage(tell, sum->cage));
}

/* "r1c1 is not 3 or 4 and r1c2 is 5" */
static const char *phrase_facts(gp_telling *tell, const gp_link *first, const gp_link *end)
{
    gp_buffer list = {0};
    for (const gp_link *link = first; link < end; link++) {
        if (link > first && link[-1].to.cell == link->to.cell && !link->to_on)
            gp_buffer_printf(&list, " or %s", gp_phrase_digit(tell, link->to.digit));
        else
            gp_buffer_printf(&list, "%s%s", link > first ? " and " : "",
                             gp_phrase_fact(tell, link->to, link->to_on));
    }
    return gp_phrase_keep(tell, &list);
}

/* Tells the fact, and any after it that follow from the same sum. Returns the next to tell. */
static const gp_link *tell_fact(gp_telling *tell, gp_board *board, const gp_known_sums *sums,
                                const gp_link *first, const gp_link *end)
{
    const gp_grounds ground = gp_find_ground(board, sums, first);
    const gp_link *next = first;
    gp_grounds later;
    do {
        gp_apply_fact(board, next++);
        later = next < end ? gp_find_ground(board, sums, next) : (gp_grounds){0};
    } while (ground.kind == GP_BY_SUM && later.kind == GP_BY_SUM && later.index == ground.index);
    const char *cell = gp_phrase_cell(tell, first->to.cell);
    const char *digit = gp_phrase_digit(tell, first->to.digit);
    if (ground.kind == GP_BY_SUM)
        say_by_sum(tell, &sums->items[ground.index], phrase_facts(tell, first, next));
    else if (ground.kind == GP_BY_HOUSE)
        gp_say(tell, "Then the %s of %s is in %s.", digit, gp_phrase_any_house(tell, ground.index),
               cell);
    else
        gp_say(tell, "Then %s can only be %s.", cell, digit);
    return next;
}

static const char *phrase_clash(gp_telling *tell, const gp_known_sums *sums, gp_grounds clash)
{
    if (clash.kind == GP_BY_HOUSE)
        return gp_arena_printf(&tell->arena, "%s has no place for %s",
                               gp_phrase_any_house(tell, clash.index),
                               gp_phrase_digit(tell, clash.digit));
    if (clash.kind != GP_BY_SUM)
        return gp_arena_printf(&tell->arena, "%s has no candidate left",
                               gp_phrase_cell(tell, clash.index));
    const gp_known_sum *sum = &sums->items[clash.index];
    if (sum->cage == GP_NO_CAGE)
        return gp_arena_printf(&tell->arena, "no candidates are left that give %s",
                               phrase_known_balance(tell, sum));
    return gp_arena_printf(&tell->arena, "%s cannot be completed", gp_phrase_cage(tell, sum->cage));
}

static void argue_sum_chain(gp_telling *tell)
{
    const gp_step *step = tell->step;
    gp_known_sums sums = gp_list_known_sums(tell->board);
    gp_board board = *tell->board;
    gp_candidate tried = step->eliminate[0];
    gp_say(tell, "Suppose that %s.", gp_phrase_fact(tell, tried, true));
    gp_board_place(&board, tried.cell, tried.digit);
    const gp_link *denial = &step->links[step->link_count - 1];
    for (const gp_link *link = step->links; link < denial;)
        link = tell_fact(tell, &board, &sums, link, denial);
    gp_say(tell, "But then %s, so the start was wrong.",
           phrase_clash(tell, &sums, gp_find_clash(&board, &sums)));
    free(sums.items);
}

static void nudge_sum_chain(gp_telling *tell)
{
    gp_say(tell, "Try each candidate of %s, and follow the sums.",
           gp_phrase_cell(tell, tell->step->eliminate[0].cell));
}

const gp_technique_words gp_difference_words = {argue_difference, nudge_difference,
                                                .example = "difference"};
const gp_technique_words gp_split_cage_words = {argue_split, nudge_split,
                                                .example = "innies_outies"};
const gp_technique_words gp_sum_chain_words = {argue_sum_chain, nudge_sum_chain,
                                               .example = "chain"};
