/* A visit to the studio, whose project has puzzles, a built book and an exported series. Each line
 * is a method, a target and a body, with a space between. No input could guess a revision or an ID,
 * so $key stands for the value of that key in the last reply that had it. */
#include "fuzz/studio.h"
#include "base/file.h"
#include "base/output.h"
#include "review/api.h"

#define MOST_REQUESTS 8
#define MOST_ROUTES 100
#define JOB_SECONDS 3 /* of processor time, after which it is cancelled */

#define BOOK "title: Small\nsections: [{size: 4, count: 2}]\n"
#define SERIES "title: Daily\nstart: 2027-01-04\ndays: {mon: {size: 4}}\n"
#define POOLS "pools: [{size: 6, stock: 6}]\n"

static const char *const furnishing[] = {
    "POST /api/layout/save path=book.yaml&text=" BOOK,
    "POST /api/layout/save path=paper.yaml&text=" SERIES,
    "POST /api/layout/save path=config/daemon.yaml&text=" POOLS,
    "POST /api/stock/fill",
    "POST /api/book/preview path=book.yaml&edition=small&text=" BOOK,
    "POST /api/book/build path=book.yaml&revision=$revision&edition=small",
    ("POST /api/series/export path=paper.yaml&from=2027-01-04&to=2027-01-11&edition=daily"
     "&folder=output/daily&text=" SERIES),
};

typedef struct visit {
    project folder;
    gp_review review;
    gp_arena arena;
    GP_LIST(const char *) replies; /* those that are JSON */
} visit;

typedef struct kept_file {
    char *path;
    gp_buffer bytes;
} kept_file;

static GP_LIST(kept_file) furniture;
static gp_review tables; /* with nothing but its routes */
static bool has_succeeded[MOST_ROUTES];

static const char *last_value(visit *state, const char *key)
{
    const char *label = gp_arena_printf(&state->arena, "\"%s\": ", key);
    for (size_t i = state->replies.count; i-- > 0;) {
        const char *value = strstr(state->replies.items[i], label);
        if (value) {
            value += strlen(label);
            value += *value == '"';
            return gp_arena_strndup(&state->arena, value, strcspn(value, "\",}"));
        }
    }
    return "";
}

static char *fill_in(visit *state, const char *line)
{
    gp_buffer filled = {0};
    for (const char *sign; (sign = strchr(line, '$'));) {
        const size_t length = strspn(sign + 1, "abcdefghijklmnopqrstuvwxyz_");
        gp_buffer_append(&filled, line, (size_t)(sign - line));
        gp_buffer_puts(&filled,
                       last_value(state, gp_arena_strndup(&state->arena, sign + 1, length)));
        line = sign + 1 + length;
    }
    char *text = gp_arena_printf(&state->arena, "%s%s", gp_buffer_text(&filled), line);
    gp_buffer_free(&filled);
    return text;
}

static gp_request request_of(char *line)
{
    gp_request request = {.method = take_until(&line, " ")};
    request.target = take_until(&line, " ");
    request.body = line;
    request.body_length = strlen(line);
    return request;
}

static unsigned send_request(visit *state, gp_request request)
{
    gp_reply reply = ask(&state->review, request);
    if (strcmp(reply.type, "application/json") == 0)
        GP_PUSH(&state->replies, gp_arena_strdup(&state->arena, gp_buffer_text(&reply.body)));
    gp_buffer_free(&reply.body);
    return reply.code;
}

static unsigned wait_for_job(visit *state)
{
    const clock_t deadline = clock() + JOB_SECONDS * CLOCKS_PER_SEC;
    const gp_request poll = request_of(fill_in(state, "GET /api/job?job=$job"));
    const gp_request cancel = request_of(fill_in(state, "POST /api/job/cancel job=$job"));
    while (!strstr(state->replies.items[state->replies.count - 1], "\"reply\": ")) {
        ENSURE(clock() < deadline || send_request(state, cancel) == 200);
        ENSURE(send_request(state, poll) == 200);
    }
    return (unsigned)strtoul(last_value(state, "code"), NULL, 10);
}

/* Returns the route if it succeeded, and otherwise NULL. */
static const gp_route *follow(visit *state, const char *line)
{
    const gp_request request = request_of(fill_in(state, line));
    const gp_route *route = gp_route_find(&state->review, request.target);
    if (send_request(state, request) != 200 || !route)
        return NULL;
    return route->manner != GP_AS_JOB || wait_for_job(state) == 200 ? route : NULL;
}

static visit arrive(void)
{
    visit state = {enter_project()};
    gp_output *output = gp_output_new();
    for (size_t i = 0; i < furniture.count; i++) {
        const kept_file *file = &furniture.items[i];
        ENSURE(gp_output_add(output, file->path, file->bytes.data, file->bytes.length, NULL) ==
               GP_OK);
    }
    ENSURE(gp_output_publish(output, NULL) == GP_OK);
    gp_output_free(output);
    state.review = open_studio();
    return state;
}

static void depart(visit *state)
{
    gp_studio_close(&state->review);
    leave_project(&state->folder);
    gp_arena_free(&state->arena);
    free((void *)state->replies.items);
}

static int keep_file(const char *path, const struct stat *facts, int kind, struct FTW *at)
{
    if (kind == FTW_F) {
        kept_file file = {gp_strdup(path)};
        ENSURE(gp_file_read(&file.bytes, path, SIZE_MAX, NULL) == GP_OK);
        GP_PUSH(&furniture, file);
    }
    return 0;
}

/* The project is made once, and each visit has a copy. */
static void furnish(void)
{
    visit state = arrive();
    for (size_t i = 0; i < GP_COUNT_OF(furnishing); i++)
        ENSURE(follow(&state, furnishing[i]));
    ENSURE(nftw(".", keep_file, 16, FTW_PHYS) == 0);
    tables.more_routes = state.review.more_routes;
    depart(&state);
}

/* A visit is slow, so none is spent on what is refused before a handler; routes.c tries that. */
static bool reaches_handler(const char *line)
{
    gp_form form = {0};
    const gp_request request = request_of(gp_arena_strdup(&form.arena, line));
    const gp_route *route = gp_route_find(&tables, request.target);
    const char *query = strchr(request.target, '?');
    const bool reaches =
        route && strcmp(route->method, request.method) == 0 &&
        gp_form_parse(&form, query ? query + 1 : request.body, route->parameters, NULL) == GP_OK;
    gp_form_free(&form);
    return reaches;
}

static void pay_visit(const char *const *lines, int count)
{
    visit state = arrive();
    for (int i = 0; i < count; i++) {
        const gp_route *route = follow(&state, lines[i]);
        for (int row = 0; tables.more_routes[row].path; row++)
            has_succeeded[row] |= route == &tables.more_routes[row];
    }
    depart(&state);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    if (!furniture.count)
        furnish();
    char *text = gp_strndup((const char *)bytes, length);
    const char *lines[MOST_REQUESTS];
    int count = 0;
    bool is_sound = true;
    for (char *rest = text; is_sound && *rest && count < MOST_REQUESTS; count++)
        is_sound = reaches_handler(lines[count] = take_until(&rest, "\n"));
    if (is_sound)
        pay_visit(lines, count);
    free(text);
    return is_sound ? 0 : -1;
}

bool corpus_was_thorough(void)
{
    int missed = 0;
    for (int row = 0; tables.more_routes[row].path; row++)
        if (!has_succeeded[row])
            missed += fprintf(stderr, "no seed succeeds at %s\n", tables.more_routes[row].path);
    return !missed;
}
