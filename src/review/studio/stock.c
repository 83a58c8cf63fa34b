/* Keeping the database stocked and safe. The pools' file is edited as a layout is. */
#include "base/fence.h"
#include "base/file.h"
#include "base/resource.h"
#include "daemon/daemon.h"
#include "daemon/lock.h"
#include "editions/import.h"
#include "publish/book/fingerprint.h"
#include "review/studio/handlers.h"
#include "store/upkeep.h"

#include <string.h>

static void write_pool_faults(gp_route_call *call)
{
    gp_document *document = NULL;
    gp_pools pools = {0};
    gp_faults faults = {0};
    gp_error error;
    if (gp_document_builtin(&document, GP_POOLS_FILE, NULL, &error) != GP_OK ||
        gp_pools_read(&pools, document, call->review->levels, &error) != GP_OK)
        gp_faults_add_error(&faults, document ? document->name : GP_POOLS_FILE, document, &error);
    gp_api_write_faults(&call->json, &faults);
    gp_faults_free(&faults);
    free(pools.items);
    gp_document_free(document);
}

gp_status gp_api_stock(gp_route_call *call, gp_error *error)
{
    const gp_resource *usual = gp_resource_find(GP_POOLS_FILE);
    gp_daemon_state daemon;
    gp_daemon_look(&daemon, call->review->database);
    gp_json_string(&call->json, "filling",
                   call->review->studio->is_filling ? "here"
                   : daemon.is_running              ? "elsewhere"
                                                    : NULL);
    gp_json_string(&call->json, "usual_text",
                   gp_path_exists(GP_POOLS_FILE)
                       ? NULL
                       : gp_arena_printf(&call->form.arena, "%.*s", (int)usual->length,
                                         (const char *)usual->data));
    write_pool_faults(call);
    return gp_api_write_pools(call, error);
}

/* Only the one job that is filling calls it. */
static bool pools_have_changed(void)
{
    static uint64_t seen;
    const uint64_t before = seen;
    seen = gp_mix_file(0, GP_POOLS_FILE);
    return seen != before;
}

static bool stops_filling(void *context)
{
    const gp_route_call *call = context;
    return call->review->studio->stops_filling || gp_is_cancelled(call->reporter);
}

/* The studio holds what is going on, and not the page, so that any tab can stop it. */
gp_status gp_api_fill(gp_route_call *call, gp_error *error)
{
    gp_studio *studio = call->review->studio;
    if (atomic_exchange(&studio->is_filling, true))
        return GP_FAIL(error, GP_REFUSED, "the pools are being filled already");
    studio->stops_filling = false;
    const gp_reporter reporter = {.cancelled = stops_filling, .context = call};
    gp_status status = gp_daemon_run(&(gp_daemon_options){.database = call->review->database,
                                                          .once = true,
                                                          .reporter = &reporter,
                                                          .wants_reload = pools_have_changed},
                                     error);
    studio->is_filling = false;
    return status;
}

gp_status gp_api_stop_filling(gp_route_call *call, gp_error *error)
{
    (void)error;
    call->review->studio->stops_filling = true;
    return GP_OK;
}

gp_status gp_api_import_file(gp_route_call *call, gp_error *error)
{
    const char *path;
    gp_variant variant;
    gp_reader *reader;
    GP_TRY(gp_form_require(&path, &call->form, "file", error));
    GP_TRY(gp_fence_check(path, error));
    GP_TRY(gp_api_variant(&variant, call, error));
    /* To the reader, the name "-" is standard input. */
    GP_TRY(gp_reader_open(&reader, strcmp(path, "-") ? path : "./-", error));
    if (gp_form_text(&call->form, "variant"))
        gp_reader_assume_variant(reader, variant);
    gp_import import = {.store = call->store,
                        .levels = call->review->levels,
                        .edition_name = gp_form_text(&call->form, "edition"),
                        .batch.reporter = call->reporter};
    gp_status status = gp_import_read(&import, reader, error);
    gp_reader_close(reader);
    call->explains_failure = true;
    gp_import_write(&call->json, &import);
    return status;
}

gp_status gp_api_backup(gp_route_call *call, gp_error *error)
{
    char path[80];
    struct tm today;
    const time_t now = time(NULL);
    strftime(path, sizeof path, GP_OUTPUT_FOLDER "/backups/puzzles-%Y-%m-%d.db",
             localtime_r(&now, &today));
    gp_json_string(&call->json, "file", path);
    return gp_store_backup(call->store, path, error);
}
