/* The parts of POSIX.1-2008 that gridpress uses and MinGW lacks, or has in a form that would do
 * harm. cmake/windows.flags puts this before every file, so no other needs to know the system.
 *
 * Text is UTF-8 in every call to the system, ours or a library's, as the program's manifest asks.
 */
#ifndef GP_BASE_OS_WINDOWS_POSIX_H
#define GP_BASE_OS_WINDOWS_POSIX_H

/* These come first, so that the names below are changed only after they have been declared. */
#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* MinGW's own printf() is used, which has C's formats and rounds as glibc does. */
#define format(kind, format_at, values_at) format(gnu_printf, format_at, values_at)

#undef PATH_MAX
#define PATH_MAX 1024 /* bytes, for the system's 260 characters */

#undef isfinite
#define isfinite __builtin_isfinite

#define EDQUOT 1000
#define O_CLOEXEC O_NOINHERIT
#define O_DIRECTORY 0 /* open() refuses a folder with or without it */
#define O_NOFOLLOW 0x10000000
#define S_IFLNK 0xA000
#define S_ISLNK(mode) (((mode)&S_IFMT) == S_IFLNK)

/* The C library's gives every file the same number, and times in whole seconds. */
#undef stat
#undef fstat
#define stat gp_windows_stat
#define fstat gp_windows_fstat
#define st_mtime st_mtim.tv_sec
struct stat {
    uint64_t st_dev, st_ino;
    unsigned st_mode, st_nlink;
    int64_t st_size;
    struct timespec st_mtim;
};
int stat(const char *path, struct stat *facts);
int lstat(const char *path, struct stat *facts);
int fstat(int descriptor, struct stat *facts);

/* What it opens is binary, and can be renamed or removed while it is open. */
#define open(path, ...) gp_windows_open(path, __VA_ARGS__)
int gp_windows_open(const char *path, int flags, ...);

/* It replaces the target, and outlives a power cut. */
#define rename(from, to) gp_windows_rename(from, to)
int gp_windows_rename(const char *from, const char *to);

/* The C library's takes NUL for a terminal. */
#define isatty(descriptor) gp_windows_isatty(descriptor)
int gp_windows_isatty(int descriptor);

/* It keeps equal items in their order, as glibc's does, so that output is the same. */
#define qsort(...) gp_windows_qsort(__VA_ARGS__)
void gp_windows_qsort(void *items, size_t count, size_t size,
                      int (*compare)(const void *, const void *));

/* The C library's knows no year before 1970. */
#define gmtime_r(moment, parts) gp_windows_gmtime(moment, parts)
struct tm *gp_windows_gmtime(const time_t *moment, struct tm *parts);

#undef ftruncate
#define ftruncate(descriptor, length) ((errno = _chsize_s(descriptor, length)) ? -1 : 0)
#define posix_fallocate(descriptor, start, length) _chsize_s(descriptor, (start) + (length))
#define fcntl(descriptor, duplicate, lowest) _dup(descriptor)
#define mkdir(path, mode) _mkdir(path)

#define write gp_windows_write
static inline ssize_t write(int descriptor, const void *bytes, size_t length)
{
    return _write(descriptor, bytes, (unsigned)length);
}

char *strndup(const char *text, size_t length);
char *stpcpy(char *out, const char *text);
char *realpath(const char *path, char *must_be_null);
int fsync(int descriptor);
int fchmod(int descriptor, unsigned mode); /* a file takes its folder's permissions */
ssize_t pread(int descriptor, void *bytes, size_t length, int64_t offset);

#endif
