#include "cli/print.h"
#include "publish/templates.h"
#include "publish/theme/theme.h"

static void add_list(gp_buffer *out, gp_arena *arena, bool as_json)
{
    gp_template_list list = {0};
    gp_templates_list(&list, arena, GP_THEME_TEMPLATES);
    for (const gp_template *theme = list.items; theme < list.items + list.count; theme++) {
        if (!as_json) {
            gp_buffer_printf(out, "%-9s %s\n", theme->name, theme->summary);
            continue;
        }
        gp_json json = gp_json_line(out);
        gp_json_string(&json, "name", theme->name);
        gp_json_string(&json, "path", theme->path);
        gp_json_string(&json, "summary", theme->summary);
        gp_json_end_line(&json);
    }
    free(list.items);
}

static gp_status run(const gp_args *args, gp_error *error)
{
    gp_listing listing;
    GP_TRY(gp_listing_init(&listing, args, GP_FORMAT_JSON, error));
    const bool as_json = listing.exporter.format == GP_FORMAT_JSON;
    if (args->operands.count && as_json)
        return GP_FAIL(error, GP_USAGE, "a theme is YAML; --format json is for the list");
    gp_arena arena = {0};
    gp_template theme = {.text = ""};
    gp_status status = GP_OK;
    if (args->operands.count)
        status = gp_template_choose(&theme, &arena, GP_THEME_TEMPLATES, args->operands.items[0],
                                    "theme", error);
    else
        add_list(&listing.text, &arena, as_json);
    gp_buffer_puts(&listing.text, theme.text);
    if (status == GP_OK)
        status = gp_print_text(&listing, error);
    gp_listing_free(&listing);
    gp_arena_free(&arena);
    return status;
}

const gp_command gp_command_themes = {
    .name = "themes",
    .group = GP_GROUP_PUBLISH,
    .summary = "List the built-in themes, or print one",
    .operands = "[NAME]",
    .max_operands = 1,
    .examples = {{"themes", "list them"},
                 {"themes classic > my-theme.yaml", "start a theme of your own from one"}},
    .details = "A layout chooses its look with `theme: classic` or `theme: my-theme.yaml`.",
    .flags = {gp_report_format_flags},
    .run = run,
};
