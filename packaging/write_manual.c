/* Run by the build: writes the man pages into a folder, from the commands' own descriptions. */
#include "base/output.h"
#include "cli/help.h"
#include "gridpress/gridpress.h"

#include <stdlib.h>

static const char reference_sections[] =
    ".SH EXIT STATUS\n"
    ".TP\n0\nDone.\n"
    ".TP\n1\nSomething failed or was refused.\n"
    ".TP\n2\nThe command line is wrong.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B GRIDPRESS_DB\nThe database, unless \\-\\-db names one. Without either, it is "
    "db/puzzles.db where the working folder has a db/, and otherwise "
    "$XDG_DATA_HOME/gridpress/puzzles.db.\n"
    ".TP\n.B GRIDPRESS_PORTABLE\nSet to 1 to use no instructions beyond the processor family's "
    "baseline. The results are the same.\n"
    ".TP\n.B GRIDPRESS_PRESS_PROFILE\nWhere the SWOP profile is that colours are converted with.\n"
    ".TP\n.B NO_COLOR\nSet to anything for grids without colour.\n"
    ".TP\n.B SOURCE_DATE_EPOCH\nThe time to record in PDFs, which makes them reproducible.\n"
    ".SH FILES\n"
    "A file in config/ or templates/ of the working folder is used in place of the built-in one of "
    "the same name. The guides and references are in share/doc/gridpress/ of the installation.\n";

/* Adds text so that roff shows it as it is. A blank line starts a paragraph. */
static void add_text(gp_buffer *page, const char *text)
{
    for (; *text; text++) {
        if (page->data[page->length - 1] == '\n' && (*text == '.' || *text == '\''))
            gp_buffer_puts(page, "\\&");
        if (*text == '\\')
            gp_buffer_puts(page, "\\e");
        else if (*text == '-')
            gp_buffer_puts(page, "\\-");
        else if (*text == '\n')
            gp_buffer_puts(page, text[1] == '\n' ? "\n.PP\n" : "\n.br\n");
        else
            gp_buffer_putc(page, *text);
        text += text[0] == '\n' && text[1] == '\n';
    }
}

static void add_item(gp_buffer *page, const char *term, const char *description)
{
    gp_buffer_puts(page, ".TP\n\\fBgridpress ");
    add_text(page, term);
    gp_buffer_puts(page, "\\fR\n");
    add_text(page, description);
    gp_buffer_putc(page, '\n');
}

static void add_heading(gp_buffer *page, const char *name, const char *summary)
{
    gp_buffer_printf(page, ".TH %s 1 \"\" \"gridpress %s\"\n.SH NAME\n", name, gridpress_version());
    add_text(page, name);
    gp_buffer_puts(page, " \\- ");
    add_text(page, summary);
    gp_buffer_puts(page, "\n.SH SYNOPSIS\n.B gridpress\n");
}

static void add_examples(gp_buffer *page, const gp_example *examples)
{
    gp_buffer_puts(page, ".SH EXAMPLES\n");
    for (size_t i = 0; i < GP_MAX_EXAMPLES && examples[i].line; i++)
        add_item(page, examples[i].line, examples[i].does);
}

static void add_flags(gp_buffer *page, const gp_command *command)
{
    gp_buffer_puts(page, ".SH OPTIONS\n");
    const gp_flag *flag;
    for (size_t i = 0; (flag = gp_command_flag(command, i)); i++) {
        gp_buffer_puts(page, ".TP\n\\fB");
        if (flag->letter)
            gp_buffer_printf(page, "\\-%c, ", flag->letter);
        add_text(page, "--");
        add_text(page, flag->name);
        gp_buffer_printf(page, "\\fR \\fI%s\\fR\n", flag->value ? flag->value : "");
        add_text(page, flag->help);
        gp_buffer_putc(page, '\n');
    }
}

static void write_overview(gp_buffer *page)
{
    add_heading(page, "gridpress", "Make, rate, store and print sudoku");
    gp_buffer_puts(page, "COMMAND [flags]\n");
    add_examples(page, gp_first_examples);
    gp_buffer_puts(page,
                   ".SH COMMANDS\nEach has a page of its own, such as gridpress\\-book(1).\n");
    for (gp_group group = 0; group < GP_GROUP_COUNT; group++) {
        gp_buffer_printf(page, ".SS %s\n", gp_group_titles[group]);
        for (const gp_command *const *command = gp_commands; *command; command++) {
            if ((*command)->group == group)
                add_item(page, (*command)->name, (*command)->summary);
        }
    }
    gp_buffer_puts(page, reference_sections);
}

static void write_command(gp_buffer *page, const char *name, const gp_command *command)
{
    add_heading(page, name, command->summary);
    gp_buffer_printf(page, "%s %s [flags]\n", command->name,
                     command->operands ? command->operands : "");
    add_examples(page, command->examples);
    if (command->details) {
        gp_buffer_puts(page, ".SH DESCRIPTION\n");
        add_text(page, command->details);
        gp_buffer_putc(page, '\n');
    }
    add_flags(page, command);
    gp_buffer_puts(page, ".SH SEE ALSO\n.BR gridpress (1)\n");
}

/* `command` is NULL for the overview. */
static gp_status stage_page(gp_output *output, const char *folder, const gp_command *command,
                            gp_error *error)
{
    char name[64];
    snprintf(name, sizeof name, "gridpress%s%s", command ? "-" : "", command ? command->name : "");
    gp_buffer path = {0};
    gp_buffer page = {0};
    gp_buffer_printf(&path, "%s/%s.1", folder, name);
    if (command)
        write_command(&page, name, command);
    else
        write_overview(&page);
    gp_status status = gp_output_add(output, path.data, page.data, page.length, error);
    gp_buffer_free(&page);
    gp_buffer_free(&path);
    return status;
}

int main(int argc, char **argv)
{
    const char *folder = argc > 1 ? argv[1] : ".";
    gp_error error;
    gp_output *output = gp_output_new();
    gp_status status = stage_page(output, folder, NULL, &error);
    for (const gp_command *const *command = gp_commands; *command && status == GP_OK; command++)
        status = stage_page(output, folder, *command, &error);
    if (status == GP_OK)
        status = gp_output_publish(output, &error);
    gp_output_free(output);
    if (status != GP_OK)
        fprintf(stderr, "%s\n", error.message);
    return status == GP_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
