/* What each puzzle of a book shows for its digits: symbols, pictures, or the letters of its word.
 */
#ifndef GP_PUBLISH_BOOK_SYMBOLS_H
#define GP_PUBLISH_BOOK_SYMBOLS_H

#include "formats/json.h"
#include "publish/book/manuscript.h"

/* Checks them against the puzzles, and adds symbols and pictures to the sections' styles. */
gp_status gp_symbols_make(gp_manuscript *book, gp_error *error);
void gp_symbols_free(gp_manuscript *book);

static inline const gp_section *gp_section_of(const gp_manuscript *book,
                                              const gp_book_puzzle *puzzle)
{
    return &book->layout.sections.items[puzzle->section];
}

/* The key of its kind's name in the wording's group "symbols", or NULL if it has none. */
const char *gp_section_kind(const gp_section *section);

/* The word that it hides, or NULL. */
const gp_spelling *gp_puzzle_word(const gp_manuscript *book, const gp_book_puzzle *puzzle);

/* Its section's style, with the letters of any word. */
gp_grid_style gp_puzzle_style(const gp_manuscript *book, const gp_book_puzzle *puzzle);

/* The cells that spell its word, if it has one. */
gp_cells gp_puzzle_word_cells(const gp_manuscript *book, const gp_book_puzzle *puzzle);

/* Finds a word of this length for the rules to show, which is none of the book's. */
bool gp_example_word(gp_spelling *out, gp_arena *arena, const gp_manuscript *book, int length);

/* Whichever of "symbols", "pictures", "word" and "word_cells" it has, for the manifest. */
void gp_json_symbols(gp_json *json, const gp_manuscript *book, const gp_book_puzzle *puzzle);

#endif
