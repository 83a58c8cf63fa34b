/* Finding the edition that someone has typed. */
#include "base/file.h"
#include "base/text.h"
#include "editions/history.h"

#include <string.h>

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
    const gp_edition_request request = {.layout = typed};
    gp_history history;
    gp_status status = gp_history_read(&history, store, &request, error);
    if (status == GP_OK)
        status = gp_history_find(out, &history, typed, error);
    gp_history_free(&history);
    GP_TRY(status);
    return out->serial ? GP_OK : fail_unknown(store, typed, error);
}

gp_status gp_edition_built_last(gp_edition *out, gp_store *store, const char *layout,
                                gp_error *error)
{
    const gp_edition_request request = {.layout = layout};
    gp_history history;
    gp_status status = gp_history_read(&history, store, &request, error);
    const gp_past *last = gp_history_last(&history, layout);
    if (status == GP_OK)
        status = gp_store_edition_named(out, store, last ? last->build.name : "", error);
    gp_history_free(&history);
    return status;
}

gp_status gp_edition_other_layouts(gp_buffer *out, gp_store *store, int64_t edition,
                                   const gp_edition_request *request, gp_error *error)
{
    gp_history history;
    gp_status status = gp_history_read(&history, store, request, error);
    GP_EACH_PAST (past, &history)
        if (past->build.edition == edition && !past->is_here && !past->is_copied &&
            gp_history_fate(&history, past) == GP_FATE_STANDS)
            gp_put_shell_word(out, past->build.path);
    gp_history_free(&history);
    return status;
}
