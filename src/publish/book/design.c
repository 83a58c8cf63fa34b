#include "publish/book/design.h"

#include "base/text.h"
#include "config/values.h"

#include <math.h>

/* Running text is 8.5 pt on a page 4 in wide, 10 pt at 6 in and 11.5 pt on A4. */
#define BODY_SIZE_BASE 5.75
#define BODY_SIZE_SLOPE 0.0098
#define LEAST_LEGIBLE_TYPE 5.0
#define HAIRLINE 0.5

/* Checking the file's own nodes lets a refusal say where the text stands. */
static gp_status check_text(gp_family *family, const gp_node *node, gp_error *error)
{
    static const char *const unprinted[] = {"file", "image",      "fonts",  "pattern",  "theme",
                                            "logo", "background", "border", "pictures", "wrap"};
    for (size_t i = 0; node->key && i < GP_COUNT_OF(unprinted); i++)
        if (gp_same_name(node->key->text, unprinted[i]))
            return GP_OK;
    if (gp_type_check(family, node->text, error) != GP_OK)
        return gp_node_blame(node, error);
    for (size_t i = 0; i < node->count; i++)
        GP_TRY(check_text(family, &node->items[i], error));
    return GP_OK;
}

static gp_status check_least(double value, double least, const gp_layout *layout, const char *group,
                             const char *key, gp_error *error)
{
    if (value == 0 || value >= least)
        return GP_OK;
    return GP_NODE_FAIL(gp_layout_node(layout, group, key), error,
                        "%g pt is less than the %g pt that this book needs for %s; raise it", value,
                        least, layout->printer.name);
}

static gp_look choose_look(const gp_layout *layout)
{
    const gp_printer *printer = &layout->printer;
    const double narrow_side = fmin(layout->page.size.width, layout->page.size.height);
    const double usual = (BODY_SIZE_BASE + BODY_SIZE_SLOPE * narrow_side) * layout->theme.scale;
    const double least =
        fmax(LEAST_LEGIBLE_TYPE, fmax(layout->fonts.smallest, printer->smallest_text));
    return (gp_look){.theme = &layout->theme,
                     .size = layout->fonts.size > 0 ? layout->fonts.size
                                                    : fmax(round(2 * usual) / 2, least),
                     .least_type = least,
                     .least_line = printer->thinnest_line,
                     .least_tint = printer->lightest_grey / 100.0,
                     .in_colour = gp_printer_in_colour(printer),
                     .ligatures = layout->fonts.ligatures};
}

void gp_design_dress(gp_design *design, const gp_layout *layout)
{
    const gp_look *look = &design->look;
    design->least_type = look->least_type;
    design->body = gp_look_type(look, GP_STYLE_BODY);
    design->small = gp_look_type(look, GP_STYLE_SMALL);
    design->heading = gp_look_type(look, GP_STYLE_HEADING);
    design->hairline.width = fmax(HAIRLINE, look->least_line);
    design->rule =
        (gp_pen){fmax(look->size / 6 * look->theme->page.rule_weight, design->hairline.width),
                 .ink = gp_look_ink(look, look->theme->page.rule_colour.swatch)};
    design->grid = gp_look_grid(look);
    design->grid.cell_line = layout->grid.thin_line;
    design->grid.box_line = layout->grid.thick_line;
    design->grid.shade_boxes = layout->grid.shade;
    design->grid.bold_givens = layout->grid.bold;
}

gp_status gp_design_make(gp_design *design, const gp_layout *layout, gp_error *error)
{
    *design = (gp_design){.fonts = gp_fonts_new(),
                          .look = choose_look(layout),
                          .image_dpi = layout->printer.image_dpi};
    gp_fonts_set_language(design->fonts, layout->language);
    const double line = design->look.least_line;
    GP_TRY(
        check_least(layout->fonts.size, design->look.least_type, layout, "fonts", "size", error));
    GP_TRY(check_least(layout->grid.thin_line, line, layout, "grid", "thin_line", error));
    GP_TRY(check_least(layout->grid.thick_line, line, layout, "grid", "thick_line", error));
    GP_TRY(gp_look_find_fonts(&design->look, design->fonts, &layout->fonts.names, error));
    gp_design_dress(design, layout);
    return check_text(design->body.family, layout->document->root, error);
}

void gp_design_free(gp_design *design)
{
    gp_fonts_free(design->fonts);
    *design = (gp_design){0};
}
