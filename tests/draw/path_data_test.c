/* Expected points are worked out from the SVG specification's rules. */
#include "draw/path_data.h"
#include "support/suite.h"

#include <math.h>

static gp_error error;

static void assert_points(const char *data, const gp_point *expected, size_t count)
{
    gp_path path = {0};
    ASSERT_OK(gp_path_parse(&path, data, &error));
    ck_assert_uint_eq(path.count, count);
    for (size_t i = 0; i < count; i++)
        REQUIRE(hypot(path.items[i].at.x - expected[i].x, path.items[i].at.y - expected[i].y) <
                    1e-9,
                "point %zu of %s", i, data);
    free(path.items);
}

START_TEST(relative_and_repeated_commands_follow_the_pen)
{
    const gp_point lines[] = {{1, 2}, {4, 6}, {5.5, 6.5}, {3.5, 6.5}, {3.5, 10}, {1, 2}};
    assert_points("m1,2 3 4 1.5.5h-2V1e1z", lines, GP_COUNT_OF(lines));
    const gp_point curves[] = {{0, 0}, {2, 4}, {4, 4}, {6, 0}, {8, -4}, {10, -4}, {12, 0}};
    assert_points("M0 0q3 6 6 0t6 0", curves, GP_COUNT_OF(curves));
    assert_points("M0 0C2 4 4 4 6 0s4-4 6 0", curves, GP_COUNT_OF(curves));
}
END_TEST

START_TEST(an_arc_keeps_to_the_circle_that_its_flags_choose)
{
    static const struct {
        const char *data;
        gp_point centre;
        size_t quarters;
    } arcs[] = {{"M10 0A10 10 0 0 1 0 10", {0, 0}, 1},
                {"M10 0A10 10 0 1 0 0 10", {0, 0}, 3},
                {"M10 0A10 10 0 0 0 0 10", {10, 10}, 1},
                {"M10 0a1 1 0 01-20 0", {0, 0}, 2}};
    for (size_t i = 0; i < GP_COUNT_OF(arcs); i++) {
        gp_path path = {0};
        gp_path flat = {0};
        ASSERT_OK(gp_path_parse(&path, arcs[i].data, &error));
        ck_assert_uint_eq(path.count, 1 + 3 * arcs[i].quarters);
        gp_path_flatten(&flat, path.items, path.count);
        for (size_t j = 0; j < flat.count; j++)
            ck_assert_double_eq_tol(
                hypot(flat.items[j].at.x - arcs[i].centre.x, flat.items[j].at.y - arcs[i].centre.y),
                10, 0.01);
        free(path.items);
        free(flat.items);
    }
}
END_TEST

START_TEST(a_broken_path_is_refused)
{
    static const char *const broken[] = {"L1 1", "M1", "M0 0 X", "M0 0z 1 1", "M0 0L1e9 0"};
    for (size_t i = 0; i < GP_COUNT_OF(broken); i++) {
        gp_path path = {0};
        ck_assert_int_eq(gp_path_parse(&path, broken[i], &error), GP_INVALID);
        free(path.items);
    }
}
END_TEST

SUITE(path_data_test, relative_and_repeated_commands_follow_the_pen,
      an_arc_keeps_to_the_circle_that_its_flags_choose, a_broken_path_is_refused)
