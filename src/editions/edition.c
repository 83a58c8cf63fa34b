#include "editions/edition.h"

#include "base/file.h"
#include "base/text.h"

#include <string.h>

/* A request beside the layouts that the ledger knows. */
typedef struct lookup {
    gp_store *store;
    const char *project;    /* ends with a slash */
    const char *path;       /* absolute, or a built-in template's name; NULL without a layout */
    const char *in_project; /* the end of `path`, or "" */
    const char *title;
    gp_known_layout_list layouts;
    gp_arena arena;
} lookup;

/* The database's folder, or the one above if it is called db. */
static const char *project_folder(gp_arena *arena, const gp_store *store)
{
    const char *path = gp_store_path(store);
    char *folder = gp_path_folder(path);
    const char *name = gp_path_name(folder);
    ptrdiff_t length = strcmp(name, "db") == 0 ? name - folder : gp_path_name(path) - path;
    free(folder);
    return gp_arena_printf(arena, "%.*s", (int)length, path);
}

/* A project folder that has been moved or renamed took its layouts along with its database. */
static void follow_project(lookup *look)
{
    for (size_t i = 0; i < look->layouts.count; i++) {
        gp_known_layout *layout = &look->layouts.items[i];
        if (layout->in_project[0] && !gp_path_exists(layout->path))
            layout->path = gp_arena_printf(&look->arena, "%s%s", look->project, layout->in_project);
    }
}

static gp_status lookup_init(lookup *look, gp_store *store, const gp_edition_request *request,
                             gp_error *error)
{
    *look = (lookup){.store = store,
                     .path = request->layout,
                     .in_project = "",
                     .title = request->title ? request->title : ""};
    look->project = project_folder(&look->arena, store);
    if (request->layout && !request->is_built_in) {
        char *absolute = gp_path_absolute(request->layout);
        look->path = gp_arena_strdup(&look->arena, absolute);
        free(absolute);
        if (strncmp(look->path, look->project, strlen(look->project)) == 0)
            look->in_project = look->path + strlen(look->project);
    }
    gp_status status = gp_store_layouts(&look->layouts, &look->arena, store, error);
    follow_project(look);
    return status;
}

static void lookup_free(lookup *look)
{
    free(look->layouts.items);
    gp_arena_free(&look->arena);
}

/* The last build from this path, with this title unless that is NULL. */
static const gp_known_layout *last_build(const lookup *look, const char *title)
{
    for (size_t i = 0; look->path && i < look->layouts.count; i++) {
        const gp_known_layout *layout = &look->layouts.items[i];
        if (strcmp(layout->path, look->path) == 0 && (!title || strcmp(layout->title, title) == 0))
            return layout;
    }
    return NULL;
}

static bool is_gone(const gp_known_layout *layout)
{
    bool is_built_in = layout->path[0] != '/';
    return !is_built_in && !gp_path_exists(layout->path);
}

static bool has_a_layout_left(const lookup *look, const char *edition)
{
    for (size_t i = 0; i < look->layouts.count; i++) {
        const gp_known_layout *layout = &look->layouts.items[i];
        if (strcmp(layout->edition, edition) == 0 && !is_gone(layout))
            return true;
    }
    return false;
}

/* Untitled books are too many to be asked about, and a wrong guess only gives one new puzzles. A
 * series would go on to print the solutions of puzzles that never ran. */
static bool may_have_moved(const lookup *look, const gp_known_layout *layout, gp_edition_kind kind)
{
    gp_edition edition;
    return (look->title[0] || kind == GP_EDITION_SERIES) &&
           !has_a_layout_left(look, layout->edition) &&
           gp_store_edition_named(&edition, look->store, layout->edition, NULL) == GP_OK &&
           edition.kind == kind;
}

/* The earlier layout that this one may or may not continue; NULL if there is no doubt. One with its
 * title comes before one with its path, or a layout that was moved over another would be offered
 * that other's puzzles as its own. */
static const gp_known_layout *doubtful_forerunner(const lookup *look, gp_edition_kind kind)
{
    if (!look->path || last_build(look, look->title))
        return NULL;
    for (size_t i = 0; i < look->layouts.count; i++) {
        const gp_known_layout *layout = &look->layouts.items[i];
        if (strcmp(layout->title, look->title) != 0)
            continue;
        bool is_in_copied_project =
            look->in_project[0] && strcmp(layout->in_project, look->in_project) == 0;
        if (is_in_copied_project || may_have_moved(look, layout, kind))
            return layout;
    }
    return last_build(look, NULL);
}

/* Appends a word so that it can be pasted into a shell. */
static void add_quoted(gp_buffer *out, const char *word)
{
    bool is_plain = !word[strcspn(word, " \t\n'\"\\$`!*?[](){}<>|&;#~")];
    gp_buffer_puts(out, is_plain ? "" : "'");
    for (; *word; word++)
        gp_buffer_printf(out, *word == '\'' ? "'\\%c'" : "%c", *word);
    gp_buffer_puts(out, is_plain ? "" : "'");
}

static gp_status refuse_doubt(const lookup *look, const gp_edition_request *request,
                              const gp_known_layout *earlier, gp_error *error)
{
    bool is_retitled = strcmp(earlier->path, look->path) == 0;
    if (is_retitled)
        gp_error_set(error, GP_REFUSED, "%s: the title has changed from \"%s\" to \"%s\"",
                     request->layout, earlier->title, look->title);
    else if (is_gone(earlier) && !look->title[0])
        gp_error_set(error, GP_REFUSED, "%s: a series was built before from %s, which is gone",
                     request->layout, earlier->path);
    else if (is_gone(earlier))
        gp_error_set(error, GP_REFUSED, "%s: \"%s\" was built before from %s, which is gone",
                     request->layout, look->title, earlier->path);
    else
        gp_error_set(error, GP_REFUSED, "%s: this folder is a copy of the one that built %s",
                     request->layout, earlier->path);
    /* The path as typed is the shorter, but an edition of that very name would come first. */
    gp_edition namesake;
    bool is_path_enough =
        is_retitled &&
        gp_store_edition_named(&namesake, look->store, request->layout, NULL) == GP_OK &&
        !namesake.serial;
    gp_buffer name = {0};
    add_quoted(&name, is_path_enough ? request->layout : earlier->edition);
    gp_error_append(error,
                    "; say which is meant (the answer is remembered):\n"
                    "  the same %s, with the same puzzles:  --edition %s\n"
                    "  another one, with new puzzles:  --new-edition",
                    gp_edition_kind_names[request->kind], gp_buffer_text(&name));
    gp_buffer_free(&name);
    return GP_REFUSED;
}

/* A name as it stands, or else the path of a layout, which may be relative. */
static gp_status find_typed(gp_edition *out, gp_store *store, const char *typed, gp_error *error)
{
    GP_TRY(gp_store_edition_named(out, store, typed, error));
    if (out->serial)
        return GP_OK;
    lookup look;
    gp_status status = lookup_init(&look, store, &(gp_edition_request){.layout = typed}, error);
    const gp_known_layout *layout = last_build(&look, NULL);
    if (status == GP_OK)
        status = gp_store_edition_named(out, store, layout ? layout->edition : look.path, error);
    lookup_free(&look);
    return status;
}

static gp_status describe_new(gp_edition *out, const char *name, gp_edition_kind kind,
                              gp_error *error)
{
    if (!name[strspn(name, " \t")] || strlen(name) >= sizeof out->name)
        return GP_FAIL(error, GP_INVALID,
                       "an edition's name must have from 1 to %d bytes; give one with --edition",
                       GP_EDITION_NAME_SIZE - 1);
    *out = (gp_edition){.kind = kind};
    gp_text_copy(out->name, sizeof out->name, name);
    return GP_OK;
}

static gp_status name_afresh(gp_edition *out, lookup *look, gp_edition_kind kind, gp_error *error)
{
    const char *name = look->path;
    for (int number = 2;; number++) {
        GP_TRY(gp_store_edition_named(out, look->store, name, error));
        if (!out->serial)
            return describe_new(out, name, kind, error);
        name = gp_arena_printf(&look->arena, "%s (%d)", look->path, number);
    }
}

static gp_status resolve_by_name(gp_edition *out, const lookup *look,
                                 const gp_edition_request *request, gp_error *error)
{
    GP_TRY(find_typed(out, look->store, request->name, error));
    if (out->serial)
        return GP_OK;
    bool is_own_path =
        request->layout && !request->is_built_in && gp_path_same_file(request->name, look->path);
    return describe_new(out, is_own_path ? look->path : request->name, request->kind, error);
}

static gp_status resolve_by_layout(gp_edition *out, lookup *look, const gp_edition_request *request,
                                   gp_error *error)
{
    const gp_known_layout *earlier = doubtful_forerunner(look, request->kind);
    if (earlier)
        return refuse_doubt(look, request, earlier, error);
    const gp_known_layout *known = last_build(look, look->title);
    if (known)
        return gp_store_edition_named(out, look->store, known->edition, error);
    return name_afresh(out, look, request->kind, error);
}

static gp_status resolve(gp_edition *out, lookup *look, const gp_edition_request *request,
                         gp_error *error)
{
    if (request->name && request->is_new)
        return GP_FAIL(error, GP_USAGE, "give --edition or --new-edition, not both");
    if (!request->name && !look->path)
        return GP_FAIL(error, GP_USAGE, "the edition needs a name; give one with --edition");
    if (request->is_new)
        return name_afresh(out, look, request->kind, error);
    GP_TRY(request->name ? resolve_by_name(out, look, request, error)
                         : resolve_by_layout(out, look, request, error));
    if (out->kind != request->kind)
        return GP_FAIL(
            error, GP_REFUSED, "the edition %s is a %s, not a %s; give another name with --edition",
            out->name, gp_edition_kind_names[out->kind], gp_edition_kind_names[request->kind]);
    return GP_OK;
}

gp_status gp_edition_resolve(gp_edition *out, gp_store *store, const gp_edition_request *request,
                             gp_error *error)
{
    lookup look;
    gp_status status = lookup_init(&look, store, request, error);
    if (status == GP_OK)
        status = resolve(out, &look, request, error);
    lookup_free(&look);
    return status;
}

/* Whether the edition was built from files that are all gone. It then forgets them, since a file
 * that later takes such a path is another book. */
static gp_status forget_lost_layouts(bool *were_lost, const lookup *look, const char *edition,
                                     gp_error *error)
{
    *were_lost = false;
    if (has_a_layout_left(look, edition))
        return GP_OK;
    for (size_t i = 0; i < look->layouts.count; i++) {
        const gp_known_layout *layout = &look->layouts.items[i];
        if (strcmp(layout->edition, edition) == 0) {
            *were_lost = true;
            GP_TRY(gp_store_forget_layout(look->store, layout->serial, error));
        }
    }
    return GP_OK;
}

static gp_status save(gp_edition *edition, const lookup *look, bool is_named, gp_error *error)
{
    gp_text_copy(edition->title, sizeof edition->title, look->title);
    GP_TRY(gp_store_save_edition(look->store, edition, error));
    if (!look->path)
        return GP_OK;
    bool has_moved;
    GP_TRY(forget_lost_layouts(&has_moved, look, edition->name, error));
    /* Another name is remembered only after a move or as the answer to a doubt, so that after `book
     * starter --edition spring`, `book starter` is still the edition "starter". */
    bool is_first_build = !last_build(look, NULL) && strcmp(edition->name, look->path) == 0;
    if (is_named && !has_moved && !is_first_build && !doubtful_forerunner(look, edition->kind))
        return GP_OK;
    gp_known_layout layout = {
        .path = look->path, .in_project = look->in_project, .title = look->title};
    return gp_store_remember_layout(look->store, &layout, edition->serial, error);
}

gp_status gp_edition_save(gp_edition *edition, gp_store *store, const gp_edition_request *request,
                          gp_error *error)
{
    lookup look;
    gp_status status = lookup_init(&look, store, request, error);
    if (status == GP_OK)
        status = save(edition, &look, request->name, error);
    lookup_free(&look);
    return status;
}

/* People remember a title, or the last part of a path with or without its ending. */
static const gp_edition *nearest_edition(const gp_edition_list *editions, const char *typed)
{
    enum {
        ALIASES = 3
    };
    gp_arena arena = {0};
    const char **aliases = gp_arena_alloc(&arena, editions->count * ALIASES, sizeof *aliases);
    size_t count = 0;
    for (size_t i = 0; i < editions->count; i++) {
        const char *name = gp_path_name(editions->items[i].name);
        aliases[count++] = name;
        aliases[count++] = gp_arena_printf(&arena, "%.*s", (int)strcspn(name, "."), name);
        aliases[count++] = editions->items[i].title[0] ? editions->items[i].title : name;
    }
    const char *nearest = gp_nearest_name(gp_path_name(typed), aliases, count);
    size_t index = 0;
    while (index < count && aliases[index] != nearest)
        index++;
    gp_arena_free(&arena);
    return nearest ? &editions->items[index / ALIASES] : NULL;
}

static gp_status fail_unknown(gp_store *store, const char *typed, gp_error *error)
{
    gp_edition_list editions = {0};
    gp_status status = gp_store_editions(&editions, store, 0, error);
    const gp_edition *nearest = nearest_edition(&editions, typed);
    if (status == GP_OK && nearest)
        status = GP_FAIL(error, GP_NOT_FOUND, "unknown edition \"%s\"; did you mean \"%s\"?", typed,
                         nearest->name);
    else if (status == GP_OK)
        status = GP_FAIL(error, GP_NOT_FOUND,
                         "unknown edition \"%s\"; `gridpress editions` lists them", typed);
    free(editions.items);
    return status;
}

gp_status gp_edition_find(gp_edition *out, gp_store *store, const char *typed, gp_error *error)
{
    GP_TRY(find_typed(out, store, typed, error));
    return out->serial ? GP_OK : fail_unknown(store, typed, error);
}

gp_status gp_edition_check_unlocked(const gp_edition *edition, bool force, const char *change,
                                    gp_error *error)
{
    if (edition->locked && !force)
        return GP_FAIL(error, GP_REFUSED, "the edition %s is locked as printed; %s needs --force",
                       edition->name, change);
    return GP_OK;
}
