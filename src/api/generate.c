#include "generate/generate.h"
#include "api/handles.h"
#include "api/options.h"
#include "base/parallel.h"
#include "base/text.h"
#include "config/levels.h"
#include "config/sample.h"

#include <string.h>

enum {
    COUNT = GP_ORDER_KEY_COUNT, /* the run's own options follow the order's keys */
    SEED,
    JOBS,
    TIMEOUT,
    OPTION_COUNT
};

typedef struct delivery {
    gp_call call;
    gridpress_puzzle_callback *callback;
    void *context;
} delivery;

static gp_verdict deliver(void *context, const gp_record *record)
{
    delivery *to = context;
    gridpress_puzzle *puzzle = gp_handle_from_record(record);
    gp_call_pause(&to->call);
    bool wants_more = to->callback(to->context, puzzle);
    gp_call_resume(&to->call);
    return wants_more ? GP_KEEP : GP_STOP;
}

static gp_status set_key(gp_order *order, const char *key, const char *value, gp_error *error)
{
    return strcmp(key, "like") == 0 ? gp_sample_read(order, value, NULL, error)
                                    : gp_order_set(order, key, value, error);
}

static gp_status read_run(gp_run *run, const gridpress_option *options, gp_error *error)
{
    const char *names[OPTION_COUNT] = {
        [COUNT] = "count", [SEED] = "seed", [JOBS] = "jobs", [TIMEOUT] = "timeout"};
    const char *values[OPTION_COUNT];
    memcpy(names, gp_order_keys, sizeof gp_order_keys);
    GP_TRY(gp_options_sort(values, options, names, OPTION_COUNT, error));
    for (int key = 0; key < GP_ORDER_KEY_COUNT; key++) {
        if (values[key] && set_key(&run->order, names[key], values[key], error) != GP_OK) {
            gp_error_prefix(error, "%s: ", names[key]);
            return GP_INVALID;
        }
    }
    int64_t jobs = 0;
    GP_TRY(gp_option_count(&run->count, names[COUNT], values[COUNT], INT32_MAX, error));
    GP_TRY(gp_option_count(&jobs, names[JOBS], values[JOBS], GP_MAX_JOBS, error));
    run->jobs = (int)jobs;
    if (values[TIMEOUT] && (!gp_parse_decimal(&run->timeout, values[TIMEOUT]) || run->timeout <= 0))
        return GP_FAIL(error, GP_INVALID, "timeout: \"%.60s\" is not a number of seconds",
                       values[TIMEOUT]);
    return gp_option_seed(&run->seed, values[SEED], error);
}

gridpress_status gridpress_generate(const gridpress_option *options,
                                    gridpress_puzzle_callback *callback, void *context,
                                    gridpress_error *error)
{
    delivery to = {.callback = callback, .context = context};
    gp_call_begin(&to.call);
    gp_levels levels;
    gp_run run = {
        .order = GP_ORDER_INIT, .levels = &levels, .count = 1, .take = deliver, .context = &to};
    gp_status status = read_run(&run, options, &to.call.error);
    if (status == GP_OK)
        status = gp_levels_load(&levels, NULL, &to.call.error);
    if (status == GP_OK)
        status = gp_generate(&run, &to.call.error);
    return gp_call_end(&to.call, status, error);
}
