#include "publish/export.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/art_flags.h"
#include "cli/console.h"
#include "cli/filter_flags.h"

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

static gp_status choose_format(gp_export *export, const gp_args *args, gp_error *error)
{
    const gp_export_formats formats = gp_export_formats_list();
    const char *ending = export->path ? gp_path_extension(export->path) : "";
    int format = gp_matches_any(ending, (const char *[]){"db", "sqlite3", NULL}) ? GP_EXPORT_SQLITE
                                                                                 : GP_FORMAT_TEXT;
    for (int i = 0; i < GP_EXPORT_FORMAT_COUNT; i++)
        format = gp_same_name(ending, formats.names[i]) ? i : format;
    if (gp_export_fills_folder(format))
        return GP_FAIL(error, GP_USAGE,
                       "%s: each grid is drawn in a file of its own, so name a folder, as in "
                       "--format %s -o grids",
                       export->path, formats.names[format]);
    GP_TRY(gp_args_choice(&format, args, "format", formats.names, GP_EXPORT_FORMAT_COUNT, error));
    export->format = format;
    if (format < GP_EXPORT_SQLITE || export->path)
        return GP_OK;
    if (format == GP_EXPORT_SQLITE)
        return GP_FAIL(error, GP_USAGE, "--format sqlite makes a file; name it with -o");
    return GP_FAIL(error, GP_USAGE, "--format %s makes a file for each grid; name a folder with -o",
                   formats.names[format]);
}

static gp_status read_columns(gp_export *export, const gp_args *args, gp_error *error)
{
    const char *names = gp_args_text(args, "columns");
    if (!names)
        return GP_OK;
    if (export->format != GP_FORMAT_JSON && export->format != GP_FORMAT_CSV &&
        export->format != GP_EXPORT_SQLITE)
        return GP_FAIL(error, GP_USAGE, "--columns needs --format csv, json or sqlite");
    if (gp_columns_parse(&export->columns, names, error) != GP_OK)
        return gp_args_blame("columns", error);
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

static void report(const gp_export *export)
{
    const gp_handout *handout = &export->handout;
    const bool draws = export->format >= GP_EXPORT_FIRST_ART;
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

static gp_status open_and_export(gp_export *export, gp_visit *visit, gp_error *error)
{
    const gp_args *args = visit->args;
    GP_TRY(choose_format(export, args, error));
    GP_TRY(read_columns(export, args, error));
    GP_TRY(read_handout(&export->handout, args, error));
    GP_TRY(gp_database_open(&visit->store, args,
                            export->handout.claim ? GP_STORE_WRITE : GP_STORE_READ, error));
    if (gp_args_has(args, "pattern"))
        gp_output_protect(export->output, gp_args_text(args, "pattern"));
    if (export->path)
        gp_console_catch_interrupts();
    visit->listing.exporter.format = gp_export_written_as(export->format);
    GP_TRY(gp_visit_filter(&export->handout.filter, visit, error));
    if (gp_export_fills_folder(export->format))
        GP_TRY(gp_args_art(&export->art, args, error));
    GP_TRY(gp_export_run(export, visit->store, error));
    report(export);
    return GP_OK;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    gp_visit visit = {.args = args};
    gp_export export = {.path = gp_args_text(args, "output"),
                        .print = gp_console_write,
                        .output = gp_output_new(),
                        .reporter = &gp_console,
                        .edition = gp_args_text(args, "edition"),
                        .title =
                            gp_args_text(args, gp_args_has(args, "claim") ? "claim" : "edition"),
                        .is_plain = gp_args_has(args, "plain")};
    if (export.path && strcmp(export.path, "-") == 0)
        export.path = NULL;
    gp_status status = open_and_export(&export, &visit, error);
    gp_output_free(export.output);
    gp_store_close(visit.store);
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
