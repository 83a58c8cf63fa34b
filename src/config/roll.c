#include "config/roll.h"

#include "base/memory.h"
#include "base/text.h"
#include "config/rows.h"

#include <string.h>

/* A surname is joined to the name, and the rest are keys. */
typedef enum meaning {
    NAME,
    LEVEL,
    SIZE,
    VARIANT,
    SURNAME,
    MEANING_COUNT
} meaning;

/* A key, and then its other headings. Where a table has two, the earlier wins. */
static const char *const headings[MEANING_COUNT][10] = {
    [NAME] = {"name", "full name", "pupil name", "student name", "first name", "forename", "names",
              "pupil", "student"},
    [LEVEL] = {"level", "difficulty"},
    [SIZE] = {"size", "grid size"},
    [VARIANT] = {"variant"},
    [SURNAME] = {"surname", "last name", "family name"},
};

typedef struct table {
    gp_csv_table csv;
    int columns[MEANING_COUNT]; /* from 1, or 0 */
} table;

static int count_known(const gp_csv_row *row)
{
    int known = 0;
    for (meaning i = 0; i < MEANING_COUNT; i++)
        known += gp_csv_find_column(row, headings[i]) > 0;
    return gp_csv_find_column(row, headings[NAME]) ? known : 0;
}

static bool find_table(table *out, const char *text, gp_arena *arena)
{
    const gp_csv_row *row = &out->csv.headings;
    gp_csv_find_table(&out->csv, text, count_known, arena);
    for (meaning i = 0; i < MEANING_COUNT; i++)
        out->columns[i] = gp_csv_find_column(row, headings[i]);
    if (out->columns[NAME] && gp_matches(row->cells[out->columns[NAME] - 1], "full*"))
        out->columns[SURNAME] = 0;
    return out->columns[NAME] > 0;
}

static const char *cell_of(const gp_csv_row *row, const table *form, meaning wanted)
{
    const int column = form->columns[wanted];
    return column && column <= row->count ? row->cells[column - 1] : "";
}

static gp_node make_map(gp_document *document, const gp_csv_row *row, const table *form)
{
    gp_arena *arena = &document->arena;
    gp_node items[SURNAME];
    gp_node map = {GP_NODE_MAP, document, row->line, 1, .text = ""};
    const char *surname = cell_of(row, form, SURNAME);
    for (meaning i = 0; i < SURNAME; i++) {
        const char *text = cell_of(row, form, i);
        if (!*text)
            continue;
        if (i == NAME && *surname && !strstr(text, surname))
            text = gp_arena_printf(arena, "%s %s", text, surname);
        gp_node node = {GP_NODE_TEXT, document, row->line, form->columns[i],
                        .text = headings[i][0]};
        node.key = gp_arena_copy(arena, &node, 1, sizeof node);
        node.text = text;
        items[map.count++] = node;
    }
    map.items = gp_arena_copy(arena, items, map.count, sizeof *items);
    return map;
}

typedef GP_LIST(gp_node) node_list;

static gp_status read_rows(node_list *rows, gp_document *document, const table *form,
                           gp_error *error)
{
    const int width = form->csv.headings.count;
    for (gp_csv_cursor from = form->csv.body; *from.at;) {
        gp_csv_row row;
        if (!gp_csv_take_row(&row, &from, form->csv.delimiter, &document->arena))
            return GP_FAIL(error, GP_INVALID,
                           "%s:%d: a quotation mark opens here and never closes; remove it",
                           document->name, row.line);
        while (row.count && !*row.cells[row.count - 1])
            row.count--;
        if (row.count > width)
            return GP_FAIL(error, GP_INVALID,
                           "%s:%d: this row has %d cells under %d heading%s; put quotation marks "
                           "round a name that has \"%c\" in it",
                           document->name, row.line, row.count, width, gp_plural(width),
                           form->csv.delimiter);
        const gp_node map = make_map(document, &row, form);
        const bool repeats_headings =
            gp_csv_find_column(&row, headings[NAME]) == form->columns[NAME];
        if (map.count && !repeats_headings)
            GP_PUSH(rows, map);
    }
    return GP_OK;
}

gp_status gp_roll_parse(gp_document **out, const char *path, const char *text, gp_error *error)
{
    gp_document *document = *out = gp_alloc(1, sizeof *document);
    document->name = document->path = gp_arena_strdup(&document->arena, path);
    document->folder = ".";
    document->source = gp_arena_strdup(&document->arena, text);
    table form;
    if (!find_table(&form, text, &document->arena))
        return GP_FAIL(error, GP_INVALID,
                       "%s:1: no column is headed \"name\"; start the file with the row "
                       "\"name,level,size\"",
                       path);
    node_list rows = {0};
    const gp_status status = read_rows(&rows, document, &form, error);
    gp_node root = {GP_NODE_LIST, document, 1, 1, "", .count = rows.count};
    root.items = gp_arena_copy(&document->arena, rows.items, rows.count, sizeof(gp_node));
    document->root = gp_arena_copy(&document->arena, &root, 1, sizeof root);
    free(rows.items);
    return status;
}
