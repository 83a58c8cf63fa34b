#include "publish/art.h"

#include <math.h>

gp_status gp_art_open(gp_art *art, const gp_art_choices *choices, gp_art_format format,
                      gp_output *output, gp_error *error)
{
    *art = (gp_art){.files = {.output = output,
                              .format = format,
                              .width = choices->width,
                              .raster = choices->raster},
                    .fonts = gp_fonts_new(),
                    .has_chosen_font = choices->font != NULL};
    if (!choices->raster.dpi)
        art->files.raster.dpi = choices->raster.one_bit ? GP_ONE_BIT_DPI : GP_SMOOTH_DPI;

    gp_grid_style *style = &art->files.style;
    style->cell_line = choices->cell_line;
    style->least_line = style->cell_line > 0 ? style->cell_line : GP_NEWSPRINT_LEAST_LINE;
    style->least_type = GP_NEWSPRINT_LEAST_TYPE;
    style->shade_boxes = choices->shade_boxes;
    style->solid_only = choices->no_tints;
    if (choices->font && gp_is_font_path(choices->font))
        gp_output_protect(output, choices->font);
    return gp_fonts_family(&style->family, art->fonts, choices->font, error);
}

gp_grid_style gp_art_restyled(const gp_art *art, gp_grid_style style)
{
    const gp_grid_style *chosen = &art->files.style;
    if (art->has_chosen_font)
        style.family = chosen->family;
    if (chosen->cell_line > 0) {
        style.cell_line = chosen->cell_line;
        style.box_line = 0;
    }
    const double stated = style.cell_line > 0 ? style.cell_line : style.box_line / 3;
    style.least_line = stated > 0 ? fmin(stated, chosen->least_line) : chosen->least_line;
    style.least_type = chosen->least_type;
    style.shade_boxes |= chosen->shade_boxes;
    style.solid_only = chosen->solid_only;
    return style;
}

void gp_art_close(gp_art *art)
{
    gp_fonts_free(art->fonts);
}

gp_status gp_art_draw(const gp_art *art, const char *path, const gp_grid_view *view,
                      const char *title, gp_error *error)
{
    GP_TRY(gp_stage_grid(&art->files, path, view, *title ? title : "Sudoku", error));
    return gp_output_publish(art->files.output, error);
}
