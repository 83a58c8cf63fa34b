#include "base/os.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* POSIX locks only what is open for writing, which a folder cannot be. */
#define FOLDER_LOCK "%s/.gridpress-lock"

int gp_os_open_nameless(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/.gridpress-XXXXXX", folder);
    int descriptor = mkstemp(path);
    if (descriptor >= 0)
        unlink(path);
    return descriptor;
}

bool gp_os_can_name(size_t count)
{
    (void)count;
    return false;
}

bool gp_os_name(int descriptor, const char *path)
{
    (void)descriptor, (void)path;
    errno = ENOTSUP;
    return false;
}

void gp_os_sync_disk(int descriptor)
{
    (void)descriptor;
    sync();
}

bool gp_os_lock(int descriptor)
{
    bool is_locked = fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
    if (!is_locked && errno == EACCES)
        errno = EAGAIN;
    return is_locked;
}

bool gp_os_is_locked(int descriptor)
{
    struct flock range = {.l_type = F_RDLCK};
    return fcntl(descriptor, F_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

int gp_os_lock_folder(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, FOLDER_LOCK, folder);
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (descriptor < 0 || gp_os_lock(descriptor))
        return descriptor;
    int number = errno;
    close(descriptor);
    errno = number;
    return -1;
}

int gp_os_tidy_folder_lock(const char *folder, int descriptor)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, FOLDER_LOCK, folder);
    unlink(path);
    return descriptor;
}

gp_os_call gp_os_library_call(const char *library, int version, const char *name)
{
    static const char *const spellings[] = {"lib%s.so.%d", "lib%s.%d.dylib"};
    void *loaded = NULL;
    for (size_t i = 0; !loaded && i < sizeof spellings / sizeof *spellings; i++) {
        char file[PATH_MAX];
        snprintf(file, sizeof file, spellings[i], library, version);
        loaded = dlopen(file, RTLD_LAZY);
    }
    return loaded ? (gp_os_call)dlsym(loaded, name) : NULL;
}

bool gp_os_random(void *bytes, size_t length)
{
    int device = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    bool is_filled = device >= 0 && read(device, bytes, length) == (ssize_t)length;
    if (device >= 0)
        close(device);
    return is_filled;
}

long gp_os_core_count(void)
{
#ifdef _SC_NPROCESSORS_ONLN
    return sysconf(_SC_NPROCESSORS_ONLN);
#else
    return 1;
#endif
}

int gp_os_terminal_width(void)
{
    const char *columns = getenv("COLUMNS");
    return columns ? (int)strtol(columns, NULL, 10) : 0;
}
