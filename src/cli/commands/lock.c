#include "base/text.h"
#include "cli/console.h"
#include "cli/edition_flags.h"

#include <time.h>

static gp_status mark_as_printed(gp_edition *edition, gp_holdings *holdings, gp_visit *visit,
                                 gp_error *error)
{
    GP_TRY(gp_visit_edition(edition, visit, error));
    GP_TRY(gp_store_holdings(holdings, visit->store, edition->serial, error));
    if (!edition->locked)
        edition->locked = time(NULL);
    return gp_store_save_edition(visit->store, edition, error);
}

static gp_status lock(gp_visit *visit, gp_error *error)
{
    gp_edition edition;
    gp_holdings holdings = {0};
    GP_TRY(gp_store_begin(visit->store, error));
    GP_TRY(gp_store_end(visit->store, mark_as_printed(&edition, &holdings, visit, error), error));
    if (holdings.rejected)
        gp_console_note("Warning: it prints %d rejected puzzle%s.", holdings.rejected,
                        gp_plural(holdings.rejected));
    if (gp_visit_wants_json(visit)) {
        gp_json json = gp_json_line(visit->out);
        gp_json_string(&json, "name", edition.name);
        if (edition.title[0])
            gp_json_string(&json, "title", edition.title);
        gp_json_integer(&json, "puzzles", holdings.placed);
        gp_json_bool(&json, "locked", true);
        gp_json_end_line(&json);
        return GP_OK;
    }
    gp_buffer_puts(visit->out, "Locked ");
    gp_put_edition(visit->out, &edition);
    if (!edition.follows) /* a client owns none */
        gp_buffer_printf(visit->out, " with %d puzzle%s", holdings.placed,
                         gp_plural(holdings.placed));
    gp_buffer_puts(visit->out, ".\n");
    return GP_OK;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    return gp_visit_database(args, GP_STORE_WRITE, GP_FORMAT_JSON, lock, error);
}

const gp_command gp_command_lock = {
    .name = "lock",
    .group = GP_GROUP_DATABASE,
    .summary = "Mark an edition as printed",
    .operands = "EDITION",
    .min_operands = 1,
    .max_operands = 1,
    .examples = {{"lock book.yaml", "keep the puzzles of this book as they are"}},
    .details = "It can still be built again, with another page design too. Releasing it or "
               "changing its puzzles then needs --force.",
    .flags = {gp_report_format_flags},
    .run = run,
};
