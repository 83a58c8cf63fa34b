#include "config/fields.h"

#include "base/buffer.h"
#include "config/pattern.h"
#include "config/sample.h"

#include <string.h>

#define SMALLEST_PICTURE 16 /* the cells of a 4x4 */

/* A picture has several lines, or is one line without letters, such as a puzzle string. */
static bool is_picture(const char *text)
{
    return strchr(text, '\n') || strspn(text, "0123456789.#*xXoO-_ ") >= SMALLEST_PICTURE;
}

static gp_status read_order_key(gp_order *order, const char *key, const gp_node *node,
                                gp_error *error)
{
    const bool is_pattern = strcmp(key, "pattern") == 0;
    gp_status status;
    if (strcmp(key, "like") == 0 || (is_pattern && !is_picture(node->text))) {
        const char *path = "";
        GP_TRY(gp_node_path(&path, node, NULL, error));
        status = is_pattern ? gp_pattern_read(order, path, error)
                            : gp_sample_read(order, path, NULL, error);
        return status == GP_OK ? GP_OK : gp_node_blame(node, error);
    }
    if (node->kind != GP_NODE_TEXT)
        return GP_NODE_FAIL(node, error, "%s needs one value; write a range as in 22-26", key);
    status = is_pattern ? gp_pattern_parse(order, node->text, error)
                        : gp_order_set(order, key, node->text, error);
    return status == GP_OK ? GP_OK : GP_NODE_FAIL(node, error, "%s", error ? error->message : "");
}

gp_status gp_node_order(gp_order *order, const gp_node *map, gp_error *error)
{
    if (map && map->kind == GP_NODE_TEXT)
        return read_order_key(order, "level", map, error);
    GP_TRY(gp_node_check_map(map, "a choice of puzzles", error));
    for (size_t i = 0; i < GP_ORDER_KEY_COUNT; i++) {
        const gp_node *node = gp_node_find(map, gp_order_keys[i]);
        if (node)
            GP_TRY(read_order_key(order, gp_order_keys[i], node, error));
    }
    return GP_OK;
}

static gp_status read_nested(void *member, const gp_node *map, const gp_field *field,
                             gp_error *error)
{
    gp_buffer what = {0};
    gp_buffer_printf(&what, "\"%s\"", field->key);
    gp_status status =
        gp_node_read(member, gp_node_find(map, field->key), what.data, field->fields, error);
    gp_buffer_free(&what);
    return status;
}

static gp_status read_field(void *member, const gp_node *map, const gp_field *field,
                            gp_error *error)
{
    const char *key = field->key;
    switch (field->kind) {
    case GP_FIELD_TEXT:
        return gp_node_text(member, map, key, error);
    case GP_FIELD_PATH:
        return gp_node_path(member, map, key, error);
    case GP_FIELD_BOOL:
        return gp_node_bool(member, map, key, error);
    case GP_FIELD_INT:
        return gp_node_int(member, map, key, (int)field->least, (int)field->most, error);
    case GP_FIELD_DECIMAL:
        return gp_node_decimal(member, map, key, field->least, field->most, error);
    case GP_FIELD_CHOICE:
        return gp_node_choice(member, map, key, field->names, field->name_count, error);
    case GP_FIELD_LENGTH:
        return gp_node_length(member, map, key, field->least, field->most, error);
    case GP_FIELD_PAGE_SIZE:
        return gp_node_page_size(member, map, key, error);
    case GP_FIELD_DATE:
        return gp_node_date(member, map, key, error);
    case GP_FIELD_MAP:
        return read_nested(member, map, field, error);
    case GP_FIELD_ORDER:
        return gp_node_order(member, map, error);
    case GP_FIELD_NODE:
        if (gp_node_find(map, key))
            *(const gp_node **)member = gp_node_find(map, key);
        break;
    case GP_FIELD_OTHER:
        break;
    }
    return GP_OK;
}

static gp_status check_keys(const gp_node *map, const char *what, const gp_field *fields,
                            gp_error *error)
{
    GP_LIST(const char *) keys = {0};
    for (const gp_field *field = fields; field->key; field++) {
        bool is_order = field->kind == GP_FIELD_ORDER;
        for (size_t i = 0; i < (is_order ? GP_ORDER_KEY_COUNT : 1); i++)
            GP_PUSH(&keys, is_order ? gp_order_keys[i] : field->key);
    }
    gp_status status = gp_node_check_keys(map, what, keys.items, keys.count, error);
    free(keys.items);
    return status;
}

gp_status gp_node_read(void *target, const gp_node *map, const char *what, const gp_field *fields,
                       gp_error *error)
{
    if (!map)
        return GP_OK;
    GP_TRY(check_keys(map, what, fields, error));
    for (const gp_field *field = fields; field->key; field++) {
        if (field->required)
            GP_TRY(gp_node_require(map, field->key, what, error));
        GP_TRY(read_field((char *)target + field->offset, map, field, error));
    }
    return GP_OK;
}
