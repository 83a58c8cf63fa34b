/* A bench holds one book in its stages between requests, so that a change of look costs little and
 * a build prints what was previewed. One request at a time has a bench. */
#ifndef GP_REVIEW_STUDIO_BENCH_H
#define GP_REVIEW_STUDIO_BENCH_H

#include "publish/book/stages.h"
#include "review/studio/handlers.h"

typedef struct gp_bench {
    gp_book *book;
    gp_book_options options; /* of the last preview, without a store */
    char *text;              /* of the last preview that had pages, or NULL */
    int64_t revision;        /* of that preview; no other has the same, in any run */
    int kept_choice;         /* the last that its draft's file was written for */
    gp_error doubt;          /* what the ledger last had to ask */

    bool shows_text; /* false once the book has been revised to a text that failed */
    gp_reporter reporter;
    gp_arena answer_arena;
    pthread_mutex_t mutex;
    int takers;
    int64_t last_taken;
} gp_bench;

typedef struct gp_benches gp_benches;

gp_benches *gp_benches_new(void);
void gp_benches_free(gp_benches *benches);

/* Takes the bench of the parameter `path`, whose book then reports to the call. A job waits until
 * it is free, and any other call soon fails with GP_TIMEOUT. Give it back after a success. */
gp_status gp_bench_take(gp_bench **out, gp_route_call *call, gp_error *error);
void gp_bench_give_back(gp_bench *bench, gp_route_call *call);

/* Brings the book as far as its plan, for `text`. If the ledger has to ask which edition it is and
 * `answer` does not say, `question` receives the choices, and the first is taken for now. */
gp_status gp_bench_set(gp_bench *bench, gp_route_call *call, const char *text, gp_answer answer,
                       gp_question *question, gp_error *error);

/* After its puzzles may have changed: see drafts.h. */
void gp_bench_keep_choice(gp_bench *bench);

/* Sees that the book is that of the last preview that had pages. */
gp_status gp_bench_restore(gp_bench *bench, gp_route_call *call, gp_error *error);

/* Work on the book as the page shows it. `options` choose those puzzles or fail, and have the
 * call's store and its answer to the ledger. */
typedef gp_status gp_bench_work(gp_route_call *call, gp_bench *bench, gp_book_options *options,
                                gp_error *error);

/* Takes the bench for it. Fails with GP_REFUSED unless the parameter `revision` is the bench's. */
gp_status gp_bench_work_on(gp_route_call *call, gp_bench_work *work, gp_error *error);

#endif
