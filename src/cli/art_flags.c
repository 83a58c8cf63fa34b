#include "cli/art_flags.h"

#include "config/length.h"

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

gp_status gp_args_art(gp_art_choices *out, const gp_args *args, gp_error *error)
{
    *out = (gp_art_choices){.raster = {.one_bit = gp_args_has(args, "one-bit"),
                                       .transparent = gp_args_has(args, "transparent")},
                            .shade_boxes = gp_args_has(args, "shade-boxes"),
                            .no_tints = gp_args_has(args, "no-tints"),
                            .font = gp_args_text(args, "font")};
    GP_TRY(read_length(&out->width, args, "width", 1, GP_WIDEST_ARTWORK, error));
    GP_TRY(gp_args_int(&out->raster.dpi, args, "dpi", GP_LEAST_DPI, GP_MOST_DPI, error));
    return read_length(&out->cell_line, args, "cell-line", THINNEST_LINE, THICKEST_LINE, error);
}
