/* Building a book: from a layout to its files and its entry in the ledger, or else to nothing.
 *
 *     gp_book_open()     layout.h, design.h   read and check the YAML file, and find the fonts
 *     gp_book_build()    demands.h, supply.h  choose the puzzles
 *                        dummy.h              refuse a book that cannot fit, before generating any
 *                        content.h, lesson.h  check them, and find hints and lessons
 *                        plan.h               decide what stands on each page
 *                        press.h              paint, preflight and write the pages and the cover
 *                        supply.h             claim the puzzles, which alone takes the write lock
 *
 * stages.h takes the same steps one at a time, for a preview. */
#ifndef GP_PUBLISH_BOOK_BOOK_H
#define GP_PUBLISH_BOOK_BOOK_H

#include "base/buffer.h"
#include "editions/question.h"
#include "store/store.h"

typedef struct gp_book gp_book;

/* Zero what is not needed. */
typedef struct gp_book_options {
    gp_store *store;      /* for a draft, open it with GP_STORE_TRIAL */
    const char *output;   /* NULL for output/NAME.pdf, or output/NAME-draft.pdf */
    const char *manifest; /* or NULL for none */
    const char *cover;    /* likewise */
    const char *previews; /* a folder for pictures of it; likewise */
    gp_answer answer;
    gp_question *question; /* receives the choices if the build has to ask; or NULL */
    bool draft, no_generate, force;
    bool is_preview; /* generate puzzles even for a book that its printer would refuse */
    int choice;      /* if not 0: fail unless the puzzles are still those of this gp_book.choices */
    uint64_t seed;
    int jobs;
    double timeout;
} gp_book_options;

/* Its text belongs to the book. */
typedef struct gp_book_result {
    const char *output;
    const char *solutions;     /* their separate file, or NULL */
    const char *old_solutions; /* such a file that this build did not write, or NULL */
    const char *old_cover;     /* likewise for a cover named after the book */
    const char *old_manifest;  /* the copy of one that the ledger does not know, or NULL */
    const char *edition;
    const char *supply;  /* "40 puzzles kept, 8 new" */
    const char *printer; /* whose preflight it passed; NULL at home */
    bool is_stated;      /* a flag or the layout named the edition */
    int pages, puzzles, kept, generated;
    int sheets; /* of a booklet, or 0 */
    int previews;
    double wrap_pixels[2], panel_pixels[2];  /* of pictures to fill the cover, or its front */
    double cover_width, cover_height, spine; /* in points */
} gp_book_result;

/* `layout` is a file, or the name of a built-in template. `reporter` may be NULL, or must outlive
 * the book. The caller releases *out with gp_book_free(); it is NULL after a failure. */
gp_status gp_book_open(gp_book **out, const char *layout, const gp_reporter *reporter,
                       gp_error *error);

/* After a failure no file is written and no puzzle is claimed. */
gp_status gp_book_build(gp_book_result *result, gp_book *book, const gp_book_options *options,
                        gp_error *error);

void gp_book_free(gp_book *book);

#endif
