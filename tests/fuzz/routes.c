/* The review server's routes, with no socket. The input is a method, a target, an Origin and a
 * body, a line each; an empty Origin is left out. */
#include "review/routes.h"
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    /* No database can be made at this path, so every input starts alike. */
    gp_review review = {
        .database = "/proc/missing/puzzles.db", .levels = usual_levels(), .port = 8981};
    char *text = gp_strndup((const char *)bytes, length);
    char *rest = text;
    gp_request request = {.host = "127.0.0.1:8981", .method = take_until(&rest, "\n")};
    request.target = take_until(&rest, "\n");
    const char *origin = take_until(&rest, "\n");
    request.origin = origin[0] ? origin : NULL;
    request.body = rest;
    request.body_length = strlen(rest);
    gp_reply reply = gp_review_answer(&review, &request);
    if (reply.body.length == 0 || (reply.code != 200 && !strstr(reply.body.data, "\"error\"")))
        abort();
    gp_buffer_free(&reply.body);
    free(text);
    return 0;
}
