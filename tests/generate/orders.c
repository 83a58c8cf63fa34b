#include "generate/orders.h"

#include "config/levels.h"

#ifndef PATIENCE
#define PATIENCE 30 /* seconds; so that an order that finds nothing is named */
#endif

const gp_levels *built_in_levels(void)
{
    static gp_levels levels;
    gp_error error;
    if (!levels.count)
        ASSERT_OK(gp_levels_load(&levels, NULL, &error));
    return &levels;
}

gp_order order_of(const char *words)
{
    gp_order order = GP_ORDER_INIT;
    gp_error error;
    char *copy = gp_strdup(words);
    for (char *slash; (slash = strchr(copy, '/'));)
        *slash = '\n';
    char *rest = copy;
    for (char *key; (key = strtok_r(rest, "=", &rest));)
        ASSERT_OK(gp_order_set(&order, key, strtok_r(rest, " ", &rest), &error));
    free(copy);
    return order;
}

static gp_verdict keep(void *context, const gp_record *record)
{
    record_list *records = context;
    GP_PUSH(records, *record);
    return GP_KEEP;
}

gp_status collect(record_list *out, gp_run run, gp_error *error)
{
    *out = (record_list){0};
    run.levels = built_in_levels();
    run.take = keep;
    run.context = out;
    return gp_generate(&run, error);
}

record_list generate(const char *words, int count)
{
    record_list records;
    gp_error error;
    gp_run run = {
        .order = order_of(words), .count = count, .seed = 1, .jobs = 1, .timeout = PATIENCE};
    ASSERT_OK(collect(&records, run, &error));
    ck_assert_int_eq(records.count, count);
    return records;
}
