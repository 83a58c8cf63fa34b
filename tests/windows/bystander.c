/* Does to gridpress what only another Windows program can.
 *
 *     bystander view FILE       holds the file open as a PDF viewer does, until its input ends
 *     bystander keys COMMAND    runs the command in a console, and presses Ctrl-Break for each "b"
 *                               in its input and Ctrl-C for each "c"; prints the exit status
 */
#include <stdio.h>
#include <string.h>
#include <windows.h>

static int view(const char *path)
{
    HANDLE file = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    puts(file == INVALID_HANDLE_VALUE ? "failed" : "open");
    fflush(stdout);
    while (getchar() != EOF)
        continue;
    return 0;
}

/* Windows delivers a key by starting a thread at CtrlRoutine. Wine has that, but no Ctrl-Break. */
static int press_keys(char *command)
{
    STARTUPINFOA streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process;
    if (!CreateProcessA(NULL, command, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL, &streams,
                        &process))
        return 1;
    void *routine = GetProcAddress(GetModuleHandleA("kernelbase"), "CtrlRoutine");
    for (int key; (key = getchar()) != EOF;)
        CreateRemoteThread(process.hProcess, NULL, 0, routine,
                           key == 'b' ? (void *)CTRL_BREAK_EVENT : (void *)CTRL_C_EVENT, 0, NULL);
    DWORD status;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    printf("status %lx\n", status);
    return 0;
}

int main(int count, char **arguments)
{
    if (count != 3)
        return 2;
    return strcmp(arguments[1], "view") == 0 ? view(arguments[2]) : press_keys(arguments[2]);
}
