#include "editions/title.h"

#include "base/random.h"

#include <string.h>

#define USUAL_TITLE "Sudoku" /* what a book with none prints */
#define DIGITS "0123456789"

enum {
    GROUP = 3 /* digits between the marks of "1,000" */
};

gp_title gp_title_of(gp_arena *arena, const char *title, const char *subtitle, int puzzles)
{
    gp_title made = {title ? title : "", title ? title : "", subtitle ? subtitle : "", puzzles};
    if (*made.subtitle)
        made.whole = gp_arena_printf(arena, "%s: %s", *made.bare ? title : USUAL_TITLE, subtitle);
    return made;
}

/* The length of the number that `text` starts with if it is `count`, as in "1000" or "1,000".
 * Otherwise 0. */
static size_t count_length(const char *text, int count)
{
    int64_t value = 0;
    const char *at = text;
    for (size_t length = strspn(at, DIGITS); length && value < count;) {
        for (; length && value <= count; length--)
            value = value * 10 + (*at++ - '0');
        bool goes_on =
            value < count && *at && strchr(",. '", *at) && strspn(at + 1, DIGITS) == GROUP;
        at += goes_on;
        length = goes_on ? GROUP : 0;
    }
    return value == count && !strspn(at, DIGITS) ? (size_t)(at - text) : 0;
}

static bool follows_count(const gp_title *title, const gp_build *earlier)
{
    const char *now = title->whole, *then = earlier->title;
    while (*now && *then) {
        size_t new_count = count_length(now, title->puzzles);
        size_t old_count = count_length(then, earlier->puzzles);
        if (!new_count || !old_count) {
            size_t digits = strspn(now, DIGITS);
            new_count = old_count = digits ? digits : 1;
            if (digits != strspn(then, DIGITS) || strncmp(now, then, new_count) != 0)
                return false;
        }
        now += new_count;
        then += old_count;
    }
    return !*now && !*then;
}

static bool fits_gap(const char *subtitle, gp_title_gap gap)
{
    size_t leading = strspn(subtitle, DIGITS);
    bool is_plain = leading <= GROUP && !strpbrk(subtitle + leading, DIGITS);
    return gap == GP_GAP_ANY_SUBTITLE || (gap == GP_GAP_PLAIN_SUBTITLE && is_plain);
}

static bool prints_alike(const char *a, const char *b)
{
    return strcmp(*a ? a : USUAL_TITLE, *b ? b : USUAL_TITLE) == 0;
}

gp_likeness gp_title_likeness(const gp_title *title, const gp_build *earlier)
{
    if (earlier->gap == GP_GAP_TITLE)
        return GP_MAY_BE_ALIKE;
    if (prints_alike(title->whole, earlier->title))
        return GP_ALIKE;
    if (follows_count(title, earlier))
        return GP_FOLLOWS_COUNT;
    bool may_be =
        prints_alike(title->bare, earlier->title) && fits_gap(title->subtitle, earlier->gap);
    return may_be ? GP_MAY_BE_ALIKE : GP_UNLIKE;
}

uint64_t gp_heading_hash(const char *heading)
{
    return heading && *heading ? gp_hash_text(0, heading) : 0;
}
