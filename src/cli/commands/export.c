#include "base/file.h"
#include "base/random.h"
#include "base/text.h"
#include "cli/art_flags.h"
#include "cli/console.h"
#include "cli/filter_flags.h"
#include "generate/seen.h"
#include "publish/book/as_printed.h"
#include "store/stock.h"

#include <inttypes.h>
#include <string.h>

static const gp_flag flags[] = {
    {"format", "FORMAT",
     "text, json, line, csv, sdm, sdk, sdx, opensudoku or ipuz; or pdf, eps, svg or png to draw "
     "each grid [the ending of -o, else text]",
     0},
    {"output", "FILE", "the file to write, or the folder to draw into [standard output]", 'o'},
    {"plain", NULL, "draw an edition's grids in digits, without the look of its book", 0},
    {0},
};

typedef struct exporter {
    gp_visit visit;
    const char *path; /* or NULL */
    gp_output *output;
    bool draws;
    gp_art_format art_format;
    gp_art art;
    gp_as_printed *printed; /* or NULL */
    gp_seen numbers;        /* a book's sections may each count from 1 */
    int64_t count, total;
} exporter;

/* The formats that draw are numbered after those that write. */
static gp_status choose_format(exporter *export, gp_error *error)
{
    const char *names[GP_FORMAT_COUNT + GP_ART_FORMAT_COUNT];
    memcpy((void *)names, (const void *)gp_format_names, sizeof gp_format_names);
    memcpy((void *)(names + GP_FORMAT_COUNT), (const void *)gp_art_format_names,
           sizeof gp_art_format_names);
    int format = GP_FORMAT_TEXT;
    for (int i = 0; export->path && i < (int)GP_COUNT_OF(names); i++)
        format = gp_same_name(gp_path_extension(export->path), names[i]) ? i : format;
    if (format >= GP_FORMAT_COUNT)
        return GP_FAIL(error, GP_USAGE,
                       "%s: each grid is drawn in a file of its own, so name a folder, as in "
                       "--format %s -o grids",
                       export->path, names[format]);
    GP_TRY(gp_args_choice(&format, export->visit.args, "format", names, GP_COUNT_OF(names), error));
    export->draws = format >= GP_FORMAT_COUNT;
    if (export->draws)
        export->art_format = (gp_art_format)(format - GP_FORMAT_COUNT);
    else
        export->visit.listing.exporter.format = (gp_format)format;
    if (export->draws && !export->path)
        return GP_FAIL(error, GP_USAGE,
                       "--format %s makes a file for each grid; name a folder with -o",
                       names[format]);
    return GP_OK;
}

static void name_files(gp_buffer *stem, exporter *export, const gp_stored *stored)
{
    const gp_place *place = &stored->place;
    if (!gp_args_has(export->visit.args, "edition") || !place->placed) {
        gp_buffer_puts(stem, stored->record.identity.id);
        return;
    }
    bool is_first = place->slot == 0;
    if (place->date[0]) {
        gp_buffer_puts(stem, place->date);
    } else {
        gp_buffer_printf(stem, "%03d", place->number);
        is_first = gp_seen_add(&export->numbers, gp_hash_mix(0, (uint64_t)place->number));
    }
    if (!is_first)
        gp_buffer_printf(stem, "-%d", place->slot + 1);
}

static gp_status draw_one(exporter *export, const gp_stored *stored, gp_error *error)
{
    gp_buffer stem = {0};
    name_files(&stem, export, stored);
    if (stored->status == GP_REJECTED)
        gp_console_note("Warning: the puzzle in %s-puzzle has been rejected.", stem.data);
    const gp_record *record = &stored->record;
    gp_grid_view views[] = {{.puzzle = &record->puzzle},
                            {.puzzle = &record->puzzle, .entries = &record->solution}};
    gp_grid_files files = export->art.files;
    if (export->printed && gp_as_printed_find(&files.style, views, export->printed, stored))
        files.style = gp_art_restyled(&export->art, export->visit.args, files.style);
    gp_status status = gp_stage_grid_pair(&files, export->path, stem.data, views, error);
    gp_buffer_free(&stem);
    return status;
}

/* The puzzles are worth having even when the layout can no longer be read. */
static void find_look(exporter *export)
{
    const gp_args *args = export->visit.args;
    if (!export->draws || !gp_args_has(args, "edition") || gp_args_has(args, "plain"))
        return;
    const bool in_black = export->art.files.raster.one_bit || export->art.files.style.solid_only;
    gp_error error;
    if (gp_as_printed_open(&export->printed, export->visit.store, gp_args_text(args, "edition"),
                           in_black, &error) != GP_OK)
        gp_console_note("Warning: these grids are in plain digits, not as the book shows them: %s.",
                        error.message);
}

/* gp_output_end() reports a write that has failed. */
static gp_status write_out(exporter *export, gp_error *error)
{
    gp_buffer *text = export->visit.out;
    if (!export->path || export->draws)
        return gp_print_text(&export->visit.listing, error);
    gp_output_write(export->output, text->data, text->length);
    gp_buffer_truncate(text, 0);
    return GP_OK;
}

static gp_status export_one(void *context, const gp_stored *stored, gp_error *error)
{
    exporter *export = context;
    GP_TRY(gp_check_cancelled(&gp_console, error));
    export->count++;
    if (export->path)
        gp_report_progress(&gp_console, "exporting", export->count, export->total);
    if (export->draws)
        return draw_one(export, stored, error);
    GP_TRY(gp_export_stored(&export->visit.listing.exporter, export->visit.out, stored, error));
    return write_out(export, error);
}

static gp_status export_all(exporter *export, gp_error *error)
{
    gp_visit *visit = &export->visit;
    gp_filter filter;
    GP_TRY(gp_visit_filter(&filter, visit, error));
    if (export->draws)
        GP_TRY(gp_art_open(&export->art, visit->args, export->art_format, export->output, error));
    else if (export->path)
        GP_TRY(gp_output_begin(export->output, export->path, error));
    find_look(export);
    GP_TRY(gp_store_count(&export->total, visit->store, &filter, error));
    if (filter.limit && filter.limit < export->total)
        export->total = filter.limit;
    GP_TRY(gp_store_each(visit->store, &filter, export_one, export, error));
    if (export->count == 0 && export->path)
        return GP_FAIL(error, GP_NOT_FOUND, "no puzzles match, so nothing was written");
    if (export->count == 0)
        gp_console_note("No puzzles match.");
    gp_export_finish(&visit->listing.exporter, visit->out);
    GP_TRY(write_out(export, error));
    if (export->path && !export->draws)
        GP_TRY(gp_output_end(export->output, error));
    return gp_output_publish(export->output, error);
}

static gp_status open_and_export(exporter *export, gp_error *error)
{
    const gp_args *args = export->visit.args;
    GP_TRY(choose_format(export, error));
    GP_TRY(gp_database_open(&export->visit.store, args, GP_STORE_READ, error));
    gp_store_protect(export->visit.store, export->output);
    if (gp_args_has(args, "edition")) /* which may be the path of its layout */
        gp_output_protect(export->output, gp_args_text(args, "edition"));
    if (gp_args_has(args, "pattern"))
        gp_output_protect(export->output, gp_args_text(args, "pattern"));
    if (export->path)
        gp_console_catch_interrupts();
    GP_TRY(export_all(export, error));
    if (export->path)
        gp_console_note("%s %" PRId64 " puzzle%s %s %s.", export->draws ? "Drew" : "Wrote",
                        export->count, gp_plural(export->count),
                        export->draws ? "with solutions in" : "to", export->path);
    return GP_OK;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    exporter export = {.visit = {.args = args, .out = &export.visit.listing.text},
                       .path = gp_args_text(args, "output"),
                       .output = gp_output_new()};
    if (export.path && strcmp(export.path, "-") == 0)
        export.path = NULL;
    export.visit.listing.exporter.title = gp_args_text(args, "edition");
    gp_status status = open_and_export(&export, error);
    gp_seen_free(&export.numbers);
    gp_as_printed_free(export.printed);
    gp_art_close(&export.art);
    gp_output_free(export.output);
    gp_store_close(export.visit.store);
    gp_listing_free(&export.visit.listing);
    return status;
}

const gp_command gp_command_export = {
    .name = "export",
    .group = GP_GROUP_DATABASE,
    .summary = "Write stored puzzles to a file, or draw each one",
    .examples = {{"export --level easy --unused -o easy.csv", "for a spreadsheet"},
                 {"export --edition book.yaml --format ipuz", "a book's puzzles, in order"},
                 {"export --edition book.yaml --format svg -o grids",
                  "001-puzzle.svg, 001-solution.svg and so on, to lay out elsewhere"}},
    .details = "`gridpress import` reads every format back but text and the drawn ones. Exporting "
               "claims nothing: the puzzles stay in stock.",
    .flags = {flags, gp_order_flags, gp_filter_flags, gp_art_flags},
    .run = run,
};
