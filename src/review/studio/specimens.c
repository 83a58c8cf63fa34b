/* The installed fonts, and a specimen of each for choosing among them. */
#include "review/studio/specimens.h"

#include "base/fence.h"
#include "base/file.h"
#include "draw/font/catalogue.h"
#include "draw/type.h"
#include "review/studio/handlers.h"

#define SPECIMEN "Sudoku 123456789"
#define SPECIMEN_AREA ((gp_rect){0, 0, 200, 26})
#define SPECIMEN_SIZE 18.0
#define SPECIMEN_BASELINE 19.0

/* Finding the installed fonts is slow, so all the specimens share one set. */
struct gp_specimens {
    pthread_mutex_t mutex;
    gp_fonts *fonts;
};

gp_specimens *gp_specimens_new(void)
{
    gp_specimens *specimens = gp_alloc(1, sizeof *specimens);
    pthread_mutex_init(&specimens->mutex, NULL);
    specimens->fonts = gp_fonts_new();
    return specimens;
}

void gp_specimens_free(gp_specimens *specimens)
{
    gp_fonts_free(specimens->fonts);
    pthread_mutex_destroy(&specimens->mutex);
    free(specimens);
}

gp_status gp_api_fonts(gp_route_call *call, gp_error *error)
{
    (void)error;
    gp_catalogue *catalogue = gp_catalogue_new();
    int cursor = 0;
    gp_json_begin_array(&call->json, "fonts");
    for (const char *name; (name = gp_catalogue_next_family(catalogue, &cursor));)
        gp_json_string(&call->json, NULL, name);
    gp_json_end_array(&call->json);
    gp_catalogue_free(catalogue);
    return GP_OK;
}

static gp_status send_font(gp_route_call *call, gp_fonts *fonts, const char *name, gp_error *error)
{
    gp_type type = {.size = SPECIMEN_SIZE, .lining = true};
    GP_TRY(gp_fonts_family(&type.family, fonts, name, error));
    type.size = gp_type_size_to_fit(&type, SPECIMEN, SPECIMEN_AREA.width);
    gp_picture picture = {0};
    gp_draw_text(&picture, &type, SPECIMEN, 0, SPECIMEN_BASELINE, GP_ALIGN_LEFT);
    gp_status status = gp_api_send_picture(call, &picture, SPECIMEN_AREA, error);
    gp_picture_free(&picture);
    return status;
}

gp_status gp_api_font(gp_route_call *call, gp_error *error)
{
    const char *name;
    const char *layout;
    GP_TRY(gp_form_require(&name, &call->form, "name", error));
    if (gp_is_font_path(name)) {
        GP_TRY(gp_api_layout_path(&layout, call, error));
        name = gp_arena_printf(&call->form.arena, "%.*s%s", (int)(gp_path_name(layout) - layout),
                               layout, name);
        GP_TRY(gp_fence_check(name, error));
    }
    gp_specimens *specimens = call->review->studio->specimens;
    pthread_mutex_lock(&specimens->mutex);
    gp_status status = send_font(call, specimens->fonts, name, error);
    pthread_mutex_unlock(&specimens->mutex);
    return status;
}
