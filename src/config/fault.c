#include "config/fault.h"

#include "base/buffer.h"

#include <string.h>

static bool stands_at(const gp_node *node, const gp_document *document, const gp_fault *fault)
{
    return node && node->document == document && node->line == fault->line &&
           node->column == fault->column;
}

/* A mapping starts where its first key does, so the outermost node at the place is the one meant.
 */
static bool trace(gp_buffer *path, const gp_node *node, const gp_document *document,
                  const gp_fault *fault)
{
    if (stands_at(node, document, fault) || stands_at(node->key, document, fault))
        return true;
    const size_t length = path->length;
    for (size_t i = 0; i < node->count; i++) {
        if (node->kind == GP_NODE_MAP)
            gp_buffer_printf(path, "/%s", node->items[i].key->text);
        else
            gp_buffer_printf(path, "/%zu", i);
        if (trace(path, &node->items[i], document, fault))
            return true;
        path->data[path->length = length] = '\0';
    }
    return false;
}

static void add(gp_faults *faults, const gp_document *document, gp_fault fault)
{
    gp_buffer path = {0};
    if (document && fault.line)
        trace(&path, document->root, document, &fault);
    fault.path = gp_arena_strdup(&faults->arena, gp_buffer_text(&path));
    fault.message = gp_arena_strdup(&faults->arena, fault.message);
    gp_buffer_free(&path);
    GP_PUSH(&faults->list, fault);
}

void gp_faults_add(gp_faults *faults, const gp_node *node, const char *message)
{
    add(faults, node->document, (gp_fault){NULL, node->line, node->column, message});
}

/* Reads ":12" and moves past it, or gives 0. */
static int take_number(const char **text)
{
    char *end;
    long number = **text == ':' ? strtol(*text + 1, &end, 10) : 0;
    if (number > 0)
        *text = end;
    return (int)number;
}

/* Undoes gp_node_blame(). */
void gp_faults_add_error(gp_faults *faults, const char *name, const gp_document *document,
                         const gp_error *error)
{
    gp_fault fault = {.message = error->message};
    const size_t length = strlen(name);
    if (strncmp(fault.message, name, length) == 0 && fault.message[length] == ':') {
        fault.message += length;
        fault.line = take_number(&fault.message);
        fault.column = take_number(&fault.message);
        fault.message += strspn(fault.message, ": ");
    }
    add(faults, document, fault);
}

void gp_faults_free(gp_faults *faults)
{
    free(faults->list.items);
    gp_arena_free(&faults->arena);
    *faults = (gp_faults){0};
}
