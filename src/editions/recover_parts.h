/* What the recovery of books and of series share. */
#ifndef GP_EDITIONS_RECOVER_PARTS_H
#define GP_EDITIONS_RECOVER_PARTS_H

#include "editions/recover.h"

/* Checks that the dates are dates, and that each issue has its slots in order. */
gp_status gp_check_issue_entries(const gp_manifest *manifest, gp_error *error);

/* Makes the ledger's issues agree with the manifest's, once their puzzles have been claimed. */
gp_status gp_recover_issues(gp_recovery *job, gp_store *store, gp_error *error);

/* Once every manifest is in: fails if the series' numbers do not rise, and warns of a solution that
 * has no puzzle. */
gp_status gp_check_recovered_issues(const gp_recovery *job, gp_store *store,
                                    const gp_reporter *reporter, gp_error *error);

#endif
