/* base/os.h for Windows 10 and later, and the functions of include/posix.h.
 *
 *     paths.c      drives, resolving, and the user's folders
 *     files.c      opening, describing, replacing and locking
 *     process.c    the console, interrupts, the socket and the browser
 *     library.c    strings, sorting, matching and dates
 */
#ifndef GP_BASE_OS_WINDOWS_SYSTEM_H
#define GP_BASE_OS_WINDOWS_SYSTEM_H

#include "base/error.h"
#include "base/os.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#define GP_SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* A FILETIME counts tenths of a microsecond from 1601. */
#define GP_TICKS_A_SECOND 10000000
#define GP_TICKS_BEFORE_1970 116444736000000000

static inline HANDLE gp_handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

/* Sets errno from GetLastError(), and returns -1. */
int gp_windows_fail(void);

/* CreateFile(), but it sets errno, and refuses a name that would mean a hidden stream of a file. */
HANDLE gp_windows_handle(const char *path, DWORD access, DWORD sharing, DWORD creation,
                         DWORD flags);

#endif
