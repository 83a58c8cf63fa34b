/* Lets the longest searches end early, without every solver between them and the caller having to
 * pass a reporter on. What is worked out under a watch that has cancelled must be dropped. */
#ifndef GP_BASE_WATCH_H
#define GP_BASE_WATCH_H

#include "base/reporter.h"

/* Sets this thread's watch, which may be NULL. Returns the one before, to be put back. */
const gp_reporter *gp_watch_set(const gp_reporter *watch);

bool gp_watch_has_cancelled(void);

#endif
