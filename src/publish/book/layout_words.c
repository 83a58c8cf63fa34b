/* Reads a section's words, from a list, a text file or a spreadsheet. */
#include "publish/book/layout_parts.h"

#include "base/file.h"
#include "base/random.h"
#include "config/rows.h"
#include "generate/seen.h"

#include <string.h>

#define BETWEEN_WORDS ",;\t\n\""

typedef GP_LIST(gp_spelling) spelling_list;

/* The first word gives the section its size, unless it states one or names its puzzles. */
static gp_status add_word(spelling_list *words, gp_section *section, gp_arena *arena,
                          const char *typed, gp_error *error)
{
    gp_spelling word;
    GP_TRY(gp_spelling_parse(&word, arena, typed, error));
    if (!word.length)
        return GP_OK;
    if (words->count && word.length != words->items[0].length)
        return GP_FAIL(error, GP_INVALID,
                       "\"%.40s\" has %d letters, and the first word, %s, has %d; remove one, or "
                       "give each length a section of its own",
                       typed, word.length, words->items[0].text, words->items[0].length);
    const int size = section->order.size;
    if (size && word.length != size)
        return GP_FAIL(error, GP_INVALID,
                       "\"%.40s\" has %d letters, and this section's grids need %d; remove it, or "
                       "give such words a section of their own",
                       typed, word.length, size);
    if (!gp_is_size(word.length))
        return GP_FAIL(error, GP_INVALID,
                       "\"%.40s\" has %d letters, and no grid is that wide; use words of 4, 6 or 9",
                       typed, word.length);
    if (words->count == GP_MAX_BOOK_PUZZLES)
        return GP_FAIL(error, GP_INVALID, "a list holds at most %d words; shorten it",
                       GP_MAX_BOOK_PUZZLES);
    GP_PUSH(words, word);
    return GP_OK;
}

/* The headings are from the languages that have wording. */
static int find_column(const gp_csv_row *row)
{
    static const char *const headings[] = {
        "word",    "words",    "word list", "wordlist", "answer", "answers", "term",
        "terms",   "wort",     "wörter",    "mot",      "mots",   "parola",  "parole",
        "palabra", "palabras", "palavra",   "palavras", "woord",  "woorden", "name",
        "list",    "column 1", "column1",   NULL};
    return gp_csv_find_column(row, headings);
}

/* Below the first line, such a word alone is one of a plain list. Headings beat a title. */
static int score_heading(const gp_csv_row *row)
{
    int filled = 0;
    for (int i = 0; i < row->count; i++)
        filled += *row->cells[i] != '\0';
    if (!find_column(row))
        return 0;
    return filled > 1 ? 2 : row->line == 1;
}

/* Both of these leave *line at the fault. */
static gp_status read_column(spelling_list *words, gp_section *section, gp_arena *arena,
                             const gp_csv_table *table, int *line, gp_error *error)
{
    const int column = find_column(&table->headings);
    for (gp_csv_cursor from = table->body; *from.at;) {
        gp_csv_row row;
        *line = from.line;
        if (!gp_csv_take_row(&row, &from, table->delimiter, arena))
            return GP_FAIL(error, GP_INVALID,
                           "a quotation mark opens here and never closes; remove it");
        if (column <= row.count && *row.cells[0] != '#')
            GP_TRY(add_word(words, section, arena, row.cells[column - 1], error));
    }
    return GP_OK;
}

static gp_status read_lines(spelling_list *words, gp_section *section, gp_arena *arena,
                            const char *text, int *line, gp_error *error)
{
    for (*line = 1; *text; text += *text != '\0') {
        text += strspn(text, " ");
        const size_t length = strcspn(text, *text == '#' ? "\n" : BETWEEN_WORDS);
        if (length && *text != '#')
            GP_TRY(add_word(words, section, arena, gp_arena_strndup(arena, text, length), error));
        text += length;
        *line += *text == '\n';
    }
    return GP_OK;
}

static gp_status read_word_file(spelling_list *words, gp_section *section, gp_layout *layout,
                                const gp_node *node, gp_error *error)
{
    gp_arena *arena = &layout->document->arena;
    const char *text = "";
    const char *path = "";
    gp_status status = gp_layout_read_file(&text, &path, layout, node, error);
    if (status == GP_NOT_FOUND)
        gp_error_append(error, "; to list words here, write them in brackets: [PLANET, GARDEN]");
    GP_TRY(status);
    const char *ending = gp_path_extension(path);
    gp_csv_table table = {0};
    if (gp_same_name(ending, "csv") || gp_same_name(ending, "tsv"))
        gp_csv_find_table(&table, text, score_heading, arena);
    if (table.delimiter)
        gp_report_note(layout->reporter,
                       "%s:%d: \"%s\" is taken for a heading, and the words from under it.", path,
                       table.headings.line, table.headings.cells[find_column(&table.headings) - 1]);
    int line = 1;
    status = table.delimiter ? read_column(words, section, arena, &table, &line, error)
                             : read_lines(words, section, arena, text, &line, error);
    if (status == GP_OK)
        return GP_OK;
    gp_error_prefix(error, "%s:%d: ", path, line);
    return gp_node_blame(node, error);
}

static gp_status gather_words(spelling_list *words, gp_section *section, gp_layout *layout,
                              const gp_node *node, gp_error *error)
{
    if (node->kind != GP_NODE_LIST)
        return read_word_file(words, section, layout, node, error);
    for (const gp_node *item = node->items; item < node->items + node->count; item++) {
        const char *typed = "";
        GP_TRY(gp_node_text(&typed, item, NULL, error));
        if (add_word(words, section, &layout->document->arena, typed, error) != GP_OK)
            return gp_node_blame(item, error);
    }
    return GP_OK;
}

static void note_repeat(const gp_section *section, const gp_layout *layout, const gp_node *node)
{
    gp_seen seen = {0};
    for (size_t i = 0; i < section->word_count; i++) {
        const char *word = section->words[i].text;
        if (gp_seen_add(&seen, gp_hash_text(0, word)))
            continue;
        gp_node_warn(node, layout->reporter, "\"%s\" is in this list twice.", word);
        break;
    }
    gp_seen_free(&seen);
}

gp_status gp_layout_read_words(gp_section *section, gp_layout *layout, const gp_node *node,
                               gp_error *error)
{
    spelling_list words = {0};
    gp_status status = gather_words(&words, section, layout, node, error);
    section->words =
        gp_arena_copy(&layout->document->arena, words.items, words.count, sizeof *words.items);
    section->word_count = words.count;
    free(words.items);
    GP_TRY(status);
    if (!section->word_count)
        return GP_NODE_FAIL(node, error, "there are no words here; add some, or remove this line");
    note_repeat(section, layout, node);
    if (section->ids.count || *section->file)
        return GP_OK;
    if (section->words[0].length != GP_USUAL_SIZE)
        section->order.size = section->words[0].length;
    if (!gp_node_find(section->node, "count"))
        section->count = (int)section->word_count;
    return GP_OK;
}
