#include "publish/web/loose.h"

#include "base/file.h"
#include "base/text.h"
#include "publish/book/link.h"
#include "publish/book/symbols.h"
#include "publish/variant_words.h"
#include "publish/web/page.h"

#include <string.h>

static gp_web_page plain_page(gp_arena *arena, const gp_grid_style *style,
                              const gp_wording *wording, const gp_record *record)
{
    const gp_rules *rules = &record->puzzle.rules;
    const char *symbols[GP_MAX_SIZE];
    for (int i = 0; style->symbols[0] && i < rules->size; i++)
        symbols[i] = gp_family_glyph(style->family, GP_REGULAR, style->symbols[i])->text;
    const char *list =
        gp_wording_symbols(arena, wording, rules->size, style->symbols[0] ? symbols : NULL);
    return (gp_web_page){.record = record,
                         .style = *style,
                         .wording = wording,
                         .language = "en",
                         .heading = gp_wording_variant(arena, wording, rules->variant),
                         .label = "",
                         .level = gp_wording_get(wording, "levels", gp_level_names[record->level]),
                         .rules = gp_wording_rules(arena, wording, rules, GP_SHORT_RULES, list),
                         .foot = ""};
}

static gp_web_page book_page(gp_arena *arena, const gp_manuscript *book,
                             const gp_book_puzzle *puzzle, gp_level printed_level)
{
    const gp_layout *layout = &book->layout;
    const bool shows_level = layout->labels[GP_LABEL_LEVEL] || layout->labels[GP_LABEL_STARS];
    return (gp_web_page){.record = puzzle->record,
                         .highlighted = gp_puzzle_word_cells(book, puzzle),
                         .style = gp_puzzle_style(book, puzzle),
                         .look = &book->designs[puzzle->section].look,
                         .wording = layout->wording,
                         .language = layout->language,
                         .heading =
                             gp_phrase(arena, book, "labels", "puzzle",
                                       GP_PLACEHOLDERS({"number", .number = puzzle->number})),
                         .label = layout->title,
                         .level = shows_level ? gp_level_word(book, printed_level) : "",
                         .rules = gp_rules_phrase(arena, book, GP_SHORT_RULES, puzzle),
                         .foot = layout->author};
}

/* The file that the puzzle's QR code asks for, where its address ends in a name of its own. */
static const char *linked_name(gp_arena *arena, const gp_layout *layout,
                               const gp_book_puzzle *puzzle)
{
    gp_layout last_part = *layout;
    char *link = gp_arena_strndup(arena, layout->link, strcspn(layout->link, "?#"));
    const size_t length = strlen(link);
    const bool is_folder = length && link[length - 1] == '/';
    link[length - is_folder] = '\0';
    last_part.link = gp_path_name(link);
    const char *name;
    if (!strchr(last_part.link, '{') || gp_puzzle_link(&name, arena, &last_part, puzzle, NULL))
        return NULL;
    if (is_folder)
        return gp_arena_printf(arena, "%s/index.html", name);
    return gp_matches_any(name, (const char *[]){"*.html", "*.htm", NULL})
               ? name
               : gp_arena_printf(arena, "%s.html", name);
}

gp_status gp_stage_web_page(const gp_grid_files *files, const char *folder, const char *stem,
                            const gp_as_printed *printed, const gp_wording *english,
                            const gp_stored *stored, gp_error *error)
{
    gp_arena arena = {0};
    const gp_manuscript *book;
    const gp_book_puzzle *puzzle = printed ? gp_as_printed_puzzle(&book, printed, stored) : NULL;
    const gp_web_page page = puzzle ? book_page(&arena, book, puzzle, stored->place.level)
                                    : plain_page(&arena, &files->style, english, &stored->record);
    const char *name = puzzle ? linked_name(&arena, &book->layout, puzzle) : NULL;
    char *path = gp_path_join(folder, name ? name : gp_arena_printf(&arena, "%s.html", stem));
    gp_buffer html = {0};
    gp_status status = gp_web_page_write(&html, &page, error);
    status = gp_stage_bytes(files->output, path, &html, status, error);
    free(path);
    gp_arena_free(&arena);
    return status;
}
