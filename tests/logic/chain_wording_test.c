/* Textbook patterns, drawn on a board that otherwise has every candidate. */
#include "logic/chain_steps.h"
#include "support/suite.h"

#include <stdio.h>

static int cell_at(const char *text)
{
    return (text[0] - '1') * 9 + text[1] - '1';
}

static void keep_digits(gp_board *board, const char *word)
{
    for (int digit = 1; digit <= 9; digit++)
        if (!strchr(word + 3, '0' + digit) &&
            (board->candidates[cell_at(word)] & gp_digit_bit(digit)))
            gp_board_eliminate(board, cell_at(word), digit);
}

static void keep_places(gp_board *board, const char *word)
{
    int first = word[0] == 'r' ? board->geometry->first_row
                               : (word[0] == 'c' ? board->geometry->first_column : 0);
    const gp_house *house = &board->geometry->houses[first + word[1] - '1'];
    int digit = word[3] - '0';
    for (int i = 0; i < 9; i++)
        if (!strchr(word + 5, '1' + i) &&
            (board->candidates[house->cells[i]] & gp_digit_bit(digit)))
            gp_board_eliminate(board, house->cells[i], digit);
}

/* "12:37" leaves only 3 and 7 in r1c2. "r2#5:17" leaves row 2's 5 only in its first and seventh
 * cells; likewise with c for a column and b for a box. */
static gp_board draw(const char *drawing)
{
    gp_board board;
    gp_board_init(&board, gp_geometry_acquire(&(gp_rules){.size = 9}), &(gp_grid){0});
    char word[16];
    for (int length; sscanf(drawing, "%15s%n", word, &length) == 1; drawing += length) {
        if (word[2] == '#')
            keep_places(&board, word);
        else
            keep_digits(&board, word);
    }
    return board;
}

/* "Title. Nudge Argument" for the step with this result, or "" if there is none. */
static gp_buffer told(const char *drawing, int degree, const char *result, gp_notation notation)
{
    gp_board board = draw(drawing);
    chain_steps steps = find_chain_steps(&board, degree, false);
    gp_buffer found = {0}, text = {0};
    for (size_t i = 0; i < steps.list.count; i++) {
        const gp_step *step = &steps.list.items[i];
        write_chain_result(&found, &board, step);
        if (strcmp(found.data, result) != 0)
            continue;
        gp_explain_title(&text, &board, step);
        gp_buffer_puts(&text, ". ");
        size_t title_length = text.length;
        gp_explain_nudge(&text, &board, step, notation);
        gp_buffer_puts(&text, " ");
        gp_buffer whole = {0};
        gp_explain_step(&whole, &board, step, notation);
        gp_buffer_puts(&text, whole.data + title_length);
        gp_buffer_free(&whole);
    }
    gp_buffer_free(&found);
    free_chain_steps(&steps);
    return text;
}

#define SKYSCRAPER "r2#5:14 r8#5:15"
#define W_WING "11:37 55:37 r9#3:15"

START_TEST(a_chain_gets_a_name_only_when_it_has_the_shape)
{
    static const struct {
        const char *drawing, *result, *title;
    } cases[] = {
        {SKYSCRAPER, "r1c5-5", "Skyscraper"},
        {"c2#5:14 c8#5:15", "r5c1-5", "Skyscraper"},
        {"r2#5:14 r8#5:25", "r1c5-5", ""},            /* the feet do not see each other */
        {"r2#5:147 r8#5:15", "r1c5-5", ""},           /* a third place */
        {"r1#5:14 r2#5:25", "r3c6-5", "Turbot fish"}, /* the feet share only a box */
        {"r2#5:14 r8#5:14", "r5c4-5", "X-chain"},     /* level tops */
        {"r1#5:27 c1#5:28", "r8c7-5", "Two-string kite"},
        {"r1#5:47 c1#5:28", "r8c7-5", ""},            /* the strings are not tied */
        {"b1#5:15 r8#5:27", "r1c7-5", "Turbot fish"}, /* one string is a box */
        {"b1#5:15 r8#5:27 r1#5:17", "r1c1=5", "Turbot fish"},
        {"r1#5:14 r4#5:47 r8#5:27", "r7c1-5", "X-chain"},
        {"11:12 15:23 55:34 59:41", "r1c9-1", "XY-chain"},
        {"11:12 15:23 55:34 59:416", "r1c9-1", ""},               /* a cell has three candidates */
        {"11:12 15:23 r5#3:58 88:31", "r8c1-1", "Forcing chain"}, /* one link is in a house */
        {"11:37 15:37 26:37 56:37", "r5c1-3", "Remote pair"},
        {"11:37 15:37 27:37 57:37", "r5c1-3", ""}, /* the chain is broken */
        {"11:37 15:37 55:37 64:37 r1#3:15 b5#3:57", "r6c1-3", "Remote pair"},
        {"11:37 15:38 55:37 64:37 r1#3:15 b5#3:57", "r6c1-3", "Turbot fish"}, /* pairs differ */
        {W_WING, "r1c5-7", "W-wing"},
        {"11:37 55:37 r9#3:159", "r1c5-7", ""},
        {"11:37 91:34 c9#4:59 55:47", "r1c5-7", "Forcing chain"}, /* the ends' pairs differ */
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_buffer text = told(cases[i].drawing, GP_CHAINS_SIMPLE, cases[i].result, GP_NOTATION_RC);
        gp_buffer_truncate(&text, strcspn(gp_buffer_text(&text), "."));
        REQUIRE(!strcmp(gp_buffer_text(&text), cases[i].title), "%s: \"%s\"", cases[i].drawing,
                gp_buffer_text(&text));
        gp_buffer_free(&text);
    }
}
END_TEST

static void check_text(const char *drawing, int degree, const char *result, gp_notation notation,
                       const char *expected)
{
    gp_buffer text = told(drawing, degree, result, notation);
    ASSERT_CONTAINS(gp_buffer_text(&text), expected);
    gp_buffer_free(&text);
}

START_TEST(a_forcing_chain_is_told_link_by_link_in_either_notation)
{
    check_text(SKYSCRAPER, GP_CHAINS_SIMPLE, "r1c5-5", GP_NOTATION_RC,
               "Skyscraper. Follow 5 where it has only two places, starting in row 2. There are "
               "only two places for 5 in each of row 2 and row 8. Suppose that r1c5 is 5. Then "
               "r2c4 is not 5 (same box), so the 5 of row 2 is in r2c1. Then r8c1 is not 5 (same "
               "column), so the 5 of row 8 is in r8c5. Then r1c5 is not 5 (same column). That "
               "contradicts the start. Remove 5 from r1c5.");
    check_text(W_WING, GP_CHAINS_SIMPLE, "r1c5-7", GP_NOTATION_A1,
               "A1 and E5 must each be 3 or 7. Suppose that E1 is 7. Then A1 is not 7 (same row), "
               "so it is 3. Then A9 is not 3 (same column), so the 3 of row 9 is in E9. Then E5 is "
               "not 3 (same column), so it is 7. Then E1 is not 7 (same column). That contradicts "
               "the start. Remove 7 from E1.");
    check_text("b1#5:15 r8#5:27 r1#5:17", GP_CHAINS_SIMPLE, "r1c1=5", GP_NOTATION_RC,
               "so the 5 of row 1 is in r1c1. That contradicts the start. Place 5 in r1c1.");
}
END_TEST

START_TEST(a_cycle_gives_both_of_its_readings)
{
    check_text("11:12 15:23 55:34 51:41", GP_CHAINS_SIMPLE,
               "r1c2-2 r1c3-2 r1c4-2 r1c6-2 r1c7-2 r1c8-2 r1c9-2 r2c1-1 r2c5-3 r3c1-1 r3c5-3 "
               "r4c1-1 r4c5-3 r5c2-4 r5c3-4 r5c4-4 r5c6-4 r5c7-4 r5c8-4 r5c9-4 r6c1-1 r6c5-3 "
               "r7c1-1 r7c5-3 r8c1-1 r8c5-3 r9c1-1 r9c5-3",
               GP_NOTATION_RC,
               "either 1 in r1c1, 4 in r5c1, 3 in r5c5 and 2 in r1c5, or else 1 in r5c1, 4 in "
               "r5c5, 3 in r1c5 and 2 in r1c1.");
}
END_TEST

START_TEST(a_fork_lists_its_cases_and_follows_each)
{
    check_text(
        "11:123 15:19 16:29 17:39", GP_CHAINS_MULTIPLE, "r1c9-9", GP_NOTATION_RC,
        "Cell forcing chains. Try each candidate of r1c1, and follow what it forces. Cell "
        "r1c1 must be 1, 2 or 3. Suppose that r1c1 is 1. Then r1c5 is not 1 (same row), so it is "
        "9. Then r1c9 is not 9 (same row). Suppose instead that r1c1 is 2.");
    check_text("r9#1:123", GP_CHAINS_MULTIPLE, "r7c1-1", GP_NOTATION_RC,
               "The 1 of row 9 must be in r9c1, r9c2 or r9c3. Suppose that r9c1 is 1. Then r7c1 is "
               "not 1 (same column). Suppose instead that r9c2 is 1. Then r7c1 is not 1 (same "
               "box). Suppose instead that r9c3 is 1. Then r7c1 is not 1 (same box). In every "
               "case, r7c1 is not 1. Remove 1 from r7c1.");
}
END_TEST

START_TEST(a_contradiction_names_the_two_facts_that_clash)
{
    check_text("r9#1:123", GP_CHAINS_NISHIO, "r7c1-1", GP_NOTATION_RC,
               "Nishio. Try each place for 1 in box 7, and follow what it forces. Suppose that "
               "r7c1 is 1. Then r9c3 is not 1 (same box). Then r9c1 is not 1 (same column as r7c1) "
               "and r9c2 is not 1 (same box as r7c1), so the 1 of row 9 is in r9c3. But we had "
               "that r9c3 is not 1, so the start was wrong. Remove 1 from r7c1.");
}
END_TEST

SUITE(chain_wording_test, a_chain_gets_a_name_only_when_it_has_the_shape,
      a_forcing_chain_is_told_link_by_link_in_either_notation, a_cycle_gives_both_of_its_readings,
      a_fork_lists_its_cases_and_follows_each, a_contradiction_names_the_two_facts_that_clash)
