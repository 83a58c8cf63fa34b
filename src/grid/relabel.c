#include "grid/relabel.h"

#include <stddef.h>

static void add_relation(gp_digit_roles *roles, int bit, bool (*relates)(int, int),
                         bool (*admits)(int))
{
    roles->has_relations |= relates || admits;
    for (int a = 0; a < roles->size && (relates || admits); a++) {
        for (int b = 0; b < roles->size; b++) {
            bool holds = relates ? relates(a + 1, b + 1) : a == b && admits(a + 1);
            roles->relations[a][b] |= (uint64_t)holds << bit;
        }
    }
}

void gp_find_digit_roles(gp_digit_roles *out, const gp_rules *rules)
{
    *out = (gp_digit_roles){.size = rules->size};
    const gp_digits all = gp_all_digits(rules->size);
    gp_variant rest = rules->variant;
    int bit = 0;
    for (gp_variant one; (one = gp_variant_pop(&rest));) {
        const gp_variant_row *row = gp_variant_row_of(one);
        out->fixed |= row->has_cages ? all : 0;
        add_relation(out, bit++, row->forbids, NULL);
        for (const gp_mark_kind *kind = row->marks; kind < row->marks + GP_KINDS_IN_ROW; kind++) {
            if (kind->narrow)
                out->fixed |= kind->place == GP_BY_LINE ? all & ~gp_crusts(rules->size) : all;
            add_relation(out, bit++, kind->relates, kind->admits);
        }
    }
}

typedef struct renaming {
    const gp_digit_roles *roles;
    const uint8_t *row;
    bool reversed;
    uint8_t names[GP_MAX_SIZE]; /* for the row's digits in turn, from 0 */
} renaming;

static uint64_t new_relation(const renaming *trial, int a, int b)
{
    return trial->reversed ? trial->roles->relations[b][a] : trial->roles->relations[a][b];
}

/* Whether the name agrees with those before it. A digit must also keep as many relations as it had,
 * which spares the search most of its dead ends. */
static bool fits(const renaming *trial, int index, int name)
{
    const gp_digit_roles *roles = trial->roles;
    int old = trial->row[index] - 1;
    if (name != old && (roles->fixed >> old | roles->fixed >> name) & 1)
        return false;
    if (!roles->has_relations)
        return true;
    uint64_t balance = 0;
    for (int other = 0; other < roles->size; other++)
        balance += roles->relations[old][other] - new_relation(trial, name, other);
    bool agrees = balance == 0 && roles->relations[old][old] == roles->relations[name][name];
    for (int i = 0; agrees && i < index; i++) {
        int other = trial->row[i] - 1;
        agrees = roles->relations[old][other] == new_relation(trial, name, trial->names[i]) &&
                 roles->relations[other][old] == new_relation(trial, trial->names[i], name);
    }
    return agrees;
}

static bool name_from(renaming *trial, int index, uint32_t unused)
{
    for (uint32_t rest = unused; rest; rest &= rest - 1) {
        int name = gp_first_bit(rest);
        trial->names[index] = (uint8_t)name;
        if (fits(trial, index, name) && name_from(trial, index + 1, unused & ~(1U << name)))
            return true;
    }
    return unused == 0;
}

bool gp_least_relabelling(uint8_t new_digit[GP_MAX_SIZE + 1], const gp_digit_roles *roles,
                          const uint8_t *row, bool reversed)
{
    renaming trial = {.roles = roles, .row = row, .reversed = reversed};
    if ((reversed && roles->fixed) || !name_from(&trial, 0, gp_all_digits(roles->size)))
        return false;
    new_digit[0] = 0;
    for (int i = 0; i < roles->size; i++)
        new_digit[row[i]] = (uint8_t)(trial.names[i] + 1);
    return true;
}
