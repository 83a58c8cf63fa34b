/* A file that is dropped on the page goes in files/ beside its layout, and replaces nothing. */
#include "base/file.h"
#include "review/studio/handlers.h"

#include <string.h>

#define LONGEST_NAME 120

/* The last part of the name, without what would hide it or mean something to a system. */
static char *safe_name(gp_arena *arena, const char *name)
{
    for (const char *each = name; *each; each++)
        if (*each == '/' || *each == '\\')
            name = each + 1;
    char *safe = gp_arena_strdup(arena, name + strspn(name, ". -"));
    for (char *each = safe; *each; each++)
        if ((unsigned char)*each < ' ' || strchr("<>:\"|?*#()", *each))
            *each = '-';
    return safe;
}

static bool holds(const char *path, const gp_request *upload)
{
    gp_buffer bytes = {0};
    const bool is_same = gp_file_read(&bytes, path, upload->body_length, NULL) == GP_OK &&
                         bytes.length == upload->body_length &&
                         memcmp(bytes.data, upload->body, bytes.length) == 0;
    gp_buffer_free(&bytes);
    return is_same;
}

gp_status gp_api_upload(gp_route_call *call, gp_error *error)
{
    gp_arena *arena = &call->form.arena;
    const gp_request *upload = call->upload;
    const char *layout;
    const char *given;
    GP_TRY(gp_api_layout_path(&layout, call, error));
    GP_TRY(gp_form_require(&given, &call->form, "name", error));
    const char *name = safe_name(arena, given);
    if (!*name || strlen(name) > LONGEST_NAME)
        return GP_FAIL(error, GP_INVALID, "a file's name needs from 1 to %d letters; rename it",
                       LONGEST_NAME);
    if (!upload->body_length)
        return GP_FAIL(error, GP_INVALID, "%s is empty; choose another file", name);
    const int folder = (int)(gp_path_name(layout) - layout);
    const char *ending = gp_path_extension(name);
    const char *stem =
        gp_arena_printf(arena, "%.*sfiles/%.*s", folder, layout, gp_path_stem_length(name), name);
    const char *path;
    int number = 1;
    pthread_mutex_lock(&call->review->studio->writing);
    do
        path = gp_numbered_name(arena, stem, number++, ending);
    while (gp_path_exists(path) && !holds(path, upload));
    gp_status status = gp_project_write(path, upload->body, upload->body_length, error);
    pthread_mutex_unlock(&call->review->studio->writing);
    gp_json_string(&call->json, "name", path + folder);
    return status;
}
