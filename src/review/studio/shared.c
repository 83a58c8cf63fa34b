#include "base/fence.h"
#include "base/file.h"
#include "base/output.h"
#include "base/text.h"
#include "config/length.h"
#include "publish/templates.h"
#include "render/artwork.h"
#include "review/studio/handlers.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum {
    LONGEST_STEM = 60,
    USUAL_PIXELS = 1000,
    MOST_PIXELS = 4000
};

gp_status gp_api_layout_path(const char **out, const gp_route_call *call, gp_error *error)
{
    GP_TRY(gp_form_require(out, &call->form, "path", error));
    if (!gp_matches(*out, "*.yaml") && !gp_matches(*out, "*.yml"))
        return GP_FAIL(error, GP_INVALID, "%.200s is not a layout; its name must end in .yaml",
                       *out);
    return gp_fence_check(*out, error);
}

const char *gp_in_output(gp_arena *arena, const char *path)
{
    char *folder = gp_path_absolute(GP_OUTPUT_FOLDER);
    char *file = gp_path_absolute(path);
    const size_t length = strlen(folder);
    const char *inside = strncmp(file, folder, length) == 0 && file[length] == '/'
                             ? gp_arena_printf(arena, GP_OUTPUT_FOLDER "%s", file + length)
                             : NULL;
    free(file);
    free(folder);
    return inside;
}

gp_status gp_api_output_path(const char **out, gp_route_call *call, const char *name,
                             gp_error *error)
{
    GP_TRY(gp_form_require(out, &call->form, name, error));
    GP_TRY(gp_fence_check(*out, error));
    if (!gp_in_output(&call->form.arena, *out))
        return GP_FAIL(error, GP_REFUSED,
                       "the %s must be in " GP_OUTPUT_FOLDER "/, and %.200s is not", name, *out);
    return GP_OK;
}

const char *gp_api_text(const gp_route_call *call)
{
    const char *text = gp_form_text(&call->form, "text");
    return text ? text : "";
}

gp_answer gp_api_answer(const gp_route_call *call)
{
    return (gp_answer){.name = gp_form_text(&call->form, "edition"),
                       .is_new = gp_form_is_on(&call->form, "new_edition"),
                       .joins = gp_form_is_on(&call->form, "join")};
}

void gp_api_write_question(gp_json *json, const gp_question *question, const gp_error *doubt)
{
    gp_json_string(json, "doubt", question->choices.count ? doubt->message : "");
    gp_json_begin_array(json, "choices");
    for (size_t i = 0; i < question->choices.count; i++) {
        const gp_choice *choice = &question->choices.items[i];
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "meaning", choice->meaning);
        gp_json_string(json, "edition", choice->answer.name ? choice->answer.name : "");
        gp_json_string(json, "new_edition", choice->answer.is_new ? "yes" : "");
        gp_json_string(json, "join", choice->answer.joins ? "yes" : "");
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

const char *gp_edition_state(const gp_edition *edition)
{
    return !edition->serial ? "draft" : edition->locked ? "printed" : "built";
}

gp_status gp_layout_parse(gp_document **out, const char *path, const char *bytes, size_t length,
                          gp_error *error)
{
    GP_TRY(gp_document_parse_file(out, path, bytes, length, error));
    if (gp_template_extend(*out, GP_BOOK_TEMPLATES, NULL, error) != GP_OK)
        gp_template_extend(*out, GP_NEWSPAPER_TEMPLATES, NULL, error);
    return GP_OK;
}

gp_status gp_project_write(const char *path, const void *bytes, size_t length, gp_error *error)
{
    gp_output *output = gp_output_new();
    gp_status status = gp_output_add(output, path, bytes, length, error);
    if (status == GP_OK)
        status = gp_output_publish(output, error);
    gp_output_free(output);
    return status;
}

const char *gp_stem_of(gp_arena *arena, const char *name)
{
    char *stem = gp_arena_alloc(arena, LONGEST_STEM + 1, 1);
    gp_text_copy(stem, LONGEST_STEM + 1, name);
    size_t length = 0;
    for (const unsigned char *each = (const unsigned char *)stem; *each; each++) {
        if (*each >= 0x80 || isalnum(*each))
            stem[length++] = (char)tolower(*each);
        else if (*each != '\'' && length && stem[length - 1] != '-')
            stem[length++] = '-';
    }
    stem[length - (length && stem[length - 1] == '-')] = '\0';
    return *stem ? stem : "untitled";
}

const char *gp_numbered_name(gp_arena *arena, const char *stem, int number, const char *ending)
{
    const char *suffix = number > 1 ? gp_arena_printf(arena, "-%d", number) : "";
    const char *path = gp_arena_printf(arena, "%s%s%s%s", stem, suffix, *ending ? "." : "", ending);
    const char *name = gp_path_name(path);
    return gp_name_is_reserved(name)
               ? gp_arena_printf(arena, "%.*s_%s", (int)(name - path), path, name)
               : path;
}

void gp_api_write_faults(gp_json *json, const gp_faults *faults)
{
    gp_json_begin_array(json, "faults");
    for (size_t i = 0; i < faults->list.count; i++) {
        const gp_fault *fault = &faults->list.items[i];
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "path", fault->path);
        gp_json_integer(json, "line", fault->line);
        gp_json_integer(json, "column", fault->column);
        gp_json_string(json, "message", fault->message);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

/* An SVG is quicker to make and stays sharp, but would carry every pixel of a photograph. */
static bool has_image(const gp_picture *picture)
{
    for (size_t i = 0; i < picture->items.count; i++)
        if (picture->items.items[i].kind == GP_ITEM_IMAGE)
            return true;
    return false;
}

gp_status gp_api_send_picture(gp_route_call *call, const gp_picture *picture, gp_rect area,
                              gp_error *error)
{
    static const char *const formats[] = {"svg", "png"};
    int pixels = USUAL_PIXELS;
    int is_png = has_image(picture);
    GP_TRY(gp_form_int(&pixels, &call->form, "width", 1, MOST_PIXELS, error));
    GP_TRY(gp_form_choice(&is_png, &call->form, "format", formats, GP_COUNT_OF(formats), error));
    const double dpi = fmin(fmax(pixels * GP_INCH / area.width, GP_LEAST_DPI), GP_MOST_DPI);
    gp_picture part = {0};
    gp_picture_append(&part, picture, (gp_placement){.x = -area.x, .y = -area.y});
    const gp_artwork artwork = {.picture = &part,
                                .width = area.width,
                                .height = area.height,
                                .title = "",
                                .raster.dpi = (int)lround(dpi)};
    call->file.type = is_png ? "image/png" : "image/svg+xml";
    gp_status status =
        gp_render(&call->file.body, &artwork, is_png ? GP_ART_PNG : GP_ART_SVG, error);
    gp_picture_free(&part);
    return status;
}
