#include "base/watch.h"

static _Thread_local const gp_reporter *current;

const gp_reporter *gp_watch_set(const gp_reporter *watch)
{
    const gp_reporter *before = current;
    current = watch;
    return before;
}

bool gp_watch_has_cancelled(void)
{
    return gp_is_cancelled(current);
}
