/* What is double-clicked: it runs the studio with no console, and shows what it said if it fails.
 * A folder that is dropped on it, or named in a shortcut, is opened in place of the usual project.
 */
#define WIN32_LEAN_AND_MEAN
#include <stdio.h>
#include <string.h>
#include <windows.h>

#define PROGRAM "bin\\gridpress.exe"
#define ERROR_START "gridpress: "

enum {
    LONGEST_PATH = 1024,
    LONGEST_REPORT = 4096
};

static int complain(const char *text)
{
    MessageBoxA(NULL, text, "gridpress", MB_ICONERROR | MB_SETFOREGROUND);
    return 1;
}

static BOOL start(PROCESS_INFORMATION *process, const char *folder, HANDLE notes)
{
    char path[LONGEST_PATH + sizeof PROGRAM] = "";
    GetModuleFileNameA(NULL, path, LONGEST_PATH);
    char *last = strrchr(path, '\\');
    memcpy(last ? last + 1 : path, PROGRAM, sizeof PROGRAM);
    /* The dot keeps a backslash at the end of the name from escaping the quote. */
    char command[2 * LONGEST_PATH];
    snprintf(command, sizeof command,
             folder ? "gridpress studio --open \"%s/.\"" : "gridpress studio --open --home",
             folder);
    STARTUPINFOA streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = notes,
                            .hStdError = notes};
    return CreateProcessA(path, command, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL, &streams,
                          process);
}

/* Keeps the end of what is written, which is where an error stands. */
static void read_to_end(char report[LONGEST_REPORT], HANDLE pipe)
{
    DWORD length = 0;
    for (DWORD got; ReadFile(pipe, report + length, LONGEST_REPORT - 1 - length, &got, NULL);) {
        length += got;
        if (length == LONGEST_REPORT - 1) {
            length /= 2;
            memmove(report, report + LONGEST_REPORT - 1 - length, length);
        }
    }
    report[length] = '\0';
}

int main(int count, char **arguments)
{
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    HANDLE pipe;
    HANDLE notes;
    PROCESS_INFORMATION process;
    if (!CreatePipe(&pipe, &notes, &inherited, 0) ||
        !start(&process, count > 1 ? arguments[1] : NULL, notes))
        return complain("gridpress could not start " PROGRAM ".\n\nIf you opened it inside the zip "
                        "file, right-click the zip file, choose Extract All, and open it in the "
                        "folder that this makes.");
    CloseHandle(notes);
    char report[LONGEST_REPORT];
    read_to_end(report, pipe);
    DWORD status = 0;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    if (status == 0)
        return 0;
    const char *error = strstr(report, ERROR_START);
    return complain(error ? error + strlen(ERROR_START)
                          : "The studio stopped unexpectedly. Open it again to go on.");
}
