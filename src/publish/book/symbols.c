#include "publish/book/symbols.h"

#include "base/text.h"
#include "formats/utf8.h"

#include <string.h>

static gp_status set_symbols(gp_grid_style *style, const gp_node *node, int size, gp_error *error)
{
    const char *text = "";
    GP_TRY(gp_node_text(&text, node, NULL, error));
    if (gp_grid_style_set_symbols(style, text, size, error) != GP_OK)
        return gp_node_blame(node, error);
    return GP_OK;
}

static gp_status check_pictures(const gp_picture_set *set, int size, gp_error *error)
{
    if (set->count >= (size_t)size)
        return GP_OK;
    return GP_NODE_FAIL(set->node, error,
                        "a %dx%d grid needs %d pictures, and there are %zu; list more images, or "
                        "give the section a smaller `size` or `pictures: none`",
                        size, size, size, set->count);
}

static gp_status check_word(const gp_manuscript *book, const gp_book_puzzle *puzzle,
                            const gp_node *node, gp_error *error)
{
    const gp_stretch stretch = book->content.sections.items[puzzle->section];
    const size_t count = gp_section_of(book, puzzle)->word_count;
    if (count < stretch.end - stretch.first)
        return GP_NODE_FAIL(node, error,
                            "the section has %zu puzzles and %zu word%s; add words, or lower count",
                            stretch.end - stretch.first, count, gp_plural((int64_t)count));
    const gp_spelling *word = gp_puzzle_word(book, puzzle);
    const int size = puzzle->record->puzzle.rules.size;
    if (word->length != size)
        return GP_NODE_FAIL(node, error,
                            "\"%s\" has %d letters, and puzzle %d needs %d; choose another word",
                            word->text, word->length, puzzle->number, size);
    if (gp_type_check(book->design.grid.family, word->text, error) != GP_OK)
        return gp_node_blame(node, error);
    return GP_OK;
}

/* The setting that takes the place of the section's digits, or NULL. */
static const gp_node *setting_of(const gp_section *section)
{
    if (section->symbols && (*section->symbols->text || section->symbols->count))
        return section->symbols;
    return section->pictures ? section->pictures->node : gp_node_find(section->node, "words");
}

static gp_status check_section(gp_manuscript *book, size_t index, gp_error *error)
{
    const gp_section *section = &book->layout.sections.items[index];
    const gp_stretch stretch = book->content.sections.items[index];
    const gp_node *node = setting_of(section);
    int checked = 0;
    for (size_t i = stretch.first; node && i < stretch.end; i++) {
        const gp_book_puzzle *puzzle = &book->content.puzzles.items[i];
        const gp_rules *rules = &puzzle->record->puzzle.rules;
        if (!gp_traits_of(rules->variant).digits_interchange)
            return GP_NODE_FAIL(node, error,
                                "%s sudoku needs its digits as numbers, so it cannot have %s",
                                gp_variant_name(rules->variant).text, node->key->text);
        if (section->words)
            GP_TRY(check_word(book, puzzle, node, error));
        else if (section->pictures)
            GP_TRY(check_pictures(section->pictures, rules->size, error));
        else if (rules->size != checked)
            GP_TRY(set_symbols(&book->styles[index], node, rules->size, error));
        checked = rules->size;
    }
    return GP_OK;
}

static void draw_set(gp_picture *pictures, const gp_picture_set *set, gp_look look)
{
    const gp_rect room = {0, 0, GP_PICTURE_SIDE, GP_PICTURE_SIDE};
    look.turn = 0;
    for (size_t i = 0; i < set->count; i++) {
        if (set->images[i])
            gp_picture_image(&pictures[i], set->images[i], gp_image_fit(set->images[i], room));
        else
            gp_draw_ornament(&pictures[i], &look, &set->drawings.ornaments[i], room);
    }
}

gp_status gp_symbols_make(gp_manuscript *book, gp_error *error)
{
    const gp_layout *layout = &book->layout;
    gp_symbols_free(book);
    book->picture_count = layout->picture_sets.count * GP_MAX_SIZE;
    book->pictures = gp_alloc(book->picture_count, sizeof *book->pictures);
    for (size_t i = 0; i < layout->picture_sets.count; i++)
        draw_set(book->pictures + i * GP_MAX_SIZE, layout->picture_sets.items[i],
                 book->design.look);
    for (size_t i = 0; i < layout->sections.count; i++) {
        const gp_section *section = &layout->sections.items[i];
        GP_TRY(check_section(book, i, error));
        if (section->pictures)
            book->styles[i].pictures = book->pictures + section->pictures->index * GP_MAX_SIZE;
        /* Shaded boxes would pass for the word, or show round an image's white ground. */
        if (section->words || (section->pictures && section->pictures->images[0]))
            book->styles[i].shade_boxes = false;
    }
    return GP_OK;
}

void gp_symbols_free(gp_manuscript *book)
{
    for (size_t i = 0; i < book->picture_count; i++)
        gp_picture_free(&book->pictures[i]);
    free(book->pictures);
    book->pictures = NULL;
    book->picture_count = 0;
}

const char *gp_section_kind(const gp_section *section)
{
    return section->words ? "word_sudoku" : section->pictures ? "picture_sudoku" : NULL;
}

const gp_spelling *gp_puzzle_word(const gp_manuscript *book, const gp_book_puzzle *puzzle)
{
    const gp_spelling *words = gp_section_of(book, puzzle)->words;
    const size_t first = book->content.sections.items[puzzle->section].first;
    return words ? &words[puzzle->number - book->content.puzzles.items[first].number] : NULL;
}

gp_grid_style gp_puzzle_style(const gp_manuscript *book, const gp_book_puzzle *puzzle)
{
    gp_grid_style style = book->styles[puzzle->section];
    const gp_spelling *word = gp_puzzle_word(book, puzzle);
    if (word) {
        const gp_hidden_word hidden = gp_hide_word(word, puzzle->record);
        memcpy(style.symbols, hidden.symbols, sizeof style.symbols);
    }
    return style;
}

gp_cells gp_puzzle_word_cells(const gp_manuscript *book, const gp_book_puzzle *puzzle)
{
    const gp_spelling *word = gp_puzzle_word(book, puzzle);
    return word ? gp_hide_word(word, puzzle->record).cells : (gp_cells){0};
}

/* An anagram would give the word away as well. */
static bool is_given_away(gp_arena *arena, const gp_layout *layout, const gp_spelling *example)
{
    const char *letters = gp_spelling_sorted(arena, example);
    for (size_t i = 0; i < layout->sections.count; i++) {
        const gp_section *section = &layout->sections.items[i];
        for (size_t j = 0; j < section->word_count; j++)
            if (strcmp(gp_spelling_sorted(arena, &section->words[j]), letters) == 0)
                return true;
    }
    return false;
}

bool gp_example_word(gp_spelling *out, gp_arena *arena, const gp_manuscript *book, int length)
{
    for (const char *at = gp_wording_get(book->layout.wording, "symbols", "examples"); *at;
         at += strspn(at, " ")) {
        const char *typed = gp_arena_strndup(arena, at, strcspn(at, " "));
        if (gp_spelling_parse(out, arena, typed, NULL) == GP_OK && out->length == length &&
            !is_given_away(arena, &book->layout, out))
            return true;
        at += strlen(typed);
    }
    return false;
}

void gp_json_symbols(gp_json *json, const gp_manuscript *book, const gp_book_puzzle *puzzle)
{
    const int size = puzzle->record->puzzle.rules.size;
    const gp_grid_style style = gp_puzzle_style(book, puzzle);
    gp_buffer symbols = {0};
    for (int i = 0; i < size && style.symbols[i]; i++)
        gp_utf8_put(&symbols, (int32_t)style.symbols[i]);
    if (symbols.length)
        gp_json_string(json, "symbols", symbols.data);
    gp_buffer_free(&symbols);
    if (style.pictures) {
        gp_json_begin_array(json, "pictures");
        for (int i = 0; i < size; i++)
            gp_json_string(json, NULL, gp_section_of(book, puzzle)->pictures->names[i]);
        gp_json_end_array(json);
    }
    if (!gp_puzzle_word(book, puzzle))
        return;
    const gp_cells cells = gp_puzzle_word_cells(book, puzzle);
    gp_json_string(json, "word", gp_puzzle_word(book, puzzle)->text);
    gp_json_begin_array(json, "word_cells");
    for (int cell = 0; cell < GP_MAX_CELLS; cell++)
        if (gp_cells_has(&cells, cell))
            gp_json_integer(json, NULL, cell);
    gp_json_end_array(json);
}
