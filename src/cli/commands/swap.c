#include "cli/console.h"
#include "cli/visit.h"
#include "config/levels.h"
#include "editions/supply.h"

static const gp_flag flags[] = {
    {"edition", "NAME", "the edition to change [the first that owns the puzzle]", 0},
    {"force", NULL, "change it even if it is locked", 0},
    {"no-generate", NULL, "fail if the stock has no replacement", 0},
    {"seed", "N", "decides which puzzle is chosen [a fresh one]", 0},
    {0},
};

static gp_status report(gp_visit *visit, const gp_stored *old, const gp_stored *replacement,
                        gp_error *error)
{
    gp_console_note("No file has changed yet. %s.",
                    replacement->place.date[0]
                        ? "Export that date again to every folder that has it or the next issue, "
                          "whose block has its solution"
                        : "Build the book again, and export again any grids that you have drawn");
    if (gp_visit_wants_json(visit))
        return gp_export_stored(&visit->listing.exporter, visit->out, replacement, error);
    gp_buffer_printf(visit->out, "%s replaces %s in ", replacement->record.identity.id,
                     old->record.identity.id);
    gp_line_escape(visit->out, replacement->edition);
    gp_buffer_puts(visit->out, " (");
    gp_put_place(visit->out, &replacement->place);
    gp_buffer_puts(visit->out, ").\n");
    return GP_OK;
}

static gp_status swap(gp_visit *visit, gp_error *error)
{
    const gp_args *args = visit->args;
    gp_stored old, replacement;
    gp_levels levels;
    GP_TRY(gp_store_find(&old, visit->store, args->operands.items[0], error));
    if (!old.edition[0])
        return GP_FAIL(error, GP_REFUSED, "no edition holds %s, so there is nothing to swap",
                       old.record.identity.id);
    GP_TRY(gp_levels_load(&levels, &gp_console, error));
    const char *name = gp_args_text(args, "edition");
    gp_supply supply = {.store = visit->store,
                        .levels = &levels,
                        .request.name = name ? name : old.edition,
                        .no_generate = gp_args_has(args, "no-generate"),
                        .force = gp_args_has(args, "force"),
                        .reporter = &gp_console};
    GP_TRY(gp_args_seed(&supply.seed, args, error));
    gp_console_catch_interrupts();
    gp_status status = gp_supply_swap(&replacement, &supply, old.serial, error);
    status = gp_supply_end(&supply, status, error);
    gp_supply_free(&supply);
    return status == GP_OK ? report(visit, &old, &replacement, error) : status;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    return gp_visit_database(args, GP_STORE_WRITE, GP_FORMAT_JSON, swap, error);
}

const gp_command gp_command_swap = {
    .name = "swap",
    .group = GP_GROUP_REVIEW,
    .summary = "Replace one puzzle of an edition, and leave the rest in place",
    .operands = "ID",
    .min_operands = 1,
    .max_operands = 1,
    .examples = {{"swap 7K3M9Q", "give its number or date to another puzzle of the same order"}},
    .details = "Build the book or export the dates again afterwards. The old puzzle stays owned by "
               "the edition, so that nothing else prints it.",
    .flags = {flags, gp_report_format_flags},
    .run = run,
};
