#include "editions/import.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/visit.h"
#include "config/levels.h"

#include <inttypes.h>
#include <string.h>

static const gp_flag flags[] = {
    {"edition", "NAME", "record them as published under this name, so that none is picked", 0},
    {"force", NULL, "add to that edition even if it is locked", 0},
    {0},
};

static void report(const gp_import *import, const gp_visit *visit)
{
    const gp_import_tally *done = &import->committed;
    gp_buffer *out = visit->out;
    if (gp_visit_wants_json(visit)) {
        gp_json json = gp_json_line(out);
        gp_import_write(&json, import);
        gp_json_end_line(&json);
        return;
    }
    gp_buffer_printf(
        out, "Added %" PRId64 " puzzle%s to %s; %" PRId64 " duplicate%s, %" PRId64 " refused.\n",
        done->added, gp_plural(done->added), gp_store_path(visit->store), done->duplicates,
        gp_plural(done->duplicates), done->refused);
    if (import->edition.serial) {
        gp_buffer_printf(out, "Recorded %" PRId64 " as published in ", done->recorded);
        gp_line_escape(out, import->edition.name);
        gp_buffer_puts(out, ".\n");
    }
}

static gp_status import_input(gp_import *import, const gp_visit *visit, const char *operand,
                              gp_error *error)
{
    gp_reader *reader;
    GP_TRY(gp_input_open(&reader, visit->args, operand, error));
    gp_status status = gp_import_read(import, reader, error);
    gp_console_clear_progress();
    gp_reader_close(reader);
    return status;
}

static gp_status import_all(gp_visit *visit, gp_error *error)
{
    gp_levels levels;
    gp_import import = {.store = visit->store,
                        .levels = &levels,
                        .edition_name = gp_args_text(visit->args, "edition"),
                        .force = gp_args_has(visit->args, "force"),
                        .batch = {.reporter = &gp_console, .complain = gp_console_error}};
    GP_TRY(gp_args_jobs(&import.batch.jobs, visit->args, error));
    GP_TRY(gp_levels_load(&levels, &gp_console, error));
    gp_console_catch_interrupts();
    gp_status status = GP_OK;
    for (size_t i = 0; status == GP_OK && i < visit->args->operands.count; i++)
        status = import_input(&import, visit, visit->args->operands.items[i], error);
    const gp_import_tally *done = &import.committed;
    if (status != GP_OK && !done->added && !done->duplicates && !done->refused)
        return status;
    report(&import, visit);
    GP_TRY(gp_print_text(&visit->listing, error));
    if (status == GP_CANCELLED || status == GP_SYSTEM)
        gp_console_note("That is only part of the input. Import it again to add the rest.");
    if (status == GP_OK && done->refused)
        return GP_FAIL(error, GP_INVALID, "%s", "");
    return status;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    /* A mistyped name is found before a database is made or anything is added. */
    for (size_t i = 0; i < args->operands.count; i++) {
        const char *operand = args->operands.items[i];
        gp_reader *reader = NULL;
        if (!gp_path_exists(operand) && strcmp(operand, "-") != 0)
            GP_TRY(gp_input_open(&reader, args, operand, error));
        gp_reader_close(reader);
    }
    return gp_visit_database(args, GP_STORE_CREATE, GP_FORMAT_JSON, import_all, error);
}

const gp_command gp_command_import = {
    .name = "import",
    .group = GP_GROUP_DATABASE,
    .summary = "Rate puzzles and add them to the database",
    .operands = "INPUT...",
    .min_operands = 1,
    .max_operands = GP_ANY_NUMBER,
    .examples = {{"import puzzles.sdm more.csv", "add them to the stock"},
                 {"import --edition 2019-2026 printed.txt",
                  "record what you have published before"}},
    .details = "A puzzle that the database has in any disguise is a duplicate, and is skipped. One "
               "without exactly one solution is refused; the rest are still added, and the exit "
               "status is 1. Both are reported by line.",
    .flags = {flags, gp_input_flags, gp_jobs_flags, gp_report_format_flags},
    .run = run,
};
