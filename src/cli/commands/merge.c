#include "base/file.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/visit.h"
#include "store/upkeep.h"

#include <errno.h>
#include <inttypes.h>

static void report(gp_visit *visit, const char *path, const gp_merged *merged)
{
    if (gp_visit_wants_json(visit)) {
        gp_json json = gp_json_line(visit->out);
        gp_json_string(&json, "from", path);
        gp_json_integer(&json, "added", merged->added);
        gp_json_integer(&json, "duplicates", merged->duplicates);
        gp_json_integer(&json, "decisions", merged->decisions);
        gp_json_integer(&json, "editions", merged->editions);
        gp_json_integer(&json, "shared", merged->shared);
        gp_json_end_line(&json);
        return;
    }
    gp_buffer *out = visit->out;
    gp_buffer_printf(out, "Merged %s into %s: %" PRId64 " added, %" PRId64 " duplicate%s", path,
                     gp_store_path(visit->store), merged->added, merged->duplicates,
                     gp_plural(merged->duplicates));
    if (merged->decisions)
        gp_buffer_printf(out, ", %" PRId64 " new decision%s", merged->decisions,
                         gp_plural(merged->decisions));
    if (merged->editions)
        gp_buffer_printf(out, ", %" PRId64 " new edition%s", merged->editions,
                         gp_plural(merged->editions));
    if (merged->shared)
        gp_buffer_printf(out, ", %" PRId64 " in more than one edition", merged->shared);
    gp_buffer_puts(out, ".\n");
}

static gp_status merge_one(gp_visit *visit, const char *path, gp_error *error)
{
    if (gp_path_same_file(path, gp_store_path(visit->store))) {
        gp_console_note("Skipped %s, which is the database being merged into.", path);
        return GP_OK;
    }
    gp_store *other;
    gp_merged merged;
    GP_TRY(gp_store_open(&other, path, GP_STORE_GUEST, &gp_console, error));
    gp_status status = gp_store_merge(&merged, visit->store, other, error);
    gp_store_close(other);
    GP_TRY(status);
    report(visit, path, &merged);
    return gp_print_text(&visit->listing, error);
}

static gp_status merge_all(gp_visit *visit, gp_error *error)
{
    gp_console_catch_interrupts();
    for (size_t i = 0; i < visit->args->operands.count; i++)
        GP_TRY(merge_one(visit, visit->args->operands.items[i], error));
    return GP_OK;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    /* A mistyped name is found before anything is made or merged. */
    for (size_t i = 0; i < args->operands.count; i++) {
        gp_store *other;
        if (!gp_path_exists(args->operands.items[i]))
            return gp_file_error(error, args->operands.items[i], "open", ENOENT);
        GP_TRY(gp_store_open(&other, args->operands.items[i], GP_STORE_GUEST, &gp_console, error));
        gp_store_close(other);
    }
    return gp_visit_database(args, GP_STORE_CREATE, GP_FORMAT_JSON, merge_all, error);
}

const gp_command gp_command_merge = {
    .name = "merge",
    .group = GP_GROUP_DATABASE,
    .summary = "Add the puzzles, decisions and editions of other databases",
    .operands = "DB...",
    .min_operands = 1,
    .max_operands = GP_ANY_NUMBER,
    .examples = {{"merge shard-*.db", "gather the shares of a run on several machines"},
                 {"merge laptop.db --db office.db", "bring one database up to date with another"}},
    .details = "Duplicates are skipped, so a merge can be repeated. A rejection in either database "
               "wins. A puzzle that is in two editions stays in both, and is reported. Editions "
               "that share a name but not their puzzles stay separate.",
    .flags = {gp_report_format_flags},
    .run = run,
};
