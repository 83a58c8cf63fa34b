/* libyaml's own loader takes quadratic time over deep nesting and many anchors, and lets an alias
 * form a cycle. So the tree is built from its events, and limits are checked on the way. */
#include "base/text.h"
#include "config/syntax.h"

#include <string.h>

/* Long text weighs as several nodes, so that aliases cannot multiply it without limit. */
enum {
    BYTES_PER_NODE = 64
};

typedef GP_LIST(gp_node) node_list;

typedef struct anchor {
    const char *name;
    gp_node node;
    size_t weight;
    bool is_used;
} anchor;

typedef struct builder {
    gp_document *document;
    const char *source;
    gp_yaml_cursor cursor;
    yaml_parser_t parser;
    yaml_event_t event; /* the one being read */
    GP_LIST(anchor) anchors;
    size_t weight; /* nodes so far, with every alias written out */
    int depth;
    gp_error *error;
} builder;

static gp_status build_node(builder *build, gp_node *out);

static gp_status advance(builder *build)
{
    yaml_event_delete(&build->event);
    if (!yaml_parser_parse(&build->parser, &build->event))
        return gp_yaml_fault(build->document, build->source, &build->parser, build->error);
    return GP_OK;
}

/* Real comments start "# " and a word, or stand well apart. "#1", "# 1 of 3" and "#ff0000" are
 * likelier text. */
static const char *find_doubtful_comment(builder *build, const char *rest)
{
    size_t gap = strspn(rest, " \t");
    rest += gap;
    if (rest[0] != '#')
        return NULL;
    size_t length = strcspn(rest, "\n");
    size_t marks = strspn(rest, "# \t");
    size_t digits = strspn(rest + marks, "0123456789");
    bool is_number = digits > 0 && (gap == 1 || marks + digits == length);
    if (marks == length || (marks > 1 && !is_number))
        return NULL;
    return gp_arena_strndup(&build->document->arena, rest, length);
}

static gp_status build_scalar(builder *build, gp_node *out)
{
    const char *text = (const char *)build->event.data.scalar.value;
    if (strlen(text) != build->event.data.scalar.length)
        return GP_NODE_FAIL(out, build->error, "text cannot hold a NUL character; delete the \\0");
    if (build->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE) {
        if (gp_yaml_in_curly_quotes(text))
            return GP_NODE_FAIL(out, build->error,
                                "%.80s is in curly quotes; change them to straight ones (\"), or "
                                "add straight ones around them if they are to be printed",
                                text);
        const char *rest = gp_yaml_seek(&build->cursor, build->event.end_mark);
        out->comment = find_doubtful_comment(build, rest);
        if (!text[0] || strcmp(text, "~") == 0 || strcmp(text, "null") == 0)
            return GP_OK;
    }
    out->kind = GP_NODE_TEXT;
    out->text = gp_arena_strdup(&build->document->arena, text);
    build->weight += strlen(text) / BYTES_PER_NODE;
    return GP_OK;
}

static gp_status expand_alias(builder *build, gp_node *out)
{
    const char *name = (const char *)build->event.data.alias.anchor;
    for (size_t i = build->anchors.count; i-- > 0;) {
        anchor *known = &build->anchors.items[i];
        if (strcmp(known->name, name) == 0) {
            *out = known->node;
            known->is_used = true;
            build->weight += known->weight;
            return GP_OK;
        }
    }
    return GP_NODE_FAIL(out, build->error,
                        "*%.80s refers to no finished &%.80s above it; if it is text, put it in "
                        "quotes",
                        name, name);
}

static const gp_node *find_key(const node_list *values, const char *key)
{
    gp_node map = {.kind = GP_NODE_MAP, .items = values->items, .count = values->count};
    return gp_node_find(&map, key);
}

static gp_status add_value(builder *build, node_list *values, const gp_node *value)
{
    if (values->count == GP_YAML_MAX_KEYS)
        return GP_NODE_FAIL(value->key, build->error, "a group can have at most %d keys",
                            GP_YAML_MAX_KEYS);
    GP_PUSH(values, *value);
    return GP_OK;
}

/* Between braces a comma ends the value, so {margin: 1,5mm} has a second key, "5mm". */
static gp_status check_decimal_comma(builder *build, const node_list *values, const gp_node *value)
{
    const gp_node *before = values->count > 0 ? &values->items[values->count - 1] : NULL;
    const gp_node *key = value->key;
    if (before && value->kind == GP_NODE_EMPTY && key->text[0] >= '0' && key->text[0] <= '9' &&
        key->line == before->line && key->column == before->column + (int)strlen(before->text) + 1)
        return GP_NODE_FAIL(before, build->error,
                            "a comma between { and } ends the value; write decimals with a point, "
                            "as in 1.5mm, and thousands with nothing, as in 1000");
    return GP_OK;
}

static gp_status build_pair(builder *build, node_list *values)
{
    gp_node *key = gp_arena_alloc(&build->document->arena, 1, sizeof *key);
    GP_TRY(build_node(build, key));
    if (key->kind != GP_NODE_TEXT)
        return GP_NODE_FAIL(key, build->error,
                            "a key should stand here; if this is text, put it in quotes");
    const gp_node *twin = find_key(values, key->text);
    if (twin)
        return GP_NODE_FAIL(key, build->error,
                            "\"%.80s\" is given twice, here and on line %d; keep one of them",
                            key->text, twin->key->line);
    gp_node value;
    GP_TRY(advance(build));
    GP_TRY(build_node(build, &value));
    value.key = key;
    GP_TRY(check_decimal_comma(build, values, &value));
    return add_value(build, values, &value);
}

static gp_status build_item(builder *build, node_list *items)
{
    gp_node item;
    GP_TRY(build_node(build, &item));
    GP_PUSH(items, item);
    return GP_OK;
}

/* Replaces a `<<` key by the keys of its mappings. The mapping's own keys win, then the first. */
static gp_status merge(builder *build, node_list *values)
{
    const gp_node *found = find_key(values, "<<");
    if (values->count == 0 || !found)
        return GP_OK;
    gp_node sources = *found;
    size_t index = (size_t)(found - values->items);
    values->count--;
    memmove(&values->items[index], &values->items[index + 1],
            (values->count - index) * sizeof *found);
    bool is_list = sources.kind == GP_NODE_LIST;
    for (size_t i = 0; i < (is_list ? sources.count : 1); i++) {
        const gp_node *source = is_list ? &sources.items[i] : &sources;
        if (source->kind != GP_NODE_MAP)
            return GP_NODE_FAIL(sources.key, build->error,
                                "<< copies the keys of a group that has a name: write <<: *name");
        for (size_t k = 0; k < source->count; k++) {
            if (!find_key(values, source->items[k].key->text))
                GP_TRY(add_value(build, values, &source->items[k]));
        }
    }
    return GP_OK;
}

static gp_status build_children(builder *build, bool is_map, node_list *children)
{
    for (;;) {
        GP_TRY(advance(build));
        if (build->event.type == YAML_SEQUENCE_END_EVENT)
            return GP_OK;
        if (build->event.type == YAML_MAPPING_END_EVENT)
            return merge(build, children);
        GP_TRY(is_map ? build_pair(build, children) : build_item(build, children));
    }
}

static gp_status build_collection(builder *build, gp_node *out)
{
    if (build->depth == GP_YAML_MAX_DEPTH)
        return GP_NODE_FAIL(out, build->error, "lists and groups can nest at most %d deep",
                            GP_YAML_MAX_DEPTH);
    out->kind = build->event.type == YAML_MAPPING_START_EVENT ? GP_NODE_MAP : GP_NODE_LIST;
    node_list children = {0};
    build->depth++;
    gp_status status = build_children(build, out->kind == GP_NODE_MAP, &children);
    build->depth--;
    out->count = children.count;
    if (children.count > 0)
        out->items = gp_arena_copy(&build->document->arena, children.items, children.count,
                                   sizeof *children.items);
    free(children.items);
    return status;
}

/* Sets *name to the event's anchor, if it has one. Text such as "!Hola" would be lost as a tag. */
static gp_status read_properties(builder *build, const gp_node *node, const char **name)
{
    const yaml_event_t *event = &build->event;
    const yaml_char_t *anchor_name = event->data.scalar.anchor;
    const yaml_char_t *tag = event->data.scalar.tag;
    if (event->type == YAML_MAPPING_START_EVENT) {
        anchor_name = event->data.mapping_start.anchor;
        tag = event->data.mapping_start.tag;
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        anchor_name = event->data.sequence_start.anchor;
        tag = event->data.sequence_start.tag;
    }
    if (tag && strcmp((const char *)tag, YAML_STR_TAG) != 0)
        return GP_NODE_FAIL(node, build->error, "text that starts with ! needs quotes around it");
    if (anchor_name)
        *name = gp_arena_strdup(&build->document->arena, (const char *)anchor_name);
    return GP_OK;
}

/* Builds the node that starts at the current event, and stops on its last event. */
static gp_status build_node(builder *build, gp_node *out)
{
    const gp_node place = gp_yaml_node(build->document, build->event.start_mark);
    size_t weight_before = build->weight++;
    const char *name = NULL;
    *out = place;
    if (build->event.type == YAML_ALIAS_EVENT) {
        GP_TRY(expand_alias(build, out));
    } else {
        GP_TRY(read_properties(build, out, &name));
        GP_TRY(build->event.type == YAML_SCALAR_EVENT ? build_scalar(build, out)
                                                      : build_collection(build, out));
    }
    if (build->weight > GP_YAML_MAX_NODES)
        return GP_NODE_FAIL(&place, build->error,
                            "a file can hold at most %d values, counting each *alias in full",
                            GP_YAML_MAX_NODES);
    if (name && build->anchors.count == GP_YAML_MAX_ANCHORS)
        return GP_NODE_FAIL(&place, build->error, "a file can hold at most %d &anchors",
                            GP_YAML_MAX_ANCHORS);
    if (name)
        GP_PUSH(&build->anchors, (anchor){name, *out, build->weight - weight_before, false});
    return GP_OK;
}

/* In `title: &Friends forever` the first word would be lost as an anchor. */
static gp_status check_anchors(const builder *build)
{
    for (size_t i = 0; i < build->anchors.count; i++) {
        const anchor *named = &build->anchors.items[i];
        bool is_single = named->node.kind == GP_NODE_TEXT || named->node.kind == GP_NODE_EMPTY;
        if (is_single && !named->is_used)
            return GP_NODE_FAIL(&named->node, build->error,
                                "&%.80s gives this value a name that is never used; if it is text, "
                                "put it in quotes",
                                named->name);
    }
    return GP_OK;
}

/* A stray `---` at the end starts an empty document, which does no harm. */
static gp_status build_stream(builder *build, gp_node *root)
{
    GP_TRY(advance(build));
    for (;;) {
        GP_TRY(advance(build));
        if (build->event.type == YAML_STREAM_END_EVENT)
            return check_anchors(build);
        gp_node start = gp_yaml_node(build->document, build->event.start_mark);
        gp_node content;
        GP_TRY(advance(build));
        GP_TRY(build_node(build, &content));
        GP_TRY(advance(build));
        if (content.kind == GP_NODE_EMPTY)
            continue;
        if (root->kind != GP_NODE_EMPTY)
            return GP_NODE_FAIL(&start, build->error,
                                "a second document starts here; delete the --- line, or move what "
                                "follows to a file of its own");
        *root = content;
    }
}

gp_status gp_yaml_build(gp_document *document, const char *source, gp_error *error)
{
    builder build = {
        .document = document, .source = source, .cursor = {.at = source}, .error = error};
    gp_yaml_start(&build.parser, source);
    gp_node *root = gp_arena_alloc(&document->arena, 1, sizeof *root);
    *root = gp_yaml_node(document, (yaml_mark_t){0});
    gp_status status = build_stream(&build, root);
    if (status == GP_OK && root->kind != GP_NODE_EMPTY && root->kind != GP_NODE_MAP)
        status = GP_NODE_FAIL(root, error,
                              "the file should hold lines of `key: value`, with a space after "
                              "each colon");
    root->kind = GP_NODE_MAP;
    document->root = root;
    yaml_event_delete(&build.event);
    yaml_parser_delete(&build.parser);
    free(build.anchors.items);
    return status;
}
