/* The teaching ladder as a whole. technique_test.c and soundness_test.c try each of its finders. */
#include "logic/references.h"
#include "logic/walkthrough.h"
#include "support/suite.h"

static int place_of(gp_technique_id technique)
{
    gp_technique_id course[GP_TECHNIQUE_COUNT];
    int place = gp_teaching_order(course) - 1;
    while (place >= 0 && course[place] != technique)
        place--;
    return place;
}

START_TEST(every_technique_has_a_place_after_those_that_it_builds_on)
{
    static const gp_technique_id pairs[][2] = {
        {GP_NAKED_SINGLE, GP_DIRECT_HIDDEN_PAIR},
        {GP_HIDDEN_PAIR, GP_X_WING},
        {GP_X_WING, GP_FINNED_X_WING},
        {GP_SKYSCRAPER, GP_X_CHAIN},
        {GP_XY_WING, GP_XY_CHAIN},
        {GP_UNIQUE_RECTANGLE, GP_HIDDEN_RECTANGLE},
        {GP_ALS_XZ, GP_ALS_XY_WING},
        {GP_ALS_XY_WING, GP_FORCING_CHAIN},
    };
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++)
        REQUIRE(place_of(id) >= 0, "%s is not taught", gp_technique_get(id)->key);
    for (size_t i = 0; i < GP_COUNT_OF(pairs); i++)
        ck_assert_int_lt(place_of(pairs[i][0]), place_of(pairs[i][1]));
}
END_TEST

/* Without the technique that it teaches, and all that come after it, a puzzle cannot be done. */
static void check_lesson(const gp_record *record, int reference_tenths)
{
    gp_walkthrough *walk =
        gp_walkthrough_on(GP_LADDER_TEACHING, &record->puzzle, &record->solution);
    const gp_technique_id lesson = walk->rating.hardest;
    ck_assert_mem_eq(&walk->end.digits, &record->solution, 81);
    ck_assert_int_eq(walk->steps[walk->rating.hardest_step].technique, lesson);
    ck_assert_int_eq(gp_record_teaches(record, lesson), lesson);
    gp_walkthrough_free(walk);

    gp_technique_id course[GP_TECHNIQUE_COUNT];
    gp_teaching_order(course);
    int below = place_of(lesson) - 1;
    const gp_geometry *classic = gp_geometry_acquire(&record->puzzle.rules);
    while (below >= 0 && !gp_technique_applies(course[below], classic))
        below--;
    if (below >= 0 && gp_technique_get(lesson)->kind != GP_KIND_CHAIN)
        ck_assert_int_eq(gp_record_teaches(record, course[below]), GP_NO_TECHNIQUE);
    REQUIRE(reference_tenths >= gp_least_rating_to_teach(lesson) &&
                reference_tenths <= gp_most_rating_to_teach(lesson),
            "a puzzle rated %d teaches %s", reference_tenths, gp_technique_get(lesson)->key);
}

START_TEST(a_puzzle_needs_what_it_teaches_and_rates_within_its_bounds)
{
    int count = 0;
    for (const reference *known = read_references(); known->tenths; known++) {
        if (known->tenths < gp_technique_get(GP_MULTIPLE_CHAIN)->rating) {
            check_lesson(&known->record, known->tenths);
            count++;
        }
    }
    ck_assert_int_gt(count, 200);
}
END_TEST

SUITE(teaching_test, every_technique_has_a_place_after_those_that_it_builds_on,
      a_puzzle_needs_what_it_teaches_and_rates_within_its_bounds)
