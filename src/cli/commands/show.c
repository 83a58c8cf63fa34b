#include "cli/edition_flags.h"
#include "store/decisions.h"
#include "store/printings.h"

static const gp_flag flags[] = {
    {"edition", "NAME", "look in this edition, by --number or --date", 0},
    {"number", "N", "a puzzle's number in a book, or an issue's in a series", 0},
    {"date", "DATE", "an issue's date, as YYYY-MM-DD", 0},
    {0},
};

/* Each list has the oldest first. */
typedef struct life {
    gp_decision_list decisions;
    gp_printing_list drops;
} life;

static void add_decision_object(gp_json *json, const gp_decision *decision)
{
    gp_json_begin_object(json, NULL);
    gp_json_string(json, "at", gp_time_string(decision->at).text);
    gp_json_string(json, "action", gp_action_names[decision->action]);
    gp_json_string(json, "level",
                   decision->action == GP_RELEVEL ? gp_level_names[decision->level] : NULL);
    gp_json_string(json, "note", decision->note[0] ? decision->note : NULL);
    gp_json_bool(json, "undone", decision->undone != 0);
    gp_json_end_object(json);
}

static void add_drop_object(gp_json *json, const gp_printing *drop)
{
    gp_json_begin_object(json, NULL);
    gp_json_string(json, "at", drop->dropped ? gp_time_string(drop->dropped).text : NULL);
    gp_json_string(json, "edition", drop->edition);
    gp_json_string(json, "replacement", drop->heir[0] ? drop->heir : NULL);
    gp_json_end_object(json);
}

static void add_json(gp_buffer *out, const gp_stored *stored, const life *past)
{
    gp_json json = gp_json_line(out);
    gp_json_stored_keys(&json, stored);
    gp_json_begin_array(&json, "history");
    for (size_t i = 0; i < past->decisions.count; i++)
        add_decision_object(&json, &past->decisions.items[i]);
    gp_json_end_array(&json);
    gp_json_begin_array(&json, "dropped");
    for (size_t i = 0; i < past->drops.count; i++)
        add_drop_object(&json, &past->drops.items[i]);
    gp_json_end_array(&json);
    gp_json_end_line(&json);
}

static void add_decision_line(gp_buffer *out, const gp_decision *decision)
{
    gp_buffer_printf(out, "  %s  %s", gp_time_string(decision->at).text,
                     gp_action_names[decision->action]);
    if (decision->action == GP_RELEVEL)
        gp_buffer_printf(out, " to %s", gp_level_names[decision->level]);
    gp_buffer_printf(out, "%s%s", decision->undone ? " (undone)" : "",
                     decision->note[0] ? ": " : "");
    gp_line_escape(out, decision->note);
    gp_buffer_putc(out, '\n');
}

static void add_drop_line(gp_buffer *out, const gp_printing *drop)
{
    gp_buffer_printf(out, "  %-20s  taken out of ",
                     drop->dropped ? gp_time_string(drop->dropped).text : "(time unknown)");
    gp_line_escape(out, drop->edition);
    gp_buffer_printf(out, "%s%s\n", drop->heir[0] ? ", replaced by " : "", drop->heir);
}

static void add_history(gp_buffer *out, const life *past)
{
    gp_buffer_puts(out, past->decisions.count || past->drops.count ? "History:\n" : "");
    size_t next = 0;
    for (size_t i = 0; i < past->decisions.count; i++) {
        const gp_decision *decision = &past->decisions.items[i];
        while (next < past->drops.count && past->drops.items[next].dropped < decision->at)
            add_drop_line(out, &past->drops.items[next++]);
        add_decision_line(out, decision);
    }
    while (next < past->drops.count)
        add_drop_line(out, &past->drops.items[next++]);
}

static gp_status show_one(void *context, const gp_stored *stored, gp_error *error)
{
    gp_visit *visit = context;
    gp_exporter *exporter = &visit->listing.exporter;
    life past = {0};
    gp_status status = gp_store_history(&past.decisions, visit->store, stored->serial, error);
    if (status == GP_OK)
        status = gp_store_printings(&past.drops, visit->store, stored->serial, false, error);
    if (status == GP_OK && exporter->format == GP_FORMAT_JSON)
        add_json(visit->out, stored, &past);
    else if (status == GP_OK)
        status = gp_export_stored(exporter, visit->out, stored, error);
    if (exporter->format == GP_FORMAT_TEXT)
        add_history(visit->out, &past);
    free(past.decisions.items);
    free(past.drops.items);
    return status;
}

static gp_status show(gp_visit *visit, gp_error *error)
{
    const gp_args *args = visit->args;
    const char *name = gp_args_text(args, "edition");
    int places = gp_args_has(args, "number") + gp_args_has(args, "date");
    visit->listing.exporter.with_solution = true;
    if (args->operands.count ? name || places : !name || places != 1)
        return GP_FAIL(error, GP_USAGE, "give an ID, or --edition with either --number or --date");
    if (name)
        return gp_visit_place(visit, show_one, visit, error);
    gp_stored stored;
    GP_TRY(gp_store_find(&stored, visit->store, args->operands.items[0], error));
    return show_one(visit, &stored, error);
}

static gp_status run(const gp_args *args, gp_error *error)
{
    return gp_visit_database(args, GP_STORE_READ, GP_FORMAT_LINE, show, error);
}

const gp_command gp_command_show = {
    .name = "show",
    .group = GP_GROUP_DATABASE,
    .summary = "Show a stored puzzle, its solution and its history",
    .operands = "[ID]",
    .max_operands = 1,
    .examples = {{"show 7K3M9Q", "by its ID, or the start of it"},
                 {"show --edition starter --number 12", "the puzzle that a reader is asking about"},
                 {"show --edition daily --date 2027-01-04", "the puzzle of one issue"}},
    .flags = {flags, gp_format_flags},
    .run = run,
};
