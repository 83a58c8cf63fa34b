/* Finding the name that someone meant, for base/text.h. */
#include "base/buffer.h"
#include "base/text.h"

#include <string.h>

#define LONGEST_NAME 48

static int fold(char character)
{
    if (character == '_' || character == ' ')
        return '-';
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static bool starts_alike(const char *text, const char *start)
{
    for (; *start; text++, start++) {
        if (fold(*text) != fold(*start))
            return false;
    }
    return true;
}

/* Steps over the u of "colour". */
static const char *as_american(const char *start, const char *at)
{
    return at - start >= 4 && starts_alike(at - 4, "colour") ? at + 1 : at;
}

bool gp_same_name(const char *a, const char *b)
{
    const char *in_a = a;
    const char *in_b = b;
    while (*in_a && fold(*in_a) == fold(*in_b)) {
        in_a = as_american(a, in_a + 1);
        in_b = as_american(b, in_b + 1);
    }
    return !*in_a && !*in_b;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* Edit distance in which swapping two neighbours counts as one slip. */
static int count_slips(const char *a, const char *b)
{
    int rows = (int)strnlen(a, LONGEST_NAME);
    int columns = (int)strnlen(b, LONGEST_NAME);
    int cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = cost[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1]));
            best = least(best, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1]))
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

const char *gp_nearest_name(const char *typed, const char *const *names, size_t count)
{
    int length = (int)strnlen(typed, LONGEST_NAME);
    int allowed = (length + 2) / 3;
    const char *nearest = NULL;
    int fewest = allowed + 1;
    for (size_t i = 0; i < count; i++) {
        int slips = count_slips(typed, names[i]);
        if (length >= 3 && starts_alike(names[i], typed))
            slips = least(slips, allowed);
        if (slips < fewest) {
            fewest = slips;
            nearest = names[i];
        }
    }
    return nearest;
}

gp_status gp_choose_name(int *index, const char *typed, const char *what, const char *const *names,
                         size_t count, gp_error *error)
{
    for (size_t i = 0; i < count; i++) {
        if (gp_same_name(typed, names[i])) {
            *index = (int)i;
            return GP_OK;
        }
    }
    char shown[80];
    gp_text_copy(shown, sizeof shown, typed);
    const char *nearest = gp_nearest_name(typed, names, count);
    if (nearest)
        return GP_FAIL(error, GP_INVALID, "unknown %s \"%s\"; did you mean \"%s\"?", what, shown,
                       nearest);
    gp_buffer choices = {0};
    for (size_t i = 0; i < count; i++) {
        gp_buffer_separate(&choices, i, count, "or");
        gp_buffer_puts(&choices, names[i]);
    }
    gp_error_set(error, GP_INVALID, "unknown %s \"%s\"; use %s", what, shown,
                 gp_buffer_text(&choices));
    gp_buffer_free(&choices);
    return GP_INVALID;
}
