#include "review/routes.h"

#include "base/file.h"
#include "base/resource.h"
#include "review/api.h"

#include <microhttpd.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define PAGE_FOLDER "src/review/page"
#define JSON_TYPE "application/json"
#define PATIENCE_SECONDS 20.0 /* for another writer, such as a book being built */

typedef enum store_use {
    NO_STORE,
    READS,     /* in one transaction; a missing database reads as empty */
    WRITES,    /* under the write lock, and all or nothing */
    LOCKS_LATE /* has slow work to do first, so takes the lock itself */
} store_use;

typedef struct route {
    const char *method, *path;
    gp_handler *handle;
    store_use use;
    const char *parameters[GP_FORM_MAX_PAIRS];
} route;

static const route routes[] = {
    {"GET", "/api/choices", gp_api_choices, READS, {NULL}},
    {"GET", "/api/overview", gp_api_overview, READS, {NULL}},
    {"GET", "/api/puzzles", gp_api_puzzles, READS, {"level",    "technique", "teaches", "size",
                                                    "variant",  "rating",    "minutes", "clues",
                                                    "symmetry", "status",    "edition", "unused",
                                                    "look",     "sort",      "offset",  "limit",
                                                    "stock",    "from",      "after",   "before"}},
    {"GET", "/api/puzzle", gp_api_puzzle, READS, {"id"}},
    {"GET", "/api/moves", gp_api_moves, READS, {"solve"}},
    {"POST", "/api/rate", gp_api_rate, READS, {"text", "variant"}},
    {"POST", "/api/steps", gp_api_steps, NO_STORE, {"text", "variant", "ladder"}},
    {"POST", "/api/hint", gp_api_hint, NO_STORE, {"text", "variant", "ladder"}},
    {"POST", "/api/import", gp_api_import, NO_STORE, {"text", "variant", "title"}},
    {"POST",
     "/api/solve",
     gp_api_solve,
     WRITES,
     {"id", "seconds", "hints", "mistakes", "moves", "attempt", "partial"}},
    {"POST", "/api/unsolve", gp_api_unsolve, WRITES, {"id", "solve"}},
    {"POST",
     "/api/decide",
     gp_api_decide,
     WRITES,
     {"ids", "action", "level", "note", "batch", "changes_only"}},
    {"POST", "/api/undo", gp_api_undo, WRITES, {"batch", "id"}},
    {"POST", "/api/swap", gp_api_swap, LOCKS_LATE, {"id", "edition", "force"}},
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
    if (origin && (strncmp(origin, scheme, strlen(scheme)) != 0 ||
                   strcasecmp(origin + strlen(scheme), request->host) != 0))
        return false;
    return !site || strcmp(site, "same-origin") == 0 || strcmp(site, "none") == 0 ||
           strcmp(request->target, "/") == 0;
}

static gp_status open_store(gp_route_call *call, store_use use, gp_error *error)
{
    const gp_review *review = call->review;
    gp_store_mode mode = use == READS ? GP_STORE_READ : GP_STORE_WRITE;
    gp_status status = gp_store_open(&call->store, review->database, mode, review->reporter, error);
    if (status == GP_NOT_FOUND && use == READS)
        return gp_store_open(&call->store, review->database, GP_STORE_TRIAL, review->reporter,
                             error);
    return status;
}

static gp_status run_with_store(gp_route_call *call, const route *found, gp_error *error)
{
    GP_TRY(open_store(call, found->use, error));
    gp_store_set_patience(call->store, PATIENCE_SECONDS);
    if (found->use == LOCKS_LATE)
        return found->handle(call, error);
    GP_TRY(found->use == READS ? gp_store_begin_reading(call->store, error)
                               : gp_store_begin(call->store, error));
    return gp_store_end(call->store, found->handle(call, error), error);
}

static gp_reply call_route(const gp_review *review, const route *found, const char *parameters)
{
    gp_reply reply = {.code = MHD_HTTP_OK, .type = JSON_TYPE};
    gp_route_call call = {.review = review, .json = {.out = &reply.body}};
    gp_error error;
    gp_json_begin_object(&call.json, NULL);
    gp_status status = gp_form_parse(&call.form, parameters, found->parameters, &error);
    if (status == GP_OK)
        status = found->use == NO_STORE ? found->handle(&call, &error)
                                        : run_with_store(&call, found, &error);
    if (status != GP_OK && call.explains_failure) {
        gp_json_string(&call.json, "error", error.message);
        reply.code = failure_codes[status];
    }
    gp_json_end_object(&call.json);
    gp_store_close(call.store);
    gp_form_free(&call.form);
    if (status == GP_OK || call.explains_failure)
        return reply;
    gp_buffer_free(&reply.body);
    return refuse(failure_codes[status], error.message);
}

/* The page's files are looked up by their whole name among those compiled in, never on disk. */
static gp_reply send_file(const char *path)
{
    char *name = gp_path_join(PAGE_FOLDER, path[1] ? path + 1 : "index.html");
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

static gp_reply dispatch(const gp_review *review, const gp_request *request, const char *path,
                         const char *query)
{
    const route *found = NULL;
    for (size_t i = 0; i < GP_COUNT_OF(routes); i++) {
        if (strcmp(routes[i].path, path) == 0)
            found = &routes[i];
    }
    const char *wanted = found ? found->method : "GET";
    if (strcmp(strcmp(request->method, "HEAD") == 0 ? "GET" : request->method, wanted) != 0) {
        gp_reply reply = refuse(MHD_HTTP_METHOD_NOT_ALLOWED, "this route takes another method");
        reply.allow = wanted;
        return reply;
    }
    if (!found)
        return send_file(path);
    if (strcmp(wanted, "GET") == 0)
        return call_route(review, found, query);
    if (query[0] || strlen(request->body) != request->body_length)
        return refuse(MHD_HTTP_BAD_REQUEST, "send the parameters in the body, URL-encoded");
    return call_route(review, found, request->body);
}

gp_reply gp_review_answer(const gp_review *review, const gp_request *request)
{
    if (!is_from_here(request, review->port))
        return refuse(MHD_HTTP_FORBIDDEN,
                      "this server answers only its own page; open the address that it printed");
    if (request->body_length > GP_MAX_REQUEST_BODY)
        return refuse(MHD_HTTP_CONTENT_TOO_LARGE, "a request can hold at most 1 MB");
    if (request->target[0] != '/')
        return refuse(MHD_HTTP_BAD_REQUEST, "a path starts with /");
    size_t length = strcspn(request->target, "?");
    char *path = gp_strndup(request->target, length);
    const char *query = request->target + length + (request->target[length] == '?');
    gp_reply reply = dispatch(review, request, path, query);
    free(path);
    return reply;
}
