/* The page holds a layout's text. These routes read it, change it and save it, and keep nothing. */
#include "base/file.h"
#include "base/random.h"
#include "base/text.h"
#include "config/edit.h"
#include "formats/encoding.h"
#include "review/studio/handlers.h"

#include <inttypes.h>
#include <string.h>

/* Names what a file held, so that a save can tell whether another program has changed it since. */
static const char *version_of(gp_route_call *call, const char *bytes, size_t length)
{
    return gp_arena_printf(&call->form.arena, "%016" PRIx64, gp_hash_bytes(0, bytes, length));
}

/* Every value is text, as it is to the readers. */
static void write_node(gp_json *json, const char *key, const gp_node *node)
{
    if (node->kind == GP_NODE_EMPTY || node->kind == GP_NODE_TEXT) {
        gp_json_string(json, key, node->kind == GP_NODE_TEXT ? node->text : NULL);
        return;
    }
    const bool is_map = node->kind == GP_NODE_MAP;
    (is_map ? gp_json_begin_object : gp_json_begin_array)(json, key);
    for (size_t i = 0; i < node->count; i++)
        write_node(json, is_map ? node->items[i].key->text : NULL, &node->items[i]);
    (is_map ? gp_json_end_object : gp_json_end_array)(json);
}

static void write_layout(gp_json *json, const char *path, const char *text)
{
    gp_document *document;
    gp_error error;
    gp_json_string(json, "text", text);
    if (gp_layout_parse(&document, path, text, strlen(text), &error) == GP_OK)
        write_node(json, "values", document->root);
    else
        gp_json_null(json, "values");
    gp_document_free(document);
}

gp_status gp_api_layout(gp_route_call *call, gp_error *error)
{
    const char *path;
    GP_TRY(gp_api_layout_path(&path, call, error));
    const char *known = gp_form_text(&call->form, "unless");
    gp_buffer bytes = {0};
    gp_buffer text = {0};
    gp_status status = gp_file_read(&bytes, path, GP_YAML_MAX_BYTES, error);
    const char *version = version_of(call, gp_buffer_text(&bytes), bytes.length);
    gp_json_string(&call->json, "version", version);
    if (status == GP_OK && !(known && strcmp(known, version) == 0)) {
        status = gp_decode_text(&text, gp_buffer_text(&bytes), bytes.length, error);
        write_layout(&call->json, path, gp_buffer_text(&text));
    }
    gp_buffer_free(&bytes);
    gp_buffer_free(&text);
    return status;
}

/* YAML reads any JSON. The caller frees *holder. */
static gp_status read_edit(gp_edit *edit, gp_document **holder, gp_route_call *call,
                           gp_error *error)
{
    int kind = 0;
    int to = 0;
    GP_TRY(gp_form_choice(&kind, &call->form, "action", gp_edit_kind_names, GP_EDIT_KIND_COUNT,
                          error));
    GP_TRY(gp_form_int(&to, &call->form, "to", 0, GP_YAML_MAX_NODES, error));
    *edit = (gp_edit){.kind = (gp_edit_kind)kind, .to = (size_t)to};
    GP_TRY(gp_form_require(&edit->path, &call->form, "at", error));
    const char *value = gp_form_text(&call->form, "value");
    if (!value)
        return GP_OK;
    const char *text = gp_arena_printf(&call->form.arena, "value: %s", value);
    GP_TRY(gp_document_parse(holder, "the value", text, strlen(text), error));
    edit->value = gp_node_find((*holder)->root, "value");
    return GP_OK;
}

static gp_status edit_text(gp_buffer *out, gp_route_call *call, const char *path, gp_error *error)
{
    gp_document *holder = NULL;
    gp_document *document = NULL;
    gp_edit edit;
    const char *text = gp_api_text(call);
    gp_status status = read_edit(&edit, &holder, call, error);
    if (status == GP_OK)
        status = gp_layout_parse(&document, path, text, strlen(text), error);
    if (status == GP_OK)
        status = gp_document_edit(out, document, &edit, error);
    gp_document_free(document);
    gp_document_free(holder);
    return status;
}

gp_status gp_api_layout_edit(gp_route_call *call, gp_error *error)
{
    const char *path;
    GP_TRY(gp_api_layout_path(&path, call, error));
    gp_buffer text = {0};
    if (gp_form_text(&call->form, "action"))
        GP_TRY(edit_text(&text, call, path, error));
    else
        gp_buffer_puts(&text, gp_api_text(call));
    write_layout(&call->json, path, gp_buffer_text(&text));
    gp_buffer_free(&text);
    return GP_OK;
}

/* A file that is gone has nothing to lose, and one that holds the text already is a second try. */
static gp_status check_unchanged(gp_route_call *call, const char *path, gp_error *error)
{
    if (!gp_path_exists(path))
        return GP_OK;
    const char *known = gp_form_text(&call->form, "version");
    gp_buffer bytes = {0};
    gp_status status = gp_file_read(&bytes, path, GP_YAML_MAX_BYTES, error);
    const char *now = gp_buffer_text(&bytes);
    if (status == GP_OK && strcmp(now, gp_api_text(call)) != 0 &&
        !(known && strcmp(known, version_of(call, now, bytes.length)) == 0))
        status = GP_FAIL(error, GP_REFUSED,
                         "%s has been changed elsewhere, so it was not saved; open it again", path);
    gp_buffer_free(&bytes);
    return status;
}

gp_status gp_api_layout_save(gp_route_call *call, gp_error *error)
{
    const char *path;
    GP_TRY(gp_api_layout_path(&path, call, error));
    const char *text = gp_api_text(call);
    pthread_mutex_lock(&call->review->studio->writing);
    gp_status status = check_unchanged(call, path, error);
    if (status == GP_OK)
        status = gp_project_write(path, text, strlen(text), error);
    pthread_mutex_unlock(&call->review->studio->writing);
    gp_json_string(&call->json, "version", version_of(call, text, strlen(text)));
    return status;
}

gp_status gp_api_layout_new(gp_route_call *call, gp_error *error)
{
    gp_arena *arena = &call->form.arena;
    const char *name;
    GP_TRY(gp_form_require(&name, &call->form, "name", error));
    const char *beside = gp_form_text(&call->form, "beside");
    beside = beside ? beside : "";
    const char *stem = gp_arena_printf(arena, "%.*s%s", (int)(gp_path_name(beside) - beside),
                                       beside, gp_stem_of(arena, name));
    const char *text = gp_api_text(call);
    const char *path;
    int number = 1;
    pthread_mutex_lock(&call->review->studio->writing);
    do
        path = gp_numbered_name(arena, stem, number++, "yaml");
    while (gp_path_exists(path));
    gp_status status = gp_project_write(path, text, strlen(text), error);
    pthread_mutex_unlock(&call->review->studio->writing);
    gp_json_string(&call->json, "path", path);
    return status;
}
