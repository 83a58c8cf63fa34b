#include "base/file.h"

#include "base/memory.h"
#include "base/os.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    int number;
    const char *words;
} usual_faults[] = {
    {ENOENT, "there is no such file or folder; check the name"},
    {ENOSPC, "the disk is full; free some space and try again"},
    {EDQUOT, "your disk quota is used up; free some space and try again"},
    {EFBIG, "the file is larger than this disk or account allows; choose another place"},
    {EACCES, "permission denied; check the permissions or choose another place"},
    {EPERM, "it is protected, or belongs to someone else; choose another name or place"},
    {ENAMETOOLONG, "the name is too long; choose a shorter one"},
    {EILSEQ, "the name has a character that this disk forbids, such as : ? * or |; choose another"},
    {EBUSY, "another program, such as a PDF viewer, has it open; close it there and try again"},
    {EINTR, "interrupted"},
    {EROFS, "the disk is read-only; choose another place"},
    {EISDIR, "it is a folder; name a file"},
    {ENOTDIR, "part of the path is a file, not a folder; check the name"},
};

gp_status gp_file_error(gp_error *error, const char *path, const char *verb, int error_number)
{
    const char *words = strerror(error_number);
    for (size_t i = 0; i < GP_COUNT_OF(usual_faults); i++) {
        if (usual_faults[i].number == error_number)
            words = usual_faults[i].words;
    }
    gp_status status = error_number == ENOENT ? GP_NOT_FOUND : GP_SYSTEM;
    return GP_FAIL(error, status, "%s: cannot %s: %s", path, verb, words);
}

gp_status gp_file_read(gp_buffer *out, const char *path, size_t limit, gp_error *error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return gp_file_error(error, path, "read", errno);
    char block[16384];
    struct stat facts;
    const bool is_too_long =
        fstat(file, &facts) == 0 && S_ISREG(facts.st_mode) && (uint64_t)facts.st_size > limit;
    size_t total = is_too_long ? limit + 1 : 0;
    ssize_t got = 0;
    while (total <= limit && (got = read(file, block, sizeof block)) > 0) {
        gp_buffer_append(out, block, (size_t)got);
        total += (size_t)got;
    }
    gp_status status = GP_OK;
    if (got < 0)
        status = gp_file_error(error, path, "read", errno);
    else if (total > limit)
        status = GP_FAIL(error, GP_INVALID,
                         "%s: the file is over the limit of %zu MB; check that it is the right one",
                         path, limit >> 20);
    close(file);
    return status;
}

bool gp_path_exists(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0;
}

bool gp_path_is_file(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

bool gp_path_is_folder(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

bool gp_path_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    if (stat(a, &first) == 0 && stat(b, &second) == 0)
        return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
    char *full_a = gp_path_absolute(a);
    char *full_b = gp_path_absolute(b);
    bool same = strcmp(full_a, full_b) == 0;
    free(full_a);
    free(full_b);
    return same;
}

gp_status gp_folder_sync(const char *path, gp_error *error)
{
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return GP_OK;
    int fault = fsync(folder) == 0 ? 0 : errno;
    close(folder);
    bool is_unsupported = fault == EINVAL || fault == EBADF || fault == ENOTSUP;
    return !fault || is_unsupported ? GP_OK : gp_file_error(error, path, "write", fault);
}

static gp_status make_within(const char *parent, const char *path, gp_error *error)
{
    if (strcmp(parent, path) != 0)
        GP_TRY(gp_folder_make(parent, error));
    int fault = mkdir(path, 0777) == 0 ? 0 : errno;
    if (fault && !gp_path_is_folder(path))
        return gp_file_error(error, path, "make the folder", fault == EEXIST ? ENOTDIR : fault);
    return gp_folder_sync(parent, error);
}

gp_status gp_folder_make(const char *path, gp_error *error)
{
    if (gp_path_is_folder(path))
        return GP_OK;
    char *parent = gp_path_folder(path);
    gp_status status = make_within(parent, path, error);
    free(parent);
    return status;
}

static bool is_separator(char character)
{
    return strchr(gp_os_customs.separators, character) != NULL;
}

bool gp_path_is_absolute(const char *path)
{
    return gp_os_root_length(path) > 0;
}

bool gp_path_is_resolved(const char *text)
{
    return gp_matches_any(text, (const char *[]){"/*", "[a-z]:/*", NULL});
}

bool gp_name_is_reserved(const char *name)
{
    static const char *const devices[] = {"con",      "prn",      "aux",  "nul",  "conin$",
                                          "conout$",  "com[0-9]", "com¹", "com²", "com³",
                                          "lpt[0-9]", "lpt¹",     "lpt²", "lpt³", NULL};
    size_t length = strcspn(name, ".");
    while (length && name[length - 1] == ' ')
        length--;
    char *stem = gp_strndup(name, length);
    const bool is_device = gp_matches_any(stem, devices);
    free(stem);
    return is_device;
}

const char *gp_path_name(const char *path)
{
    const char *first = path + gp_os_root_length(path);
    const char *name = path + strlen(path);
    while (name > first && !is_separator(name[-1]))
        name--;
    return name;
}

const char *gp_path_extension(const char *path)
{
    const char *name = gp_path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot + 1 : name + strlen(name);
}

int gp_path_stem_length(const char *path)
{
    const char *extension = gp_path_extension(path);
    return (int)(extension - path) - (*extension != '\0');
}

char *gp_path_folder(const char *path)
{
    size_t length = (size_t)(gp_path_name(path) - path);
    if (!length)
        return gp_strdup(".");
    return gp_strndup(path, length - (length > gp_os_root_length(path)));
}

char *gp_path_join(const char *folder, const char *path)
{
    if (gp_path_is_absolute(path) || !folder[0] || strcmp(folder, ".") == 0)
        return gp_strdup(path);
    gp_buffer joined = {0};
    const char *between = is_separator(folder[strlen(folder) - 1]) ? "" : "/";
    gp_buffer_printf(&joined, "%s%s%s", folder, between, path);
    return gp_buffer_take(&joined);
}

char *gp_path_absolute(const char *path)
{
    char *resolved = realpath(path, NULL);
    if (resolved)
        return resolved;
    char *folder = gp_path_folder(path);
    if (strcmp(folder, path) == 0)
        return folder;
    char *full_folder = gp_path_absolute(folder);
    free(folder);
    const char *name = gp_path_name(path);
    if (!name[0] || strcmp(name, ".") == 0)
        return full_folder;
    resolved =
        strcmp(name, "..") == 0 ? gp_path_folder(full_folder) : gp_path_join(full_folder, name);
    free(full_folder);
    return resolved;
}
