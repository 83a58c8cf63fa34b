#include "base/file.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/visit.h"
#include "config/levels.h"
#include "editions/edition.h"
#include "formats/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const gp_flag flags[] = {
    {"edition", "NAME", "record them as published under this name, so that none is picked", 0},
    {"force", NULL, "add to that edition even if it is locked", 0},
    {0},
};

typedef struct tally {
    int64_t added, duplicates, refused, recorded;
} tally;

typedef struct importer {
    gp_visit *visit;
    gp_levels levels;
    gp_batch batch;
    const char *input; /* the name of the one being read */
    bool is_writing;
    gp_edition edition; /* serial 0 without --edition */
    int last_number;
    tally so_far, committed;
} importer;

static void rate(const void *context, gp_job *job)
{
    const importer *import = context;
    gp_grid solution;
    const gp_puzzle *puzzle = &job->entry.puzzle;
    if (gp_entry_accept(&job->entry, &solution))
        gp_record_rate(&job->record, puzzle, &solution, &import->levels);
}

/* The edition is looked up in each transaction, as another process may have changed it. */
static gp_status begin_writing(importer *import, gp_error *error)
{
    const gp_args *args = import->visit->args;
    gp_store *store = import->visit->store;
    GP_TRY(gp_store_begin(store, error));
    import->is_writing = true;
    gp_edition_request request = {GP_EDITION_CATALOGUE,
                                  .answer.name = gp_args_text(args, "edition")};
    if (!request.answer.name)
        return GP_OK;
    gp_holdings holdings;
    GP_TRY(gp_edition_resolve(&import->edition, store, &request, error));
    GP_TRY(gp_edition_check_unlocked(&import->edition, gp_args_has(args, "force"), "adding to it",
                                     error));
    GP_TRY(gp_edition_save(&import->edition, store, &request, error));
    GP_TRY(gp_store_holdings(&holdings, store, import->edition.serial, error));
    import->last_number = holdings.last_number;
    return GP_OK;
}

static gp_status commit(void *context, gp_error *error)
{
    importer *import = context;
    if (import->is_writing)
        GP_TRY(gp_store_end(import->visit->store, GP_OK, error));
    import->is_writing = false;
    import->committed = import->so_far;
    import->committed.refused += import->batch.refused;
    return GP_OK;
}

static gp_status record_as_published(importer *import, const gp_record *record, gp_added added,
                                     const char *place, gp_error *error)
{
    gp_store *store = import->visit->store;
    gp_edition_list owners = {0};
    gp_status status = GP_OK;
    if (!added.is_new)
        status = gp_store_editions(&owners, store, added.serial, error);
    bool is_recorded = false;
    for (size_t i = 0; i < owners.count; i++) {
        if (owners.items[i].serial == import->edition.serial)
            is_recorded = true;
        else
            gp_console_note("Warning: %s is in the edition %s too.", place, owners.items[i].name);
    }
    free(owners.items);
    if (status != GP_OK || is_recorded)
        return status;
    if (!added.is_new)
        GP_TRY(gp_store_reorient(store, added.serial, record, import->edition.serial, error));
    gp_claim claim = {.puzzle = added.serial,
                      .place = {true, ++import->last_number, .level = record->level},
                      .effort = record->rating.effort};
    import->so_far.recorded++;
    return gp_store_put_claim(store, import->edition.serial, &claim, error);
}

static gp_status take(void *context, const gp_job *job, gp_error *error)
{
    importer *import = context;
    const gp_entry *entry = &job->entry;
    if (gp_entry_is_refused(entry))
        return GP_OK;
    if (!import->is_writing)
        GP_TRY(begin_writing(import, error));
    char place[GP_MESSAGE_SIZE], source[2 * GP_LABEL_SIZE];
    snprintf(place, sizeof place, "%s:%" PRId64, import->input, entry->line);
    snprintf(source, sizeof source, entry->source[0] ? "%.255s (%s)" : "%.255s",
             gp_path_name(place), entry->source);
    gp_added added;
    gp_status status =
        gp_store_add(&added, import->visit->store, &job->record, source, entry->title, error);
    if (status == GP_REFUSED) {
        gp_console_note("%s: %s", place, error->message);
        import->so_far.refused++;
        return GP_OK;
    }
    GP_TRY(status);
    import->so_far.added += added.is_new;
    import->so_far.duplicates += !added.is_new;
    if (!added.is_new)
        gp_console_note("%s: duplicate of %s", place, job->record.identity.id);
    return import->edition.serial ? record_as_published(import, &job->record, added, place, error)
                                  : GP_OK;
}

static void report(const importer *import)
{
    const tally *done = &import->committed;
    gp_buffer *out = import->visit->out;
    if (gp_visit_wants_json(import->visit)) {
        gp_json json = gp_json_line(out);
        gp_json_integer(&json, "added", done->added);
        gp_json_integer(&json, "duplicates", done->duplicates);
        gp_json_integer(&json, "refused", done->refused);
        gp_json_string(&json, "edition", import->edition.serial ? import->edition.name : NULL);
        gp_json_integer(&json, "recorded", done->recorded);
        gp_json_end_line(&json);
        return;
    }
    gp_buffer_printf(
        out, "Added %" PRId64 " puzzle%s to %s; %" PRId64 " duplicate%s, %" PRId64 " refused.\n",
        done->added, gp_plural(done->added), gp_store_path(import->visit->store), done->duplicates,
        gp_plural(done->duplicates), done->refused);
    if (import->edition.serial) {
        gp_buffer_printf(out, "Recorded %" PRId64 " as published in ", done->recorded);
        gp_line_escape(out, import->edition.name);
        gp_buffer_puts(out, ".\n");
    }
}

static gp_status import_input(importer *import, const char *operand, gp_error *error)
{
    gp_reader *reader;
    GP_TRY(gp_input_open(&reader, import->visit->args, operand, error));
    import->input = gp_reader_name(reader);
    gp_status status = gp_batch_run(&import->batch, reader, error);
    gp_reader_close(reader);
    return status == GP_OK ? commit(import, error) : status;
}

static gp_status import_all(gp_visit *visit, gp_error *error)
{
    importer import = {
        .visit = visit,
        .batch = {"importing", .work = rate, .take = take, .pause = commit, .context = &import}};
    GP_TRY(gp_args_jobs(&import.batch.jobs, visit->args, error));
    GP_TRY(gp_levels_load(&import.levels, &gp_console, error));
    gp_console_catch_interrupts();
    gp_status status = GP_OK;
    for (size_t i = 0; status == GP_OK && i < visit->args->operands.count; i++)
        status = import_input(&import, visit->args->operands.items[i], error);
    const tally *done = &import.committed;
    if (status != GP_OK && !done->added && !done->duplicates && !done->refused)
        return status;
    report(&import);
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
