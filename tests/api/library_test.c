#include "base/file.h"
#include "gridpress/gridpress.h"
#include "support/suite.h"

#include <stdlib.h>

/* The ratings are Sudoku Explainer's; the solution is qqwing's. */
#define EASY "......25..68.92.7.....5.398..46.5.......3.......7.18..285.4.....1.26.54..47......"
#define SOLUTION "193874256568392471472156398734685129821439765956721834285947613319268547647513982"
#define AMBIGUOUS                                                                                  \
    "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5.."

#define ASSERT_DONE(call) REQUIRE((call) == GRIDPRESS_OK, "%s: %s", #call, error.message)

static gridpress_puzzle *parse(const char *text)
{
    gridpress_error error;
    gridpress_puzzle *puzzle = NULL;
    ASSERT_DONE(gridpress_puzzle_parse(&puzzle, text, strlen(text), &error));
    return puzzle;
}

START_TEST(a_puzzle_is_solved_then_rated)
{
    gridpress_error error;
    gridpress_puzzle *puzzle = parse("\xEF\xBB\xBF" EASY "\r\n");
    ck_assert_str_eq(gridpress_puzzle_givens(puzzle), EASY);
    ck_assert(!gridpress_puzzle_solution(puzzle) && !gridpress_puzzle_id(puzzle));
    int solutions = 0;
    ASSERT_DONE(gridpress_puzzle_solve(puzzle, &solutions, &error));
    ck_assert_int_eq(solutions, 1);
    ck_assert_str_eq(gridpress_puzzle_solution(puzzle), SOLUTION);
    ck_assert(!gridpress_puzzle_level(puzzle) && !gridpress_puzzle_json(puzzle));
    ASSERT_DONE(gridpress_puzzle_rate(puzzle, &error));
    ck_assert_double_eq(gridpress_puzzle_rating(puzzle), 1.5);
    ck_assert_str_eq(gridpress_puzzle_level(puzzle), "easy");
    ASSERT_CONTAINS(gridpress_puzzle_json(puzzle), "\"" SOLUTION "\"");
    gridpress_puzzle_free(puzzle);
}
END_TEST

START_TEST(bad_puzzles_are_refused_with_the_reason)
{
    gridpress_error error;
    gridpress_puzzle *puzzle = NULL;
    ck_assert_int_eq(gridpress_puzzle_parse(&puzzle, EASY, 80, &error), GRIDPRESS_INVALID);
    ASSERT_CONTAINS(error.message, "80 cells");
    ck_assert_int_eq(gridpress_puzzle_parse(&puzzle, "", 0, NULL), GRIDPRESS_INVALID);
    puzzle = parse(AMBIGUOUS);
    ck_assert_int_eq(gridpress_puzzle_rate(puzzle, &error), GRIDPRESS_INVALID);
    ASSERT_CONTAINS(error.message, "3 solutions");
    int solutions = 0;
    ASSERT_DONE(gridpress_puzzle_solve(puzzle, &solutions, &error));
    ck_assert(solutions == 2 && !gridpress_puzzle_solution(puzzle));
    gridpress_puzzle_free(puzzle);
}
END_TEST

static bool count_step(void *context, const char *text, const char *json)
{
    ASSERT_CONTAINS(json, "\"hidden-single\"");
    ASSERT_CONTAINS(json, text);
    ++*(int *)context;
    return true;
}

START_TEST(an_easy_puzzle_has_a_step_for_each_empty_cell)
{
    gridpress_error error;
    gridpress_puzzle *puzzle = parse(EASY);
    int steps = 0;
    ASSERT_DONE(gridpress_puzzle_explain(puzzle, count_step, &steps, &error));
    ck_assert_int_eq(steps, 81 - 29);
    gridpress_puzzle_free(puzzle);
}
END_TEST

static bool take_three(void *context, gridpress_puzzle *puzzle)
{
    ck_assert_str_eq(gridpress_puzzle_level(puzzle), "medium");
    gridpress_puzzle_free(puzzle);
    return ++*(int *)context < 3;
}

START_TEST(generating_stops_at_the_count_or_when_asked)
{
    gridpress_error error;
    gridpress_option options[] = {
        {"count", "2"}, {"level", "medium"}, {"jobs", "2"}, {"timeout", "250"}, {NULL, NULL}};
    int taken = 0;
    ASSERT_DONE(gridpress_generate(options, take_three, &taken, &error));
    ck_assert_int_eq(taken, 2);
    options[0].value = "100";
    taken = 0;
    ASSERT_DONE(gridpress_generate(options, take_three, &taken, &error));
    ck_assert_int_eq(taken, 3);
}
END_TEST

START_TEST(wrong_options_are_named)
{
    const char *const cases[][3] = {
        {"levle", "hard", "did you mean \"level\""},
        {"level", "hrad", "level: "},
        {"count", "0", "count: "},
        {"seed", "x", "seed: "},
        {"timeout", "-1", "timeout: "},
        {"clues", "16", "17"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gridpress_error error;
        gridpress_option options[] = {{cases[i][0], cases[i][1]}, {NULL, NULL}};
        ck_assert_int_ne(gridpress_generate(options, take_three, NULL, &error), GRIDPRESS_OK);
        ASSERT_CONTAINS(error.message, cases[i][2]);
    }
}
END_TEST

START_TEST(a_store_keeps_a_puzzle_once_and_finds_it)
{
    gridpress_error error;
    gridpress_store *store = NULL;
    gridpress_puzzle *puzzle = parse(EASY);
    gridpress_puzzle *found = NULL;
    bool added = false;
    ASSERT_DONE(gridpress_store_open(&store, "new/puzzles.db", &error));
    ck_assert(gridpress_store_add(store, puzzle, &added, &error) == GRIDPRESS_OK && added);
    ck_assert(gridpress_store_add(store, puzzle, &added, &error) == GRIDPRESS_OK && !added);
    ck_assert_int_eq(gridpress_store_find(&found, store, "ZZZZ", &error), GRIDPRESS_NOT_FOUND);
    ASSERT_DONE(gridpress_store_find(&found, store, gridpress_puzzle_id(puzzle), &error));
    ck_assert_str_eq(gridpress_puzzle_json(found), gridpress_puzzle_json(puzzle));
    gridpress_puzzle *solved = parse("1234341221434321");
    ck_assert_int_eq(gridpress_store_add(store, solved, &added, &error), GRIDPRESS_INVALID);
    ASSERT_CONTAINS(error.message, "every cell is filled");
    gridpress_puzzle_free(solved);
    gridpress_puzzle_free(found);
    gridpress_puzzle_free(puzzle);
    gridpress_store_close(store);
}
END_TEST

START_TEST(a_book_is_built_with_its_manifest)
{
    gridpress_error error;
    gridpress_store *store = NULL;
    write_file("book.yaml", "title: Mine\nsections: [{level: easy, count: 2}]\n");
    gridpress_option options[] = {
        {"draft", "maybe"}, {"output", "mine.pdf"}, {"manifest", "mine.json"}, {NULL, NULL}};
    ASSERT_DONE(gridpress_store_open(&store, "puzzles.db", &error));
    ck_assert_int_eq(gridpress_book_build(store, "book.yaml", options, &error), GRIDPRESS_INVALID);
    ck_assert(!gp_path_exists("mine.pdf"));
    options[0].value = "false";
    ASSERT_DONE(gridpress_book_build(store, "book.yaml", options, &error));
    ck_assert(gp_path_exists("mine.pdf") && gp_path_exists("mine.json"));
    gridpress_store_close(store);
}
END_TEST

SUITE(library_test, a_puzzle_is_solved_then_rated, bad_puzzles_are_refused_with_the_reason,
      an_easy_puzzle_has_a_step_for_each_empty_cell, generating_stops_at_the_count_or_when_asked,
      wrong_options_are_named, a_store_keeps_a_puzzle_once_and_finds_it,
      a_book_is_built_with_its_manifest)
