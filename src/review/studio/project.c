#include "base/fence.h"
#include "base/file.h"
#include "base/resource.h"
#include "base/text.h"
#include "editions/edition.h"
#include "publish/templates.h"
#include "publish/theme/theme.h"
#include "review/studio/handlers.h"
#include "store/synced.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

enum {
    DEEPEST_FOLDER = 2,
    MOST_LAYOUTS = 500
};

/* What gridpress keeps in these is no publication. */
static const char *const passed_over[] = {".*",     "config",    "db", "files",
                                          "output", "templates", NULL};
static const char *const layout_names[] = {"*.yaml", "*.yml", NULL};

typedef GP_LIST(const char *) path_list;

static void find_layouts(path_list *out, gp_arena *arena, const char *folder, int depth)
{
    DIR *listing = opendir(*folder ? folder : ".");
    for (struct dirent *entry;
         listing && out->count < MOST_LAYOUTS && (entry = readdir(listing));) {
        const char *path = gp_arena_printf(arena, "%s%s", folder, entry->d_name);
        if (gp_matches_any(entry->d_name, passed_over) || gp_fence_check(path, NULL) != GP_OK)
            continue;
        if (!gp_path_is_folder(path) && gp_matches_any(entry->d_name, layout_names))
            GP_PUSH(out, path);
        else if (gp_path_is_folder(path) && depth < DEEPEST_FOLDER)
            find_layouts(out, arena, gp_arena_printf(arena, "%s/", path), depth + 1);
    }
    if (listing)
        closedir(listing);
}

/* NULL for another kind of file, such as a theme. One that cannot be read is shown, to be mended.
 */
static const char *kind_of(const gp_document *document)
{
    static const struct {
        const char *key, *kind;
    } signs[] = {{"days", "series"},   {"follows", "series"}, {"width", "series"},
                 {"sections", "book"}, {"pupils", "book"},    {"title", "book"}};
    for (size_t i = 0; document && i < GP_COUNT_OF(signs); i++)
        if (gp_node_find(document->root, signs[i].key))
            return signs[i].kind;
    return document && document->root->count ? NULL : "book";
}

static gp_document *read_layout(const char *path)
{
    gp_document *document = NULL;
    gp_buffer bytes = {0};
    gp_error error;
    if (gp_file_read(&bytes, path, GP_YAML_MAX_BYTES, &error) == GP_OK)
        gp_layout_parse(&document, path, gp_buffer_text(&bytes), bytes.length, &error);
    gp_buffer_free(&bytes);
    return document;
}

static void write_words(gp_json *json, const gp_document *document, const char *key)
{
    const gp_node *node = document ? gp_node_find(document->root, key) : NULL;
    gp_json_string(json, key, node ? node->text : "");
}

static gp_status write_layout(gp_route_call *call, const char *path, gp_error *error)
{
    gp_json *json = &call->json;
    gp_edition edition;
    GP_TRY(gp_edition_built_last(&edition, call->store, path, error));
    gp_document *document = read_layout(path);
    struct stat facts;
    if (kind_of(document) && stat(path, &facts) == 0) {
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "path", path);
        gp_json_string(json, "kind", kind_of(document));
        write_words(json, document, "title");
        write_words(json, document, "subtitle");
        gp_json_string(json, "state", gp_edition_state(&edition));
        gp_json_string(json, "edition", edition.serial ? edition.name : NULL);
        gp_json_integer(json, "changed", facts.st_mtime);
        gp_json_end_object(json);
    }
    gp_document_free(document);
    return GP_OK;
}

static void write_built_in(gp_route_call *call, const char *key, const char *folder, bool with_text)
{
    gp_json *json = &call->json;
    gp_template_list list = {0};
    gp_templates_list(&list, &call->form.arena, folder);
    gp_json_begin_array(json, key);
    for (size_t i = 0; i < list.count; i++) {
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "name", list.items[i].name);
        gp_json_string(json, "summary", list.items[i].summary);
        if (with_text)
            gp_json_string(json, "text", list.items[i].text);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
    free(list.items);
}

gp_status gp_api_project(gp_route_call *call, gp_error *error)
{
    char *folder = gp_path_absolute(".");
    gp_json_string(&call->json, "folder", folder);
    free(folder);
    gp_json_string(&call->json, "warning",
                   gp_sync_warning(&call->form.arena, call->review->database));
    write_built_in(call, "book_templates", GP_BOOK_TEMPLATES, true);
    write_built_in(call, "series_templates", GP_NEWSPAPER_TEMPLATES, true);
    write_built_in(call, "themes", GP_THEME_TEMPLATES, false);
    path_list paths = {0};
    find_layouts(&paths, &call->form.arena, "", 0);
    gp_status status = GP_OK;
    gp_json_begin_array(&call->json, "layouts");
    for (size_t i = 0; status == GP_OK && i < paths.count; i++)
        status = write_layout(call, paths.items[i], error);
    gp_json_end_array(&call->json);
    free((void *)paths.items);
    return status;
}

/* Always the built-in one, as a project's copy may be from an earlier release. */
gp_status gp_api_schema(gp_route_call *call, gp_error *error)
{
    const char *name;
    GP_TRY(gp_form_require(&name, &call->form, "name", error));
    const gp_resource *file =
        gp_resource_find(gp_arena_printf(&call->form.arena, "templates/%s.schema.json", name));
    if (!file)
        return GP_FAIL(error, GP_NOT_FOUND, "there is no schema called \"%.80s\"", name);
    call->file.type = "application/json";
    gp_buffer_append(&call->file.body, file->data, file->length);
    return GP_OK;
}
