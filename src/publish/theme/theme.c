#include "publish/theme/theme.h"

#include "base/file.h"
#include "base/resource.h"
#include "base/text.h"
#include "publish/templates.h"

#include <stdio.h>
#include <string.h>

#define PLAIN GP_THEME_TEMPLATES "plain.yaml"

static const char *const font_names[GP_FONT_ROLE_COUNT] = {"text", "headings", "digits"};

static const char *const style_names[GP_STYLE_COUNT] = {
    "body",   "small",   "heading", "title",        "subtitle",      "series", "author", "opener",
    "detail", "ordinal", "number",  "large_number", "answer_number", "level",  "header", "footer"};

static const gp_field theme_fields[] = {
    {"extends", GP_OTHER_FIELD}, {"palette", GP_OTHER_FIELD},
    {"fonts", GP_OTHER_FIELD},   {"styles", GP_OTHER_FIELD},
    {"grid", GP_OTHER_FIELD},    {"ornaments", GP_OTHER_FIELD},
    {"cover", GP_OTHER_FIELD},   {0},
};

static const gp_field font_fields[] = {
    {"text", GP_NODE_FIELD(gp_theme, fonts.of[GP_FONT_TEXT])},
    {"headings", GP_NODE_FIELD(gp_theme, fonts.of[GP_FONT_HEADINGS])},
    {"digits", GP_NODE_FIELD(gp_theme, fonts.of[GP_FONT_DIGITS])},
    {"scale", GP_DECIMAL_FIELD(gp_theme, scale, 0.5, 3)},
    {"ligatures", GP_BOOL_FIELD(gp_theme, ligatures)},
    {0},
};

static const gp_field style_fields[] = {
    {"font", GP_CHOICE_FIELD(gp_type_style, font, font_names)},
    {"size", GP_DECIMAL_FIELD(gp_type_style, size, 0.02, 20)},
    {"bold", GP_BOOL_FIELD(gp_type_style, bold)},
    {"italic", GP_BOOL_FIELD(gp_type_style, italic)},
    {"lining", GP_BOOL_FIELD(gp_type_style, lining)},
    {"tracking", GP_DECIMAL_FIELD(gp_type_style, tracking, -0.1, 0.5)},
    {"leading", GP_DECIMAL_FIELD(gp_type_style, leading, 0.8, 3)},
    {"colour", GP_COLOUR_FIELD(gp_type_style, colour)},
    {0},
};

static const gp_field grid_fields[] = {
    {"box_colour", GP_COLOUR_FIELD(gp_theme_grid, box_colour)},
    {"cell_colour", GP_COLOUR_FIELD(gp_theme_grid, cell_colour)},
    {"given_colour", GP_COLOUR_FIELD(gp_theme_grid, given_colour)},
    {"answer_colour", GP_COLOUR_FIELD(gp_theme_grid, answer_colour)},
    {"shade_colour", GP_COLOUR_FIELD(gp_theme_grid, shade_colour)},
    {"tint", GP_INT_FIELD(gp_theme_grid, tint, 5, 40)},
    {"cell_weight", GP_DECIMAL_FIELD(gp_theme_grid, cell_weight, 0.5, 2)},
    {"box_weight", GP_DECIMAL_FIELD(gp_theme_grid, box_weight, 2, 5)},
    {"digit_height", GP_DECIMAL_FIELD(gp_theme_grid, digit_height, 0.3, 0.75)},
    {"shade", GP_BOOL_FIELD(gp_theme_grid, shade)},
    {"bold", GP_BOOL_FIELD(gp_theme_grid, bold)},
    {"rounded", GP_BOOL_FIELD(gp_theme_grid, rounded)},
    {"bare_solutions", GP_BOOL_FIELD(gp_theme_grid, bare_solutions)},
    {0},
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

static gp_status find_art(gp_ornaments *art, const gp_theme *theme, gp_error *error)
{
    if (!art->node || gp_same_name(art->node->text, "none"))
        return GP_OK;
    const bool is_list = art->node->kind == GP_NODE_LIST;
    const size_t count = is_list ? art->node->count : 1;
    if (count > GP_MOST_TURNS)
        return GP_NODE_FAIL(art->node, error, "list at most %d ornaments", GP_MOST_TURNS);
    for (art->count = 0; art->count < count; art->count++) {
        int index = 0;
        GP_TRY(gp_node_choice(&index, is_list ? &art->node->items[art->count] : art->node, NULL,
                              theme->ornament_names.items, theme->ornament_names.count, error));
        art->turns[art->count] = &theme->ornaments[index];
    }
    return GP_OK;
}

static gp_status find_named(void *target, const gp_theme *theme, const gp_field *fields,
                            gp_error *error)
{
    for (const gp_field *field = fields; field->key; field++) {
        void *member = (char *)target + field->offset;
        gp_colour *colour = member;
        if (field->kind == GP_FIELD_MAP)
            GP_TRY(find_named(member, theme, field->fields, error));
        else if (field->kind == GP_FIELD_NODE && field->least == GP_NAMES_COLOUR)
            GP_TRY(gp_theme_find_colour(&colour->swatch, theme, colour->node, error));
        else if (field->kind == GP_FIELD_NODE && field->least == GP_NAMES_ART)
            GP_TRY(find_art(member, theme, error));
    }
    return GP_OK;
}

gp_status gp_theme_read_part(void *target, const gp_theme *theme, const char *key,
                             const gp_field *fields, gp_error *error)
{
    char what[64];
    snprintf(what, sizeof what, "a theme's \"%s\"", key);
    for (size_t i = theme->layer_count; i-- > 0;)
        GP_TRY(gp_node_read(target, gp_node_find(theme->layers[i], key), what, fields, error));
    return find_named(target, theme, fields, error);
}

static gp_status read_styles(gp_theme *theme, gp_error *error)
{
    gp_field fields[GP_STYLE_COUNT + 1] = {{0}};
    for (size_t i = 0; i < GP_STYLE_COUNT; i++)
        fields[i] = (gp_field){style_names[i], GP_FIELD_MAP, i * sizeof *theme->styles,
                               .fields = style_fields};
    return gp_theme_read_part(theme->styles, theme, "styles", fields, error);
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
    GP_TRY(gp_theme_read_part(theme, theme, "fonts", font_fields, error));
    GP_TRY(read_styles(theme, error));
    return gp_theme_read_part(&theme->grid, theme, "grid", grid_fields, error);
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
