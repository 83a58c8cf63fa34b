#include "cli/input.h"

#include "base/file.h"
#include "base/parallel.h"
#include "cli/console.h"
#include "formats/check.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#define SLOTS_FOR_A_THREAD 512
#define MOST_SLOTS 4096
#define BURST_SECONDS 0.5 /* then results are handed over, however slow the puzzles */
#define QUICK_SECONDS 1e-4

const gp_flag gp_input_flags[] = {
    {"variant", "NAME", "{hidden variants}, for puzzles whose format cannot say so", 0},
    {0},
};

static bool looks_like_puzzle(const char *operand)
{
    size_t length = strlen(operand);
    size_t cells = 0;
    for (const char *at = operand; *at; at++)
        cells += strchr("0123456789.*_-xX", *at) != NULL || (unsigned char)*at >= 0x80;
    bool has_extension =
        length < 2 * GP_SHORTEST_PUZZLE && strpbrk(gp_path_extension(operand), "stvz");
    return length >= GP_SHORTEST_PUZZLE &&
           (strpbrk(operand, "\n{[:") || (cells * 2 > length && !has_extension));
}

gp_status gp_input_open(gp_reader **out, const gp_args *args, const char *operand, gp_error *error)
{
    *out = NULL;
    gp_variant variant = GP_CLASSIC;
    const char *stated = gp_args_text(args, "variant");
    if (stated && gp_variant_parse(&variant, stated, error) != GP_OK)
        return gp_args_blame("variant", error);
    if (looks_like_puzzle(operand) && !gp_path_exists(operand))
        *out = gp_reader_from_memory(operand, strlen(operand), "command line");
    else
        GP_TRY(gp_reader_open(out, operand, error));
    if (strcmp(operand, "-") == 0 && isatty(STDIN_FILENO))
        gp_console_note("Type or paste the puzzle, then press Ctrl-D on a new line.");
    if (stated)
        gp_reader_assume_variant(*out, variant);
    return GP_OK;
}

gp_status gp_input_one(gp_entry *entry, gp_grid *solution, const gp_args *args, const char *operand,
                       gp_error *error)
{
    gp_reader *reader;
    GP_TRY(gp_input_open(&reader, args, operand, error));
    gp_status status = gp_reader_only(reader, entry, error);
    if (status == GP_OK && !gp_entry_solve(entry, solution, GP_NOTATION_RC))
        status = gp_reader_blame(reader, entry, error);
    gp_reader_close(reader);
    return status;
}

typedef struct tray {
    gp_job *slots;
    size_t count;
} tray;

/* Entries are read until a tray is full, then worked in bursts. Threads claim slots in order, so
 * when a burst's time is up the finished ones are all those before `claimed`. Reading takes nearly
 * as long as solving an easy puzzle, so one thread fills the next tray before it joins in. */
typedef struct queue {
    gp_batch *batch;
    gp_reader *reader;
    int threads;
    size_t room; /* in each tray */
    int64_t read;
    tray current, next;
    bool reads_ahead; /* in this burst */
    atomic_size_t claimed;
    double deadline;
} queue;

static void fill_next(queue *waiting)
{
    tray *next = &waiting->next;
    while (next->count < waiting->room &&
           gp_reader_next(waiting->reader, &next->slots[next->count].entry)) {
        gp_job *job = &next->slots[next->count++];
        job->number = ++waiting->read;
        gp_buffer_truncate(&job->text, 0);
    }
}

static void work_burst(void *context, size_t thread)
{
    queue *waiting = context;
    const tray current = waiting->current;
    if (thread == 0 && waiting->reads_ahead)
        fill_next(waiting);
    /* Reading the clock would slow the quickest work, so it is read less while work stays quick. */
    size_t stride = 1;
    for (double now = gp_seconds_now(); now < waiting->deadline && !gp_is_cancelled(&gp_console);) {
        size_t first = atomic_fetch_add(&waiting->claimed, stride);
        if (first >= current.count)
            return;
        for (size_t i = first; i < first + stride && i < current.count; i++) {
            if (!gp_entry_is_refused(&current.slots[i].entry))
                waiting->batch->work(waiting->batch->context, &current.slots[i]);
        }
        double before = now;
        now = gp_seconds_now();
        stride = now - before < QUICK_SECONDS ? 4 : 1;
    }
}

static gp_status hand_over(gp_batch *batch, const gp_reader *reader, const gp_job *jobs,
                           size_t count, gp_error *error)
{
    for (size_t i = 0; i < count; i++) {
        batch->taken++;
        if (gp_entry_is_refused(&jobs[i].entry)) {
            gp_reader_blame(reader, &jobs[i].entry, error);
            gp_console_error(error->message);
            batch->refused++;
        }
        GP_TRY(batch->take(batch->context, &jobs[i], error));
    }
    return batch->pause ? batch->pause(batch->context, error) : GP_OK;
}

static gp_status drain(queue *waiting, gp_error *error)
{
    size_t count = waiting->current.count;
    for (size_t done = 0; done < count;) {
        atomic_store(&waiting->claimed, done);
        waiting->deadline = gp_seconds_now() + BURST_SECONDS;
        size_t left = count - done;
        gp_parallel_for(left < (size_t)waiting->threads ? left : (size_t)waiting->threads,
                        waiting->threads, work_burst, waiting);
        waiting->reads_ahead = false;
        size_t end = atomic_load(&waiting->claimed);
        end = end < count ? end : count;
        GP_TRY(hand_over(waiting->batch, waiting->reader, waiting->current.slots + done, end - done,
                         error));
        GP_TRY(gp_check_cancelled(&gp_console, error));
        done = end;
        double share = gp_reader_share_read(waiting->reader);
        gp_report_progress(&gp_console, waiting->batch->task,
                           waiting->current.slots[0].number - 1 + (int64_t)done,
                           share > 0 ? (int64_t)((double)waiting->read / share) : 0);
    }
    return GP_OK;
}

static void free_tray(const queue *waiting, gp_job *slots)
{
    for (size_t i = 0; i < waiting->room && i < (size_t)waiting->read; i++)
        gp_buffer_free(&slots[i].text);
    free(slots);
}

gp_status gp_batch_run(gp_batch *batch, gp_reader *reader, gp_error *error)
{
    int threads = batch->jobs > 0 ? batch->jobs : gp_core_count();
    size_t room = (size_t)threads * SLOTS_FOR_A_THREAD;
    room = room < MOST_SLOTS ? room : MOST_SLOTS;
    queue waiting = {.batch = batch,
                     .reader = reader,
                     .threads = threads,
                     .room = room,
                     .current.slots = gp_alloc(room, sizeof(gp_job)),
                     .next.slots = gp_alloc(room, sizeof(gp_job))};
    gp_status status;
    do {
        if (waiting.next.count == 0)
            fill_next(&waiting);
        tray emptied = {.slots = waiting.current.slots};
        waiting.current = waiting.next;
        waiting.next = emptied;
        /* Waiting on a pipe would hold back results that are ready. */
        waiting.reads_ahead =
            threads > 1 && waiting.current.count == room && gp_reader_share_read(reader) > 0;
        status = drain(&waiting, error);
    } while (status == GP_OK && waiting.current.count == room);
    free_tray(&waiting, waiting.current.slots);
    free_tray(&waiting, waiting.next.slots);
    gp_console_clear_progress();
    return status == GP_OK ? gp_reader_finish(reader, error) : status;
}
