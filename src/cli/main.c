#include "base/os.h"
#include "cli/args.h"
#include "cli/console.h"
#include "cli/help.h"
#include "gridpress/gridpress.h"
#include "store/store.h"

enum {
    EXIT_USAGE = 2
};

static gp_status run(const gp_args *args, gp_error *error)
{
    if (args->command && !args->wants_help && !args->wants_version)
        return args->command->run(args, error);
    gp_buffer help = {0};
    if (args->wants_version)
        gp_buffer_printf(&help, "gridpress %s\n", gridpress_version());
    else if (args->command)
        gp_help_command(&help, args->command);
    else
        gp_help_overview(&help);
    gp_status status = gp_console_write(gp_buffer_text(&help), error);
    gp_buffer_free(&help);
    return status;
}

int main(int argc, char **argv)
{
    gp_os_prepare_process();
    gp_store_forgo_statistics();
    gp_error error = {0};
    gp_args args;
    gp_status status = gp_args_parse(&args, argc, argv, &error);
    if (status == GP_OK)
        status = run(&args, &error);
    gp_console_clear_progress();
    if (status == GP_OK)
        status = gp_console_flush(&error);
    if (status != GP_OK && error.message[0])
        gp_console_error(error.message);
    if (status == GP_USAGE)
        gp_console_note("See: gridpress %s%s--help", args.command ? args.command->name : "",
                        args.command ? " " : "");
    gp_args_free(&args);
    if (status == GP_OK)
        return EXIT_SUCCESS;
    gp_console_pass_on_interrupt();
    return status == GP_USAGE ? EXIT_USAGE : EXIT_FAILURE;
}
