/* Reads a theme's named colours. */
#include "publish/theme/theme.h"

#include "base/text.h"

#include <string.h>

#define HEX_DIGITS 6

/* plain.yaml has them all. */
static const char *const cover_names[GP_COVER_COLOUR_COUNT] = {
    "cover", "cover_title", "cover_text", "cover_accent", "cover_badge", "cover_panel"};

static const gp_field swatch_fields[] = {
    {"colour", GP_OTHER_FIELD},
    {"black", GP_INT_FIELD(gp_swatch, black, 0, 100)},
    {0},
};

gp_status gp_node_ink(gp_ink *out, const gp_node *node, gp_error *error)
{
    const char *text = "";
    GP_TRY(gp_node_text(&text, node, NULL, error));
    text += *text == '#';
    if (strspn(text, "0123456789abcdefABCDEF") != HEX_DIGITS || text[HEX_DIGITS])
        return GP_NODE_FAIL(node, error,
                            "write a colour as six hexadecimal digits in quotes, as in "
                            "\"#16425b\"");
    unsigned long bits = strtoul(text, NULL, 16);
    *out = (gp_ink){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits};
    return GP_OK;
}

/* It keeps whatever `node` leaves out. */
static gp_status read_swatch(gp_swatch *swatch, const gp_node *node, gp_error *error)
{
    const gp_node *inks = node;
    if (node->kind == GP_NODE_MAP) {
        GP_TRY(gp_node_read(swatch, node, "a colour", swatch_fields, error));
        inks = gp_node_find(node, "colour");
        if (!inks)
            return swatch->count ? GP_OK : gp_node_require(node, "colour", "a new colour", error);
    }
    const bool is_list = inks->kind == GP_NODE_LIST;
    swatch->count = is_list ? inks->count : 1;
    if (swatch->count < 1 || swatch->count > GP_MOST_TURNS)
        return GP_NODE_FAIL(inks, error, "list from 1 to %d colours", GP_MOST_TURNS);
    for (size_t i = 0; i < swatch->count; i++)
        GP_TRY(gp_node_ink(&swatch->inks[i], is_list ? &inks->items[i] : inks, error));
    return GP_OK;
}

static gp_swatch *swatch_named(gp_theme *theme, const char *name)
{
    for (size_t i = 0; i < theme->colour_names.count; i++)
        if (gp_same_name(theme->colour_names.items[i], name))
            return &theme->swatches[i];
    gp_swatch *swatch = &theme->swatches[theme->colour_names.count];
    GP_PUSH(&theme->colour_names, name);
    swatch->black = -1;
    return swatch;
}

gp_status gp_theme_read_palette(gp_theme *theme, gp_error *error)
{
    size_t most = 0;
    for (size_t i = 0; i < theme->layer_count; i++) {
        const gp_node *palette = gp_node_find(theme->layers[i], "palette");
        GP_TRY(gp_node_check_map(palette, "\"palette\"", error));
        most += palette ? palette->count : 0;
    }
    theme->swatches = gp_arena_alloc(&theme->arena, most, sizeof *theme->swatches);
    for (size_t i = theme->layer_count; i-- > 0;) {
        const gp_node *palette = gp_node_find(theme->layers[i], "palette");
        for (size_t j = 0; palette && j < palette->count; j++) {
            const gp_node *entry = &palette->items[j];
            GP_TRY(read_swatch(swatch_named(theme, entry->key->text), entry, error));
        }
    }
    for (size_t i = 0; i < GP_COVER_COLOUR_COUNT; i++)
        theme->cover.colours[i] = swatch_named(theme, cover_names[i]);
    return GP_OK;
}

gp_status gp_theme_find_colour(const gp_swatch **out, const gp_theme *theme, const gp_node *name,
                               gp_error *error)
{
    *out = NULL;
    if (!name || gp_same_name(name->text, "none"))
        return GP_OK;
    if (*name->text == '#' || name->kind == GP_NODE_EMPTY)
        return GP_NODE_FAIL(name, error,
                            "this takes a name from the palette, such as main; add the colour "
                            "there, as in `palette: {mine: \"#16425b\"}`");
    int index = 0;
    GP_TRY(gp_node_choice(&index, name, NULL, theme->colour_names.items, theme->colour_names.count,
                          error));
    *out = &theme->swatches[index];
    return GP_OK;
}
