/* A visit to the studio. Each line is a method, a target and a body, with a space between. No input
 * could guess a preview's revision or a file's version, so @ stands for the last that was given. */
#include "fuzz/studio.h"

#define MOST_REQUESTS 8
#define MOST_POLLS 8 /* a job that outlasts these is cancelled when the studio closes */

static const char book[] = "title: Small\nsections: [{size: 4, count: 2}]\n";
static const char series[] = "title: Daily\nstart: 2027-01-04\ndays: {mon: {size: 4}}\n";

typedef struct visit {
    gp_review review;
    char token[32], job[16];
    bool is_waiting;
} visit;

static void read_answer(visit *state, const char *text)
{
    const char *revision = strstr(text, "\"revision\": ");
    if (revision)
        sscanf(revision, "\"revision\": %31[0-9]", state->token);
    sscanf(text, "{\"version\": \"%31[0-9a-f]", state->token);
    if (sscanf(text, "{\"job\": %15[0-9]", state->job) == 1)
        state->is_waiting = true;
    else if (strstr(text, "\"reply\": "))
        state->is_waiting = false;
}

static void send_line(visit *state, const char *line)
{
    gp_buffer filled = {0};
    const size_t before = strcspn(line, "@");
    gp_buffer_append(&filled, line, before);
    if (line[before])
        gp_buffer_printf(&filled, "%s%s", state->token, line + before + 1);
    char *rest = filled.data;
    gp_request request = {.method = take_until(&rest, " ")};
    request.target = take_until(&rest, " ");
    request.body = rest;
    request.body_length = strlen(rest);
    gp_reply reply = ask(&state->review, request);
    read_answer(state, gp_buffer_text(&reply.body));
    gp_buffer_free(&reply.body);
    gp_buffer_free(&filled);
}

static void wait_for_job(visit *state)
{
    char line[64];
    snprintf(line, sizeof line, "GET /api/job?job=%s", state->job);
    for (int poll = 0; poll < MOST_POLLS && state->is_waiting; poll++)
        send_line(state, line);
    state->is_waiting = false;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const project folder = enter_project();
    put_file("book.yaml", book, strlen(book));
    put_file("paper.yaml", series, strlen(series));
    visit state = {open_studio()};
    char *text = gp_strndup((const char *)bytes, length);
    char *rest = text + strspn(text, "\n");
    for (int i = 0; i < MOST_REQUESTS && *rest; i++, rest += strspn(rest, "\n")) {
        send_line(&state, take_until(&rest, "\n"));
        wait_for_job(&state);
    }
    free(text);
    gp_studio_close(&state.review);
    leave_project(&folder);
    return 0;
}
