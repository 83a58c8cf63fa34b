#include "editions/recover.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/edition_flags.h"
#include "config/levels.h"

#include <string.h>

static const gp_flag flags[] = {
    {"force", NULL, "allow the puzzles of a locked edition to change", 0},
    {0},
};

static void add_json(gp_buffer *out, const gp_recovery *job)
{
    gp_json json = gp_json_line(out);
    gp_json_string(&json, "from", job->manifest.path);
    gp_json_string(&json, "edition", job->edition.name);
    gp_json_string(&json, "kind", gp_edition_kind_names[job->edition.kind]);
    gp_json_integer(&json, "puzzles", (int64_t)job->manifest.entries.count);
    gp_json_integer(&json, "restored", job->restored);
    gp_json_integer(&json, "added", job->added);
    gp_json_integer(&json, "displaced", job->displaced);
    gp_json_integer(&json, "shared", job->shared);
    gp_json_end_line(&json);
}

static void add_words(gp_buffer *out, const gp_recovery *job)
{
    gp_buffer_printf(out, "Recovered the %s ", gp_edition_kind_names[job->edition.kind]);
    gp_put_edition(out, &job->edition);
    gp_buffer_printf(out, ": %d puzzle%s put back, %d in place already.\n", job->restored,
                     gp_plural(job->restored), (int)job->manifest.entries.count - job->restored);
}

static void give_notes(const gp_recovery *job)
{
    const char *path = job->manifest.path;
    if (strcmp(job->edition.name, job->manifest.edition) != 0)
        gp_console_note("%s: another edition is called %s here, so this one is %s.", path,
                        job->manifest.edition, job->edition.name);
    if (job->displaced)
        gp_console_note("Warning: %s: the ledger had %d other puzzle%s in this edition, still "
                        "owned but no longer printed.",
                        path, job->displaced, gp_plural(job->displaced));
    if (job->shared)
        gp_console_note("Warning: %s: another edition has %d of its puzzles too; `gridpress swap` "
                        "replaces them there.",
                        path, job->shared);
    if (!job->manifest.is_series && !job->edition.locked)
        gp_console_note("%s: if this book is in print, mark it so with `gridpress lock`.", path);
}

static gp_status recover(gp_recovery *jobs, const gp_args *args, gp_listing *listing,
                         gp_error *error)
{
    const size_t count = args->operands.count;
    gp_levels levels;
    GP_TRY(gp_levels_load(&levels, &gp_console, error));
    for (size_t i = 0; i < count; i++)
        GP_TRY(gp_manifest_read(&jobs[i].manifest, args->operands.items[i], &levels, &gp_console,
                                error));
    gp_store *store;
    GP_TRY(gp_database_open(&store, args, GP_STORE_CREATE, error));
    gp_status status =
        gp_recover(jobs, count, store, gp_args_has(args, "force"), &gp_console, error);
    gp_store_close(store);
    GP_TRY(status);
    for (size_t i = 0; i < count; i++) {
        give_notes(&jobs[i]);
        (listing->exporter.format == GP_FORMAT_JSON ? add_json : add_words)(&listing->text,
                                                                            &jobs[i]);
    }
    return gp_print_text(listing, error);
}

static gp_status run(const gp_args *args, gp_error *error)
{
    gp_listing listing;
    GP_TRY(gp_listing_init(&listing, args, GP_FORMAT_JSON, error));
    gp_recovery *jobs = gp_alloc(args->operands.count, sizeof *jobs);
    gp_status status = recover(jobs, args, &listing, error);
    for (size_t i = 0; i < args->operands.count; i++)
        gp_manifest_free(&jobs[i].manifest);
    free(jobs);
    gp_listing_free(&listing);
    return status;
}

const gp_command gp_command_recover = {
    .name = "recover",
    .group = GP_GROUP_DATABASE,
    .summary = "Put a book or a series back in the ledger, from its manifest",
    .operands = "MANIFEST...",
    .min_operands = 1,
    .max_operands = GP_ANY_NUMBER,
    .examples = {{"recover output/book.json", "a book that was built with --manifest"},
                 {"recover january/manifest.json february/manifest.json",
                  "the issues in two folders"}},
    .details =
        "Use it after restoring a backup, or after a release by mistake. Each puzzle gets "
        "its printed number or date again, so the layout rebuilds the same book and a series "
        "carries on.\n\n"
        "All the manifests are recovered, or none is. Running it again changes nothing.",
    .flags = {flags, gp_report_format_flags},
    .run = run,
};
