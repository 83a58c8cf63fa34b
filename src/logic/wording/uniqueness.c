/* The words for unique rectangles, unique loops and BUGs. */
#include "logic/techniques/finders.h"
#include "logic/wording/wording.h"

static void title_uniqueness(gp_telling *tell)
{
    static const int types[] = {
        [GP_FORM_TYPE_1] = 1,        [GP_FORM_TYPE_2] = 2, [GP_FORM_TYPE_3] = 3,
        [GP_FORM_TYPE_3_HIDDEN] = 3, [GP_FORM_TYPE_4] = 4,
    };
    gp_buffer_printf(tell->out, "%s, type %d", tell->name, types[tell->step->form]);
}

static void say_hidden_type_3(gp_telling *tell, gp_figure extras, gp_digits pair)
{
    gp_figure set = gp_support_of(tell->step);
    gp_say(tell, "So at most one of %s is %s.", gp_phrase_cells(tell, extras.cells, "and"),
           gp_phrase_digits(tell, pair, "or"));
    gp_say(tell, "The only other room for %s in %s is %s, which must therefore take %s.",
           gp_phrase_digits(tell, set.digits | pair, "and"), gp_phrase_house(tell, 0),
           gp_phrase_cells(tell, set.cells, "and"),
           gp_cells_count(set.cells) == 1 ? "one of them" : "only those digits");
}

/* Types 1 to 3 read the same for a loop and for a BUG. */
static void say_extra_is_true(gp_telling *tell, gp_figure extras)
{
    gp_say(tell, "So %s must be %s.", gp_phrase_cells(tell, extras.cells, "or"),
           gp_phrase_digits(tell, extras.digits, "or"));
    if (tell->step->form == GP_FORM_TYPE_2) {
        gp_say(tell, "No cell that sees %s of them can have that digit.",
               gp_cells_count(extras.cells) == 2 ? "both" : "all");
    } else if (tell->step->form == GP_FORM_TYPE_3) {
        gp_figure set = gp_support_of(tell->step);
        gp_say(tell,
               "Whichever it is, that cell and %s use up %s in %s, so no other cell there can "
               "have them.",
               gp_phrase_options(tell, set.cells),
               gp_phrase_digits(tell, set.digits | extras.digits, "and"), gp_phrase_house(tell, 0));
    }
}

static gp_figure loop_extras(const gp_board *board, gp_figure loop)
{
    gp_figure extras = {0};
    for (int cell; (cell = gp_cells_pop(&loop.cells)) >= 0;) {
        extras.digits |= board->candidates[cell] & ~loop.digits;
        if (board->candidates[cell] != loop.digits)
            gp_cells_add(&extras.cells, cell);
    }
    return extras;
}

static void argue_loop(gp_telling *tell)
{
    gp_figure loop = gp_core_of(tell->step);
    gp_figure extras = loop_extras(tell->board, loop);
    gp_digits lost = gp_victims_of(tell->step).digits;
    gp_say(tell,
           "If %s held only %s, the two digits could be swapped, and the puzzle would have "
           "two solutions.",
           gp_phrase_cells(tell, loop.cells, "and"), gp_phrase_digits(tell, loop.digits, "and"));
    if (tell->step->form == GP_FORM_TYPE_4) {
        gp_say_places(tell, (gp_figure){extras.cells, loop.digits & ~lost}, 1);
        gp_say(tell, "One of them takes it, so %s in the other would complete the pattern.",
               gp_phrase_digits(tell, lost, "or"));
    } else if (tell->step->form == GP_FORM_TYPE_3_HIDDEN) {
        say_hidden_type_3(tell, extras, loop.digits);
    } else {
        say_extra_is_true(tell, extras);
    }
}

static void argue_bug(gp_telling *tell)
{
    const gp_step *step = tell->step;
    gp_candidate *extras =
        gp_arena_copy(&tell->arena, step->pattern, (size_t)step->core_count, sizeof *extras);
    gp_sort_candidates(extras, step->core_count);
    gp_say(tell,
           "Without %s, every empty cell would have two candidates, and every candidate two "
           "places in its row, column and %s.",
           gp_phrase_candidates(tell, extras, step->core_count, "and"),
           tell->board->geometry->rules.has_regions ? "region" : "box");
    gp_say(tell, "Such a grid cannot have exactly one solution.");
    if (step->form == GP_FORM_TYPE_4) {
        gp_say_places(tell, gp_support_of(step), 1);
        gp_say(tell, "One of the two cells takes it, so the other must take its extra candidate.");
    } else {
        say_extra_is_true(tell, gp_core_of(step));
    }
}

static void nudge_loop(gp_telling *tell)
{
    gp_say(tell, "Look at the cells that can hold both %s.",
           gp_phrase_digits(tell, gp_core_of(tell->step).digits, "and"));
}

static void nudge_bug(gp_telling *tell)
{
    gp_say(tell, "Look for the cells that have more than two candidates.");
}

const gp_technique_words gp_loop_words = {argue_loop, nudge_loop, title_uniqueness,
                                          .example = "unique",
                                          .example_forms = 1 << GP_FORM_TYPE_1};
const gp_technique_words gp_bug_words = {argue_bug, nudge_bug, title_uniqueness, .example = "bug",
                                         .example_forms = 1 << GP_FORM_TYPE_1};
