#include "formats/manifest.h"

#include "base/file.h"
#include "base/text.h"
#include "formats/check.h"
#include "formats/encoding.h"
#include "formats/json_value.h"
#include "formats/read/boards.h"
#include "formats/read/json_puzzle.h"

#include <limits.h>
#include <string.h>

static gp_status read_text(const char **out, gp_manifest *manifest, const json_t *object,
                           const char *key, gp_error *error)
{
    const char *text = NULL;
    GP_TRY(gp_json_member_string(&text, object, key, error));
    if (text)
        *out = gp_arena_strdup(&manifest->arena, text);
    return GP_OK;
}

static gp_status read_count(int *out, const json_t *object, const char *key, gp_error *error)
{
    const json_t *value = json_object_get(object, key);
    json_int_t number = json_integer_value(value);
    if (!json_is_integer(value) || number < 1 || number > INT_MAX / 2)
        return GP_FAIL(error, GP_INVALID, "\"%s\" must be a whole number, from 1", key);
    *out = (int)number;
    return GP_OK;
}

static gp_status read_record(gp_record *out, json_t *item, const gp_levels *levels, gp_error *error)
{
    gp_entry entry;
    gp_grid solution;
    gp_entry_reset(&entry, 1);
    if (gp_read_json_puzzle(&entry, item) != GP_OK || gp_settle_board(&entry) != GP_OK ||
        gp_rules_check(&entry.puzzle.rules, &entry.refusal) != GP_OK ||
        !gp_entry_solve(&entry, &solution, GP_NOTATION_RC))
        return GP_FAIL(error, GP_INVALID, "%s", entry.refusal.message);
    gp_record_rate(out, &entry.puzzle, &solution, levels);
    const char *id = "";
    GP_TRY(gp_json_member_string(&id, item, "id", error));
    if (strcmp(id, out->identity.id) != 0)
        return GP_FAIL(error, GP_INVALID, "the puzzle is not the one that has the ID \"%.20s\"",
                       id);
    return GP_OK;
}

static gp_status read_entry(gp_manifest *manifest, json_t *item, const gp_levels *levels,
                            gp_error *error)
{
    gp_manifest_entry entry = {.heading = "", .date = "", .previous = "", .delay = "next"};
    const char *role = "puzzle", *level_name = "";
    GP_TRY(gp_json_member_string(&role, item, "role", error));
    if (strcmp(role, "puzzle") != 0)
        return GP_OK;
    GP_TRY(read_count(&entry.number, item, "number", error));
    if (manifest->is_series) {
        GP_TRY(read_count(&entry.slot, item, "slot", error));
        GP_TRY(read_text(&entry.date, manifest, item, "date", error));
        GP_TRY(read_text(&entry.previous, manifest, item, "previous", error));
        GP_TRY(read_text(&entry.delay, manifest, item, "solution_delay", error));
        entry.slot--;
    } else if (json_object_get(item, "section")) {
        GP_TRY(read_count(&entry.slot, item, "section", error));
        GP_TRY(read_text(&entry.heading, manifest, item, "heading", error));
        entry.slot--;
    }
    int level;
    GP_TRY(gp_json_member_string(&level_name, item, "level", error));
    GP_TRY(gp_choose_name(&level, level_name, "level", gp_level_names, GP_LEVEL_COUNT, error));
    entry.level = (gp_level)level;
    GP_TRY(read_record(&entry.record, item, levels, error));
    GP_PUSH(&manifest->entries, entry);
    return GP_OK;
}

static gp_status read_root(gp_manifest *manifest, const json_t *root, const gp_levels *levels,
                           const gp_reporter *reporter, gp_error *error)
{
    manifest->is_series = json_object_get(root, "issues");
    const json_t *items = json_object_get(root, manifest->is_series ? "issues" : "grids");
    GP_TRY(read_text(&manifest->edition, manifest, root, "edition", error));
    GP_TRY(read_text(&manifest->title, manifest, root, "title", error));
    GP_TRY(read_text(&manifest->subtitle, manifest, root, "subtitle", error));
    GP_TRY(read_text(&manifest->follows, manifest, root, "follows", error));
    if (json_is_true(json_object_get(root, "draft")))
        return GP_FAIL(error, GP_REFUSED,
                       "this is a draft's manifest, and a draft claims no puzzles; give that of "
                       "the book that was printed");
    for (size_t i = 0; manifest->edition && i < json_array_size(items); i++) {
        GP_TRY(gp_check_cancelled(reporter, error));
        gp_report_progress(reporter, "rating puzzles", (int64_t)i, (int64_t)json_array_size(items));
        if (read_entry(manifest, json_array_get(items, i), levels, error) != GP_OK)
            return GP_FAIL(error, GP_INVALID,
                           "entry %zu: %s; use the manifest as gridpress wrote it", i + 1,
                           error->message);
    }
    if (!manifest->entries.count)
        return GP_FAIL(error, GP_INVALID,
                       "this is no manifest; give the file that `book --manifest` wrote, or a "
                       "series' manifest.json (`gridpress import --edition` records a plain list)");
    return GP_OK;
}

gp_status gp_manifest_read(gp_manifest *manifest, const char *path, const gp_levels *levels,
                           const gp_reporter *reporter, gp_error *error)
{
    *manifest = (gp_manifest){.path = path};
    gp_buffer text = {0};
    gp_json_value *root = NULL;
    gp_status status = gp_read_text_file(&text, path, GP_LARGEST_MANIFEST, error);
    if (status == GP_OK) {
        status = gp_json_parse_object(&root, text.data, text.length, error);
        if (status == GP_OK)
            status = read_root(manifest, root, levels, reporter, error);
        if (status != GP_OK && status != GP_CANCELLED)
            gp_error_prefix(error, "%s: ", path);
    }
    gp_json_value_free(root);
    gp_buffer_free(&text);
    return status;
}

void gp_manifest_free(gp_manifest *manifest)
{
    free(manifest->entries.items);
    gp_arena_free(&manifest->arena);
}

void gp_manifest_files(gp_listed_files *out, gp_arena *arena, const gp_json_value *manifest)
{
    const json_t *issues = json_object_get(manifest, "issues");
    for (size_t i = 0; i < json_array_size(issues); i++) {
        const json_t *issue = json_array_get(issues, i);
        const json_t *files = json_object_get(issue, "files");
        const char *date = json_string_value(json_object_get(issue, "date"));
        for (size_t k = 0; date && k < json_array_size(files); k++) {
            const char *name = json_string_value(json_array_get(files, k));
            if (name)
                GP_PUSH(out, (gp_listed_file){gp_arena_strdup(arena, date),
                                              gp_arena_strdup(arena, name)});
        }
    }
}

void gp_manifest_ids(gp_listed_ids *out, gp_arena *arena, const gp_json_value *manifest)
{
    const json_t *grids = json_object_get(manifest, "grids");
    if (json_is_true(json_object_get(manifest, "draft")))
        return;
    for (size_t i = 0; i < json_array_size(grids); i++) {
        const json_t *grid = json_array_get(grids, i);
        const char *role = json_string_value(json_object_get(grid, "role"));
        const char *id = json_string_value(json_object_get(grid, "id"));
        if (role && id && strcmp(role, "puzzle") == 0)
            GP_PUSH(out, gp_arena_strdup(arena, id));
    }
}
