#include "publish/grid_files.h"

#include "base/arena.h"
#include "config/length.h"

#include <math.h>

#define USUAL_WIDTH (20 * GP_PICA)
#define USUAL_CELL 22 /* about 8 mm, the room to write in a large grid */

gp_status gp_check_width(double width, double least, const gp_rules *rules, gp_error *error)
{
    if (width >= least - 1e-6)
        return GP_OK;
    int points = (int)least;
    return GP_FAIL(error, GP_REFUSED,
                   "a width of %.4g pt is too small for legible lines and type in a %s "
                   "puzzle; the smallest that works is %dp%d (%d pt, %.0f mm)",
                   width, gp_kind_name(rules).text, points / (int)GP_PICA, points % (int)GP_PICA,
                   points, ceil(least / GP_MM));
}

gp_status gp_stage_bytes(gp_output *output, const char *path, gp_buffer *bytes, gp_status status,
                         gp_error *error)
{
    if (status == GP_OK)
        status = gp_output_add(output, path, bytes->data, bytes->length, error);
    gp_buffer_free(bytes);
    return status;
}

gp_status gp_stage_artwork(gp_output *output, const char *path, const gp_artwork *artwork,
                           gp_art_format format, gp_error *error)
{
    gp_buffer file = {0};
    gp_status status = gp_render(&file, artwork, format, error);
    if (status != GP_OK)
        gp_error_prefix(error, "%s: ", path);
    return gp_stage_bytes(output, path, &file, status, error);
}

/* A puzzle and its solution get the same width. */
double gp_grid_file_width(const gp_grid_files *files, const gp_grid_view *view)
{
    if (files->width > 0)
        return files->width;
    gp_grid_view unsolved = *view;
    unsolved.entries = NULL;
    double least = GP_PICA * ceil(gp_grid_least_side(&unsolved, &files->style) / GP_PICA);
    return fmax(fmax(USUAL_WIDTH, USUAL_CELL * gp_lattice_of(&view->puzzle->rules)->side), least);
}

gp_status gp_stage_grid(const gp_grid_files *files, const char *path, const gp_grid_view *view,
                        const char *title, gp_error *error)
{
    double width = gp_grid_file_width(files, view);
    GP_TRY(gp_check_width(width, gp_grid_least_side(view, &files->style), &view->puzzle->rules,
                          error));
    gp_picture picture = {0};
    gp_draw_grid(&picture, view, &files->style, (gp_square){0, 0, width});
    gp_artwork artwork = {&picture, width, width, title, files->raster};
    gp_status status = gp_stage_artwork(files->output, path, &artwork, files->format, error);
    gp_picture_free(&picture);
    return status;
}

gp_status gp_stage_grid_pair(const gp_grid_files *files, const char *folder, const char *stem,
                             const gp_grid_view views[2], bool is_withheld, gp_error *error)
{
    gp_arena arena = {0};
    gp_status status = GP_OK;
    for (int solved = 0; solved <= !is_withheld && status == GP_OK; solved++) {
        const char *name = gp_arena_printf(&arena, "%s-%s", stem, solved ? "solution" : "puzzle");
        const char *path =
            gp_arena_printf(&arena, "%s/%s.%s", folder, name, gp_art_format_names[files->format]);
        status = gp_stage_grid(files, path, &views[solved], name, error);
    }
    gp_arena_free(&arena);
    return status;
}
