#include "base/file.h"
#include "base/os.h"
#include "cli/browser.h"
#include "cli/console.h"
#include "cli/database.h"
#include "cli/serve.h"
#include "store/ledger.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#define USUAL_PORT 8980
#define HOME_PROJECT "Puzzle books"

static const gp_flag flags[] = {
    {"port", "N", "the port to listen on; 0 for any [8980, or any if that is taken]", 0},
    {"open", NULL, "open it in your browser, or the one that is running already", 0},
    {"home", NULL, "in place of DIR, use \"" HOME_PROJECT "\" in your home or Documents folder", 0},
    {0},
};

static bool has_built_from(const char *database, const char *folder)
{
    gp_store *store = NULL;
    gp_build_list builds = {0};
    gp_arena arena = {0};
    gp_error ignored;
    if (gp_store_open(&store, database, GP_STORE_GUEST, NULL, &ignored) == GP_OK)
        gp_store_builds(&builds, &arena, store, &ignored);
    const char *prefix = gp_arena_printf(&arena, "%s/", folder);
    bool found = false;
    for (size_t i = 0; i < builds.count; i++)
        found |= strncmp(builds.items[i].path, prefix, strlen(prefix)) == 0;
    free(builds.items);
    gp_arena_free(&arena);
    gp_store_close(store);
    return found;
}

/* A project has its own db/. But that starts a new ledger, so a folder whose books were built with
 * another database keeps it. */
static gp_status settle_database(const gp_args *args, gp_error *error)
{
    char *folder = gp_path_absolute(".");
    char *before = gp_database_path(args);
    gp_status status = has_built_from(before, folder) ? GP_OK : gp_folder_make("db", error);
    char *after = gp_database_path(args);
    gp_console_note("The project is %s, and its database is %s.", folder, after);
    if (gp_path_exists(before) && !gp_path_same_file(before, after))
        gp_console_note("Warning: that starts empty. To never repeat your earlier books' puzzles, "
                        "run there: gridpress merge \"%s\"",
                        before);
    free(after);
    free(before);
    free(folder);
    return status;
}

static gp_status serve_folder(const gp_args *args, const char *folder, gp_error *error)
{
    if (!*folder)
        return GP_FAIL(error, GP_USAGE, "the folder's name is empty; leave it out to use this one");
    const char *named = gp_database_named(args);
    if (named && !gp_path_is_absolute(named) && !gp_path_same_file(folder, "."))
        return GP_FAIL(error, GP_USAGE,
                       "the database %s could be here or in %s; give its whole path, or go into "
                       "that folder first",
                       named, folder);
    GP_TRY(gp_folder_make(folder, error));
    if (chdir(folder) != 0)
        return gp_file_error(error, folder, "go into the folder", errno);
    if (gp_args_has(args, "open") && gp_browser_reopen())
        return GP_OK;
    if (!named)
        GP_TRY(settle_database(args, error));
    return gp_serve(args, USUAL_PORT, true, error);
}

static gp_status run(const gp_args *args, gp_error *error)
{
    if (!gp_args_has(args, "home"))
        return serve_folder(args, args->operands.count ? args->operands.items[0] : ".", error);
    if (args->operands.count)
        return GP_FAIL(error, GP_USAGE, "give a folder or --home, not both");
    char *home = gp_os_documents_folder();
    if (!home)
        return GP_FAIL(error, GP_USAGE, "HOME is not set; name a folder in place of --home");
    char *folder = gp_path_join(home, HOME_PROJECT);
    gp_status status = serve_folder(args, folder, error);
    if (status != GP_OK && status != GP_CANCELLED && gp_args_has(args, "open"))
        gp_browser_explain(error);
    free(folder);
    free(home);
    return status;
}

const gp_command gp_command_studio = {
    .name = "studio",
    .group = GP_GROUP_PUBLISH,
    .summary = "Design and publish in a browser",
    .operands = "[DIR]",
    .max_operands = 1,
    .examples = {{"studio", "open the project in this folder"},
                 {"studio my-press", "open that folder, making it if need be"},
                 {"studio --open --home", "what the menu entry does"}},
    .details = "It prints an address to open. The page starts a book from a template, shows each "
               "page as you change it, and saves an ordinary layout that `gridpress book` builds. "
               "The review desk is part of it.\n\n"
               "Only this computer can reach the page, and changing anything needs the secret in "
               "that address. Whatever a layout says, files are read and written only in DIR.",
    .flags = {flags},
    .run = run,
};
