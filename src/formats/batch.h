/* Works through inputs of any length on several threads, in flat memory. */
#ifndef GP_FORMATS_BATCH_H
#define GP_FORMATS_BATCH_H

#include "base/buffer.h"
#include "base/reporter.h"
#include "formats/reader.h"
#include "logic/record.h"

/* One entry on its way through a batch. */
typedef struct gp_job {
    int64_t number;   /* in its input, from 1 */
    gp_buffer text;   /* empty at first; for `work` to fill */
    gp_record record; /* unset at first; likewise */
    gp_entry entry;
} gp_job;

typedef struct gp_batch {
    const char *task; /* for the progress line: "rating" */
    int jobs;         /* 0 for one on each core */
    /* On any thread, for each entry that could be read. It may refuse the entry. */
    void (*work)(const void *context, gp_job *job);
    /* On the caller's thread, for every entry in input order. A refusal has been reported
     * already. Failure ends the run. */
    gp_status (*take)(void *context, const gp_job *job, gp_error *error);
    /* After each burst of `take`, before more reading and work: the time to commit. May be NULL. */
    gp_status (*pause)(void *context, gp_error *error);
    void *context;
    const gp_reporter *reporter;
    void (*complain)(const char *refusal); /* or NULL, to make it one of the reporter's notes */
    int64_t taken, refused;                /* running totals; `taken` includes the refused */
    int64_t complaints;                    /* fewer than `refused` if one stood for many */
} gp_batch;

/* Fails as `take`, `pause` and gp_reader_finish() do, or with GP_CANCELLED; refused entries alone
 * are no failure here. */
gp_status gp_batch_work(gp_batch *batch, gp_reader *reader, gp_error *error);

#endif
