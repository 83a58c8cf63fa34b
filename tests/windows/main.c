/* Runs one folder's suites in the current folder. Check cannot fork here, so test_suites.py starts
 * this once for each test. */
#include <check.h>

#define ENTRY(name) Suite *name(void);
#include "suite_names.h"
#undef ENTRY

int main(void)
{
    SRunner *runner = srunner_create(NULL);
#define ENTRY(name) srunner_add_suite(runner, name());
#include "suite_names.h"
    srunner_run_all(runner, CK_NORMAL);
    return srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0 ? EXIT_SUCCESS
                                                                                : EXIT_FAILURE;
}
