#include "base/text.h"
#include "cli/console.h"
#include "cli/filter_flags.h"
#include "config/levels.h"
#include "config/pools.h"
#include "daemon/lock.h"

#include <inttypes.h>
#include <string.h>

enum {
    RATING_COUNT = 128, /* in tenths; well past the top of the scale */
    BAR_WIDTH = 40,
};

static const gp_flag flags[] = {
    {"config", "FILE", "the pools to compare with", 0},
    {0},
};

typedef struct tally {
    int64_t puzzles, stock, published, approved, rejected;
} tally;

typedef struct variant_tally {
    gp_variant variant;
    tally kinds[GP_MAX_SIZE + 1][GP_LEVEL_COUNT];
} variant_tally;

typedef struct census {
    tally total;
    GP_LIST(variant_tally) variants;
    int64_t ratings[RATING_COUNT];
    gp_pools pools;
    gp_daemon_state daemon;
} census;

static void add_to_tally(tally *sum, const gp_shelf *shelf)
{
    sum->puzzles += shelf->count;
    sum->stock += !shelf->used && shelf->status != GP_REJECTED ? shelf->count : 0;
    sum->published += shelf->used ? shelf->count : 0;
    sum->approved += shelf->status == GP_APPROVED ? shelf->count : 0;
    sum->rejected += shelf->status == GP_REJECTED ? shelf->count : 0;
}

/* The numbered variants come first. */
static uint64_t rank_of(gp_variant variant)
{
    return (uint64_t)gp_variant_number(variant) << 32 | variant;
}

static variant_tally *tally_of(census *counts, gp_variant variant)
{
    size_t at = 0;
    while (at < counts->variants.count &&
           rank_of(counts->variants.items[at].variant) < rank_of(variant))
        at++;
    if (at == counts->variants.count || counts->variants.items[at].variant != variant) {
        GP_PUSH(&counts->variants, (variant_tally){0});
        variant_tally *room = &counts->variants.items[at];
        memmove(room + 1, room, (counts->variants.count - 1 - at) * sizeof *room);
        *room = (variant_tally){.variant = variant};
    }
    return &counts->variants.items[at];
}

static void count_shelf(census *counts, const gp_shelf *shelf)
{
    add_to_tally(&counts->total, shelf);
    variant_tally *own = tally_of(counts, gp_variant_as_named(shelf->variant));
    add_to_tally(&own->kinds[shelf->size][shelf->level], shelf);
    if (shelf->rating >= 0 && shelf->rating < RATING_COUNT)
        counts->ratings[shelf->rating] += shelf->count;
}

static gp_status count_puzzle(void *context, const gp_stored *stored, gp_error *error)
{
    (void)error;
    const gp_record *record = &stored->record;
    count_shelf(context, &(gp_shelf){.size = record->puzzle.rules.size,
                                     .variant = record->puzzle.rules.variant,
                                     .level = record->level,
                                     .used = stored->edition[0],
                                     .status = stored->status,
                                     .rating = record->rating.tenths,
                                     .count = 1});
    return GP_OK;
}

static gp_status count_puzzles(census *counts, gp_visit *visit, gp_error *error)
{
    gp_filter filter;
    GP_TRY(gp_visit_filter(&filter, visit, error));
    if (filter.edition || filter.limit)
        return gp_store_each(visit->store, &filter, count_puzzle, counts, error);
    gp_shelf_list shelves = {0};
    gp_status status = gp_store_tally(&shelves, visit->store, &filter, error);
    for (size_t i = 0; i < shelves.count; i++)
        count_shelf(counts, &shelves.items[i]);
    free(shelves.items);
    return status;
}

/* A config that nobody named here does not keep the other figures from being shown. */
static gp_status count_pools(census *counts, const gp_visit *visit, gp_error *error)
{
    gp_levels levels;
    GP_TRY(gp_levels_load(&levels, &gp_console, error));
    GP_TRY(gp_store_check_levels(visit->store, &levels, &gp_console, error));
    gp_daemon_look(&counts->daemon, gp_store_path(visit->store));
    const char *named = gp_args_text(visit->args, "config");
    const char *path = named || !counts->daemon.config[0] ? named : counts->daemon.config;
    gp_status status = gp_pools_load(&counts->pools, path, &levels, &gp_console, error);
    if (status != GP_OK && named)
        return status;
    if (status != GP_OK) {
        gp_console_note("The pools are left out: %s", error->message);
        counts->pools.count = 0;
    }
    return gp_pools_count(&counts->pools, visit->store, error);
}

/* Calls `add` for each size, variant and level that has puzzles, with an order that names it. */
static void for_each_kind(const census *counts, void *out,
                          void (*add)(void *out, const gp_order *kind, const tally *sum))
{
    gp_order kind = GP_ORDER_INIT;
    kind.has_variant = true;
    for (size_t i = 0; i < counts->variants.count; i++) {
        kind.variant = counts->variants.items[i].variant;
        for (kind.size = 1; kind.size <= GP_MAX_SIZE; kind.size++) {
            for (kind.level = 0; kind.level < GP_LEVEL_COUNT; kind.level++) {
                const tally *sum = &counts->variants.items[i].kinds[kind.size][kind.level];
                if (sum->puzzles)
                    add(out, &kind, sum);
            }
        }
    }
}

static void add_tally_keys(gp_json *json, const tally *sum)
{
    gp_json_integer(json, "puzzles", sum->puzzles);
    gp_json_integer(json, "stock", sum->stock);
    gp_json_integer(json, "published", sum->published);
    gp_json_integer(json, "approved", sum->approved);
    gp_json_integer(json, "rejected", sum->rejected);
}

static void begin_order_object(gp_json *json, const gp_order *order)
{
    gp_json_begin_object(json, NULL);
    gp_json_integer(json, "size", order->size);
    gp_json_string(json, "variant", gp_variant_key(order->variant).text);
    gp_json_string(json, "level",
                   order->level == GP_NO_LEVEL ? NULL : gp_level_names[order->level]);
}

static void add_kind_object(void *json, const gp_order *kind, const tally *sum)
{
    begin_order_object(json, kind);
    add_tally_keys(json, sum);
    gp_json_end_object(json);
}

static void add_pool_object(gp_json *json, const gp_stock_pool *pool)
{
    gp_buffer words = {0};
    gp_order_describe(&words, &pool->order);
    begin_order_object(json, &pool->order);
    gp_json_string(json, "name", words.data);
    gp_json_integer(json, "stock", pool->stock);
    gp_json_integer(json, "target", pool->target);
    gp_json_end_object(json);
    gp_buffer_free(&words);
}

static void write_json(gp_buffer *out, const census *counts, const char *path)
{
    gp_json json = gp_json_line(out);
    gp_json_string(&json, "database", path);
    add_tally_keys(&json, &counts->total);
    gp_json_bool(&json, "daemon_running", counts->daemon.is_running);
    gp_json_begin_array(&json, "levels");
    for_each_kind(counts, &json, add_kind_object);
    gp_json_end_array(&json);
    gp_json_begin_array(&json, "pools");
    for (size_t i = 0; i < counts->pools.count; i++)
        add_pool_object(&json, &counts->pools.items[i]);
    gp_json_end_array(&json);
    gp_json_begin_array(&json, "ratings");
    for (int rating = 0; rating < RATING_COUNT; rating++) {
        if (!counts->ratings[rating])
            continue;
        gp_json_begin_object(&json, NULL);
        gp_json_tenths(&json, "rating", rating);
        gp_json_integer(&json, "puzzles", counts->ratings[rating]);
        gp_json_end_object(&json);
    }
    gp_json_end_array(&json);
    gp_json_end_line(&json);
}

#define USUAL_KIND_WIDTH 24

typedef struct table {
    gp_buffer *out;
    int width; /* of its first column */
} table;

static void widen(void *context, const gp_order *kind, const tally *sum)
{
    (void)sum;
    table *rows = context;
    gp_buffer words = {0};
    gp_order_describe(&words, kind);
    rows->width = (int)words.length > rows->width ? (int)words.length : rows->width;
    gp_buffer_free(&words);
}

static void add_kind_row(void *context, const gp_order *kind, const tally *sum)
{
    const table *rows = context;
    gp_buffer words = {0};
    gp_order_describe(&words, kind);
    gp_buffer_printf(rows->out,
                     "%-*s %9" PRId64 " %9" PRId64 " %9" PRId64 " %9" PRId64 " %9" PRId64 "\n",
                     rows->width, words.data, sum->puzzles, sum->stock, sum->published,
                     sum->approved, sum->rejected);
    gp_buffer_free(&words);
}

static void write_pools(gp_buffer *out, const gp_pools *pools)
{
    gp_buffer_puts(out, pools->count ? "\n    STOCK    TARGET  FULL  POOL\n" : "");
    for (size_t i = 0; i < pools->count; i++) {
        const gp_stock_pool *pool = &pools->items[i];
        gp_buffer_printf(out, "%9" PRId64 " %9" PRId64 "  %3" PRId64 "%%  ", pool->stock,
                         pool->target,
                         pool->stock >= pool->target ? 100 : 100 * pool->stock / pool->target);
        gp_order_describe(out, &pool->order);
        gp_buffer_putc(out, '\n');
    }
}

static void write_histogram(gp_buffer *out, const int64_t *ratings)
{
    int64_t most = 0;
    for (int rating = 0; rating < RATING_COUNT; rating++)
        most = ratings[rating] > most ? ratings[rating] : most;
    gp_buffer_puts(out, most ? "\nRATING   PUZZLES\n" : "");
    for (int rating = 0; most && rating < RATING_COUNT; rating++) {
        if (!ratings[rating])
            continue;
        gp_buffer_printf(out, "%6.1f %9" PRId64 "  ", rating / 10.0, ratings[rating]);
        for (int64_t drawn = 0; drawn * most < ratings[rating] * BAR_WIDTH; drawn++)
            gp_buffer_putc(out, '#');
        gp_buffer_putc(out, '\n');
    }
}

static void write_text(gp_buffer *out, const census *counts, const char *path)
{
    const tally *total = &counts->total;
    gp_buffer_printf(out,
                     "%s: %" PRId64 " puzzle%s, %" PRId64 " in stock, %" PRId64
                     " published, %" PRId64 " rejected\n",
                     path, total->puzzles, gp_plural(total->puzzles), total->stock,
                     total->published, total->rejected);
    if (counts->daemon.is_running)
        gp_buffer_printf(out, "Daemon: running (process %d)\n", counts->daemon.process);
    else
        gp_buffer_puts(out, "Daemon: not running\n");
    table rows = {out, USUAL_KIND_WIDTH};
    for_each_kind(counts, &rows, widen);
    if (total->puzzles)
        gp_buffer_printf(out, "\n%-*s   PUZZLES     STOCK PUBLISHED  APPROVED  REJECTED\n",
                         rows.width, "LEVEL");
    for_each_kind(counts, &rows, add_kind_row);
    write_pools(out, &counts->pools);
    write_histogram(out, counts->ratings);
}

static gp_status stats(gp_visit *visit, gp_error *error)
{
    GP_TRY(gp_store_begin_reading(visit->store, error));
    census counts = {0};
    gp_status status = count_puzzles(&counts, visit, error);
    if (status == GP_OK)
        status = count_pools(&counts, visit, error);
    (gp_visit_wants_json(visit) ? write_json : write_text)(visit->out, &counts,
                                                           gp_store_path(visit->store));
    free(counts.pools.items);
    free(counts.variants.items);
    return gp_store_end(visit->store, status, error);
}

static gp_status run(const gp_args *args, gp_error *error)
{
    return gp_visit_database(args, GP_STORE_TRIAL, GP_FORMAT_JSON, stats, error);
}

const gp_command gp_command_stats = {
    .name = "stats",
    .group = GP_GROUP_DATABASE,
    .summary = "Count the stock, and compare it with the pools",
    .examples = {{"stats", "counts by level, each pool against its target, and ratings"},
                 {"stats --size 6 --format json", "the 6x6 puzzles, for a script"}},
    .details = "Stock is what is neither published nor rejected. The pools are those of the "
               "running daemon, or else those of config/daemon.yaml; filters do not apply to them.",
    .flags = {flags, gp_order_flags, gp_filter_flags, gp_report_format_flags},
    .run = run,
};
