#include "publish/templates.h"
#include "cli/print.h"

static const struct group {
    const char *kind, *folder, *title;
} groups[] = {
    {"book", GP_BOOK_TEMPLATES, "Books, for `gridpress book NAME`"},
    {"newspaper", GP_NEWSPAPER_TEMPLATES, "Newspaper series, for `gridpress newspaper NAME`"},
    {"wording", GP_WORDING_TEMPLATES, "Wording, for `language: NAME` in a layout"},
};

static void add_json(gp_buffer *out, const struct group *group, const gp_template *entry)
{
    gp_json json = gp_json_line(out);
    gp_json_string(&json, "name", entry->name);
    gp_json_string(&json, "kind", group->kind);
    gp_json_string(&json, "path", entry->path);
    gp_json_string(&json, "summary", entry->summary);
    gp_json_end_line(&json);
}

static void add_group(gp_buffer *out, gp_arena *arena, const struct group *group, bool as_json)
{
    gp_template_list list = {0};
    gp_templates_list(&list, arena, group->folder);
    if (!as_json && list.count)
        gp_buffer_printf(out, "%s%s:\n", out->length ? "\n" : "", group->title);
    for (size_t i = 0; i < list.count; i++) {
        if (as_json)
            add_json(out, group, &list.items[i]);
        else
            gp_buffer_printf(out, "  %-12s %s\n", list.items[i].name, list.items[i].summary);
    }
    free(list.items);
}

static gp_status add_template(gp_buffer *out, gp_arena *arena, const char *name, gp_error *error)
{
    gp_template_list list = {0};
    for (size_t i = 0; i < GP_COUNT_OF(groups); i++)
        gp_templates_list(&list, arena, groups[i].folder);
    gp_template found = {.text = ""};
    gp_status status = gp_templates_find(&found, &list, name, "template", error);
    gp_buffer_puts(out, found.text);
    free(list.items);
    return status;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    gp_listing listing;
    GP_TRY(gp_listing_init(&listing, args, GP_FORMAT_JSON, error));
    const bool as_json = listing.exporter.format == GP_FORMAT_JSON;
    if (args->operands.count && as_json)
        return GP_FAIL(error, GP_USAGE, "a template is YAML; --format json is for the list");
    gp_arena arena = {0};
    gp_status status = GP_OK;
    if (args->operands.count)
        status = add_template(&listing.text, &arena, args->operands.items[0], error);
    for (size_t i = 0; !args->operands.count && i < GP_COUNT_OF(groups); i++)
        add_group(&listing.text, &arena, &groups[i], as_json);
    if (status == GP_OK)
        status = gp_print_text(&listing, error);
    gp_listing_free(&listing);
    gp_arena_free(&arena);
    return status;
}

const gp_command gp_command_templates = {
    .name = "templates",
    .group = GP_GROUP_PUBLISH,
    .summary = "List the built-in layouts, or print one",
    .operands = "[NAME]",
    .max_operands = 1,
    .examples = {{"templates", "list them"},
                 {"templates kdp-6x9 > my-book.yaml", "start a book of your own from one"}},
    .details = "`gridpress init` copies them all into a folder, with the config files.",
    .flags = {gp_report_format_flags},
    .run = run,
};
