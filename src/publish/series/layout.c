#include "publish/series/layout_parts.h"

#include "base/file.h"
#include "config/template.h"
#include "publish/series/file_names.h"

#include <math.h>
#include <string.h>

#define USUAL_WIDTH (20 * GP_PICA)
#define MOST_STARS 10
#define HIGHEST_FIRST_NUMBER 9000000
#define THICKEST_LINE 20
#define LEAST_LINE_CONTRAST 1.5

const char *const gp_series_format_names[GP_SERIES_FORMAT_COUNT] = {"pdf",  "eps",  "svg", "png",
                                                                    "ipuz", "json", "html"};

static const gp_field grid_fields[] = {
    {"cell_line",
     GP_LENGTH_FIELD(gp_grid_style, cell_line, GP_NEWSPRINT_LEAST_LINE, THICKEST_LINE)},
    {"box_line", GP_LENGTH_FIELD(gp_grid_style, box_line, GP_NEWSPRINT_LEAST_LINE, THICKEST_LINE)},
    {"shade_boxes", GP_BOOL_FIELD(gp_grid_style, shade_boxes)},
    {"bold_givens", GP_BOOL_FIELD(gp_grid_style, bold_givens)},
    {"tints", GP_OTHER_FIELD},
    {0},
};

static const char *const ink_names[] = {"black", "colour"};

static const gp_field font_fields[] = {
    {"text", GP_NODE_FIELD(gp_font_names, of[GP_FONT_TEXT])},
    {"headings", GP_NODE_FIELD(gp_font_names, of[GP_FONT_HEADINGS])},
    {"digits", GP_NODE_FIELD(gp_font_names, of[GP_FONT_DIGITS])},
    {0},
};

static const gp_field layout_fields[] = {
    {"extends", GP_OTHER_FIELD},
    {"title", GP_TEXT_FIELD(gp_series_layout, title)},
    {"edition", GP_TEXT_FIELD(gp_series_layout, edition)},
    {"start", GP_DATE_FIELD(gp_series_layout, start)},
    {"first_number", GP_INT_FIELD(gp_series_layout, first_number, 1, HIGHEST_FIRST_NUMBER)},
    {"follows", GP_OTHER_FIELD},
    {"days", GP_OTHER_FIELD},
    {"special", GP_OTHER_FIELD},
    {"skip", GP_OTHER_FIELD},
    {"approved_only", GP_BOOL_FIELD(gp_series_layout, approved_only)},
    {"grading", GP_CHOICE_FIELD(gp_series_layout, grading, gp_grading_names)},
    GP_SLOT_FIELDS,
    {"solution_width", GP_LENGTH_FIELD(gp_series_layout, solution_width, 1, GP_WIDEST_ARTWORK)},
    {"numbered", GP_BOOL_FIELD(gp_series_layout, is_numbered)},
    {"show_level", GP_BOOL_FIELD(gp_series_layout, shows_level)},
    {"stars", GP_OTHER_FIELD},
    {"language", GP_TEXT_FIELD(gp_series_layout, language)},
    {"wording", GP_OTHER_FIELD},
    {"font", GP_OTHER_FIELD},
    {"fonts", GP_OTHER_FIELD},
    {"theme", GP_OTHER_FIELD},
    {"ink", GP_OTHER_FIELD},
    {"grid", GP_OTHER_FIELD},
    {"filename", GP_OTHER_FIELD},
    {"formats", GP_OTHER_FIELD},
    {"dpi", GP_OTHER_FIELD},
    {"one_bit", GP_OTHER_FIELD},
    {0},
};

/* Newsprint spreads tints, so without `tints` a theme's greys are solid black. */
static gp_status read_look(gp_series_layout *layout, const gp_node *root,
                           const gp_reporter *reporter, gp_error *error)
{
    gp_font_names names = {.of[GP_FONT_TEXT] = gp_node_find(root, "font")};
    if (names.of[GP_FONT_TEXT] && !*names.of[GP_FONT_TEXT]->text && !names.of[GP_FONT_TEXT]->count)
        names.of[GP_FONT_TEXT] = NULL;
    GP_TRY(gp_node_read(&names, gp_node_find(root, "fonts"), "\"fonts\"", font_fields, error));
    GP_TRY(gp_theme_read(&layout->theme, gp_node_find(root, "theme"), reporter, error));
    int ink = 0;
    bool has_tints = false;
    GP_TRY(gp_node_choice(&ink, root, "ink", ink_names, GP_COUNT_OF(ink_names), error));
    GP_TRY(gp_node_bool(&has_tints, gp_node_find(root, "grid"), "tints", error));
    layout->look = (gp_look){.theme = &layout->theme,
                             .least_type = GP_NEWSPRINT_LEAST_TYPE,
                             .least_line = GP_NEWSPRINT_LEAST_LINE,
                             .least_tint = has_tints ? 0 : 1,
                             .in_colour = ink,
                             .ligatures = layout->theme.ligatures};
    GP_TRY(gp_look_find_fonts(&layout->look, layout->fonts, &names, error));
    layout->style = gp_look_grid(&layout->look);
    layout->style.solid_only = !has_tints;
    return GP_OK;
}

static gp_status read_grid(gp_grid_style *style, const gp_node *grid, gp_error *error)
{
    GP_TRY(gp_node_read(style, grid, "\"grid\"", grid_fields, error));
    double least = LEAST_LINE_CONTRAST * fmax(style->cell_line, style->least_line);
    if (style->box_line > 0 && style->box_line < least)
        return GP_NODE_FAIL(gp_node_find(grid, "box_line"), error,
                            "readers could not tell the boxes from the cells; make box_line %.3gpt "
                            "or more",
                            ceil(least * 10) / 10);
    return GP_OK;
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
    layout->raster.one_bit = !layout->look.in_colour;
    GP_TRY(gp_node_bool(&layout->raster.one_bit, root, "one_bit", error));
    layout->raster.dpi = layout->raster.one_bit ? GP_ONE_BIT_DPI : GP_SMOOTH_DPI;
    return gp_node_int(&layout->raster.dpi, root, "dpi", GP_LEAST_DPI, GP_MOST_DPI, error);
}

static gp_status read_words(gp_series_layout *layout, const gp_node *root,
                            const gp_reporter *reporter, gp_error *error)
{
    GP_TRY(gp_wording_load(&layout->wording, gp_node_find(root, "language"),
                           gp_node_find(root, "wording"), reporter, error));
    gp_fonts_set_language(layout->fonts, layout->language);
    GP_TRY(read_look(layout, root, reporter, error));
    if (gp_type_check(gp_series_font(layout), layout->title, error) != GP_OK)
        return gp_node_blame(gp_node_find(root, "title"), error);
    layout->usual.patterns.heading = *layout->title ? layout->title : NULL;
    return gp_series_read_slot(&layout->usual, layout, root, error);
}

static gp_status read_all_but_days(gp_series_layout *layout, const gp_document *document,
                                   const gp_reporter *reporter, gp_error *error)
{
    const gp_node *root = document->root;
    *layout = (gp_series_layout){
        .document = document,
        .title = "",
        .edition = "",
        .language = "en",
        .start_node = gp_node_find(root, "start"),
        .first_number = 1,
        .usual.width = USUAL_WIDTH,
        .shows_level = true,
        .is_numbered = true,
        .fonts = gp_fonts_new(),
    };
    const gp_node *sections = gp_node_find(root, "sections");
    if (sections && !gp_node_find(root, "days"))
        return GP_NODE_FAIL(sections->key, error,
                            "this is a book's layout; build it with `gridpress book`");
    GP_TRY(gp_node_read(layout, root, "a newspaper layout", layout_fields, error));
    GP_TRY(read_stars(layout, root, error));
    GP_TRY(read_words(layout, root, reporter, error));
    GP_TRY(read_grid(&layout->style, gp_node_find(root, "grid"), error));
    GP_TRY(read_formats(layout, root, error));
    return gp_read_file_pattern(&layout->filename, gp_node_find(root, "filename"), error);
}

static gp_status read_followed(gp_series_layout *client, const gp_node *node,
                               const gp_reporter *reporter, gp_error *error)
{
    gp_followed *other = client->followed = gp_arena_alloc(&client->arena, 1, sizeof *other);
    GP_TRY(gp_node_path(&other->path, node, NULL, error));
    if (!gp_path_exists(other->path) && !strpbrk(node->text, "/."))
        other->path = node->text;
    if (gp_template_open(&other->document, &other->is_built_in, GP_NEWSPAPER_TEMPLATES, other->path,
                         reporter, error) != GP_OK)
        return gp_node_blame(node, error);
    const gp_node *further = gp_node_find(other->document->root, "follows");
    if (further)
        return GP_NODE_FAIL(node, error,
                            "%s follows %s itself; name the series that picks the puzzles",
                            other->document->name, further->text);
    GP_TRY(read_all_but_days(&other->layout, other->document, reporter, error));
    /* A client's edition is its own, though it may have begun as a copy of the other's layout. */
    if (strcmp(client->edition, other->layout.edition) == 0)
        client->edition = "";
    return gp_series_read_days(&other->layout, error);
}

gp_status gp_series_layout_read(gp_series_layout *layout, const gp_document *document,
                                const gp_reporter *reporter, gp_error *error)
{
    const gp_node *follows = gp_node_find(document->root, "follows");
    GP_TRY(read_all_but_days(layout, document, reporter, error));
    if (follows)
        GP_TRY(read_followed(layout, follows, reporter, error));
    return gp_series_read_days(layout, error);
}

static void free_parts(gp_series_layout *layout)
{
    if (layout->wording)
        gp_wording_free(layout->wording);
    gp_theme_free(&layout->theme);
    gp_fonts_free(layout->fonts);
    gp_arena_free(&layout->arena);
}

void gp_series_layout_free(gp_series_layout *layout)
{
    if (layout->followed) {
        free_parts(&layout->followed->layout);
        gp_document_free(layout->followed->document);
    }
    free_parts(layout);
}
