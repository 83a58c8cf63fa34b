#include "publish/export.h"

#include "base/random.h"
#include "generate/seen.h"
#include "publish/series/secrecy.h"
#include "publish/variant_words.h"
#include "publish/web/loose.h"
#include "store/describe.h"
#include "store/pack.h"
#include "store/stock.h"

#include <string.h>

typedef struct exporter {
    gp_export *export;
    gp_store *store;
    gp_exporter writer;
    gp_buffer text; /* not yet written out */
    gp_pack *pack;
    gp_art art;
    gp_wording *wording;    /* of pages, and of rules online */
    gp_as_printed *printed; /* or NULL */
    gp_seen numbers;        /* a book's sections may each count from 1 */
    gp_issue_list promises; /* a series' days for its solutions */
} exporter;

gp_export_formats gp_export_formats_list(void)
{
    gp_export_formats list = {{[GP_EXPORT_SQLITE] = "sqlite", [GP_EXPORT_HTML] = "html"}};
    memcpy((void *)list.names, (const void *)gp_format_names, sizeof gp_format_names);
    memcpy((void *)(list.names + GP_EXPORT_FIRST_ART), (const void *)gp_art_format_names,
           sizeof gp_art_format_names);
    return list;
}

bool gp_export_fills_folder(int format)
{
    return format > GP_EXPORT_SQLITE;
}

gp_format gp_export_written_as(int format)
{
    return format < GP_EXPORT_SQLITE ? (gp_format)format : GP_FORMAT_JSON;
}

static gp_art_format art_format_of(int format)
{
    return format < GP_EXPORT_FIRST_ART ? GP_ART_SVG
                                        : (gp_art_format)(format - GP_EXPORT_FIRST_ART);
}

static gp_ladder ladder_of(const gp_export *export)
{
    bool teaches = export->handout.filter.order.teaches != GP_NO_TECHNIQUE;
    for (size_t i = 0; i < export->columns.count; i++)
        teaches |= strcmp(export->columns.items[i]->name, "teaches") == 0;
    return teaches ? GP_LADDER_TEACHING : GP_LADDER_RATING;
}

static void name_files(gp_buffer *stem, exporter *job, const gp_stored *stored)
{
    const gp_export *export = job->export;
    const gp_place *place = &stored->place;
    if (!(export->handout.filter.edition || export->handout.claim) || !place->placed) {
        gp_buffer_puts(stem, stored->record.identity.id);
        return;
    }
    bool is_first = place->slot == 0;
    if (place->date[0]) {
        gp_buffer_puts(stem, place->date);
    } else {
        gp_buffer_printf(stem, "%03d", place->number);
        is_first = gp_seen_add(&job->numbers, gp_hash_mix(0, (uint64_t)place->number));
    }
    if (!is_first)
        gp_buffer_printf(stem, "-%d", place->slot + 1);
}

static gp_status draw_one(exporter *job, const char *stem, const gp_stored *stored, gp_error *error)
{
    gp_export *export = job->export;
    if (stored->status == GP_REJECTED)
        gp_report_note(export->reporter, "Warning: the puzzle in %s-puzzle has been rejected.",
                       stem);
    const gp_record *record = &stored->record;
    gp_grid_view views[] = {{.puzzle = &record->puzzle},
                            {.puzzle = &record->puzzle, .entries = &record->solution}};
    gp_grid_files files = job->art.files;
    if (job->printed && gp_as_printed_find(&files.style, views, job->printed, stored))
        files.style = gp_art_restyled(&job->art, files.style);
    const bool is_withheld = gp_promises_withhold(&job->promises, &stored->place);
    export->withheld += is_withheld;
    return gp_stage_grid_pair(&files, export->path, stem, views, is_withheld, error);
}

static gp_status write_page(exporter *job, const char *stem, const gp_stored *stored,
                            gp_error *error)
{
    const gp_export *export = job->export;
    if (stored->status == GP_REJECTED)
        gp_report_note(export->reporter, "Warning: puzzle %s has been rejected.", stem);
    return gp_stage_web_page(&job->art.files, export->path, stem, job->printed, job->wording,
                             stored, error);
}

/* The puzzles are worth having even when the layout can no longer be read. */
static void find_look(exporter *job)
{
    const gp_export *export = job->export;
    if (!gp_export_fills_folder(export->format) || !export->edition || export->is_plain)
        return;
    const bool in_black = job->art.files.raster.one_bit || job->art.files.style.solid_only;
    const gp_colouring colouring = export->format == GP_EXPORT_HTML ? GP_SHOWN_IN_COLOUR
                                   : in_black                       ? GP_SHOWN_IN_BLACK
                                                                    : GP_SHOWN_AS_PRINTED;
    gp_error error;
    if (gp_as_printed_open(&job->printed, job->store, export->edition, colouring, &error) != GP_OK)
        gp_report_note(export->reporter,
                       "Warning: these grids are in plain digits, not as the book shows them: %s.",
                       error.message);
}

static gp_status print(exporter *job, gp_error *error)
{
    const gp_status status = job->export->print(gp_buffer_text(&job->text), error);
    gp_buffer_truncate(&job->text, 0);
    return status;
}

/* gp_output_end() reports a write that has failed. Nothing is printed before it is claimed. */
static gp_status write_out(exporter *job, gp_error *error)
{
    const gp_export *export = job->export;
    gp_buffer *text = &job->text;
    if (!export->path)
        return export->handout.claim ? GP_OK : print(job, error);
    gp_output_write(export->output, text->data, text->length);
    gp_buffer_truncate(text, 0);
    return GP_OK;
}

static gp_status write_one(exporter *job, gp_buffer *text, const gp_stored *stored, gp_error *error)
{
    gp_export *export = job->export;
    gp_exporter *writer = &job->writer;
    gp_arena arena = {0};
    if (job->wording) {
        writer->rules = gp_wording_online_rules(&arena, job->wording, &stored->record.puzzle.rules);
        /* These forms go to players, and a series or its clients may be keeping the answer. */
        writer->with_solution = !stored->place.date[0];
    }
    const gp_status status = gp_export_stored(writer, text, stored, error);
    gp_arena_free(&arena);
    writer->rules = NULL;
    GP_TRY(status);
    if (export->format == GP_EXPORT_SQLITE)
        return gp_pack_add(job->pack, text->data, error);
    if (export->columns.count && writer->format == GP_FORMAT_CSV)
        GP_TRY(gp_columns_cut_csv(text, &export->columns, error));
    else if (export->columns.count)
        gp_columns_cut_json(text, &export->columns);
    gp_buffer_append(&job->text, text->data, text->length);
    return write_out(job, error);
}

static gp_status export_one(void *context, const gp_stored *stored, gp_error *error)
{
    exporter *job = context;
    gp_export *export = job->export;
    GP_TRY(gp_check_cancelled(export->reporter, error));
    export->count++;
    if (export->path)
        gp_report_progress(export->reporter, "exporting", export->count, export->handout.count);
    gp_buffer text = {0};
    gp_status status;
    if (gp_export_fills_folder(export->format)) {
        name_files(&text, job, stored);
        status = (export->format == GP_EXPORT_HTML ? write_page : draw_one)(job, text.data, stored,
                                                                            error);
    } else {
        status = write_one(job, &text, stored, error);
    }
    gp_buffer_free(&text);
    return status;
}

/* Scripts count a CSV's columns, so it gains `marks` only once the database has some. */
static gp_status choose_columns(exporter *job, gp_error *error)
{
    const gp_filter everything = GP_FILTER_INIT;
    gp_shelf_list shelves = {0};
    const gp_status status = gp_store_shelves(&shelves, job->store, &everything, error);
    job->writer.omits_marks = true;
    for (size_t i = 0; i < shelves.count; i++)
        job->writer.omits_marks &= !gp_traits_of(shelves.items[i].variant).has_marks;
    free(shelves.items);
    return status;
}

static gp_status start_files(exporter *job, gp_error *error)
{
    gp_export *export = job->export;
    const gp_format format = job->writer.format;
    if (format == GP_FORMAT_CSV && !export->columns.count)
        GP_TRY(choose_columns(job, error));
    if (export->format == GP_EXPORT_HTML || format == GP_FORMAT_FPUZZLES ||
        format == GP_FORMAT_LINK)
        GP_TRY(gp_wording_load(&job->wording, NULL, NULL, export->reporter, error));
    if (gp_export_fills_folder(export->format))
        return gp_art_open(&job->art, &export->art, art_format_of(export->format), export->output,
                           error);
    if (export->path)
        GP_TRY(gp_output_begin(export->output, export->path, error));
    if (export->format == GP_EXPORT_SQLITE)
        return gp_pack_start(&job->pack, export->path, &export->columns, error);
    return GP_OK;
}

static gp_status stage_all(exporter *job, gp_error *error)
{
    gp_export *export = job->export;
    GP_TRY(gp_hand_out(&export->handout, job->store, export_one, job, error));
    if (export->count == 0 && export->path)
        return GP_FAIL(error, GP_NOT_FOUND, "no puzzles match, so nothing was written");
    if (export->count == 0)
        gp_report_note(export->reporter, "No puzzles match.");
    if (export->format >= GP_EXPORT_SQLITE)
        return job->pack ? gp_pack_stage(job->pack, export->output, error) : GP_OK;
    gp_export_finish(&job->writer, &job->text);
    GP_TRY(write_out(job, error));
    return export->path ? gp_output_end(export->output, error) : GP_OK;
}

static gp_status export_all(exporter *job, gp_error *error)
{
    const gp_export *export = job->export;
    GP_TRY(start_files(job, error));
    find_look(job);
    if (export->format >= GP_EXPORT_FIRST_ART && export->edition)
        GP_TRY(gp_read_promises(&job->promises, job->store, export->edition, error));
    if (export->handout.claim) {
        GP_TRY(gp_store_begin(job->store, error));
        GP_TRY(gp_store_end(job->store, stage_all(job, error), error));
    } else {
        GP_TRY(stage_all(job, error));
    }
    return export->path ? gp_output_publish(export->output, error) : print(job, error);
}

gp_status gp_export_run(gp_export *export, gp_store *store, gp_error *error)
{
    if (export->format == GP_EXPORT_SQLITE && !export->columns.count)
        export->columns = gp_usual_columns();
    gp_store_protect(store, export->output);
    if (export->edition) /* which may be the path of its layout */
        gp_output_protect(export->output, export->edition);
    exporter job = {.export = export,
                    .store = store,
                    .writer = {.format = gp_export_written_as(export->format),
                               .title = export->title,
                               .ladder = ladder_of(export)}};
    const gp_status status = export_all(&job, error);
    gp_pack_free(job.pack);
    gp_wording_free(job.wording);
    gp_seen_free(&job.numbers);
    free(job.promises.items);
    gp_as_printed_free(job.printed);
    gp_art_close(&job.art);
    gp_buffer_free(&job.text);
    return status;
}
