/* Reads which puzzles a book has, and where their hints and solutions go. */
#include "publish/book/layout_parts.h"

#include "base/text.h"
#include "config/fields.h"

#include <string.h>

#define DEFAULT_COUNT 20

enum {
    SORT_BY_EFFORT,
    SORT_NOT
};

static const char *const sort_names[] = {"effort", "none"};
static const char *const place_names[] = {"back", "after_section", "separate", "none"};

static const gp_field section_fields[] = {
    {"title", GP_TEXT_FIELD(gp_section, title)},
    {"text", GP_OTHER_FIELD},
    {"image", GP_OTHER_FIELD},
    {"count", GP_INT_FIELD(gp_section, count, 1, GP_MAX_BOOK_PUZZLES)},
    {"per_page", GP_OTHER_FIELD},
    {"level", GP_ORDER_FIELD(gp_section, order)},
    {"ids", GP_OTHER_FIELD},
    {"file", GP_PATH_FIELD(gp_section, file)},
    {"approved", GP_BOOL_FIELD(gp_section, approved)},
    {"sort", GP_OTHER_FIELD},
    {"opener", GP_BOOL_FIELD(gp_section, opener)},
    {"lesson", GP_BOOL_FIELD(gp_section, lesson)},
    {"pencil_marks", GP_BOOL_FIELD(gp_section, pencil_marks)},
    {"symbols", GP_OTHER_FIELD},
    {"pictures", GP_OTHER_FIELD},
    {"pieces", GP_OTHER_FIELD},
    {"words", GP_OTHER_FIELD},
    {0},
};

static const gp_field hint_fields[] = {
    {"per_page", GP_OTHER_FIELD},
    {"from", GP_CHOICE_FIELD(gp_layout, hints_from, gp_level_names)},
    {0},
};

static const gp_field solution_fields[] = {
    {"per_page", GP_OTHER_FIELD},
    {"place", GP_CHOICE_FIELD(gp_layout, solutions, place_names)},
    {0},
};

static bool parse_count(int *out, const char *text, size_t length)
{
    char *copy = gp_strndup(text, length);
    int64_t value = 0;
    bool good = gp_parse_integer(&value, copy) && value >= 1 && value <= GP_MAX_PER_PAGE;
    free(copy);
    *out = good ? (int)value : 0;
    return good;
}

/* "6", or "2x3" for columns by rows. */
static bool parse_arrangement(gp_arrangement *out, const char *text)
{
    static const char *const crosses[] = {"x", "X", "×"};
    for (size_t i = 0; i < GP_COUNT_OF(crosses); i++) {
        const char *cross = strstr(text, crosses[i]);
        if (!cross)
            continue;
        const char *rows = cross + strlen(crosses[i]);
        bool good = parse_count(&out->columns, text, (size_t)(cross - text)) &&
                    parse_count(&out->rows, rows, strlen(rows));
        out->count = out->columns * out->rows;
        return good && out->count <= GP_MAX_PER_PAGE;
    }
    return parse_count(&out->count, text, strlen(text));
}

static gp_status read_per_page(gp_arrangement *out, const gp_node *map, gp_error *error)
{
    const gp_node *node = gp_node_find(map, "per_page");
    *out = (gp_arrangement){.node = node ? node : map};
    if (!node || parse_arrangement(out, node->text))
        return GP_OK;
    return GP_NODE_FAIL(node, error,
                        "per_page takes a number of grids from 1 to %d, such as 4, or columns by "
                        "rows, such as 2x3",
                        GP_MAX_PER_PAGE);
}

/* Puzzles that the author names are printed as they are, so a filter beside them is a mistake. */
static gp_status check_source(const gp_section *section, gp_error *error)
{
    const gp_node *map = section->node;
    const gp_node *ids = gp_node_find(map, "ids");
    const gp_node *file = gp_node_find(map, "file");
    if (ids && file)
        return GP_NODE_FAIL(file, error, "a section takes ids or a file, not both; make it two");
    if (file && !*file->text)
        return GP_NODE_FAIL(file, error, "file needs the name of a file of puzzles");
    if (ids && (!section->ids.count || (size_t)section->count != section->ids.count))
        return GP_NODE_FAIL(ids, error, "this lists %zu ID%s; list at least one, and remove count",
                            section->ids.count, gp_plural((int64_t)section->ids.count));
    for (size_t i = 0; (ids || file) && i < GP_ORDER_KEY_COUNT; i++) {
        const gp_node *filter = gp_node_find(map, gp_order_keys[i]);
        if (filter && !(file && (strcmp(gp_order_keys[i], "variant") == 0 ||
                                 strcmp(gp_order_keys[i], "box") == 0)))
            return GP_NODE_FAIL(filter->key, error,
                                "%s cannot go with %s, which names the puzzles already; remove it",
                                gp_order_keys[i], ids ? "ids" : "file");
    }
    return GP_OK;
}

static gp_status read_section(gp_section *section, gp_layout *layout, const gp_node *map,
                              gp_error *error)
{
    gp_nodes ids = gp_node_list(map, "ids");
    bool is_chosen = gp_node_find(map, "ids") || gp_node_find(map, "file");
    *section = (gp_section){.node = map,
                            .title = "",
                            .file = "",
                            .order = GP_ORDER_INIT,
                            .ids = ids,
                            .count = is_chosen ? (int)ids.count : DEFAULT_COUNT,
                            .opener = layout->openers,
                            .lesson = true,
                            .pencil_marks = layout->grid.pencil_marks};
    GP_TRY(gp_node_read(section, map, "a section", section_fields, error));
    GP_TRY(check_source(section, error));
    const char *sample = NULL;
    GP_TRY(gp_node_path(&sample, map, "like", error));
    if (sample)
        GP_PUSH(&layout->inputs, sample);
    GP_TRY(gp_layout_read_symbols(section, layout, error));
    int sort = is_chosen ? SORT_NOT : SORT_BY_EFFORT;
    GP_TRY(gp_node_choice(&sort, map, "sort", sort_names, GP_COUNT_OF(sort_names), error));
    section->rising = sort == SORT_BY_EFFORT;
    GP_TRY(read_per_page(&section->per_page, map, error));
    GP_TRY(gp_layout_read_prose(&section->text, layout, map, "text", error));
    if (section->text.count && !section->opener && !layout->worksheet)
        return GP_NODE_FAIL(gp_node_find(map, "text"), error,
                            "a section's text goes on its opening page, and this one has none; add "
                            "`opener: true` or remove the text");
    GP_TRY(gp_layout_read_image(&section->image, layout, map, "image", error));
    if (section->image && !section->opener)
        return GP_NODE_FAIL(gp_node_find(map, "image"), error,
                            "a section's image goes on its opening page, and this one has none; "
                            "add `opener: true` or remove the image");
    return GP_OK;
}

static gp_status read_sections(gp_layout *layout, gp_error *error)
{
    const gp_node *node = gp_layout_node(layout, "sections", NULL);
    gp_nodes list = gp_node_list(layout->document->root, "sections");
    if (!list.count && layout->is_class) {
        gp_node usual = *gp_layout_node(layout, "pupils", NULL);
        usual = (gp_node){GP_NODE_MAP, usual.document, usual.line, usual.column, .text = ""};
        list = (gp_nodes){gp_arena_copy(&layout->document->arena, &usual, 1, sizeof usual), 1};
    }
    if (!list.count)
        return GP_NODE_FAIL(node, error,
                            "a book needs a section; add a line such as \"- {level: easy, count: "
                            "20}\" under sections");
    int total = 0;
    for (size_t i = 0; i < list.count; i++) {
        gp_section section;
        GP_TRY(read_section(&section, layout, &list.items[i], error));
        GP_PUSH(&layout->sections, section);
        if (i > 0)
            layout->sections.items[i].chapter =
                layout->sections.items[i - 1].chapter + !gp_section_continues(layout, i);
        if (section.order.teaches != GP_NO_TECHNIQUE &&
            !gp_node_find(layout->document->root, "ladder"))
            layout->ladder = GP_LADDER_TEACHING;
        total += section.count;
        if (total > GP_MAX_BOOK_PUZZLES)
            return GP_NODE_FAIL(section.node, error,
                                "a book holds at most %d puzzles; split it into volumes",
                                GP_MAX_BOOK_PUZZLES);
    }
    return GP_OK;
}

static gp_status read_hints(gp_layout *layout, const gp_node *node, gp_error *error)
{
    bool wanted = node && !gp_layout_says_none(node);
    if (wanted && node->kind != GP_NODE_MAP)
        GP_TRY(gp_node_bool(&wanted, node, NULL, error));
    layout->hints_from = wanted ? GP_BEGINNER : GP_NO_LEVEL;
    if (node && node->kind == GP_NODE_MAP)
        GP_TRY(gp_node_read(layout, node, "\"hints\"", hint_fields, error));
    return read_per_page(&layout->hints_per_page, node, error);
}

static gp_status read_solutions(gp_layout *layout, const gp_node *node, gp_error *error)
{
    bool wanted = true;
    if (!node || node->kind != GP_NODE_TEXT) {
        GP_TRY(gp_node_read(layout, node, "\"solutions\"", solution_fields, error));
    } else if (gp_node_bool(&wanted, node, NULL, NULL) == GP_OK) {
        layout->solutions = wanted ? GP_SOLUTIONS_BACK : GP_SOLUTIONS_NONE;
    } else {
        int place = 0;
        GP_TRY(gp_node_choice(&place, node, NULL, place_names, GP_COUNT_OF(place_names), error));
        layout->solutions = (gp_solutions_place)place;
    }
    return read_per_page(&layout->solutions_per_page, node, error);
}

gp_status gp_layout_read_puzzles(gp_layout *layout, gp_error *error)
{
    const gp_node *root = layout->document->root;
    GP_TRY(read_sections(layout, error));
    GP_TRY(read_hints(layout, gp_node_find(root, "hints"), error));
    return read_solutions(layout, gp_node_find(root, "solutions"), error);
}
