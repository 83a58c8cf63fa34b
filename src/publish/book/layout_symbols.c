/* Reads what a section prints in place of digits: symbols, pictures or words. */
#include "publish/book/layout_parts.h"

#include "config/template.h"

#include <string.h>

#define PICTURE_SETS "templates/pictures/"
#define LARGEST_WITH_PIECES 6

static gp_status read_built_in_set(gp_picture_set *set, gp_layout *layout, gp_error *error)
{
    gp_template found;
    if (gp_template_choose(&found, &layout->document->arena, PICTURE_SETS, set->node->text,
                           "set of pictures", error) != GP_OK)
        return gp_node_blame(set->node, error);
    GP_TRY(gp_document_builtin(&set->document, found.path, layout->reporter, error));
    GP_TRY(gp_theme_read(&set->drawings, set->document->root, layout->reporter, error));
    const gp_node *own = gp_node_find(set->document->root, "ornaments");
    for (; own && set->count < own->count && set->count < GP_MAX_SIZE; set->count++)
        set->names[set->count] = set->drawings.ornament_names.items[set->count];
    return GP_OK;
}

static bool look_alike(const gp_image *a, const gp_image *b)
{
    return a->width == b->width && a->height == b->height && a->channels == b->channels &&
           !memcmp(a->pixels, b->pixels,
                   (size_t)a->width * (size_t)a->height * (size_t)a->channels);
}

static gp_status read_own_set(gp_picture_set *set, gp_layout *layout, gp_error *error)
{
    if (set->node->count > GP_MAX_SIZE)
        return GP_NODE_FAIL(set->node, error, "no grid takes more than %d pictures; remove some",
                            GP_MAX_SIZE);
    for (size_t i = 0; i < set->node->count; set->count = ++i) {
        const gp_node *item = &set->node->items[i];
        GP_TRY(gp_node_text(&set->names[i], item, NULL, error));
        GP_TRY(gp_layout_load_image(&set->images[i], layout, set->names[i], GP_WHITE, item, error));
        for (size_t j = 0; j < i; j++)
            if (look_alike(set->images[i], set->images[j]))
                return GP_NODE_FAIL(item, error,
                                    "%.80s is the same picture as %.80s; each needs to differ",
                                    set->names[i], set->names[j]);
    }
    return GP_OK;
}

/* Sections that take the book's pictures share them. */
static gp_status read_pictures(gp_section *section, gp_layout *layout, const gp_node *node,
                               gp_error *error)
{
    for (size_t i = 0; i < layout->picture_sets.count; i++)
        if (layout->picture_sets.items[i]->node == node)
            section->pictures = layout->picture_sets.items[i];
    if (section->pictures)
        return GP_OK;
    gp_picture_set *set = gp_arena_alloc(&layout->document->arena, 1, sizeof *set);
    set->index = layout->picture_sets.count;
    GP_PUSH(&layout->picture_sets, set);
    set->node = node;
    section->pictures = set;
    return node->kind == GP_NODE_LIST ? read_own_set(set, layout, error)
                                      : read_built_in_set(set, layout, error);
}

static gp_status check_one_kind(const gp_node **out, const gp_node *map, gp_error *error)
{
    static const char *const keys[] = {"symbols", "pictures", "words"};
    *out = NULL;
    for (size_t i = 0; i < GP_COUNT_OF(keys); i++) {
        const gp_node *node = gp_node_find(map, keys[i]);
        if (node && *out)
            return GP_NODE_FAIL(node->key, error, "a grid shows %s or %s, not both; remove one",
                                (*out)->key->text, keys[i]);
        *out = node ? node : *out;
    }
    return GP_OK;
}

static gp_status read_pieces(gp_section *section, const gp_node *grid, gp_error *error)
{
    bool is_wanted = true;
    GP_TRY(gp_node_bool(&is_wanted, grid, "pieces", error));
    GP_TRY(gp_node_bool(&is_wanted, section->node, "pieces", error));
    const gp_node *own = gp_node_find(section->node, "pieces");
    if (own && is_wanted && !section->pictures)
        return GP_NODE_FAIL(own, error, "pieces are pictures to cut out; add `pictures: animals`");
    const bool is_stated = own || gp_node_find(grid, "pieces");
    if (section->pictures && is_wanted)
        section->pieces_up_to = is_stated ? GP_MAX_SIZE : LARGEST_WITH_PIECES;
    return GP_OK;
}

gp_status gp_layout_read_symbols(gp_section *section, gp_layout *layout, gp_error *error)
{
    const gp_node *grid = gp_node_find(layout->document->root, "grid");
    const gp_node *usual;
    const gp_node *node;
    GP_TRY(check_one_kind(&usual, grid, error));
    GP_TRY(check_one_kind(&node, section->node, error));
    node = node ? node : usual;
    section->symbols = node && gp_same_name(node->key->text, "symbols") ? node : NULL;
    if (node && gp_same_name(node->key->text, "words"))
        GP_TRY(gp_layout_read_words(section, layout, node, error));
    else if (node && !section->symbols && !gp_layout_says_none(node))
        GP_TRY(read_pictures(section, layout, node, error));
    return read_pieces(section, grid, error);
}
