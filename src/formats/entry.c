#include "formats/entry.h"

#include <stddef.h>
#include <string.h>

void gp_entry_reset(gp_entry *entry, int64_t line)
{
    entry->line = line;
    entry->shown = GP_CLASSIC;
    memset(&entry->puzzle.rules, 0, offsetof(gp_rules, marks));
    entry->puzzle.givens = (gp_grid){{0}};
    entry->states_variant = entry->has_solution = entry->has_entered = entry->has_candidates =
        false;
    entry->has_suspects = entry->lists_marks = entry->is_echo = false;
    entry->title[0] = entry->source[0] = entry->unread[0] = entry->refusal.message[0] = '\0';
    entry->refusal.status = GP_OK;
}

void gp_entry_copy(gp_entry *out, const gp_entry *entry)
{
    if (entry->has_entered || entry->has_candidates || entry->has_suspects ||
        entry->puzzle.rules.mark_count || gp_entry_is_refused(entry)) {
        *out = *entry;
        return;
    }
    const size_t givens = offsetof(gp_entry, puzzle.givens);
    memcpy(out, entry, offsetof(gp_entry, puzzle.rules.marks));
    memcpy((char *)out + givens, (const char *)entry + givens,
           offsetof(gp_entry, solution) - givens);
    if (entry->has_solution)
        out->solution = entry->solution;
    out->refusal.status = GP_OK;
    out->refusal.message[0] = '\0';
}
