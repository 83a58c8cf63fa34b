/* Word sudoku: a puzzle's digits become the letters of a word, which one line of its solution then
 * spells. The puzzle itself, and so its ID and rating, are those of the digits. */
#ifndef GP_PUBLISH_BOOK_WORDS_H
#define GP_PUBLISH_BOOK_WORDS_H

#include "base/arena.h"
#include "base/bits.h"
#include "logic/record.h"

/* Capitals, all different. */
typedef struct gp_spelling {
    const char *text;
    uint32_t letters[GP_MAX_SIZE];
    int length;
} gp_spelling;

/* Spaces and hyphens are left out. A failure names the word. The text goes in `arena`. */
gp_status gp_spelling_parse(gp_spelling *out, gp_arena *arena, const char *typed, gp_error *error);

/* "A E L N P T", which gives nothing away. */
const char *gp_spelling_sorted(gp_arena *arena, const gp_spelling *word);

typedef struct gp_hidden_word {
    gp_cells cells;                /* a row, a column or the falling diagonal */
    uint32_t symbols[GP_MAX_SIZE]; /* the letter for each digit from 1 */
} gp_hidden_word;

/* The word must be as long as the grid is wide. The line follows from the puzzle alone. */
gp_hidden_word gp_hide_word(const gp_spelling *word, const gp_record *record);

#endif
