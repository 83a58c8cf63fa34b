/* Everything that a book's pages are made from, and the phrases that come of it. */
#ifndef GP_PUBLISH_BOOK_MANUSCRIPT_H
#define GP_PUBLISH_BOOK_MANUSCRIPT_H

#include "draw/stars.h"
#include "publish/book/content.h"
#include "publish/book/design.h"
#include "publish/variant_words.h"

typedef struct gp_manuscript {
    gp_layout layout;
    gp_design design;
    gp_content content;
    gp_design *designs;    /* one for each section, in its own colours */
    gp_grid_style *styles; /* likewise, with its symbols */
    gp_picture *pictures;  /* GP_MAX_SIZE for each of the layout's sets */
    size_t picture_count;
    double qr_side; /* of the code by each puzzle, or 0 */
    gp_level easiest;
    bool draft;
    /* Variants that are all marked in only some of its puzzles, each of which must say which. */
    gp_variant marked_both_ways;
} gp_manuscript;

/* Gives each section its grid style, once the content is complete. */
gp_status gp_manuscript_finish(gp_manuscript *book, gp_error *error);

/* Takes the content and the styles out again. */
void gp_manuscript_empty(gp_manuscript *book);
void gp_manuscript_free(gp_manuscript *book);

const char *gp_word(const gp_manuscript *book, const char *group, const char *key);
const char *gp_level_word(const gp_manuscript *book, gp_level level);

/* The phrase with its placeholders filled in. It and the next four are in `arena`. */
const char *gp_phrase(gp_arena *arena, const gp_manuscript *book, const char *group,
                      const char *key, const gp_placeholder *values);

const char *gp_rules_phrase(gp_arena *arena, const gp_manuscript *book, gp_rules_length length,
                            const gp_book_puzzle *puzzle);

/* "Killer sudoku" */
const char *gp_variant_phrase(gp_arena *arena, const gp_manuscript *book,
                              const gp_book_puzzle *puzzle);

/* "Quiet Hours · Volume 2", or either part, or "". */
const char *gp_series_phrase(gp_arena *arena, const gp_manuscript *book);

/* What the puzzle shows for a digit. */
const char *gp_symbol_text(gp_arena *arena, const gp_manuscript *book, const gp_book_puzzle *puzzle,
                           int digit);

/* "7 goes in row 4, column 5." or another such phrase from the group "steps". */
const char *gp_result_phrase(gp_arena *arena, const gp_manuscript *book,
                             const gp_book_puzzle *puzzle, const char *key, int digit,
                             gp_spot spot);

/* "TITLE · Week 2" for a sheet of a class that has several weeks, and otherwise the title. */
const char *gp_week_phrase(gp_arena *arena, const gp_manuscript *book, const char *title,
                           size_t section);

/* Its pupil and week; else the section's own title; else, on worksheets, the book's; else one such
 * as "Killer sudoku · 6×6 · Easy". */
const char *gp_section_title(gp_arena *arena, const gp_manuscript *book, size_t section);

/* Stars to stand beside `type`, out of as many as the book's hardest level has. There are none if
 * they count from the easiest level and the book has no other. */
gp_stars gp_level_stars(const gp_manuscript *book, const gp_look *look, gp_level level,
                        const gp_type *type);

/* Whether two puzzles have one variant, and digits, pictures or words alike; and one size and way
 * of marking too, and so one rule. */
bool gp_same_variant(const gp_manuscript *book, const gp_book_puzzle *a, const gp_book_puzzle *b);
bool gp_same_rule(const gp_manuscript *book, const gp_book_puzzle *a, const gp_book_puzzle *b);
bool gp_all_alike(const gp_manuscript *book, gp_stretch stretch,
                  bool (*alike)(const gp_manuscript *book, const gp_book_puzzle *a,
                                const gp_book_puzzle *b));

#endif
