/* Words and numbers as people type them. Nothing here depends on the locale. */
#ifndef GP_BASE_TEXT_H
#define GP_BASE_TEXT_H

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

static inline bool gp_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Copies as much of `text` as fits, never cutting a UTF-8 character in two. */
void gp_text_copy(char *out, size_t size, const char *text);

/* Whether two names are the same but for ASCII letter case, the choice of '-', '_' or ' ', and that
 * of "colour" or "color". */
bool gp_same_name(const char *a, const char *b);

/* Whether `text` matches a shell pattern, or one of a list that ends with NULL, in any ASCII case.
 */
bool gp_matches(const char *text, const char *pattern);
bool gp_matches_any(const char *text, const char *const *patterns);

/* The name that `typed` most likely meant, or NULL when none is close. */
const char *gp_nearest_name(const char *typed, const char *const *names, size_t count);

/* Finds `typed` among `names`. Otherwise fails with GP_INVALID and, where `what` is "level":
 *     unknown level "hrad"; did you mean "hard"?
 * or with the list of choices when none is close. */
gp_status gp_choose_name(int *index, const char *typed, const char *what, const char *const *names,
                         size_t count, gp_error *error);

/* These read the whole of `text`, spaces around it aside, and return false if it is anything else.
 * A decimal may have a point or a comma; "1,000" could be either of two numbers and is refused. */
bool gp_parse_integer(int64_t *out, const char *text);
bool gp_parse_unsigned(uint64_t *out, const char *text);
bool gp_parse_decimal(double *out, const char *text);

/* "" or "s", for `"%d puzzle%s", n, gp_plural(n)`. */
static inline const char *gp_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
