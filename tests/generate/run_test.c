#include "generate/attempt.h"
#include "generate/orders.h"

#include <limits.h>
#include <stdatomic.h>

static bool same_puzzle(const gp_record *a, const gp_record *b)
{
    return gp_rules_equal(&a->puzzle.rules, &b->puzzle.rules) &&
           memcmp(&a->puzzle.givens, &b->puzzle.givens, sizeof a->puzzle.givens) == 0;
}

static void require_same_run(const char *words, int count, gp_run run)
{
    record_list expected = generate(words, count);
    record_list found;
    gp_error error;
    run.order = order_of(words);
    run.count = count;
    run.seed = 1;
    ASSERT_OK(collect(&found, run, &error));
    for (int i = 0; i < count; i++)
        REQUIRE(same_puzzle(&expected.items[i], &found.items[i]), "%s: puzzle %d", words, i);
    free(expected.items);
    free(found.items);
}

START_TEST(the_number_of_threads_does_not_change_the_puzzles)
{
    require_same_run("level=easy", SCALED(300), (gp_run){.jobs = 2});
    require_same_run("size=4", 1200, (gp_run){.jobs = 2});
    require_same_run("technique=x-wing", 2, (gp_run){.jobs = 5});
}
END_TEST

START_TEST(a_bare_run_makes_the_same_puzzles_without_rating_them)
{
    static const char *const orders[] = {"level=beginner",      "level=easy",
                                         "level=medium",        "level=hard",
                                         "level=medium size=6", "level=easy variant=hyper"};
    for (size_t i = 0; i < GP_COUNT_OF(orders); i++)
        require_same_run(orders[i], SCALED(150), (gp_run){.jobs = 1, .bare = true});
}
END_TEST

START_TEST(the_kernel_and_the_plain_ladder_dig_the_same_puzzles)
{
    static const struct {
        const char *words;
        int attempts;
    } cases[] = {
        {"level=beginner", 30},
        {"level=easy", 50},
        {"level=medium", 50},
        {"level=hard", 60},
        {"level=expert", 40},
        {"rating=2.0-2.3", 50},
        {"rating=1.0", 10},
        {"rating=1.7-1.9", 30},
        {"variant=killer level=beginner", 6},
        {"variant=killer level=easy", 6},
        {"variant=killer level=medium", 6},
        {"variant=killer level=hard", 1},
        {"size=6 level=easy", 100},
        {"size=12 level=medium", 4},
        {"size=16 level=easy", 2},
        {"variant=diagonal level=beginner", 20},
        {"variant=hyper level=easy", 20},
        {"variant=jigsaw level=medium", 20},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_order order = order_of(cases[i].words);
        gp_order_plan quick;
        gp_plan_init(&quick, &order, built_in_levels());
        gp_order_plan plain = quick;
        plain.plain = true;
        for (int seed = 0, made = 0; seed < SCALED(cases[i].attempts) || !made; seed++) {
            gp_record a;
            gp_record b;
            bool succeeded = gp_attempt_order(&a, &quick, (uint64_t)seed, false, NULL);
            REQUIRE(succeeded == gp_attempt_order(&b, &plain, (uint64_t)seed, false, NULL) &&
                        (!succeeded || same_puzzle(&a, &b)),
                    "%s: seed %d", cases[i].words, seed);
            made += succeeded;
        }
    }
}
END_TEST

START_TEST(shards_take_turns_at_the_puzzles_of_the_whole_run)
{
    static const struct {
        const char *words;
        int count;
    } cases[] = {{"level=easy", 20}, {"size=4 level=easy", 500}};
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        record_list whole = generate(cases[i].words, cases[i].count);
        size_t total = 0;
        for (int shard = 1; shard <= 3; shard++) {
            gp_run run = {.order = order_of(cases[i].words), .count = cases[i].count, .seed = 1};
            run.shard = shard;
            run.shard_count = 3;
            record_list share;
            gp_error error;
            ASSERT_OK(collect(&share, run, &error));
            for (size_t k = 0; k < share.count; k++)
                REQUIRE(same_puzzle(&share.items[k], &whole.items[3 * k + shard - 1]), "%zu", k);
            total += share.count;
            free(share.items);
        }
        ck_assert_int_eq(total, cases[i].count);
        free(whole.items);
    }
}
END_TEST

/* Each of the 288 solutions with any one cell blank. */
#define NEARLY_FULL "size=4 clues=15 symmetry=none"
#define NEARLY_FULL_COUNT (288 * 16)

START_TEST(a_run_can_make_every_puzzle_there_is_and_never_repeats_one)
{
    record_list all = generate("size=4 pattern=.###/####/####/####", 288);
    for (size_t i = 0; i < all.count; i++) {
        for (size_t k = 0; k < i; k++)
            REQUIRE(!same_puzzle(&all.items[i], &all.items[k]), "%zu repeats %zu", i, k);
    }
    free(all.items);
}
END_TEST

START_TEST(more_4x4s_than_exist_are_refused_before_any_is_made)
{
    record_list none;
    gp_error error;
    gp_run run = {.order = order_of(NEARLY_FULL), .count = NEARLY_FULL_COUNT + 1};
    ck_assert_int_eq(collect(&none, run, &error), GP_REFUSED);
    ASSERT_CONTAINS(error.message, "only 4608 different puzzles exist");
    ck_assert_int_eq(none.count, 0);
}
END_TEST

typedef struct picky_sink {
    gp_verdict verdict; /* for all but every third puzzle */
    int offered;
} picky_sink;

static gp_verdict keep_every_third(void *context, const gp_record *record)
{
    (void)record;
    picky_sink *sink = context;
    return ++sink->offered % 3 ? sink->verdict : GP_KEEP;
}

static gp_status run_picky(picky_sink *sink, const char *words, int count, gp_error *error)
{
    gp_run run = {order_of(words), built_in_levels(), count, .take = keep_every_third, sink};
    return gp_generate(&run, error);
}

START_TEST(skipped_puzzles_are_made_up_for_until_none_are_left)
{
    gp_error error;
    picky_sink sink = {GP_SKIP, 0};
    ASSERT_OK(run_picky(&sink, "level=easy", 10, &error));
    ck_assert_int_eq(sink.offered, 30);
    sink.offered = 0;
    ck_assert_int_eq(run_picky(&sink, "pattern=.###/####/####/####", 97, &error), GP_REFUSED);
    ASSERT_CONTAINS(error.message, "found 96 of 97");
    ASSERT_CONTAINS(error.message, "no new ones are left");
}
END_TEST

START_TEST(the_sink_can_stop_a_run)
{
    gp_error error;
    picky_sink sink = {GP_STOP, 0};
    ASSERT_OK(run_picky(&sink, "level=easy", 1000000, &error));
    ck_assert_int_eq(sink.offered, 1);
}
END_TEST

static bool cancel_on_third_asking(void *context)
{
    return ++*(atomic_int *)context >= 3;
}

START_TEST(an_order_that_finds_nothing_can_be_cancelled)
{
    atomic_int askings = 0;
    gp_reporter reporter = {.cancelled = cancel_on_third_asking, .context = &askings};
    gp_run run = {.order = order_of("technique=jellyfish clues=60"), .count = 1};
    run.reporter = &reporter;
    record_list none;
    gp_error error;
    ck_assert_int_eq(collect(&none, run, &error), GP_CANCELLED);
    ck_assert_int_eq(none.count, 0);
}
END_TEST

START_TEST(time_that_earlier_runs_spent_counts_towards_the_timeout)
{
    gp_run run = {.order = order_of("level=easy"), .count = 1, .timeout = 1000, .spent = 1000};
    record_list none;
    gp_error error;
    ck_assert_int_eq(collect(&none, run, &error), GP_TIMEOUT);
    ck_assert_int_eq(none.count, 0);
}
END_TEST

START_TEST(a_long_attempt_stops_asking_soon_after_it_is_cancelled)
{
    atomic_int askings = 0;
    gp_reporter watch = {.cancelled = cancel_on_third_asking, .context = &askings};
    gp_order order = order_of("clues=17 symmetry=none level=easy");
    gp_record record;
    ck_assert(!gp_generate_attempt(&record, &order, built_in_levels(), 1, &watch));
    ck_assert_int_eq(askings, 3);
}
END_TEST

typedef struct countdown {
    int askings, patience;
} countdown;

static bool cancel_after_countdown(void *context)
{
    countdown *count = context;
    return ++count->askings > count->patience;
}

/* Chains ask as they go, and one that is cut short gives a wrong rating. */
START_TEST(an_attempt_that_is_cancelled_at_any_point_gives_no_puzzle)
{
    gp_order order = order_of("rating=8.3-9.0");
    countdown whole;
    gp_reporter watch = {.cancelled = cancel_after_countdown, .context = &whole};
    gp_record record;
    uint64_t seed = 0;
    do
        whole = (countdown){.patience = INT_MAX};
    while (!gp_generate_attempt(&record, &order, built_in_levels(), ++seed, &watch) ||
           record.rating.tenths < 83);
    ck_assert_int_gt(whole.askings, 100);
    for (int part = 1; part <= 10; part++) {
        countdown cut = {.patience = whole.askings * part / 10 - 1};
        watch.context = &cut;
        ck_assert(!gp_generate_attempt(&record, &order, built_in_levels(), seed, &watch));
    }
}
END_TEST

START_TEST(single_attempts_give_puzzles_of_other_levels_too)
{
    gp_order order = order_of("level=hard");
    int made[GP_LEVEL_COUNT] = {0};
    for (uint64_t seed = 0; seed < 100; seed++) {
        gp_record record;
        if (gp_generate_attempt(&record, &order, built_in_levels(), seed, NULL))
            made[record.level]++;
    }
    ck_assert(made[GP_EASY] && made[GP_MEDIUM] && made[GP_HARD]);
    ck_assert(!made[GP_EXPERT] && !made[GP_EXTREME]);
}
END_TEST

SUITE(run_test, the_number_of_threads_does_not_change_the_puzzles,
      a_bare_run_makes_the_same_puzzles_without_rating_them,
      the_kernel_and_the_plain_ladder_dig_the_same_puzzles,
      shards_take_turns_at_the_puzzles_of_the_whole_run,
      a_run_can_make_every_puzzle_there_is_and_never_repeats_one,
      more_4x4s_than_exist_are_refused_before_any_is_made,
      skipped_puzzles_are_made_up_for_until_none_are_left, the_sink_can_stop_a_run,
      an_order_that_finds_nothing_can_be_cancelled,
      time_that_earlier_runs_spent_counts_towards_the_timeout,
      a_long_attempt_stops_asking_soon_after_it_is_cancelled,
      an_attempt_that_is_cancelled_at_any_point_gives_no_puzzle,
      single_attempts_give_puzzles_of_other_levels_too)
