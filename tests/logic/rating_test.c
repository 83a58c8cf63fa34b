#include "grid/symmetry.h"
#include "logic/explain.h"
#include "logic/references.h"
#include "logic/walkthrough.h"
#include "search/count.h"
#include "support/suite.h"

#define SINGLES "8..1.6.....384...65.6.......91..4....6.7.9.3....3..14.......6.27...984.....5.7..1"
#define NEEDS_A_BUG                                                                                \
    "..42....32...3..18....5.4....654..3..2.....6..9..615....9.7....73..8...48....93.."
/* Known as the Easter Monster, and rated 11.6. */
#define MONSTER "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"

enum {
    LAST_FIXED_RATING = 62
};

static gp_grid solution_of(const gp_puzzle *puzzle)
{
    gp_grid solution;
    REQUIRE(gp_count_solutions(puzzle, &solution) == 1, "not a proper puzzle");
    return solution;
}

static gp_rating rate(gp_puzzle puzzle)
{
    static const gp_levels no_levels = {1, {{.size = 9}}};
    gp_grid solution = solution_of(&puzzle);
    gp_record record;
    gp_record_rate(&record, &puzzle, &solution, &no_levels);
    return record.rating;
}

static gp_walkthrough *walk(const char *text, int max_rating)
{
    gp_puzzle puzzle = puzzle_of(text);
    gp_grid solution = solution_of(&puzzle);
    return gp_walkthrough_new(&puzzle, &solution, max_rating);
}

static void ratings_agree_with_sudoku_explainer(const reference *references)
{
    int chain_count = 0;
    int chains_equal = 0;
    for (const reference *known = references; known->tenths; known++) {
        int ours = known->record.rating.tenths;
        bool has_chains = known->tenths > LAST_FIXED_RATING;
        REQUIRE(has_chains || ours == known->tenths, "%s (%s) is rated %d, not %d", known->text,
                known->step, ours, known->tenths);
        chain_count += has_chains;
        chains_equal += has_chains && ours == known->tenths;
    }
    /* Among chains, ties fall by the orientation, and we rate the canonical one. */
    ck_assert_int_ge(100 * chains_equal, 95 * chain_count);
}

/* Swaps two rows of a band and two stacks, turns the grid and relabels it. */
static gp_puzzle disguise(gp_puzzle puzzle, gp_random *random)
{
    static const int rows[] = {1, 0, 2, 3, 4, 5, 6, 7, 8};
    static const int columns[] = {0, 1, 2, 6, 7, 8, 3, 4, 5};
    uint16_t labels[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    gp_random_shuffle(random, labels + 1, 9);
    int turn = gp_random_below(random, GP_TURN_COUNT);
    gp_puzzle other = puzzle;
    for (int cell = 0; cell < 81; cell++)
        other.givens.cells[gp_turn_cell(gp_square_lattice(9), turn, cell)] =
            labels[puzzle.givens.cells[rows[cell / 9] * 9 + columns[cell % 9]]];
    return other;
}

static void a_disguise_changes_none_of_the_numbers(const reference *references)
{
    gp_random random = {4};
    for (int i = 0; references[i].tenths; i++) {
        if (i % 2)
            continue;
        gp_rating plain = references[i].record.rating;
        gp_rating other = rate(disguise(references[i].record.puzzle, &random));
        REQUIRE(plain.tenths == other.tenths && plain.hardest == other.hardest &&
                    plain.effort == other.effort && plain.minute_tenths == other.minute_tenths &&
                    memcmp(plain.uses, other.uses, sizeof plain.uses) == 0,
                "%s", references[i].text);
    }
}

static void minutes_rise_with_the_rating_and_stay_near_peoples_times(const reference *references)
{
    /* People's median minutes for each band of ratings. They guess when a puzzle needs chains, so
     * for those there is no figure to match. */
    static const struct {
        int highest;
        double minutes;
    } bands[] = {{12, 4.7}, {15, 6.0}, {25, 8.7}, {62, 11}, {75, 0}, {95, 0}};
    double mean_before = 0;
    for (size_t band = 0; band < GP_COUNT_OF(bands); band++) {
        double sum = 0;
        int members = 0;
        for (int i = 0; references[i].tenths; i++) {
            int tenths = references[i].tenths;
            if (tenths > bands[band].highest || (band && tenths <= bands[band - 1].highest))
                continue;
            sum += references[i].record.rating.minute_tenths / 10.0;
            members++;
        }
        double mean = sum / members;
        ck_assert_double_gt(mean, mean_before);
        if (bands[band].minutes > 0)
            ck_assert_double_eq_tol(mean, bands[band].minutes, 0.35 * bands[band].minutes);
        mean_before = mean;
    }
}

/* On sudoku.org.uk, people take 1.15 times as long over the first as over the second. */
static void a_wing_takes_longer_than_locked_candidates(const reference *references)
{
    double minutes[2] = {0}, members[2] = {0};
    for (const reference *known = references; known->tenths; known++) {
        if (known->tenths < 26 || known->tenths > LAST_FIXED_RATING)
            continue;
        minutes[known->tenths > 40] += known->record.rating.minute_tenths;
        members[known->tenths > 40]++;
    }
    ck_assert_double_gt(minutes[1] / members[1], 1.1 * minutes[0] / members[0]);
}

/* One test, so that each puzzle is rated once. */
START_TEST(the_references_get_the_ratings_and_minutes_that_others_give_them)
{
    reference *references = read_references();
    for (reference *known = references; known->tenths; known++)
        known->record.rating = rate(known->record.puzzle);
    ratings_agree_with_sudoku_explainer(references);
    a_disguise_changes_none_of_the_numbers(references);
    minutes_rise_with_the_rating_and_stay_near_peoples_times(references);
    a_wing_takes_longer_than_locked_candidates(references);
}
END_TEST

START_TEST(other_sizes_have_an_effort_but_no_minutes)
{
    gp_rating rating = rate(puzzle_of("12....1..3....2."));
    ck_assert_int_gt(rating.effort, 0);
    ck_assert_int_eq(rating.minute_tenths, GP_NO_MINUTES);
}
END_TEST

START_TEST(a_puzzle_past_the_ladder_gets_a_lower_bound)
{
    gp_rating rating = rate(puzzle_of(MONSTER));
    ck_assert(rating.above_scale);
    ck_assert_int_eq(rating.hardest, GP_NO_TECHNIQUE);
    ck_assert(rating.tenths >= GP_RATING_ABOVE_SCALE && rating.tenths <= 116);
    ck_assert_int_gt(rating.minute_tenths, 2 * rate(puzzle_of(NEEDS_A_BUG)).minute_tenths);
}
END_TEST

START_TEST(a_full_grid_needs_no_step)
{
    gp_puzzle full = puzzle_of(SINGLES);
    full.givens = solution_of(&full);
    gp_rating rating = rate(full);
    ck_assert(!rating.above_scale && rating.hardest == GP_NO_TECHNIQUE);
    ck_assert(rating.tenths == 0 && rating.effort == 0 && rating.minute_tenths == 0);
}
END_TEST

START_TEST(a_walkthrough_has_the_steps_that_the_rating_counts)
{
    gp_walkthrough *whole = walk(NEEDS_A_BUG, GP_RATING_UNLIMITED);
    gp_rating rating = rate(puzzle_of(NEEDS_A_BUG));
    ck_assert_int_eq(whole->step_count, rating.step_count);
    ck_assert_int_eq(whole->end.empty_count, 0);
    const gp_step *step = &whole->steps[rating.hardest_step];
    ck_assert_int_eq(step->technique, GP_BUG);
    ck_assert(step->eliminate[0].cell == 5 && step->eliminate[0].digit == 6);
    while (!step->place.digit)
        step++;
    ck_assert_int_eq(whole->found_by[step->place.cell], GP_KIND_REDUCTION);
    ck_assert_int_eq(whole->found_by[whole->steps[0].place.cell], GP_KIND_SINGLE);
    gp_walkthrough_free(whole);
}
END_TEST

START_TEST(a_ceiling_stops_a_walkthrough_short_of_the_harder_step)
{
    gp_walkthrough *part = walk(NEEDS_A_BUG, 56);
    ck_assert(!part->rating.above_scale && part->rating.tenths <= 56);
    ck_assert_int_eq(part->end.candidates[5], gp_digit_bit(6) | gp_digit_bit(7));
    ck_assert_int_eq(part->found_by[5], GP_KIND_TRIAL);
    gp_walkthrough_free(part);
}
END_TEST

START_TEST(a_ceiling_says_nothing_about_what_lies_above_it)
{
    gp_walkthrough *part = walk(MONSTER, GP_RATING_ABOVE_SCALE);
    ck_assert(part->end.empty_count > 0 && !part->rating.above_scale);
    gp_walkthrough_free(part);
}
END_TEST

START_TEST(a_forks_cases_are_told_in_the_readers_order)
{
    int fork_count = 0;
    for (const reference *known = read_references(); known->tenths; known++) {
        if (known->tenths / 10 != 8)
            continue;
        gp_walkthrough *whole = walk(known->text, GP_RATING_UNLIMITED);
        gp_board board = whole->start;
        for (int i = 0; i < whole->step_count; gp_board_apply(&board, &whole->steps[i++])) {
            if (whole->steps[i].technique != GP_MULTIPLE_CHAIN)
                continue;
            gp_buffer words = {0};
            gp_explain_step(&words, &board, &whole->steps[i], GP_NOTATION_RC);
            const char *before = strstr(words.data, "Suppose that ") + strlen("Suppose that ");
            for (const char *next; (next = strstr(before, "instead that ")); before = next) {
                next += strlen("instead that ");
                REQUIRE(strcmp(before, next) < 0, "%s", words.data);
            }
            gp_buffer_free(&words);
            fork_count++;
        }
        gp_walkthrough_free(whole);
    }
    ck_assert_int_gt(fork_count, 10);
}
END_TEST

SUITE(rating_test, the_references_get_the_ratings_and_minutes_that_others_give_them,
      other_sizes_have_an_effort_but_no_minutes, a_puzzle_past_the_ladder_gets_a_lower_bound,
      a_full_grid_needs_no_step, a_walkthrough_has_the_steps_that_the_rating_counts,
      a_ceiling_stops_a_walkthrough_short_of_the_harder_step,
      a_ceiling_says_nothing_about_what_lies_above_it, a_forks_cases_are_told_in_the_readers_order)
