#include "publish/book/design.h"

#include "base/text.h"
#include "config/values.h"

#include <math.h>

/* Running text is 8.5 pt on a page 4 in wide, 10 pt at 6 in and 11.5 pt on A4. */
#define BODY_SIZE_BASE 5.75
#define BODY_SIZE_SLOPE 0.0098
#define SMALL_SHARE 0.8
#define LEAST_LEGIBLE_TYPE 5.0
#define LEAST_SMALL_TYPE 7.0
#define HAIRLINE 0.5
#define SHADE_TINT 0.13

static gp_status find_family(gp_family **out, gp_fonts *fonts, const gp_node *node, gp_error *error)
{
    const char *name = NULL;
    if (!node)
        return *out ? GP_OK : gp_fonts_family(out, fonts, NULL, error);
    GP_TRY(gp_node_text(&name, node, NULL, error));
    if (gp_is_font_path(name))
        GP_TRY(gp_node_path(&name, node, NULL, error));
    return gp_fonts_family(out, fonts, name, error) == GP_OK ? GP_OK : gp_node_blame(node, error);
}

/* Checking the file's own nodes lets a refusal say where the text stands. */
static gp_status check_text(gp_family *family, const gp_node *node, gp_error *error)
{
    static const char *const unprinted[] = {"file", "image", "fonts", "pattern"};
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

static void choose_sizes(gp_design *design, const gp_layout *layout)
{
    double narrow_side = fmin(layout->page.size.width, layout->page.size.height);
    double size = round(2 * (BODY_SIZE_BASE + BODY_SIZE_SLOPE * narrow_side)) / 2;
    design->least_type =
        fmax(LEAST_LEGIBLE_TYPE, fmax(layout->fonts.smallest, layout->printer.smallest_text));
    size = layout->fonts.size > 0 ? layout->fonts.size : fmax(size, design->least_type);
    design->body.size = design->heading.size = size;
    design->body.leading = 1.45;
    design->heading.face = GP_BOLD;
    design->small.size =
        fmax(design->least_type, fmax(size * SMALL_SHARE, fmin(size, LEAST_SMALL_TYPE)));
    design->hairline.width = fmax(HAIRLINE, layout->printer.thinnest_line);
    design->rule.width = fmax(size / 6, design->hairline.width);
}

gp_status gp_design_make(gp_design *design, const gp_layout *layout, gp_error *error)
{
    const gp_printer *printer = &layout->printer;
    *design = (gp_design){.fonts = gp_fonts_new(), .image_dpi = printer->image_dpi};
    gp_fonts_set_language(design->fonts, layout->language);
    choose_sizes(design, layout);
    design->grid = (gp_grid_style){.cell_line = layout->grid.thin_line,
                                   .box_line = layout->grid.thick_line,
                                   .least_line = printer->thinnest_line,
                                   .least_type = design->least_type,
                                   .tint = fmax(SHADE_TINT, printer->lightest_grey / 100.0),
                                   .shade_boxes = layout->grid.shade,
                                   .bold_givens = layout->grid.bold};
    const double line = printer->thinnest_line;
    GP_TRY(check_least(layout->fonts.size, design->least_type, layout, "fonts", "size", error));
    GP_TRY(check_least(layout->grid.thin_line, line, layout, "grid", "thin_line", error));
    GP_TRY(check_least(layout->grid.thick_line, line, layout, "grid", "thick_line", error));

    GP_TRY(find_family(&design->body.family, design->fonts, layout->fonts.text, error));
    design->body.ligatures = design->small.ligatures = design->heading.ligatures =
        layout->fonts.ligatures;
    design->small.family = design->heading.family = design->grid.family = design->body.family;
    GP_TRY(find_family(&design->heading.family, design->fonts, layout->fonts.headings, error));
    GP_TRY(find_family(&design->grid.family, design->fonts, layout->fonts.digits, error));
    return check_text(design->body.family, layout->document->root, error);
}

void gp_design_free(gp_design *design)
{
    gp_fonts_free(design->fonts);
    *design = (gp_design){0};
}
