/* What reviewers decide, with its history. Nothing is erased: an undone decision is marked so. */
#ifndef GP_STORE_DECISIONS_H
#define GP_STORE_DECISIONS_H

#include "base/memory.h"
#include "store/puzzles.h"

#define GP_NOTE_SIZE 2048

typedef enum gp_action {
    GP_APPROVE,
    GP_REJECT,
    GP_RELEVEL,
    GP_ACTION_COUNT
} gp_action;

extern const char *const gp_action_names[GP_ACTION_COUNT];

typedef struct gp_decision {
    gp_action action;
    gp_level level; /* for GP_RELEVEL */
    char note[GP_NOTE_SIZE];
    int64_t batch;      /* names decisions made together; above 0 and below 2^53 */
    int64_t at, undone; /* Unix seconds; `undone` is 0 while it stands */
} gp_decision;

typedef GP_LIST(gp_decision) gp_decision_list;

/* Starts a decision, made now, in a batch of its own. Refuses too long a note; it may be NULL. */
gp_status gp_decision_init(gp_decision *out, gp_action action, gp_level level, const char *note,
                           gp_error *error);

/* Refuses a move to a level that the puzzle's size and variant lack: no book could ask for it. */
gp_status gp_decision_check(const gp_decision *decision, const gp_record *record,
                            const gp_levels *levels, gp_error *error);

/* Whether it would give the puzzle another status or level, or has a note to leave. */
bool gp_decision_changes(const gp_decision *decision, const gp_stored *stored);

/* Whether the puzzle has a decision of this batch that is not undone. */
gp_status gp_store_batch_stands(bool *out, gp_store *store, int64_t serial, int64_t batch,
                                gp_error *error);

/* Applies the decision to one puzzle, unless its batch has been applied to that puzzle before.
 * Call it for each puzzle of a bulk decision. */
gp_status gp_store_decide(gp_store *store, int64_t serial, const gp_decision *decision,
                          gp_error *error);

/* The first release could store and print a solved grid. One that comes in with its ledger or a
 * manifest is kept, so that the record is whole, and this rejects it and tells the reporter. It
 * does nothing to a puzzle. */
gp_status gp_store_reject_if_solved(gp_store *store, int64_t serial, gp_error *error);

/* Undoes a batch for one puzzle, or for all if `serial` is 0. With batch 0 it undoes the puzzle's
 * latest standing decision. Fails with GP_NOT_FOUND if there is nothing to undo. */
gp_status gp_store_undo(gp_store *store, int64_t serial, int64_t batch, gp_error *error);

/* Sets a puzzle's status and level from its history. The two functions above do this themselves. */
gp_status gp_store_follow_history(gp_store *store, int64_t serial, gp_error *error);

/* Appends a puzzle's decisions, oldest first. The caller frees out->items. */
gp_status gp_store_history(gp_decision_list *out, gp_store *store, int64_t serial, gp_error *error);

#endif
