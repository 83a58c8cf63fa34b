/* What Linux shares with the other POSIX systems. */
#include "base/os.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static atomic_int caught_signal;
static atomic_bool was_hung_up;
static _Thread_local sigset_t mask_before_holding;

const struct gp_os_customs gp_os_customs = {
    .separators = "/",
    .end_of_input = "Ctrl-D",
    .how_to_reload = "send it SIGHUP",
    .how_to_get_svg = "librsvg 2.52 or later; install it (librsvg2-2 in Debian), or",
    .how_to_get_profile = "install libgs-common",
};

size_t gp_os_root_length(const char *path)
{
    return path[0] == '/';
}

/* NULL if the variable is not set, or is empty. */
static char *variable_with(const char *name, const char *ending)
{
    const char *value = getenv(name);
    if (!value || !value[0])
        return NULL;
    gp_buffer text = {0};
    gp_buffer_printf(&text, "%s%s", value, ending);
    return gp_buffer_take(&text);
}

char *gp_os_documents_folder(void)
{
    return variable_with("HOME", "");
}

char *gp_os_data_folder(void)
{
    char *folder = variable_with("XDG_DATA_HOME", "");
    return folder ? folder : variable_with("HOME", "/.local/share");
}

const char *gp_os_synced_by(const char *path)
{
    (void)path;
    return NULL;
}

bool gp_os_can_replace(const char *path)
{
    return access(path, W_OK) == 0;
}

void gp_os_prepare_process(void)
{
    /* A closed stream's number would go to the next file opened, and notes into that file. */
    for (int number = STDIN_FILENO; number <= STDERR_FILENO; number++) {
        if (fcntl(number, F_GETFD) < 0)
            (void)open("/dev/null", O_RDONLY);
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* base/output.h holds each staged file open, and a year of newspaper grids is thousands. */
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

static void on_interrupt(int number)
{
    atomic_store(&caught_signal, number);
}

void gp_os_catch_interrupts(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < GP_COUNT_OF(numbers); i++) {
        struct sigaction before;
        sigaction(numbers[i], NULL, &before);
        if (numbers[i] != SIGHUP || before.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(numbers[i], &action, NULL);
    }
}

bool gp_os_was_interrupted(void)
{
    return atomic_load(&caught_signal) != 0;
}

void gp_os_pass_on_interrupt(void)
{
    if (gp_os_was_interrupted())
        raise(atomic_load(&caught_signal));
}

void gp_os_hold_interrupts(void)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &mask_before_holding);
}

void gp_os_release_interrupts(void)
{
    pthread_sigmask(SIG_SETMASK, &mask_before_holding, NULL);
}

static void on_hangup(int number)
{
    (void)number;
    atomic_store(&was_hung_up, true);
}

void gp_os_catch_reloads(void)
{
    sigaction(SIGHUP, &(struct sigaction){.sa_handler = on_hangup, .sa_flags = SA_RESTART}, NULL);
}

bool gp_os_wants_reload(void)
{
    return atomic_exchange(&was_hung_up, false);
}

void gp_os_be_nice(int niceness)
{
    if (getpriority(PRIO_PROCESS, 0) < niceness)
        setpriority(PRIO_PROCESS, 0, niceness);
}

void *gp_os_enter_c_locale(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : NULL;
}

void gp_os_leave_c_locale(void *before)
{
    if (before)
        freelocale(uselocale(before));
}

intptr_t gp_os_listen(int *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t length = sizeof address;
    int reuse = 1;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0)
        return -1;
    if (fcntl(listener, F_SETFD, FD_CLOEXEC) == 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse) == 0 &&
        bind(listener, (struct sockaddr *)&address, length) == 0 &&
        listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &length) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    int number = errno;
    close(listener);
    errno = number;
    return -1;
}

bool gp_os_terminal_shows_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < GP_COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && locale[0])
            return gp_matches(locale, "*utf*");
    }
    return false;
}

/* The shell leaves the browser to init, so it outlives us and is nobody's to wait for. */
bool gp_os_open_address(const char *address)
{
    char *const command[] = {"sh", "-c", "command -v xdg-open && { xdg-open \"$0\" & }",
                             (char *)address, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t shell;
    int result = 1;
    errno = posix_spawnp(&shell, command[0], &actions, NULL, command, environ);
    if (!errno && waitpid(shell, &result, 0) == shell && result)
        errno = ENOENT;
    posix_spawn_file_actions_destroy(&actions);
    return result == 0;
}
