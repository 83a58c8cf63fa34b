/* Whether what was read is a proper puzzle and, if it is not, where the typo may be. */
#ifndef GP_FORMATS_CHECK_H
#define GP_FORMATS_CHECK_H

#include "formats/entry.h"

/* Finds the entry's only solution, and checks any solution that it states. Otherwise refuses the
 * entry, with the diagnosis and any suspects, and returns false. An entry that is refused already
 * stays so. */
bool gp_entry_solve(gp_entry *entry, gp_grid *solution, gp_notation notation);

/* The same for a puzzle that is to be stored or published, which a solved grid cannot be. */
bool gp_entry_accept(gp_entry *entry, gp_grid *solution);

/* Counts up to `limit`, keeping the first solution. The work is bounded: returns GP_SEARCH_GAVE_UP,
 * and refuses the entry, for a grid so large and sparse that the count would take hours. It also
 * refuses an entry whose stated solution does not fit. */
int64_t gp_entry_count(gp_entry *entry, int64_t limit, gp_grid *solution, gp_notation notation);

/* Words the trouble with a puzzle that has no solution, or (`several`) more than one: a clash, the
 * givens that may be mistyped, and the cells in which the solutions differ. */
void gp_diagnose(gp_error *out, const gp_entry *entry, bool several, gp_notation notation);

#endif
