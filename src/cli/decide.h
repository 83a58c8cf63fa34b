/* What `approve`, `reject`, `relevel` and `undo` share. */
#ifndef GP_CLI_DECIDE_H
#define GP_CLI_DECIDE_H

#include "cli/visit.h"
#include "store/decisions.h"

/* --note */
extern const gp_flag gp_decision_flags[];

/* Applies the decision to the first `count` operands, all or none, and prints each puzzle's new
 * state. With NULL it undoes the latest decision on each. */
gp_status gp_decide_operands(gp_visit *visit, size_t count, const gp_decision *decision,
                             gp_error *error);

/* The same for any IDs. */
gp_status gp_decide_ids(gp_visit *visit, const char *const *ids, size_t count,
                        const gp_decision *decision, gp_error *error);

/* Approves or rejects every operand. */
gp_status gp_judge_operands(gp_visit *visit, gp_action action, gp_error *error);

#endif
