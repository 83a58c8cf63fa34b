#include "formats/batch.h"

#include "base/memory.h"
#include "base/parallel.h"

#include <stdatomic.h>

#define SLOTS_FOR_A_THREAD 160 /* at 14 KB each, more would only spill out of the cache */
#define MOST_SLOTS 4096
#define BURST_SECONDS 0.5 /* then results are handed over, however slow the puzzles */
#define QUICK_SECONDS 1e-4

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

static void fill_tray(queue *waiting, tray *next)
{
    next->count = 0;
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
        fill_tray(waiting, &waiting->next);
    /* Reading the clock would slow the quickest work, so it is read less while work stays quick. */
    size_t stride = 1;
    for (double now = gp_seconds_now();
         now < waiting->deadline && !gp_is_cancelled(waiting->batch->reporter);) {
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
        batch->refused += gp_entry_is_refused(&jobs[i].entry);
        if (gp_entry_is_refused(&jobs[i].entry) && !jobs[i].entry.is_echo) {
            gp_reader_blame(reader, &jobs[i].entry, error);
            if (batch->complain)
                batch->complain(error->message);
            else
                gp_report_note(batch->reporter, "%s", error->message);
            batch->complaints++;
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
        GP_TRY(gp_check_cancelled(waiting->batch->reporter, error));
        done = end;
        double share = gp_reader_share_read(waiting->reader);
        gp_report_progress(waiting->batch->reporter, waiting->batch->task,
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

gp_status gp_batch_work(gp_batch *batch, gp_reader *reader, gp_error *error)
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
        /* With nothing read ahead, the tray just used is filled again, as it is in the cache. */
        if (waiting.next.count == 0) {
            fill_tray(&waiting, &waiting.current);
        } else {
            tray emptied = {.slots = waiting.current.slots};
            waiting.current = waiting.next;
            waiting.next = emptied;
        }
        /* Waiting on a pipe would hold back results that are ready. */
        waiting.reads_ahead =
            threads > 1 && waiting.current.count == room && gp_reader_share_read(reader) > 0;
        status = drain(&waiting, error);
    } while (status == GP_OK && waiting.current.count == room);
    free_tray(&waiting, waiting.current.slots);
    free_tray(&waiting, waiting.next.slots);
    gp_reader_warn(reader, batch->reporter);
    return status == GP_OK ? gp_reader_finish(reader, error) : status;
}
