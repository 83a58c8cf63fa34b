#include "formats/read/sequel.h"

#include "formats/read/stated.h"

#include <string.h>

/* Whether a grid in a file of sections looks like a [State] whose heading is mistyped or lost. */
static bool lacks_state_heading(const gp_sequel *next, const gp_entry *entry, gp_caption caption)
{
    const gp_grid *ahead = &next->entry.puzzle.givens;
    return (next->caption == GP_CAPTION_SECTION ||
            (caption == GP_CAPTION_PUZZLE && next->caption == GP_CAPTION_NONE)) &&
           !gp_entry_is_refused(entry) && gp_grid_contains(ahead, &entry->puzzle.givens) &&
           !gp_entry_is_full(&next->entry);
}

/* Programs copy a game as its clues, and then its pencil marks. */
static bool is_position(const gp_sequel *next, const gp_entry *entry)
{
    const gp_entry *ahead = &next->entry;
    if (next->caption == GP_CAPTION_STATE)
        return !entry->has_entered;
    return ahead->has_candidates && !entry->has_candidates && !gp_entry_is_refused(entry) &&
           ahead->puzzle.rules.size == entry->puzzle.rules.size &&
           gp_grid_contains(&ahead->puzzle.givens, &entry->puzzle.givens);
}

static void take_position(gp_entry *entry, const gp_entry *position)
{
    gp_grid digits = position->puzzle.givens;
    for (int cell = 0; cell < GP_MAX_CELLS && position->has_entered; cell++)
        digits.cells[cell] |= position->entered.cells[cell];
    gp_entry_state_progress(entry, &digits, position->puzzle.rules.size);
    entry->has_candidates = position->has_candidates;
    if (entry->has_candidates)
        memcpy(entry->candidates, position->candidates, sizeof entry->candidates);
}

static bool absorb_full_grid(const gp_sequel *next, gp_entry *entry)
{
    const gp_puzzle *ahead = &next->entry.puzzle;
    int size = ahead->rules.size;
    bool is_named = next->caption == GP_CAPTION_SOLUTION;
    if (gp_entry_is_refused(entry) || entry->has_solution)
        return is_named || next->among_answers;
    if (!is_named &&
        ((next->entry.shown ^ entry->shown) & GP_BOARDS || size != entry->puzzle.rules.size ||
         gp_entry_is_full(entry) || !gp_grid_contains(&ahead->givens, &entry->puzzle.givens)))
        return next->among_answers;
    gp_entry_state_solution(entry, &ahead->givens, size);
    return true;
}

bool gp_sequel_absorb(const gp_sequel *next, gp_entry *entry, gp_caption caption)
{
    const gp_entry *ahead = &next->entry;
    if (gp_entry_is_refused(ahead))
        return gp_entry_is_refused(entry) && next->caption == GP_CAPTION_SOLUTION;
    if (is_position(next, entry)) {
        if (!gp_entry_is_refused(entry))
            take_position(entry, ahead);
        return true;
    }
    if (lacks_state_heading(next, entry, caption)) {
        entry->line = ahead->line;
        gp_error_set(&entry->refusal, GP_INVALID,
                     "this grid repeats the clues of the one above; head it [State] if it is a "
                     "saved position, or [Puzzle] if it is another puzzle");
        return true;
    }
    return gp_entry_is_full(ahead) && absorb_full_grid(next, entry);
}
