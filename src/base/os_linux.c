#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc's own switch */
#include "base/os.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

int gp_os_open_nameless(const char *folder)
{
    return open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
}

bool gp_os_can_name(size_t count)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_NOFILE, &limit) == 0 && count < limit.rlim_cur &&
           access("/proc/self/fd", F_OK) == 0;
}

bool gp_os_name(int descriptor, const char *path)
{
    char source[40];
    snprintf(source, sizeof source, "/proc/self/fd/%d", descriptor);
    return linkat(AT_FDCWD, source, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

void gp_os_sync_disk(int descriptor)
{
    if (syncfs(descriptor) != 0)
        sync();
}

bool gp_os_lock(int descriptor)
{
    return fcntl(descriptor, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
}

bool gp_os_is_locked(int descriptor)
{
    struct flock range = {.l_type = F_RDLCK};
    return fcntl(descriptor, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

int gp_os_lock_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return descriptor;
    int number = errno;
    close(descriptor);
    errno = number;
    return -1;
}

int gp_os_tidy_folder_lock(const char *folder, int descriptor)
{
    (void)folder;
    return descriptor;
}

gp_os_call gp_os_library_call(const char *library, int version, const char *name)
{
    char file[100];
    snprintf(file, sizeof file, "lib%s.so.%d", library, version);
    void *loaded = dlopen(file, RTLD_LAZY);
    return loaded ? (gp_os_call)dlsym(loaded, name) : NULL;
}

bool gp_os_random(void *bytes, size_t length)
{
    return getentropy(bytes, length) == 0;
}

long gp_os_core_count(void)
{
    cpu_set_t allowed;
    bool is_known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    return is_known ? CPU_COUNT(&allowed) : sysconf(_SC_NPROCESSORS_ONLN);
}

int gp_os_terminal_width(void)
{
    struct winsize window;
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}
