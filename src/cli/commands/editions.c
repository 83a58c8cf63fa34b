#include "cli/console.h"
#include "cli/visit.h"
#include "store/ledger.h"

/* The name of the series that a client follows, or NULL. */
static const char *followed_by(const gp_edition *client, const gp_edition_list *editions)
{
    for (size_t i = 0; i < editions->count; i++)
        if (editions->items[i].serial == client->follows)
            return editions->items[i].name;
    return NULL;
}

static void add_json(gp_buffer *out, const gp_edition *edition, const gp_holdings *holdings,
                     const char *followed)
{
    gp_json json = gp_json_line(out);
    gp_json_string(&json, "name", edition->name);
    gp_json_string(&json, "kind", gp_edition_kind_names[edition->kind]);
    gp_json_string(&json, "title", edition->title[0] ? edition->title : NULL);
    gp_json_integer(&json, "puzzles", holdings->placed);
    gp_json_integer(&json, "dropped", holdings->dropped);
    gp_json_integer(&json, "rejected", holdings->rejected);
    gp_json_bool(&json, "locked", edition->locked != 0);
    gp_json_string(&json, "created", gp_time_string(edition->created).text);
    gp_json_string(&json, "start", edition->start[0] ? edition->start : NULL);
    gp_json_string(&json, "last_issue", holdings->last_date[0] ? holdings->last_date : NULL);
    if (followed)
        gp_json_string(&json, "follows", followed);
    gp_json_end_line(&json);
}

static void add_row(gp_buffer *out, const gp_edition *edition, const gp_holdings *holdings,
                    const char *followed)
{
    gp_buffer_printf(out, "%-9s  %7d  %7d  %-6s  %.10s  ", gp_edition_kind_names[edition->kind],
                     holdings->placed, holdings->dropped, edition->locked ? "yes" : "no",
                     gp_time_string(edition->created).text);
    gp_line_escape(out, edition->name);
    if (edition->title[0]) {
        gp_buffer_puts(out, "  \"");
        gp_line_escape(out, edition->title);
        gp_buffer_putc(out, '"');
    }
    if (followed) {
        gp_buffer_puts(out, ", follows ");
        gp_line_escape(out, followed);
    }
    if (holdings->last_date[0])
        gp_buffer_printf(out, ", up to %s", holdings->last_date);
    if (holdings->rejected)
        gp_buffer_printf(out, " (%d rejected)", holdings->rejected);
    gp_buffer_putc(out, '\n');
}

static gp_status list_editions(gp_visit *visit, gp_error *error)
{
    gp_edition_list editions = {0};
    gp_status status = gp_store_editions(&editions, visit->store, 0, error);
    bool wants_json = gp_visit_wants_json(visit);
    if (status == GP_OK && editions.count == 0)
        gp_console_note("No editions yet.");
    else if (!wants_json)
        gp_buffer_puts(visit->out, "KIND       PUZZLES  DROPPED  LOCKED  CREATED     NAME\n");
    for (size_t i = 0; status == GP_OK && i < editions.count; i++) {
        gp_holdings holdings = {0};
        status = gp_store_holdings(&holdings, visit->store, editions.items[i].serial, error);
        (wants_json ? add_json : add_row)(visit->out, &editions.items[i], &holdings,
                                          followed_by(&editions.items[i], &editions));
    }
    free(editions.items);
    return status;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    return gp_visit_database(args, GP_STORE_TRIAL, GP_FORMAT_JSON, list_editions, error);
}

const gp_command gp_command_editions = {
    .name = "editions",
    .group = GP_GROUP_DATABASE,
    .summary = "List the books and series that own puzzles",
    .examples = {{"editions", "each edition, and how many puzzles it holds"}},
    .details = "A command that takes an edition takes its name, or the path of its layout.",
    .flags = {gp_report_format_flags},
    .run = run,
};
