/* The words for cage combinations, digits locked in a cage, and innies and outies. */
#include "logic/wording/killer.h"

#include "base/text.h"
#include "logic/techniques/finders.h"
#include "logic/techniques/totals.h"
#include "logic/wording/wording.h"

enum {
    MOST_NAMED = 3 /* more candidates than this are too many to list twice */
};

const char *gp_phrase_cage(gp_telling *tell, int cage)
{
    const gp_cage *whole = &tell->board->geometry->cages[cage];
    return gp_arena_printf(&tell->arena, "the %d cage at %s", whole->sum,
                           gp_phrase_cell(tell, whole->cells[0]));
}

static const char *cage_name(gp_telling *tell)
{
    return gp_phrase_cage(tell, tell->step->cages[0]);
}

const char *gp_phrase_misfits(gp_telling *tell)
{
    const gp_step *step = tell->step;
    return step->eliminate_count <= MOST_NAMED
               ? gp_phrase_candidates(tell, step->eliminate, step->eliminate_count, "or")
               : "any of the candidates that follow";
}

/* The set with the lowest digit that the other lacks comes first. */
static int compare_sets(const void *a, const void *b)
{
    gp_digits first = *(const gp_digits *)a;
    gp_digits difference = first ^ *(const gp_digits *)b;
    if (!difference)
        return 0;
    return first >> gp_first_bit(difference) & 1 ? -1 : 1;
}

/* "1+8 or 2+7" */
static const char *list_sums(gp_telling *tell, gp_combinations *combinations)
{
    qsort(combinations->sets, (size_t)combinations->count, sizeof(gp_digits), compare_sets);
    gp_buffer list = {0};
    for (int i = 0; i < combinations->count; i++) {
        gp_buffer_separate(&list, (size_t)i, (size_t)combinations->count, "or");
        gp_digits set = combinations->sets[i];
        for (int digit; (digit = gp_digits_pop(&set));)
            gp_buffer_printf(&list, "%d%s", digit, set ? "+" : "");
    }
    return gp_phrase_keep(tell, &list);
}

static gp_cells cells_of(const gp_total *total)
{
    gp_cells cells = {0};
    for (int i = 0; i < total->cell_count; i++)
        gp_cells_add(&cells, total->cells[i]);
    return cells;
}

static void say_total(gp_telling *tell, const gp_total *total)
{
    const char *cells = gp_phrase_cells(tell, cells_of(total), "and");
    if (total->placed)
        gp_say(tell, "%s already has %s, so %s must add up to %d.", cage_name(tell),
               gp_phrase_digits(tell, total->placed, "and"), cells, total->sum);
    else
        gp_say(tell, "Cells %s form a cage that adds up to %d.", cells, total->sum);
}

static void say_fillings(gp_telling *tell, const gp_total *total)
{
    gp_fillings fillings;
    gp_list_fillings(&fillings, tell->board, total, 0);
    if (fillings.combinations.count)
        gp_say(tell, "Their candidates allow only %s.", list_sums(tell, &fillings.combinations));
}

/* Ends an argument whose eliminations are the candidates that fit no filling. */
static void say_misfits(gp_telling *tell, const gp_total *total)
{
    say_fillings(tell, total);
    gp_say(tell, "With %s, the other %s could not make up the rest of the sum.",
           gp_phrase_misfits(tell), total->cell_count == 2 ? "cell" : "cells");
}

static void argue_combination(gp_telling *tell)
{
    gp_total total = gp_cage_total(tell->board, tell->step->cages[0]);
    if (tell->step->form == GP_FORM_CAGE_REMAINDER) {
        const char *cell = gp_phrase_cell(tell, total.cells[0]);
        if (total.placed)
            gp_say(tell, "%s already has %s, so its last cell, %s, must be %d.", cage_name(tell),
                   gp_phrase_digits(tell, total.placed, "and"), cell, total.sum);
        else
            gp_say(tell, "Cell %s is a cage by itself, so it must be %d.", cell, total.sum);
        return;
    }
    say_total(tell, &total);
    if (tell->step->form == GP_FORM_CAGE_SUM) {
        gp_combinations combinations;
        gp_list_combinations(&combinations, tell->board->geometry, &total);
        gp_say(tell, "With no digit twice in the cage, that can only be %s.",
               list_sums(tell, &combinations));
    } else {
        say_misfits(tell, &total);
    }
}

static void argue_cage_locked(gp_telling *tell)
{
    gp_total total = gp_cage_total(tell->board, tell->step->cages[0]);
    gp_figure locked = gp_pattern_of(tell->step);
    if (tell->step->form == GP_FORM_CAGE_NEEDS) {
        say_total(tell, &total);
        say_fillings(tell, &total);
        gp_say(tell,
               "So the cage needs %s, in %s, and a cell that sees every such place cannot "
               "have it.",
               gp_phrase_digits(tell, locked.digits, "or"),
               gp_phrase_cells(tell, locked.cells, "or"));
        return;
    }
    gp_fillings fillings;
    gp_list_fillings(&fillings, tell->board, &total, locked.digits);
    gp_say_places(tell, locked, 1);
    gp_say(tell, "So %s has that digit there, and %s can only make their %d as %s.",
           cage_name(tell), gp_phrase_cells(tell, cells_of(&total), "and"), total.sum,
           list_sums(tell, &fillings.combinations));
    gp_say(tell, "Only the candidates that fit such a filling can stay.");
}

static void nudge_cage(gp_telling *tell)
{
    gp_say(tell, "Look at %s.", cage_name(tell));
}

static void title_innies(gp_telling *tell)
{
    gp_buffer_printf(tell->out, "Rule of %d, %s%s", gp_house_sum(tell->board->geometry),
                     tell->step->form == GP_FORM_INNIES ? "innie" : "outie",
                     tell->step->place.digit ? "" : "s");
}

gp_open_part gp_say_area(gp_telling *tell)
{
    const gp_step *step = tell->step;
    gp_survey survey;
    gp_survey_init(&survey, tell->board);
    gp_open_part open = gp_area_of(&survey, step->houses, step->house_count).open;
    int whole = step->house_count * gp_house_sum(tell->board->geometry);
    const char *houses = gp_phrase_houses(tell, 0, step->house_count);
    if (open.sum == whole)
        gp_say(tell, "The digits in %s add up to %d.", houses, whole);
    else
        gp_say(tell, "The digits in %s add up to %d, which leaves %d for the empty cells.", houses,
               whole, open.sum);
    return open;
}

gp_open_part gp_say_cages(gp_telling *tell, const char *remark)
{
    const gp_step *step = tell->step;
    gp_cells corners = {0};
    gp_open_part open = {0};
    for (int i = 0; i < step->cage_count; i++) {
        gp_total total = gp_cage_total(tell->board, step->cages[i]);
        open = (gp_open_part){gp_cells_or(open.cells, cells_of(&total)), open.sum + total.sum};
        gp_cells_add(&corners, tell->board->geometry->cages[step->cages[i]].cells[0]);
    }
    if (step->cage_count)
        gp_say(tell, "The empty cells of the cage%s at %s %sadd up to %d.",
               gp_plural(step->cage_count), gp_phrase_cells(tell, corners, "and"), remark,
               open.sum);
    return open;
}

static void argue_innies(gp_telling *tell)
{
    bool inside = tell->step->form == GP_FORM_INNIES;
    int area_sum = gp_say_area(tell).sum;
    int cage_sum =
        gp_say_cages(tell, inside ? "all lie inside, and " : "cover that area, and ").sum;
    gp_total total = {.sum = inside ? area_sum - cage_sum : cage_sum - area_sum};
    gp_cells rest = gp_pattern_of(tell->step).cells;
    const char *cells = gp_phrase_cells(tell, rest, "and");
    for (int cell; (cell = gp_cells_pop(&rest)) >= 0;)
        total.cells[total.cell_count++] = (gp_cell)cell;
    if (total.cell_count == 1) {
        gp_say(tell, "So the one cell that %s, %s, must be %d.",
               inside ? "is left over" : "sticks out", cells, total.sum);
        return;
    }
    gp_say(tell, "So the cells that %s, %s, add up to %d.", inside ? "are left over" : "stick out",
           cells, total.sum);
    say_misfits(tell, &total);
}

static void nudge_innies(gp_telling *tell)
{
    gp_say(tell, "Add up the cages in %s.", gp_phrase_houses(tell, 0, tell->step->house_count));
}

const gp_technique_words gp_combination_words = {argue_combination, nudge_cage,
                                                 .example = "cage_combination",
                                                 .example_forms = 1 << GP_FORM_CAGE_SUM};
const gp_technique_words gp_cage_locked_words = {argue_cage_locked, nudge_cage,
                                                 .example = "cage_locked",
                                                 .example_forms = 1 << GP_FORM_CAGE_NEEDS};
const gp_technique_words gp_innies_words = {argue_innies, nudge_innies, title_innies,
                                            .example = "innies_outies"};
