/* What Linux and the other systems with freedesktop.org's tools share. */
#include "base/os.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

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
