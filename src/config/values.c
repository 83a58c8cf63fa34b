#include "config/values.h"

#include "base/fence.h"
#include "base/file.h"
#include "base/text.h"

#include <string.h>

/* A length that is converted from another unit may miss its bound by a rounding error. */
#define LENGTH_TOLERANCE 1e-6

static const gp_node *look_up(const gp_node *map, const char *key)
{
    return key ? gp_node_find(map, key) : map;
}

static const char *name_of(const gp_node *node)
{
    return node->key ? node->key->text : "this item";
}

/* `{page}` and `[draft]` are collections to YAML, but text to whoever typed them. */
static const char *bracketed_word(const gp_node *node)
{
    if (node->count != 1 || node->items[0].line != node->line)
        return NULL;
    if (node->kind == GP_NODE_LIST)
        return node->items[0].kind == GP_NODE_TEXT ? node->items[0].text : NULL;
    return node->items[0].kind == GP_NODE_EMPTY ? node->items[0].key->text : NULL;
}

/* Fails unless the node is one value. `wanted` reads as "a whole number". */
static gp_status check_single(const gp_node *node, const char *wanted, gp_error *error)
{
    if (node->kind == GP_NODE_TEXT)
        return GP_OK;
    if (node->kind == GP_NODE_EMPTY && node->comment)
        return GP_NODE_FAIL(
            node, error, "%s has no value, because # starts a comment; write \"%.80s\", in quotes",
            name_of(node), node->comment);
    if (node->kind == GP_NODE_EMPTY)
        return GP_NODE_FAIL(node, error, "%s has no value; give it %s, or delete it", name_of(node),
                            wanted);
    return GP_NODE_FAIL(node, error, "%s should be %s, not a %s", name_of(node), wanted,
                        node->kind == GP_NODE_LIST ? "list" : "group of keys");
}

gp_status gp_node_text(const char **out, const gp_node *map, const char *key, gp_error *error)
{
    const gp_node *node = look_up(map, key);
    if (!node)
        return GP_OK;
    const char *word = bracketed_word(node);
    const char *brackets = node->kind == GP_NODE_MAP ? "{}" : "[]";
    if (word)
        return GP_NODE_FAIL(node, error, "%s should be text; write \"%c%.80s%c\", in quotes",
                            name_of(node), brackets[0], word, brackets[1]);
    if (node->kind == GP_NODE_MAP && node->count == 1 && !node->key)
        return GP_NODE_FAIL(node, error, "text with a colon in it needs quotes around it");
    if (node->kind == GP_NODE_TEXT && node->comment)
        return GP_NODE_FAIL(node, error,
                            "# starts a comment, which would cut this text short; write \"%.200s "
                            "%.80s\" to keep it all, or \"%.200s\" to leave it out, in quotes",
                            node->text, node->comment, node->text);
    if (node->kind != GP_NODE_EMPTY || node->comment)
        GP_TRY(check_single(node, "text", error));
    *out = node->text;
    return GP_OK;
}

gp_status gp_node_path(const char **out, const gp_node *map, const char *key, gp_error *error)
{
    const gp_node *node = look_up(map, key);
    if (!node)
        return GP_OK;
    const char *name = "";
    GP_TRY(check_single(node, "a file's name", error));
    GP_TRY(gp_node_text(&name, node, NULL, error));
    char *path = gp_path_join(node->document->folder, name);
    *out = gp_arena_strdup(&node->document->arena, path);
    free(path);
    return gp_fence_check(*out, error) == GP_OK ? GP_OK : gp_node_blame(node, error);
}

gp_status gp_node_bool(bool *out, const gp_node *map, const char *key, gp_error *error)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    const gp_node *node = look_up(map, key);
    if (!node)
        return GP_OK;
    GP_TRY(check_single(node, "true or false", error));
    int index;
    if (gp_choose_name(&index, node->text, "", words, GP_COUNT_OF(words), NULL) != GP_OK)
        return GP_NODE_FAIL(node, error, "%s should be true or false, not \"%.80s\"", name_of(node),
                            node->text);
    *out = index % 2 == 1;
    return GP_OK;
}

gp_status gp_node_int(int *out, const gp_node *map, const char *key, int least, int most,
                      gp_error *error)
{
    const gp_node *node = look_up(map, key);
    if (!node)
        return GP_OK;
    GP_TRY(check_single(node, "a whole number", error));
    int64_t value;
    if (!gp_parse_integer(&value, node->text) || value < least || value > most)
        return GP_NODE_FAIL(node, error,
                            "%s should be a whole number from %d to %d, in digits alone, not "
                            "\"%.80s\"",
                            name_of(node), least, most, node->text);
    *out = (int)value;
    return GP_OK;
}

gp_status gp_node_decimal(double *out, const gp_node *map, const char *key, double least,
                          double most, gp_error *error)
{
    const gp_node *node = look_up(map, key);
    if (!node)
        return GP_OK;
    GP_TRY(check_single(node, "a number", error));
    double value;
    if (!gp_parse_decimal(&value, node->text) || value < least || value > most)
        return GP_NODE_FAIL(node, error, "%s should be a number from %g to %g, not \"%.80s\"",
                            name_of(node), least, most, node->text);
    *out = value;
    return GP_OK;
}

gp_status gp_node_choice(int *out, const gp_node *map, const char *key, const char *const *names,
                         size_t count, gp_error *error)
{
    const gp_node *node = look_up(map, key);
    if (!node)
        return GP_OK;
    GP_TRY(check_single(node, "one word", error));
    const char *what = node->key ? node->key->text : "choice";
    if (gp_choose_name(out, node->text, what, names, count, error) != GP_OK)
        return gp_node_blame(node, error);
    return GP_OK;
}

gp_status gp_node_length(double *out, const gp_node *map, const char *key, double least,
                         double most, gp_error *error)
{
    const gp_node *node = look_up(map, key);
    if (!node)
        return GP_OK;
    GP_TRY(check_single(node, "a length such as 12mm", error));
    double points;
    if (gp_length_parse(&points, node->text, error) != GP_OK)
        return gp_node_blame(node, error);
    if (points < least - LENGTH_TOLERANCE || points > most + LENGTH_TOLERANCE)
        return GP_NODE_FAIL(node, error,
                            "%s should be from %.5gpt to %.5gpt (%.4gmm to %.4gmm), not %.80s",
                            name_of(node), least, most, least / GP_MM, most / GP_MM, node->text);
    *out = points;
    return GP_OK;
}

gp_status gp_node_page_size(gp_page_size *out, const gp_node *map, const char *key, gp_error *error)
{
    const gp_node *node = look_up(map, key);
    if (!node)
        return GP_OK;
    GP_TRY(check_single(node, "a size such as A4 or 6x9in", error));
    return gp_page_size_parse(out, node->text, error) == GP_OK ? GP_OK : gp_node_blame(node, error);
}

gp_status gp_node_date(gp_date *out, const gp_node *map, const char *key, gp_error *error)
{
    const gp_node *node = look_up(map, key);
    if (!node)
        return GP_OK;
    GP_TRY(check_single(node, "a date such as 2027-01-31", error));
    return gp_date_parse(out, node->text, error) == GP_OK ? GP_OK : gp_node_blame(node, error);
}

gp_nodes gp_node_list(const gp_node *map, const char *key)
{
    const gp_node *node = look_up(map, key);
    if (!node || node->kind == GP_NODE_EMPTY)
        return (gp_nodes){0};
    return node->kind == GP_NODE_LIST ? (gp_nodes){node->items, node->count} : (gp_nodes){node, 1};
}

gp_status gp_node_require(const gp_node *map, const char *key, const char *what, gp_error *error)
{
    if (gp_node_find(map, key))
        return GP_OK;
    return GP_NODE_FAIL(map, error, "%s needs the key \"%s\"; add it", what, key);
}

gp_status gp_node_check_map(const gp_node *map, const char *what, gp_error *error)
{
    if (!map || map->kind == GP_NODE_MAP || map->kind == GP_NODE_EMPTY)
        return GP_OK;
    if (map->kind == GP_NODE_LIST)
        return GP_NODE_FAIL(map, error, "%s should be a group of `key: value`, not a list", what);
    return GP_NODE_FAIL(map, error,
                        "%s should be a group of `key: value`, with a space after each colon, not "
                        "\"%.80s\"",
                        what, map->text);
}

static gp_status refuse_key(const gp_node *value, const char *what, const char *const *keys,
                            size_t count, gp_error *error)
{
    const char *typed = value->key->text;
    const char *nearest = gp_nearest_name(typed, keys, count);
    gp_error_set(error, GP_INVALID, "unknown key \"%.80s\" in %s; ", typed, what);
    if (value->kind == GP_NODE_EMPTY && strchr(typed, ':')) {
        gp_error_append(error, "put a space after the colon");
    } else if (nearest) {
        gp_error_append(error, "did you mean \"%s\"?", nearest);
    } else {
        gp_buffer choices = {0};
        for (size_t i = 0; i < count; i++) {
            gp_buffer_separate(&choices, i, count, "or");
            gp_buffer_puts(&choices, keys[i]);
        }
        if (value->kind == GP_NODE_EMPTY)
            gp_error_append(error, "put quotes around text that has a comma in it, or ");
        gp_error_append(error, "use %s", gp_buffer_text(&choices));
        gp_buffer_free(&choices);
    }
    return gp_node_blame(value->key, error);
}

gp_status gp_node_check_keys(const gp_node *map, const char *what, const char *const *keys,
                             size_t count, gp_error *error)
{
    GP_TRY(gp_node_check_map(map, what, error));
    for (size_t i = 0; map && i < map->count; i++) {
        int index;
        if (gp_choose_name(&index, map->items[i].key->text, "", keys, count, NULL) != GP_OK)
            return refuse_key(&map->items[i], what, keys, count, error);
    }
    return GP_OK;
}
