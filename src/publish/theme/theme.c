#include "publish/theme/theme.h"

#include "base/file.h"
#include "base/resource.h"
#include "publish/templates.h"

#include <string.h>

#define PLAIN GP_THEME_TEMPLATES "plain.yaml"

static const gp_field theme_fields[] = {
    {"extends", GP_OTHER_FIELD},   {"palette", GP_OTHER_FIELD},    {"fonts", GP_OTHER_FIELD},
    {"styles", GP_OTHER_FIELD},    {"grid", GP_OTHER_FIELD},       {"labels", GP_OTHER_FIELD},
    {"page", GP_OTHER_FIELD},      {"title_page", GP_OTHER_FIELD}, {"opener", GP_OTHER_FIELD},
    {"ornaments", GP_OTHER_FIELD}, {"cover", GP_OTHER_FIELD},      {0},
};

/* Returns its keys. */
static const gp_node *add_document(gp_theme *theme, gp_document *document)
{
    if (!document)
        return NULL;
    GP_PUSH(&theme->documents, document);
    return theme->layers[theme->layer_count++] = document->root;
}

/* A name has no slash or dot. A file is looked for beside the one that names it. */
static gp_status open_named(gp_document **out, gp_theme *theme, const gp_node *node,
                            const gp_reporter *reporter, gp_error *error)
{
    const char *name = "";
    GP_TRY(gp_node_text(&name, node, NULL, error));
    if (strpbrk(name, "/.")) {
        GP_TRY(gp_node_path(&name, node, NULL, error));
        gp_status status = gp_document_read(out, name, error);
        return status == GP_NOT_FOUND ? gp_node_blame(node, error) : status;
    }
    gp_template found = {.path =
                             gp_arena_printf(&theme->arena, GP_THEME_TEMPLATES "%s.yaml", name)};
    if (!gp_path_exists(found.path) && gp_template_choose(&found, &theme->arena, GP_THEME_TEMPLATES,
                                                          name, "theme", error) != GP_OK)
        return gp_node_blame(node, error);
    return gp_document_builtin(out, found.path, reporter, error);
}

/* The built-in `plain` lies under every theme, even a project's own copy of it, so a key that is
 * newer than a theme always has a value. */
static gp_status open_layers(gp_theme *theme, const gp_node *choice, const gp_reporter *reporter,
                             gp_error *error)
{
    gp_document *document = NULL;
    if (!choice && gp_path_exists(PLAIN)) {
        GP_TRY(gp_document_builtin(&document, PLAIN, reporter, error));
        choice = gp_node_find(add_document(theme, document), "extends");
    }
    while (choice) {
        if (theme->layer_count == GP_MOST_THEME_LAYERS - 1)
            return GP_NODE_FAIL(choice, error,
                                "this theme extends itself, or more than %d others in a row; "
                                "give a copy a name of its own, or remove this line",
                                GP_MOST_THEME_LAYERS - 2);
        if (choice->kind == GP_NODE_MAP) {
            theme->layers[theme->layer_count++] = choice;
        } else {
            GP_TRY(open_named(&document, theme, choice, reporter, error));
            choice = add_document(theme, document);
        }
        choice = gp_node_find(choice, "extends");
    }
    const gp_resource *plain = gp_resource_find(PLAIN);
    GP_TRY(gp_document_parse(&document, "built-in " PLAIN, plain->data, plain->length, error));
    add_document(theme, document);
    return GP_OK;
}

gp_status gp_theme_read(gp_theme *theme, const gp_node *choice, const gp_reporter *reporter,
                        gp_error *error)
{
    *theme = (gp_theme){0};
    GP_TRY(open_layers(theme, choice, reporter, error));
    for (size_t i = theme->layer_count; i-- > 0;)
        GP_TRY(gp_node_read(theme, theme->layers[i], "a theme", theme_fields, error));
    GP_TRY(gp_theme_read_palette(theme, error));
    GP_TRY(gp_theme_read_ornaments(theme, error));
    return gp_theme_read_parts(theme, error);
}

void gp_theme_free(gp_theme *theme)
{
    for (size_t i = 0; i < theme->documents.count; i++)
        gp_document_free(theme->documents.items[i]);
    free((void *)theme->documents.items);
    free((void *)theme->colour_names.items);
    free((void *)theme->ornament_names.items);
    gp_arena_free(&theme->arena);
    *theme = (gp_theme){0};
}
