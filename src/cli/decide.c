#include "cli/decide.h"

#include "cli/console.h"

const gp_flag gp_decision_flags[] = {
    {"note", "TEXT", "a remark to keep in the puzzle's history", 0},
    {0},
};

static void describe_state(gp_visit *visit, const gp_stored *stored)
{
    if (gp_visit_wants_json(visit)) {
        gp_export_stored(&visit->listing.exporter, visit->out, stored, NULL);
        return;
    }
    gp_buffer_printf(visit->out, "%s: %s, %s", stored->record.identity.id,
                     gp_review_status_names[stored->status], gp_level_names[stored->record.level]);
    if (stored->relevelled)
        gp_buffer_printf(visit->out, " (computed: %s)", gp_level_names[stored->computed_level]);
    gp_buffer_putc(visit->out, '\n');
}

static void offer_swap(gp_buffer *notes, const gp_stored *stored)
{
    bool is_out_of_place =
        stored->status == GP_REJECTED || stored->record.level != stored->place.level;
    if (!stored->place.placed || !is_out_of_place)
        return;
    const char *id = stored->record.identity.id;
    gp_buffer_printf(notes, "%s%s is in the edition %s (", notes->length ? "\n" : "", id,
                     stored->edition);
    gp_put_place(notes, &stored->place);
    gp_buffer_printf(notes, "). To replace just that puzzle: gridpress swap %s", id);
}

static gp_status decide_one(gp_visit *visit, const char *typed, const gp_decision *decision,
                            gp_buffer *notes, gp_error *error)
{
    gp_stored stored;
    GP_TRY(gp_store_find(&stored, visit->store, typed, error));
    gp_status status = decision ? gp_store_decide(visit->store, stored.serial, decision, error)
                                : gp_store_undo(visit->store, stored.serial, 0, error);
    if (status == GP_NOT_FOUND)
        gp_error_prefix(error, "%s: ", stored.record.identity.id);
    GP_TRY(status);
    GP_TRY(gp_store_get(&stored, visit->store, stored.serial, error));
    describe_state(visit, &stored);
    offer_swap(notes, &stored);
    return GP_OK;
}

gp_status gp_decide_ids(gp_visit *visit, const char *const *ids, size_t count,
                        const gp_decision *decision, gp_error *error)
{
    GP_TRY(gp_store_begin(visit->store, error));
    gp_buffer notes = {0};
    gp_status status = GP_OK;
    for (size_t i = 0; status == GP_OK && i < count; i++)
        status = decide_one(visit, ids[i], decision, &notes, error);
    if (status != GP_OK && count > 1)
        gp_error_append(error, "; nothing was changed");
    status = gp_store_end(visit->store, status, error);
    if (status == GP_OK)
        status = gp_print_text(&visit->listing, error);
    if (status == GP_OK && notes.length)
        gp_console_note("%s", notes.data);
    gp_buffer_free(&notes);
    return status;
}

gp_status gp_decide_operands(gp_visit *visit, size_t count, const gp_decision *decision,
                             gp_error *error)
{
    return gp_decide_ids(visit, visit->args->operands.items, count, decision, error);
}

gp_status gp_judge_operands(gp_visit *visit, gp_action action, gp_error *error)
{
    gp_decision decision;
    GP_TRY(
        gp_decision_init(&decision, action, GP_NO_LEVEL, gp_args_text(visit->args, "note"), error));
    return gp_decide_operands(visit, visit->args->operands.count, &decision, error);
}
