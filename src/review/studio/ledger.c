/* Which edition owns which puzzles: listing them, and marking, releasing or recovering one. */
#include "base/fence.h"
#include "editions/recover.h"
#include "review/studio/handlers.h"

#include <string.h>

static gp_status write_edition(gp_route_call *call, const gp_edition *edition, gp_error *error)
{
    gp_json *json = &call->json;
    gp_holdings holdings = {0};
    GP_TRY(gp_store_holdings(&holdings, call->store, edition->serial, error));
    gp_json_begin_object(json, NULL);
    gp_json_string(json, "name", edition->name);
    gp_json_string(json, "kind", gp_edition_kind_names[edition->kind]);
    gp_json_string(json, "title", edition->title);
    gp_json_string(json, "state", gp_edition_state(edition));
    gp_json_integer(json, "puzzles", holdings.placed);
    gp_json_string(json, "last_issue", holdings.last_date);
    gp_json_end_object(json);
    return GP_OK;
}

gp_status gp_api_ledger(gp_route_call *call, gp_error *error)
{
    gp_edition_list editions = {0};
    gp_status status = gp_store_editions(&editions, call->store, 0, error);
    gp_json_begin_array(&call->json, "editions");
    for (size_t i = 0; status == GP_OK && i < editions.count; i++)
        status = write_edition(call, &editions.items[i], error);
    gp_json_end_array(&call->json);
    free(editions.items);
    return status;
}

static gp_status find_edition(gp_edition *out, gp_route_call *call, gp_error *error)
{
    const char *name;
    GP_TRY(gp_form_require(&name, &call->form, "edition", error));
    return gp_edition_find(out, call->store, name, error);
}

gp_status gp_api_lock(gp_route_call *call, gp_error *error)
{
    gp_edition edition;
    GP_TRY(find_edition(&edition, call, error));
    if (!edition.locked)
        edition.locked = time(NULL);
    return gp_store_save_edition(call->store, &edition, error);
}

gp_status gp_api_release(gp_route_call *call, gp_error *error)
{
    gp_edition edition;
    gp_holdings holdings = {0};
    GP_TRY(find_edition(&edition, call, error));
    GP_TRY(gp_edition_check_can_take_back(call->store, &edition, NULL, NULL,
                                          gp_form_is_on(&call->form, "force"), "releasing it",
                                          error));
    GP_TRY(gp_store_holdings(&holdings, call->store, edition.serial, error));
    gp_json_integer(&call->json, "returned", holdings.returnable);
    return gp_store_remove_edition(call->store, edition.serial, error);
}

typedef GP_LIST(gp_recovery) recoveries;

/* The parameter `files` has a path on each line. */
static gp_status read_manifests(recoveries *out, gp_route_call *call, gp_error *error)
{
    const char *rest;
    GP_TRY(gp_form_require(&rest, &call->form, "files", error));
    while (*rest) {
        const size_t length = strcspn(rest, "\n");
        const char *path = gp_arena_printf(&call->form.arena, "%.*s", (int)length, rest);
        rest += length + (rest[length] != '\0');
        GP_TRY(gp_fence_check(path, error));
        GP_PUSH(out, (gp_recovery){0});
        GP_TRY(gp_manifest_read(&out->items[out->count - 1].manifest, path, call->review->levels,
                                call->reporter, error));
    }
    return GP_OK;
}

static void write_recovery(gp_json *json, const gp_recovery *job)
{
    gp_json_begin_object(json, NULL);
    gp_json_string(json, "edition", job->edition.name);
    gp_json_integer(json, "restored", job->restored);
    gp_json_integer(json, "displaced", job->displaced);
    gp_json_integer(json, "shared", job->shared);
    gp_json_end_object(json);
}

gp_status gp_api_recover(gp_route_call *call, gp_error *error)
{
    recoveries jobs = {0};
    gp_status status = read_manifests(&jobs, call, error);
    if (status == GP_OK)
        status = gp_recover(jobs.items, jobs.count, call->store,
                            gp_form_is_on(&call->form, "force"), call->reporter, error);
    gp_json_begin_array(&call->json, "recovered");
    for (size_t i = 0; i < jobs.count; i++) {
        write_recovery(&call->json, &jobs.items[i]);
        gp_manifest_free(&jobs.items[i].manifest);
    }
    gp_json_end_array(&call->json);
    free(jobs.items);
    return status;
}
