#include "base/os_windows/system.h"

#include <string.h>

#define FOLDER_LOCK "%s/.gridpress-lock"

enum {
    /* Virus scanners and indexers open each new file for a moment, so a busy one is tried again. */
    TRIES_WHILE_BUSY = 50,
    TRIES_FOR_LOCK = 5,
    MILLISECONDS_BETWEEN_TRIES = 20,
};

/* A lock here bars reading, so it is on one byte far beyond the end of any file. */
#define LOCKED_BYTE (&(OVERLAPPED){.OffsetHigh = INT32_MAX})

static const struct {
    DWORD code;
    int number;
} errors[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT},  {ERROR_PATH_NOT_FOUND, ENOENT},
    {ERROR_INVALID_DRIVE, ENOENT},   {ERROR_BAD_NETPATH, ENOENT},
    {ERROR_BAD_NET_NAME, ENOENT},    {ERROR_NOT_READY, ENOENT},
    {ERROR_DIRECTORY, ENOTDIR},      {ERROR_FILE_EXISTS, EEXIST},
    {ERROR_ALREADY_EXISTS, EEXIST},  {ERROR_ACCESS_DENIED, EACCES},
    {ERROR_WRITE_PROTECT, EROFS},    {ERROR_SHARING_VIOLATION, EBUSY},
    {ERROR_USER_MAPPED_FILE, EBUSY}, {ERROR_LOCK_VIOLATION, EAGAIN},
    {ERROR_DISK_FULL, ENOSPC},       {ERROR_HANDLE_DISK_FULL, ENOSPC},
    {ERROR_INVALID_NAME, EILSEQ},    {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    {ERROR_INVALID_HANDLE, EINVAL},  {ERROR_INVALID_FUNCTION, EINVAL},
};

int gp_windows_fail(void)
{
    const DWORD code = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < GP_COUNT_OF(errors); i++) {
        if (errors[i].code == code)
            errno = errors[i].number;
    }
    return -1;
}

HANDLE gp_windows_handle(const char *path, DWORD access, DWORD sharing, DWORD creation, DWORD flags)
{
    HANDLE file = INVALID_HANDLE_VALUE;
    if (strchr(path + gp_os_root_length(path), ':'))
        SetLastError(ERROR_INVALID_NAME);
    else
        file = CreateFileA(path, access, sharing, NULL, creation, flags, NULL);
    if (file == INVALID_HANDLE_VALUE)
        gp_windows_fail();
    return file;
}

static int descriptor_of(HANDLE file)
{
    if (file == INVALID_HANDLE_VALUE)
        return -1;
    int descriptor = _open_osfhandle((intptr_t)file, O_BINARY | O_NOINHERIT);
    if (descriptor < 0)
        CloseHandle(file);
    return descriptor;
}

static DWORD creation_for(int flags)
{
    if (!(flags & O_CREAT))
        return flags & O_TRUNC ? TRUNCATE_EXISTING : OPEN_EXISTING;
    return flags & O_EXCL ? CREATE_NEW : flags & O_TRUNC ? CREATE_ALWAYS : OPEN_ALWAYS;
}

int gp_windows_open(const char *path, int flags, ...)
{
    static const DWORD accesses[] = {[O_RDONLY] = GENERIC_READ,
                                     [O_WRONLY] = GENERIC_WRITE,
                                     [O_RDWR] = GENERIC_READ | GENERIC_WRITE};
    struct stat facts;
    const bool exists = (flags & O_NOFOLLOW ? lstat : stat)(path, &facts) == 0;
    if (exists && (S_ISDIR(facts.st_mode) || S_ISLNK(facts.st_mode))) {
        errno = S_ISDIR(facts.st_mode) ? EISDIR : ELOOP;
        return -1;
    }
    return descriptor_of(gp_windows_handle(path, accesses[flags & O_ACCMODE], GP_SHARE_ALL,
                                           creation_for(flags), FILE_ATTRIBUTE_NORMAL));
}

/* OneDrive's files are reparse points too, but stand for no other name. */
static unsigned kind_of(HANDLE file, DWORD attributes)
{
    FILE_ATTRIBUTE_TAG_INFO tag;
    if (attributes & FILE_ATTRIBUTE_REPARSE_POINT &&
        GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag) &&
        IsReparseTagNameSurrogate(tag.ReparseTag))
        return S_IFLNK;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR : S_IFREG;
}

static int64_t joined(DWORD high, DWORD low)
{
    return (int64_t)((uint64_t)high << 32 | low);
}

static int describe(struct stat *facts, HANDLE file)
{
    *facts = (struct stat){.st_mode = S_IFCHR, .st_nlink = 1};
    if (GetFileType(file) != FILE_TYPE_DISK)
        return 0;
    BY_HANDLE_FILE_INFORMATION info;
    FILE_STANDARD_INFO state;
    if (!GetFileInformationByHandle(file, &info) ||
        !GetFileInformationByHandleEx(file, FileStandardInfo, &state, sizeof state))
        return gp_windows_fail();
    const int64_t ticks =
        joined(info.ftLastWriteTime.dwHighDateTime, info.ftLastWriteTime.dwLowDateTime) -
        GP_TICKS_BEFORE_1970;
    *facts = (struct stat){
        .st_dev = info.dwVolumeSerialNumber,
        .st_ino = (uint64_t)joined(info.nFileIndexHigh, info.nFileIndexLow),
        .st_mode = kind_of(file, info.dwFileAttributes),
        .st_nlink = !state.DeletePending,
        .st_size = joined(info.nFileSizeHigh, info.nFileSizeLow),
        .st_mtim = {ticks / GP_TICKS_A_SECOND, (long)(ticks % GP_TICKS_A_SECOND) * 100}};
    return 0;
}

static int describe_path(struct stat *facts, const char *path, DWORD flags)
{
    HANDLE file = gp_windows_handle(path, FILE_READ_ATTRIBUTES, GP_SHARE_ALL, OPEN_EXISTING,
                                    FILE_FLAG_BACKUP_SEMANTICS | flags);
    if (file == INVALID_HANDLE_VALUE)
        return -1;
    int result = describe(facts, file);
    CloseHandle(file);
    return result;
}

int stat(const char *path, struct stat *facts)
{
    return describe_path(facts, path, 0);
}

int lstat(const char *path, struct stat *facts)
{
    return describe_path(facts, path, FILE_FLAG_OPEN_REPARSE_POINT);
}

int fstat(int descriptor, struct stat *facts)
{
    return describe(facts, gp_handle_of(descriptor));
}

int fchmod(int descriptor, unsigned mode)
{
    (void)descriptor, (void)mode;
    return 0;
}

int fsync(int descriptor)
{
    return FlushFileBuffers(gp_handle_of(descriptor)) ? 0 : gp_windows_fail();
}

ssize_t pread(int descriptor, void *bytes, size_t length, int64_t offset)
{
    const int64_t before = _telli64(descriptor);
    if (_lseeki64(descriptor, offset, SEEK_SET) < 0)
        return -1;
    const ssize_t got = _read(descriptor, bytes, (unsigned)length);
    _lseeki64(descriptor, before, SEEK_SET);
    return got;
}

static bool waits(int *tries_left)
{
    if (--*tries_left <= 0)
        return false;
    Sleep(MILLISECONDS_BETWEEN_TRIES);
    return true;
}

/* Any program that has the file open prevents it, so none is allowed to share. */
bool gp_os_can_replace(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode))
        return true;
    int tries = TRIES_WHILE_BUSY;
    HANDLE file;
    do
        file = gp_windows_handle(path, GENERIC_WRITE | DELETE, 0, OPEN_EXISTING, 0);
    while (file == INVALID_HANDLE_VALUE && errno == EBUSY && waits(&tries));
    return file != INVALID_HANDLE_VALUE && CloseHandle(file);
}

/* Only an administrator may, so each file is written out as it is renamed. */
void gp_os_sync_disk(int descriptor)
{
    (void)descriptor;
}

int gp_windows_rename(const char *from, const char *to)
{
    HANDLE file = gp_windows_handle(from, GENERIC_WRITE, GP_SHARE_ALL, OPEN_EXISTING, 0);
    if (file != INVALID_HANDLE_VALUE) {
        FlushFileBuffers(file);
        CloseHandle(file);
    }
    int tries = TRIES_WHILE_BUSY;
    do {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return 0;
        gp_windows_fail();
    } while ((errno == EBUSY || errno == EACCES) && waits(&tries));
    /* A target that is open is reported as forbidden. */
    const int number = errno;
    if (gp_os_can_replace(to) || errno != EBUSY)
        errno = number;
    return -1;
}

static int open_passing(const char *path, DWORD sharing, DWORD creation)
{
    return descriptor_of(gp_windows_handle(path, GENERIC_READ | GENERIC_WRITE, sharing, creation,
                                           FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE));
}

/* It has a hidden name, which the system removes. */
int gp_os_open_nameless(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/.gridpress-%lx", folder, GetCurrentThreadId());
    return open_passing(path, 0, CREATE_NEW);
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

static bool lock_with(int descriptor, DWORD flags)
{
    return LockFileEx(gp_handle_of(descriptor), flags | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      LOCKED_BYTE);
}

/* Looking at a lock takes it for an instant, which must not pass for holding it. */
bool gp_os_lock(int descriptor)
{
    int tries = TRIES_FOR_LOCK;
    do {
        if (lock_with(descriptor, LOCKFILE_EXCLUSIVE_LOCK))
            return true;
        gp_windows_fail();
    } while (errno == EAGAIN && waits(&tries));
    return false;
}

bool gp_os_is_locked(int descriptor)
{
    if (!lock_with(descriptor, 0))
        return GetLastError() == ERROR_LOCK_VIOLATION;
    UnlockFileEx(gp_handle_of(descriptor), 0, 1, 0, LOCKED_BYTE);
    return false;
}

int gp_os_lock_folder(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, FOLDER_LOCK, folder);
    int descriptor = open_passing(path, FILE_SHARE_DELETE, OPEN_ALWAYS);
    /* A file on its way out, as the last holder's is, also answers that it is forbidden. */
    for (int tries = TRIES_FOR_LOCK; descriptor < 0 && errno == EACCES && waits(&tries);)
        descriptor = open_passing(path, FILE_SHARE_DELETE, OPEN_ALWAYS);
    if (descriptor < 0 && errno == EBUSY)
        errno = EAGAIN;
    return descriptor;
}

/* A file that is removed while open can stay until it is closed, and keep its folder from going. */
int gp_os_tidy_folder_lock(const char *folder, int descriptor)
{
    (void)folder;
    close(descriptor);
    return -1;
}
