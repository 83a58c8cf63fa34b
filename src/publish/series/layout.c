#include "publish/series/layout_parts.h"

#include "config/fields.h"
#include "draw/type.h"

#include <math.h>
#include <string.h>

#define USUAL_WIDTH (20 * GP_PICA)
#define MOST_STARS 10
#define MOST_COLUMNS 20
#define HIGHEST_FIRST_NUMBER 9000000
#define THICKEST_LINE 20
#define LEAST_LINE_CONTRAST 1.5

const char *const gp_series_format_names[GP_SERIES_FORMAT_COUNT] = {"pdf", "eps",  "svg",
                                                                    "png", "ipuz", "json"};

static const gp_field grid_fields[] = {
    {"cell_line",
     GP_LENGTH_FIELD(gp_grid_style, cell_line, GP_NEWSPRINT_LEAST_LINE, THICKEST_LINE)},
    {"box_line", GP_LENGTH_FIELD(gp_grid_style, box_line, GP_NEWSPRINT_LEAST_LINE, THICKEST_LINE)},
    {"shade_boxes", GP_BOOL_FIELD(gp_grid_style, shade_boxes)},
    {"bold_givens", GP_BOOL_FIELD(gp_grid_style, bold_givens)},
    {"tints", GP_OTHER_FIELD},
    {0},
};

static const gp_field layout_fields[] = {
    {"extends", GP_OTHER_FIELD},
    {"title", GP_TEXT_FIELD(gp_series_layout, title)},
    {"edition", GP_TEXT_FIELD(gp_series_layout, edition)},
    {"start", GP_DATE_FIELD(gp_series_layout, start)},
    {"first_number", GP_INT_FIELD(gp_series_layout, first_number, 1, HIGHEST_FIRST_NUMBER)},
    {"days", GP_OTHER_FIELD, .required = true},
    {"special", GP_OTHER_FIELD},
    {"skip", GP_OTHER_FIELD},
    {"approved_only", GP_BOOL_FIELD(gp_series_layout, approved_only)},
    {"grading", GP_CHOICE_FIELD(gp_series_layout, grading, gp_grading_names)},
    {"width", GP_OTHER_FIELD},
    {"solution_width", GP_LENGTH_FIELD(gp_series_layout, solution_width, 1, GP_WIDEST_ARTWORK)},
    {"heading", GP_OTHER_FIELD},
    {"label", GP_OTHER_FIELD},
    {"rules", GP_OTHER_FIELD},
    {"credit", GP_OTHER_FIELD},
    {"numbered", GP_BOOL_FIELD(gp_series_layout, is_numbered)},
    {"show_level", GP_BOOL_FIELD(gp_series_layout, shows_level)},
    {"stars", GP_OTHER_FIELD},
    {"language", GP_OTHER_FIELD},
    {"wording", GP_OTHER_FIELD},
    {"font", GP_OTHER_FIELD},
    {"grid", GP_MAP_FIELD(gp_series_layout, style, grid_fields)},
    {"formats", GP_OTHER_FIELD},
    {"dpi", GP_OTHER_FIELD},
    {"one_bit", GP_OTHER_FIELD},
    {0},
};

typedef struct columns {
    int count;
    double width, gutter;
} columns;

static const gp_field column_fields[] = {
    {"columns", GP_INT_FIELD(columns, count, 1, MOST_COLUMNS), .required = true},
    {"column_width", GP_LENGTH_FIELD(columns, width, 1, GP_WIDEST_ARTWORK), .required = true},
    {"gutter", GP_LENGTH_FIELD(columns, gutter, 0, GP_WIDEST_ARTWORK)},
    {0},
};

static gp_status read_width(gp_series_layout *layout, const gp_node *root, gp_error *error)
{
    const gp_node *node = gp_node_find(root, "width");
    if (!node || node->kind != GP_NODE_MAP)
        return gp_node_length(&layout->width, root, "width", 1, GP_WIDEST_ARTWORK, error);
    columns span = {0};
    GP_TRY(gp_node_read(&span, node, "\"width\"", column_fields, error));
    if (span.count > 1)
        GP_TRY(gp_node_require(node, "gutter", "a width of several columns", error));
    layout->width = span.count * span.width + (span.count - 1) * span.gutter;
    if (layout->width > GP_WIDEST_ARTWORK)
        return GP_NODE_FAIL(node, error, "these columns are %.0f pt wide; the most is %.0f pt",
                            layout->width, GP_WIDEST_ARTWORK);
    return GP_OK;
}

static gp_status read_grid(gp_grid_style *style, const gp_node *grid, gp_error *error)
{
    bool has_tints = false;
    GP_TRY(gp_node_bool(&has_tints, grid, "tints", error));
    style->solid_only = !has_tints;
    double least = LEAST_LINE_CONTRAST * fmax(style->cell_line, style->least_line);
    if (style->box_line > 0 && style->box_line < least)
        return GP_NODE_FAIL(gp_node_find(grid, "box_line"), error,
                            "readers could not tell the boxes from the cells; make box_line %.3gpt "
                            "or more",
                            ceil(least * 10) / 10);
    return GP_OK;
}

static gp_status read_font(gp_series_layout *layout, const gp_node *root, gp_error *error)
{
    const char *name = "";
    GP_TRY(gp_node_text(&name, root, "font", error));
    if (gp_is_font_path(name))
        GP_TRY(gp_node_path(&name, root, "font", error));
    gp_status status =
        gp_fonts_family(&layout->style.family, layout->fonts, *name ? name : NULL, error);
    return status != GP_OK && *name ? gp_node_blame(gp_node_find(root, "font"), error) : status;
}

static gp_status read_stars(gp_series_layout *layout, const gp_node *root, gp_error *error)
{
    static const int usual[GP_LEVEL_COUNT] = {1, 2, 3, 4, 5, 5};
    const gp_node *node = gp_node_find(root, "stars");
    if (!node || node->kind != GP_NODE_MAP) {
        bool shown = true;
        GP_TRY(gp_node_bool(&shown, root, "stars", error));
        if (shown)
            memcpy(layout->stars, usual, sizeof usual);
        return GP_OK;
    }
    GP_TRY(gp_node_check_keys(node, "\"stars\"", gp_level_names, GP_LEVEL_COUNT, error));
    for (int level = 0; level < GP_LEVEL_COUNT; level++)
        GP_TRY(
            gp_node_int(&layout->stars[level], node, gp_level_names[level], 0, MOST_STARS, error));
    return GP_OK;
}

static gp_status read_formats(gp_series_layout *layout, const gp_node *root, gp_error *error)
{
    const gp_node *node = gp_node_find(root, "formats");
    gp_nodes formats = gp_node_list(root, "formats");
    if (node && !formats.count)
        return GP_NODE_FAIL(node, error, "no format is listed; write such as formats: [pdf, png]");
    layout->formats = node ? 0 : 1U << GP_ART_PDF;
    for (size_t i = 0; i < formats.count; i++) {
        int format = 0;
        GP_TRY(gp_node_choice(&format, &formats.items[i], NULL, gp_series_format_names,
                              GP_SERIES_FORMAT_COUNT, error));
        layout->formats |= 1U << format;
    }
    layout->raster.one_bit = true;
    GP_TRY(gp_node_bool(&layout->raster.one_bit, root, "one_bit", error));
    layout->raster.dpi = layout->raster.one_bit ? GP_ONE_BIT_DPI : GP_SMOOTH_DPI;
    return gp_node_int(&layout->raster.dpi, root, "dpi", GP_LEAST_DPI, GP_MOST_DPI, error);
}

static gp_status read_words(gp_series_layout *layout, const gp_node *root,
                            const gp_reporter *reporter, gp_error *error)
{
    GP_TRY(gp_wording_load(&layout->wording, gp_node_find(root, "language"),
                           gp_node_find(root, "wording"), reporter, error));
    const char *language = "en";
    GP_TRY(gp_node_text(&language, root, "language", error));
    gp_fonts_set_language(layout->fonts, language);
    GP_TRY(read_font(layout, root, error));
    if (gp_type_check(layout->style.family, layout->title, error) != GP_OK)
        return gp_node_blame(gp_node_find(root, "title"), error);
    layout->patterns.heading = *layout->title ? layout->title : NULL;
    return gp_series_read_patterns(&layout->patterns, layout, root, error);
}

gp_status gp_series_layout_read(gp_series_layout *layout, const gp_document *document,
                                const gp_reporter *reporter, gp_error *error)
{
    const gp_node *root = document->root;
    *layout = (gp_series_layout){
        .document = document,
        .title = "",
        .edition = "",
        .start_node = gp_node_find(root, "start"),
        .first_number = 1,
        .width = USUAL_WIDTH,
        .shows_level = true,
        .is_numbered = true,
        .style = {.least_line = GP_NEWSPRINT_LEAST_LINE, .least_type = GP_NEWSPRINT_LEAST_TYPE},
        .fonts = gp_fonts_new(),
    };
    const gp_node *sections = gp_node_find(root, "sections");
    if (sections && !gp_node_find(root, "days"))
        return GP_NODE_FAIL(sections->key, error,
                            "this is a book's layout; build it with `gridpress book`");
    GP_TRY(gp_node_read(layout, root, "a newspaper layout", layout_fields, error));
    GP_TRY(read_grid(&layout->style, gp_node_find(root, "grid"), error));
    GP_TRY(read_width(layout, root, error));
    GP_TRY(read_stars(layout, root, error));
    GP_TRY(read_formats(layout, root, error));
    GP_TRY(read_words(layout, root, reporter, error));
    return gp_series_read_days(layout, error);
}

void gp_series_layout_free(gp_series_layout *layout)
{
    if (layout->wording)
        gp_wording_free(layout->wording);
    gp_fonts_free(layout->fonts);
    gp_arena_free(&layout->arena);
}
