#include "base/text.h"
#include "cli/console.h"
#include "cli/decide.h"
#include "cli/edition_flags.h"

static const gp_flag flags[] = {
    {"edition", "NAME", "in place of IDs: the unreviewed puzzles of this edition", 0},
    {"from", "DATE", "with --edition: only the issues from this date on", 0},
    {"to", "DATE", "with --edition: only the issues up to this date", 0},
    {0},
};

typedef struct sign_off {
    GP_LIST(const char *) ids;
    int seen;
    gp_arena arena;
} sign_off;

/* A rejection is a decision about one puzzle, and a range does not overrule it. */
static gp_status consider(void *context, const gp_stored *stored, gp_error *error)
{
    (void)error;
    sign_off *batch = context;
    const char *id = stored->record.identity.id;
    batch->seen++;
    if (stored->status == GP_UNREVIEWED)
        GP_PUSH(&batch->ids, gp_arena_strdup(&batch->arena, id));
    else if (stored->status == GP_REJECTED)
        gp_console_note("Warning: %s stays rejected; `gridpress swap %s` replaces it.", id, id);
    return GP_OK;
}

static gp_status approve_edition(sign_off *batch, gp_visit *visit, gp_error *error)
{
    const gp_args *args = visit->args;
    gp_filter filter = GP_FILTER_INIT;
    gp_decision decision;
    GP_TRY(gp_decision_init(&decision, GP_APPROVE, GP_NO_LEVEL, gp_args_text(args, "note"), error));
    GP_TRY(gp_args_issues(&filter, args, visit->store, error));
    GP_TRY(gp_store_each(visit->store, &filter, consider, batch, error));
    if (!batch->seen)
        return GP_FAIL(error, GP_NOT_FOUND,
                       "the edition has no puzzles there; `gridpress newspaper --proof` picks a "
                       "series' puzzles, to be approved");
    GP_TRY(gp_decide_ids(visit, batch->ids.items, batch->ids.count, &decision, error));
    gp_console_note("Approved %zu of its %d puzzle%s; %s.", batch->ids.count, batch->seen,
                    gp_plural(batch->seen),
                    (int)batch->ids.count == batch->seen ? "none is left"
                                                         : "the rest had been decided");
    return GP_OK;
}

static gp_status approve(gp_visit *visit, gp_error *error)
{
    if (visit->args->operands.count)
        return gp_judge_operands(visit, GP_APPROVE, error);
    sign_off batch = {0};
    gp_status status = approve_edition(&batch, visit, error);
    free((void *)batch.ids.items);
    gp_arena_free(&batch.arena);
    return status;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    bool has_edition = gp_args_has(args, "edition");
    bool has_dates = gp_args_has(args, "from") || gp_args_has(args, "to");
    if (args->operands.count ? has_edition || has_dates : !has_edition)
        return GP_FAIL(error, GP_USAGE,
                       "give either IDs, or --edition NAME with any --from and --to");
    return gp_visit_database(args, GP_STORE_WRITE, GP_FORMAT_JSON, approve, error);
}

const gp_command gp_command_approve = {
    .name = "approve",
    .group = GP_GROUP_REVIEW,
    .summary = "Mark puzzles as approved",
    .operands = "[ID...]",
    .max_operands = GP_ANY_NUMBER,
    .examples = {{"approve 7K3M9Q", "approve one puzzle; the start of an ID is enough"},
                 {"approve 7K3M9Q X2B4 --note \"test solved\"", "approve two, with a note"},
                 {"approve --edition herald --from 2027-01-04 --to 2027-01-31",
                  "sign off a month of a series"}},
    .details =
        "A layout can ask for approved puzzles only. `gridpress undo` takes a decision back.",
    .flags = {flags, gp_decision_flags, gp_report_format_flags},
    .run = run,
};
