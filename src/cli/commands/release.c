#include "base/text.h"
#include "cli/edition_flags.h"

static const gp_flag flags[] = {
    {"force", NULL, "release it even if it is locked", 0},
    {0},
};

static gp_status forget(gp_edition *edition, gp_holdings *holdings, gp_visit *visit,
                        gp_error *error)
{
    const gp_args *args = visit->args;
    GP_TRY(gp_visit_edition(edition, visit, error));
    GP_TRY(gp_edition_check_can_take_back(visit->store, edition, NULL, NULL,
                                          gp_args_has(args, "force"), "releasing it", error));
    GP_TRY(gp_store_holdings(holdings, visit->store, edition->serial, error));
    gp_issue_list issues = {0};
    gp_status status = gp_store_issues(&issues, visit->store, edition->serial, error);
    gp_warn_of_passed_dates(&issues,
                            "If they were printed, another edition may repeat their puzzles; "
                            "`gridpress recover` on their manifest.json puts them back");
    free(issues.items);
    return status == GP_OK ? gp_store_remove_edition(visit->store, edition->serial, error) : status;
}

static gp_status release(gp_visit *visit, gp_error *error)
{
    gp_edition edition;
    gp_holdings holdings = {0};
    GP_TRY(gp_store_begin(visit->store, error));
    GP_TRY(gp_store_end(visit->store, forget(&edition, &holdings, visit, error), error));
    int owned = holdings.placed + holdings.dropped;
    if (gp_visit_wants_json(visit)) {
        gp_json json = gp_json_line(visit->out);
        gp_json_string(&json, "name", edition.name);
        if (edition.title[0])
            gp_json_string(&json, "title", edition.title);
        gp_json_integer(&json, "released", owned);
        gp_json_integer(&json, "returned", holdings.returnable);
        gp_json_end_line(&json);
        return GP_OK;
    }
    gp_buffer_puts(visit->out, "Released ");
    gp_put_edition(visit->out, &edition);
    gp_buffer_printf(visit->out, ": %d puzzle%s returned to stock", holdings.returnable,
                     gp_plural(holdings.returnable));
    if (owned > holdings.returnable)
        gp_buffer_printf(visit->out, ", %d rejected or in another edition",
                         owned - holdings.returnable);
    gp_buffer_puts(visit->out, ".\n");
    return GP_OK;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    return gp_visit_database(args, GP_STORE_WRITE, GP_FORMAT_JSON, release, error);
}

const gp_command gp_command_release = {
    .name = "release",
    .group = GP_GROUP_DATABASE,
    .summary = "Return the puzzles of an edition to stock",
    .operands = "EDITION",
    .min_operands = 1,
    .max_operands = 1,
    .examples = {{"release book.yaml", "give up a book that will not be printed"}},
    .details = "The edition is forgotten, so its layout would next build a new one. Other editions "
               "can then print its puzzles. A layout's path means the edition that it built last. "
               "To take back only some issues of a series, use `withdraw`.",
    .flags = {flags, gp_report_format_flags},
    .run = run,
};
