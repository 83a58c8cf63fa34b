/* Positions at which Sudoku Explainer took a chain, with the step that it took. */
#include "logic/chain_steps.h"
#include "support/suite.h"

#include <stdio.h>

typedef struct reference {
    char title[64], result[128];
    int degree, rating;
    gp_board board;
} reference;

/* The marks are each cell's digits, with a space between cells. One digit is a filled cell. */
static void read_marks(gp_board *board, const char *marks)
{
    gp_digits digits[81] = {0};
    gp_grid filled = {0};
    for (int cell = 0; *marks; marks++) {
        if (*marks == ' ')
            cell++;
        else
            digits[cell] |= gp_digit_bit(*marks - '0');
    }
    for (int cell = 0; cell < 81; cell++)
        filled.cells[cell] = gp_is_one_bit(digits[cell]) ? gp_first_digit(digits[cell]) : 0;
    gp_board_init(board, gp_geometry_acquire(&(gp_rules){.size = 9}), &filled);
    for (int cell = 0; cell < 81; cell++) {
        gp_digits gone = board->candidates[cell] & ~digits[cell];
        for (int digit; (digit = gp_digits_pop(&gone));)
            gp_board_eliminate(board, cell, digit);
    }
}

static void for_each_reference(void (*check)(const reference *row, int line))
{
    FILE *file = fopen(TEST_DATA "/chain-steps.tsv", "r");
    ck_assert_ptr_nonnull(file);
    int line = 0, degrees = 0;
    for (char text[1024], marks[900]; fgets(text, sizeof text, file);) {
        reference row;
        line++;
        if (text[0] == '#')
            continue;
        REQUIRE(sscanf(text, "%d\t%d\t%63[^\t]\t%127[^\t]\t%899[^\n]", &row.degree, &row.rating,
                       row.title, row.result, marks) == 5,
                "line %d", line);
        read_marks(&row.board, marks);
        check(&row, line);
        degrees |= 1 << row.degree;
    }
    fclose(file);
    ck_assert_int_eq(degrees, (2 << GP_CHAINS_DYNAMIC_PLUS) - 1);
}

static bool is_a_name_for(const char *title, const char *reference_title)
{
    static const char *const finer_names[][2] = {
        {"X-chain", "Turbot fish, Skyscraper, Two-string kite, Remote pair"},
        {"Forcing chain", "XY-chain, W-wing"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(finer_names); i++)
        if (!strcmp(reference_title, finer_names[i][0]) && strstr(finer_names[i][1], title))
            return true;
    return !strcmp(title, reference_title);
}

static void check_fires(const reference *row, int line)
{
    chain_steps steps = find_chain_steps(&row->board, row->degree, true);
    REQUIRE(steps.list.count == 1, "line %d: nothing fires", line);
    const gp_step *step = steps.list.items;
    gp_buffer result = {0}, title = {0};
    write_chain_result(&result, &row->board, step);
    gp_explain_title(&title, &row->board, step);
    REQUIRE(step->rating == row->rating && !strcmp(result.data, row->result) &&
                is_a_name_for(title.data, row->title),
            "line %d: %d %s %s", line, step->rating, title.data, result.data);
    gp_buffer_free(&title);
    gp_buffer_free(&result);
    free_chain_steps(&steps);
}

START_TEST(each_degree_takes_the_step_that_the_reference_took)
{
    for_each_reference(check_fires);
}
END_TEST

static void check_easier_degrees(const reference *row, int line)
{
    /* For the last degree the reference had the two before it switched off. */
    int tried = row->degree == GP_CHAINS_DYNAMIC_PLUS ? GP_CHAINS_MULTIPLE : row->degree;
    for (int degree = 0; degree < tried; degree++)
        REQUIRE(!find_chain_steps(&row->board, degree, false).list.count,
                "line %d: degree %d fires", line, degree);
}

START_TEST(no_degree_fires_where_the_reference_needed_a_harder_one)
{
    for_each_reference(check_easier_degrees);
}
END_TEST

START_TEST(no_degree_fires_on_a_puzzle_that_needs_nested_chains)
{
    /* "Easter Monster", whose very first step Sudoku Explainer rates above 11. */
    gp_puzzle puzzle = puzzle_of(
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1");
    gp_board board;
    gp_board_init(&board, gp_geometry_acquire(&puzzle.rules), &puzzle.givens);
    for (int degree = 0; degree <= GP_CHAINS_DYNAMIC_PLUS; degree++)
        ck_assert_uint_eq(find_chain_steps(&board, degree, false).list.count, 0);
}
END_TEST

SUITE(chain_reference_test, each_degree_takes_the_step_that_the_reference_took,
      no_degree_fires_where_the_reference_needed_a_harder_one,
      no_degree_fires_on_a_puzzle_that_needs_nested_chains)
