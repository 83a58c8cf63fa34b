#include "review/routes.h"

#include "base/file.h"
#include "base/resource.h"
#include "base/text.h"
#include "review/api.h"

#include <inttypes.h>
#include <microhttpd.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define PAGE_FOLDER "src/review/page"
#define JSON_TYPE "application/json"
#define PATIENCE_SECONDS 20.0 /* for another writer, such as a book being built */

static const gp_route routes[] = {
    {"GET", "/api/choices", gp_api_choices, GP_READS, GP_AT_ONCE, {NULL}},
    {"GET", "/api/overview", gp_api_overview, GP_READS, GP_AT_ONCE, {NULL}},
    {"GET",
     "/api/puzzles",
     gp_api_puzzles,
     GP_READS,
     GP_AT_ONCE,
     {"level",   "technique", "teaches",  "size",   "variant", "box",    "rating",
      "minutes", "clues",     "symmetry", "status", "edition", "unused", "look",
      "sort",    "offset",    "limit",    "stock",  "from",    "after",  "before"}},
    {"GET", "/api/puzzle", gp_api_puzzle, GP_READS, GP_AT_ONCE, {"id"}},
    {"GET", "/api/moves", gp_api_moves, GP_READS, GP_AT_ONCE, {"solve"}},
    {"POST", "/api/rate", gp_api_rate, GP_READS, GP_AT_ONCE, {"text", "variant"}},
    {"POST", "/api/steps", gp_api_steps, GP_NO_STORE, GP_AT_ONCE, {"text", "variant", "ladder"}},
    {"POST", "/api/hint", gp_api_hint, GP_NO_STORE, GP_AT_ONCE, {"text", "variant", "ladder"}},
    {"POST", "/api/import", gp_api_import, GP_NO_STORE, GP_AT_ONCE, {"text", "variant", "title"}},
    {"POST",
     "/api/solve",
     gp_api_solve,
     GP_WRITES,
     GP_AT_ONCE,
     {"id", "seconds", "hints", "mistakes", "moves", "attempt", "partial"}},
    {"POST", "/api/unsolve", gp_api_unsolve, GP_WRITES, GP_AT_ONCE, {"id", "solve"}},
    {"POST",
     "/api/decide",
     gp_api_decide,
     GP_WRITES,
     GP_AT_ONCE,
     {"ids", "action", "level", "note", "batch", "changes_only"}},
    {"POST", "/api/undo", gp_api_undo, GP_WRITES, GP_AT_ONCE, {"batch", "id"}},
    {"POST", "/api/swap", gp_api_swap, GP_LOCKS_LATE, GP_AT_ONCE, {"id", "edition", "force"}},
    {0},
};

static const struct {
    const char *extension, *type;
} file_types[] = {
    {"html", "text/html; charset=utf-8"},
    {"css", "text/css; charset=utf-8"},
    {"js", "text/javascript; charset=utf-8"},
    {"svg", "image/svg+xml"},
};

static const unsigned failure_codes[] = {
    [GP_USAGE] = MHD_HTTP_BAD_REQUEST,
    [GP_INVALID] = MHD_HTTP_BAD_REQUEST,
    [GP_NOT_FOUND] = MHD_HTTP_NOT_FOUND,
    [GP_REFUSED] = MHD_HTTP_CONFLICT,
    [GP_SYSTEM] = MHD_HTTP_INTERNAL_SERVER_ERROR,
    [GP_TIMEOUT] = MHD_HTTP_SERVICE_UNAVAILABLE,
    [GP_CANCELLED] = MHD_HTTP_SERVICE_UNAVAILABLE,
};

static gp_reply refuse(unsigned code, const char *message)
{
    gp_reply reply = {.code = code, .type = JSON_TYPE};
    gp_json json = {.out = &reply.body};
    gp_json_begin_object(&json, NULL);
    gp_json_string(&json, "error", message);
    gp_json_end_object(&json);
    return reply;
}

static bool is_own_host(const char *host, int port)
{
    static const char *const names[] = {"127.0.0.1", "localhost"};
    for (size_t i = 0; i < GP_COUNT_OF(names); i++) {
        char own[32];
        snprintf(own, sizeof own, "%s:%d", names[i], port);
        if (strcasecmp(host, own) == 0 || (port == 80 && strcasecmp(host, names[i]) == 0))
            return true;
    }
    return false;
}

/* Any web page can make a browser call 127.0.0.1. Host gives away one that has pointed its own name
 * here; Origin and Sec-Fetch-Site give away the rest. A link to the page itself is harmless. */
static bool is_from_here(const gp_request *request, int port)
{
    static const char scheme[] = "http://";
    const char *origin = request->origin;
    const char *site = request->fetch_site;
    if (!request->host || !is_own_host(request->host, port))
        return false;
    if (origin && (!gp_starts_with(origin, scheme) ||
                   strcasecmp(origin + strlen(scheme), request->host) != 0))
        return false;
    return !site || strcmp(site, "same-origin") == 0 || strcmp(site, "none") == 0 ||
           strcspn(request->target, "?") == 1;
}

/* The time that it takes tells nothing of where they differ. */
static bool knows_secret(const gp_review *review, const gp_request *request)
{
    if (!review->secret)
        return true;
    if (!request->secret || strlen(request->secret) != strlen(review->secret))
        return false;
    int difference = 0;
    for (size_t i = 0; review->secret[i]; i++)
        difference |= review->secret[i] ^ request->secret[i];
    return difference == 0;
}

static gp_status open_store(gp_route_call *call, gp_store_use use, gp_error *error)
{
    static const gp_store_mode modes[] = {[GP_READS] = GP_STORE_READ,
                                          [GP_WRITES] = GP_STORE_WRITE,
                                          [GP_LOCKS_LATE] = GP_STORE_WRITE,
                                          [GP_TRIES] = GP_STORE_TRIAL,
                                          [GP_CREATES] = GP_STORE_CREATE};
    const char *path = call->review->database;
    gp_status status = gp_store_open(&call->store, path, modes[use], call->reporter, error);
    if (status == GP_NOT_FOUND && use == GP_READS)
        return gp_store_open(&call->store, path, GP_STORE_TRIAL, call->reporter, error);
    return status;
}

static gp_status run(gp_route_call *call, const gp_route *found, gp_error *error)
{
    if (found->use == GP_NO_STORE)
        return found->handle(call, error);
    GP_TRY(open_store(call, found->use, error));
    gp_store_set_patience(call->store, PATIENCE_SECONDS);
    if (found->use != GP_READS && found->use != GP_WRITES)
        return found->handle(call, error);
    GP_TRY(found->use == GP_READS ? gp_store_begin_reading(call->store, error)
                                  : gp_store_begin(call->store, error));
    return gp_store_end(call->store, found->handle(call, error), error);
}

/* A call whose parameters have been read. */
typedef struct errand {
    const gp_route *route;
    gp_route_call call;
} errand;

static gp_reply carry_out(errand *task)
{
    gp_route_call *call = &task->call;
    gp_reply reply = {.code = MHD_HTTP_OK, .type = JSON_TYPE};
    gp_error error;
    call->json = (gp_json){.out = &reply.body};
    gp_json_begin_object(&call->json, NULL);
    gp_status status = run(call, task->route, &error);
    if (status != GP_OK && call->explains_failure) {
        gp_json_string(&call->json, "error", error.message);
        reply.code = failure_codes[status];
    }
    gp_json_end_object(&call->json);
    gp_store_close(call->store);
    gp_form_free(&call->form);
    if (status == GP_OK && call->file.type) {
        gp_buffer_free(&reply.body);
        call->file.code = MHD_HTTP_OK;
        return call->file;
    }
    gp_buffer_free(&call->file.body);
    if (status == GP_OK || call->explains_failure)
        return reply;
    gp_buffer_free(&reply.body);
    return refuse(failure_codes[status], error.message);
}

static unsigned work_in_background(gp_buffer *out, void *context, const gp_reporter *reporter)
{
    errand *task = context;
    task->call.reporter = reporter;
    const gp_reply reply = carry_out(task);
    free(task);
    *out = reply.body;
    return reply.code;
}

static gp_status start_job(gp_reply *reply, const errand *task, gp_error *error)
{
    errand *kept = gp_alloc(1, sizeof *kept);
    *kept = *task;
    int64_t id;
    gp_status status = gp_jobs_start(&id, task->call.review->jobs, work_in_background, kept, error);
    if (status != GP_OK) {
        free(kept);
        return status;
    }
    *reply = (gp_reply){.code = MHD_HTTP_OK, .type = JSON_TYPE};
    gp_buffer_printf(&reply->body, "{\"job\": %" PRId64 "}", id);
    return GP_OK;
}

static gp_reply call_route(const gp_review *review, const gp_route *found,
                           const gp_request *request, const char *parameters)
{
    errand task = {found, {.review = review, .reporter = review->reporter}};
    if (found->manner == GP_UPLOAD)
        task.call.upload = request;
    gp_error error;
    gp_status status = gp_form_parse(&task.call.form, parameters, found->parameters, &error);
    if (status == GP_OK && found->manner != GP_AS_JOB)
        return carry_out(&task);
    gp_reply reply;
    if (status == GP_OK && (status = start_job(&reply, &task, &error)) == GP_OK)
        return reply;
    gp_form_free(&task.call.form);
    return refuse(failure_codes[status], error.message);
}

/* The page's files are looked up by their whole name among those compiled in, never on disk. */
static gp_reply send_file(const gp_review *review, const char *path)
{
    const char *home = review->home ? review->home : "index.html";
    char *name = gp_path_join(PAGE_FOLDER, path[1] ? path + 1 : home);
    const gp_resource *file = gp_resource_find(name);
    free(name);
    for (size_t i = 0; file && i < GP_COUNT_OF(file_types); i++) {
        if (strcmp(gp_path_extension(file->path), file_types[i].extension) == 0) {
            gp_reply reply = {.code = MHD_HTTP_OK, .type = file_types[i].type};
            gp_buffer_append(&reply.body, file->data, file->length);
            return reply;
        }
    }
    return refuse(MHD_HTTP_NOT_FOUND, "there is no such page or route");
}

const gp_route *gp_route_find(const gp_review *review, const char *target)
{
    const gp_route *const tables[] = {routes, review->more_routes};
    const size_t length = strcspn(target, "?");
    for (size_t i = 0; i < GP_COUNT_OF(tables); i++)
        for (const gp_route *row = tables[i]; row && row->path; row++)
            if (strlen(row->path) == length && strncmp(row->path, target, length) == 0)
                return row;
    return NULL;
}

size_t gp_request_limit(const gp_review *review, const gp_request *request)
{
    const gp_route *found = gp_route_find(review, request->target);
    bool is_upload = found && found->manner == GP_UPLOAD && knows_secret(review, request);
    return is_upload ? GP_MAX_UPLOAD : GP_MAX_REQUEST_BODY;
}

static gp_reply dispatch(const gp_review *review, const gp_request *request, const char *path,
                         const char *query)
{
    const gp_route *found = gp_route_find(review, path);
    const char *wanted = found ? found->method : "GET";
    if (strcmp(strcmp(request->method, "HEAD") == 0 ? "GET" : request->method, wanted) != 0) {
        gp_reply reply = refuse(MHD_HTTP_METHOD_NOT_ALLOWED, "this route takes another method");
        reply.allow = wanted;
        return reply;
    }
    if (!found)
        return send_file(review, path);
    if (strcmp(wanted, "GET") == 0 || found->manner == GP_UPLOAD)
        return call_route(review, found, request, query);
    if (query[0] || strlen(request->body) != request->body_length)
        return refuse(MHD_HTTP_BAD_REQUEST, "send the parameters in the body, URL-encoded");
    return call_route(review, found, request, request->body);
}

gp_reply gp_review_answer(const gp_review *review, const gp_request *request)
{
    if (!is_from_here(request, review->port))
        return refuse(MHD_HTTP_FORBIDDEN,
                      "this server answers only its own page; open the address that it printed");
    if (strcmp(request->method, "POST") == 0 && !knows_secret(review, request))
        return refuse(MHD_HTTP_FORBIDDEN, "nothing can be changed from this address; open the "
                                          "whole of the one that `gridpress studio` printed last");
    const size_t limit = gp_request_limit(review, request);
    if (request->body_length > limit)
        return refuse(MHD_HTTP_CONTENT_TOO_LARGE,
                      limit == GP_MAX_UPLOAD ? "a file can hold at most 64 MB; choose a smaller one"
                                             : "a request can hold at most 1 MB");
    if (request->target[0] != '/')
        return refuse(MHD_HTTP_BAD_REQUEST, "a path starts with /");
    size_t length = strcspn(request->target, "?");
    char *path = gp_strndup(request->target, length);
    const char *query = request->target + length + (request->target[length] == '?');
    gp_reply reply = dispatch(review, request, path, query);
    free(path);
    return reply;
}
