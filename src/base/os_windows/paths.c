#include "base/memory.h"
#include "base/os_windows/system.h"

#include <ctype.h>
#include <shlobj.h>
#include <string.h>

#define SEPARATORS "/\\"

const struct gp_os_customs gp_os_customs = {
    .separators = SEPARATORS,
    .end_of_input = "Ctrl-Z and Enter",
    .how_to_reload = "press Ctrl-Break in its window",
    .how_to_get_svg = "a library that gridpress for Windows does not have;",
    .how_to_get_profile = "put Windows' RSWOP.icm back",
};

static bool is_separator(char character)
{
    return character && strchr(SEPARATORS, character);
}

size_t gp_os_root_length(const char *path)
{
    if (isalpha((unsigned char)path[0]) && path[1] == ':')
        return 2 + (size_t)is_separator(path[2]);
    if (!is_separator(path[0]) || !is_separator(path[1]))
        return is_separator(path[0]);
    const char *end = path + 2;
    for (int part = 0; part < 2; part++) { /* the server and its share */
        end += strcspn(end, SEPARATORS);
        end += *end != '\0';
    }
    return (size_t)(end - path);
}

static char *with_slashes(const char *path)
{
    char *copy = gp_strdup(path);
    for (char *each = copy; (each = strchr(each, '\\'));)
        *each = '/';
    return copy;
}

/* The system's spelling is \\?\C:\folder or \\?\UNC\server\share. NULL for any other. */
static char *from_final_name(char *name)
{
    static const char shared[] = "\\\\?\\UNC\\";
    const char *plain = name + strlen("\\\\?\\");
    if (strncmp(name, shared, strlen(shared)) != 0)
        return gp_os_root_length(plain) ? with_slashes(plain) : NULL;
    name += strlen(shared) - 2;
    name[0] = '\\';
    return with_slashes(name);
}

/* It follows links and gives each part its true case, so that one file has one name. Some drives
 * that are made by software cannot say, and then the path is only made whole. */
char *realpath(const char *path, char *must_be_null)
{
    (void)must_be_null;
    HANDLE file =
        gp_windows_handle(path, 0, GP_SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    char name[PATH_MAX];
    DWORD length = GetFinalPathNameByHandleA(file, name, sizeof name, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    char *resolved = length && length < sizeof name ? from_final_name(name) : NULL;
    if (resolved)
        return resolved;
    length = GetFullPathNameA(path, sizeof name, name, NULL);
    return length && length < sizeof name ? with_slashes(name) : NULL;
}

static char *known_folder(const KNOWNFOLDERID *which)
{
    wchar_t *wide = NULL;
    char path[PATH_MAX];
    bool is_found = SHGetKnownFolderPath(which, KF_FLAG_CREATE, NULL, &wide) == S_OK &&
                    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, sizeof path, NULL, NULL);
    CoTaskMemFree(wide);
    return is_found ? with_slashes(path) : NULL;
}

char *gp_os_documents_folder(void)
{
    return known_folder(&FOLDERID_Documents);
}

/* Not the roaming one, which an office's server copies about. */
char *gp_os_data_folder(void)
{
    return known_folder(&FOLDERID_LocalAppData);
}

static bool is_under(const char *path, const char *folder)
{
    char *root = folder && folder[0] ? realpath(folder, NULL) : NULL;
    bool is_inside = root && _strnicmp(path, root, strlen(root)) == 0 && path[strlen(root)] == '/';
    free(root);
    return is_inside;
}

const char *gp_os_synced_by(const char *path)
{
    static const char *const variables[] = {"OneDrive", "OneDriveConsumer", "OneDriveCommercial"};
    for (size_t i = 0; i < GP_COUNT_OF(variables); i++) {
        if (is_under(path, getenv(variables[i])))
            return "OneDrive";
    }
    return NULL;
}
