/* Each technique on a position made by hand, where it must fire, and on a near miss. */
#include "logic/explain.h"
#include "logic/technique.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

/* Positions start from an empty 9x9. An edit is some rows, some columns, a sign and digits:
 * "r1c15=12" leaves only 1 and 2 in r1c1 and r1c5, '-' removes, '!' places, and '#' makes the cells
 * a cage with that sum. */
typedef struct example {
    const char *key;
    int rating;
    gp_variant variant;
    const char *position;
    const char *result;
    const char *spoiler; /* a candidate to put back, after which it must not fire; or NULL */
    const char *words;
} example;

#define RECTANGLE "r1c14=12 r2c1=12"

#define SKYSCRAPER "r1c2346789-7 r5c2345789-7"
#define HIDDEN_RECTANGLE "r1c1=12 r2c2356789-1 r3456789c4-1"

/* From a solve by Sudoku Explainer, which finds a BUG of type 2 in it. */
#define GRAVE                                                                                      \
    "r1c2!8 r1c3!4 r1c4!2 r1c5!1 r1c8!5 r1c9!3 r2c1!2 r2c2!5 r2c3!7 r2c5!3 r2c8!1 r2c9!8 r3c2!1 "  \
    "r3c3!3 r3c5!5 r3c7!4 r3c8!2 r4c1!1 r4c2!7 r4c3!6 r4c4!5 r4c5!4 r4c6!2 r4c7!8 r4c8!3 r4c9!9 "  \
    "r5c1!4 r5c2!2 r5c3!5 r5c5!9 r5c8!6 r6c1!3 r6c2!9 r6c3!8 r6c4!7 r6c5!6 r6c6!1 r6c7!5 r6c8!4 "  \
    "r6c9!2 r7c1!5 r7c3!9 r7c5!7 r7c7!2 r7c8!8 r8c1!7 r8c2!3 r8c3!2 r8c5!8 r8c6!5 r8c8!9 r8c9!4 "  \
    "r9c1!8 r9c3!1 r9c5!2 r9c6!9 r9c7!3 r9c8!7 r9c9!5 r7c4=13"

static const example examples[] = {
    {"hidden-single", 10, GP_CLASSIC, "r1c1!1 r1c2!2 r1c3!3 r1c4!4 r1c5!5 r1c6!6 r1c7!7 r1c8!8",
     "r1c9!9", NULL, "The last empty cell in row 1 is r1c9"},
    {"hidden-single", 12, GP_CLASSIC, "r13c123-5 r2c13-5", "r2c2!5", "r1c1=5",
     "Hidden single. The only place left for 5 in box 1 is r2c2."},
    {"hidden-single", 15, GP_CLASSIC, "r12345678c4-5", "r9c4!5", "r1c4=5", "5 in column 4 is r9c4"},
    {"naked-single", 23, GP_CLASSIC, "r5c5=7", "r5c5!7", "r5c5=1", "r5c5, so it must be 7"},
    {"direct-pointing", 17, GP_CLASSIC, "r23c12345-5 r2c6-5", "r3c6!5", "r3c5=5",
     "leaves r3c6 as the only place for 5 in box 2"},
    {"direct-claiming", 19, GP_CLASSIC, "r12c45678-5 r1c9-5", "r2c9!5", "r2c8=5",
     "5 in row 1 are r1c1, r1c2 and r1c3"},
    {"direct-hidden-pair", 20, GP_CLASSIC, "r1c234678-123 r1c9-12", "r1c9!3", "r1c8=3",
     "1 and 2 in row 1 are r1c1 and r1c5"},
    {"direct-hidden-triple", 25, GP_CLASSIC, "r1c23467-1234 r1c8-123", "r1c8!4", "r1c7=4",
     "leaves r1c8 as the only place for 4 in row 1"},
    {"pointing", 26, GP_CLASSIC, "r23c123-5", "r1c456789-5", "r2c1=5",
     "Remove 5 from r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9."},
    {"pointing", 26, GP_HYPER, "r34c234-5", "r2c156789-5", "r4c4=5", "5 in window 1 are"},
    {"claiming", 28, GP_CLASSIC, "r1c456789-5", "r23c123-5", "r1c9=5", "anywhere else in box 1"},
    {"claiming", 28, GP_DIAGONAL, "r4c4-5 r5c5-5 r6c6-5 r7c7-5 r8c8-5 r9c9-5",
     "r1c23-5 r2c13-5 r3c12-5", "r9c9=5", "5 in the falling diagonal are"},
    {"naked-pair", 30, GP_CLASSIC, "r1c15=12", "r1c2346789-12", "r1c1=3",
     "In row 1, r1c1 and r1c5 can only hold 1 or 2."},
    {"naked-triple", 36, GP_CLASSIC, "r1c1=12 r1c5=23 r1c9=13", "r1c234678-123", "r1c1=4",
     "three cells use up the three digits"},
    {"naked-quad", 50, GP_CLASSIC, "r1c1358=1234", "r1c24679-1234", "r1c8=5", "1, 2, 3 or 4"},
    {"hidden-pair", 34, GP_CLASSIC, "r1c2346789-12", "r1c15=12", "r1c9=1",
     "Remove 3, 4, 5, 6, 7, 8 and 9 from r1c1 and r1c5."},
    {"hidden-triple", 40, GP_CLASSIC, "r1c234678-123", "r1c159=123", "r1c2=1", "three digits fill"},
    {"hidden-quad", 54, GP_CLASSIC, "r1c24679-1234", "r1c1358=1234", "r1c2=1", "four digits fill"},
    {"x-wing", 32, GP_CLASSIC, "r15c2346789-7", "r2346789c15-7", "r5c9=7",
     "7 in rows 1 and 5 are r1c1, r1c5, r5c1 and r5c5. They all lie in columns 1 and 5."},
    {"swordfish", 38, GP_CLASSIC, "r234678c159-7 r1c1-7", "r159c234678-7", "r2c1=7",
     "7 in columns 1, 5 and 9"},
    {"jellyfish", 52, GP_CLASSIC, "r1358c24679-7", "r24679c1358-7", "r1c2=7", "the four rows"},
    {"xy-wing", 42, GP_CLASSIC, "r1c1=12 r1c5=13 r5c1=23", "r5c5-3", "r1c1=4",
     "If r1c1 is 1, then r1c5 is 3. If r1c1 is 2, then r5c1 is 3."},
    {"xyz-wing", 44, GP_CLASSIC, "r1c1=123 r1c5=13 r2c2=23", "r1c23-3", "r2c2=4",
     "Otherwise r1c1 is 3 itself."},
    {"unique-rectangle", 45, GP_CLASSIC, RECTANGLE, "r2c4-12", "r2c1=3",
     "type 1. If r1c1, r1c4, r2c1 and r2c4 held only 1 and 2"},
    {"unique-rectangle", 45, GP_CLASSIC, "r12c1=12 r12c4=123", "r3456789c4-3 r123c56-3", "r1c4=4",
     "So r1c4 or r2c4 must be 3"},
    {"unique-rectangle", 46, GP_CLASSIC, "r12c1=12 r1c4=123 r2c4=124 r7c4=34", "r345689c4-34",
     "r7c4=5", "r7c4 (3 or 4) use up 3 and 4 in column 4"},
    {"unique-rectangle", 45, GP_CLASSIC, "r12c1=12 r1c4=123 r2c4=124 r345689c4-12", "r7c4=12",
     "r9c4=1", "at most one of r1c4 and r2c4 is 1 or 2"},
    {"unique-rectangle", 45, GP_CLASSIC, "r12c1=12 r3456789c4-1", "r12c4-2", "r9c4=1",
     "1 in column 4 are r1c4 and r2c4."},
    {"unique-loop", 46, GP_CLASSIC, "r1c14=12 r2c47=12 r3c7=12", "r3c1-12", "r3c7=3",
     "So r3c1 must be 3, 4, 5, 6, 7, 8 or 9."},
    {"bug", 57, GP_CLASSIC, GRAVE, "r1c6-6", "r7c4=4", "BUG, type 2. Without 6 in r1c7"},
    {"aligned-pair", 62, GP_CLASSIC, "r1c1=145 r1c2=23 r1c5=12 r1c6=13", "r1c1-1", "r1c5=9",
     "With 1 in r1c1, nothing fits r1c2: 2 would leave nothing for r1c5 and 3 would leave"},
    {"aligned-triple", 75, GP_CLASSIC, "r1c1=156 r1c2=23 r1c3=47 r1c5=124 r1c6=134 r2c2=17",
     "r1c1-1", "r2c2=9", "all see r1c5 (1, 2 or 4), r1c6 (1, 3 or 4) and r2c2 (1 or 7)"},
    {"skyscraper", 66, GP_CLASSIC, SKYSCRAPER, "r23c6-7 r46c5-7", "r1c9=7",
     "If r1c5 is not 7, then r1c1 is. Then r5c1 is not, so r5c6 is. So r1c5 or r5c6 is 7"},
    {"two-string-kite", 66, GP_CLASSIC, "r1c1345689-7 r345689c1-7", "r7c7-7", "r1c9=7",
     "only two places for 7 in each of column 1 and row 1"},
    {"empty-rectangle", 66, GP_CLASSIC, "r23c23-7 r2345689c5-7", "r7c1-7", "r2c2=7",
     "If r1c5 is 7, then box 1 has its 7 in column 1. Otherwise r7c5 is 7."},
    {"w-wing", 70, GP_CLASSIC, "r1c1=12 r5c5=12 r9c2346789-1", "r1c5-2 r5c1-2", "r9c9=1",
     "1 in row 9 are r9c1, which sees r1c1, and r9c5, which sees r5c5"},
    {"remote-pair", 66, GP_CLASSIC, "r1c15=12 r5c59=12", "r1c9-12 r5c1-12", "r5c5=3",
     "Cells r1c1, r1c5, r5c5 and r5c9 must each be 1 or 2"},
    {"simple-colouring", 66, GP_CLASSIC, "r1c2346789-7 r2346789c5-7 r456c4-7 r45c6-7", "r6c1-7",
     "r4c4=7", "either in r1c1 and r5c5, or else in r1c5 and r6c6"},
    {"simple-colouring", 66, GP_CLASSIC, "r1c2346789-7 r2346789c5-7 r5c1346789-7 r1346789c2-7",
     "r1c1-7 r2c2-7 r5c5-7", "r5c9=7", "But r1c1 sees r2c2, so their colour is the false one."},
    {"finned-x-wing", 66, GP_CLASSIC, "r1c2346789-7 r5c234789-7", "r46c5-7", "r5c9=7",
     "But for the fin, r5c6, they all lie in columns 1 and 5."},
    {"finned-x-wing", 66, GP_CLASSIC, SKYSCRAPER, "r46c5-7", NULL, "the fin, r5c6"}, /* sashimi */
    {"finned-swordfish", 68, GP_CLASSIC, "r234678c19-7 r2378c5-7", "r5c46-7", "r2c5=7",
     "But for the fins, r4c5 and r6c5, they all lie in rows 1, 5 and 9."},
    {"finned-jellyfish", 70, GP_CLASSIC, "r138c24679-7 r5c2479-7", "r46c5-7", "r5c9=7",
     "7 in rows 1, 3, 5 and 8"},
    {"x-chain", 67, GP_CLASSIC, "r1c2346789-7 r5c1234679-7 r9c1345679-7", "r23c2-7 r78c1-7",
     "r5c9=7", "Then r5c5 is not, so r5c8 is. Then r9c8 is not, so r9c2 is."},
    {"xy-chain", 71, GP_CLASSIC, "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "r1c9-1 r5c1-1", "r5c5=5",
     "If r1c1 is not 1, it is 2. Then r1c5 is 3, r5c5 is 4 and r5c9 is 1."},
    {"hidden-rectangle", 48, GP_CLASSIC, HIDDEN_RECTANGLE, "r2c4-2", "r2c9=1",
     "In row 2 and column 4, 1 has no place outside it. If r2c4 were 2"},
    {"als-xz", 75, GP_CLASSIC, "r1c1=12 r2c2=234 r2c45=134", "r1c456-1 r2c13-1", "r2c4=2",
     "Set B is r2c2, r2c4 and r2c5, with the candidates 1, 2, 3 and 4."},
    {"als-xy-wing", 80, GP_CLASSIC, "r1c1=12 r1c5=13 r5c1=234 r5c6=34", "r5c5-3", "r5c6=2",
     "If C holds 1, then A goes without it. If not, C holds 2"},
    {"sue-de-coq", 72, GP_CLASSIC, "r1c12=1234 r1c5=12 r2c1=34",
     "r1c346789-12 r1c3-34 r2c23-34 r3c123-34", "r1c5=5",
     "That accounts for 1 and 2 in row 1, and for 3 and 4 in box 1."},
    {"cage-combination", 16, GP_KILLER, "r1c12#10 r1c1!3", "r1c2!7", NULL,
     "The 10 cage at r1c1 already has 3, so its last cell, r1c2, must be 7."},
    {"cage-combination", 16, GP_KILLER, "r4c4#6", "r4c4!6", NULL, "a cage by itself"},
    {"cage-combination", 18, GP_KILLER, "r1c123#8", "r1c123=12345", NULL, "1+2+5 or 1+3+4"},
    {"cage-combination", 20, GP_KILLER, "r1c12#10 r1c12-5 r1c1-3", "r1c2-7", "r1c1=3",
     "1+9, 2+8, 3+7 or 4+6. With 7 in r1c2, the other cell could not"},
    {"cage-combination", 20, GP_KILLER, "r1c12#10 r1c12-5 r1c1-34", "r1c2-67", NULL,
     "With 6 or 7 in r1c2, the other cell could not"},
    {"cage-combination", 25, GP_KILLER, "r1c123#8 r1c12=12 r1c3=12345", "r1c3=5", NULL,
     "allow only 1+2+5"},
    {"cage-locked", 27, GP_KILLER, "r1c12#5 r1c12=14 r1c1-4", "r1c3456789-1 r23c123-1", NULL,
     "the cage needs 1"},
    {"cage-locked", 27, GP_KILLER, "r1c345#8", "r1c126789-1", NULL, "in r1c3, r1c4 or r1c5"},
    {"cage-locked", 29, GP_KILLER, "r1c34#5 r1c1256789-1", "r1c34=14", "r1c9=1",
     "So the 5 cage at r1c3 has that digit there"},
    {"innies-outies", 24, GP_KILLER, "r1c1234#10 r1c5678#26", "r1c9!9", NULL,
     "Rule of 45, innie. The digits in row 1 add up to 45."},
    {"innies-outies", 24, GP_KILLER, "r1c1234#10 r1c5678#26 r12c9#12", "r2c9!3", NULL,
     "add up to 48. So the one cell that sticks out, r2c9, must be 3."},
    {"innies-outies", 24, GP_KILLER, "r12c123#21 r12c456#39 r12c78#18 r1c9!4", "r2c9!8", NULL,
     "rows 1 and 2 add up to 90, which leaves 86"},
    {"innies-outies", 31, GP_KILLER, "r1c1234#10 r1c567#18", "r1c89=89", NULL,
     "r1c8 and r1c9, add up to 17"},
    {"innies-outies", 37, GP_KILLER, "r1c123#6 r1c456#15", "r1c789=789", NULL, "add up to 24"},
    {"innie-outie-difference", 41, GP_KILLER, "r1c1234#10 r1c567#18 r12c8#10", "r1c9=89 r2c8=12",
     NULL, "except for r1c9, and stick out at r2c8, so r1c9 = r2c8 + 7."},
    {"innie-outie-difference", 41, GP_KILLER, "r1c1234#26 r1c567#12 r12c8#14", "r1c9=12 r2c8=89",
     NULL, "so r2c8 = r1c9 + 7."},
    {"innie-outie-difference", 49, GP_KILLER, "r1c1234#10 r1c56#11 r12c7#9", "r1c89=789 r2c7=12",
     NULL, "so r1c8 + r1c9 = r2c7 + 15."},
    {"split-cage", 58, GP_KILLER, "r2c789#6 r3c789#15 r1c1234#15", "r1c56=1245", NULL,
     "The innies of box 3 make r1c7 + r1c8 + r1c9 = 24. Taking the second from the first leaves "
     "r1c5 + r1c6 = 6."},
    {"sum-chain", 64, GP_KILLER, "r1c12#5 r1c34#6 r1c12=1234 r1c34=1245", "r1c1-1", NULL,
     "Suppose that r1c1 is 1. Then r1c2 is 4, to complete the 5 cage at r1c1. But then the 6 cage "
     "at r1c3 cannot be completed"},
};

static const example non_examples[] = {
    {"unique-rectangle", .position = "r1c14=12 r4c1=12"}, /* in four boxes */
    {"unique-rectangle", .variant = GP_DIAGONAL, .position = RECTANGLE},
    {"unique-rectangle", .variant = GP_HYPER, .position = RECTANGLE},
    {"unique-rectangle", .variant = GP_KILLER, .position = "r1c12#8 " RECTANGLE},
    {"hidden-rectangle", .position = "r1c1=12 r4c2356789-1 r2356789c4-1"}, /* in four boxes */
    {"hidden-rectangle", .variant = GP_DIAGONAL, .position = HIDDEN_RECTANGLE},
    {"hidden-rectangle", .variant = GP_KILLER, .position = "r1c12#8 " HIDDEN_RECTANGLE},
    {"skyscraper", .position = "r15c2346789-7"},                 /* an X-wing */
    {"two-string-kite", .position = "r1c1235689-7 r235689c1-7"}, /* no box ties the strings */
    {"empty-rectangle", .position = "r23c23-7 r1235689c5-7"},    /* the link misses the box */
    {"w-wing", .position = "r1c1=12 r5c5=13 r9c2346789-1"},      /* the cells differ */
    {"remote-pair", .position = "r1c15=12 r5c5=12"},             /* the ends are alike */
    {"finned-x-wing", .position = "r15c2346789-7"},              /* no fin */
    {"xy-chain", .position = "r1c1=12 r1c5=23 r5c5=34 r5c9=24"}, /* it ends on another digit */
    {"sue-de-coq", .position = "r1c12=1234 r1c5=12 r2c1=23"},    /* 2 could stand twice */
    {"bug", .variant = GP_KILLER, .position = "r1c12#14 " GRAVE},
    {"hidden-single", .variant = GP_KILLER, .position = "r1c12#10 r1c1-3"}, /* it is no house */
    {"cage-combination", .variant = GP_KILLER, .position = "r1c123#15"},
    {"cage-locked", .variant = GP_KILLER, .position = "r1c12#5"},
    {"innies-outies", .variant = GP_KILLER, .position = "r1c123#15"},
    /* The innie equals the outie, which it does not see. */
    {"innie-outie-difference", .variant = GP_KILLER,
     .position = "r1c234#15 r1c567#18 r12c9#7 r1c8#5"},
    /* One innie of the box lies outside the row. */
    {"split-cage", .variant = GP_KILLER, .position = "r2c78#3 r3c789#15 r1c1234#15"},
    {"sum-chain", .variant = GP_KILLER, .position = "r1c12#5 r4c34#6 r1c12=1234 r4c34=1245"},
};

typedef struct edit {
    char sign, digits[16];
    int cell_count, cells[81];
} edit;

static bool next_edit(edit *out, const char **text)
{
    char rows[16];
    char columns[16];
    int length;
    if (sscanf(*text, " r%9[1-9]c%9[1-9]%c%9[0-9]%n", rows, columns, &out->sign, out->digits,
               &length) != 4)
        return false;
    *text += length;
    out->cell_count = 0;
    for (const char *row = rows; *row; row++) {
        for (const char *column = columns; *column; column++)
            out->cells[out->cell_count++] = (*row - '1') * 9 + *column - '1';
    }
    return true;
}

static void edit_cell(gp_board *board, const edit *change, int cell, const edit *spared)
{
    for (int digit = 1; digit <= 9; digit++) {
        bool named = strchr(change->digits, '0' + digit);
        if (spared && spared->cells[0] == cell && spared->digits[0] == '0' + digit)
            continue;
        if (change->sign == '!' && named)
            gp_board_place(board, cell, digit);
        else if (change->sign == (named ? '-' : '='))
            gp_board_eliminate(board, cell, digit);
    }
}

static void apply_edits(gp_board *board, const char *text, const char *spoiler)
{
    edit spared;
    bool spares = spoiler && next_edit(&spared, &spoiler);
    for (edit change; next_edit(&change, &text);) {
        for (int i = 0; i < change.cell_count; i++)
            edit_cell(board, &change, change.cells[i], spares ? &spared : NULL);
    }
    ck_assert_str_eq(text, "");
}

typedef struct outcome {
    gp_technique_id technique;
    gp_board board, expected;
    int step_count, rating;
    gp_buffer words;
} outcome;

static bool note_step(gp_step_sink *sink, const gp_step *step)
{
    outcome *seen = sink->context;
    if (step->technique != seen->technique)
        return true;
    seen->step_count++;
    gp_board after = seen->board;
    gp_board_apply(&after, step);
    if (memcmp(after.candidates, seen->expected.candidates, sizeof after.candidates) != 0)
        return true;
    seen->rating = step->rating;
    gp_explain_step(&seen->words, &seen->board, step, GP_NOTATION_RC);
    return false;
}

/* Looks for a step with the example's result. The caller frees the words. */
static outcome try_example(const example *given, const char *spoiler)
{
    gp_error error;
    outcome seen = {0};
    ASSERT_OK(gp_technique_parse(&seen.technique, given->key, &error));
    gp_rules rules = {.size = 9, .variant = given->variant};
    const char *text = given->position;
    for (edit cage; next_edit(&cage, &text) && cage.sign == '#';)
        ASSERT_OK(
            gp_rules_add_cage(&rules, atoi(cage.digits), cage.cells, cage.cell_count, &error));
    gp_board_init(&seen.board, gp_geometry_acquire(&rules), &(gp_grid){0});
    apply_edits(&seen.board, given->position, spoiler);
    seen.expected = seen.board;
    apply_edits(&seen.expected, given->result ? given->result : "", NULL);
    gp_step_sink sink = {.take = note_step, .context = &seen};
    const gp_technique *row = gp_technique_get(seen.technique);
    gp_rung rung = gp_technique_rung(seen.technique, 0);
    if (!(row->traits & GP_ONLY_TAUGHT))
        gp_find_steps(&seen.board, gp_technique_get(GP_ALIGNED_TRIPLE)->rating, &sink);
    else if (gp_technique_applies(seen.technique, seen.board.geometry))
        row->find(&seen.board, &rung, &sink);
    gp_geometry_release(seen.board.geometry);
    return seen;
}

START_TEST(each_technique_finds_rates_and_explains_its_example)
{
    for (const example *given = examples; given < examples + GP_COUNT_OF(examples); given++) {
        outcome seen = try_example(given, NULL);
        REQUIRE(seen.rating == given->rating, "%s in %s: rated %d", given->key, given->position,
                seen.rating);
        ASSERT_CONTAINS(gp_buffer_text(&seen.words), given->words);
        gp_buffer_free(&seen.words);
    }
}
END_TEST

START_TEST(one_more_candidate_spoils_each_pattern)
{
    for (const example *given = examples; given < examples + GP_COUNT_OF(examples); given++) {
        if (given->spoiler)
            REQUIRE(try_example(given, given->spoiler).step_count == 0, "%s fires in %s with %s",
                    given->key, given->position, given->spoiler);
    }
}
END_TEST

START_TEST(a_technique_does_not_fire_where_its_argument_fails)
{
    for (size_t i = 0; i < GP_COUNT_OF(non_examples); i++)
        REQUIRE(try_example(&non_examples[i], NULL).step_count == 0, "%s fires in %s",
                non_examples[i].key, non_examples[i].position);
}
END_TEST

START_TEST(only_uniqueness_and_cage_techniques_depend_on_the_rules)
{
    const gp_geometry *classic = gp_geometry_acquire(&(gp_rules){.size = 9});
    const gp_geometry *hyper = gp_geometry_acquire(&(gp_rules){.size = 9, .variant = GP_HYPER});
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        bool needs_more = id >= GP_CAGE_COMBINATION && id <= GP_SHADOW;
        bool needs_one_solution = id == GP_UNIQUE_RECTANGLE || id == GP_UNIQUE_LOOP ||
                                  id == GP_BUG || id == GP_HIDDEN_RECTANGLE;
        ck_assert(gp_technique_get(id)->assumes_unique == needs_one_solution);
        ck_assert(gp_technique_applies(id, classic) == !needs_more);
        ck_assert(gp_technique_applies(id, hyper) == (!needs_more && !needs_one_solution));
    }
}
END_TEST

START_TEST(a_mistyped_technique_gets_the_nearest_key)
{
    gp_error error;
    gp_technique_id id;
    ck_assert_int_eq(gp_technique_parse(&id, "swordfsh", &error), GP_INVALID);
    ASSERT_CONTAINS(error.message, "did you mean \"swordfish\"");
}
END_TEST

SUITE(technique_test, each_technique_finds_rates_and_explains_its_example,
      one_more_candidate_spoils_each_pattern, a_technique_does_not_fire_where_its_argument_fails,
      only_uniqueness_and_cage_techniques_depend_on_the_rules,
      a_mistyped_technique_gets_the_nearest_key)
