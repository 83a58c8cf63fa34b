#include "config/template.h"

#include "base/file.h"
#include "base/resource.h"
#include "base/text.h"
#include "config/extend.h"
#include "config/values.h"

#include <string.h>

/* What names one book is never another's. */
static const char *const own_keys[] = {"edition", "isbn", NULL};

/* A layout that is being opened, and those that are waiting to extend it. */
typedef struct lineage {
    const gp_document *document;
    const struct lineage *heir;
    int depth;
} lineage;

static const char *summarise(gp_arena *arena, const char *text)
{
    gp_buffer comment = {0};
    while (strncmp(text, "# ", 2) == 0) {
        size_t length = strcspn(text, "\n");
        gp_buffer_printf(&comment, "%.*s ", (int)length - 2, text + 2);
        text += length + (text[length] != '\0');
    }
    const char *all = gp_buffer_text(&comment);
    const char *stop = strstr(all, ". ");
    size_t length = stop ? (size_t)(stop - all) : comment.length;
    while (length && strchr(": ", all[length - 1]))
        length--;
    const char *summary = gp_arena_strndup(arena, all, length);
    gp_buffer_free(&comment);
    return summary;
}

void gp_templates_list(gp_template_list *out, gp_arena *arena, const char *folder)
{
    for (const gp_resource *file = gp_resources; file->path; file++) {
        if (!gp_resource_is_under(file, folder) ||
            strcmp(gp_path_extension(file->path), "yaml") != 0)
            continue;
        const char *name = gp_path_name(file->path);
        GP_PUSH(out, (gp_template){.name = gp_arena_strndup(arena, name, strcspn(name, ".")),
                                   .path = file->path,
                                   .summary = summarise(arena, file->data),
                                   .text = file->data});
    }
}

gp_status gp_templates_find(gp_template *out, const gp_template_list *list, const char *typed,
                            const char *what, gp_error *error)
{
    const char **names = gp_alloc(list->count, sizeof *names);
    for (size_t i = 0; i < list->count; i++)
        names[i] = list->items[i].name;
    int index = 0;
    gp_status status = gp_choose_name(&index, typed, what, names, list->count, error);
    if (status == GP_OK && list->items)
        *out = list->items[index];
    free((void *)names);
    return status;
}

gp_status gp_template_choose(gp_template *out, gp_arena *arena, const char *folder,
                             const char *typed, const char *what, gp_error *error)
{
    gp_template_list list = {0};
    gp_templates_list(&list, arena, folder);
    gp_status status = gp_templates_find(out, &list, typed, what, error);
    free(list.items);
    return status;
}

static gp_status refuse_name(gp_arena *arena, const char *folder, const char *typed,
                             const char *path, gp_error *error)
{
    gp_template_list list = {0};
    gp_templates_list(&list, arena, folder);
    const char **names = gp_arena_alloc(arena, list.count, sizeof *names);
    for (size_t i = 0; i < list.count; i++)
        names[i] = list.items[i].name;
    const char *nearest = gp_nearest_name(typed, names, list.count);
    free(list.items);
    const bool wants_book = strcmp(folder, GP_BOOK_TEMPLATES) == 0;
    const char *other = wants_book ? GP_NEWSPAPER_TEMPLATES : GP_BOOK_TEMPLATES;
    if (gp_resource_find(gp_arena_printf(arena, "%s%s.yaml", other, typed)))
        return GP_FAIL(error, GP_NOT_FOUND,
                       "that template is for another command; run `gridpress %s %s`",
                       wants_book ? "newspaper" : "book", typed);
    gp_error_set(error, GP_NOT_FOUND, "there is no file or template named \"%s\"; ", typed);
    if (gp_path_exists(gp_arena_printf(arena, "%s.yaml", path)))
        nearest = gp_arena_printf(arena, "%s.yaml", typed);
    if (nearest)
        gp_error_append(error, "did you mean \"%s\"?", nearest);
    else
        gp_error_append(error, "`gridpress templates` lists the built-in ones");
    return GP_NOT_FOUND;
}

/* `path` is where `typed` would be if it were a file. */
static gp_status open_one(gp_document **out, bool *is_built_in, const char *folder,
                          const char *typed, const char *path, const gp_reporter *reporter,
                          gp_error *error)
{
    bool is_file = gp_path_exists(path) && !gp_path_is_folder(path);
    *out = NULL;
    *is_built_in = !is_file && !strpbrk(typed, "/.");
    if (!*is_built_in)
        return gp_document_read(out, path, error);
    gp_arena arena = {0};
    const char *template = gp_arena_printf(&arena, "%s%s.yaml", folder, typed);
    gp_status status = GP_NOT_FOUND;
    if (gp_resource_find(template) || gp_path_exists(template))
        status = gp_document_builtin(out, template, reporter, error);
    else
        refuse_name(&arena, folder, typed, path, error);
    gp_arena_free(&arena);
    return status;
}

static gp_status check_lineage(const lineage *line, const gp_document *base, const gp_node *node,
                               gp_error *error)
{
    for (const lineage *each = line; each && base->path; each = each->heir) {
        if (each->document->path && gp_path_same_file(each->document->path, base->path))
            return GP_NODE_FAIL(node, error,
                                "this makes %s extend itself; remove this line, or name the layout "
                                "that has the shared keys",
                                each->document->name);
    }
    if (line->depth == GP_MOST_BASE_LAYOUTS)
        return GP_NODE_FAIL(node, error,
                            "a layout can build on at most %d others; put some of them together",
                            GP_MOST_BASE_LAYOUTS);
    return GP_OK;
}

static gp_status follow_extends(gp_document *document, const lineage *heir, const char *folder,
                                const gp_reporter *reporter, gp_error *error)
{
    const gp_node *node = gp_node_find(document->root, "extends");
    if (!node)
        return GP_OK;
    const char *path = "";
    GP_TRY(gp_node_path(&path, node, NULL, error));
    gp_document *base;
    bool is_built_in;
    if (open_one(&base, &is_built_in, folder, node->text, path, reporter, error) != GP_OK)
        return gp_node_blame(node, error);
    const lineage line = {document, heir, heir ? heir->depth + 1 : 0};
    gp_status status = check_lineage(&line, base, node, error);
    if (status == GP_OK)
        status = follow_extends(base, &line, folder, reporter, error);
    if (status == GP_OK)
        gp_document_extend(document, base, own_keys);
    else
        gp_document_free(base);
    return status;
}

gp_status gp_template_extend(gp_document *document, const char *folder, const gp_reporter *reporter,
                             gp_error *error)
{
    return follow_extends(document, NULL, folder, reporter, error);
}

gp_status gp_template_open(gp_document **out, bool *is_built_in, const char *folder,
                           const char *typed, const gp_reporter *reporter, gp_error *error)
{
    GP_TRY(open_one(out, is_built_in, folder, typed, typed, reporter, error));
    gp_status status = gp_template_extend(*out, folder, reporter, error);
    if (status != GP_OK) {
        gp_document_free(*out);
        *out = NULL;
    }
    return status;
}
