/* What must be the same on every system. Some of it is the C library's on Linux, and ours on
 * Windows. */
#include "base/file.h"
#include "base/text.h"
#include "support/suite.h"

#include <stdlib.h>
#include <time.h>

START_TEST(a_path_splits_into_its_folder_and_its_name)
{
    const char *const cases[][3] = {{"a/b/c.pdf", "a/b", "c.pdf"},
                                    {"c.pdf", ".", "c.pdf"},
                                    {"/c.pdf", "/", "c.pdf"},
                                    {"/", "/", ""},
                                    {"a/", "a", ""}};
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        char *folder = gp_path_folder(cases[i][0]);
        ck_assert_str_eq(folder, cases[i][1]);
        ck_assert_str_eq(gp_path_name(cases[i][0]), cases[i][2]);
        free(folder);
    }
}
END_TEST

START_TEST(a_resolved_path_is_known_whichever_system_wrote_it)
{
    ck_assert(gp_path_is_resolved("/home/a/book.yaml") && gp_path_is_resolved("C:/a/book.yaml"));
    ck_assert(gp_path_is_resolved("//server/share/book.yaml"));
    ck_assert(!gp_path_is_resolved("kdp-6x9") && !gp_path_is_resolved("A: the first/second"));
    char *here = gp_path_absolute("new/book.yaml");
    ck_assert(gp_path_is_resolved(here) && gp_path_is_absolute(here) && !strchr(here, '\\'));
    free(here);
}
END_TEST

START_TEST(patterns_have_stars_marks_and_sets)
{
    ck_assert(gp_matches("abab.yaml", "*ab.y?ml*") && gp_matches("", "*"));
    ck_assert(gp_matches("#7 x", "#[0-9,;]*") && gp_matches("a-", "[!b][x-]"));
    ck_assert(!gp_matches("a.yaml.bak", "*.yaml") && !gp_matches("a", "a?"));
    ck_assert(!gp_matches("#x", "#[0-9,;]*") && !gp_matches("b", "[!b]") && !gp_matches("ab", "a"));
}
END_TEST

static int by_last_digit(const void *a, const void *b)
{
    return *(const int *)a % 10 - *(const int *)b % 10;
}

START_TEST(sorting_puts_every_item_in_order)
{
    int items[] = {19, 23, 37, 40, 52, 61, 78, 85, 94};
    const int sorted[] = {40, 61, 52, 23, 94, 85, 37, 78, 19};
    qsort(items, GP_COUNT_OF(items), sizeof *items, by_last_digit);
    ck_assert_mem_eq(items, sorted, sizeof sorted);
}
END_TEST

START_TEST(a_moment_before_1970_has_a_date)
{
    struct tm parts;
    ck_assert(gmtime_r(&(time_t){-14182940}, &parts));
    char text[20];
    strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S", &parts);
    ck_assert_str_eq(text, "1969-07-20 20:17:40");
}
END_TEST

SUITE(system_test, a_path_splits_into_its_folder_and_its_name,
      a_resolved_path_is_known_whichever_system_wrote_it, patterns_have_stars_marks_and_sets,
      sorting_puts_every_item_in_order, a_moment_before_1970_has_a_date)
