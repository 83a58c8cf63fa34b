#include "publish/book/book.h"

#include "base/file.h"
#include "base/output.h"
#include "base/resource.h"
#include "publish/book/forgotten.h"
#include "publish/book/manifest.h"
#include "publish/book/preflight.h"
#include "publish/book/press.h"
#include "publish/book/previews.h"
#include "publish/book/stages.h"
#include "publish/grid_files.h"

#include <string.h>

static void name_files(gp_book_result *result, gp_book *book, const gp_book_options *options)
{
    const char *name = gp_path_name(book->typed);
    const char *output = options->output ? gp_arena_strdup(&book->arena, options->output)
                                         : gp_arena_printf(&book->arena, "output/%.*s%s.pdf",
                                                           gp_path_stem_length(name), name,
                                                           options->draft ? "-draft" : "");
    *result = (gp_book_result){.output = output};
    const char *solutions =
        gp_arena_printf(&book->arena, "%.*s-solutions.pdf", gp_path_stem_length(output), output);
    if (book->manuscript.layout.solutions == GP_SOLUTIONS_SEPARATE)
        result->solutions = solutions;
    else if (gp_path_exists(solutions))
        result->old_solutions = solutions;
    const char *cover =
        gp_arena_printf(&book->arena, "%.*s-cover.pdf", gp_path_stem_length(output), output);
    if (gp_path_exists(cover) && !(options->cover && gp_path_same_file(cover, options->cover)))
        result->old_cover = cover;
}

static void protect_inputs(gp_output *output, const gp_layout *layout, const gp_store *store)
{
    gp_store_protect(store, output);
    for (const gp_resource *file = gp_resources; file->path; file++)
        gp_output_protect(output, file->path); /* a copy here takes the built-in one's place */
    if (layout->document->path)
        gp_output_protect(output, layout->document->path);
    for (size_t i = 0; i < layout->inputs.count; i++)
        gp_output_protect(output, layout->inputs.items[i]);
    for (size_t i = 0; i < layout->sections.count; i++)
        if (*layout->sections.items[i].file)
            gp_output_protect(output, layout->sections.items[i].file);
}

static gp_status stage_interior(gp_output *output, const char *path, const gp_plan *plan,
                                const gp_reporter *reporter, gp_error *error)
{
    gp_buffer bytes = {0};
    return gp_stage_bytes(output, path, &bytes, gp_press_interior(&bytes, plan, reporter, error),
                          error);
}

static gp_status stage_cover(gp_book_result *result, gp_output *output, const char *path,
                             const gp_book *book, gp_error *error)
{
    const gp_layout *layout = &book->manuscript.layout;
    gp_wrap wrap;
    GP_TRY(gp_wrap_make(&wrap, layout, (int)book->plan.pages.count, error));
    result->cover_width = wrap.media.width;
    result->cover_height = wrap.media.height;
    result->wrap_pixels[0] = gp_pixels_for(layout, wrap.media.width);
    result->panel_pixels[0] = gp_pixels_for(layout, wrap.front.art.width);
    result->wrap_pixels[1] = result->panel_pixels[1] = gp_pixels_for(layout, wrap.media.height);
    result->spine = wrap.spine.face.width;
    gp_buffer bytes = {0};
    gp_status status = gp_press_cover(&bytes, &book->manuscript, &wrap, book->reporter, error);
    return gp_stage_bytes(output, path, &bytes, status, error);
}

static gp_status stage_files(gp_book_result *result, gp_output *output, gp_book *book,
                             const gp_book_options *options, gp_error *error)
{
    const gp_manuscript *manuscript = &book->manuscript;
    protect_inputs(output, &manuscript->layout, options->store);
    GP_TRY(stage_interior(output, result->output, &book->plan, book->reporter, error));
    if (result->solutions)
        GP_TRY(stage_interior(output, result->solutions, &book->solutions, book->reporter, error));
    if (options->cover)
        GP_TRY(stage_cover(result, output, options->cover, book, error));
    gp_previews previews = {0};
    if (options->previews)
        GP_TRY(gp_previews_stage(&previews, output, options->previews, book,
                                 options->cover ? NULL : book->reporter, error));
    result->previews = previews.count;
    if (options->manifest) {
        gp_buffer bytes = {0};
        gp_book_manifest(&bytes, book->supply.edition.name, &book->plan,
                         result->solutions ? &book->solutions : NULL, result->solutions);
        gp_status status =
            gp_keep_forgotten_manifest(&result->old_manifest, &book->arena, output,
                                       options->manifest, bytes.data, options->store, error);
        GP_TRY(gp_stage_bytes(output, options->manifest, &bytes, status, error));
    }
    return gp_check_cancelled(book->reporter, error);
}

static gp_status publish(gp_output *output, const gp_book *book, gp_error *error)
{
    gp_status status = gp_output_publish(output, error);
    if (status != GP_OK && !book->supply.draft)
        gp_error_append(error, "; the edition \"%s\" keeps its puzzles for the next try",
                        book->supply.edition.name);
    return status;
}

static void warn_of_old_manifest(const gp_book_result *result, const gp_book *book)
{
    if (result->old_manifest)
        gp_report_note(book->reporter,
                       "Warning: the earlier manifest has puzzles that no edition owns, so it is "
                       "kept as %s. If that book was printed, do not print this one: run "
                       "`gridpress recover` on that file, and build again.",
                       result->old_manifest);
}

static void summarise(gp_book_result *result, gp_book *book)
{
    const gp_layout *layout = &book->manuscript.layout;
    gp_buffer supply = {0};
    gp_supply_describe(&supply, &book->supply);
    result->supply = gp_arena_take(&book->arena, &supply);
    result->edition = book->supply.edition.name;
    result->is_stated = *layout->edition || book->supply.request.answer.name;
    result->printer = layout->printer.bound ? layout->printer.name : NULL;
    result->pages = (int)book->plan.pages.count;
    result->puzzles = (int)book->manuscript.content.puzzles.count;
    result->kept = book->supply.kept;
    result->generated = book->supply.generated;
    result->sheets = layout->booklet.width > 0 ? result->pages / GP_BOOKLET_PAGES : 0;
}

/* Sets *is_stale if another program took or changed the puzzles while they were being painted. */
static gp_status paint_and_claim(bool *is_stale, gp_book_result *result, gp_output *output,
                                 gp_book *book, const gp_book_options *options, gp_error *error)
{
    GP_TRY(gp_book_choose(book, options, error));
    if (options->choice && options->choice != book->choices)
        return GP_FAIL(error, GP_REFUSED,
                       "the book's puzzles have changed since they were previewed; look at its "
                       "pages, and build it again");
    GP_TRY(gp_book_lay_out(book, error));
    GP_TRY(stage_files(result, output, book, options, error));
    book->has_choice = false; /* claiming uses it up */
    return gp_supply_claim_book(is_stale, &book->supply, error);
}

gp_status gp_book_build(gp_book_result *result, gp_book *book, const gp_book_options *options,
                        gp_error *error)
{
    name_files(result, book, options);
    gp_output *output = gp_output_new();
    bool is_stale;
    gp_status status;
    while ((status = paint_and_claim(&is_stale, result, output, book, options, error)) == GP_OK &&
           is_stale) {
        gp_report_note(
            book->reporter,
            "Another program has changed the ledger under this book, so it is being set again.");
        gp_output_free(output);
        output = gp_output_new();
    }
    status = gp_supply_end(&book->supply, status, error);
    if (status == GP_OK)
        status = publish(output, book, error);
    if (status == GP_OK) {
        gp_preflight_advise(&book->plan, book->reporter);
        warn_of_old_manifest(result, book);
        summarise(result, book);
    }
    gp_output_free(output);
    return status;
}
