/* The review server's routes, with no socket. The input is a method, a target, an Origin and a
 * body, a line each; an empty Origin is left out. */
#include "review/routes.h"
#include "config/levels.h"

#include <string.h>

static const char *take_line(char **rest)
{
    char *line = *rest;
    *rest += strcspn(line, "\n");
    if (**rest)
        *(*rest)++ = '\0';
    return line;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static gp_levels levels;
    static bool is_loaded;
    if (!is_loaded && gp_levels_load(&levels, NULL, NULL) != GP_OK)
        abort();
    is_loaded = true;

    /* No database can be made at this path, so every input starts alike. */
    gp_review review = {.database = "/proc/missing/puzzles.db", .levels = &levels, .port = 8981};
    char *text = gp_strndup((const char *)bytes, length);
    char *rest = text;
    gp_request request = {.host = "127.0.0.1:8981", .method = take_line(&rest)};
    request.target = take_line(&rest);
    const char *origin = take_line(&rest);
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
