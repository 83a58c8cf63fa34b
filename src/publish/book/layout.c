#include "publish/book/layout.h"

#include "base/text.h"
#include "config/fields.h"
#include "publish/book/isbn.h"
#include "publish/book/layout_parts.h"

#include <math.h>
#include <string.h>
#include <time.h>

#define WIDEST_MARGIN (10 * GP_INCH)
#define SLOWEST_PACE 10
#define LAST_YEAR 9999
#define LAST_VOLUME 9999
#define MOST_WEEKS 53
#define SECONDS_A_DAY 86400

static const char *const label_names[GP_LABEL_COUNT] = {
    "level", "stars", "time", "id", "pages", "variant", "rule", "date_line", "qr"};

static const gp_field margin_fields[] = {
    {"top", GP_LENGTH_FIELD(gp_margins, top, 0, WIDEST_MARGIN)},
    {"bottom", GP_LENGTH_FIELD(gp_margins, bottom, 0, WIDEST_MARGIN)},
    {"inside", GP_LENGTH_FIELD(gp_margins, inside, 0, WIDEST_MARGIN)},
    {"outside", GP_LENGTH_FIELD(gp_margins, outside, 0, WIDEST_MARGIN)},
    {0},
};

static const gp_field page_fields[] = {
    {"size", GP_PAGE_SIZE_FIELD(gp_page_layout, size)},
    {"margins", GP_OTHER_FIELD},
    {"mirror", GP_BOOL_FIELD(gp_page_layout, mirror)},
    {"bleed", GP_BOOL_FIELD(gp_page_layout, bleed)},
    {"background", GP_OTHER_FIELD},
    {"border", GP_OTHER_FIELD},
    {0},
};

static const gp_field font_fields[] = {
    {"text", GP_NODE_FIELD(gp_font_layout, names.of[GP_FONT_TEXT])},
    {"headings", GP_NODE_FIELD(gp_font_layout, names.of[GP_FONT_HEADINGS])},
    {"digits", GP_NODE_FIELD(gp_font_layout, names.of[GP_FONT_DIGITS])},
    {"size", GP_LENGTH_FIELD(gp_font_layout, size, 5, 48)},
    {"ligatures", GP_BOOL_FIELD(gp_font_layout, ligatures)},
    {"smallest", GP_LENGTH_FIELD(gp_font_layout, smallest, 3, 48)},
    {0},
};

static const gp_field grid_fields[] = {
    {"thin_line", GP_LENGTH_FIELD(gp_grid_layout, thin_line, 0.1, 4)},
    {"thick_line", GP_LENGTH_FIELD(gp_grid_layout, thick_line, 0.1, 8)},
    {"largest", GP_LENGTH_FIELD(gp_grid_layout, largest, GP_INCH / 2, 200 * GP_INCH)},
    {"shade", GP_BOOL_FIELD(gp_grid_layout, shade)},
    {"bold", GP_BOOL_FIELD(gp_grid_layout, bold)},
    {"pencil_marks", GP_BOOL_FIELD(gp_grid_layout, pencil_marks)},
    {"symbols", GP_OTHER_FIELD},
    {"pictures", GP_OTHER_FIELD},
    {"pieces", GP_OTHER_FIELD},
    {0},
};

static const gp_field running_fields[] = {
    {"left", GP_TEXT_FIELD(gp_running_text, left)},
    {"right", GP_TEXT_FIELD(gp_running_text, right)},
    {0},
};

static const gp_field series_fields[] = {
    {"name", GP_TEXT_FIELD(gp_book_series, name)},
    {"volume", GP_INT_FIELD(gp_book_series, volume, 1, LAST_VOLUME)},
    {0},
};

static const gp_field layout_fields[] = {
    {"extends", GP_OTHER_FIELD},
    {"title", GP_TEXT_FIELD(gp_layout, title)},
    {"subtitle", GP_TEXT_FIELD(gp_layout, subtitle)},
    {"series", GP_MAP_FIELD(gp_layout, series, series_fields)},
    {"edition", GP_TEXT_FIELD(gp_layout, edition)},
    {"author", GP_TEXT_FIELD(gp_layout, author)},
    {"publisher", GP_TEXT_FIELD(gp_layout, publisher)},
    {"year", GP_INT_FIELD(gp_layout, year, 1900, LAST_YEAR)},
    {"isbn", GP_TEXT_FIELD(gp_layout, isbn)},
    {"copyright", GP_OTHER_FIELD},
    {"language", GP_TEXT_FIELD(gp_layout, language)},
    {"wording", GP_OTHER_FIELD},
    {"printer", GP_OTHER_FIELD},
    {"paper", GP_CHOICE_FIELD(gp_layout, paper, gp_paper_names)},
    {"ink", GP_OTHER_FIELD},
    {"binding", GP_OTHER_FIELD},
    {"press_profile", GP_OTHER_FIELD},
    {"pdfx", GP_BOOL_FIELD(gp_layout, pdfx)},
    {"booklet", GP_PAGE_SIZE_FIELD(gp_layout, booklet)},
    {"theme", GP_OTHER_FIELD},
    {"logo", GP_OTHER_FIELD},
    {"page", GP_MAP_FIELD(gp_layout, page, page_fields)},
    {"fonts", GP_MAP_FIELD(gp_layout, fonts, font_fields)},
    {"grid", GP_MAP_FIELD(gp_layout, grid, grid_fields)},
    {"header", GP_OTHER_FIELD},
    {"footer", GP_OTHER_FIELD},
    {"labels", GP_OTHER_FIELD},
    {"link", GP_OTHER_FIELD},
    {"pace", GP_DECIMAL_FIELD(gp_layout, pace, 1, SLOWEST_PACE)},
    {"first_number", GP_INT_FIELD(gp_layout, first_number, 1, GP_MAX_BOOK_PUZZLES)},
    {"openers", GP_BOOL_FIELD(gp_layout, openers)},
    {"worksheet", GP_BOOL_FIELD(gp_layout, worksheet)},
    {"front", GP_OTHER_FIELD},
    {"sections", GP_OTHER_FIELD},
    {"pupils", GP_OTHER_FIELD},
    {"weeks", GP_INT_FIELD(gp_layout, weeks, 1, MOST_WEEKS)},
    {"grading", GP_CHOICE_FIELD(gp_layout, grading, gp_grading_names)},
    {"ladder", GP_CHOICE_FIELD(gp_layout, ladder, gp_ladder_names)},
    {"hints", GP_OTHER_FIELD},
    {"solutions", GP_OTHER_FIELD},
    {"back", GP_OTHER_FIELD},
    {"cover", GP_OTHER_FIELD},
    {0},
};

static int this_year(void)
{
    int64_t seconds = time(NULL);
    const char *fixed = getenv("SOURCE_DATE_EPOCH");
    if (fixed && !gp_parse_integer(&seconds, fixed))
        seconds = time(NULL);
    double days = fmin(fmax((double)seconds / SECONDS_A_DAY, 0), LAST_YEAR * 365.0);
    return gp_date_split((gp_date)days).year;
}

static void set_defaults(gp_layout *layout)
{
    const gp_page_size a4 = {210 * GP_MM, 297 * GP_MM};
    const gp_page_size paperback = {6 * GP_INCH, 9 * GP_INCH};
    layout->title = "Sudoku";
    layout->subtitle = layout->edition = layout->author = layout->publisher = layout->isbn = "";
    layout->series.name = "";
    layout->language = "en";
    layout->year = this_year();
    layout->first_number = 1;
    layout->fonts.ligatures = layout->theme.ligatures;
    layout->grid.shade = layout->theme.grid.shade;
    layout->grid.bold = layout->theme.grid.bold;
    layout->pace = 1;
    layout->weeks = 1;
    layout->worksheet = layout->is_class = gp_node_find(layout->document->root, "pupils");
    layout->pdfx = layout->printer.pdfx;
    layout->page = (gp_page_layout){.size = layout->printer.bound ? paperback : a4,
                                    .margins = {GP_UNSET, GP_UNSET, GP_UNSET, GP_UNSET}};
}

/* Defaults that follow from other keys. */
static gp_status set_dependent_defaults(gp_layout *layout, gp_error *error)
{
    const gp_node *root = layout->document->root;
    const gp_node *page = gp_node_find(root, "page");
    gp_page_size *sheet = &layout->booklet;
    *sheet = (gp_page_size){fmax(sheet->width, sheet->height), fmin(sheet->width, sheet->height)};
    if (sheet->width > 0 && !gp_node_find(page, "size"))
        layout->page.size = (gp_page_size){sheet->width / 2, sheet->height};
    layout->page.mirror = !layout->worksheet || layout->printer.bound || sheet->width > 0;
    GP_TRY(gp_node_bool(&layout->page.mirror, page, "mirror", error));
    if (!gp_node_find(root, "openers"))
        layout->openers = !layout->worksheet;
    return GP_OK;
}

static gp_status read_margins(gp_margins *margins, const gp_node *page, gp_error *error)
{
    const gp_node *node = gp_node_find(page, "margins");
    if (!node || node->kind != GP_NODE_TEXT)
        return gp_node_read(margins, node, "\"margins\"", margin_fields, error);
    double all = 0;
    GP_TRY(gp_node_length(&all, node, NULL, 0, WIDEST_MARGIN, error));
    *margins = (gp_margins){all, all, all, all};
    return GP_OK;
}

static gp_status read_running_text(gp_running_text *out, const gp_node *node, gp_error *error)
{
    const gp_placeholder *known =
        GP_PLACEHOLDERS({.name = "title"}, {.name = "subtitle"}, {.name = "author"},
                        {.name = "section"}, {.name = "page"}, {.name = "pages"});
    if (!node)
        return GP_OK;
    /* YAML reads a bare {page} as a mapping whose one key has no value. */
    bool is_sides = node->kind == GP_NODE_MAP && node->count > 0 &&
                    (node->count > 1 || node->items[0].kind != GP_NODE_EMPTY);
    if (is_sides) {
        GP_TRY(gp_node_read(out, node, "a header or footer", running_fields, error));
        for (size_t i = 0; i < node->count; i++)
            GP_TRY(gp_check_placeholders(&node->items[i], known, error));
        return GP_OK;
    }
    GP_TRY(gp_node_text(&out->left, node, NULL, error));
    out->left = out->right = gp_layout_says_none(node) ? "" : out->left;
    return gp_check_placeholders(node, known, error);
}

static gp_status read_heads(gp_layout *layout, gp_error *error)
{
    const gp_node *root = layout->document->root;
    layout->heads_are_titles = !layout->openers || layout->solutions == GP_SOLUTIONS_AFTER_SECTION;
    for (size_t i = 0; i < layout->sections.count; i++) {
        const gp_section *section = &layout->sections.items[i];
        layout->heads_are_titles |= !section->opener && (*section->title || i == 0);
    }
    layout->header =
        (gp_running_text){layout->heads_are_titles ? "{section}" : "{title}", "{section}"};
    if (layout->worksheet)
        layout->header = (gp_running_text){"", ""};
    layout->footer = (gp_running_text){"{page}", "{page}"};
    layout->heads_are_titles &= !gp_node_find(root, "header");
    GP_TRY(read_running_text(&layout->header, gp_node_find(root, "header"), error));
    layout->answers_header = layout->header;
    if (!gp_node_find(root, "header"))
        layout->answers_header.left = layout->header.right;
    return read_running_text(&layout->footer, gp_node_find(root, "footer"), error);
}

static gp_status read_labels(gp_layout *layout, gp_error *error)
{
    const gp_node *node = gp_node_find(layout->document->root, "labels");
    if (!node && layout->is_class) /* pupils would compare their levels */
        return GP_OK;
    node = node ? node : layout->theme.labels.show;
    if (node->kind == GP_NODE_EMPTY || gp_layout_says_none(node))
        return GP_OK;
    const gp_nodes list =
        node->kind == GP_NODE_LIST ? (gp_nodes){node->items, node->count} : (gp_nodes){node, 1};
    for (size_t i = 0; i < list.count; i++) {
        int label = 0;
        GP_TRY(gp_node_choice(&label, &list.items[i], NULL, label_names, GP_LABEL_COUNT, error));
        layout->labels[label] = true;
    }
    return GP_OK;
}

static gp_status read_pictures(gp_layout *layout, gp_error *error)
{
    const gp_node *root = layout->document->root;
    const gp_node *page = gp_node_find(root, "page");
    if (gp_node_find(page, "background") && gp_node_find(page, "border"))
        return GP_NODE_FAIL(gp_node_find(page, "border"), error,
                            "one would hide the other; keep either background or border");
    GP_TRY(gp_layout_read_image(&layout->logo, layout, root, "logo", error));
    GP_TRY(gp_layout_read_image(&layout->page.background, layout, page, "background", error));
    return gp_layout_read_image(&layout->page.border, layout, page, "border", error);
}

static gp_status read_link(gp_layout *layout, const gp_node *node, gp_error *error)
{
    layout->link = "";
    if (!node || gp_same_name(node->text, "sudokupad"))
        return GP_OK;
    GP_TRY(gp_node_text(&layout->link, node, NULL, error));
    if (!strchr(layout->link, ':') || strpbrk(layout->link, " \n"))
        return GP_NODE_FAIL(node, error,
                            "link takes sudokupad, or a whole address with no spaces, such as "
                            "\"https://example.com/{number}\"");
    return gp_check_placeholders(
        node, GP_PLACEHOLDERS({.name = "id"}, {.name = "number"}, {.name = "puzzle"}), error);
}

static gp_status read_isbn(gp_layout *layout, gp_error *error)
{
    const char *typed = layout->isbn;
    layout->isbn = *typed ? gp_isbn_parse(&layout->document->arena, typed) : "";
    if (layout->isbn)
        return GP_OK;
    return GP_NODE_FAIL(gp_layout_node(layout, "isbn", NULL), error,
                        "\"%.40s\" is not a valid ISBN: it needs 13 digits, or 10, of which the "
                        "last checks the rest; look for a typo",
                        typed);
}

/* Keys that people write at the top of a layout, though they belong further in. */
static gp_status check_strays(const gp_node *root, gp_error *error)
{
    static const struct {
        const char *key, *mend;
    } strays[] = {{"level", "sections: [{level: easy}]"},
                  {"count", "sections: [{count: 20}]"},
                  {"per_page", "sections: [{per_page: 4}]"},
                  {"variant", "sections: [{variant: killer}]"},
                  {"size", "page: {size: A5}"},
                  {"margins", "page: {margins: 15mm}"},
                  {"bleed", "page: {bleed: true}"},
                  {"volume", "series: {volume: 2}"},
                  {"spine", "cover: {spine: 0.42in}"}};
    for (size_t i = 0; i < GP_COUNT_OF(strays); i++) {
        const gp_node *stray = gp_node_find(root, strays[i].key);
        if (stray)
            return GP_NODE_FAIL(stray->key, error, "%s belongs inside another key, as in `%s`",
                                strays[i].key, strays[i].mend);
    }
    if (gp_node_find(root, "days"))
        return GP_NODE_FAIL(
            gp_node_find(root, "days")->key, error,
            "days is for a newspaper series; run `gridpress newspaper` on this layout");
    const gp_node *page = gp_node_find(root, "page");
    if (page && page->kind == GP_NODE_TEXT)
        return GP_NODE_FAIL(page, error, "page is a group of keys; write `page: {size: %.40s}`",
                            page->text);
    return GP_OK;
}

static gp_status check_agreement(const gp_layout *layout, gp_error *error)
{
    const gp_printer *printer = &layout->printer;
    if (layout->grid.thick_line > 0 && layout->grid.thick_line <= layout->grid.thin_line)
        return GP_NODE_FAIL(
            gp_layout_node(layout, "grid", "thick_line"), error,
            "the boxes would not show; make thick_line about three times thin_line");
    if (layout->booklet.width > 0 && printer->bound)
        return GP_NODE_FAIL(gp_layout_node(layout, "booklet", NULL), error,
                            "%s takes single pages, not a booklet; remove this line or use "
                            "`printer: home`",
                            printer->name);
    if (layout->booklet.width > 0 && layout->page.bleed)
        return GP_NODE_FAIL(
            gp_layout_node(layout, "page", "bleed"), error,
            "a folded booklet is not trimmed, so it has no bleed; remove this line");
    if (layout->pdfx && !printer->metadata)
        return GP_NODE_FAIL(gp_layout_node(layout, "pdfx", NULL), error,
                            "PDF/X needs metadata, which %s does not take; remove this line",
                            printer->name);
    if (layout->is_class && !layout->worksheet)
        return GP_NODE_FAIL(gp_layout_node(layout, "worksheet", NULL), error,
                            "a pupil's name goes at the top of a worksheet; remove this line");
    if (!layout->pdfx && printer->pdfx)
        return GP_NODE_FAIL(gp_layout_node(layout, "pdfx", NULL), error,
                            "%s needs PDF/X; remove this line", printer->name);
    return GP_OK;
}

static gp_status read_theme(gp_layout *layout, const gp_reporter *reporter, gp_error *error)
{
    gp_theme *theme = &layout->theme;
    GP_TRY(gp_theme_read(theme, gp_node_find(layout->document->root, "theme"), reporter, error));
    for (size_t i = 0; i < theme->documents.count; i++)
        if (theme->documents.items[i]->path)
            GP_PUSH(&layout->inputs, theme->documents.items[i]->path);
    return GP_OK;
}

gp_status gp_layout_read(gp_layout *layout, gp_document *document, const gp_reporter *reporter,
                         gp_error *error)
{
    *layout = (gp_layout){.document = document, .reporter = reporter};
    const gp_node *root = document->root;
    GP_TRY(gp_printer_load(&layout->printer, root, reporter, error));
    if (layout->printer.press_profile)
        GP_PUSH(&layout->inputs, layout->printer.press_profile);
    GP_TRY(read_theme(layout, reporter, error));
    set_defaults(layout);
    GP_TRY(check_strays(root, error));
    GP_TRY(gp_node_read(layout, root, "a book", layout_fields, error));
    GP_TRY(set_dependent_defaults(layout, error));
    GP_TRY(gp_wording_load(&layout->wording, gp_node_find(root, "language"),
                           gp_node_find(root, "wording"), reporter, error));
    GP_TRY(read_margins(&layout->page.margins, gp_node_find(root, "page"), error));
    GP_TRY(read_isbn(layout, error));
    GP_TRY(read_labels(layout, error));
    GP_TRY(read_pictures(layout, error));
    GP_TRY(read_link(layout, gp_node_find(root, "link"), error));
    GP_TRY(check_agreement(layout, error));
    GP_TRY(gp_layout_read_puzzles(layout, error));
    GP_TRY(gp_layout_read_class(layout, error));
    GP_TRY(read_heads(layout, error));
    for (const gp_document *base = document->base; base; base = base->base)
        if (base->path)
            GP_PUSH(&layout->inputs, base->path);
    return gp_layout_read_matter(layout, error);
}

void gp_layout_free(gp_layout *layout)
{
    for (size_t i = 0; i < layout->images.count; i++)
        gp_image_free(layout->images.items[i]);
    for (size_t i = 0; i < layout->picture_sets.count; i++) {
        gp_theme_free(&layout->picture_sets.items[i]->drawings);
        gp_document_free(layout->picture_sets.items[i]->document);
    }
    free((void *)layout->picture_sets.items);
    free((void *)layout->images.items);
    free((void *)layout->inputs.items);
    free(layout->front.items);
    free(layout->back.items);
    free(layout->sections.items);
    gp_theme_free(&layout->theme);
    gp_wording_free(layout->wording);
    gp_document_free(layout->roll);
    gp_document_free(layout->document);
    *layout = (gp_layout){0};
}
