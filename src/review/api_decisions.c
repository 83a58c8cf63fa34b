/* The routes that approve, reject and relevel, undo those, and swap a puzzle out of an edition. */
#include "base/random.h"
#include "editions/supply.h"
#include "review/api.h"
#include "store/decisions.h"

#include <string.h>

#define SWAP_TIMEOUT_SECONDS 60.0

static gp_status read_decision(gp_decision *out, const gp_form *form, gp_error *error)
{
    const char *given;
    int action = GP_APPROVE;
    int level = GP_NO_LEVEL;
    GP_TRY(gp_form_require(&given, form, "action", error));
    GP_TRY(gp_form_choice(&action, form, "action", gp_action_names, GP_ACTION_COUNT, error));
    if (action == GP_RELEVEL) {
        GP_TRY(gp_form_require(&given, form, "level", error));
        GP_TRY(gp_form_choice(&level, form, "level", gp_level_names, GP_LEVEL_COUNT, error));
    }
    GP_TRY(gp_decision_init(out, (gp_action)action, (gp_level)level, gp_form_text(form, "note"),
                            error));
    return gp_form_integer(&out->batch, form, "batch", 1, GP_LARGEST_NAME, error);
}

typedef GP_LIST(const char *) id_list;

/* Appends the puzzles on which the batch stands, perhaps from an earlier sending of it, and writes
 * the editions that print any that it rejects. */
static gp_status decide_each(id_list *out, gp_route_call *call, const gp_decision *decision,
                             gp_error *error)
{
    const char *ids;
    int changes_only = 0;
    GP_TRY(gp_form_require(&ids, &call->form, "ids", error));
    GP_TRY(gp_form_int(&changes_only, &call->form, "changes_only", 0, 1, error));
    char *rest;
    char *id = strtok_r(gp_arena_strdup(&call->form.arena, ids), ", ", &rest);
    for (; id; id = strtok_r(NULL, ", ", &rest)) {
        gp_stored stored;
        bool stands;
        GP_TRY(gp_store_find(&stored, call->store, id, error));
        GP_TRY(gp_decision_check(decision, &stored.record, call->review->levels, error));
        if (!changes_only || gp_decision_changes(decision, &stored))
            GP_TRY(gp_store_decide(call->store, stored.serial, decision, error));
        GP_TRY(gp_store_batch_stands(&stands, call->store, stored.serial, decision->batch, error));
        if (!stands)
            continue;
        GP_PUSH(out, gp_arena_strdup(&call->form.arena, stored.record.identity.id));
        if (decision->action == GP_REJECT)
            GP_TRY(gp_api_write_places(call, &stored, true, error));
    }
    return GP_OK;
}

gp_status gp_api_decide(gp_route_call *call, gp_error *error)
{
    gp_decision decision;
    id_list decided = {0};
    GP_TRY(read_decision(&decision, &call->form, error));
    gp_json_integer(&call->json, "batch", decision.batch);
    gp_json_begin_array(&call->json, "held");
    gp_status status = decide_each(&decided, call, &decision, error);
    gp_json_end_array(&call->json);
    gp_json_begin_array(&call->json, "decided");
    for (size_t i = 0; i < decided.count; i++)
        gp_json_string(&call->json, NULL, decided.items[i]);
    gp_json_end_array(&call->json);
    free(decided.items);
    return status;
}

gp_status gp_api_undo(gp_route_call *call, gp_error *error)
{
    int64_t batch = 0;
    gp_stored stored = {0};
    GP_TRY(gp_form_integer(&batch, &call->form, "batch", 1, INT64_MAX, error));
    if (batch == 0 || gp_form_text(&call->form, "id"))
        GP_TRY(gp_api_find(&stored, call, error));
    return gp_store_undo(call->store, stored.serial, batch, error);
}

gp_status gp_api_swap(gp_route_call *call, gp_error *error)
{
    gp_stored stored;
    const char *edition;
    int force = 0;
    GP_TRY(gp_api_find(&stored, call, error));
    GP_TRY(gp_form_require(&edition, &call->form, "edition", error));
    GP_TRY(gp_form_int(&force, &call->form, "force", 0, 1, error));
    gp_supply supply = {.store = call->store,
                        .levels = call->review->levels,
                        .request.answer.name = edition,
                        .seed = gp_random_system_seed(),
                        .timeout = SWAP_TIMEOUT_SECONDS,
                        .force = force,
                        .reporter = call->review->reporter};
    gp_stored replacement;
    gp_status status = gp_supply_swap(&replacement, &supply, stored.serial, error);
    status = gp_supply_end(&supply, status, error);
    if (status == GP_OK)
        gp_json_string(&call->json, "replacement", replacement.record.identity.id);
    gp_supply_free(&supply);
    return status;
}
