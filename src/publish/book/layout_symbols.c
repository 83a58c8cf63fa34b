/* Reads what a section prints in place of digits: symbols, pictures or words. */
#include "publish/book/layout_parts.h"

#include "base/file.h"
#include "base/random.h"
#include "config/template.h"
#include "generate/seen.h"

#include <string.h>

#define PICTURE_SETS "templates/pictures/"
#define LARGEST_WITH_PIECES 6
#define BETWEEN_WORDS ",;\t\r\n\""

typedef GP_LIST(gp_spelling) spelling_list;

/* The first word gives the section its size, unless it states one or names its puzzles. */
static gp_status add_word(spelling_list *words, gp_section *section, gp_arena *arena,
                          const char *typed, gp_error *error)
{
    gp_spelling word;
    GP_TRY(gp_spelling_parse(&word, arena, typed, error));
    if (!word.length)
        return GP_OK;
    const int size = words->count ? words->items[0].length : section->order.size;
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

/* A spreadsheet's column often has a name. These, from the languages that have wording, would
 * otherwise pass for a word or be refused as one. */
static bool is_heading(const char *typed)
{
    static const char *const headings[] = {
        "word",    "words",    "word list", "wordlist", "answer", "answers", "term",     "terms",
        "wort",    "wörter",   "mot",       "mots",     "parola", "parole",  "palabra",  "palabras",
        "palavra", "palavras", "woord",     "woorden",  "name",   "list",    "column 1", "column1"};
    for (size_t i = 0; i < GP_COUNT_OF(headings); i++)
        if (gp_same_name(typed, headings[i]))
            return true;
    return false;
}

static const char *after_heading(const char *text, const char *path, const gp_layout *layout)
{
    const char *ending = gp_path_extension(path);
    const char *first = text + strspn(text, " \"");
    const char *name =
        gp_arena_strndup(&layout->document->arena, first, strcspn(first, BETWEEN_WORDS));
    if (!(gp_same_name(ending, "csv") || gp_same_name(ending, "tsv")) || !is_heading(name))
        return text;
    gp_report_note(layout->reporter, "%s:1: \"%s\" is taken for a heading, not a word.", path,
                   name);
    return text + strcspn(text, "\r\n");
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
    if (status == GP_OK)
        text = after_heading(text, path, layout);
    for (int line = 1; status == GP_OK && *text;) {
        text += strspn(text, " ");
        const size_t length = strcspn(text, *text == '#' ? "\r\n" : BETWEEN_WORDS);
        if (length && *text != '#')
            status = add_word(words, section, arena, gp_arena_strndup(arena, text, length), error);
        if (status != GP_OK) {
            gp_error_prefix(error, "%s:%d: ", path, line);
            return gp_node_blame(node, error);
        }
        text += length;
        line += *text == '\n' || (*text == '\r' && text[1] != '\n');
        text += *text != '\0';
    }
    return status;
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
        if (gp_seen_add(&seen, gp_hash_bytes(0, word, strlen(word))))
            continue;
        gp_report_note(layout->reporter, "%s:%d:%d: warning: \"%s\" is in this list twice.",
                       node->document->name, node->line, node->column, word);
        break;
    }
    gp_seen_free(&seen);
}

static gp_status read_words(gp_section *section, gp_layout *layout, const gp_node *node,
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

static gp_status read_built_in_set(gp_picture_set *set, gp_layout *layout, gp_error *error)
{
    gp_template found;
    if (gp_template_choose(&found, &layout->document->arena, PICTURE_SETS, set->node->text,
                           "set of pictures", error) != GP_OK)
        return gp_node_blame(set->node, error);
    GP_TRY(gp_document_builtin(&set->document, found.path, layout->reporter, error));
    GP_TRY(gp_theme_read(&set->drawings, set->document->root, layout->reporter, error));
    const gp_node *own = gp_node_find(set->document->root, "ornaments");
    for (; own && set->count < own->count && set->count < GP_MAX_SIZE; set->count++)
        set->names[set->count] = set->drawings.ornament_names.items[set->count];
    return GP_OK;
}

static bool look_alike(const gp_image *a, const gp_image *b)
{
    return a->width == b->width && a->height == b->height && a->channels == b->channels &&
           !memcmp(a->pixels, b->pixels,
                   (size_t)a->width * (size_t)a->height * (size_t)a->channels);
}

static gp_status read_own_set(gp_picture_set *set, gp_layout *layout, gp_error *error)
{
    if (set->node->count > GP_MAX_SIZE)
        return GP_NODE_FAIL(set->node, error, "no grid takes more than %d pictures; remove some",
                            GP_MAX_SIZE);
    for (size_t i = 0; i < set->node->count; set->count = ++i) {
        const gp_node *item = &set->node->items[i];
        GP_TRY(gp_node_text(&set->names[i], item, NULL, error));
        GP_TRY(gp_layout_load_image(&set->images[i], layout, set->names[i], GP_WHITE, item, error));
        for (size_t j = 0; j < i; j++)
            if (look_alike(set->images[i], set->images[j]))
                return GP_NODE_FAIL(item, error,
                                    "%.80s is the same picture as %.80s; each needs to differ",
                                    set->names[i], set->names[j]);
    }
    return GP_OK;
}

/* Sections that take the book's pictures share them. */
static gp_status read_pictures(gp_section *section, gp_layout *layout, const gp_node *node,
                               gp_error *error)
{
    for (size_t i = 0; i < layout->picture_sets.count; i++)
        if (layout->picture_sets.items[i]->node == node)
            section->pictures = layout->picture_sets.items[i];
    if (section->pictures)
        return GP_OK;
    gp_picture_set *set = gp_arena_alloc(&layout->document->arena, 1, sizeof *set);
    set->index = layout->picture_sets.count;
    GP_PUSH(&layout->picture_sets, set);
    set->node = node;
    section->pictures = set;
    return node->kind == GP_NODE_LIST ? read_own_set(set, layout, error)
                                      : read_built_in_set(set, layout, error);
}

static gp_status check_one_kind(const gp_node **out, const gp_node *map, gp_error *error)
{
    static const char *const keys[] = {"symbols", "pictures", "words"};
    *out = NULL;
    for (size_t i = 0; i < GP_COUNT_OF(keys); i++) {
        const gp_node *node = gp_node_find(map, keys[i]);
        if (node && *out)
            return GP_NODE_FAIL(node->key, error, "a grid shows %s or %s, not both; remove one",
                                (*out)->key->text, keys[i]);
        *out = node ? node : *out;
    }
    return GP_OK;
}

static gp_status read_pieces(gp_section *section, const gp_node *grid, gp_error *error)
{
    bool is_wanted = true;
    GP_TRY(gp_node_bool(&is_wanted, grid, "pieces", error));
    GP_TRY(gp_node_bool(&is_wanted, section->node, "pieces", error));
    const gp_node *own = gp_node_find(section->node, "pieces");
    if (own && is_wanted && !section->pictures)
        return GP_NODE_FAIL(own, error, "pieces are pictures to cut out; add `pictures: animals`");
    const bool is_stated = own || gp_node_find(grid, "pieces");
    if (section->pictures && is_wanted)
        section->pieces_up_to = is_stated ? GP_MAX_SIZE : LARGEST_WITH_PIECES;
    return GP_OK;
}

gp_status gp_layout_read_symbols(gp_section *section, gp_layout *layout, gp_error *error)
{
    const gp_node *grid = gp_node_find(layout->document->root, "grid");
    const gp_node *usual;
    const gp_node *node;
    GP_TRY(check_one_kind(&usual, grid, error));
    GP_TRY(check_one_kind(&node, section->node, error));
    node = node ? node : usual;
    section->symbols = node && gp_same_name(node->key->text, "symbols") ? node : NULL;
    if (node && gp_same_name(node->key->text, "words"))
        GP_TRY(read_words(section, layout, node, error));
    else if (node && !section->symbols && !gp_layout_says_none(node))
        GP_TRY(read_pictures(section, layout, node, error));
    return read_pieces(section, grid, error);
}
