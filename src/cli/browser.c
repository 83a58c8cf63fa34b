#include "cli/browser.h"

#include "base/file.h"
#include "base/os.h"
#include "base/output.h"
#include "base/text.h"
#include "cli/console.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RECORD ".studio-address"
#define EXPLANATION "gridpress/studio-failure.txt"
#define LONGEST_ADDRESS 100

static void show(const char *address)
{
    if (!gp_os_open_address(address))
        gp_console_note("Warning: no browser could be started; open %s in one", address);
}

bool gp_browser_reopen(void)
{
    static const char own_host[] = "http://127.0.0.1:";
    char address[LONGEST_ADDRESS + 1] = "";
    const int record = open(RECORD, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    if (record < 0)
        return false;
    const bool is_running = gp_os_is_locked(record) && read(record, address, LONGEST_ADDRESS) > 0 &&
                            gp_starts_with(address, own_host);
    close(record);
    if (is_running) {
        gp_console_note("The studio is running for this project already.");
        show(address);
    }
    return is_running;
}

/* The address holds the secret, so only its owner may read the file. */
int gp_browser_open(const char *address)
{
    unlink(RECORD);
    int record = open(RECORD, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (record >= 0 && (!gp_os_lock(record) || write(record, address, strlen(address)) < 0)) {
        gp_browser_forget(record);
        record = -1;
    }
    show(address);
    return record;
}

void gp_browser_explain(const gp_error *failure)
{
    char *folder = gp_os_data_folder();
    if (!folder)
        return;
    char *path = gp_path_join(folder, EXPLANATION);
    gp_buffer text = {0};
    gp_buffer_printf(&text, "The gridpress studio could not start.\n\n%s\n", failure->message);
    gp_output *output = gp_output_new();
    gp_error ignored;
    if (gp_output_add(output, path, text.data, text.length, &ignored) == GP_OK &&
        gp_output_publish(output, &ignored) == GP_OK)
        gp_os_open_address(path);
    gp_output_free(output);
    gp_buffer_free(&text);
    free(path);
    free(folder);
}

void gp_browser_forget(int record)
{
    if (record < 0)
        return;
    unlink(RECORD);
    close(record);
}
