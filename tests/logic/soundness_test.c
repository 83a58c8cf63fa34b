/* Checks steps against known solutions. The puzzles are dug with the backtracking counter, so that
 * no technique has a say in which ones it is tried on. */
#include "logic/explain.h"
#include "logic/random_rules.h"
#include "logic/references.h"
#include "logic/sight.h"
#include "logic/techniques/finders.h"
#include "logic/walkthrough.h"
#include "search/count.h"
#include "support/suite.h"

#include <stdlib.h>

#ifdef __SANITIZE_ADDRESS__
#define SHARE 6
#else
#define SHARE 1
#endif

enum {
    LAST_SINGLE_RATING = 23,
    LAST_FIXED_RATING = 62,
    MOST_GUESSES = 30
};

typedef struct inspection {
    gp_board board;
    gp_grid solution;
    int seen[GP_TECHNIQUE_COUNT];
    gp_buffer words;
} inspection;

static bool is_candidate(const gp_board *board, gp_candidate at)
{
    return board->candidates[at.cell] & gp_digit_bit(at.digit);
}

static bool is_true(const inspection *check, gp_candidate at)
{
    return check->solution.cells[at.cell] == at.digit;
}

static void check_words(inspection *check, const gp_step *step)
{
    gp_buffer_truncate(&check->words, 0);
    gp_explain_step(&check->words, &check->board, step, GP_NOTATION_RC);
    int cell = step->place.digit ? step->place.cell : step->eliminate[0].cell;
    ASSERT_CONTAINS(check->words.data,
                    gp_cell_name(check->board.geometry->lattice, cell, GP_NOTATION_RC).text);
    gp_buffer_putc(&check->words, ' ');
    gp_explain_nudge(&check->words, &check->board, step, GP_NOTATION_A1);
    const char *words = check->words.data;
    REQUIRE(!strstr(words, "  ") && !strstr(words, " .") && !strstr(words, " ,") &&
                words[check->words.length - 1] == '.',
            "a gap in: %s", words);
}

static bool check_step(gp_step_sink *sink, const gp_step *step)
{
    inspection *check = sink->context;
    const gp_board *board = &check->board;
    const gp_technique *technique = gp_technique_get(step->technique);
    bool sound = step->place.digit ? is_candidate(board, step->place) && is_true(check, step->place)
                                   : step->eliminate_count > 0;
    for (int i = 0; i < step->eliminate_count; i++)
        sound &= is_candidate(board, step->eliminate[i]) && !is_true(check, step->eliminate[i]);
    for (int i = 0; i < step->pattern_count; i++)
        sound &= is_candidate(board, step->pattern[i]);
    int top = technique->top_rating ? technique->top_rating : technique->rating;
    REQUIRE(sound && step->rating >= technique->rating && step->rating <= top,
            "%s, form %d, is wrong in %s %s", technique->key, step->form,
            gp_variant_name(board->geometry->rules.variant).text,
            gp_grid_string(&board->digits, board->geometry->lattice).text);
    /* Words are slow, so the common techniques have only a sample checked. */
    int count = check->seen[step->technique]++;
    if (count < 100 || count % 20 == 0)
        check_words(check, step);
    return true;
}

static int by_turn(const void *a, const void *b)
{
    return ((const gp_move *)a)->turn - ((const gp_move *)b)->turn;
}

/* The players' own scan must see the same moves as the plain one, as easily and in the same order.
 */
static void check_scene(const gp_view *expected, const gp_board *board, const gp_sight *sight)
{
    gp_scene scene;
    gp_view view;
    gp_scene_init(&scene, board, sight);
    gp_scan_scene(&view, &scene);
    REQUIRE(view.move_count == expected->move_count && view.near_misses == expected->near_misses,
            "the scene has other moves or near misses");
    qsort(view.moves, (size_t)view.move_count, sizeof *view.moves, by_turn);
    for (int i = 0; i < view.move_count; i++) {
        const gp_move *a = &view.moves[i];
        const gp_move *b = &expected->moves[i];
        REQUIRE(a->place.cell == b->place.cell && a->place.digit == b->place.digit &&
                    a->ease == b->ease,
                "the scene differs at move %d", i);
    }
}

/* What the simulated players see must be true, and include any step that needs no pencil marks. */
static void check_view(const inspection *check, const gp_step *step)
{
    gp_view view;
    const gp_sight sight = {.line_ease = 1400, .pointing_ease = 300, .naked_ease = 2000};
    gp_scan_board(&view, &check->board, &sight);
    check_scene(&view, &check->board, &sight);
    bool has_step = false;
    for (const gp_move *move = view.moves; move < view.moves + view.move_count; move++) {
        REQUIRE(is_true(check, move->place) && move->ease > 0, "a false move is in view");
        has_step |= move->place.cell == step->place.cell;
    }
    bool is_plain = gp_technique_get(step->technique)->kind == GP_KIND_SINGLE ||
                    (step->technique == GP_DIRECT_POINTING &&
                     check->board.geometry->rules.variant == GP_CLASSIC);
    REQUIRE(has_step || !is_plain, "a plain move is out of view");
}

static gp_puzzle dig(gp_grid *solution, int size, gp_variant variant, gp_random *random)
{
    gp_puzzle puzzle = {.rules = random_rules(solution, size, variant, random)};
    puzzle.givens = *solution;
    const gp_geometry *geometry = gp_geometry_acquire(&puzzle.rules);
    gp_cell order[GP_MAX_CELLS];
    for (int cell = 0; cell < geometry->cell_count; cell++)
        order[cell] = cell;
    gp_random_shuffle(random, order, geometry->cell_count);
    for (int i = 0; i < geometry->cell_count; i++) {
        puzzle.givens.cells[order[i]] = 0;
        gp_search search = {.limit = 2, .max_guesses = MOST_GUESSES};
        if (gp_search_count(geometry, &puzzle.givens, &search) != 1)
            puzzle.givens.cells[order[i]] = solution->cells[order[i]];
    }
    gp_geometry_release(geometry);
    return puzzle;
}

static void check_taught_steps(const gp_board *board, gp_step_sink *sink)
{
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        gp_rung rung = gp_technique_rung(id, 0);
        const gp_technique *row = gp_technique_get(id);
        if (row->traits & GP_ONLY_TAUGHT && gp_technique_applies(id, board->geometry))
            row->find(board, &rung, sink);
    }
}

/* Checks the steps that are taken and, where those are hard, every other step that applies. */
static void check_solve(inspection *check, gp_puzzle puzzle, gp_random *random)
{
    /* chain_proof_test.c has the harder chains of the rules that only have houses and cages. */
    bool is_numbered = gp_variant_number(puzzle.rules.variant) != GP_NAMED_BY_KEY;
    int top = is_numbered || puzzle.rules.variant & GP_BOARDS
                  ? gp_technique_get(GP_ALIGNED_TRIPLE)->rating
                  : GP_RATING_UNLIMITED;
    gp_walkthrough *walk = gp_walkthrough_new(&puzzle, &check->solution, top);
    gp_board *board = &check->board;
    *board = walk->start;
    gp_step_sink sink = {.take = check_step, .context = check};
    for (int i = 0; i < walk->step_count; i++) {
        check_step(&sink, &walk->steps[i]);
        check_view(check, &walk->steps[i]);
        if (walk->steps[i].rating > LAST_SINGLE_RATING && gp_random_below(random, 3) == 0)
            gp_find_steps(board, LAST_FIXED_RATING, &sink);
        if (i == walk->rating.hardest_step && walk->steps[i].rating > LAST_SINGLE_RATING)
            check_taught_steps(board, &sink);
        gp_board_apply(board, &walk->steps[i]);
    }
    REQUIRE(memcmp(&board->digits, &walk->end.digits, sizeof board->digits) == 0,
            "a different end");
    gp_walkthrough_free(walk);
}

/* Random puzzles seldom need the hardest patterns, but the reference has some of each. */
static void check_rare_patterns(inspection *check, gp_random *random)
{
    for (const reference *known = read_references(); known->tenths; known++) {
        check->solution = known->record.solution;
        check_solve(check, known->record.puzzle, random);
    }
}

START_TEST(every_step_agrees_with_the_solution_in_every_size_and_variant)
{
    static const struct {
        int size;
        gp_variant variant;
        int solves;
    } kinds[] = {
        {4, GP_CLASSIC, 100},
        {6, GP_CLASSIC, 400},
        {9, GP_CLASSIC, 1200},
        {12, GP_CLASSIC, 12},
        {16, GP_CLASSIC, 4},
        {6, GP_DIAGONAL, 200},
        {9, GP_DIAGONAL, 40},
        {9, GP_HYPER, 40},
        {4, GP_JIGSAW, 40},
        {5, GP_JIGSAW, 200},
        {6, GP_JIGSAW, 200},
        {7, GP_JIGSAW, 60},
        {8, GP_JIGSAW, 20},
        {9, GP_JIGSAW, 20},
        {4, GP_KILLER, 60},
        {5, GP_KILLER, 60},
        {6, GP_KILLER, 100},
        {7, GP_KILLER, 20},
        {8, GP_KILLER, 12},
        {9, GP_KILLER, 20},
        {9, GP_CONSECUTIVE, 12},
        {9, GP_KROPKI, 12},
        {9, GP_XV, 12},
        {9, GP_KROPKI | GP_XV, 6},
        {9, GP_GREATER_THAN, 12},
        {9, GP_ODD_EVEN, 12},
        {9, GP_THERMO, 12},
        {9, GP_ARROW, 12},
        {9, GP_SANDWICH, 12},
        {9, GP_ANTI_KNIGHT, 12},
        {9, GP_ANTI_KING, 12},
        {9, GP_NON_CONSECUTIVE, 12},
        {6, GP_KROPKI | GP_THERMO, 30},
        {6, GP_ARROW | GP_JIGSAW, 30},
        {6, GP_SANDWICH | GP_GREATER_THAN, 30},
        {9, GP_KILLER | GP_DIAGONAL, 12},
        {9, GP_THERMO | GP_ANTI_KNIGHT, 6},
        {6, GP_KILLER | GP_CONSECUTIVE, 12},
        {8, GP_CLASSIC, 40},
        {10, GP_CLASSIC, 12},
        {6, GP_TALL_BOXES, 60},
        {8, GP_TALL_BOXES, 12},
        {10, GP_TALL_BOXES, 4},
        {12, GP_TALL_BOXES, 4},
        {6, GP_KILLER | GP_TALL_BOXES, 20},
        {9, GP_SAMURAI, 4},
        {9, GP_SAMURAI | GP_DIAGONAL, 4},
        {9, GP_TWIN, 4},
        {9, GP_BUTTERFLY, 4},
        {9, GP_FLOWER, 4},
        {9, GP_SOHEI, 4},
        {9, GP_WINDMILL, 4},
    };
    gp_random random = {3};
    inspection check = {0};
    for (size_t kind = 0; kind < GP_COUNT_OF(kinds); kind++) {
        for (int i = 0; i < kinds[kind].solves / SHARE; i++)
            check_solve(&check,
                        dig(&check.solution, kinds[kind].size, kinds[kind].variant, &random),
                        &random);
    }
    check_rare_patterns(&check, &random);
    gp_buffer_free(&check.words);
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        const gp_technique *technique = gp_technique_get(id);
        REQUIRE(check.seen[id] || technique->kind == GP_KIND_CHAIN, "%s was never tried",
                technique->key);
    }
}
END_TEST

static bool count_step(gp_step_sink *sink, const gp_step *step)
{
    *(int *)sink->context += step->place.digit || step->eliminate_count;
    return true;
}

/* Every cell of this 16x16 can hold the same two digits, which makes more loops than can be listed.
 * A search starts from each cell that has no third, and has a limit of its own, so two rows of
 * those are enough. */
START_TEST(the_search_for_loops_ends_on_a_grid_full_of_them)
{
    gp_board board;
    gp_board_init(&board, gp_geometry_acquire(&(gp_rules){.size = 16}), &(gp_grid){0});
    for (int cell = 1; cell < 256; cell++) {
        for (int digit = cell < 32 ? 3 : 4; digit <= 16; digit++)
            gp_board_eliminate(&board, cell, digit);
    }
    int count = 0;
    gp_rung rung = gp_technique_rung(GP_UNIQUE_RECTANGLE, 0);
    gp_find_unique_loop(&board, &rung, &(gp_step_sink){.take = count_step, .context = &count});
    ck_assert_int_gt(count, 0);
}
END_TEST

SUITE(soundness_test, every_step_agrees_with_the_solution_in_every_size_and_variant,
      the_search_for_loops_ends_on_a_grid_full_of_them)
