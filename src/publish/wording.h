/* The words that are printed, by language, from templates/wording/CODE.yaml.
 *
 * A phrase is named by its group and key, as in "levels" and "easy"; en.yaml lists them all. */
#ifndef GP_PUBLISH_WORDING_H
#define GP_PUBLISH_WORDING_H

#include "config/date.h"
#include "config/tree.h"

typedef struct gp_wording gp_wording;

/* `language` and `overrides` are a layout's `language` and `wording` nodes; either may be NULL, and
 * they must outlive the wording. A phrase comes from the overrides, else the working folder's file,
 * else the built-in one, else English. The caller releases *out with gp_wording_free(). */
gp_status gp_wording_load(gp_wording **out, const gp_node *language, const gp_node *overrides,
                          const gp_reporter *reporter, gp_error *error);
void gp_wording_free(gp_wording *wording);

/* The phrase belongs to the wording. It is "" for a name that en.yaml lacks. */
const char *gp_wording_get(const gp_wording *wording, const char *group, const char *key);

/* A value for "{name}": `text`, or `number` when that is NULL. A list ends with {0}. */
typedef struct gp_placeholder {
    const char *name;
    const char *text;
    int number;
} gp_placeholder;

#define GP_PLACEHOLDERS(...) ((const gp_placeholder[]){__VA_ARGS__, {0}})

/* `pattern` with its placeholders filled in, in `arena`. Any other braces stay as they are. */
const char *gp_fill(gp_arena *arena, const char *pattern, const gp_placeholder *values);

/* The two in `arena`, with `between` unless either is "". */
const char *gp_join(gp_arena *arena, const char *first, const char *between, const char *second);

/* Fails at `node` if its text has a "{name}" that `values` lacks. */
gp_status gp_check_placeholders(const gp_node *node, const gp_placeholder *values, gp_error *error);

/* "Monday 4 January 2027" or the like. */
const char *gp_wording_date(gp_arena *arena, const gp_wording *wording, gp_date date);

/* What {symbols} stands for in the rules, such as "the numbers 1 to 9". `symbols` holds
 * what is printed for each digit, from index 0 for 1; NULL means 1 to 9 and then A to G. */
const char *gp_wording_symbols(gp_arena *arena, const gp_wording *wording, int size,
                               const char *const *symbols);

#endif
