/* Put before each file of the Check suites when they are built for Windows: the functions that
 * tests use and gridpress does not. One that cannot be had fails the test that calls it. */
#ifndef TEST_WINDOWS_UNIX_H
#define TEST_WINDOWS_UNIX_H

#include <string.h>

#define setenv(name, value, replace) _putenv_s(name, value)
#define unsetenv(name) _putenv_s(name, "")

/* The command runs outside Wine, where qpdf and the other judges are: see test_suites.py. */
#define system(command) run_outside(command)
int run_outside(const char *command);

/* It makes a copy, which serves the tests that are not about links. */
int symlink(const char *target, const char *name);

char *mkdtemp(char *name);
void *memmem(const void *bytes, size_t length, const void *part, size_t part_length);

int lacking(const char *what);
#define getuid() lacking("users")
#define setreuid(real, effective) lacking("users")
#define uid_t int
#define SIGXFSZ lacking("limits")

#endif
