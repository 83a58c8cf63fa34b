#include "review/server.h"

#include "base/os.h"
#include "base/text.h"

#include <errno.h>
#include <microhttpd.h>
#include <string.h>

enum {
    MOST_CONNECTIONS = 64,
    IDLE_SECONDS = 120,
    HEADER_BYTES = 32 * 1024,
    THREAD_STACK_BYTES = 8 * 1024 * 1024
};

static const struct {
    const char *name, *value;
} fixed_headers[] = {
    {"Content-Security-Policy",
     "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
     "frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

/* A request as it arrives. */
typedef struct arrival {
    char *target;
    gp_buffer body;
    size_t limit; /* of the body; 0 until the headers have come */
} arrival;

/* Only this callback sees the target before libmicrohttpd decodes and splits it. */
static void *begin_request(void *context, const char *target, struct MHD_Connection *connection)
{
    (void)context;
    (void)connection;
    arrival *incoming = gp_alloc(1, sizeof *incoming);
    incoming->target = gp_strdup(target ? target : "");
    return incoming;
}

static void end_request(void *context, struct MHD_Connection *connection, void **state,
                        enum MHD_RequestTerminationCode reason)
{
    (void)context;
    (void)connection;
    (void)reason;
    arrival *incoming = *state;
    if (!incoming)
        return;
    free(incoming->target);
    gp_buffer_free(&incoming->body);
    free(incoming);
    *state = NULL;
}

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static gp_request request_of(struct MHD_Connection *connection, const char *method,
                             const arrival *incoming)
{
    return (gp_request){.method = method,
                        .target = incoming->target,
                        .host = header(connection, "Host"),
                        .origin = header(connection, "Origin"),
                        .fetch_site = header(connection, "Sec-Fetch-Site"),
                        .secret = header(connection, "X-Gridpress-Secret"),
                        .body = gp_buffer_text(&incoming->body)};
}

/* Every byte of the name is escaped, so none can end the header. */
static void offer_download(struct MHD_Response *response, const char *name)
{
    gp_buffer value = {0};
    gp_buffer_puts(&value, "attachment; filename*=UTF-8''");
    for (; *name; name++)
        gp_buffer_printf(&value, "%%%02X", (unsigned char)*name);
    MHD_add_response_header(response, "Content-Disposition", value.data);
    gp_buffer_free(&value);
}

static enum MHD_Result respond(const gp_review *review, struct MHD_Connection *connection,
                               const char *method, const arrival *incoming, size_t body_length)
{
    gp_request request = request_of(connection, method, incoming);
    request.body_length = body_length;
    gp_reply reply = gp_review_answer(review, &request);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(reply.body.length, reply.body.data, MHD_RESPMEM_MUST_COPY);
    gp_buffer_free(&reply.body);
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, "Content-Type", reply.type);
    if (reply.allow)
        MHD_add_response_header(response, "Allow", reply.allow);
    if (reply.download[0])
        offer_download(response, reply.download);
    for (size_t i = 0; i < GP_COUNT_OF(fixed_headers); i++)
        MHD_add_response_header(response, fixed_headers[i].name, fixed_headers[i].value);
    enum MHD_Result result = MHD_queue_response(connection, reply.code, response);
    MHD_destroy_response(response);
    return result;
}

/* Called once with the headers, then with each piece of the body, then once more. */
static enum MHD_Result receive(void *review, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *piece,
                               size_t *piece_length, void **state)
{
    (void)path;
    (void)version;
    arrival *incoming = *state;
    if (!incoming->limit) {
        const gp_request request = request_of(connection, method, incoming);
        incoming->limit = gp_request_limit(review, &request);
        const char *stated = header(connection, "Content-Length");
        uint64_t length;
        if (stated && gp_parse_unsigned(&length, stated) && length > incoming->limit)
            return respond(review, connection, method, incoming, incoming->limit + 1);
        return MHD_YES;
    }
    if (*piece_length == 0)
        return respond(review, connection, method, incoming, incoming->body.length);
    /* No reply can be sent in the middle of a chunked body, so one that is too long is cut off. */
    if (incoming->body.length + *piece_length > incoming->limit)
        return MHD_NO;
    gp_buffer_append(&incoming->body, piece, *piece_length);
    *piece_length = 0;
    return MHD_YES;
}

static gp_status listen_on_loopback(intptr_t *out, int *port, gp_error *error)
{
    *out = gp_os_listen(port);
    if (*out >= 0)
        return GP_OK;
    int fault = errno;
    return GP_FAIL(error, fault == EADDRINUSE ? GP_REFUSED : GP_SYSTEM,
                   "cannot listen on port %d: %s; choose another with --port", *port,
                   fault == EADDRINUSE ? "another program is using it" : strerror(fault));
}

gp_status gp_server_start(gp_server **out, gp_review *review, gp_error *error)
{
    intptr_t listener;
    GP_TRY(listen_on_loopback(&listener, &review->port, error));
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, listener, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, MOST_CONNECTIONS, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, HEADER_BYTES, NULL},
        {MHD_OPTION_THREAD_STACK_SIZE, THREAD_STACK_BYTES, NULL},
        {MHD_OPTION_URI_LOG_CALLBACK, (intptr_t)begin_request, NULL},
        {MHD_OPTION_NOTIFY_COMPLETED, (intptr_t)end_request, NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC;
    *out = MHD_start_daemon(flags, 0, NULL, NULL, receive, review, MHD_OPTION_ARRAY, options,
                            MHD_OPTION_END);
    return *out ? GP_OK : GP_FAIL(error, GP_SYSTEM, "the web server would not start");
}

void gp_server_stop(gp_server *server)
{
    MHD_stop_daemon(server);
}
