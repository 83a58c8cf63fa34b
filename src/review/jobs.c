#include "review/jobs.h"

#include "base/text.h"

#include <pthread.h>
#include <stdatomic.h>

#define MOMENT_SECONDS 0.25
#define NANOSECONDS 1000000000

enum {
    MOST_JOBS = 64, /* running, or ended and not yet written over */
    MOST_NOTES = 200,
    STACK_BYTES = 8 * 1024 * 1024
};

typedef struct job {
    gp_jobs *all;
    int64_t id; /* 0 while the place has never been used */
    pthread_t thread;
    gp_job_work *work;
    void *context;
    atomic_bool is_cancelled;
    char task[200];
    int64_t done, total;
    char *notes[MOST_NOTES];
    size_t note_count;
    unsigned code; /* 0 until it has ended */
    gp_buffer reply;
} job;

struct gp_jobs {
    pthread_mutex_t mutex;
    pthread_cond_t ended;
    int64_t last_id;
    job places[MOST_JOBS];
};

struct timespec gp_deadline(double seconds)
{
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    const int64_t nanoseconds = time.tv_nsec + (int64_t)(seconds * NANOSECONDS);
    return (struct timespec){time.tv_sec + nanoseconds / NANOSECONDS,
                             (long)(nanoseconds % NANOSECONDS)};
}

gp_jobs *gp_jobs_new(void)
{
    gp_jobs *jobs = gp_alloc(1, sizeof *jobs);
    pthread_mutex_init(&jobs->mutex, NULL);
    pthread_cond_init(&jobs->ended, NULL);
    return jobs;
}

static void clear(job *old)
{
    if (old->id)
        pthread_join(old->thread, NULL);
    while (old->note_count)
        free(old->notes[--old->note_count]);
    gp_buffer_free(&old->reply);
    old->id = 0;
}

void gp_jobs_free(gp_jobs *jobs)
{
    for (size_t i = 0; i < MOST_JOBS; i++)
        jobs->places[i].is_cancelled = true;
    for (size_t i = 0; i < MOST_JOBS; i++)
        clear(&jobs->places[i]);
    pthread_cond_destroy(&jobs->ended);
    pthread_mutex_destroy(&jobs->mutex);
    free(jobs);
}

static void hear_note(void *context, const char *text)
{
    job *own = context;
    pthread_mutex_lock(&own->all->mutex);
    if (own->note_count < MOST_NOTES)
        own->notes[own->note_count++] = gp_strdup(text);
    pthread_mutex_unlock(&own->all->mutex);
}

static void hear_progress(void *context, const char *task, int64_t done, int64_t total)
{
    job *own = context;
    pthread_mutex_lock(&own->all->mutex);
    gp_text_copy(own->task, sizeof own->task, task);
    own->done = done;
    own->total = total;
    pthread_mutex_unlock(&own->all->mutex);
}

static bool is_cancelled(void *context)
{
    return ((job *)context)->is_cancelled;
}

static void *run(void *context)
{
    job *own = context;
    const gp_reporter reporter = {hear_note, hear_progress, is_cancelled, own};
    const unsigned code = own->work(&own->reply, own->context, &reporter);
    pthread_mutex_lock(&own->all->mutex);
    own->code = code;
    pthread_cond_broadcast(&own->all->ended);
    pthread_mutex_unlock(&own->all->mutex);
    return NULL;
}

/* An unused place, or else that of the oldest job that has ended, or NULL. */
static job *find_place(gp_jobs *jobs)
{
    job *oldest = NULL;
    for (job *each = jobs->places; each < jobs->places + MOST_JOBS; each++)
        if ((!each->id || each->code) && (!oldest || each->id < oldest->id))
            oldest = each;
    return oldest;
}

static bool launch(job *place)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const bool is_running = pthread_create(&place->thread, &attributes, run, place) == 0;
    pthread_attr_destroy(&attributes);
    return is_running;
}

gp_status gp_jobs_start(int64_t *id, gp_jobs *jobs, gp_job_work *work, void *context,
                        gp_error *error)
{
    *id = 0;
    pthread_mutex_lock(&jobs->mutex);
    job *place = find_place(jobs);
    if (place) {
        clear(place);
        *place = (job){.all = jobs, .work = work, .context = context};
        if (launch(place))
            *id = place->id = ++jobs->last_id;
    }
    pthread_mutex_unlock(&jobs->mutex);
    return *id ? GP_OK
               : GP_FAIL(error, GP_TIMEOUT, "too much is going on at once; wait, and try again");
}

static job *find(gp_jobs *jobs, int64_t id)
{
    for (job *each = jobs->places; id && each < jobs->places + MOST_JOBS; each++)
        if (each->id == id)
            return each;
    return NULL;
}

static void describe(gp_json *json, const job *own)
{
    gp_json_string(json, "task", own->task);
    gp_json_integer(json, "done", own->done);
    gp_json_integer(json, "total", own->total);
    gp_json_begin_array(json, "notes");
    for (size_t i = 0; i < own->note_count; i++)
        gp_json_string(json, NULL, own->notes[i]);
    gp_json_end_array(json);
    if (own->code) {
        gp_json_integer(json, "code", own->code);
        gp_buffer_printf(json->out, ", \"reply\": %s", gp_buffer_text(&own->reply));
    }
}

gp_status gp_jobs_describe(gp_json *json, gp_jobs *jobs, int64_t id, gp_error *error)
{
    const struct timespec deadline = gp_deadline(MOMENT_SECONDS);
    pthread_mutex_lock(&jobs->mutex);
    const job *own = find(jobs, id);
    for (int timed_out = 0; own && !own->code && !timed_out; own = find(jobs, id))
        timed_out = pthread_cond_timedwait(&jobs->ended, &jobs->mutex, &deadline);
    if (own)
        describe(json, own);
    pthread_mutex_unlock(&jobs->mutex);
    return own ? GP_OK : GP_FAIL(error, GP_NOT_FOUND, "there is no such job; start it again");
}

void gp_jobs_cancel(gp_jobs *jobs, int64_t id)
{
    pthread_mutex_lock(&jobs->mutex);
    job *own = find(jobs, id);
    if (own)
        own->is_cancelled = true;
    pthread_mutex_unlock(&jobs->mutex);
}
