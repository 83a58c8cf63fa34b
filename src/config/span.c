#include "config/span.h"

#include "config/syntax.h"

#include <string.h>

typedef struct reader {
    const char *source;
    gp_arena *arena;
    gp_yaml_cursor cursor;
    yaml_parser_t parser;
    yaml_event_t event;
} reader;

/* Returns false at the end of a list, a mapping or the file. */
static bool advance(reader *read)
{
    yaml_event_delete(&read->event);
    yaml_parser_parse(&read->parser, &read->event);
    const yaml_event_type_t type = read->event.type;
    return type != YAML_NO_EVENT && type != YAML_STREAM_END_EVENT &&
           type != YAML_SEQUENCE_END_EVENT && type != YAML_MAPPING_END_EVENT;
}

static size_t offset_of(reader *read, yaml_mark_t mark)
{
    return (size_t)(gp_yaml_seek(&read->cursor, mark) - read->source);
}

static gp_written read_value(reader *read);

static gp_written read_pair(reader *read)
{
    const gp_written key = read_value(read);
    const char *name =
        read->event.type == YAML_SCALAR_EVENT ? (const char *)read->event.data.scalar.value : "";
    name = gp_arena_strdup(read->arena, name);
    advance(read);
    gp_written value = read_value(read);
    value.key = name;
    value.lead = key.start;
    value.colon = key.end + strspn(read->source + key.end, " \t");
    value.colon += read->source[value.colon] == ':';
    if (value.kind == GP_NODE_EMPTY)
        value.start = value.end = value.colon;
    return value;
}

static void read_items(reader *read, gp_written *out)
{
    GP_LIST(gp_written) items = {0};
    while (advance(read)) {
        const gp_written item = out->kind == GP_NODE_MAP ? read_pair(read) : read_value(read);
        GP_PUSH(&items, item);
        out->end = item.end;
    }
    if (!out->is_block)
        out->end = offset_of(read, read->event.end_mark);
    out->count = items.count;
    if (items.count)
        out->items = gp_arena_copy(read->arena, items.items, items.count, sizeof *items.items);
    free(items.items);
}

static gp_written read_value(reader *read)
{
    const yaml_event_t *event = &read->event;
    gp_written out = {.kind = GP_NODE_TEXT, .is_alias = event->type == YAML_ALIAS_EVENT};
    out.start = out.lead = offset_of(read, event->start_mark);
    out.end = out.opening = offset_of(read, event->end_mark);
    if (event->type == YAML_MAPPING_START_EVENT) {
        out.kind = GP_NODE_MAP;
        out.is_block = event->data.mapping_start.style == YAML_BLOCK_MAPPING_STYLE;
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        out.kind = GP_NODE_LIST;
        out.is_block = event->data.sequence_start.style == YAML_BLOCK_SEQUENCE_STYLE;
    } else if (out.start == out.end) {
        out.kind = GP_NODE_EMPTY;
    }
    if (out.kind == GP_NODE_MAP || out.kind == GP_NODE_LIST)
        read_items(read, &out);
    /* Text under a | runs on to the next key. */
    while (out.kind == GP_NODE_TEXT && out.end > out.start &&
           strchr(" \n", read->source[out.end - 1]))
        out.end--;
    return out;
}

gp_written gp_written_read(gp_arena *arena, const char *source)
{
    reader read = {.source = source, .arena = arena, .cursor = {.at = source}};
    gp_yaml_start(&read.parser, source);
    gp_written root = {.kind = GP_NODE_MAP, .is_block = true, .end = strlen(source)};
    while (advance(&read)) {
        if (read.event.type == YAML_MAPPING_START_EVENT)
            root = read_value(&read);
    }
    yaml_event_delete(&read.event);
    yaml_parser_delete(&read.parser);
    return root;
}
