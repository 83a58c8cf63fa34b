#include "config/edit.h"

#include "base/text.h"
#include "config/span.h"

#include <string.h>

const char *const gp_edit_kind_names[GP_EDIT_KIND_COUNT] = {"set", "remove", "insert", "copy",
                                                            "move"};

typedef struct editor {
    const char *source;
    const char *steps[GP_YAML_MAX_DEPTH];
    size_t step_count;
    const gp_written *trail[GP_YAML_MAX_DEPTH + 1]; /* from the root, as far as the text has them */
    const gp_node *nodes[GP_YAML_MAX_DEPTH + 1];    /* the same in the tree; NULL past its end */
    size_t depth;                                   /* of the last in `trail` */
    bool on_one_line;                               /* write nothing as a block */
    gp_arena arena;
} editor;

static size_t line_start(const editor *edit, size_t at)
{
    while (at && edit->source[at - 1] != '\n')
        at--;
    return at;
}

static size_t line_end(const editor *edit, size_t at)
{
    return at + strcspn(edit->source + at, "\n");
}

static int indent_at(const editor *edit, size_t at)
{
    return (int)strspn(edit->source + line_start(edit, at), " ");
}

static int column_of(const editor *edit, size_t at)
{
    return (int)(at - line_start(edit, at));
}

static const char *cut(editor *edit, size_t from, size_t to)
{
    return gp_arena_strndup(&edit->arena, edit->source + from, to - from);
}

static void splice(editor *edit, size_t from, size_t to, const char *text)
{
    edit->source =
        gp_arena_printf(&edit->arena, "%.*s%s%s", (int)from, edit->source, text, edit->source + to);
}

static const char *flow_of(editor *edit, const gp_node *value, bool in_brackets)
{
    gp_buffer text = {0};
    gp_yaml_put_flow(&text, value, in_brackets);
    return gp_arena_take(&edit->arena, &text);
}

static const char *block_of(editor *edit, const gp_node *value, int indent)
{
    if (edit->on_one_line)
        return gp_arena_printf(&edit->arena, " %s", flow_of(edit, value, false));
    gp_buffer text = {0};
    gp_yaml_put_block(&text, value, indent);
    return gp_arena_take(&edit->arena, &text);
}

/* The step as an index, or else SIZE_MAX. */
static size_t index_of(const char *step)
{
    uint64_t index;
    return gp_parse_unsigned(&index, step) ? (size_t)index : SIZE_MAX;
}

static const gp_node *child_of(const gp_node *node, const char *step)
{
    if (node && node->kind == GP_NODE_LIST)
        return index_of(step) < node->count ? &node->items[index_of(step)] : NULL;
    return gp_node_find(node, step);
}

static void follow(editor *edit)
{
    const gp_written root = gp_written_read(&edit->arena, edit->source);
    edit->trail[0] = gp_arena_copy(&edit->arena, &root, 1, sizeof root);
    for (edit->depth = 0; edit->depth < edit->step_count; edit->depth++) {
        const gp_written *parent = edit->trail[edit->depth];
        const char *step = edit->steps[edit->depth];
        size_t i = parent->kind == GP_NODE_LIST ? index_of(step) : 0;
        while (parent->kind == GP_NODE_MAP && i < parent->count &&
               !gp_same_name(parent->items[i].key, step))
            i++;
        if (i >= parent->count)
            return;
        edit->trail[edit->depth + 1] = &parent->items[i];
    }
}

/* The comment on the key's line stays there, whatever shape the value takes. */
static void replace(editor *edit, const gp_written *parent, const gp_written *old,
                    const gp_node *value)
{
    if (!parent->is_block || !old->key) {
        const char *lead = old->kind != GP_NODE_EMPTY ? "" : " ";
        splice(
            edit, old->start, old->end,
            gp_arena_printf(&edit->arena, "%s%s", lead, flow_of(edit, value, !parent->is_block)));
        return;
    }
    const size_t header_end = line_end(edit, old->colon);
    const bool is_below = old->start > header_end;
    const size_t end = line_end(edit, old->end);
    const char *comment = is_below ? cut(edit, old->colon, header_end) : cut(edit, old->end, end);
    if (old->kind == GP_NODE_TEXT && strchr("|>", edit->source[old->start]) && !is_below)
        comment = cut(edit, old->start + strcspn(edit->source + old->start, " \n"), header_end);
    const char *text = block_of(edit, value, column_of(edit, old->lead));
    const int first_line = (int)strcspn(text, "\n");
    splice(edit, old->colon, end,
           gp_arena_printf(&edit->arena, "%.*s%s%s", first_line, text, comment, text + first_line));
}

static void add_pair(editor *edit, const gp_written *map, const gp_node *value)
{
    const char *key = flow_of(edit, value->key, !map->is_block);
    const gp_written *last = map->count ? &map->items[map->count - 1] : NULL;
    if (!map->is_block) {
        const size_t at = last ? last->end : map->end - 1;
        splice(edit, at, at,
               gp_arena_printf(&edit->arena, "%s%s: %s", last ? ", " : "", key,
                               flow_of(edit, value, true)));
        return;
    }
    const size_t at = line_end(edit, map->end);
    const int indent = last ? column_of(edit, last->lead) : 0;
    const bool starts_line = at == line_start(edit, at);
    splice(edit, at, at,
           gp_arena_printf(&edit->arena, "%s%*s%s:%s%s", starts_line ? "" : "\n", indent, "", key,
                           block_of(edit, value, indent), edit->source[at] ? "" : "\n"));
}

/* Puts `value` at the first `steps` of the path, inside whatever mappings the text lacks. */
static void set(editor *edit, size_t steps, const gp_node *value)
{
    const size_t depth = edit->depth < steps ? edit->depth : steps;
    for (; steps > depth; steps--) {
        gp_node *pair = gp_arena_alloc(&edit->arena, 3, sizeof *pair);
        pair[0] = *value;
        pair[0].key = &pair[1];
        pair[1] = (gp_node){.kind = GP_NODE_TEXT, .text = edit->steps[steps - 1]};
        pair[2] = (gp_node){.kind = GP_NODE_MAP, .text = "", .items = pair, .count = 1};
        if (steps == depth + 1 && edit->trail[depth]->kind == GP_NODE_MAP) {
            add_pair(edit, edit->trail[depth], pair);
            return;
        }
        value = &pair[2];
    }
    replace(edit, edit->trail[depth - 1], edit->trail[depth], value);
}

/* What the path passes through must be in the text, unless leaving it out keeps its other keys. */
static void write_out(editor *edit, const gp_document *document)
{
    for (size_t depth = 1; depth < edit->step_count && edit->nodes[depth]; depth++) {
        const gp_node *node = edit->nodes[depth];
        const bool is_written = depth <= edit->depth && !edit->trail[depth]->is_alias;
        if (!is_written && (node->kind == GP_NODE_LIST || node->document == document)) {
            set(edit, depth, node);
            follow(edit);
        }
    }
}

/* The items of a list or of a mapping in brackets, as pieces of text that can be rearranged. In a
 * block each has whole lines, with the comments above it. */
typedef struct pieces {
    const gp_written *of;
    size_t from, to;
    const char **texts; /* with room for one more */
    size_t count;
} pieces;

static size_t comments_above(const editor *edit, size_t at)
{
    at = line_start(edit, at);
    while (at && edit->source[line_start(edit, at - 1) + (size_t)indent_at(edit, at - 1)] == '#')
        at = line_start(edit, at - 1);
    return at;
}

static pieces take_apart(editor *edit, const gp_written *list)
{
    pieces out = {list, list->end - 1, list->end - 1,
                  gp_arena_alloc(&edit->arena, list->count + 1, sizeof(char *)), list->count};
    for (size_t i = 0; i < list->count; i++) {
        const gp_written *item = &list->items[i];
        size_t from = item->lead;
        if (list->is_block)
            from = i ? out.to + 1 : comments_above(edit, list->opening);
        out.from = i ? out.from : from;
        out.to = list->is_block ? line_end(edit, item->end) : item->end;
        out.texts[i] = cut(edit, from, out.to);
    }
    return out;
}

static void put_together(editor *edit, const pieces *parts)
{
    const gp_written *list = parts->of;
    gp_buffer text = {0};
    for (size_t i = 0; i < parts->count; i++) {
        if (i && !list->is_block && i < list->count)
            gp_buffer_puts(&text, cut(edit, list->items[i - 1].end, list->items[i].lead));
        else if (i)
            gp_buffer_puts(&text, list->is_block ? "\n" : ", ");
        gp_buffer_puts(&text, parts->texts[i]);
    }
    splice(edit, parts->from, parts->to, gp_arena_take(&edit->arena, &text));
}

static const char *take_piece(pieces *parts, size_t index)
{
    const char *text = parts->texts[index];
    parts->count--;
    for (size_t i = index; i < parts->count; i++)
        parts->texts[i] = parts->texts[i + 1];
    return text;
}

static void put_piece(pieces *parts, size_t index, const char *text)
{
    for (size_t i = parts->count++; i > index; i--)
        parts->texts[i] = parts->texts[i - 1];
    parts->texts[index] = text;
}

/* Takes out a pair's lines, but not the comments above its first item: often keys put by. */
static void remove_lines(editor *edit, const gp_written *gone)
{
    gp_buffer comments = {0};
    const size_t from = line_start(edit, gone->lead);
    const size_t end = line_end(edit, gone->end);
    const size_t first = gone->count ? line_start(edit, gone->items[0].lead) : from;
    for (size_t at = from; at < first; at = line_end(edit, at) + 1)
        if (edit->source[at + (size_t)indent_at(edit, at)] == '#')
            gp_buffer_puts(&comments, cut(edit, at, line_end(edit, at) + 1));
    splice(edit, from, end + (edit->source[end] != '\0'), gp_arena_take(&edit->arena, &comments));
}

static void remove_at(editor *edit, size_t depth)
{
    const gp_written *parent = edit->trail[depth - 1];
    const gp_written *gone = edit->trail[depth];
    if (parent->count == 1 && parent->kind == GP_NODE_MAP && parent->key) {
        remove_at(edit, depth - 1);
    } else if (parent->count == 1 && depth > 1) {
        replace(edit, edit->trail[depth - 2], parent, &(gp_node){.kind = parent->kind});
    } else if (!parent->is_block || parent->kind == GP_NODE_LIST) {
        pieces parts = take_apart(edit, parent);
        take_piece(&parts, (size_t)(gone - parent->items));
        put_together(edit, &parts);
    } else if (column_of(edit, gone->lead) > indent_at(edit, gone->lead)) { /* after a dash */
        splice(edit, gone->lead, gone[1].lead, "");
    } else {
        remove_lines(edit, gone);
    }
}

static gp_status refuse_place(const gp_edit *change, gp_error *error)
{
    return GP_FAIL(error, GP_NOT_FOUND, "the file has no list with an item %.200s", change->path);
}

static gp_status rearrange(editor *edit, const gp_edit *change, gp_error *error)
{
    const size_t index = index_of(edit->steps[edit->step_count - 1]);
    const gp_written *list = edit->trail[edit->step_count - 1];
    if (edit->depth + 1 < edit->step_count || list->kind != GP_NODE_LIST ||
        index >= list->count + (change->kind == GP_EDIT_INSERT) ||
        (change->kind == GP_EDIT_MOVE && change->to >= list->count))
        return refuse_place(change, error);
    pieces parts = take_apart(edit, list);
    if (change->kind == GP_EDIT_MOVE)
        put_piece(&parts, change->to, take_piece(&parts, index));
    else if (change->kind == GP_EDIT_COPY)
        put_piece(&parts, index, parts.texts[index]);
    else if (list->is_block)
        put_piece(&parts, index,
                  gp_arena_printf(&edit->arena, "%*s- %s", indent_at(edit, list->opening), "",
                                  flow_of(edit, change->value, false)));
    else
        put_piece(&parts, index, flow_of(edit, change->value, true));
    put_together(edit, &parts);
    return GP_OK;
}

static gp_status apply(editor *edit, const gp_document *document, const gp_edit *change,
                       gp_error *error)
{
    edit->source = document->source;
    follow(edit);
    write_out(edit, document);
    const bool is_there = edit->depth == edit->step_count;
    if (change->kind != GP_EDIT_SET && change->kind != GP_EDIT_REMOVE)
        return rearrange(edit, change, error);
    if (!is_there && edit->trail[edit->depth]->kind == GP_NODE_LIST &&
        index_of(edit->steps[edit->depth]) != SIZE_MAX)
        return refuse_place(change, error);
    if (change->kind == GP_EDIT_SET)
        set(edit, edit->step_count, change->value);
    else if (is_there)
        remove_at(edit, edit->depth);
    return GP_OK;
}

static bool is_same(const gp_node *a, const gp_node *b)
{
    bool same = a && a->kind == b->kind && a->count == b->count && strcmp(a->text, b->text) == 0;
    for (size_t i = 0; same && i < a->count; i++)
        same = is_same(&a->items[i], &b->items[i]);
    return same;
}

/* Lines under a | would take in an indented comment that follows them, for one. */
static bool reads_back(const editor *edit, const gp_edit *change)
{
    gp_document *after;
    if (gp_document_parse(&after, "", edit->source, strlen(edit->source), NULL) != GP_OK)
        return false;
    const gp_node *node = after->root;
    for (size_t i = 0; i < edit->step_count; i++)
        node = child_of(node, edit->steps[i]);
    const bool is_right = !change->value || is_same(node, change->value);
    gp_document_free(after);
    return is_right;
}

static gp_status read_path(editor *edit, const gp_node *root, const char *path, gp_error *error)
{
    char *rest;
    edit->nodes[0] = root;
    for (char *step = strtok_r(gp_arena_strdup(&edit->arena, path), "/", &rest); step;
         step = strtok_r(NULL, "/", &rest)) {
        if (edit->step_count == GP_YAML_MAX_DEPTH)
            return GP_FAIL(error, GP_INVALID, "a path has at most %d keys", GP_YAML_MAX_DEPTH);
        edit->nodes[edit->step_count + 1] = child_of(edit->nodes[edit->step_count], step);
        edit->steps[edit->step_count++] = step;
    }
    return edit->step_count ? GP_OK : GP_FAIL(error, GP_INVALID, "the path names no key");
}

static gp_status edit_and_check(editor *edit, const gp_document *document, const gp_edit *change,
                                gp_error *error)
{
    GP_TRY(read_path(edit, document->root, change->path, error));
    GP_TRY(apply(edit, document, change, error));
    if (reads_back(edit, change))
        return GP_OK;
    edit->on_one_line = true;
    GP_TRY(apply(edit, document, change, error));
    if (reads_back(edit, change))
        return GP_OK;
    return GP_FAIL(
        error, GP_INVALID,
        "%s is written in a way that this change would break; make it in the file's text",
        document->name);
}

gp_status gp_document_edit(gp_buffer *out, const gp_document *document, const gp_edit *edit,
                           gp_error *error)
{
    if (!edit->value != (edit->kind != GP_EDIT_SET && edit->kind != GP_EDIT_INSERT))
        return GP_FAIL(error, GP_INVALID, "set and insert take a value, and the others none");
    editor state = {0};
    gp_status status = edit_and_check(&state, document, edit, error);
    if (status == GP_OK)
        gp_buffer_puts(out, state.source);
    gp_arena_free(&state.arena);
    return status;
}
