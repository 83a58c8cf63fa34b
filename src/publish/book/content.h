/* The puzzles of a book in printing order, and what is worked out from them for its pages. */
#ifndef GP_PUBLISH_BOOK_CONTENT_H
#define GP_PUBLISH_BOOK_CONTENT_H

#include "logic/walkthrough.h"
#include "publish/book/layout.h"

/* A puzzle just before its hardest step. */
typedef struct gp_hint {
    gp_grid digits;
    gp_cells cells; /* those that the step is about */
    int grid;       /* the one that is shown, of a board's */
    gp_technique_id technique;
    gp_candidate eliminated; /* its digit is 0 if the step itself places one */
    gp_candidate placed;     /* the next digit to be written; 0 if none is found in that grid */
} gp_hint;

typedef struct gp_book_puzzle {
    const gp_record *record;
    int number;
    size_t section;
    const gp_hint *hint; /* or NULL */
} gp_book_puzzle;

/* A position from one of the book's puzzles that shows a technique. */
typedef struct gp_lesson {
    const gp_book_puzzle *puzzle;
    gp_step step;
    gp_board board;
    bool has_history; /* earlier steps have removed candidates that its digits do not rule out */
} gp_lesson;

/* Puzzles `first` to `end` - 1. */
typedef struct gp_stretch {
    size_t first, end;
} gp_stretch;

/* For the rules of a size and variant: a puzzle that is not in the book, or NULL. */
typedef struct gp_rules_example {
    int size;
    gp_variant variant;
    const gp_record *record;
} gp_rules_example;

/* Empty when zeroed. */
typedef struct gp_content {
    GP_LIST(gp_book_puzzle) puzzles;
    GP_LIST(gp_stretch) sections;
    GP_LIST(gp_lesson) lessons;         /* of "How to solve", easiest first */
    GP_LIST(gp_lesson) chapter_lessons; /* for the openers of sections that teach a technique */
    GP_LIST(gp_rules_example) examples;
    gp_level hardest;
    gp_arena arena;
} gp_content;

/* Starts the layout's next section. */
void gp_content_add_section(gp_content *content);

/* Adds a puzzle to that, checking its solution. The record must outlive the content. */
gp_status gp_content_add(gp_content *content, const gp_layout *layout, const gp_record *record,
                         gp_error *error);

/* Finds whichever hints, lessons and examples the layout prints. `timeout` is in seconds for each
 * example, or 0. */
gp_status gp_content_study(gp_content *content, const gp_layout *layout, const gp_levels *levels,
                           double timeout, const gp_reporter *reporter, gp_error *error);

/* Returns NULL if none has been sought. */
const gp_rules_example *gp_content_example(const gp_content *content, const gp_rules *rules);

bool gp_content_has_hints(const gp_content *content, gp_stretch stretch);

void gp_content_free(gp_content *content);

#endif
