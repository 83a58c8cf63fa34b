/* The lessons of the "How to solve" pages and of chapters: for each technique, a position that
 * shows it. */
#ifndef GP_PUBLISH_BOOK_LESSON_H
#define GP_PUBLISH_BOOK_LESSON_H

#include "publish/book/manuscript.h"

/* The steps that a book's hints and lessons come from. Release with gp_walkthrough_free(). */
gp_walkthrough *gp_lesson_walkthrough(const gp_record *record, gp_ladder ladder);

/* Gives the content whichever lessons the layout prints. */
gp_status gp_lessons_choose(gp_content *content, const gp_layout *layout,
                            const gp_reporter *reporter, gp_error *error);

/* The lesson that opens a section, or NULL. */
const gp_lesson *gp_chapter_lesson(const gp_content *content, size_t section);

/* Adds a chapter's lesson to its opening page. It is in how_to.c. */
void gp_set_chapter_lesson(gp_flow *flow, const gp_manuscript *book, const gp_lesson *lesson);

/* What the figure shows and what follows from it, in `arena`. It is in lesson_words.c. */
const char *gp_lesson_words(gp_arena *arena, const gp_manuscript *book, const gp_lesson *lesson);

#endif
