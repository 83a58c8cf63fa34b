#include "publish/book/forgotten.h"

#include "base/file.h"
#include "formats/manifest.h"
#include "store/puzzles.h"

#include <string.h>

static gp_status is_owned(bool *out, gp_store *store, const char *id, gp_error *error)
{
    int64_t serial;
    gp_stored stored = {0};
    GP_TRY(gp_store_serial_of(&serial, store, id, error));
    if (serial)
        GP_TRY(gp_store_get(&stored, store, serial, error));
    *out = stored.edition[0];
    return GP_OK;
}

static gp_status would_lose_any(bool *out, gp_arena *arena, const gp_buffer *text,
                                const char *successor, gp_store *store, gp_error *error)
{
    gp_json_value *manifest;
    if (gp_json_parse_object(&manifest, gp_buffer_text(text), text->length, NULL) != GP_OK)
        return GP_OK;
    gp_listed_ids ids = {0};
    gp_manifest_ids(&ids, arena, manifest);
    gp_json_value_free(manifest);
    gp_status status = GP_OK;
    for (size_t i = 0; status == GP_OK && !*out && i < ids.count; i++) {
        bool is_safe = true;
        status = is_owned(&is_safe, store, ids.items[i], error);
        *out = !is_safe && !strstr(successor, ids.items[i]);
    }
    free((void *)ids.items);
    return status;
}

static const char *free_name_beside(gp_arena *arena, const char *path)
{
    const char *name = gp_arena_printf(arena, "%s.old", path);
    for (int number = 2; gp_path_exists(name); number++)
        name = gp_arena_printf(arena, "%s.old%d", path, number);
    return name;
}

gp_status gp_keep_forgotten_manifest(const char **copy, gp_arena *arena, gp_output *output,
                                     const char *path, const char *successor, gp_store *store,
                                     gp_error *error)
{
    gp_buffer text = {0};
    bool would_lose = false;
    gp_status status = GP_OK;
    if (gp_path_is_file(path) && gp_file_read(&text, path, GP_LARGEST_MANIFEST, NULL) == GP_OK)
        status = would_lose_any(&would_lose, arena, &text, successor, store, error);
    *copy = would_lose ? free_name_beside(arena, path) : NULL;
    if (status == GP_OK && *copy)
        status = gp_output_add(output, *copy, text.data, text.length, error);
    gp_buffer_free(&text);
    return status;
}
