/* One puzzle as a file states it, or the reason why it could not be read. A plain value. */
#ifndef GP_FORMATS_ENTRY_H
#define GP_FORMATS_ENTRY_H

#include "base/bits.h"
#include "formats/suspects.h"
#include "grid/puzzle.h"

#define GP_TITLE_SIZE 160
#define GP_UNREAD_SIZE 48

typedef struct gp_entry {
    int64_t line;     /* where it starts, or where its fault is; from 1 */
    gp_puzzle puzzle; /* its rules pass gp_rules_check(); size 0 if it could not be read */
    gp_variant shown; /* a board or tall boxes, where the cells are laid out as one */
    bool is_echo;     /* its refusal need not be told, as the first entry's spoke for it */
    bool states_variant;
    bool lists_marks; /* the file has a list of the puzzle's marks, though it may be empty */
    bool has_solution, has_entered, has_candidates, has_suspects;
    char title[GP_TITLE_SIZE];   /* or "" */
    char source[GP_TITLE_SIZE];  /* the author or publication that the file names, or "" */
    char unread[GP_UNREAD_SIZE]; /* what it has that is not read, but may hold a rule; or "" */
    /* Each of these four is set only if its flag is. */
    gp_grid solution;                   /* as stated: not yet checked */
    gp_grid entered;                    /* digits that a player has added to the givens */
    gp_digits candidates[GP_MAX_CELLS]; /* those that a player has left in the empty cells */
    gp_suspects suspects;               /* of a puzzle refused for having no solution, or several */
    gp_error refusal; /* status GP_OK if there is none; the message has no place */
} gp_entry;

/* Empties the entry, more quickly than zeroing it would. */
void gp_entry_reset(gp_entry *entry, int64_t line);

/* Copies only the parts that are set. An entry is mostly room that it does not use. */
void gp_entry_copy(gp_entry *out, const gp_entry *entry);

static inline bool gp_entry_is_refused(const gp_entry *entry)
{
    return entry->refusal.status != GP_OK;
}

#endif
