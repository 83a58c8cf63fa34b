#include "base/parallel.h"

#include "base/os.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct shared_work {
    void (*work)(void *context, size_t index);
    void *context;
    size_t count;
    atomic_size_t next;
} shared_work;

int gp_core_count(void)
{
    long count = gp_os_core_count();
    if (count > GP_MAX_JOBS)
        return GP_MAX_JOBS;
    return count < 1 ? 1 : (int)count;
}

static void *take_work(void *argument)
{
    shared_work *shared = argument;
    for (size_t index; (index = atomic_fetch_add(&shared->next, 1)) < shared->count;)
        shared->work(shared->context, index);
    return NULL;
}

void gp_parallel_for(size_t count, int jobs, void (*work)(void *context, size_t index),
                     void *context)
{
    shared_work shared = {.work = work, .context = context, .count = count};
    size_t wanted = (size_t)(jobs > 0 ? jobs : gp_core_count());
    pthread_t threads[GP_MAX_JOBS];
    size_t started = 0;
    /* A thread that cannot be started only leaves more for the others. */
    while (started + 1 < wanted && started + 1 < count && started < GP_MAX_JOBS &&
           pthread_create(&threads[started], NULL, take_work, &shared) == 0)
        started++;
    take_work(&shared);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
}
