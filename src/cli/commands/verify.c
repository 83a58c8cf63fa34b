#include "base/text.h"
#include "cli/console.h"
#include "cli/visit.h"
#include "store/upkeep.h"

#include <inttypes.h>

static void print_fault(void *context, const char *text)
{
    (void)context;
    gp_console_error(text);
}

static gp_status verify(gp_visit *visit, gp_error *error)
{
    gp_audit audit = {.fault = print_fault};
    GP_TRY(gp_store_verify(&audit, visit->store, error));
    if (audit.shared)
        gp_console_note("%" PRId64 " puzzle%s in more than one edition; the view ledger_list shows "
                        "which.",
                        audit.shared, audit.shared == 1 ? " is" : "s are");
    if (gp_visit_wants_json(visit)) {
        gp_json json = gp_json_line(visit->out);
        gp_json_integer(&json, "checked", audit.checked);
        gp_json_integer(&json, "faults", audit.faults);
        gp_json_integer(&json, "shared", audit.shared);
        gp_json_end_line(&json);
    } else {
        gp_buffer_printf(visit->out, "Checked %" PRId64 " puzzle%s in %s: %" PRId64 " fault%s.\n",
                         audit.checked, gp_plural(audit.checked), gp_store_path(visit->store),
                         audit.faults, gp_plural(audit.faults));
    }
    GP_TRY(gp_print_text(&visit->listing, error));
    if (audit.faults)
        return GP_FAIL(error, GP_INVALID,
                       "the database has faults; if any does not say how to mend it, the file is "
                       "damaged, so restore a backup");
    return GP_OK;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    return gp_visit_database(args, GP_STORE_READ, GP_FORMAT_JSON, verify, error);
}

const gp_command gp_command_verify = {
    .name = "verify",
    .group = GP_GROUP_UPKEEP,
    .summary = "Check the database and every puzzle in it",
    .examples = {{"verify", "exit with 1, and list the faults, if there are any"}},
    .details = "Each puzzle must have exactly one solution, which must be the stored one, and its "
               "own ID. The file, the counts, the decisions and the ledger are checked too. "
               "Nothing is changed, and other commands can run meanwhile.",
    .flags = {gp_report_format_flags},
    .run = run,
};
