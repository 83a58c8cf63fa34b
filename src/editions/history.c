#include "editions/history.h"

#include "base/file.h"
#include "base/random.h"
#include "base/text.h"
#include "config/template.h"
#include "config/values.h"
#include "store/folders.h"

#include <string.h>

/* 0 if the file cannot be read. A layout that came through a pipe cannot be read again. */
static uint64_t digest_of(const char *path)
{
    gp_buffer bytes = {0};
    bool is_read =
        gp_path_is_file(path) && gp_file_read(&bytes, path, GP_YAML_MAX_BYTES, NULL) == GP_OK;
    uint64_t digest = is_read ? gp_hash_bytes(0, gp_buffer_text(&bytes), bytes.length) : 0;
    gp_buffer_free(&bytes);
    return digest;
}

static gp_build describe_request(gp_history *history, const char *project)
{
    const gp_edition_request *request = history->request;
    gp_build now = {.path = request->layout ? request->layout : "",
                    .in_project = "",
                    .title = history->title.whole,
                    .puzzles = request->puzzles,
                    .stated = request->stated ? request->stated : ""};
    if (!request->layout || request->is_built_in)
        return now;
    char *absolute = gp_path_absolute(request->layout);
    now.path = gp_arena_strdup(&history->arena, absolute);
    free(absolute);
    now.digest = digest_of(now.path);
    if (gp_starts_with(now.path, project))
        now.in_project = now.path + strlen(project);
    return now;
}

/* A project folder that is moved or copied takes its layouts along with its database. */
static gp_past locate(gp_history *history, gp_build build, const char *project)
{
    gp_past past = {.build = build, .likeness = gp_title_likeness(&history->title, &build)};
    if (*build.in_project) {
        const char *local = gp_arena_printf(&history->arena, "%s%s", project, build.in_project);
        bool has_moved = !gp_path_exists(build.path);
        past.is_copied =
            !has_moved && *history->now.in_project && !gp_starts_with(build.path, project);
        past.build.path = has_moved || past.is_copied ? local : build.path;
    }
    past.is_here =
        *build.path && !past.is_copied && strcmp(past.build.path, history->now.path) == 0;
    return past;
}

/* `all` has the last first. */
static bool is_former(const gp_past_list *all, const gp_past *earlier)
{
    const gp_build *build = &earlier->build;
    for (size_t i = 0; !build->is_chosen && *build->path && i < all->count; i++) {
        const gp_past *other = &all->items[i];
        if (other->build.edition == build->edition && (other < earlier || other->build.is_chosen) &&
            strcmp(other->build.path, build->path) == 0)
            return true;
    }
    return false;
}

gp_status gp_history_read(gp_history *history, gp_store *store, const gp_edition_request *request,
                          gp_error *error)
{
    *history = (gp_history){.store = store, .request = request};
    history->title =
        gp_title_of(&history->arena, request->title, request->subtitle, request->puzzles);
    const char *project = gp_store_project(&history->arena, store);
    history->now = describe_request(history, project);
    gp_build_list builds = {0};
    gp_status status = gp_store_builds(&builds, &history->arena, store, error);
    gp_past_list all = {0};
    for (size_t i = 0; i < builds.count; i++)
        GP_PUSH(&all, locate(history, builds.items[i], project));
    for (size_t i = 0; i < all.count; i++) {
        gp_past_list *list = is_former(&all, &all.items[i]) ? &history->former : &history->past;
        GP_PUSH(list, all.items[i]);
    }
    free(all.items);
    free(builds.items);
    return status;
}

void gp_history_free(gp_history *history)
{
    free(history->past.items);
    free(history->former.items);
    gp_arena_free(&history->arena);
}

const gp_past *gp_history_last(const gp_history *history, const char *typed)
{
    char *path = gp_path_absolute(typed);
    const gp_past *last = NULL;
    GP_EACH_PAST (past, history) {
        bool is_template = strcmp(past->build.path, typed) == 0 && *typed &&
                           history->request->layout && strcmp(history->request->layout, typed) == 0;
        if (!last && (is_template || strcmp(past->build.path, path) == 0))
            last = past;
    }
    free(path);
    return last;
}

gp_status gp_history_find(gp_edition *out, const gp_history *history, const char *typed,
                          gp_error *error)
{
    GP_TRY(gp_store_edition_named(out, history->store, typed, error));
    if (out->serial)
        return GP_OK;
    GP_EACH_PAST (past, history)
        if (past->build.is_chosen && *typed && strcmp(past->build.stated, typed) == 0)
            return gp_store_edition_named(out, history->store, past->build.name, error);
    const gp_past *last = gp_history_last(history, typed);
    char *path = gp_path_absolute(typed);
    gp_status status =
        gp_store_edition_named(out, history->store, last ? last->build.name : path, error);
    free(path);
    return status;
}

bool gp_history_is_circular(const gp_history *history, const char *typed)
{
    const gp_past *last = gp_history_last(history, typed);
    gp_edition named;
    return last && last->is_here && !last->build.is_chosen &&
           gp_store_edition_named(&named, history->store, typed, NULL) == GP_OK && !named.serial;
}

static const char *text_of(const gp_document *document, const char *key)
{
    const gp_node *node = gp_node_find(document->root, key);
    return node ? node->text : "";
}

static gp_fate fate_of_file(gp_history *history, const gp_past *past, const gp_document *document,
                            bool is_edited)
{
    const gp_build *build = &past->build;
    const char *stated = text_of(document, "edition");
    if (strcmp(stated, build->stated) != 0)
        return *stated && strcmp(stated, history->now.stated) == 0 ? GP_FATE_RESTATED
                                                                   : GP_FATE_REWRITTEN;
    gp_title title =
        gp_title_of(&history->arena, text_of(document, "title"), text_of(document, "subtitle"), 0);
    /* Where the ledger lacks a subtitle, the request's may be the one that was built. */
    bool is_same_title = past->likeness == GP_MAY_BE_ALIKE
                             ? strcmp(title.whole, history->now.title) == 0
                             : gp_title_likeness(&title, build) != GP_UNLIKE;
    bool is_the_request = is_edited && build->digest && build->digest == history->now.digest;
    return is_same_title && !is_the_request ? GP_FATE_STANDS : GP_FATE_REWRITTEN;
}

/* A file that has the same bytes can still have another title, from the layout that it extends. */
gp_fate gp_history_fate(gp_history *history, const gp_past *past)
{
    const gp_build *build = &past->build;
    if (*build->path && !gp_path_is_resolved(build->path))
        return GP_FATE_STANDS; /* it is built in */
    if (!gp_path_is_file(build->path))
        return GP_FATE_GONE;
    const char *folder =
        build->kind == GP_EDITION_SERIES ? GP_NEWSPAPER_TEMPLATES : GP_BOOK_TEMPLATES;
    gp_document *document;
    bool is_built_in;
    gp_error ignored;
    if (gp_template_open(&document, &is_built_in, folder, build->path, NULL, &ignored) != GP_OK)
        return GP_FATE_REWRITTEN;
    bool is_edited = build->digest != digest_of(build->path);
    gp_fate fate = is_edited || document->base ? fate_of_file(history, past, document, is_edited)
                                               : GP_FATE_STANDS;
    gp_document_free(document);
    return fate;
}
