#include "generate/generate.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/database.h"
#include "cli/order_flags.h"
#include "cli/print.h"
#include "config/levels.h"
#include "store/intake.h"

#include <inttypes.h>
#include <string.h>

#define MOST_PUZZLES INT64_C(1000000000000)
#define MOST_SHARDS 1000000
#define SHORTEST_TIMEOUT 0.001

static const gp_flag run_flags[] = {
    {"count", "N", "how many puzzles to make [1]", 0},
    {"blanks", "N", "how many cells to blank at once, before going one by one [45 in a 9x9]", 0},
    {"seed", "N", "make the same puzzles as another run with this seed [a fresh one]", 0},
    {"shard", "I/N", "make only share I of N, for work on several machines; needs --seed", 0},
    {"timeout", "SECONDS", "stop then, with what has been found", 0},
    {"store", NULL, "add that many new puzzles to the database instead of printing them", 0},
    {0},
};

/* Where the puzzles go, and what stopped them from getting there. */
typedef struct outlet {
    gp_listing listing;
    gp_intake intake; /* with no store when the puzzles are printed */
    int64_t count;
    gp_status status;
    gp_error error;
} outlet;

static gp_status read_shard(gp_run *run, const gp_args *args, gp_error *error)
{
    const char *text = gp_args_text(args, "shard");
    if (!text)
        return GP_OK;
    char *first = gp_strndup(text, strcspn(text, "/"));
    const char *slash = strchr(text, '/');
    int64_t shard = 0;
    int64_t count = 0;
    bool is_pair = slash && gp_parse_integer(&shard, first) && gp_parse_integer(&count, slash + 1);
    free(first);
    if (!is_pair || shard < 1 || shard > count || count > MOST_SHARDS)
        return GP_FAIL(error, GP_USAGE,
                       "--shard: \"%.60s\" is not a share such as 2/8; shards count from 1, up to "
                       "%d",
                       text, MOST_SHARDS);
    if (!gp_args_has(args, "seed"))
        return GP_FAIL(error, GP_USAGE,
                       "--shard needs --seed, so that the shares fit together; give every shard "
                       "the same one, such as --seed 1");
    run->shard = (int)shard;
    run->shard_count = (int)count;
    return GP_OK;
}

static gp_status read_run(gp_run *run, const gp_args *args, gp_error *error)
{
    run->count = 1;
    GP_TRY(gp_args_integer(&run->count, args, "count", 1, MOST_PUZZLES, error));
    GP_TRY(gp_args_seed(&run->seed, args, error));
    GP_TRY(gp_args_jobs(&run->jobs, args, error));
    GP_TRY(gp_args_decimal(&run->timeout, args, "timeout", SHORTEST_TIMEOUT, GP_LONGEST_TIMEOUT,
                           error));
    GP_TRY(read_shard(run, args, error));
    GP_TRY(gp_args_order(&run->order, args, error));
    gp_order_default_kind(&run->order);
    return GP_OK;
}

static gp_verdict print_puzzle(void *context, const gp_record *record)
{
    outlet *out = context;
    gp_listing *listing = &out->listing;
    out->status = gp_export_add(&listing->exporter, &listing->text, record, NULL, &out->error);
    if (out->status == GP_OK)
        out->status = gp_print_text(listing, &out->error);
    out->count += out->status == GP_OK;
    return out->status == GP_OK ? GP_KEEP : GP_STOP;
}

static gp_status print_puzzles(gp_run *run, outlet *out, gp_error *error)
{
    gp_format format = out->listing.exporter.format;
    GP_TRY(gp_format_check(format, run->order.size, run->order.variant, error));
    run->bare = format == GP_FORMAT_LINE;
    run->take = print_puzzle;
    return gp_generate(run, error);
}

static gp_verdict store_puzzle(void *context, const gp_record *record)
{
    outlet *out = context;
    bool is_new = false;
    out->status = gp_intake_offer(&is_new, &out->intake, record, &out->error);
    if (out->status != GP_OK)
        return GP_STOP;
    return is_new ? GP_KEEP : GP_SKIP;
}

static gp_status store_puzzles(gp_run run, outlet *out, const gp_args *args, gp_error *error)
{
    const double started = gp_seconds_now();
    GP_TRY(gp_run_check(&run, error));
    GP_TRY(gp_database_open(&out->intake.store, args, GP_STORE_CREATE, error));
    run.take = store_puzzle;
    int64_t share = gp_run_share(&run);
    gp_status status = GP_OK;
    /* One round is enough, unless another process stored some of the same puzzles first. */
    while (status == GP_OK && out->status == GP_OK && out->count < share) {
        run.spent = gp_seconds_now() - started;
        status = gp_generate(&run, error);
        if (out->status == GP_OK)
            out->status = gp_intake_flush(&out->intake, &out->error);
        out->count = out->intake.added;
        run.count = (share - out->count) * (run.shard_count ? run.shard_count : 1);
    }
    return status;
}

/* With --store and --format json, scripts get this on standard output. */
static gp_status print_summary(const gp_run *run, outlet *out, gp_error *error)
{
    gp_buffer_printf(&out->listing.text, "{\"added\": %" PRId64 ", \"seed\": %" PRIu64 "}\n",
                     out->count, run->seed);
    return gp_print_text(&out->listing, error);
}

static gp_status report_run(const gp_run *run, outlet *out, gp_error *error)
{
    gp_store *store = out->intake.store;
    if (store && out->listing.exporter.format == GP_FORMAT_JSON)
        GP_TRY(print_summary(run, out, error));
    GP_TRY(gp_console_flush(error));
    gp_buffer order = {0};
    gp_order_describe(&order, &run->order);
    gp_console_note("%s %" PRId64 " %spuzzle%s (%s)%s%s with seed %" PRIu64 ".",
                    store ? "Added" : "Made", out->count, store ? "new " : "",
                    gp_plural(out->count), gp_buffer_text(&order), store ? " to " : "",
                    store ? gp_store_path(store) : "", run->seed);
    gp_buffer_free(&order);
    return GP_OK;
}

static gp_status deliver(gp_run *run, outlet *out, const gp_args *args, gp_error *error)
{
    GP_TRY(gp_listing_init(&out->listing, args, GP_FORMAT_LINE, error));
    if (run->order.teaches != GP_NO_TECHNIQUE)
        out->listing.exporter.ladder = GP_LADDER_TEACHING;
    gp_status status = gp_args_has(args, "store") ? store_puzzles(*run, out, args, error)
                                                  : print_puzzles(run, out, error);
    if (out->status != GP_OK) {
        *error = out->error;
        return out->status;
    }
    if (status == GP_OK || out->count > 0)
        GP_TRY(report_run(run, out, error));
    return status;
}

static gp_status run_generate(const gp_args *args, gp_error *error)
{
    gp_levels levels;
    outlet out = {.intake.source = "generated"};
    gp_run run = {.levels = &levels, .reporter = &gp_console, .context = &out};
    GP_TRY(read_run(&run, args, error));
    GP_TRY(gp_levels_load(&levels, &gp_console, error));
    gp_console_catch_interrupts();
    gp_status status = deliver(&run, &out, args, error);
    gp_intake_free(&out.intake);
    gp_store_close(out.intake.store);
    gp_listing_free(&out.listing);
    return status;
}

const gp_command gp_command_generate = {
    .name = "generate",
    .group = GP_GROUP_PUZZLES,
    .summary = "Make new puzzles, and print or store them",
    .examples =
        {
            {"generate --level hard", "one hard 9x9 puzzle"},
            {"generate --level easy --count 500 --store", "500 new easy puzzles for the database"},
            {"generate --technique x-wing --count 10 --format line", "ten that need an X-wing"},
            {"generate --teaches skyscraper --count 10", "ten to practise a technique on"},
            {"generate --variant killer --level medium", "a killer with no givens"},
            {"generate --like old.txt --count 365", "a year of puzzles like those in a file"},
            {"generate --pattern heart.txt --timeout 60", "clues in the shape of a picture"},
        },
    .details = "Every puzzle has exactly one solution and meets the whole order; an easier one is "
               "never given instead. An impossible order is refused at once. An unlikely one runs "
               "until it is filled, --timeout passes or you press Ctrl-C, and keeps what it "
               "found.\n\n"
               "Unless you say otherwise, puzzles are classic 9x9 of any level, with rotate180 "
               "symmetry. The same seed and order give the same puzzles, whatever --jobs is.",
    .flags = {gp_order_flags, run_flags, gp_jobs_flags, gp_format_flags},
    .run = run_generate,
};
