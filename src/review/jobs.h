/* Work that outlasts a request. Each job has a thread, and the page asks how it is getting on. */
#ifndef GP_REVIEW_JOBS_H
#define GP_REVIEW_JOBS_H

#include "base/reporter.h"
#include "formats/json.h"

#include <time.h>

typedef struct gp_jobs gp_jobs;

/* Appends a JSON object to `reply`, frees its context, and returns an HTTP status. */
typedef unsigned gp_job_work(gp_buffer *reply, void *context, const gp_reporter *reporter);

gp_jobs *gp_jobs_new(void);

/* Cancels those that are running, and waits for them. */
void gp_jobs_free(gp_jobs *jobs);

/* After a failure the context is still the caller's. */
gp_status gp_jobs_start(int64_t *id, gp_jobs *jobs, gp_job_work *work, void *context,
                        gp_error *error);

/* Waits a moment for the job to end. Then adds `task`, `done`, `total` and `notes`, and once it has
 * ended `code` and `reply`. */
gp_status gp_jobs_describe(gp_json *json, gp_jobs *jobs, int64_t id, gp_error *error);

void gp_jobs_cancel(gp_jobs *jobs, int64_t id);

/* The time that is `seconds` from now, for pthread's timed waits. */
struct timespec gp_deadline(double seconds);

#endif
