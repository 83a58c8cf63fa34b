#include "base/text.h"
#include "config/tree.h"

#define PLACE "%s:%d:%d"
#define PLACE_OF(node) (node)->document->name, (node)->line, (node)->column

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
    gp_error_prefix(error, PLACE ": ", PLACE_OF(node));
    return error ? error->status : GP_INVALID;
}

const char *gp_node_place(const gp_node *node)
{
    return gp_arena_printf(&node->document->arena, PLACE, PLACE_OF(node));
}

void gp_node_warn(const gp_node *node, const gp_reporter *reporter, const char *format, ...)
{
    gp_buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    gp_buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    gp_report_note(reporter, PLACE ": warning: %s", PLACE_OF(node), gp_buffer_text(&message));
    gp_buffer_free(&message);
}
