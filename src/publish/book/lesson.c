/* Chooses the clearest of the first few positions at which each technique is used. */
#include "publish/book/lesson.h"

#include "draw/step_focus.h"
#include "logic/wording/wording.h"

#define MOST_TRIES 8 /* puzzles, for each technique */

/* What makes a position harder to follow, in the same units as one more mark in its figure. */
#define COST_OF_VARIANT 10000
#define COST_OF_SIZE 500
#define COST_OF_GRID 200
#define COST_OF_HISTORY 12
#define COST_OF_OTHER_FORM 40
#define COST_OF_FULLNESS 8
#define TELLING_VACANCIES 5

typedef struct contest {
    /* Its puzzle is NULL until there is one. Its board lacks a geometry until the contest ends. */
    gp_lesson best;
    int cost, tries;
} contest;

/* The texts speak of rows, columns and boxes, so a small classic puzzle shows them best. */
static int cost_of_rules(const gp_book_puzzle *puzzle)
{
    const gp_rules *rules = &puzzle->record->puzzle.rules;
    const gp_traits traits = gp_traits_of(rules->variant);
    return (!traits.is_plain + traits.has_marks) * COST_OF_VARIANT + rules->size * COST_OF_SIZE;
}

/* Whether the step's figure lacks a candidate that no digit in it rules out. */
static bool has_history(const gp_board *board, const gp_step *step)
{
    const gp_geometry *geometry = board->geometry;
    gp_step_focus focus = gp_focus_step(board, step);
    for (int i = 0; i < step->house_count; i++)
        focus.cells = gp_cells_or(focus.cells, geometry->houses[step->houses[i]].members);
    if (step->place.digit)
        gp_cells_add(&focus.cells, step->place.cell);
    const gp_cells shown = gp_cells_of_grids(geometry->lattice, gp_grids_in_focus(board, step));
    focus.cells = gp_cells_and(focus.cells, shown);
    gp_grid digits = board->digits;
    gp_cells hidden = gp_cells_minus(geometry->all_cells, shown);
    for (int cell; (cell = gp_cells_pop(&hidden)) >= 0;)
        digits.cells[cell] = 0;
    gp_board fresh;
    gp_board_init(&fresh, geometry, &digits);
    for (int cell; (cell = gp_cells_pop(&focus.cells)) >= 0;)
        if (fresh.candidates[cell] & ~board->candidates[cell] & focus.digits)
            return true;
    return false;
}

static bool is_form_described(const gp_step *step)
{
    unsigned forms = gp_technique_get(step->technique)->words->example_forms;
    return !forms || forms >> step->form & 1;
}

/* A step teaches little where its house or its cage is all but full. */
static int cost_of_fullness(const gp_board *board, const gp_step *step)
{
    int excess = 0;
    if (step->cage_count == 1) {
        const gp_cage *cage = &board->geometry->cages[step->cages[0]];
        for (int i = 0; i < cage->cell_count; i++)
            excess += board->digits.cells[cage->cells[i]] != 0;
    } else if (step->place.digit && step->house_count && !step->link_count) {
        excess =
            TELLING_VACANCIES - gp_bit_count(board->vacancies[step->houses[step->house_count - 1]]);
    }
    return excess > 0 ? excess * COST_OF_FULLNESS : 0;
}

static int cost_of(const gp_lesson *lesson)
{
    const gp_step *step = &lesson->step;
    int marks = step->link_count + step->pattern_count + step->eliminate_count + step->house_count +
                step->cage_count;
    return marks + cost_of_rules(lesson->puzzle) + cost_of_fullness(&lesson->board, step) +
           gp_bit_count(gp_grids_in_focus(&lesson->board, step)) * COST_OF_GRID +
           lesson->has_history * COST_OF_HISTORY + !is_form_described(step) * COST_OF_OTHER_FORM;
}

gp_walkthrough *gp_lesson_walkthrough(const gp_record *record, gp_ladder ladder)
{
    if (ladder == GP_LADDER_TEACHING)
        return gp_walkthrough_on(ladder, &record->puzzle, &record->solution);
    return gp_walkthrough_as_rated(record);
}

static bool might_win(contest *contests, const gp_book_puzzle *puzzle, const gp_rating *steps)
{
    bool might = false;
    for (gp_technique_id technique = 0; technique < GP_TECHNIQUE_COUNT; technique++) {
        contest *own = &contests[technique];
        if (steps->uses[technique])
            might |= ++own->tries <= MOST_TRIES ||
                     (own->best.puzzle && cost_of_rules(puzzle) < cost_of_rules(own->best.puzzle));
    }
    return might;
}

static void enter_steps(contest *contests, gp_arena *arena, const gp_book_puzzle *puzzle,
                        const gp_walkthrough *walkthrough)
{
    gp_lesson entry = {.puzzle = puzzle, .board = walkthrough->start};
    for (int i = 0; i < walkthrough->step_count; i++) {
        entry.step = walkthrough->steps[i];
        entry.has_history = has_history(&entry.board, &entry.step);
        contest *own = &contests[entry.step.technique];
        int cost = cost_of(&entry);
        if (!own->best.puzzle || cost < own->cost) {
            own->cost = cost;
            own->best = entry;
            own->best.board.geometry = NULL; /* it goes with the walkthrough */
            own->best.step = gp_step_copy(arena, &entry.step);
        }
        gp_board_apply(&entry.board, &entry.step);
    }
}

/* A record counts the rating ladder's steps, so most puzzles need not be solved again for it. */
static void enter_puzzle(contest *contests, gp_arena *arena, const gp_book_puzzle *puzzle,
                         gp_ladder ladder)
{
    if (ladder == GP_LADDER_RATING && !might_win(contests, puzzle, &puzzle->record->rating))
        return;
    gp_walkthrough *walkthrough = gp_lesson_walkthrough(puzzle->record, ladder);
    if (ladder == GP_LADDER_RATING || might_win(contests, puzzle, &walkthrough->rating))
        enter_steps(contests, arena, puzzle, walkthrough);
    gp_walkthrough_free(walkthrough);
}

static gp_lesson winner_of(const contest *own)
{
    gp_lesson lesson = own->best;
    lesson.board.geometry = gp_geometry_acquire(&lesson.puzzle->record->puzzle.rules);
    return lesson;
}

/* The singles come first, since the other texts build on them. */
static int rank(gp_technique_id technique)
{
    return gp_technique_get(technique == GP_NAKED_SINGLE ? GP_HIDDEN_SINGLE : technique)->rating;
}

static void list_in_order(gp_technique_id out[GP_TECHNIQUE_COUNT], gp_ladder ladder)
{
    if (ladder == GP_LADDER_TEACHING) {
        gp_teaching_order(out);
        return;
    }
    for (int rating = 0; rating <= GP_RATING_ABOVE_SCALE; rating++) {
        for (gp_technique_id technique = 0; technique < GP_TECHNIQUE_COUNT; technique++) {
            if (rank(technique) == rating)
                *out++ = technique;
        }
    }
}

static gp_status choose_for_book(gp_content *content, gp_ladder ladder, const gp_reporter *reporter,
                                 gp_error *error)
{
    contest *contests = gp_arena_alloc(&content->arena, GP_TECHNIQUE_COUNT, sizeof *contests);
    for (size_t i = 0; i < content->puzzles.count; i++) {
        GP_TRY(gp_check_cancelled(reporter, error));
        enter_puzzle(contests, &content->arena, &content->puzzles.items[i], ladder);
    }
    gp_technique_id order[GP_TECHNIQUE_COUNT] = {0};
    list_in_order(order, ladder);
    for (int i = 0; i < GP_TECHNIQUE_COUNT; i++) {
        if (contests[order[i]].best.puzzle)
            GP_PUSH(&content->lessons, winner_of(&contests[order[i]]));
    }
    return GP_OK;
}

static void choose_for_chapter(gp_content *content, gp_stretch stretch, gp_technique_id technique)
{
    contest *contests = gp_alloc(GP_TECHNIQUE_COUNT, sizeof *contests);
    for (size_t i = stretch.first; i < stretch.end && i < stretch.first + MOST_TRIES; i++)
        enter_puzzle(contests, &content->arena, &content->puzzles.items[i], GP_LADDER_TEACHING);
    if (contests[technique].best.puzzle)
        GP_PUSH(&content->chapter_lessons, winner_of(&contests[technique]));
    free(contests);
}

gp_status gp_lessons_choose(gp_content *content, const gp_layout *layout,
                            const gp_reporter *reporter, gp_error *error)
{
    for (size_t i = 0; i < content->sections.count; i++) {
        const gp_section *section = &layout->sections.items[i];
        GP_TRY(gp_check_cancelled(reporter, error));
        if (section->lesson && section->order.teaches != GP_NO_TECHNIQUE)
            choose_for_chapter(content, content->sections.items[i], section->order.teaches);
    }
    return gp_layout_has(layout, GP_MATTER_HOW_TO)
               ? choose_for_book(content, layout->ladder, reporter, error)
               : GP_OK;
}

const gp_lesson *gp_chapter_lesson(const gp_content *content, size_t section)
{
    for (size_t i = 0; i < content->chapter_lessons.count; i++) {
        if (content->chapter_lessons.items[i].puzzle->section == section)
            return &content->chapter_lessons.items[i];
    }
    return NULL;
}
