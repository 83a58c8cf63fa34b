/* A killer's harder arithmetic, on random cages and positions whose solution is known. */
#include "logic/chains/supposition.h"
#include "logic/explain.h"
#include "logic/random_rules.h"
#include "logic/walkthrough.h"
#include "support/suite.h"

#include <ctype.h>

enum {
    LAST_EASY_RATING = 40
};

typedef struct inspection {
    gp_board board;
    gp_grid solution;
    int seen[GP_TECHNIQUE_COUNT], equations;
    gp_buffer words;
} inspection;

/* Adds up such text as "r1c1 + r2c4 + 3" in the solution, and moves past it. */
static int read_side(const char **text, const inspection *check)
{
    for (int sum = 0;; *text += strlen(" + ")) {
        const char *at = *text;
        char *end = (char *)at + strlen("r1c1");
        if (at[0] == 'r')
            sum += check->solution.cells[(at[1] - '1') * check->board.geometry->size + at[3] - '1'];
        else
            sum += (int)strtol(at, &end, 10);
        *text = end;
        if (strncmp(end, " + ", strlen(" + ")) != 0)
            return sum;
    }
}

static void check_equations(inspection *check)
{
    for (const char *text = check->words.data; *text; text++) {
        if (text[0] != 'r' || !isdigit((unsigned char)text[1]))
            continue;
        int left = read_side(&text, check);
        if (strncmp(text, " = ", strlen(" = ")) != 0)
            continue;
        text += strlen(" = ");
        REQUIRE(left == read_side(&text, check), "a false sum in: %s", check->words.data);
        check->equations++;
    }
}

/* The words find each fact's ground afresh, perhaps in another disguise than the search's. */
static void check_grounds(const inspection *check, const gp_step *step)
{
    gp_known_sums sums = gp_list_known_sums(&check->board);
    gp_board board = check->board;
    gp_board_place(&board, step->eliminate[0].cell, step->eliminate[0].digit);
    for (int i = 0; i < step->link_count - 1; i++) {
        REQUIRE(gp_find_ground(&board, &sums, &step->links[i]).kind, "no ground in: %s",
                check->words.data);
        gp_apply_fact(&board, &step->links[i]);
    }
    REQUIRE(gp_find_clash(&board, &sums).kind, "no clash in: %s", check->words.data);
    free(sums.items);
}

static bool check_step(gp_step_sink *sink, const gp_step *step)
{
    inspection *check = sink->context;
    const gp_technique *row = gp_technique_get(step->technique);
    gp_buffer_truncate(&check->words, 0);
    gp_explain_step(&check->words, &check->board, step, GP_NOTATION_RC);
    for (int i = 0; i < step->eliminate_count; i++) {
        gp_candidate gone = step->eliminate[i];
        REQUIRE(check->solution.cells[gone.cell] != gone.digit &&
                    check->board.candidates[gone.cell] & gp_digit_bit(gone.digit),
                "wrong: %s", check->words.data);
    }
    REQUIRE(step->rating == row->rating || step->rating <= row->top_rating, "overrated");
    check_equations(check);
    if (step->technique == GP_SUM_CHAIN)
        check_grounds(check, step);
    check->seen[step->technique]++;
    return true;
}

static void check_position(inspection *check)
{
    static const struct {
        gp_technique_id technique;
        int grade;
    } rungs[] = {{GP_INNIE_OUTIE_DIFFERENCE, 0},
                 {GP_INNIE_OUTIE_DIFFERENCE, 1},
                 {GP_INNIE_OUTIE_DIFFERENCE, 2},
                 {GP_SPLIT_CAGE, 0},
                 {GP_SUM_CHAIN, 0}};
    for (size_t i = 0; i < GP_COUNT_OF(rungs); i++) {
        gp_rung rung = gp_technique_rung(rungs[i].technique, rungs[i].grade);
        gp_technique_get(rung.technique)
            ->find(&check->board, &rung, &(gp_step_sink){.take = check_step, .context = check});
    }
}

/* None of these steps assumes one solution, so the cages need not have only one. */
START_TEST(steps_and_their_sums_agree_with_the_solution)
{
    gp_random random = {5};
    inspection check = {0};
    for (int i = 0; i < 240; i++) {
        gp_rules rules = random_rules(&check.solution, 4 + i % 6, GP_KILLER, &random);
        const gp_geometry *geometry = gp_geometry_acquire(&rules);
        gp_grid givens = check.solution;
        for (int cell = 0; cell < geometry->cell_count; cell++)
            givens.cells[cell] *= gp_random_below(&random, 10) == 0;
        gp_board_init(&check.board, geometry, &givens);
        if (gp_random_below(&random, 3))
            gp_climb(&check.board, LAST_EASY_RATING, &(gp_rating){0}, NULL);
        check_position(&check);
        gp_geometry_release(geometry);
    }
    for (gp_technique_id id = GP_INNIE_OUTIE_DIFFERENCE; id <= GP_SUM_CHAIN; id++)
        ck_assert_int_gt(check.seen[id], 50);
    ck_assert_int_gt(check.equations, 500);
    gp_buffer_free(&check.words);
}
END_TEST

/* `cages` has a letter for each cell. */
static gp_puzzle killer_of(gp_grid *solution, const char *cages, const char *digits)
{
    const gp_puzzle full = puzzle_of(digits);
    gp_puzzle puzzle = {.rules = {.size = full.rules.size, .variant = GP_KILLER}};
    *solution = full.givens;
    for (int letter = 'A'; letter <= 'z'; letter++) {
        int cells[GP_MAX_SHAPED_SIZE], count = 0, sum = 0;
        for (int cell = 0; cages[cell]; cell++) {
            if (cages[cell] == letter) {
                cells[count++] = cell;
                sum += solution->cells[cell];
            }
        }
        REQUIRE(!count || gp_rules_add_cage(&puzzle.rules, sum, cells, count, NULL) == GP_OK,
                "a bad cage");
    }
    return puzzle;
}

START_TEST(hard_killers_are_finished_with_grounds_that_hold_as_they_are_printed)
{
    static const char *const killers[][2] = {
        {"aabccdddeaabbffddegahhhffiigjklmmfiijjklllfiijjklnoooipqkknrssspqqknrtttpqqknnuuu",
         "213654978964287135857193426641539287725841693398762514482975361579316842136428759"},
        {"abcddeeffabcdghhfiabcgghhjibbckklljimmnnkkloopmnnqkooopmqqqrssstttqrrssuttrrrrvvu",
         "258741693437926851691583472825697134349812567716354928573468219164239785982175346"},
        {"aabbbccddefbbgchiiefffgjhkkelllgjhmmenopppqqmenopppqrrssttuuqvvsswwxuyvvzzwxxxyAA",
         "619372854275814639438659127853741962746293581921568743592136478364987215187425396"},
        {"abbcccabdefcggdefhggdehhiijkklijjmml", "643512152436564123231645425361316254"},
        {"aaaabcddbbbcddeeecdfggechfggiihfjjii", "261543453621312456645132526314134265"},
    };
    inspection check = {0};
    for (size_t i = 0; i < GP_COUNT_OF(killers); i++) {
        gp_puzzle puzzle = killer_of(&check.solution, killers[i][0], killers[i][1]);
        gp_walkthrough *walk = gp_walkthrough_new(&puzzle, &check.solution,
                                                  gp_technique_get(GP_SUM_CHAIN)->top_rating);
        check.board = walk->start;
        for (const gp_step *step = walk->steps; step < walk->steps + walk->step_count; step++) {
            if (step->rating > LAST_EASY_RATING)
                check_step(&(gp_step_sink){.context = &check}, step);
            gp_board_apply(&check.board, step);
        }
        ck_assert_int_eq(check.board.empty_count, 0);
        gp_walkthrough_free(walk);
    }
    ck_assert_int_gt(check.seen[GP_SUM_CHAIN], 20);
    gp_buffer_free(&check.words);
}
END_TEST

/* The rating is that of the first release, which had none of these techniques. */
START_TEST(a_killer_from_an_older_rater_keeps_the_steps_that_rated_it)
{
    gp_record record = {.rating = {.tenths = 51,
                                   .uses = {[GP_HIDDEN_SINGLE] = 64,
                                            [GP_NAKED_SINGLE] = 4,
                                            [GP_POINTING] = 11,
                                            [GP_CLAIMING] = 1,
                                            [GP_CAGE_COMBINATION] = 65,
                                            [GP_CAGE_LOCKED] = 21,
                                            [GP_INNIES_OUTIES] = 9}}};
    record.puzzle = killer_of(
        &record.solution,
        "aaabccddeabbbccceefbgghiijefkkhhlljemnkooolppmnkooqlrrmnkssqltumvwwwxxtumvyyxxxtu",
        "734251986961348752582679413825467139643195278179823564418732695257986341396514827");
    gp_walkthrough *then = gp_walkthrough_as_rated(&record);
    gp_walkthrough *now =
        gp_walkthrough_new(&record.puzzle, &record.solution, record.rating.tenths);
    ck_assert_mem_eq(then->rating.uses, record.rating.uses, sizeof record.rating.uses);
    ck_assert_int_gt(now->rating.uses[GP_INNIE_OUTIE_DIFFERENCE], 0);
    gp_walkthrough_free(then);
    gp_walkthrough_free(now);
}
END_TEST

SUITE(arithmetic_test, a_killer_from_an_older_rater_keeps_the_steps_that_rated_it,
      steps_and_their_sums_agree_with_the_solution,
      hard_killers_are_finished_with_grounds_that_hold_as_they_are_printed)
