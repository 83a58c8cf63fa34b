/* Work on the whole database: merging another into it, checking it, and rating it again. */
#include "store/upkeep.h"
#include "base/fence.h"
#include "base/file.h"
#include "review/studio/handlers.h"

gp_status gp_api_merge(gp_route_call *call, gp_error *error)
{
    const char *path;
    gp_store *other;
    gp_merged merged = {0};
    GP_TRY(gp_form_require(&path, &call->form, "file", error));
    GP_TRY(gp_fence_check(path, error));
    if (gp_path_same_file(path, call->review->database))
        return GP_FAIL(error, GP_REFUSED, "that is the project's own database; choose a backup");
    GP_TRY(gp_store_open(&other, path, GP_STORE_GUEST, call->reporter, error));
    gp_status status = gp_store_merge(&merged, call->store, other, error);
    gp_store_close(other);
    gp_json_integer(&call->json, "added", merged.added);
    gp_json_integer(&call->json, "editions", merged.editions);
    gp_json_integer(&call->json, "shared", merged.shared);
    return status;
}

static void note_fault(void *context, const char *text)
{
    const gp_route_call *call = context;
    gp_report_note(call->reporter, "%s", text);
}

gp_status gp_api_verify(gp_route_call *call, gp_error *error)
{
    gp_audit audit = {.fault = note_fault, .context = call};
    GP_TRY(gp_store_verify(&audit, call->store, error));
    gp_json_integer(&call->json, "checked", audit.checked);
    gp_json_integer(&call->json, "fault_count", audit.faults);
    gp_json_integer(&call->json, "shared", audit.shared);
    return GP_OK;
}

gp_status gp_api_rerate(gp_route_call *call, gp_error *error)
{
    gp_rerating work = {.levels = call->review->levels};
    GP_TRY(gp_store_rerate(&work, call->store, error));
    gp_json_integer(&call->json, "rated", work.rated);
    gp_json_integer(&call->json, "moved", work.moved);
    return GP_OK;
}
