/* A studio in an empty folder, called with no socket. */
#ifndef TEST_FUZZ_STUDIO_H
#define TEST_FUZZ_STUDIO_H

#include "formats/json_value.h"
#include "fuzz/harness.h"
#include "review/studio/studio.h"

static inline gp_review open_studio(void)
{
    gp_review review = {.database = "puzzles.db", .levels = usual_levels(), .port = 8981};
    ENSURE(gp_studio_open(&review, NULL) == GP_OK);
    return review;
}

/* A reply that says it is JSON must be, and a failure must say why. The caller frees the body. */
static inline gp_reply ask(const gp_review *review, gp_request request)
{
    request.host = "127.0.0.1:8981";
    request.secret = review->secret;
    const gp_reply reply = gp_review_answer(review, &request);
    const char *text = gp_buffer_text(&reply.body);
    ENSURE(reply.code == 200 || strstr(text, "\"error\""));
    if (strcmp(reply.type, "application/json") == 0 && !reply.download[0]) {
        gp_json_value *root;
        gp_error error;
        ENSURE(gp_json_parse_object(&root, text, reply.body.length, &error) == GP_OK);
        gp_json_value_free(root);
    }
    return reply;
}

#endif
