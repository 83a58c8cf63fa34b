#include <check.h>
#include <windows.h>

/* Check writes down each assertion that passes, which takes minutes in Wine. */
void __wrap__mark_point(const char *file, int line)
{
    (void)file, (void)line;
}

int lacking(const char *what)
{
    ck_abort_msg("Windows lacks %s", what);
    return -1;
}

int run_outside(const char *command)
{
    char folder[PATH_MAX];
    char status[20];
    printf("RUN\t%s\t%s%c\n", getcwd(folder, sizeof folder), command, '\0');
    fflush(stdout);
    return fgets(status, sizeof status, stdin) ? atoi(status) : -1;
}

int symlink(const char *target, const char *name)
{
    return CopyFileA(target, name, TRUE) ? 0 : -1;
}

char *mkdtemp(char *name)
{
    return _mktemp_s(name, strlen(name) + 1) == 0 && _mkdir(name) == 0 ? name : NULL;
}

void *memmem(const void *bytes, size_t length, const void *part, size_t part_length)
{
    for (const char *at = bytes; length >= part_length; at++, length--) {
        if (memcmp(at, part, part_length) == 0)
            return (void *)at;
    }
    return NULL;
}
