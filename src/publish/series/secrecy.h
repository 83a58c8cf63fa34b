/* Keeping a withheld answer out of what other layouts and commands write. Within one layout, that
 * is the job of answers.h. */
#ifndef GP_PUBLISH_SERIES_SECRECY_H
#define GP_PUBLISH_SERIES_SECRECY_H

#include "publish/series/schedule.h"

/* Refuses to write an answer that another layout of the edition withholds, unless this one states
 * a `solution`. The ledger cannot tell, since it is bound only by issues that have been exported.
 */
gp_status gp_check_other_layouts_agree(const gp_schedule *schedule, gp_store *store,
                                       gp_error *error);

/* Warns a client that withholds an answer which its series prints sooner. */
void gp_warn_of_open_secrets(const gp_schedule *client, const gp_reporter *reporter);

/* Appends the issues of an edition and of any that it follows. A book has none. */
gp_status gp_read_promises(gp_issue_list *out, gp_store *store, const char *edition,
                           gp_error *error);
bool gp_promises_withhold(const gp_issue_list *promises, const gp_place *place);

#endif
