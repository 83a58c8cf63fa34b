#include "config/levels.h"
#include "daemon/crew.h"
#include "generate/generate.h"
#include "support/suite.h"

#include <stdatomic.h>
#include <unistd.h>

enum {
    SLOW_SIZE = 16,
    EASY_COUNT = 5,
    PATIENCE = 600, /* tenths of a second */
};

static atomic_int slow_attempts;
static atomic_bool may_finish;

/* An attempt at a large grid lasts until the test allows it to end. */
static bool attempt(gp_record *out, const gp_order *order, const gp_levels *levels, uint64_t seed,
                    const gp_reporter *watch)
{
    if (order->size != SLOW_SIZE)
        return gp_generate_attempt(out, order, levels, seed, watch);
    slow_attempts++;
    while (!gp_is_cancelled(watch) && !may_finish)
        usleep(1000);
    return false;
}

static gp_stock_pool pool_of(int size, int target)
{
    gp_stock_pool pool = {.order = GP_ORDER_INIT, .target = target};
    pool.order.size = size;
    pool.order.level = GP_EASY;
    gp_order_default_kind(&pool.order);
    return pool;
}

static void await_slow_attempts(int count)
{
    for (int waited = 0; slow_attempts < count && waited < PATIENCE; waited++)
        usleep(100000);
    ck_assert_int_ge(slow_attempts, count);
}

START_TEST(a_long_attempt_on_the_only_core_pauses_for_another_pool_and_then_goes_on)
{
    gp_error error;
    gp_levels levels;
    gp_crew *crew;
    gp_stock_pool items[] = {pool_of(SLOW_SIZE, 1), pool_of(9, 0)};
    const gp_pools pools = {.items = items, .count = GP_COUNT_OF(items)};
    ASSERT_OK(gp_levels_load(&levels, NULL, &error));
    ASSERT_OK(gp_crew_start(&crew, attempt, 1, 1, &error));
    gp_crew_assign(crew, &pools, &levels);
    await_slow_attempts(1);

    items[1].target = EASY_COUNT;
    gp_crew_assign(crew, &pools, &levels);
    gp_record_list records = {0};
    size_t made = 0;
    for (int waited = 0; made < EASY_COUNT && waited < PATIENCE; waited++) {
        gp_crew_collect(&records, crew, 0.1);
        made += records.count;
    }
    ck_assert_uint_eq(made, EASY_COUNT);
    ck_assert_int_eq(slow_attempts, 1);

    may_finish = true;
    await_slow_attempts(2);
    gp_crew_dismiss(crew);
    free(records.items);
}
END_TEST

SUITE(crew_test, a_long_attempt_on_the_only_core_pauses_for_another_pool_and_then_goes_on)
