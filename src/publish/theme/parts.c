/* The keys of a theme's type, grids, labels, pages and cover. */
#include "publish/theme/theme.h"

#include "base/text.h"

#include <stdio.h>

/* Fields that name a colour or ornaments. */
enum {
    NAMES_COLOUR = 1,
    NAMES_ART
};
/* NOLINTBEGIN(bugprone-macro-parentheses): types and members take none */
#define COLOUR_FIELD(type, member) GP_NODE_FIELD(type, member.node), .least = NAMES_COLOUR
#define ART_FIELD(type, member) GP_NODE_FIELD(type, member.node), .least = NAMES_ART
/* NOLINTEND(bugprone-macro-parentheses) */

static const char *const font_names[GP_FONT_ROLE_COUNT] = {"text", "headings", "digits"};

static const char *const style_names[GP_STYLE_COUNT] = {
    "body",         "small",         "heading", "page_title", "title",   "subtitle",
    "series",       "author",        "opener",  "detail",     "ordinal", "number",
    "large_number", "answer_number", "level",   "header",     "footer"};

static const char *const badge_names[] = {"none", "box", "pill"};
static const char *const arrangement_names[] = {"emblem", "centred", "poster"};
static const char *const cover_names[] = {"band", "framed", "scene", "poster"};
static const char *const cover_badge_names[] = {"none", "box", "pill", "ribbon"};

static const gp_field font_fields[] = {
    {"text", GP_NODE_FIELD(gp_theme, fonts.of[GP_FONT_TEXT])},
    {"headings", GP_NODE_FIELD(gp_theme, fonts.of[GP_FONT_HEADINGS])},
    {"digits", GP_NODE_FIELD(gp_theme, fonts.of[GP_FONT_DIGITS])},
    {"scale", GP_DECIMAL_FIELD(gp_theme, scale, 0.5, 3)},
    {"packages", GP_NODE_FIELD(gp_theme, packages)},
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
    {"colour", COLOUR_FIELD(gp_type_style, colour)},
    {0},
};

static const gp_field grid_fields[] = {
    {"box_colour", COLOUR_FIELD(gp_theme_grid, box_colour)},
    {"cell_colour", COLOUR_FIELD(gp_theme_grid, cell_colour)},
    {"given_colour", COLOUR_FIELD(gp_theme_grid, given_colour)},
    {"answer_colour", COLOUR_FIELD(gp_theme_grid, answer_colour)},
    {"shade_colour", COLOUR_FIELD(gp_theme_grid, shade_colour)},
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

static const gp_field label_fields[] = {
    {"show", GP_NODE_FIELD(gp_theme_labels, show)},
    {"once", GP_BOOL_FIELD(gp_theme_labels, once)},
    {"stars_from_easiest", GP_BOOL_FIELD(gp_theme_labels, stars_from_easiest)},
    {"badge", GP_CHOICE_FIELD(gp_theme_labels, badge, badge_names)},
    {"badge_colour", COLOUR_FIELD(gp_theme_labels, badge_colour)},
    {"ornament", ART_FIELD(gp_theme_labels, ornament)},
    {"star_colour", COLOUR_FIELD(gp_theme_labels, star_colour)},
    {0},
};

static const gp_field page_fields[] = {
    {"margins", GP_DECIMAL_FIELD(gp_theme_page, margins, 0.3, 2)},
    {"gaps", GP_DECIMAL_FIELD(gp_theme_page, gaps, 0.3, 3)},
    {"cells", GP_DECIMAL_FIELD(gp_theme_page, cells, 0.7, 3)},
    {"rule_colour", COLOUR_FIELD(gp_theme_page, rule_colour)},
    {"rule_weight", GP_DECIMAL_FIELD(gp_theme_page, rule_weight, 0.1, 5)},
    {"centre_titles", GP_BOOL_FIELD(gp_theme_page, centre_titles)},
    {"divider", ART_FIELD(gp_theme_page, divider)},
    {"tailpiece", ART_FIELD(gp_theme_page, tailpiece)},
    {"tailpiece_size", GP_DECIMAL_FIELD(gp_theme_page, tailpiece_size, 0.5, 20)},
    {0},
};

static const gp_field border_fields[] = {
    {"colour", COLOUR_FIELD(gp_theme_border, colour)},
    {"weight", GP_DECIMAL_FIELD(gp_theme_border, weight, 0.02, 1)},
    {"double", GP_BOOL_FIELD(gp_theme_border, is_double)},
    {"radius", GP_DECIMAL_FIELD(gp_theme_border, radius, 0, 0.2)},
    {"corner", ART_FIELD(gp_theme_border, corner)},
    {"corner_size", GP_DECIMAL_FIELD(gp_theme_border, corner_size, 0.02, 0.4)},
    {0},
};

static const gp_field display_fields[] = {
    {"arrangement", GP_CHOICE_FIELD(gp_theme_display, arrangement, arrangement_names)},
    {"panel", COLOUR_FIELD(gp_theme_display, panel)},
    {"border", GP_MAP_FIELD(gp_theme_display, border, border_fields)},
    {"garland", ART_FIELD(gp_theme_display, garland)},
    {"garland_size", GP_DECIMAL_FIELD(gp_theme_display, garland_size, 0.02, 0.4)},
    {"crest", ART_FIELD(gp_theme_display, crest)},
    {"crest_size", GP_DECIMAL_FIELD(gp_theme_display, crest_size, 0.02, 1)},
    {"divider", ART_FIELD(gp_theme_display, divider)},
    {"picture", ART_FIELD(gp_theme_display, picture)},
    {"picture_size", GP_DECIMAL_FIELD(gp_theme_display, picture_size, 0.02, 1)},
    {"ground", ART_FIELD(gp_theme_display, ground)},
    {"ground_size", GP_DECIMAL_FIELD(gp_theme_display, ground_size, 0.02, 0.4)},
    {"tiles", GP_INT_FIELD(gp_theme_display, tiles, 1, 9)},
    {"numbered", GP_BOOL_FIELD(gp_theme_display, numbered)},
    {0},
};

static const gp_field cover_fields[] = {
    {"arrangement", GP_CHOICE_FIELD(gp_theme_cover, arrangement, cover_names)},
    {"title_size", GP_DECIMAL_FIELD(gp_theme_cover, title_size, 0.05, 0.5)},
    {"bold", GP_BOOL_FIELD(gp_theme_cover, bold)},
    {"outline", COLOUR_FIELD(gp_theme_cover, outline)},
    {"border", GP_MAP_FIELD(gp_theme_cover, border, border_fields)},
    {"garland", ART_FIELD(gp_theme_cover, garland)},
    {"garland_size", GP_DECIMAL_FIELD(gp_theme_cover, garland_size, 0.02, 0.3)},
    {"divider", ART_FIELD(gp_theme_cover, divider)},
    {"picture", ART_FIELD(gp_theme_cover, picture)},
    {"tiles", GP_INT_FIELD(gp_theme_cover, tiles, 4, 9)},
    {"tilt", GP_DECIMAL_FIELD(gp_theme_cover, tilt, -10, 10)},
    {"perch", ART_FIELD(gp_theme_cover, perch)},
    {"sides", ART_FIELD(gp_theme_cover, sides)},
    {"ground", ART_FIELD(gp_theme_cover, ground)},
    {"ground_size", GP_DECIMAL_FIELD(gp_theme_cover, ground_size, 0.02, 0.4)},
    {"scatter", ART_FIELD(gp_theme_cover, scatter)},
    {"badges", GP_BOOL_FIELD(gp_theme_cover, badges)},
    {"badge", GP_CHOICE_FIELD(gp_theme_cover, badge, cover_badge_names)},
    {"seal", ART_FIELD(gp_theme_cover, seal)},
    {"samples", GP_INT_FIELD(gp_theme_cover, samples, 0, GP_MOST_SAMPLES)},
    {0},
};

static gp_status find_art(gp_ornaments *art, const gp_theme *theme, gp_error *error)
{
    if (!art->node || gp_same_name(art->node->text, "none"))
        return GP_OK;
    const bool is_list = art->node->kind == GP_NODE_LIST;
    const size_t count = is_list ? art->node->count : 1;
    if (count > GP_MOST_TURNS)
        return GP_NODE_FAIL(art->node, error, "list at most %d ornaments", GP_MOST_TURNS);
    if (!theme->ornament_names.count)
        return GP_NODE_FAIL(art->node, error,
                            "this theme has no ornaments; draw one under `ornaments`, or extend a "
                            "theme that has it");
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
        else if (field->kind == GP_FIELD_NODE && field->least == NAMES_COLOUR)
            GP_TRY(gp_theme_find_colour(&colour->swatch, theme, colour->node, error));
        else if (field->kind == GP_FIELD_NODE && field->least == NAMES_ART)
            GP_TRY(find_art(member, theme, error));
    }
    return GP_OK;
}

/* Reads the mapping under `key` from each layer in turn, so that a theme need give only what it
 * changes, and then looks up the colours and ornaments that it names. */
static gp_status read_part(void *target, const gp_theme *theme, const char *key,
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
    return read_part(theme->styles, theme, "styles", fields, error);
}

gp_status gp_theme_read_parts(gp_theme *theme, gp_error *error)
{
    GP_TRY(read_part(theme, theme, "fonts", font_fields, error));
    GP_TRY(read_styles(theme, error));
    GP_TRY(read_part(&theme->grid, theme, "grid", grid_fields, error));
    GP_TRY(read_part(&theme->labels, theme, "labels", label_fields, error));
    GP_TRY(read_part(&theme->page, theme, "page", page_fields, error));
    GP_TRY(read_part(&theme->title_page, theme, "title_page", display_fields, error));
    GP_TRY(read_part(&theme->cover, theme, "cover", cover_fields, error));
    return read_part(&theme->opener, theme, "opener", display_fields, error);
}
