/* Saying which edition is meant, and showing the question when that is in doubt. */
#ifndef GP_CLI_EDITION_FLAGS_H
#define GP_CLI_EDITION_FLAGS_H

#include "cli/visit.h"
#include "config/date.h"
#include "editions/edition.h"

/* --edition, --new-edition and --join, for a command that builds from a layout. */
extern const gp_flag gp_answer_flags[];
gp_status gp_args_answer(gp_answer *out, const gp_args *args, gp_error *error);

/* If the build failed with a question, prints it with this command line once for each answer, and
 * empties the message. Frees the question, and returns `status`. */
gp_status gp_show_question(gp_question *question, const gp_args *args, gp_status status,
                           gp_error *error);

/* Leaves *out as it is when the flag was not given. */
gp_status gp_args_date(gp_date *out, const gp_args *args, const char *name, gp_error *error);

/* Narrows the filter by whichever of --edition, --from and --to were given. */
gp_status gp_args_issues(gp_filter *filter, const gp_args *args, gp_store *store, gp_error *error);

/* Visits the puzzles that --edition prints at --number or --date, and fails if there are none. */
gp_status gp_visit_place(gp_visit *visit, gp_stored_visitor *each, void *context, gp_error *error);

/* Finds the edition that the first operand names, and says so if that has another reading. */
gp_status gp_visit_edition(gp_edition *out, const gp_visit *visit, gp_error *error);

/* Appends the edition's name, and any title in brackets. */
void gp_put_edition(gp_buffer *out, const gp_edition *edition);

/* Warns if any of these issues was exported for today or an earlier date. */
void gp_warn_of_passed_dates(const gp_issue_list *issues, const char *consequence);

#endif
