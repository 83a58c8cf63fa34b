#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    TIMEOUT_SECONDS = 300
}; /* only a guard against hangs; sanitizers are slow */

static void enter_empty_folder(void)
{
    char name[] = "test-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(name));
    ck_assert_int_eq(chdir(name), 0);
}

Suite *make_suite(const char *name, const TTest *const *tests)
{
    Suite *suite = suite_create(name);
    for (; *tests; tests++) {
        TCase *test_case = tcase_create((*tests)->name);
        tcase_set_timeout(test_case, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(test_case, enter_empty_folder, NULL);
        tcase_add_test(test_case, *tests);
        suite_add_tcase(suite, test_case);
    }
    return suite;
}

gp_puzzle puzzle_of(const char *text)
{
    gp_puzzle puzzle = {.rules.size = 4};
    while (puzzle.rules.size < GP_MAX_SIZE &&
           gp_rules_cell_count(&puzzle.rules) < (int)strlen(text))
        puzzle.rules.size++;
    REQUIRE(gp_grid_parse(&puzzle.givens, gp_lattice_of(&puzzle.rules), text),
            "not a puzzle string: %s", text);
    return puzzle;
}

gp_grid grid_of(const char *text)
{
    return puzzle_of(text).givens;
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    REQUIRE(file, "cannot write %s", path);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
}
