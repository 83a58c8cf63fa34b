#include "base/memory.h"
#include "base/os_windows/system.h"

#include <bcrypt.h>
#include <locale.h>
#include <shellapi.h>
#include <stdatomic.h>
#include <winsock2.h>

enum {
    NICENESS_OF_IDLE_WORK = 15
};

static atomic_bool catches_interrupts, was_interrupted;
static atomic_bool catches_reloads, wants_reload;
static SRWLOCK holding = SRWLOCK_INIT;
static UINT console_output_page, console_input_page; /* as they were found */

int gp_windows_isatty(int descriptor)
{
    return GetConsoleMode(gp_handle_of(descriptor), &(DWORD){0}) != 0;
}

/* It runs on a thread of its own. The process ends when it returns FALSE, and also when it returns
 * at all after the window was closed, for which the system waits a few seconds. */
static BOOL WINAPI on_console_event(DWORD event)
{
    if (event == CTRL_BREAK_EVENT && catches_reloads) {
        wants_reload = true;
        return TRUE;
    }
    if (catches_interrupts && !atomic_exchange(&was_interrupted, true)) {
        if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
            Sleep(INFINITE);
        return TRUE;
    }
    AcquireSRWLockExclusive(&holding);
    return FALSE;
}

static void restore_console(void)
{
    fflush(stdout);
    SetConsoleOutputCP(console_output_page);
    SetConsoleCP(console_input_page);
}

/* What is typed stays text, so that Ctrl-Z ends it. */
void gp_os_prepare_process(void)
{
    if (!isatty(STDIN_FILENO))
        _setmode(STDIN_FILENO, O_BINARY);
    for (int number = STDOUT_FILENO; number <= STDERR_FILENO; number++) {
        _setmode(number, O_BINARY);
        DWORD mode;
        if (GetConsoleMode(gp_handle_of(number), &mode))
            SetConsoleMode(gp_handle_of(number), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    setvbuf(stderr, NULL, _IONBF, 0); /* or a log that is a file would lag */
    console_output_page = GetConsoleOutputCP();
    console_input_page = GetConsoleCP();
    if (SetConsoleOutputCP(CP_UTF8) && SetConsoleCP(CP_UTF8))
        atexit(restore_console);
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

void gp_os_catch_interrupts(void)
{
    catches_interrupts = true;
}

bool gp_os_was_interrupted(void)
{
    return was_interrupted;
}

void gp_os_pass_on_interrupt(void)
{
    if (was_interrupted)
        exit((int)STATUS_CONTROL_C_EXIT);
}

void gp_os_hold_interrupts(void)
{
    AcquireSRWLockShared(&holding);
}

void gp_os_release_interrupts(void)
{
    ReleaseSRWLockShared(&holding);
}

void gp_os_catch_reloads(void)
{
    catches_reloads = true;
}

bool gp_os_wants_reload(void)
{
    return atomic_exchange(&wants_reload, false);
}

void gp_os_be_nice(int niceness)
{
    SetThreadPriority(GetCurrentThread(), niceness < NICENESS_OF_IDLE_WORK
                                              ? THREAD_PRIORITY_BELOW_NORMAL
                                              : THREAD_PRIORITY_LOWEST);
}

typedef struct locale_state {
    int threading;
    char *name;
} locale_state;

void *gp_os_enter_c_locale(void)
{
    locale_state *before = gp_alloc(1, sizeof *before);
    before->threading = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    before->name = gp_strdup(setlocale(LC_ALL, NULL));
    setlocale(LC_ALL, "C");
    return before;
}

void gp_os_leave_c_locale(void *before)
{
    locale_state *state = before;
    setlocale(LC_ALL, state->name);
    _configthreadlocale(state->threading);
    free(state->name);
    free(state);
}

/* Without the exclusive option, another program could take over the port. A port that Windows has
 * set aside is forbidden, which to us is the same as taken. */
intptr_t gp_os_listen(int *port)
{
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int length = sizeof address;
    const BOOL yes = TRUE;
    SOCKET listener = WSASocketW(AF_INET, SOCK_STREAM, 0, NULL, 0,
                                 WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (listener != INVALID_SOCKET &&
        !setsockopt(listener, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, (const char *)&yes, sizeof yes) &&
        !bind(listener, (struct sockaddr *)&address, length) && !listen(listener, SOMAXCONN) &&
        !getsockname(listener, (struct sockaddr *)&address, &length)) {
        *port = ntohs(address.sin_port);
        return (intptr_t)listener;
    }
    const int code = WSAGetLastError();
    closesocket(listener);
    errno = code == WSAEADDRINUSE || code == WSAEACCES ? EADDRINUSE : EIO;
    return -1;
}

/* Only beside the program, since the usual search would also try the project's folder. */
gp_os_call gp_os_library_call(const char *library, int version, const char *name)
{
    char file[PATH_MAX];
    snprintf(file, sizeof file, "lib%s-%d.dll", library, version);
    HMODULE loaded = LoadLibraryExA(file, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    return loaded ? (gp_os_call)GetProcAddress(loaded, name) : NULL;
}

bool gp_os_open_address(const char *address)
{
    SHELLEXECUTEINFOA request = {.cbSize = sizeof request,
                                 .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                                 .lpFile = address,
                                 .nShow = SW_SHOWNORMAL};
    return ShellExecuteExA(&request) || !gp_windows_fail();
}

bool gp_os_random(void *bytes, size_t length)
{
    return BCryptGenRandom(NULL, bytes, (ULONG)length, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

long gp_os_core_count(void)
{
    DWORD_PTR allowed = 1;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &(DWORD_PTR){0});
    return __builtin_popcountll(allowed);
}

int gp_os_terminal_width(void)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(gp_handle_of(STDERR_FILENO), &screen) ? screen.dwSize.X : 0;
}

bool gp_os_terminal_shows_utf8(void)
{
    return GetConsoleOutputCP() == CP_UTF8;
}
