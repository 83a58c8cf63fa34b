#include "cli/serve.h"

#include "base/file.h"
#include "cli/browser.h"
#include "cli/console.h"
#include "cli/database.h"
#include "config/levels.h"
#include "review/server.h"
#include "review/studio/studio.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    LAST_PORT = 65535
};

static const struct timespec nap = {.tv_nsec = 200000000};

/* A file that is not ours is better refused now than on every request. */
static gp_status check_database(const gp_args *args, gp_error *error)
{
    gp_store *store = NULL;
    gp_status status = gp_database_open(&store, args, GP_STORE_TRIAL, error);
    gp_store_close(store);
    return status;
}

static bool is_stopping(const gp_review *review)
{
    return gp_is_cancelled(&gp_console) || (review->studio && review->studio->is_quitting);
}

static gp_status serve(gp_review *review, const gp_args *args, gp_error *error)
{
    gp_console_catch_interrupts();
    gp_server *server;
    gp_status status = gp_server_start(&server, review, error);
    if (status == GP_REFUSED && !gp_args_has(args, "port")) {
        review->port = 0;
        status = gp_server_start(&server, review, error);
    }
    GP_TRY(status);
    if (!review->studio && !gp_path_exists(review->database))
        gp_console_note("There is no database at %s yet; importing a puzzle will make it.",
                        review->database);
    gp_console_note("Open this address in a browser. Press Ctrl-C here to stop.");
    char address[80];
    snprintf(address, sizeof address, "http://127.0.0.1:%d/%s%s\n", review->port,
             review->secret ? "?secret=" : "", review->secret ? review->secret : "");
    status = gp_console_write(address, error);
    if (status == GP_OK)
        status = gp_console_flush(error);
    address[strlen(address) - 1] = '\0';
    const bool opens = status == GP_OK && review->studio && gp_args_has(args, "open");
    const int record = opens ? gp_browser_open(address) : -1;
    while (status == GP_OK && !is_stopping(review))
        nanosleep(&nap, NULL);
    gp_browser_forget(record);
    gp_server_stop(server);
    return status;
}

gp_status gp_serve(const gp_args *args, int usual_port, bool as_studio, gp_error *error)
{
    gp_levels levels;
    gp_pools pools = {0};
    gp_reporter stopping = {.cancelled = gp_console.cancelled, .context = gp_console.context};
    gp_review review = {.levels = &levels, .reporter = &stopping, .port = usual_port};
    GP_TRY(gp_args_int(&review.port, args, "port", 0, LAST_PORT, error));
    GP_TRY(gp_levels_load(&levels, &gp_console, error));
    GP_TRY(check_database(args, error));
    char *path = gp_database_path(args);
    char *database = gp_path_absolute(path);
    review.database = database;
    /* The studio is where a slip in the pools is mended, so one does not keep it from starting. */
    gp_status status =
        as_studio ? gp_studio_open(&review, error) : gp_review_pools(&pools, &review, error);
    if (status == GP_OK)
        status = serve(&review, args, error);
    if (review.studio)
        gp_studio_close(&review);
    free(pools.items);
    free(database);
    free(path);
    return status;
}
