#include "base/text.h"
#include "config/tree.h"

const gp_node *gp_node_find(const gp_node *map, const char *key)
{
    for (size_t i = 0; map && map->kind == GP_NODE_MAP && i < map->count; i++) {
        if (gp_same_name(map->items[i].key->text, key))
            return &map->items[i];
    }
    return NULL;
}

gp_status gp_node_blame(const gp_node *node, gp_error *error)
{
    gp_error_prefix(error, "%s:%d:%d: ", node->document->name, node->line, node->column);
    return error ? error->status : GP_INVALID;
}
