/* Whatever changes a series in the ledger or its files on disk. */
#include "review/studio/series/series.h"

#include "base/random.h"
#include "editions/withdraw.h"
#include "publish/series/refresh.h"
#include "publish/series/series.h"

static gp_status read_export(gp_series_export *job, gp_route_call *call, gp_error *error)
{
    job->task = gp_form_is_on(&call->form, "proof") ? GP_SERIES_PROOF : GP_SERIES_EXPORT;
    job->replaces = gp_form_text(&call->form, "replace");
    GP_TRY(gp_api_date(&job->replaced, call, "replace", error));
    GP_TRY(gp_form_int(&job->replaced_slot, &call->form, "slot", 1, GP_MAX_ISSUE_PUZZLES, error));
    GP_TRY(gp_api_dates(&job->dates, call, error));
    return gp_api_output_path(&job->folder, call, "folder", error);
}

gp_status gp_api_export(gp_route_call *call, gp_error *error)
{
    gp_open_series series = {0};
    GP_TRY(gp_api_layout_path(&series.path, call, error));
    gp_supply supply = {.store = call->store,
                        .levels = call->review->levels,
                        .request = {.layout = series.path, .answer = gp_api_answer(call)},
                        .seed = gp_random_system_seed(),
                        .no_generate = gp_form_is_on(&call->form, "no_generate"),
                        .force = gp_form_is_on(&call->form, "force"),
                        .reporter = call->reporter};
    gp_series_export job = {.layout = &series.layout, .supply = &supply};
    GP_TRY(read_export(&job, call, error));
    gp_status status = gp_series_read(&series, gp_api_text(call), NULL, error);
    if (status == GP_OK)
        status = gp_series_run(&job, error);
    gp_json_integer(&call->json, "issues", job.written);
    gp_supply_free(&supply);
    gp_series_close(&series);
    return status;
}

static gp_status find_series(gp_edition *out, gp_route_call *call, gp_error *error)
{
    const char *name;
    GP_TRY(gp_form_require(&name, &call->form, "edition", error));
    GP_TRY(gp_edition_find(out, call->store, name, error));
    if (out->kind != GP_EDITION_SERIES)
        return GP_FAIL(error, GP_REFUSED, "the edition %s is no series", out->name);
    return GP_OK;
}

gp_status gp_api_withdraw(gp_route_call *call, gp_error *error)
{
    gp_edition series;
    gp_date date = 0;
    const bool is_open_ended = gp_form_text(&call->form, "from");
    if (!gp_form_text(&call->form, "date") == !is_open_ended)
        return GP_FAIL(error, GP_INVALID, "give either \"date\" or \"from\"");
    GP_TRY(gp_api_date(&date, call, is_open_ended ? "from" : "date", error));
    GP_TRY(find_series(&series, call, error));
    const gp_date_text day = gp_date_string(date);
    GP_TRY(gp_edition_check_can_take_back(
        call->store, &series, day.text, is_open_ended ? NULL : day.text,
        gp_form_is_on(&call->form, "force"), "withdrawing issues", error));
    gp_withdrawal done = {0};
    gp_status status = (is_open_ended ? gp_withdraw_from : gp_withdraw_one)(
        &done, call->store, &series, day.text, error);
    gp_json_integer(&call->json, "withdrawn", (int64_t)done.taken.count);
    free(done.taken.items);
    free(done.left.items);
    return status;
}

gp_status gp_api_refresh(gp_route_call *call, gp_error *error)
{
    gp_json *json = &call->json;
    gp_edition series;
    GP_TRY(find_series(&series, call, error));
    gp_refresh job = {call->store, series.serial, gp_form_is_on(&call->form, "check"),
                      .reporter = call->reporter};
    gp_status status = gp_refresh_run(&job, error);
    gp_json_begin_array(json, "folders");
    for (size_t i = 0; i < job.folders.count; i++) {
        const gp_stale_folder *folder = &job.folders.items[i];
        const int count = folder->stale + folder->withdrawn;
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "folder", folder->known.path);
        gp_json_integer(json, "issues", count);
        gp_json_string(json, "first", count ? gp_date_string(folder->first).text : NULL);
        gp_json_string(json, "trouble", folder->trouble);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
    gp_refresh_free(&job);
    return status;
}
