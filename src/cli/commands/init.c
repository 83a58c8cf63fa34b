#include "base/file.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/database.h"
#include "cli/print.h"
#include "publish/templates.h"

/* A new db/ starts a new ledger, which knows nothing of what the `earlier` one has printed. */
static void report_database(const char *folder, const char *earlier)
{
    const char *chosen = getenv("GRIDPRESS_DB");
    char *own = gp_path_join(folder, "db/puzzles.db");
    char *full_earlier = gp_path_absolute(earlier);
    if (chosen && *chosen)
        gp_console_note("The database stays %s for as long as GRIDPRESS_DB names it.", chosen);
    else if (gp_path_exists(earlier) && !gp_path_exists(own))
        gp_console_note("Warning: its database, %s, starts empty. To keep your earlier books' "
                        "puzzles and never repeat them, run there: gridpress merge \"%s\"",
                        own, full_earlier);
    else
        gp_console_note("Its database is %s.", own);
    free(full_earlier);
    free(own);
}

static void report(const gp_copied *copied, const char *folder, const char *earlier)
{
    bool is_here = gp_path_same_file(folder, ".");
    if (copied->kept)
        gp_console_note("Kept %d existing file%s unchanged.", copied->kept,
                        gp_plural(copied->kept));
    gp_console_note("Wrote %d file%s to templates/ and config/ in %s.", copied->written,
                    gp_plural(copied->written), is_here ? "this folder" : folder);
    report_database(folder, earlier);
    gp_console_note("Next, %sedit templates/books/starter.yaml and run `gridpress book starter`.",
                    is_here ? "" : "go into that folder, ");
}

static gp_status print_json(gp_listing *listing, const gp_copied *copied, const char *folder,
                            gp_error *error)
{
    gp_json json = gp_json_line(&listing->text);
    gp_json_string(&json, "output", folder);
    gp_json_integer(&json, "written", copied->written);
    gp_json_integer(&json, "kept", copied->kept);
    gp_json_end_line(&json);
    return gp_print_text(listing, error);
}

static gp_status run(const gp_args *args, gp_error *error)
{
    const char *folder = args->operands.count ? args->operands.items[0] : ".";
    if (!*folder)
        return GP_FAIL(error, GP_USAGE, "the folder's name is empty; leave it out to use this one");
    gp_listing listing;
    GP_TRY(gp_listing_init(&listing, args, GP_FORMAT_JSON, error));
    char *earlier = gp_database_path(args);
    gp_copied copied;
    gp_status status = gp_templates_copy(&copied, folder, error);
    if (status == GP_OK)
        report(&copied, folder, earlier);
    if (status == GP_OK && listing.exporter.format == GP_FORMAT_JSON)
        status = print_json(&listing, &copied, folder, error);
    gp_listing_free(&listing);
    free(earlier);
    return status;
}

const gp_command gp_command_init = {
    .name = "init",
    .group = GP_GROUP_PUBLISH,
    .summary = "Copy the layouts and config into a folder, to edit",
    .operands = "[DIR]",
    .max_operands = 1,
    .examples = {{"init", "set up the working folder"},
                 {"init my-press", "make a folder and set it up"}},
    .details = "It writes templates/ (books, newspapers, wording and the layouts' schema) and "
               "config/, and makes db/. It never overwrites a file.\n\n"
               "When gridpress runs in that folder, those files take the place of the built-in "
               "ones, and the database is db/puzzles.db.",
    .flags = {gp_report_format_flags},
    .run = run,
};
