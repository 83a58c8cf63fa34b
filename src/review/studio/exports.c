/* The files of `export`, `draw` and `explain`. Each gets a new name in one folder and stays there,
 * so nothing is replaced, no folder has an answer left from before, and a download can be repeated.
 */
#include "base/fence.h"
#include "base/file.h"
#include "base/text.h"
#include "formats/check.h"
#include "publish/explanation.h"
#include "publish/export.h"
#include "review/studio/archive.h"
#include "review/studio/handlers.h"
#include "store/describe.h"
#include "store/stock.h"

#include <dirent.h>
#include <string.h>

#define FOLDER GP_OUTPUT_FOLDER "/exports"
#define MOST_IN_A_ZIP 5000            /* puzzles */
#define LONGEST_ID (GP_ID_LENGTH + 3) /* with hyphens */

/* The name stays free while `output` lasts. With no `ending` it is a folder's, and its zip's. */
static gp_status new_path(const char **out, gp_output *output, gp_route_call *call,
                          const char *name, const char *ending, gp_error *error)
{
    gp_arena *arena = &call->form.arena;
    GP_TRY(gp_fence_check(FOLDER, error));
    GP_TRY(gp_output_hold_folder(output, FOLDER, call->reporter, error));
    const char *stem = gp_arena_printf(arena, FOLDER "/%s", gp_stem_of(arena, name));
    int number = 1;
    do
        *out = gp_numbered_name(arena, stem, number++, ending);
    while (gp_path_exists(*out) || gp_path_exists(gp_arena_printf(arena, "%s.zip", *out)));
    return GP_OK;
}

/* A book's links can give each page a folder of its own. */
static void list_files(gp_archive_names *out, gp_arena *arena, const char *folder,
                       const char *within)
{
    DIR *listing = opendir(gp_arena_printf(arena, "%s/%s", folder, within));
    for (struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *name = gp_arena_printf(arena, "%s%s", within, entry->d_name);
        if (gp_path_is_file(gp_arena_printf(arena, "%s/%s", folder, name)))
            GP_PUSH(out, name);
        else if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            list_files(out, arena, folder, gp_arena_printf(arena, "%s/", name));
    }
    if (listing)
        closedir(listing);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static gp_status zip_folder(const char *path, const char *folder, gp_arena *arena, gp_error *error)
{
    gp_archive_names names = {0};
    gp_buffer zip = {0};
    list_files(&names, arena, folder, "");
    if (!names.count)
        return GP_FAIL(error, GP_SYSTEM, "%s cannot be read", folder);
    qsort((void *)names.items, names.count, sizeof *names.items, by_name);
    gp_status status = gp_archive(&zip, folder, &names, "puzzles", error);
    if (status == GP_OK)
        status = gp_project_write(path, zip.data, zip.length, error);
    if (status != GP_OK)
        gp_error_append(error, "; the files themselves are in %s", folder);
    gp_buffer_free(&zip);
    free((void *)names.items);
    return status;
}

static gp_status read_export(gp_export *export, gp_route_call *call, gp_error *error)
{
    const gp_form *form = &call->form;
    const char *keys = gp_form_text(form, "sort");
    gp_handout *handout = &export->handout;
    *handout = (gp_handout){.filter = GP_FILTER_INIT,
                            .claim = gp_form_text(form, "claim"),
                            .force = gp_form_is_on(form, "force")};
    export->edition = gp_form_text(form, "edition");
    export->title = handout->claim ? handout->claim : export->edition;
    if (export->edition && (handout->claim || gp_form_text(form, "stock")))
        return GP_FAIL(error, GP_INVALID, "take puzzles from an edition or the stock, not both");
    if (export->edition && gp_path_is_resolved(export->edition))
        export->title = gp_path_name(export->edition);
    GP_TRY(gp_form_choice(&export->format, form, "format", gp_export_formats_list().names,
                          GP_EXPORT_FORMAT_COUNT, error));
    GP_TRY(gp_api_filter(&handout->filter, call, error));
    GP_TRY(gp_form_integer(&handout->filter.limit, form, "count", 1, INT32_MAX, error));
    if (gp_order_reads_rating(&handout->filter.order))
        GP_TRY(gp_store_check_rater(call->store, call->reporter, error));
    return keys ? gp_sorting_parse(&handout->sorting, keys, error) : GP_OK;
}

static gp_status check_fits_zip(const gp_filter *filter, gp_store *store, gp_error *error)
{
    int64_t count = filter->limit;
    if (!count || count > MOST_IN_A_ZIP)
        GP_TRY(gp_store_count(&count, store, filter, error));
    if (count > MOST_IN_A_ZIP)
        return GP_FAIL(error, GP_REFUSED, "a zip holds at most %d puzzles; take fewer",
                       MOST_IN_A_ZIP);
    return GP_OK;
}

static const char *ending_of(int format)
{
    if (format == GP_FORMAT_TEXT || format == GP_FORMAT_LINE || format == GP_FORMAT_LINK)
        return "txt";
    return gp_export_fills_folder(format) ? "" : gp_export_formats_list().names[format];
}

static gp_status export_puzzles(gp_export *export, gp_route_call *call, gp_error *error)
{
    gp_arena *arena = &call->form.arena;
    GP_TRY(read_export(export, call, error));
    const bool is_zipped = gp_export_fills_folder(export->format);
    if (is_zipped)
        GP_TRY(check_fits_zip(&export->handout.filter, call->store, error));
    const char *name = export->title ? export->title : "puzzles";
    if (gp_matches(name, "*.yaml"))
        name = gp_arena_strndup(arena, name, strlen(name) - strlen(".yaml"));
    GP_TRY(new_path(&export->path, export->output, call, name, ending_of(export->format), error));
    GP_TRY(gp_export_run(export, call->store, error));
    const char *file = is_zipped ? gp_arena_printf(arena, "%s.zip", export->path) : export->path;
    gp_json_string(&call->json, "file", file);
    gp_json_integer(&call->json, "count", export->count);
    gp_json_integer(&call->json, "held", export->handout.held);
    gp_json_integer(&call->json, "withheld", export->withheld);
    return is_zipped ? zip_folder(file, export->path, arena, error) : GP_OK;
}

gp_status gp_api_export_puzzles(gp_route_call *call, gp_error *error)
{
    gp_export export = {.output = gp_output_new(), .reporter = call->reporter};
    const gp_status status = export_puzzles(&export, call, error);
    gp_output_free(export.output);
    return status;
}

/* The parameter `text` is a puzzle, or a stored one's ID, which is shorter than any puzzle. */
static gp_status read_one(gp_entry *entry, gp_grid *solution, gp_route_call *call, gp_error *error)
{
    const char *text = gp_api_text(call);
    char id[GP_ID_LENGTH + 1];
    if (strlen(text) > LONGEST_ID || !gp_id_normalise(id, text))
        return gp_api_read_puzzle(entry, solution, call, error);
    gp_stored stored;
    GP_TRY(gp_store_find(&stored, call->store, text, error));
    gp_stored_entry(entry, solution, &stored);
    return GP_OK;
}

static const char *name_of(gp_route_call *call, const gp_entry *entry, const char *role)
{
    return gp_arena_printf(&call->form.arena, "%s %s", entry->title, role);
}

gp_status gp_api_draw(gp_route_call *call, gp_error *error)
{
    enum {
        PUZZLE,
        PENCIL_MARKS,
        SOLUTION
    };
    static const char *const roles[] = {"puzzle", "pencil-marks", "solution"};
    int role = PUZZLE;
    int format = GP_ART_PDF;
    gp_entry entry;
    gp_grid solution;
    GP_TRY(gp_form_choice(&role, &call->form, "show", roles, GP_COUNT_OF(roles), error));
    GP_TRY(gp_form_choice(&format, &call->form, "format", gp_art_format_names, GP_ART_FORMAT_COUNT,
                          error));
    GP_TRY(read_one(&entry, &solution, call, error));
    const gp_grid_view view = {.puzzle = &entry.puzzle,
                               .entries = role == SOLUTION ? &solution : NULL,
                               .pencil_marks = role == PENCIL_MARKS};
    gp_output *output = gp_output_new();
    gp_art art;
    const char *path = NULL;
    gp_status status =
        gp_art_open(&art, &(gp_art_choices){0}, (gp_art_format)format, output, error);
    if (status == GP_OK)
        status = new_path(&path, output, call, name_of(call, &entry, roles[role]),
                          gp_art_format_names[format], error);
    if (status == GP_OK)
        status = gp_art_draw(&art, path, &view, entry.title, error);
    gp_json_string(&call->json, "file", path);
    gp_art_close(&art);
    gp_output_free(output);
    return status;
}

gp_status gp_api_explain(gp_route_call *call, gp_error *error)
{
    int paper = GP_OFFICE_A4;
    gp_ladder ladder;
    gp_entry entry;
    gp_grid solution;
    gp_record record;
    GP_TRY(gp_form_choice(&paper, &call->form, "paper", gp_office_paper_names,
                          GP_OFFICE_PAPER_COUNT, error));
    GP_TRY(gp_api_ladder(&ladder, call, error));
    GP_TRY(read_one(&entry, &solution, call, error));
    GP_TRY(gp_puzzle_check_unsolved(&entry.puzzle, error));
    gp_record_rate(&record, &entry.puzzle, &solution, call->review->levels);
    gp_walkthrough *walkthrough = gp_walkthrough_on(ladder, &entry.puzzle, &solution);
    const gp_explanation story = {&record, walkthrough, GP_NOTATION_RC, (gp_office_paper)paper};
    gp_output *output = gp_output_new();
    const char *path = NULL;
    int pages = 0;
    gp_status status = new_path(&path, output, call, name_of(call, &entry, "steps"), "pdf", error);
    if (status == GP_OK)
        status = gp_explanation_publish(&pages, output, path, &story, error);
    gp_json_string(&call->json, "file", path);
    gp_json_integer(&call->json, "steps", walkthrough->step_count);
    gp_json_integer(&call->json, "pages", pages);
    gp_output_free(output);
    gp_walkthrough_free(walkthrough);
    return status;
}
