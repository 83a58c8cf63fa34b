#include "base/fence.h"
#include "base/os.h"
#include "review/studio/bench.h"
#include "review/studio/specimens.h"

#include <stdio.h>

static gp_status job_of(int64_t *id, const gp_route_call *call, gp_error *error)
{
    *id = 0;
    return gp_form_integer(id, &call->form, "job", 1, GP_LARGEST_NAME, error);
}

static gp_status describe_job(gp_route_call *call, gp_error *error)
{
    int64_t id;
    GP_TRY(job_of(&id, call, error));
    return gp_jobs_describe(&call->json, call->review->jobs, id, error);
}

static gp_status cancel_job(gp_route_call *call, gp_error *error)
{
    int64_t id;
    GP_TRY(job_of(&id, call, error));
    gp_jobs_cancel(call->review->jobs, id);
    return GP_OK;
}

static gp_status quit(gp_route_call *call, gp_error *error)
{
    (void)error;
    call->review->studio->is_quitting = true;
    return GP_OK;
}

#define SHOWN_BOOK "path", "revision"
#define ANSWER "edition", "new_edition", "join"
#define SHOWN_SERIES "path", "text", "from", "to", ANSWER

static const gp_route routes[] = {
    {"GET", "/api/job", describe_job, GP_NO_STORE, GP_AT_ONCE, {"job"}},
    {"POST", "/api/job/cancel", cancel_job, GP_NO_STORE, GP_AT_ONCE, {"job"}},
    {"GET", "/api/project", gp_api_project, GP_READS, GP_AT_ONCE, {NULL}},
    {"GET", "/api/schema", gp_api_schema, GP_NO_STORE, GP_AT_ONCE, {"name"}},
    {"GET", "/api/layout", gp_api_layout, GP_NO_STORE, GP_AT_ONCE, {"path", "unless"}},
    {"POST",
     "/api/layout/edit",
     gp_api_layout_edit,
     GP_NO_STORE,
     GP_AT_ONCE,
     {"path", "text", "action", "at", "value", "to"}},
    {"POST",
     "/api/layout/save",
     gp_api_layout_save,
     GP_NO_STORE,
     GP_AT_ONCE,
     {"path", "text", "version"}},
    {"POST",
     "/api/layout/new",
     gp_api_layout_new,
     GP_NO_STORE,
     GP_AT_ONCE,
     {"name", "text", "beside"}},
    {"POST", "/api/upload", gp_api_upload, GP_NO_STORE, GP_UPLOAD, {"path", "name"}},
    {"POST", "/api/book/preview", gp_api_preview, GP_TRIES, GP_AS_JOB, {"path", "text", ANSWER}},
    {"GET",
     "/api/book/page",
     gp_api_page,
     GP_NO_STORE,
     GP_AT_ONCE,
     {"path", "page", "revision", "width", "format"}},
    {"GET",
     "/api/sample",
     gp_api_sample,
     GP_NO_STORE,
     GP_AT_ONCE,
     {"path", "template", "theme", "show", "width"}},
    {"GET", "/api/fonts", gp_api_fonts, GP_NO_STORE, GP_AT_ONCE, {NULL}},
    {"GET", "/api/font", gp_api_font, GP_NO_STORE, GP_AT_ONCE, {"name", "path"}},
    {"POST", "/api/book/check", gp_api_checklist, GP_NO_STORE, GP_AS_JOB, {SHOWN_BOOK}},
    {"GET", "/api/book/grids", gp_api_grids, GP_NO_STORE, GP_AT_ONCE, {SHOWN_BOOK, "page"}},
    {"GET", "/api/book/grid", gp_api_grid, GP_NO_STORE, GP_AT_ONCE, {SHOWN_BOOK, "id"}},
    {"POST", "/api/book/swap", gp_api_grid_swap, GP_TRIES, GP_AS_JOB, {SHOWN_BOOK, ANSWER, "id"}},
    {"POST", "/api/book/build", gp_api_build, GP_CREATES, GP_AS_JOB, {SHOWN_BOOK, ANSWER}},
    {"GET", "/api/book/files", gp_api_files, GP_NO_STORE, GP_AT_ONCE, {SHOWN_BOOK}},
    {"POST", "/api/book/pictures", gp_api_shop_pictures, GP_NO_STORE, GP_AS_JOB, {SHOWN_BOOK}},
    {"GET", "/api/download", gp_api_download, GP_NO_STORE, GP_AT_ONCE, {"file"}},
    {"POST", "/api/lock", gp_api_lock, GP_WRITES, GP_AT_ONCE, {"edition"}},
    {"GET", "/api/ledger", gp_api_ledger, GP_READS, GP_AT_ONCE, {NULL}},
    {"POST", "/api/ledger/release", gp_api_release, GP_WRITES, GP_AT_ONCE, {"edition", "force"}},
    {"POST", "/api/ledger/recover", gp_api_recover, GP_CREATES, GP_AS_JOB, {"files", "force"}},
    {"POST", "/api/ledger/merge", gp_api_merge, GP_CREATES, GP_AS_JOB, {"file"}},
    {"POST", "/api/ledger/verify", gp_api_verify, GP_TRIES, GP_AS_JOB, {NULL}},
    {"POST", "/api/ledger/rerate", gp_api_rerate, GP_LOCKS_LATE, GP_AS_JOB, {NULL}},
    {"GET", "/api/stock", gp_api_stock, GP_READS, GP_AT_ONCE, {NULL}},
    {"POST", "/api/stock/fill", gp_api_fill, GP_NO_STORE, GP_AS_JOB, {NULL}},
    {"POST", "/api/stock/stop", gp_api_stop_filling, GP_NO_STORE, GP_AT_ONCE, {NULL}},
    {"POST",
     "/api/stock/import",
     gp_api_import_file,
     GP_CREATES,
     GP_AS_JOB,
     {"file", "edition", "variant"}},
    {"POST", "/api/stock/backup", gp_api_backup, GP_LOCKS_LATE, GP_AS_JOB, {NULL}},
    {"POST",
     "/api/export/puzzles",
     gp_api_export_puzzles,
     GP_TRIES,
     GP_AS_JOB,
     {"format", "edition", "stock", "level", "size", "variant", "status", "count", "sort", "claim",
      "force"}},
    {"POST",
     "/api/export/grid",
     gp_api_draw,
     GP_READS,
     GP_AS_JOB,
     {"text", "variant", "format", "show"}},
    {"POST",
     "/api/export/steps",
     gp_api_explain,
     GP_READS,
     GP_AS_JOB,
     {"text", "variant", "paper", "ladder"}},
    {"POST",
     "/api/series/calendar",
     gp_api_calendar,
     GP_READS,
     GP_AS_JOB,
     {SHOWN_SERIES, "begins", "pictures"}},
    {"GET",
     "/api/series/sample",
     gp_api_series_sample,
     GP_NO_STORE,
     GP_AT_ONCE,
     {"path", "template", "theme"}},
    {"POST",
     "/api/series/export",
     gp_api_export,
     GP_CREATES,
     GP_AS_JOB,
     {SHOWN_SERIES, "folder", "proof", "replace", "slot", "no_generate", "force"}},
    {"POST",
     "/api/series/withdraw",
     gp_api_withdraw,
     GP_WRITES,
     GP_AS_JOB,
     {"edition", "date", "from", "force"}},
    {"POST", "/api/series/refresh", gp_api_refresh, GP_LOCKS_LATE, GP_AS_JOB, {"edition", "check"}},
    {"GET", "/api/series/zip", gp_api_zip, GP_LOCKS_LATE, GP_AT_ONCE, {"folder", "from", "to"}},
    {"POST", "/api/quit", quit, GP_NO_STORE, GP_AT_ONCE, {NULL}},
    {0},
};

gp_status gp_studio_open(gp_review *review, gp_error *error)
{
    unsigned char bytes[GP_SECRET_BYTES];
    if (!gp_os_random(bytes, sizeof bytes))
        return GP_FAIL(error, GP_SYSTEM, "the system gives no random numbers to make a secret of");
    gp_studio *studio = gp_alloc(1, sizeof *studio);
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(studio->secret + 2 * i, 3, "%02x", bytes[i]);
    pthread_mutex_init(&studio->writing, NULL);
    studio->benches = gp_benches_new();
    studio->specimens = gp_specimens_new();
    gp_fence_raise(".");
    review->home = "studio/index.html";
    review->secret = studio->secret;
    review->more_routes = routes;
    review->jobs = gp_jobs_new();
    review->studio = studio;
    return GP_OK;
}

void gp_studio_close(gp_review *review)
{
    gp_studio *studio = review->studio;
    gp_jobs_free(review->jobs);
    gp_benches_free(studio->benches);
    gp_specimens_free(studio->specimens);
    pthread_mutex_destroy(&studio->writing);
    free(studio);
    gp_fence_raise(NULL);
}
