/* The steps from marks, each on a position where its result is well known; and the shortcuts that
 * hold for houses and cages, which must not be taken under other rules. */
#include "generate/swaps.h"
#include "grid/marks.h"
#include "logic/chains/graph.h"
#include "logic/explain.h"
#include "logic/random_rules.h"
#include "logic/technique.h"
#include "search/count.h"
#include "support/suite.h"

#include <stdlib.h>

static const gp_geometry *geometry_of(int size, const char *variant, const char *marks)
{
    gp_error error;
    gp_rules rules = {.size = size};
    ASSERT_OK(gp_variant_parse(&rules.variant, variant, &error));
    ASSERT_OK(gp_read_marks(&rules, marks, &error));
    return gp_geometry_acquire(&rules);
}

static int cell_at(const char *name)
{
    return (name[1] - '1') * 9 + name[3] - '1';
}

/* "r1c1!5" places a digit, "r1c1=12" leaves only those candidates, and "r1c1-3" removes some. */
static void edit(gp_board *board, const char *text)
{
    for (; (text = strchr(text, 'r')); text++) {
        size_t count = strcspn(text + 5, " ");
        for (int digit = 1; digit <= 9; digit++) {
            bool is_listed = memchr(text + 5, '0' + digit, count);
            if (text[4] == '!' && is_listed)
                gp_board_place(board, cell_at(text), digit);
            else if (text[4] != '!' && is_listed == (text[4] == '-'))
                gp_board_eliminate(board, cell_at(text), digit);
        }
    }
}

#define ROW_1 "=r1c1+r1c2+r1c3+r1c4+r1c5+r1c6+r1c7+r1c8+r1c9"
#define NO_7_BUT_TWO "r1c1-7 r1c2-7 r1c3-7 r2c1-7 r2c2-7 r3c1-7 r3c2-7"

static const struct example {
    const char *key, *variant, *marks, *position, *result, *words;
} examples[] = {
    {"mark-digits", "kropki", "black=r1c1+r1c2", "", "r1c1-579 r1c2-579",
     "So r1c1 and r1c2 are not 5, 7 or 9."},
    {"mark-digits", "thermo", "thermo=r1c1+r1c2+r1c3", "", "r1c1-89 r1c2-19 r1c3-12",
     "r1c3 is at least 3"},
    {"mark-digits", "consecutive", "bar=r1c1+r1c2", "r1c1!4", "r1c2=35", "Here r1c1 is 4"},
    {"mark-digits", "odd-even", "odd=r1c1", "", "r1c1=13579", "the circle at r1c1 is odd"},
    {"mark-digits", "sandwich", "sandwich:35" ROW_1, "",
     "r1c1=19 r1c9=19 r1c2-19 r1c3-19 r1c4-19 r1c5-19 r1c6-19 r1c7-19 r1c8-19",
     "only in r1c1 and r1c9"},
    {"mark-digits", "sandwich", "sandwich:3" ROW_1, "r1c5!1",
     "r1c1-9 r1c2-9 r1c4-9 r1c6-9 r1c8-9 r1c9-9", "room for the 9 only in r1c3 and r1c7. Remove"},
    {"mark-candidates", "sandwich", "sandwich:0" ROW_1,
     "r1c1-19 r1c2-19 r1c3-19 r1c4-19 r1c5-19 r1c6-19", "r1c8=19",
     "all put the 1 or the 9 in r1c8. Remove"},
    {"mark-digits", "xv", "x=r1c1+r1c2", "", "r1c1-5 r1c2-5", "add up to 10"},
    {"mark-digits", "sandwich", "sandwich:3" ROW_1, "r1c1!1 r1c3!9",
     "r1c2=3 r1c4-3 r1c5-3 r1c6-3 r1c7-3 r1c8-3 r1c9-3", "So r1c2 is 3"},
    {"mark-candidates", "greater-than", "greater=r1c1+r1c2", "r1c1=34 r1c2=1258", "r1c2=12",
     "r1c1 is 3 or 4"},
    {"mark-combinations", "arrow", "arrow=r1c1+r1c2+r1c3+r1c4", "",
     "r1c1=6789 r1c2-789 r1c3-789 r1c4-789", "r1c1 is at least 6"},
    {"mark-locked", "kropki", "black=r1c3+r1c4 partly=kropki", "r1c3=248 r1c4=248",
     "r1c1-4 r1c2-4 r1c5-4 r1c6-4 r1c7-4 r1c8-4 r1c9-4", "puts 4 in r1c3 or r1c4"},
    {"mark-cluster", "greater-than", "greater=r2c2+r1c2 greater=r2c2+r2c1 greater=r2c2+r2c3", "",
     "r2c2-123 r1c2-9 r2c1-9 r2c3-9", "together"},
    {"neighbour", "non-consecutive", "", "r1c1!5", "r1c2-46 r2c1-46", "never differ by 1"},
    {"neighbour", "non-consecutive", "", "r1c1=46", "r1c2-5 r2c1-5", "is 4 or 6"},
    {"shadow", "anti-knight", "", NO_7_BUT_TWO,
     "r2c5-7 r3c5-7 r4c3-7 r5c3-7 r6c3-7 r7c3-7 r8c3-7 r9c3-7", "knight's move"},
};

typedef struct quest {
    const struct example *example;
    gp_board board, expected;
    gp_buffer words;
} quest;

static bool note_step(gp_step_sink *sink, const gp_step *step)
{
    quest *own = sink->context;
    gp_board after = own->board;
    gp_board_apply(&after, step);
    if (memcmp(after.candidates, own->expected.candidates, sizeof after.candidates) != 0 ||
        strcmp(gp_technique_get(step->technique)->key, own->example->key) != 0)
        return true;
    gp_explain_step(&own->words, &own->board, step, GP_NOTATION_RC);
    return false;
}

START_TEST(each_step_from_marks_is_found_and_worded)
{
    for (const struct example *own = examples; own < examples + GP_COUNT_OF(examples); own++) {
        quest seen = {.example = own};
        gp_board_init(&seen.board, geometry_of(9, own->variant, own->marks), &(gp_grid){0});
        edit(&seen.board, own->position);
        seen.expected = seen.board;
        edit(&seen.expected, own->result);
        REQUIRE(!gp_find_steps(&seen.board, gp_technique_get(GP_SHADOW)->rating,
                               &(gp_step_sink){.take = note_step, .context = &seen}),
                "no %s gives %s", own->key, own->result);
        ASSERT_CONTAINS(seen.words.data, own->words);
        gp_buffer_free(&seen.words);
        gp_geometry_release(seen.board.geometry);
    }
}
END_TEST

START_TEST(a_digit_clears_the_cells_a_move_away)
{
    gp_board given;
    gp_board placed;
    const gp_geometry *geometry = geometry_of(9, "anti-knight", "");
    gp_grid grid = {0};
    gp_board_init(&placed, geometry, &grid);
    gp_board_place(&placed, cell_at("r3c3"), 5);
    grid.cells[cell_at("r3c3")] = 5;
    gp_board_init(&given, geometry, &grid);
    ck_assert(!(given.candidates[cell_at("r4c5")] & gp_digit_bit(5)));
    ck_assert(given.candidates[cell_at("r4c4")] & gp_digit_bit(5));
    ck_assert_mem_eq(given.candidates, placed.candidates, 81 * sizeof *given.candidates);
    ck_assert_mem_eq(given.places, placed.places, 27 * sizeof *given.places);
}
END_TEST

static bool are_rivals(const gp_graph *graph, const char *a, const char *b, gp_reach reach)
{
    gp_slice rivals =
        gp_vertex_rivals(&graph->vertices[gp_graph_number(graph, cell_at(a), a[5] - '0')], reach);
    int wanted = gp_graph_number(graph, cell_at(b), b[5] - '0');
    while (rivals.begin < rivals.end && *rivals.begin != wanted)
        rivals.begin++;
    return rivals.begin < rivals.end;
}

START_TEST(chains_run_through_moves_marks_and_sums)
{
    gp_board board;
    gp_graph graph;
    gp_board_init(
        &board, geometry_of(9, "kropki+arrow+anti-knight", "white=r1c1+r1c2 arrow=r5c5+r5c6+r5c7"),
        &(gp_grid){0});
    gp_graph_init(&graph, &board);
    ck_assert(are_rivals(&graph, "r3c3=5", "r4c5=5", GP_REACH_ONE_DIGIT));
    ck_assert(are_rivals(&graph, "r1c1=5", "r1c2=7", GP_REACH_ALL));
    ck_assert(!are_rivals(&graph, "r1c1=5", "r1c2=7", GP_REACH_ONE_DIGIT));
    ck_assert(!are_rivals(&graph, "r1c1=5", "r1c2=6", GP_REACH_ALL));
    ck_assert(are_rivals(&graph, "r9c1=3", "r9c2=6", GP_REACH_ALL));
    ck_assert(are_rivals(&graph, "r5c6=4", "r5c7=6", GP_REACH_ALL));
    ck_assert(!are_rivals(&graph, "r5c6=4", "r5c7=5", GP_REACH_ONE_DIGIT));
    gp_graph_free(&graph);
    gp_geometry_release(board.geometry);
}
END_TEST

static int64_t count_in(const gp_geometry *geometry, const gp_grid *givens, int64_t limit)
{
    int64_t count = gp_search_count(geometry, givens, &(gp_search){.limit = limit});
    gp_geometry_release(geometry);
    return count;
}

/* The 6x6 grids with no consecutive neighbours, by the plainest search. */
static int count_plainly(uint8_t *cells, int cell)
{
    int count = cell == 36;
    for (int digit = 1; cell < 36 && digit <= 6; digit++) {
        bool fits = true;
        for (int other = 0; other < cell; other++) {
            int distance = cell / 6 - other / 6 + abs(cell % 6 - other % 6);
            bool sees = other / 6 == cell / 6 || other % 6 == cell % 6 ||
                        (other / 12 == cell / 12 && other % 6 / 3 == cell % 6 / 3);
            fits &= !(sees && cells[other] == digit) &&
                    !(distance == 1 && abs(cells[other] - digit) == 1);
        }
        cells[cell] = (uint8_t)digit;
        count += fits ? count_plainly(cells, cell + 1) : 0;
    }
    return count;
}

START_TEST(the_counter_tells_digits_apart_and_lets_givens_reach_their_peers)
{
    ck_assert_int_eq(count_in(geometry_of(6, "non-consecutive", ""), &(gp_grid){0}, 1000),
                     count_plainly((uint8_t[36]){0}, 0));
    gp_grid clash = {0};
    clash.cells[cell_at("r3c3")] = clash.cells[cell_at("r4c5")] = 5;
    ck_assert_int_eq(count_in(geometry_of(9, "anti-knight", ""), &clash, 1), 0);
}
END_TEST

START_TEST(the_counter_does_not_add_up_two_diagonals_that_share_a_cell)
{
    gp_grid solution;
    gp_rules rules = random_rules(&solution, 9, GP_DIAGONAL, &(gp_random){1});
    rules.variant |= GP_KILLER;
    for (int cell = 1; cell < 81; cell++)
        ck_assert_int_eq(gp_rules_add_cage(&rules, solution.cells[cell], &cell, 1, NULL), GP_OK);
    ck_assert_int_eq(count_in(gp_geometry_acquire(&rules), &(gp_grid){0}, 2), 1);
}
END_TEST

START_TEST(only_houses_allow_uniqueness_arguments_and_every_swap_is_a_second_solution)
{
    gp_random random = {1};
    int swap_count = 0;
    for (int i = 0; i <= GP_VARIANT_ROWS; i++) {
        gp_grid solution;
        gp_variant variant = gp_variant_at(i);
        gp_rules rules = random_rules(&solution, 9, variant, &random);
        const gp_geometry *geometry = gp_geometry_acquire(&rules);
        bool is_new = gp_variant_number(variant) == GP_NAMED_BY_KEY && !(variant & GP_BOARDS);
        ck_assert(!is_new || !gp_technique_applies(GP_UNIQUE_RECTANGLE, geometry));
        gp_swaps swaps;
        gp_swaps_find(&swaps, geometry, &solution);
        for (int n = 0; n < swaps.count; n++, swap_count++) {
            gp_grid givens = solution;
            for (int cell; (cell = gp_cells_pop(&swaps.sets[n])) >= 0;)
                givens.cells[cell] = 0;
            ck_assert_int_eq(gp_search_count(geometry, &givens, &(gp_search){.limit = 2}), 2);
        }
        gp_geometry_release(geometry);
    }
    ck_assert_int_gt(swap_count, 0);
}
END_TEST

SUITE(marks_test, each_step_from_marks_is_found_and_worded, a_digit_clears_the_cells_a_move_away,
      chains_run_through_moves_marks_and_sums,
      the_counter_tells_digits_apart_and_lets_givens_reach_their_peers,
      the_counter_does_not_add_up_two_diagonals_that_share_a_cell,
      only_houses_allow_uniqueness_arguments_and_every_swap_is_a_second_solution)
