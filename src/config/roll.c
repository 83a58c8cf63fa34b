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
    char delimiter;
    int width, known;
    int columns[MEANING_COUNT]; /* from 1, or 0 */
    gp_csv_cursor body;
} table;

static int find_column(const gp_csv_row *row, meaning wanted)
{
    for (const char *const *heading = headings[wanted]; *heading; heading++)
        for (int i = 0; i < row->count; i++)
            if (gp_same_name(row->cells[i], *heading))
                return i + 1;
    return 0;
}

static table try_headings(gp_csv_cursor from, char delimiter)
{
    gp_arena arena = {0};
    gp_csv_row row;
    gp_csv_take_row(&row, &from, delimiter, &arena);
    table found = {delimiter, row.count, .body = from};
    for (meaning i = 0; i < MEANING_COUNT && find_column(&row, NAME); i++) {
        found.columns[i] = find_column(&row, i);
        found.known += found.columns[i] > 0;
    }
    if (found.known && gp_matches(row.cells[found.columns[NAME] - 1], "full*"))
        found.columns[SURNAME] = 0;
    gp_arena_free(&arena);
    return found;
}

/* Titles may stand above the headings, so they are the first line with the most that we know. */
static table find_headings(const char *text)
{
    enum {
        LAST_LINE = 30
    };
    table best = {0};
    for (gp_csv_cursor from = {text, 1}; *from.at && from.line <= LAST_LINE; from.line++) {
        for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
            const table found = try_headings(from, *delimiter);
            best = found.known > best.known ? found : best;
        }
        from.at += strcspn(from.at, "\n");
        from.at += *from.at == '\n';
    }
    return best;
}

static const char *cell_of(const gp_csv_row *row, const table *form, meaning wanted)
{
    const int column = form->columns[wanted];
    return column && column <= row->count ? row->cells[column - 1] : "";
}

static gp_node make_map(gp_document *document, const gp_csv_row *row, const table *form)
{
    gp_arena *arena = &document->arena;
    gp_node *items = gp_arena_alloc(arena, SURNAME, sizeof *items);
    gp_node map = {GP_NODE_MAP, document, row->line, 1, "", .items = items};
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
    return map;
}

typedef GP_LIST(gp_node) node_list;

static gp_status read_rows(node_list *rows, gp_document *document, const table *form,
                           gp_error *error)
{
    for (gp_csv_cursor from = form->body; *from.at;) {
        gp_csv_row row;
        if (!gp_csv_take_row(&row, &from, form->delimiter, &document->arena))
            return GP_FAIL(error, GP_INVALID,
                           "%s:%d: a quotation mark opens here and never closes; remove it",
                           document->name, row.line);
        while (row.count && !*row.cells[row.count - 1])
            row.count--;
        if (row.count > form->width)
            return GP_FAIL(error, GP_INVALID,
                           "%s:%d: this row has %d cells under %d heading%s; put quotation marks "
                           "round a name that has \"%c\" in it",
                           document->name, row.line, row.count, form->width, gp_plural(form->width),
                           form->delimiter);
        const gp_node map = make_map(document, &row, form);
        const bool repeats_headings = find_column(&row, NAME) == form->columns[NAME];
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
    const table form = find_headings(text);
    if (!form.known)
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
