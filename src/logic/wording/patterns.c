/* The words for singles, locked candidates, sets, fish, wings and aligned exclusion. */
#include "logic/techniques/finders.h"
#include "logic/wording/wording.h"

static void argue_hidden_single(gp_telling *tell)
{
    const char *house = gp_phrase_house(tell, 0);
    const char *cell = gp_phrase_cell(tell, tell->step->place.cell);
    const char *digit = gp_phrase_digit(tell, tell->step->place.digit);
    if (tell->step->form == GP_FORM_LAST_CELL)
        gp_say(tell, "The last empty cell in %s is %s, so it takes the missing digit, %s.", house,
               cell, digit);
    else
        gp_say(tell, "The only place left for %s in %s is %s.", digit, house, cell);
}

static void argue_naked_single(gp_telling *tell)
{
    gp_say(tell, "Every other digit is ruled out for %s, so it must be %s.",
           gp_phrase_cell(tell, tell->step->place.cell),
           gp_phrase_digit(tell, tell->step->place.digit));
}

/* How a direct technique ends. */
static void say_single_left(gp_telling *tell, int house_index)
{
    gp_say(tell, "That leaves %s as the only place for %s in %s.",
           gp_phrase_cell(tell, tell->step->place.cell),
           gp_phrase_digit(tell, tell->step->place.digit), gp_phrase_house(tell, house_index));
}

static void argue_locked(gp_telling *tell)
{
    const char *target = gp_phrase_house(tell, 1);
    gp_say_places(tell, gp_pattern_of(tell->step), 1);
    gp_say(tell, "Those cells are %s in %s, so %s cannot go anywhere else in %s.",
           tell->step->pattern_count == 2 ? "both" : "all", target,
           gp_phrase_digit(tell, tell->step->pattern[0].digit), target);
    if (tell->step->place.digit)
        say_single_left(tell, 2);
}

static void argue_naked_set(gp_telling *tell)
{
    gp_figure set = gp_pattern_of(tell->step);
    const char *house = gp_phrase_house(tell, 0);
    const char *count = gp_phrase_count(gp_bit_count(set.digits));
    gp_say(tell, "In %s, %s can only hold %s.", house, gp_phrase_cells(tell, set.cells, "and"),
           gp_phrase_digits(tell, set.digits, "or"));
    gp_say(tell, "Those %s cells use up the %s digits, so no other cell in %s can have them.",
           count, count, house);
}

static void argue_hidden_set(gp_telling *tell)
{
    gp_figure set = gp_pattern_of(tell->step);
    const char *count = gp_phrase_count(gp_bit_count(set.digits));
    gp_say_places(tell, set, 1);
    gp_say(tell, "Those %s digits fill the %s cells, so no other digit can go there.", count,
           count);
    if (tell->step->place.digit)
        say_single_left(tell, 0);
}

static void argue_fish(gp_telling *tell)
{
    int degree = tell->step->house_count / 2;
    bool in_rows = tell->step->houses[0] >= tell->board->geometry->first_row;
    const char *covers = in_rows ? "columns" : "rows";
    gp_say_places(tell, gp_pattern_of(tell->step), degree);
    gp_say(tell, "They all lie in %s.", gp_phrase_houses(tell, degree, degree));
    gp_say(tell,
           "Each of the %s %s must put the digit in a different one of those %s, so it "
           "cannot go anywhere else in those %s.",
           gp_phrase_count(degree), in_rows ? "rows" : "columns", covers, covers);
}

static void argue_wing(gp_telling *tell)
{
    const gp_digits *candidates = tell->board->candidates;
    gp_figure pivot = gp_core_of(tell->step);
    gp_cells pincers = gp_support_of(tell->step).cells;
    gp_digits shared = gp_victims_of(tell->step).digits;
    const char *digit = gp_phrase_digits(tell, shared, "or");
    gp_say(tell, "Cell %s sees %s.", gp_phrase_options(tell, pivot.cells),
           gp_phrase_options(tell, pincers));
    for (int pincer; (pincer = gp_cells_pop(&pincers)) >= 0;)
        gp_say(tell, "If %s is %s, then %s is %s.", gp_phrase_cells(tell, pivot.cells, "and"),
               gp_phrase_digits(tell, candidates[pincer] & ~shared, "or"),
               gp_phrase_cell(tell, pincer), digit);
    if (pivot.digits & shared)
        gp_say(tell, "Otherwise %s is %s itself. So a cell that sees all three cannot be %s.",
               gp_phrase_cells(tell, pivot.cells, "and"), digit, digit);
    else
        gp_say(tell, "Either way, a cell that sees both %s cannot be %s.",
               gp_phrase_cells(tell, gp_support_of(tell->step).cells, "and"), digit);
}

/* Why an aligned pair cannot take these two digits. */
static const char *objection(gp_telling *tell, int first_digit, int second_digit)
{
    gp_digits used = gp_digit_bit(first_digit) | gp_digit_bit(second_digit);
    gp_cells excluders = gp_support_of(tell->step).cells;
    for (int cell; (cell = gp_cells_pop(&excluders)) >= 0;) {
        if (tell->board->candidates[cell] == used)
            return gp_arena_printf(&tell->arena, "%s would leave nothing for %s",
                                   gp_phrase_digit(tell, second_digit), gp_phrase_cell(tell, cell));
    }
    return gp_arena_printf(&tell->arena, "%s would repeat it", gp_phrase_digit(tell, second_digit));
}

static void say_objections(gp_telling *tell, gp_candidate victim)
{
    gp_cells bases = gp_core_of(tell->step).cells;
    gp_cells_remove(&bases, victim.cell);
    int partner = gp_cells_pop(&bases);
    gp_digits digits = tell->board->candidates[partner];
    size_t count = (size_t)gp_bit_count(digits);
    gp_buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        gp_buffer_separate(&list, i, count, "and");
        gp_buffer_puts(&list, objection(tell, victim.digit, gp_digits_pop(&digits)));
    }
    gp_say(tell, "With %s, nothing fits %s: %s.", gp_phrase_candidates(tell, &victim, 1, "and"),
           gp_phrase_cell(tell, partner), gp_phrase_keep(tell, &list));
}

static void argue_aligned(gp_telling *tell)
{
    const gp_step *step = tell->step;
    bool is_pair = step->technique == GP_ALIGNED_PAIR;
    gp_say(tell, "Cells %s %s see %s.", gp_phrase_options(tell, gp_core_of(step).cells),
           is_pair ? "both" : "all", gp_phrase_options(tell, gp_support_of(step).cells));
    for (int i = 0; is_pair && i < step->eliminate_count; i++)
        say_objections(tell, step->eliminate[i]);
    if (!is_pair)
        gp_say(tell,
               "With %s, every way to fill the three makes a clash or leaves nothing for a "
               "cell that they all see.",
               gp_phrase_candidates(tell, step->eliminate, step->eliminate_count, "or"));
}

static void nudge_house(gp_telling *tell)
{
    gp_say(tell, "Look at %s.", gp_phrase_house(tell, 0));
}

static void nudge_digit(gp_telling *tell)
{
    gp_say(tell, "Look at where %s can go in %s.",
           gp_phrase_digit(tell, tell->step->pattern[0].digit), gp_phrase_house(tell, 0));
}

void gp_nudge_fish(gp_telling *tell)
{
    gp_say(tell, "Look at where %s can go in %s.",
           gp_phrase_digit(tell, tell->step->pattern[0].digit),
           gp_phrase_houses(tell, 0, tell->step->house_count / 2));
}

static void nudge_cell(gp_telling *tell)
{
    gp_say(tell, "Look at what can go in %s.", gp_phrase_cell(tell, tell->step->place.cell));
}

void gp_nudge_core(gp_telling *tell)
{
    gp_say(tell, "Look at the candidates in and around %s.",
           gp_phrase_cells(tell, gp_core_of(tell->step).cells, "and"));
}

const gp_technique_words gp_hidden_single_words = {argue_hidden_single, nudge_digit,
                                                   .example = "hidden_single"};
const gp_technique_words gp_naked_single_words = {argue_naked_single, nudge_cell,
                                                  .example = "naked_single"};
const gp_technique_words gp_pointing_words = {argue_locked, nudge_digit, .example = "pointing"};
const gp_technique_words gp_claiming_words = {argue_locked, nudge_digit, .example = "claiming"};
const gp_technique_words gp_naked_set_words = {argue_naked_set, nudge_house,
                                               .example = "naked_set"};
const gp_technique_words gp_hidden_set_words = {argue_hidden_set, nudge_house,
                                                .example = "hidden_set"};
const gp_technique_words gp_fish_words = {argue_fish, gp_nudge_fish, .example = "fish_in_rows",
                                          .column_example = "fish_in_columns"};
const gp_technique_words gp_wing_words = {argue_wing, gp_nudge_core, .example = "wing"};
const gp_technique_words gp_aligned_words = {argue_aligned, gp_nudge_core, .example = "aligned"};
