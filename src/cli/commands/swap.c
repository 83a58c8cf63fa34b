#include "cli/console.h"
#include "cli/edition_flags.h"
#include "config/levels.h"
#include "editions/supply.h"
#include "publish/series/refresh.h"

#include <string.h>

static const gp_flag flags[] = {
    {"edition", "NAME", "the edition to change [the first that owns the puzzle]", 0},
    {"number", "N", "in place of an ID: the puzzle's number in that edition", 0},
    {"date", "DATE", "in place of an ID: the date of its issue", 0},
    {"slot", "N", "which of that issue's puzzles, from 1", 0},
    {"force", NULL, "change it even if it is locked", 0},
    {"no-generate", NULL, "fail if the stock has no replacement", 0},
    {"seed", "N", "decides which puzzle is chosen [a fresh one]", 0},
    {0},
};

static gp_status note_issue(gp_store *store, const gp_edition *series, const char *date,
                            gp_error *error)
{
    gp_issue_list issues = {0};
    gp_status status = gp_store_issues(&issues, store, series->serial, error);
    for (size_t i = 0; i < issues.count; i++)
        if (strcmp(issues.items[i].date, date) == 0)
            gp_warn_of_passed_dates(&(gp_issue_list){.items = &issues.items[i], .count = 1},
                                    "If it was printed, its readers will get the wrong solution");
    free(issues.items);
    gp_console_note(
        "No file has changed yet. Refresh, or export again, every folder that has it or "
        "the next issue that prints its solution.");
    gp_note_stale_folders(store, series, &gp_console);
    return status;
}

static gp_status report(gp_visit *visit, const gp_edition *series, const gp_stored *old,
                        const gp_stored *replacement, gp_error *error)
{
    if (replacement->place.date[0])
        GP_TRY(note_issue(visit->store, series, replacement->place.date, error));
    else
        gp_console_note("No file has changed yet. Build the book again, and export again any grids "
                        "that you have drawn.");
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

typedef struct search {
    int slot; /* from 1, or 0 for any */
    int count;
    gp_stored *found;
} search;

static gp_status match_slot(void *context, const gp_stored *stored, gp_error *error)
{
    search *wanted = context;
    if (wanted->slot && stored->place.date[0] && wanted->slot != stored->place.slot + 1)
        return GP_OK;
    if (wanted->count++)
        return GP_FAIL(
            error, GP_USAGE,
            "that issue has several puzzles; choose one with --slot 1, --slot 2 and so on");
    *wanted->found = *stored;
    return GP_OK;
}

static gp_status find_old(gp_stored *out, gp_visit *visit, gp_error *error)
{
    const gp_args *args = visit->args;
    int places = gp_args_has(args, "number") + gp_args_has(args, "date");
    if (args->operands.count ? places || gp_args_has(args, "slot")
                             : !gp_args_has(args, "edition") || places != 1)
        return GP_FAIL(error, GP_USAGE, "give an ID, or --edition with either --number or --date");
    if (args->operands.count)
        return gp_store_find(out, visit->store, args->operands.items[0], error);
    search wanted = {.found = out};
    GP_TRY(gp_args_int(&wanted.slot, args, "slot", 1, INT32_MAX, error));
    GP_TRY(gp_visit_place(visit, match_slot, &wanted, error));
    return wanted.count ? GP_OK
                        : GP_FAIL(error, GP_NOT_FOUND, "that issue has no slot %d", wanted.slot);
}

static gp_status swap(gp_visit *visit, gp_error *error)
{
    const gp_args *args = visit->args;
    gp_stored old, replacement;
    gp_levels levels;
    GP_TRY(find_old(&old, visit, error));
    if (!old.edition[0])
        return GP_FAIL(error, GP_REFUSED, "no edition holds %s, so there is nothing to swap",
                       old.record.identity.id);
    GP_TRY(gp_levels_load(&levels, &gp_console, error));
    const char *name = gp_args_text(args, "edition");
    gp_supply supply = {.store = visit->store,
                        .levels = &levels,
                        .request.answer.name = name ? name : old.edition,
                        .no_generate = gp_args_has(args, "no-generate"),
                        .force = gp_args_has(args, "force"),
                        .reporter = &gp_console};
    GP_TRY(gp_args_seed(&supply.seed, args, error));
    gp_console_catch_interrupts();
    gp_status status = gp_supply_swap(&replacement, &supply, old.serial, error);
    status = gp_supply_end(&supply, status, error);
    gp_supply_free(&supply);
    return status == GP_OK ? report(visit, &supply.edition, &old, &replacement, error) : status;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    return gp_visit_database(args, GP_STORE_WRITE, GP_FORMAT_JSON, swap, error);
}

const gp_command gp_command_swap = {
    .name = "swap",
    .group = GP_GROUP_REVIEW,
    .summary = "Replace one puzzle of an edition, and leave the rest in place",
    .operands = "[ID]",
    .max_operands = 1,
    .examples = {{"swap 7K3M9Q", "give its number or date to another puzzle like it"},
                 {"swap --edition book.yaml --number 12", "replace a book's puzzle by its number"},
                 {"swap --edition herald --date 2027-03-09", "replace an issue's puzzle"}},
    .details = "The new puzzle lies between its neighbours in effort, where one can be found. "
               "Build the book or export the dates again afterwards. The old puzzle stays owned by "
               "the edition, and is never printed again.",
    .flags = {flags, gp_report_format_flags},
    .run = run,
};
