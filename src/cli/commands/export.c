#include "base/file.h"
#include "base/random.h"
#include "base/text.h"
#include "cli/art_flags.h"
#include "cli/console.h"
#include "cli/filter_flags.h"
#include "editions/handout.h"
#include "generate/seen.h"
#include "publish/series/secrecy.h"
#include "publish/variant_words.h"
#include "publish/web/loose.h"
#include "store/pack.h"

#include <inttypes.h>
#include <string.h>

static const gp_flag flags[] = {
    {"format", "FORMAT",
     "text, json, line, csv, sdm, sdk, sdx, opensudoku, ipuz, fpuzzles or sqlite; link for an "
     "address on SudokuPad, or html for a playable page, for each; or pdf, eps, svg or png to draw "
     "each grid [the ending of -o, else text]",
     0},
    {"output", "FILE", "the file to write, or the folder to draw into [standard output]", 'o'},
    {"claim", "NAME", "take unused puzzles and record them as this edition, so none goes out twice",
     0},
    {"force", NULL, "add to that edition even if it is locked", 0},
    {"sort", "KEYS",
     "by level, rating, effort, minutes, clues, size, variant, number, added or id, as in "
     "level,-effort; a minus is from high to low [oldest first]",
     0},
    {"columns", "NAMES", "for csv, json and sqlite: only these, as in id,puzzle,solution", 0},
    {"plain", NULL, "draw an edition's grids in digits, without the look of its book", 0},
    {0},
};

/* What an export makes. */
typedef enum product {
    TEXT,
    PACK,
    PAGES,
    DRAWINGS,
} product;

typedef struct exporter {
    gp_visit visit;
    const char *path; /* or NULL */
    gp_output *output;
    product makes;
    gp_handout handout;
    gp_columns columns;
    gp_pack *pack;
    gp_art_format art_format;
    gp_art art;
    gp_wording *wording;    /* of pages, and of rules online */
    gp_as_printed *printed; /* or NULL */
    gp_seen numbers;        /* a book's sections may each count from 1 */
    gp_issue_list promises; /* a series' days for its solutions */
    int64_t count, withheld;
} exporter;

/* The formats that are not text are numbered after those that are. */
enum {
    SQLITE_FORMAT = GP_FORMAT_COUNT,
    HTML_FORMAT,
    FIRST_ART_FORMAT,
    FORMAT_COUNT = FIRST_ART_FORMAT + GP_ART_FORMAT_COUNT
};

static bool fills_folder(const exporter *export)
{
    return export->makes > PACK;
}

static gp_status choose_format(exporter *export, gp_error *error)
{
    const char *names[FORMAT_COUNT] = {[SQLITE_FORMAT] = "sqlite", [HTML_FORMAT] = "html"};
    memcpy((void *)names, (const void *)gp_format_names, sizeof gp_format_names);
    memcpy((void *)(names + FIRST_ART_FORMAT), (const void *)gp_art_format_names,
           sizeof gp_art_format_names);
    const char *ending = export->path ? gp_path_extension(export->path) : "";
    int format = gp_matches_any(ending, (const char *[]){"db", "sqlite3", NULL}) ? SQLITE_FORMAT
                                                                                 : GP_FORMAT_TEXT;
    for (int i = 0; i < FORMAT_COUNT; i++)
        format = gp_same_name(ending, names[i]) ? i : format;
    if (format > SQLITE_FORMAT)
        return GP_FAIL(error, GP_USAGE,
                       "%s: each grid is drawn in a file of its own, so name a folder, as in "
                       "--format %s -o grids",
                       export->path, names[format]);
    GP_TRY(gp_args_choice(&format, export->visit.args, "format", names, FORMAT_COUNT, error));
    export->makes = format < SQLITE_FORMAT    ? TEXT
                    : format == SQLITE_FORMAT ? PACK
                    : format == HTML_FORMAT   ? PAGES
                                              : DRAWINGS;
    export->art_format =
        export->makes == DRAWINGS ? (gp_art_format)(format - FIRST_ART_FORMAT) : GP_ART_SVG;
    export->visit.listing.exporter.format =
        export->makes == TEXT ? (gp_format)format : GP_FORMAT_JSON;
    if (export->makes == TEXT || export->path)
        return GP_OK;
    if (export->makes == PACK)
        return GP_FAIL(error, GP_USAGE, "--format sqlite makes a file; name it with -o");
    return GP_FAIL(error, GP_USAGE, "--format %s makes a file for each grid; name a folder with -o",
                   names[format]);
}

static gp_status read_columns(exporter *export, gp_error *error)
{
    gp_exporter *writer = &export->visit.listing.exporter;
    const char *names = gp_args_text(export->visit.args, "columns");
    if (!names) {
        export->columns = export->makes == PACK ? gp_usual_columns() : (gp_columns){0};
        return GP_OK;
    }
    if (fills_folder(export) ||
        (writer->format != GP_FORMAT_JSON && writer->format != GP_FORMAT_CSV))
        return GP_FAIL(error, GP_USAGE, "--columns needs --format csv, json or sqlite");
    if (gp_columns_parse(&export->columns, names, error) != GP_OK)
        return gp_args_blame("columns", error);
    for (size_t i = 0; i < export->columns.count; i++)
        if (strcmp(export->columns.items[i]->name, "teaches") == 0)
            writer->ladder = GP_LADDER_TEACHING;
    return GP_OK;
}

static gp_status read_handout(gp_handout *handout, const gp_args *args, gp_error *error)
{
    const char *keys = gp_args_text(args, "sort");
    handout->claim = gp_args_text(args, "claim");
    handout->force = gp_args_has(args, "force");
    if (handout->claim && gp_args_has(args, "edition"))
        return GP_FAIL(error, GP_USAGE,
                       "--claim takes unused puzzles, and --edition those that are claimed "
                       "already; give one of them");
    if (keys && gp_sorting_parse(&handout->sorting, keys, error) != GP_OK)
        return gp_args_blame("sort", error);
    return GP_OK;
}

static void name_files(gp_buffer *stem, exporter *export, const gp_stored *stored)
{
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
    const bool is_withheld = gp_promises_withhold(&export->promises, &stored->place);
    export->withheld += is_withheld;
    gp_status status =
        gp_stage_grid_pair(&files, export->path, stem.data, views, is_withheld, error);
    gp_buffer_free(&stem);
    return status;
}

static gp_status write_page(exporter *export, const gp_stored *stored, gp_error *error)
{
    gp_buffer stem = {0};
    name_files(&stem, export, stored);
    if (stored->status == GP_REJECTED)
        gp_console_note("Warning: puzzle %s has been rejected.", stem.data);
    const gp_status status = gp_stage_web_page(&export->art.files, export->path, stem.data,
                                               export->printed, export->wording, stored, error);
    gp_buffer_free(&stem);
    return status;
}

/* The puzzles are worth having even when the layout can no longer be read. */
static void find_look(exporter *export)
{
    const gp_args *args = export->visit.args;
    if (!fills_folder(export) || !gp_args_has(args, "edition") || gp_args_has(args, "plain"))
        return;
    const bool in_black = export->art.files.raster.one_bit || export->art.files.style.solid_only;
    const gp_colouring colouring = export->makes == PAGES ? GP_SHOWN_IN_COLOUR
                                   : in_black             ? GP_SHOWN_IN_BLACK
                                                          : GP_SHOWN_AS_PRINTED;
    gp_error error;
    if (gp_as_printed_open(&export->printed, export->visit.store, gp_args_text(args, "edition"),
                           colouring, &error) != GP_OK)
        gp_console_note("Warning: these grids are in plain digits, not as the book shows them: %s.",
                        error.message);
}

/* gp_output_end() reports a write that has failed. Nothing is printed before it is claimed. */
static gp_status write_out(exporter *export, gp_error *error)
{
    gp_buffer *text = export->visit.out;
    if (!export->path)
        return export->handout.claim ? GP_OK : gp_print_text(&export->visit.listing, error);
    gp_output_write(export->output, text->data, text->length);
    gp_buffer_truncate(text, 0);
    return GP_OK;
}

static gp_status write_one(exporter *export, gp_buffer *text, const gp_stored *stored,
                           gp_error *error)
{
    gp_exporter *writer = &export->visit.listing.exporter;
    gp_arena arena = {0};
    if (export->wording) {
        writer->rules =
            gp_wording_online_rules(&arena, export->wording, &stored->record.puzzle.rules);
        /* These forms go to players, and a series or its clients may be keeping the answer. */
        writer->with_solution = !stored->place.date[0];
    }
    const gp_status status = gp_export_stored(writer, text, stored, error);
    gp_arena_free(&arena);
    writer->rules = NULL;
    GP_TRY(status);
    if (export->makes == PACK)
        return gp_pack_add(export->pack, text->data, error);
    if (export->columns.count && writer->format == GP_FORMAT_CSV)
        GP_TRY(gp_columns_cut_csv(text, &export->columns, error));
    else if (export->columns.count)
        gp_columns_cut_json(text, &export->columns);
    gp_buffer_append(export->visit.out, text->data, text->length);
    return write_out(export, error);
}

static gp_status export_one(void *context, const gp_stored *stored, gp_error *error)
{
    exporter *export = context;
    GP_TRY(gp_check_cancelled(&gp_console, error));
    export->count++;
    if (export->path)
        gp_report_progress(&gp_console, "exporting", export->count, export->handout.count);
    if (fills_folder(export))
        return (export->makes == PAGES ? write_page : draw_one)(export, stored, error);
    gp_buffer text = {0};
    const gp_status status = write_one(export, &text, stored, error);
    gp_buffer_free(&text);
    return status;
}

static gp_status start_files(exporter *export, gp_error *error)
{
    const gp_format format = export->visit.listing.exporter.format;
    if (export->makes == PAGES || format == GP_FORMAT_FPUZZLES || format == GP_FORMAT_LINK)
        GP_TRY(gp_wording_load(&export->wording, NULL, NULL, &gp_console, error));
    if (fills_folder(export))
        return gp_art_open(&export->art, export->visit.args, export->art_format, export->output,
                           error);
    if (export->path)
        GP_TRY(gp_output_begin(export->output, export->path, error));
    if (export->makes == PACK)
        return gp_pack_start(&export->pack, export->path, &export->columns, error);
    return GP_OK;
}

static gp_status stage_all(exporter *export, gp_error *error)
{
    gp_visit *visit = &export->visit;
    GP_TRY(gp_hand_out(&export->handout, visit->store, export_one, export, error));
    if (export->count == 0 && export->path)
        return GP_FAIL(error, GP_NOT_FOUND, "no puzzles match, so nothing was written");
    if (export->count == 0)
        gp_console_note("No puzzles match.");
    if (export->makes != TEXT)
        return export->pack ? gp_pack_stage(export->pack, export->output, error) : GP_OK;
    gp_export_finish(&visit->listing.exporter, visit->out);
    GP_TRY(write_out(export, error));
    return export->path ? gp_output_end(export->output, error) : GP_OK;
}

static gp_status export_all(exporter *export, gp_error *error)
{
    gp_visit *visit = &export->visit;
    gp_filter *filter = &export->handout.filter;
    GP_TRY(gp_visit_filter(filter, visit, error));
    GP_TRY(start_files(export, error));
    find_look(export);
    if (export->makes == DRAWINGS && filter->edition)
        GP_TRY(gp_read_promises(&export->promises, visit->store,
                                gp_args_text(visit->args, "edition"), error));
    if (export->handout.claim) {
        GP_TRY(gp_store_begin(visit->store, error));
        GP_TRY(gp_store_end(visit->store, stage_all(export, error), error));
    } else {
        GP_TRY(stage_all(export, error));
    }
    GP_TRY(gp_print_text(&visit->listing, error));
    return gp_output_publish(export->output, error);
}

static void report(const exporter *export)
{
    const gp_handout *handout = &export->handout;
    const bool draws = export->makes == DRAWINGS;
    if (handout->claim && handout->held)
        gp_console_note("Added %" PRId64
                        " to the %d that the edition \"%s\" had; `gridpress export "
                        "--edition` gives them all.",
                        export->count, handout->held, handout->edition.name);
    else if (handout->claim)
        gp_console_note("Recorded %" PRId64 " puzzle%s as the edition \"%s\".", export->count,
                        gp_plural(export->count), handout->edition.name);
    if (export->path)
        gp_console_note("%s %" PRId64 " puzzle%s %s %s.", draws ? "Drew" : "Wrote", export->count,
                        gp_plural(export->count), draws ? "with solutions in" : "to", export->path);
    if (export->withheld)
        gp_console_note("Left out %" PRId64 " solution%s that the series withholds; `gridpress "
                        "newspaper` writes each on its day.",
                        export->withheld, gp_plural(export->withheld));
}

static gp_status open_and_export(exporter *export, gp_error *error)
{
    const gp_args *args = export->visit.args;
    GP_TRY(choose_format(export, error));
    GP_TRY(read_columns(export, error));
    GP_TRY(read_handout(&export->handout, args, error));
    GP_TRY(gp_database_open(&export->visit.store, args,
                            export->handout.claim ? GP_STORE_WRITE : GP_STORE_READ, error));
    gp_store_protect(export->visit.store, export->output);
    if (gp_args_has(args, "edition")) /* which may be the path of its layout */
        gp_output_protect(export->output, gp_args_text(args, "edition"));
    if (gp_args_has(args, "pattern"))
        gp_output_protect(export->output, gp_args_text(args, "pattern"));
    if (export->path)
        gp_console_catch_interrupts();
    GP_TRY(export_all(export, error));
    report(export);
    return GP_OK;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    exporter export = {.visit = {.args = args, .out = &export.visit.listing.text},
                       .path = gp_args_text(args, "output"),
                       .output = gp_output_new()};
    if (export.path && strcmp(export.path, "-") == 0)
        export.path = NULL;
    export.visit.listing.exporter.title =
        gp_args_text(args, gp_args_has(args, "claim") ? "claim" : "edition");
    gp_status status = open_and_export(&export, error);
    gp_pack_free(export.pack);
    gp_wording_free(export.wording);
    gp_seen_free(&export.numbers);
    free(export.promises.items);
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
                 {"export --claim pack-1 --level easy --count 100 -o pack-1.sqlite",
                  "for an app, never to be handed out again"},
                 {"export --edition book.yaml --format ipuz", "a book's puzzles, in order"},
                 {"export --edition book.yaml --format svg -o grids",
                  "001-puzzle.svg, 001-solution.svg and so on, to lay out elsewhere"}},
    .details =
        "`gridpress import` reads every format back but text, sqlite, html and the drawn ones. "
        "Without --claim the puzzles stay in stock.",
    .flags = {flags, gp_order_flags, gp_filter_flags, gp_art_flags},
    .run = run,
};
