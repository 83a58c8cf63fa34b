/* Reads `cover`. */
#include "publish/book/layout_parts.h"

static const char *const badge_names[GP_COVER_BADGE_COUNT] = {"sudoku", "count", "large_print",
                                                              "levels"};

/* It begins with the colours, in the order of gp_cover_colour. */
static const gp_field cover_fields[] = {
    {"colour", GP_OTHER_FIELD},
    {"title_colour", GP_OTHER_FIELD},
    {"text_colour", GP_OTHER_FIELD},
    {"accent_colour", GP_OTHER_FIELD},
    {"badge_colour", GP_OTHER_FIELD},
    {"panel_colour", GP_OTHER_FIELD},
    {"text", GP_OTHER_FIELD},
    {"badges", GP_OTHER_FIELD},
    {"samples", GP_INT_FIELD(gp_cover_layout, samples, 0, GP_MOST_SAMPLES)},
    {"image", GP_NODE_FIELD(gp_cover_layout, inset.node)},
    {"front", GP_NODE_FIELD(gp_cover_layout, front.node)},
    {"back", GP_NODE_FIELD(gp_cover_layout, back.node)},
    {"wrap", GP_NODE_FIELD(gp_cover_layout, wrap.node)},
    {"lettering", GP_OTHER_FIELD},
    {"spine", GP_LENGTH_FIELD(gp_cover_layout, spine, GP_MM / 2, 5 * GP_INCH)},
    {0},
};

static gp_status read_colours(gp_layout *layout, const gp_node *map, gp_error *error)
{
    for (size_t i = 0; i < GP_COVER_COLOUR_COUNT; i++) {
        const gp_node *node = gp_node_find(map, cover_fields[i].key);
        gp_swatch *swatch = layout->theme.cover.colours[i];
        if (!node)
            continue;
        GP_TRY(gp_node_ink(&swatch->inks[0], node, error));
        swatch->count = 1;
        layout->cover.chose_colour[i] = true;
    }
    return GP_OK;
}

static gp_status read_badges(gp_cover_layout *cover, const gp_node *map, gp_error *error)
{
    const gp_node *node = gp_node_find(map, "badges");
    const gp_nodes list = gp_node_list(map, "badges");
    cover->chose_badges = node != NULL;
    for (size_t i = 0; !gp_layout_says_none(node) && i < list.count; i++) {
        int badge = 0;
        GP_TRY(
            gp_node_choice(&badge, &list.items[i], NULL, badge_names, GP_COVER_BADGE_COUNT, error));
        cover->badges[badge] = true;
    }
    return GP_OK;
}

static gp_status check_apart(const gp_cover_art *one, const gp_cover_art *other, gp_error *error)
{
    if (!one->node || !other->node)
        return GP_OK;
    return GP_NODE_FAIL(other->node, error, "one would hide the other; keep either %s or %s",
                        one->node->key->text, other->node->key->text);
}

/* A finished front has its own lettering, and an image with none is a finished front. */
static gp_status settle_front(gp_cover_layout *cover, const gp_node *map, gp_error *error)
{
    GP_TRY(check_apart(&cover->wrap, &cover->front, error));
    GP_TRY(check_apart(&cover->wrap, &cover->back, error));
    GP_TRY(check_apart(&cover->wrap, &cover->inset, error));
    GP_TRY(check_apart(&cover->front, &cover->inset, error));
    const bool is_finished = cover->front.node || cover->wrap.node;
    cover->lettering = !is_finished;
    GP_TRY(gp_node_bool(&cover->lettering, map, "lettering", error));
    if (cover->lettering || is_finished)
        return GP_OK;
    if (!cover->inset.node)
        return GP_NODE_FAIL(gp_node_find(map, "lettering"), error,
                            "this would leave the front empty; add an image, or remove this line");
    cover->front = cover->inset;
    cover->inset = (gp_cover_art){0};
    return GP_OK;
}

static gp_status load(gp_cover_art *art, gp_layout *layout, gp_ink behind, gp_error *error)
{
    const char *name = "";
    if (!art->node)
        return GP_OK;
    GP_TRY(gp_node_text(&name, art->node, NULL, error));
    return gp_layout_load_image(&art->image, layout, name, behind, art->node, error);
}

gp_status gp_layout_read_cover(gp_layout *layout, const gp_node *map, gp_error *error)
{
    gp_cover_layout *cover = &layout->cover;
    const gp_theme_cover *keys = &layout->theme.cover;
    *cover = (gp_cover_layout){.samples = keys->samples};
    GP_TRY(gp_node_read(cover, map, "\"cover\"", cover_fields, error));
    GP_TRY(read_colours(layout, map, error));
    GP_TRY(read_badges(cover, map, error));
    GP_TRY(gp_layout_read_prose(&cover->text, layout, map, "text", error));
    GP_TRY(settle_front(cover, map, error));
    const gp_swatch *grounds = keys->colours[GP_COVER_GROUND];
    const gp_ink ground = grounds->inks[gp_volume_turn(layout) % grounds->count];
    GP_TRY(
        load(&cover->inset, layout, keys->arrangement == GP_COVER_BAND ? ground : GP_WHITE, error));
    GP_TRY(load(&cover->front, layout, ground, error));
    GP_TRY(load(&cover->back, layout, ground, error));
    return load(&cover->wrap, layout, ground, error);
}
