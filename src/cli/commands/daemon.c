#include "daemon/daemon.h"
#include "base/os.h"
#include "cli/console.h"
#include "cli/visit.h"

#include <time.h>

enum {
    /* The threads that generate go lower still. This one holds the write lock now and then, and
     * others must not wait on a thread that gets no time. */
    WRITER_PRIORITY = 5
};

static const gp_flag flags[] = {
    {"config", "FILE", "the pools to keep stocked [config/daemon.yaml]", 0},
    {"once", NULL, "stop when every pool is full", 0},
    {0},
};

static void log_line(void *context, const char *text)
{
    (void)context;
    gp_console_note("%s %s", gp_time_string(time(NULL)).text, text);
}

static gp_status run(const gp_args *args, gp_error *error)
{
    const gp_reporter log = {.note = log_line, .cancelled = gp_console.cancelled};
    gp_daemon_options options = {.config = gp_args_text(args, "config"),
                                 .once = gp_args_has(args, "once"),
                                 .reporter = &log,
                                 .wants_reload = gp_os_wants_reload};
    GP_TRY(gp_args_jobs(&options.jobs, args, error));
    gp_console_catch_interrupts();
    gp_os_catch_reloads();
    gp_os_be_nice(WRITER_PRIORITY);
    char *path = gp_database_path(args);
    options.database = path;
    gp_status status = gp_daemon_run(&options, error);
    free(path);
    return status;
}

const gp_command gp_command_daemon = {
    .name = "daemon",
    .group = GP_GROUP_DATABASE,
    .summary = "Keep the database stocked",
    .examples = {{"daemon",
                  "fill the pools of config/daemon.yaml, and top them up as they are used"},
                 {"daemon --config pools.yaml --once", "fill your own pools, then stop"}},
    .details = "It runs in the foreground at low priority, logs to standard error, and rests when "
               "every pool is full. SIGHUP, or Ctrl-Break on Windows, makes it read its config "
               "again. Ctrl-C or SIGTERM stops it, keeping what it has made.",
    .flags = {flags, gp_jobs_flags},
    .run = run,
};
