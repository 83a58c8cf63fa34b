/* A zip is made as it is sent, so none lies about to go stale. It has the dated files alone, as the
 * proof, the schedule and the manifest give away answers that are withheld. */
#include "review/studio/series/series.h"

#include "base/file.h"
#include "base/output.h"
#include "formats/manifest.h"
#include "publish/series/refresh.h"
#include "review/studio/archive.h"

#include <stdio.h>

static gp_status pack(gp_route_call *call, const char *folder, const gp_listed_files *files,
                      gp_date_range dates, gp_error *error)
{
    gp_archive_names names = {0};
    for (size_t i = 0; i < files->count; i++)
        if (gp_dates_hold(dates, gp_date_of(files->items[i].date)))
            GP_PUSH(&names, files->items[i].name);
    if (!names.count)
        return GP_FAIL(error, GP_NOT_FOUND, "%s has no issue of those dates; export them first",
                       folder);
    const gp_status status = gp_archive(&call->file.body, folder, &names, "dates", error);
    free((void *)names.items);
    return status;
}

static gp_status check_fresh(gp_route_call *call, const char *folder, const char *edition,
                             gp_error *error)
{
    gp_edition series;
    GP_TRY(gp_edition_find(&series, call->store, edition, error));
    gp_refresh job = {call->store, series.serial, .only_checks = true};
    gp_status status = gp_refresh_run(&job, error);
    for (size_t i = 0; status == GP_OK && i < job.folders.count; i++)
        if (gp_path_same_file(job.folders.items[i].known.path, folder))
            status = GP_FAIL(error, GP_REFUSED, "%s is out of date; refresh it first", folder);
    gp_refresh_free(&job);
    return status;
}

static gp_status list_files(gp_listed_files *out, gp_route_call *call, const char *folder,
                            gp_error *error)
{
    gp_arena *arena = &call->form.arena;
    gp_buffer text = {0};
    gp_json_value *manifest = NULL;
    const char *edition = "";
    gp_status status = gp_file_read(&text, gp_arena_printf(arena, "%s/manifest.json", folder),
                                    GP_LARGEST_MANIFEST, error);
    if (status == GP_OK)
        status = gp_json_parse_object(&manifest, gp_buffer_text(&text), text.length, error);
    if (status == GP_OK)
        status = gp_json_member_string(&edition, manifest, "edition", error);
    if (status == GP_OK)
        status = check_fresh(call, folder, edition, error);
    if (status == GP_OK)
        gp_manifest_files(out, arena, manifest);
    gp_json_value_free(manifest);
    gp_buffer_free(&text);
    return status;
}

gp_status gp_api_zip(gp_route_call *call, gp_error *error)
{
    const char *folder;
    gp_date_range dates;
    GP_TRY(gp_api_output_path(&folder, call, "folder", error));
    GP_TRY(gp_api_dates(&dates, call, error));
    if (!gp_path_is_folder(folder))
        return GP_FAIL(error, GP_NOT_FOUND, "there is no folder %s; export to it first", folder);
    call->file.type = "application/zip";
    snprintf(call->file.download, sizeof call->file.download, "%.80s-%.10s-to-%.10s.zip",
             gp_path_name(folder), gp_date_string(dates.from).text, gp_date_string(dates.to).text);
    gp_listed_files files = {0};
    gp_output *turn = gp_output_new(); /* so that no export changes the folder meanwhile */
    gp_status status = gp_output_hold_folder(turn, folder, NULL, error);
    if (status == GP_OK)
        status = list_files(&files, call, folder, error);
    if (status == GP_OK)
        status = pack(call, folder, &files, dates, error);
    gp_output_free(turn);
    free(files.items);
    return status;
}
