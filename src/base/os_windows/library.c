#include "base/memory.h"
#include "base/os_windows/system.h"

#include <fnmatch.h>
#include <string.h>

char *strndup(const char *text, size_t length)
{
    length = strnlen(text, length);
    char *copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

char *stpcpy(char *out, const char *text)
{
    const size_t length = strlen(text);
    return (char *)memcpy(out, text, length + 1) + length;
}

typedef struct sorting {
    size_t size;
    int (*compare)(const void *, const void *);
    char *spare; /* room for the first half of the items */
} sorting;

static void merge_sort(const sorting *sort, char *items, size_t count)
{
    if (count < 2)
        return;
    const size_t size = sort->size;
    const size_t half = count / 2;
    merge_sort(sort, items, half);
    merge_sort(sort, items + half * size, count - half);
    const char *left = memcpy(sort->spare, items, half * size);
    const char *right = items + half * size;
    const char *end = items + count * size;
    for (char *out = items; out < right; out += size) {
        const char **next = right < end && sort->compare(left, right) > 0 ? &right : &left;
        memcpy(out, *next, size);
        *next += size;
    }
}

void gp_windows_qsort(void *items, size_t count, size_t size,
                      int (*compare)(const void *, const void *))
{
    const sorting sort = {size, compare, gp_alloc(count / 2 + 1, size)};
    merge_sort(&sort, items, count);
    free(sort.spare);
}

/* What follows the pattern's first item if that matches the character, or else NULL. */
static const char *after_item(const char *pattern, char character)
{
    const char *end = pattern[0] == '[' && pattern[1] ? strchr(pattern + 2, ']') : NULL;
    if (!end)
        return *pattern == '?' || *pattern == character ? pattern + 1 : NULL;
    const bool is_negated = pattern[1] == '!';
    bool is_listed = false;
    for (const char *first = pattern + 1 + is_negated; first < end;) {
        const char *last = first[1] == '-' && first + 2 < end ? first + 2 : first;
        is_listed |= *first <= character && character <= *last;
        first = last + 1;
    }
    return is_listed != is_negated ? end + 1 : NULL;
}

/* On a mismatch, the latest star takes one more character; earlier ones need never change. */
int fnmatch(const char *pattern, const char *text, int no_flags)
{
    (void)no_flags;
    const char *after_star = NULL;
    const char *star_end = NULL;
    while (*text) {
        const char *rest = after_item(pattern, *text);
        if (*pattern == '*') {
            after_star = ++pattern;
            star_end = text;
        } else if (rest) {
            pattern = rest;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = ++star_end;
        } else {
            return 1;
        }
    }
    return pattern[strspn(pattern, "*")] != '\0';
}

struct tm *gp_windows_gmtime(const time_t *moment, struct tm *parts)
{
    int64_t ticks;
    SYSTEMTIME time;
    if (__builtin_mul_overflow(*moment, GP_TICKS_A_SECOND, &ticks) ||
        __builtin_add_overflow(ticks, GP_TICKS_BEFORE_1970, &ticks) ||
        !FileTimeToSystemTime(&(FILETIME){(DWORD)ticks, (DWORD)(ticks >> 32)}, &time))
        return NULL;
    *parts = (struct tm){.tm_year = time.wYear - 1900,
                         .tm_mon = time.wMonth - 1,
                         .tm_mday = time.wDay,
                         .tm_wday = time.wDayOfWeek,
                         .tm_hour = time.wHour,
                         .tm_min = time.wMinute,
                         .tm_sec = time.wSecond};
    return parts;
}
