#include "review/studio/bench.h"

#include "base/random.h"
#include "review/studio/drafts.h"

#include <string.h>

#define MOST_BENCHES 8
#define WAIT_SECONDS 0.2
#define WAITS_OF_A_REQUEST 10 /* a browser has few connections, and needs one to cancel with */

struct gp_benches {
    pthread_mutex_t mutex;
    int64_t clock;
    gp_bench places[MOST_BENCHES];
};

gp_benches *gp_benches_new(void)
{
    gp_benches *benches = gp_alloc(1, sizeof *benches);
    /* A page that outlived another run must not take a preview of this one for its own. */
    benches->clock = (int64_t)(gp_random_system_seed() % (GP_LARGEST_NAME / 2));
    pthread_mutex_init(&benches->mutex, NULL);
    for (size_t i = 0; i < MOST_BENCHES; i++)
        pthread_mutex_init(&benches->places[i].mutex, NULL);
    return benches;
}

static void clear(gp_bench *bench)
{
    gp_book_free(bench->book);
    gp_arena_free(&bench->answer_arena);
    free(bench->text);
    bench->text = NULL;
    bench->revision = bench->kept_choice = 0;
}

void gp_benches_free(gp_benches *benches)
{
    for (size_t i = 0; i < MOST_BENCHES; i++) {
        clear(&benches->places[i]);
        pthread_mutex_destroy(&benches->places[i].mutex);
    }
    pthread_mutex_destroy(&benches->mutex);
    free(benches);
}

/* The path's own, or else the one that has been idle longest, or NULL. */
static gp_bench *find(gp_benches *benches, const char *path)
{
    gp_bench *idlest = NULL;
    for (gp_bench *each = benches->places; each < benches->places + MOST_BENCHES; each++) {
        if (each->book && strcmp(each->book->typed, path) == 0)
            return each;
        if (!each->takers && (!idlest || each->last_taken < idlest->last_taken))
            idlest = each;
    }
    if (idlest) {
        clear(idlest);
        idlest->book = gp_book_new(path, &idlest->reporter);
        idlest->options = (gp_book_options){.seed = gp_random_system_seed(), .is_preview = true};
    }
    return idlest;
}

static void leave(gp_bench *bench, gp_benches *benches)
{
    pthread_mutex_lock(&benches->mutex);
    bench->takers--;
    pthread_mutex_unlock(&benches->mutex);
}

static gp_status wait_for(gp_bench *bench, const gp_route_call *call, gp_error *error)
{
    const bool is_job = call->reporter != call->review->reporter;
    for (int waits = 0; is_job || waits < WAITS_OF_A_REQUEST; waits++) {
        const struct timespec deadline = gp_deadline(WAIT_SECONDS);
        GP_TRY(gp_check_cancelled(call->reporter, error));
        if (pthread_mutex_timedlock(&bench->mutex, &deadline) == 0)
            return GP_OK;
    }
    return GP_FAIL(error, GP_TIMEOUT, "the book is being worked on; try again in a moment");
}

gp_status gp_bench_take(gp_bench **out, gp_route_call *call, gp_error *error)
{
    gp_benches *benches = call->review->studio->benches;
    const char *path;
    GP_TRY(gp_api_layout_path(&path, call, error));
    pthread_mutex_lock(&benches->mutex);
    gp_bench *bench = *out = find(benches, path);
    if (bench) {
        bench->takers++;
        bench->last_taken = ++benches->clock;
    }
    pthread_mutex_unlock(&benches->mutex);
    if (!bench)
        return GP_FAIL(error, GP_TIMEOUT, "too many books are being worked on; wait for one");
    gp_status status = wait_for(bench, call, error);
    if (status == GP_OK)
        bench->reporter = call->reporter ? *call->reporter : (gp_reporter){0};
    else
        leave(bench, benches);
    return status;
}

void gp_bench_give_back(gp_bench *bench, gp_route_call *call)
{
    bench->reporter = (gp_reporter){0};
    pthread_mutex_unlock(&bench->mutex);
    leave(bench, call->review->studio->benches);
}

static gp_status choose(gp_bench *bench, gp_book_options *options, gp_error *error)
{
    gp_book *book = bench->book;
    gp_question *question = options->question;
    gp_status status = gp_book_choose(book, options, error);
    if (status != GP_REFUSED || !question || !question->choices.count)
        return status;
    bench->doubt = *error;
    options->answer = question->choices.items[0].answer;
    options->question = NULL;
    return gp_book_choose(book, options, error);
}

void gp_bench_keep_choice(gp_bench *bench)
{
    if (bench->kept_choice != bench->book->choices)
        gp_draft_keep(bench->book);
    bench->kept_choice = bench->book->choices;
}

static gp_status run_stages(gp_bench *bench, const char *text, gp_book_options *options,
                            gp_error *error)
{
    bench->shows_text = false;
    GP_TRY(gp_book_revise(bench->book, text, strlen(text), error));
    if (!bench->book->choices)
        GP_TRY(gp_draft_recall(bench->book, &bench->options.seed, error));
    options->seed = bench->options.seed;
    GP_TRY(choose(bench, options, error));
    gp_bench_keep_choice(bench);
    GP_TRY(gp_book_lay_out(bench->book, error));
    bench->shows_text = true;
    return GP_OK;
}

gp_status gp_bench_set(gp_bench *bench, gp_route_call *call, const char *text, gp_answer answer,
                       gp_question *question, gp_error *error)
{
    gp_book_options options = bench->options;
    options.store = call->store;
    options.answer = answer;
    options.question = question;
    GP_TRY(run_stages(bench, text, &options, error));
    gp_arena_free(&bench->answer_arena);
    bench->options.answer = options.answer;
    if (options.answer.name)
        bench->options.answer.name = gp_arena_strdup(&bench->answer_arena, options.answer.name);
    free(bench->text);
    bench->text = gp_strdup(text);
    gp_benches *benches = call->review->studio->benches;
    pthread_mutex_lock(&benches->mutex);
    bench->revision = ++benches->clock;
    pthread_mutex_unlock(&benches->mutex);
    return GP_OK;
}

gp_status gp_bench_restore(gp_bench *bench, gp_route_call *call, gp_error *error)
{
    if (!bench->text)
        return GP_FAIL(error, GP_NOT_FOUND, "that book has no preview yet; open it again");
    if (bench->shows_text)
        return GP_OK;
    gp_book_options options = bench->options;
    GP_TRY(gp_store_open(&options.store, call->review->database, GP_STORE_TRIAL, NULL, error));
    gp_status status = run_stages(bench, bench->text, &options, error);
    gp_store_close(options.store);
    return status;
}

static gp_status work_on(gp_bench *bench, gp_route_call *call, gp_bench_work *work, gp_error *error)
{
    int64_t revision = -1;
    GP_TRY(gp_form_integer(&revision, &call->form, "revision", 1, GP_LARGEST_NAME, error));
    if (revision != bench->revision)
        return GP_FAIL(error, GP_REFUSED,
                       "the book has changed since these pages were shown; look at them, and try "
                       "again");
    gp_book_options options = bench->options;
    options.store = call->store;
    options.answer = gp_api_answer(call);
    options.choice = bench->book->choices;
    options.is_preview = false;
    GP_TRY(gp_bench_restore(bench, call, error));
    return work(call, bench, &options, error);
}

gp_status gp_bench_work_on(gp_route_call *call, gp_bench_work *work, gp_error *error)
{
    gp_bench *bench;
    GP_TRY(gp_bench_take(&bench, call, error));
    gp_status status = work_on(bench, call, work, error);
    bench->shows_text &= bench->book->has_plan;
    gp_bench_give_back(bench, call);
    return status;
}
