#include "config/extend.h"

#include "base/text.h"

static bool is_among(const char *key, const char *const *keys)
{
    while (keys && *keys && !gp_same_name(key, *keys))
        keys++;
    return keys && *keys;
}

/* `title: #1` is not empty but mistyped, and stays to be refused. */
static bool cancels(const gp_node *node)
{
    return node->kind == GP_NODE_EMPTY && !node->comment;
}

static gp_node merge(const gp_node *own, const gp_node *base, const char *const *withheld)
{
    if (!base || own->kind != GP_NODE_MAP || base->kind != GP_NODE_MAP)
        return *own;
    gp_node *items = gp_arena_alloc(&own->document->arena, own->count + base->count, sizeof *items);
    size_t count = 0;
    for (size_t i = 0; i < base->count; i++) {
        const gp_node *item = &base->items[i];
        if (!gp_node_find(own, item->key->text) && !is_among(item->key->text, withheld))
            items[count++] = *item;
    }
    for (size_t i = 0; i < own->count; i++) {
        const gp_node *item = &own->items[i];
        const gp_node *inherited = gp_node_find(base, item->key->text);
        if (!inherited || !cancels(item))
            items[count++] = merge(item, inherited, NULL);
    }
    gp_node merged = *own;
    merged.items = items;
    merged.count = count;
    return merged;
}

void gp_document_extend(gp_document *document, gp_document *base, const char *const *withheld)
{
    gp_node root = merge(document->root, base->root, withheld);
    document->root = gp_arena_copy(&document->arena, &root, 1, sizeof root);
    document->base = base;
}
