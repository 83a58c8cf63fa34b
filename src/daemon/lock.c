#include "daemon/lock.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/os.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *lock_path(const char *database)
{
    gp_buffer path = {0};
    gp_buffer_printf(&path, "%s-daemon", database);
    return gp_buffer_take(&path);
}

/* The file holds the process's number, a space, and the path of its config. */
void gp_daemon_look(gp_daemon_state *out, const char *database)
{
    *out = (gp_daemon_state){0};
    char *path = lock_path(database);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    free(path);
    if (descriptor < 0)
        return;
    char text[PATH_MAX] = "";
    out->is_running = gp_os_is_locked(descriptor);
    if (out->is_running && read(descriptor, text, sizeof text - 1) > 0) {
        char *rest;
        out->process = (int)strtol(text, &rest, 10);
        gp_text_copy(out->config, sizeof out->config, *rest ? rest + 1 : rest);
    }
    close(descriptor);
}

/* Returns the locked file's descriptor, or -1 with errno set. */
static int open_locked(const char *path)
{
    for (;;) {
        int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        if (descriptor < 0)
            return -1;
        struct stat file;
        bool is_locked = gp_os_lock(descriptor) && fstat(descriptor, &file) == 0;
        /* A daemon that stopped just now may have removed the file that was opened. */
        if (is_locked && file.st_nlink > 0)
            return descriptor;
        int number = errno;
        close(descriptor);
        errno = number;
        if (!is_locked)
            return -1;
    }
}

static gp_status refuse_second(const char *database, gp_error *error)
{
    gp_daemon_state first;
    gp_daemon_look(&first, database);
    return GP_FAIL(error, GP_REFUSED,
                   "%s: a daemon is already running on this database (process %d); stop it, or "
                   "%s to read its config again",
                   database, first.process, gp_os_customs.how_to_reload);
}

gp_status gp_daemon_lock_take(gp_daemon_lock *out, const char *database, const char *config,
                              gp_error *error)
{
    out->path = lock_path(database);
    out->descriptor = open_locked(out->path);
    char text[PATH_MAX];
    snprintf(text, sizeof text, "%d %s", (int)getpid(), config);
    if (out->descriptor >= 0 && ftruncate(out->descriptor, 0) == 0 &&
        write(out->descriptor, text, strlen(text)) > 0)
        return GP_OK;
    gp_status status = errno == EAGAIN ? refuse_second(database, error)
                                       : gp_file_error(error, out->path, "write", errno);
    gp_daemon_lock_release(out);
    return status;
}

void gp_daemon_lock_release(gp_daemon_lock *lock)
{
    if (lock->descriptor >= 0) {
        unlink(lock->path);
        close(lock->descriptor);
    }
    free(lock->path);
    *lock = (gp_daemon_lock){.descriptor = -1};
}
