#include "cli/filter_flags.h"

#include "cli/console.h"
#include "cli/edition_flags.h"
#include "store/stock.h"

const gp_flag gp_filter_flags[] = {
    {"status", "STATUS", "unreviewed, approved or rejected", 0},
    {"unused", NULL, "only puzzles that no edition owns", 0},
    {"edition", "NAME", "only an edition's, in the order that it prints them", 0},
    {"from", "DATE", "with --edition: only the issues from this date on", 0},
    {"to", "DATE", "with --edition: only the issues up to this date", 0},
    {"dropped", NULL, "with --edition: also those that it owns but no longer prints", 0},
    {"count", "N", "no more than this many [all]", 0},
    {0},
};

static gp_status check_kind(const gp_filter *filter, const gp_visit *visit, const gp_shelf *shelf,
                            gp_error *error)
{
    gp_format format = visit->listing.exporter.format;
    if (gp_format_check(format, shelf->size, shelf->variant, NULL) == GP_OK)
        return GP_OK;
    gp_filter kind = *filter;
    kind.order.size = shelf->size;
    kind.order.variant = shelf->variant;
    kind.order.has_variant = true;
    int64_t count;
    GP_TRY(gp_store_count(&count, visit->store, &kind, error));
    if (!count)
        return GP_OK;
    gp_status status = gp_format_check(format, shelf->size, shelf->variant, error);
    gp_error_append(error, ", or leave those out with --variant and --size");
    return status;
}

static gp_status check_format(const gp_filter *filter, const gp_visit *visit, gp_error *error)
{
    gp_shelf_list shelves = {0};
    gp_status status = gp_store_shelves(&shelves, visit->store, filter, error);
    for (size_t i = 0; status == GP_OK && i < shelves.count; i++) {
        const gp_shelf *shelf = &shelves.items[i];
        if (i == 0 || shelf[-1].size != shelf->size || shelf[-1].variant != shelf->variant)
            status = check_kind(filter, visit, shelf, error);
    }
    free(shelves.items);
    return status;
}

gp_status gp_visit_filter(gp_filter *out, gp_visit *visit, gp_error *error)
{
    const gp_args *args = visit->args;
    const char *name = gp_args_text(args, "edition");
    *out =
        (gp_filter){.unused = gp_args_has(args, "unused"), .dropped = gp_args_has(args, "dropped")};
    int status = -1;
    GP_TRY(gp_args_order(&out->order, args, error));
    GP_TRY(gp_args_choice(&status, args, "status", gp_review_status_names, GP_REVIEW_STATUS_COUNT,
                          error));
    GP_TRY(gp_args_integer(&out->limit, args, "count", 1, INT32_MAX, error));
    if (out->order.teaches != GP_NO_TECHNIQUE)
        visit->listing.exporter.ladder = GP_LADDER_TEACHING;
    out->statuses = status < 0 ? 0 : 1U << status;
    if (name && out->unused)
        return GP_FAIL(error, GP_USAGE,
                       "no puzzle of an edition is unused; give --edition or "
                       "--unused, not both");
    if (!name && out->dropped)
        return GP_FAIL(error, GP_USAGE, "--dropped needs --edition NAME");
    if (gp_order_reads_rating(&out->order))
        GP_TRY(gp_store_check_rater(visit->store, &gp_console, error));
    GP_TRY(gp_args_issues(out, args, visit->store, error));
    return check_format(out, visit, error);
}
