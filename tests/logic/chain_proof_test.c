/* Checks every chain step on random positions as a sceptical reader would, from the board's
 * candidates and the rules alone. */
#include "logic/chain_steps.h"
#include "logic/random_rules.h"
#include "logic/rating.h"
#include "search/count.h"
#include "support/suite.h"

#ifdef __SANITIZE_ADDRESS__
enum {
    EFFORT = 1
};
#else
enum {
    EFFORT = 2
};
#endif

enum {
    DEGREE_COUNT = GP_CHAINS_DYNAMIC_PLUS + 1,
    LAST_WING_RATING = 44
};

/* What a branch has shown so far: known[1] is true and known[0] false. */
typedef struct knowledge {
    gp_digits known[2][GP_MAX_CELLS];
    int count;
} knowledge;

static bool knows(const knowledge *facts, gp_candidate at, bool on)
{
    return facts->known[on][at.cell] & gp_digit_bit(at.digit);
}

static void learn(knowledge *facts, gp_candidate at, bool on)
{
    facts->count += !knows(facts, at, on);
    facts->known[on][at.cell] |= gp_digit_bit(at.digit);
}

static bool same(gp_candidate a, gp_candidate b)
{
    return a.cell == b.cell && a.digit == b.digit;
}

static bool is_candidate(const gp_board *board, gp_candidate at)
{
    return board->candidates[at.cell] & gp_digit_bit(at.digit);
}

static bool are_rivals(const gp_board *board, gp_candidate a, gp_candidate b)
{
    if (a.cell == b.cell)
        return a.digit != b.digit;
    return a.digit == b.digit && gp_cells_has(&board->geometry->peers[a.cell], b.cell);
}

/* Whether it is one of exactly `count` candidates of its cell, or places in one of its houses. */
static bool is_among(const gp_board *board, gp_candidate at, int count)
{
    const gp_cell_links *links = &board->geometry->links[at.cell];
    bool found = gp_bit_count(board->candidates[at.cell]) == count;
    for (int i = 0; i < links->house_count; i++)
        found |= gp_bit_count(board->places[links->houses[i]][at.digit - 1]) == count;
    return found && is_candidate(board, at);
}

static bool is_broken(const gp_board *board)
{
    for (int house = 0; house < board->geometry->house_count; house++) {
        gp_digits possible = 0;
        for (int i = 0; i < board->geometry->size; i++) {
            int cell = board->geometry->houses[house].cells[i];
            gp_digits here = board->candidates[cell] | gp_digit_bit(board->digits.cells[cell]);
            if (!here)
                return true;
            possible |= here;
        }
        if (possible != board->geometry->all_digits)
            return true;
    }
    return false;
}

/* Placing what a locked digit, a pair or an X-wing rules out breaks the board within one single. */
static bool breaks_within_a_single(gp_board board, gp_candidate at)
{
    gp_board_place(&board, at.cell, at.digit);
    for (int cell = 0; cell < board.geometry->cell_count; cell++) {
        for (int digit = 1; digit <= board.geometry->size; digit++) {
            if (!is_among(&board, (gp_candidate){cell, digit}, 1))
                continue;
            gp_board after = board;
            gp_board_place(&after, cell, digit);
            if (is_broken(&after))
                return true;
        }
    }
    return is_broken(&board);
}

static bool implies(const gp_board *board, const gp_link *links, int count, int degree)
{
    if (links->from_on)
        return count == 1 && !links->to_on && are_rivals(board, links->from, links->to);
    gp_board reduced = *board;
    bool all_rivals = true;
    for (int i = 0; i < count; i++) {
        gp_board_eliminate(&reduced, links[i].from.cell, links[i].from.digit);
        all_rivals &= !links[i].from_on && are_rivals(board, links[i].from, links->to);
    }
    if (!links->to_on)
        return degree == GP_CHAINS_DYNAMIC_PLUS && breaks_within_a_single(reduced, links->to);
    bool is_static = degree == GP_CHAINS_SIMPLE || degree == GP_CHAINS_MULTIPLE;
    return all_rivals && is_among(&reduced, links->to, 1) && (count == 1 || !is_static);
}

static knowledge check_branch(const gp_board *board, const gp_link *link, const gp_link *end,
                              int degree)
{
    knowledge facts = {0};
    learn(&facts, link->from, link->from_on);
    for (const gp_link *next = link; link < end; link = next) {
        for (; next < end && same(next->to, link->to) && next->to_on == link->to_on; next++) {
            REQUIRE(knows(&facts, next->from, next->from_on), "a link starts from nothing");
            REQUIRE(is_candidate(board, next->from) && is_candidate(board, next->to),
                    "a link touches no candidate");
        }
        REQUIRE(implies(board, link, next - link, degree), "a link does not follow");
        learn(&facts, link->to, link->to_on);
    }
    return facts;
}

/* The size of the proof of `at`, within a branch that has been checked. */
static int proof_size(const gp_step *step, gp_candidate at, bool on)
{
    knowledge needed = {0};
    learn(&needed, at, on);
    for (int i = step->link_count - 1; i >= 0; i--)
        if (knows(&needed, step->links[i].to, step->links[i].to_on))
            learn(&needed, step->links[i].from, step->links[i].from_on);
    return needed.count;
}

static void check_cycle(const gp_board *board, const gp_step *step)
{
    const gp_link *last = &step->links[step->link_count - 1];
    REQUIRE(same(last->to, step->links->from) && last->to_on, "the cycle does not close");
    for (int i = 0; i < step->eliminate_count; i++) {
        bool sees[2] = {false, false};
        for (const gp_link *link = step->links; link <= last; link++)
            sees[link->to_on] |= are_rivals(board, link->to, step->eliminate[i]);
        REQUIRE(sees[0] && sees[1], "the cycle does not reach what it eliminates");
    }
}

static void check_cases(const gp_board *board, const gp_step *step, const gp_link *starts,
                        int count)
{
    if (step->form == GP_CHAIN_DOUBLE) {
        REQUIRE(count == 2 && same(starts[0].from, starts[1].from) &&
                    starts[0].from_on != starts[1].from_on,
                "the two branches are not opposites");
        return;
    }
    gp_board rest = *board;
    for (int i = 0; i < count; i++) {
        REQUIRE(starts[i].from_on, "a branch starts from a false candidate");
        gp_board_eliminate(&rest, starts[i].from.cell, starts[i].from.digit);
    }
    REQUIRE(step->form == GP_CHAIN_CELL ? !rest.candidates[starts->from.cell]
                                        : !rest.places[step->houses[0]][starts->from.digit - 1],
            "the branches leave out a case");
}

/* Returns the step's size. */
static int check_proof(const gp_board *board, const gp_step *step, int degree)
{
    bool places = step->place.digit;
    gp_candidate result = places ? step->place : step->eliminate[0];
    const gp_link *end = step->links + step->link_count, *last = end - 1;
    gp_link starts[GP_MAX_SIZE] = {0};
    int branches = 0, size = 0;
    knowledge facts = {0};
    for (const gp_link *first = step->links, *next = first; first < end; first = next) {
        while (next < end && next->branch == branches)
            next++;
        REQUIRE(next > first, "the branches are out of order");
        starts[branches++] = *first;
        facts = check_branch(board, first, next, degree);
        size += facts.count;
        REQUIRE(step->technique == GP_CYCLE || step->form == GP_CHAIN_CONTRADICTION ||
                    knows(&facts, result, places),
                "a branch does not reach the result");
    }
    if (step->technique == GP_CYCLE) {
        check_cycle(board, step);
    } else if (step->technique == GP_FORCING_CHAIN || step->form == GP_CHAIN_CONTRADICTION) {
        REQUIRE(branches == 1 && same(starts->from, result) && starts->from_on != places,
                "the result is not the assumption's opposite");
        REQUIRE(knows(&facts, last->to, !last->to_on), "there is no contradiction");
    } else {
        check_cases(board, step, starts, branches);
    }
    if (step->form == GP_CHAIN_CONTRADICTION)
        size = proof_size(step, last->to, true) + proof_size(step, last->to, false);
    return size;
}

static int expected_rating(const gp_step *step, int degree, int size)
{
    static const int bases[] = {70, 75, 80, 85, 90};
    static const int limits[] = {6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514};
    int rating = bases[degree];
    if (degree == GP_CHAINS_SIMPLE && step->form != GP_CHAIN_MIXED)
        rating = step->technique == GP_CYCLE ? 65 : 66;
    for (size_t i = 0; i < GP_COUNT_OF(limits); i++)
        rating += size > limits[i];
    return rating;
}

static void check_result(const gp_board *board, const gp_step *step, const gp_grid *solution)
{
    REQUIRE(!step->place.digit != !step->eliminate_count, "a step places or eliminates");
    REQUIRE(!step->place.digit || solution->cells[step->place.cell] == step->place.digit,
            "a wrong digit is placed");
    knowledge shown = {0};
    for (int i = 0; i < step->eliminate_count; i++) {
        gp_candidate at = step->eliminate[i];
        REQUIRE(is_candidate(board, at) && solution->cells[at.cell] != at.digit,
                "a wrong elimination");
        learn(&shown, at, true);
    }
    for (int i = 0; i < step->pattern_count; i++)
        learn(&shown, step->pattern[i], true);
    REQUIRE(shown.count == step->eliminate_count + step->pattern_count, "a candidate shows twice");
    for (int i = 0; i < step->link_count; i++)
        REQUIRE(knows(&shown, step->links[i].from, true) && knows(&shown, step->links[i].to, true),
                "a link ends outside the pattern");
}

static void check_words(const gp_board *board, const gp_step *step)
{
    gp_buffer text = {0};
    gp_explain_title(&text, board, step);
    REQUIRE(text.length, "no title");
    gp_explain_nudge(&text, board, step, GP_NOTATION_RC);
    gp_buffer_truncate(&text, 0);
    gp_explain_step(&text, board, step, GP_NOTATION_RC);
    for (const gp_link *link = step->links; link < step->links + step->link_count; link++) {
        ASSERT_CONTAINS(text.data,
                        gp_cell_name(board->geometry->lattice, link->to.cell, GP_NOTATION_RC).text);
        if (!link->from_on && !link->to_on)
            ASSERT_CONTAINS(text.data, ", which l");
    }
    gp_buffer_free(&text);
}

/* The pruned search must find the very step that heads the full list. */
static void check_best(const gp_board *board, int degree, const chain_steps *all)
{
    chain_steps best = find_chain_steps(board, degree, true);
    REQUIRE(best.list.count == (all->list.count > 0), "the searches disagree on whether it fires");
    if (best.list.count) {
        const gp_step *pruned = best.list.items, *full = all->list.items;
        REQUIRE(pruned->rating == full->rating && pruned->link_count == full->link_count &&
                    !memcmp(pruned->links, full->links, full->link_count * sizeof(gp_link)),
                "pruning changes the best step");
    }
    free_chain_steps(&best);
}

static int check_degree(const gp_board *board, const gp_grid *solution, int degree)
{
    chain_steps all = find_chain_steps(board, degree, false);
    check_best(board, degree, &all);
    gp_buffer result = {0}, results = {0};
    gp_buffer_puts(&results, ";");
    int rank_before = 0;
    for (const gp_step *step = all.list.items; step != all.list.items + all.list.count; step++) {
        check_result(board, step, solution);
        int size = check_proof(board, step, degree), rank = step->rating * 10000 + size;
        REQUIRE(step->rating == expected_rating(step, degree, size), "size %d is not rated %d",
                size, step->rating);
        REQUIRE(rank >= rank_before, "the best step is not first");
        rank_before = rank;
        check_words(board, step);
        write_chain_result(&result, board, step);
        size_t start = results.length - 1;
        gp_buffer_printf(&results, "%s;", result.data);
        REQUIRE(strstr(results.data, results.data + start) == results.data + start,
                "%s is reported twice", result.data);
    }
    gp_buffer_free(&results);
    gp_buffer_free(&result);
    free_chain_steps(&all);
    return (int)all.list.count;
}

/* Chains never assume one solution, so any marks that keep the true digits will do. Half of the
 * positions still have easier steps, as one does that a user brings for a hint. */
static gp_board random_position(const gp_geometry *geometry, const gp_grid *solution,
                                int given_percent, gp_random *random)
{
    gp_grid givens = *solution;
    for (int cell = 0; cell < geometry->cell_count; cell++)
        givens.cells[cell] *= gp_random_below(random, 100) < given_percent;
    gp_board board;
    gp_board_init(&board, geometry, &givens);
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        gp_digits wrong = board.candidates[cell] & ~gp_digit_bit(solution->cells[cell]);
        for (int digit; (digit = gp_digits_pop(&wrong));)
            if (gp_random_below(random, 6) == 0)
                gp_board_eliminate(&board, cell, digit);
    }
    if (gp_random_below(random, 2))
        gp_climb(&board, LAST_WING_RATING, &(gp_rating){0}, NULL);
    return board;
}

START_TEST(every_step_is_proved_and_agrees_with_the_solution_in_every_size_and_variant)
{
    static const struct {
        int size;
        gp_variant variant;
        int given_percent, positions;
    } kinds[] = {
        {4, GP_CLASSIC, 15, 30}, {6, GP_CLASSIC, 20, 30}, {9, GP_CLASSIC, 28, 20},
        {12, GP_CLASSIC, 38, 3}, {16, GP_CLASSIC, 44, 2}, {6, GP_DIAGONAL, 15, 20},
        {9, GP_DIAGONAL, 22, 8}, {9, GP_HYPER, 22, 8},    {5, GP_JIGSAW, 15, 20},
        {7, GP_JIGSAW, 20, 10},  {9, GP_JIGSAW, 25, 8},   {6, GP_KILLER, 15, 20},
        {9, GP_KILLER, 25, 8},
    };
    gp_random random = {21};
    for (size_t kind = 0; kind < GP_COUNT_OF(kinds); kind++) {
        int found[DEGREE_COUNT] = {0};
        for (int i = 0; i < kinds[kind].positions * EFFORT; i++) {
            gp_grid solution;
            gp_rules rules =
                random_rules(&solution, kinds[kind].size, kinds[kind].variant, &random);
            const gp_geometry *geometry = gp_geometry_acquire(&rules);
            gp_board board =
                random_position(geometry, &solution, kinds[kind].given_percent, &random);
            for (int degree = 0; degree < DEGREE_COUNT; degree++)
                found[degree] += check_degree(&board, &solution, degree);
            gp_geometry_release(geometry);
        }
        for (int degree = 0; degree < DEGREE_COUNT; degree++)
            REQUIRE(found[degree] >= 5, "kind %zu tests little of degree %d", kind, degree);
    }
}
END_TEST

/* A plain closure over rivals and two-way choices, with none of the engine's shortcuts. */
static void spread(const gp_board *board, knowledge *facts, gp_candidate at, bool on)
{
    if (knows(facts, at, on))
        return;
    learn(facts, at, on);
    const gp_cell_links *links = &board->geometry->links[at.cell];
    gp_digits mates = board->candidates[at.cell] & ~gp_digit_bit(at.digit);
    for (int digit; (on || gp_is_one_bit(mates)) && (digit = gp_digits_pop(&mates));)
        spread(board, facts, (gp_candidate){at.cell, digit}, !on);
    for (int i = 0; i < links->house_count; i++) {
        uint32_t others =
            board->places[links->houses[i]][at.digit - 1] & ~(1U << links->positions[i]);
        for (; on ? others : gp_is_one_bit(others); others &= others - 1) {
            int cell = board->geometry->houses[links->houses[i]].cells[gp_first_bit(others)];
            spread(board, facts, (gp_candidate){cell, at.digit}, !on);
        }
    }
}

static int check_none_missed(const gp_board *board)
{
    chain_steps all = find_chain_steps(board, GP_CHAINS_SIMPLE, false);
    knowledge proved = {0};
    for (size_t i = 0; i < all.list.count; i++) {
        const gp_step *step = &all.list.items[i];
        learn(&proved, step->place.digit ? step->place : step->eliminate[0], step->place.digit);
    }
    free_chain_steps(&all);
    int expected = 0;
    for (int node = 0; node < 2 * board->geometry->cell_count * board->geometry->size; node++) {
        gp_candidate at = {node / 2 / board->geometry->size, node / 2 % board->geometry->size + 1};
        bool on = node % 2;
        if (!is_candidate(board, at) || gp_is_one_bit(board->candidates[at.cell]))
            continue;
        knowledge facts = {0};
        spread(board, &facts, at, !on);
        expected += knows(&facts, at, on);
        REQUIRE(knows(&facts, at, on) == knows(&proved, at, on), "node %d", node);
    }
    return expected;
}

START_TEST(forcing_chains_prove_just_what_a_plain_closure_does)
{
    gp_random random = {22};
    int expected = 0;
    for (int i = 0; i < 30 * EFFORT; i++) {
        int size = i % 6 ? 9 : 12; /* which takes several waves */
        gp_grid solution;
        gp_rules rules = random_rules(&solution, size, GP_CLASSIC, &random);
        gp_board board =
            random_position(gp_geometry_acquire(&rules), &solution, 4 * size - 6, &random);
        expected += check_none_missed(&board);
    }
    ck_assert_int_gt(expected, 100);
}
END_TEST

START_TEST(an_empty_or_a_full_grid_has_no_chain)
{
    gp_random random = {23};
    gp_grid grids[2] = {0};
    gp_rules rules = random_rules(&grids[1], 16, GP_CLASSIC, &random);
    for (int i = 0; i < 2 * DEGREE_COUNT; i++) {
        gp_board board;
        gp_board_init(&board, gp_geometry_acquire(&rules), &grids[i % 2]);
        ck_assert_uint_eq(find_chain_steps(&board, i / 2, true).list.count, 0);
    }
}
END_TEST

SUITE(chain_proof_test, every_step_is_proved_and_agrees_with_the_solution_in_every_size_and_variant,
      forcing_chains_prove_just_what_a_plain_closure_does, an_empty_or_a_full_grid_has_no_chain)
