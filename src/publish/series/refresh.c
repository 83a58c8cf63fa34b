#include "publish/series/refresh.h"

#include "base/fence.h"
#include "base/file.h"
#include "base/text.h"
#include "config/template.h"
#include "publish/series/series.h"

#include <string.h>

/* The layout may since have been written over as another series. */
static gp_status check_layout(gp_store *store, const gp_known_folder *known, gp_error *error)
{
    gp_edition last;
    GP_TRY(gp_edition_built_last(&last, store, known->layout, error));
    if (strcmp(last.name, known->edition) != 0)
        return GP_FAIL(error, GP_REFUSED,
                       "%s no longer builds the edition \"%s\"; export to the folder again with "
                       "the layout that does",
                       known->layout, known->edition);
    return GP_OK;
}

static gp_status run_layout(gp_stale_folder *folder, const gp_refresh *job,
                            const gp_document *document, gp_error *error)
{
    gp_series_layout layout;
    gp_supply supply = {.store = job->store,
                        .request.answer.name = folder->known.edition,
                        .reporter = job->only_checks ? NULL : job->reporter};
    gp_series_export run = {.task = job->only_checks ? GP_SERIES_CHECK : GP_SERIES_REFRESH,
                            .layout = &layout,
                            .supply = &supply,
                            .dates = GP_NO_DATES,
                            .folder = folder->known.path};
    gp_status status = gp_series_layout_read(&layout, document, NULL, error);
    if (status == GP_OK)
        status = gp_series_run(&run, error);
    gp_series_layout_free(&layout);
    folder->stale = run.written;
    folder->withdrawn = run.withdrawn;
    folder->first = run.first_stale;
    return status;
}

static gp_status visit(gp_stale_folder *folder, const gp_refresh *job, gp_error *error)
{
    gp_document *document;
    bool is_built_in;
    GP_TRY(gp_fence_check(folder->known.path, error));
    GP_TRY(gp_template_open(&document, &is_built_in, GP_NEWSPAPER_TEMPLATES, folder->known.layout,
                            NULL, error));
    gp_status status = check_layout(job->store, &folder->known, error);
    if (status == GP_OK)
        status = run_layout(folder, job, document, error);
    gp_document_free(document);
    return status;
}

gp_status gp_refresh_run(gp_refresh *job, gp_error *error)
{
    gp_known_folders known = {0};
    gp_status status = gp_store_folders(&known, &job->arena, job->store, job->edition, error);
    for (size_t i = 0; status == GP_OK && i < known.count; i++) {
        gp_stale_folder folder = {.known = known.items[i]};
        if (!gp_path_exists(gp_arena_printf(&job->arena, "%s/manifest.json", folder.known.path)))
            continue;
        job->known++;
        gp_error trouble;
        if (visit(&folder, job, &trouble) != GP_OK)
            folder.trouble = gp_arena_strdup(&job->arena, trouble.message);
        if (folder.stale || folder.withdrawn || folder.trouble)
            GP_PUSH(&job->folders, folder);
        status = gp_check_cancelled(job->reporter, error);
    }
    free(known.items);
    return status;
}

void gp_refresh_free(gp_refresh *job)
{
    free(job->folders.items);
    gp_arena_free(&job->arena);
}

void gp_describe_stale_folder(gp_buffer *out, const gp_stale_folder *folder)
{
    const int count = folder->stale + folder->withdrawn;
    gp_buffer_puts(out, folder->known.path);
    if (count)
        gp_buffer_printf(out, " (%d issue%s, %s%s)", count, gp_plural(count),
                         count > 1 ? "from " : "", gp_date_string(folder->first).text);
    if (folder->trouble)
        gp_buffer_printf(out, ": %s", folder->trouble);
}

void gp_note_stale_folders(gp_store *store, const gp_edition *series, const gp_reporter *reporter)
{
    gp_refresh job = {store, series->serial, .only_checks = true};
    gp_error ignored; /* the change itself has been made */
    gp_refresh_run(&job, &ignored);
    gp_buffer lines = {0}, name = {0};
    for (size_t i = 0; i < job.folders.count; i++) {
        gp_buffer_puts(&lines, "\n  ");
        gp_describe_stale_folder(&lines, &job.folders.items[i]);
    }
    gp_put_shell_word(&name, series->name);
    if (lines.length)
        gp_report_note(reporter,
                       "These folders are now out of date:%s\nBring them up to date, and send the "
                       "files again:\n    gridpress refresh%s",
                       lines.data, name.data);
    gp_buffer_free(&lines);
    gp_buffer_free(&name);
    gp_refresh_free(&job);
}
