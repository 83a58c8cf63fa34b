/* Which new names for the digits leave a puzzle's rules as they were. */
#ifndef GP_GRID_RELABEL_H
#define GP_GRID_RELABEL_H

#include "grid/rules.h"

/* What the rules say of each two digits, as a bit for each relation. Of a digit and itself, what
 * they say of one digit. */
typedef struct gp_digit_roles {
    int size;
    gp_digits fixed; /* a sum tells apart every digit that it can count */
    bool has_relations;
    uint64_t relations[GP_MAX_SIZE][GP_MAX_SIZE];
} gp_digit_roles;

void gp_find_digit_roles(gp_digit_roles *out, const gp_rules *rules);

/* Of the relabellings that keep the roles, gives the one that makes `row` least, as the new digit
 * for each old one. If `reversed`, they must keep the roles once every directed mark is turned end
 * for end, as 10 - d does for a thermometer. Returns false if there is none. */
bool gp_least_relabelling(uint8_t new_digit[GP_MAX_SIZE + 1], const gp_digit_roles *roles,
                          const uint8_t *row, bool reversed);

#endif
