#include "cli/art_flags.h"

#include "config/length.h"

#include <math.h>

#define THINNEST_LINE 0.1
#define THICKEST_LINE 20

const gp_flag gp_art_flags[] = {
    {"width", "LENGTH", "the grid's width, such as 20p0, 85mm or 3in [20p0, or more if needed]", 0},
    {"dpi", "N", "a PNG's resolution [300, or 600 with --one-bit]", 0},
    {"one-bit", NULL, "make a PNG pure black and white, for print", 0},
    {"transparent", NULL, "give a PNG or an SVG no white background", 0},
    {"font", "NAME", "a font family, or a .ttf or .otf file [Roboto]", 0},
    {"cell-line", "LENGTH", "the width of the lines between cells [1pt]", 0},
    {"shade-boxes", NULL, "shade every other box", 0},
    {"no-tints", NULL, "use only solid black, for newsprint", 0},
    {0},
};

static gp_status read_length(double *out, const gp_args *args, const char *name, double least,
                             double most, gp_error *error)
{
    const char *text = gp_args_text(args, name);
    if (!text)
        return GP_OK;
    if (gp_length_parse(out, text, error) != GP_OK)
        return gp_args_blame(name, error);
    if (*out < least || *out > most)
        return GP_FAIL(error, GP_USAGE, "--%s: %s is out of range; give from %gpt to %gpt", name,
                       text, least, most);
    return GP_OK;
}

gp_status gp_art_open(gp_art *art, const gp_args *args, gp_art_format format, gp_output *output,
                      gp_error *error)
{
    *art = (gp_art){.files = {.output = output, .format = format}, .fonts = gp_fonts_new()};
    gp_grid_files *files = &art->files;
    GP_TRY(read_length(&files->width, args, "width", 1, GP_WIDEST_ARTWORK, error));
    files->raster.one_bit = gp_args_has(args, "one-bit");
    files->raster.transparent = gp_args_has(args, "transparent");
    files->raster.dpi = files->raster.one_bit ? GP_ONE_BIT_DPI : GP_SMOOTH_DPI;
    GP_TRY(gp_args_int(&files->raster.dpi, args, "dpi", GP_LEAST_DPI, GP_MOST_DPI, error));

    gp_grid_style *style = &files->style;
    GP_TRY(read_length(&style->cell_line, args, "cell-line", THINNEST_LINE, THICKEST_LINE, error));
    style->least_line = style->cell_line > 0 ? style->cell_line : GP_NEWSPRINT_LEAST_LINE;
    style->least_type = GP_NEWSPRINT_LEAST_TYPE;
    style->shade_boxes = gp_args_has(args, "shade-boxes");
    style->solid_only = gp_args_has(args, "no-tints");
    const char *font = gp_args_text(args, "font");
    if (font && gp_is_font_path(font))
        gp_output_protect(output, font);
    return gp_fonts_family(&style->family, art->fonts, font, error);
}

gp_grid_style gp_art_restyled(const gp_art *art, const gp_args *args, gp_grid_style style)
{
    const gp_grid_style *flagged = &art->files.style;
    if (gp_args_has(args, "font"))
        style.family = flagged->family;
    if (flagged->cell_line > 0) {
        style.cell_line = flagged->cell_line;
        style.box_line = 0;
    }
    const double stated = style.cell_line > 0 ? style.cell_line : style.box_line / 3;
    style.least_line = stated > 0 ? fmin(stated, flagged->least_line) : flagged->least_line;
    style.least_type = flagged->least_type;
    style.shade_boxes |= flagged->shade_boxes;
    style.solid_only = flagged->solid_only;
    return style;
}

void gp_art_close(gp_art *art)
{
    gp_fonts_free(art->fonts);
}
