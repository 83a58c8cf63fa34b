/* The names that files give to variants. A name that is stated binds the puzzle. One that is only
 * mentioned, as in a title, may mean something else, so it counts if the puzzle bears it out. */
#ifndef GP_FORMATS_READ_KIND_H
#define GP_FORMATS_READ_KIND_H

#include "formats/entry.h"

/* Takes a variant's name or a common alias, such as "Sudoku X", and refuses anything else. If the
 * entry states its variant already, the name must be part of that. */
gp_status gp_entry_state_variant(gp_entry *entry, const char *name);

/* Whether the text is no more than such a name, and could not be a level or a tick as well. */
bool gp_is_variant_name(const char *text);

/* Gives the entry the variant that the text names, as "Killer Sudoku" does and "daily" does not.
 * Call it after reading any other rules: it refuses the entry if they disagree. */
gp_status gp_entry_state_kind(gp_entry *entry, const char *text);

/* The variants that the text mentions. */
gp_variant gp_variants_mentioned(const char *text);

/* If the entry states no variant, gives it a mentioned one in which it has exactly one solution.
 * A small puzzle is left alone, as it may fit by chance. */
void gp_entry_try_variants(gp_entry *entry, gp_variant mentioned);

#endif
