#include "editions/import.h"

#include "base/file.h"
#include "editions/catalogue.h"
#include "formats/check.h"

#include <inttypes.h>
#include <stdio.h>

static void rate(const void *context, gp_job *job)
{
    const gp_import *import = context;
    gp_grid solution;
    const gp_puzzle *puzzle = &job->entry.puzzle;
    if (gp_entry_accept(&job->entry, &solution))
        gp_record_rate(&job->record, puzzle, &solution, import->levels);
}

/* The edition is looked up in each transaction, as another process may have changed it. */
static gp_status begin_writing(gp_import *import, gp_error *error)
{
    gp_store *store = import->store;
    GP_TRY(gp_store_begin(store, error));
    import->is_writing = true;
    if (!import->edition_name)
        return GP_OK;
    return gp_edition_open_catalogue(&import->edition, &import->last_number, store,
                                     import->edition_name, import->force, error);
}

static gp_status commit(void *context, gp_error *error)
{
    gp_import *import = context;
    if (import->is_writing)
        GP_TRY(gp_store_end(import->store, GP_OK, error));
    import->is_writing = false;
    import->committed = import->so_far;
    import->committed.refused += import->batch.refused;
    return GP_OK;
}

static gp_status record_as_published(gp_import *import, const gp_record *record, gp_added added,
                                     const char *place, gp_error *error)
{
    gp_store *store = import->store;
    gp_edition_list owners = {0};
    gp_status status = GP_OK;
    if (!added.is_new)
        status = gp_store_editions(&owners, store, added.serial, error);
    bool is_recorded = false;
    for (size_t i = 0; i < owners.count; i++) {
        if (owners.items[i].serial == import->edition.serial)
            is_recorded = true;
        else
            gp_report_note(import->batch.reporter, "Warning: %s is in the edition %s too.", place,
                           owners.items[i].name);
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
    gp_import *import = context;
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
        gp_store_add(&added, import->store, &job->record, source, entry->title, error);
    if (status == GP_REFUSED) {
        gp_report_note(import->batch.reporter, "%s: %s", place, error->message);
        import->so_far.refused++;
        return GP_OK;
    }
    GP_TRY(status);
    import->so_far.added += added.is_new;
    import->so_far.duplicates += !added.is_new;
    if (!added.is_new)
        gp_report_note(import->batch.reporter, "%s: duplicate of %s", place, added.id);
    return import->edition.serial ? record_as_published(import, &job->record, added, place, error)
                                  : GP_OK;
}

gp_status gp_import_read(gp_import *import, gp_reader *reader, gp_error *error)
{
    gp_batch *batch = &import->batch;
    batch->task = "importing";
    batch->work = rate;
    batch->take = take;
    batch->pause = commit;
    batch->context = import;
    import->input = gp_reader_name(reader);
    GP_TRY(gp_batch_work(batch, reader, error));
    return commit(import, error);
}

void gp_import_write(gp_json *json, const gp_import *import)
{
    const gp_import_tally *done = &import->committed;
    gp_json_integer(json, "added", done->added);
    gp_json_integer(json, "duplicates", done->duplicates);
    gp_json_integer(json, "refused", done->refused);
    gp_json_string(json, "edition", import->edition.serial ? import->edition.name : NULL);
    gp_json_integer(json, "recorded", done->recorded);
}
