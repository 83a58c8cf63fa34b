#include "cli/help.h"

#include "cli/console.h"
#include "grid/variant.h"

#include <string.h>

#define FLAG_COLUMN 26

const char *const gp_group_titles[GP_GROUP_COUNT] = {
    [GP_GROUP_PUBLISH] = "Publish",
    [GP_GROUP_PUZZLES] = "Make, solve and rate",
    [GP_GROUP_DATABASE] = "Keep a stock",
    [GP_GROUP_REVIEW] = "Review",
    [GP_GROUP_UPKEEP] = "Look after the database",
};

const gp_example gp_first_examples[] = {
    {"book starter", "make a book to print at home, output/starter.pdf"},
    {"studio --open --home", "design books and newspaper puzzles in your browser"},
    {"init my-books", "copy the layouts into a folder, to make them your own"},
    {"generate --level hard", "print a hard puzzle"},
    {"explain puzzle.txt", "solve someone else's puzzle, step by step"},
    {0},
};

static void add_examples(gp_buffer *out, const gp_example *examples)
{
    gp_buffer_puts(out, "\nExamples:\n");
    for (size_t i = 0; i < GP_MAX_EXAMPLES && examples[i].line; i++) {
        gp_buffer_printf(out, "  gridpress %s\n      ", examples[i].line);
        gp_add_wrapped(out, examples[i].does, 6);
    }
}

static void add_flag_help(gp_buffer *out, const char *help)
{
    gp_buffer text = {0};
    if (help[0] == '{') {
        bool (*test)(gp_variant) = strstr(help, "{hidden variants}") ? gp_variant_is_hidden : NULL;
        gp_buffer_puts(&text, gp_list_variants(test).text);
        help = strchr(help, '}') + 1;
    }
    gp_buffer_puts(&text, help);
    gp_add_wrapped(out, gp_buffer_text(&text), FLAG_COLUMN);
    gp_buffer_free(&text);
}

static void add_flag(gp_buffer *out, const gp_flag *flag)
{
    size_t start = out->length;
    gp_buffer_puts(out, "  ");
    if (flag->letter)
        gp_buffer_printf(out, "-%c, ", flag->letter);
    gp_buffer_printf(out, "--%s", flag->name);
    if (flag->value)
        gp_buffer_printf(out, " %s", flag->value);
    int used = (int)(out->length - start);
    if (used + 2 > FLAG_COLUMN) {
        gp_buffer_putc(out, '\n');
        used = 0;
    }
    gp_buffer_printf(out, "%*s", FLAG_COLUMN - used, "");
    add_flag_help(out, flag->help);
}

void gp_help_overview(gp_buffer *out)
{
    gp_buffer_puts(out, "gridpress makes, rates, stores and prints sudoku.\n");
    add_examples(out, gp_first_examples);
    for (gp_group group = 0; group < GP_GROUP_COUNT; group++) {
        gp_buffer_printf(out, "\n%s:\n", gp_group_titles[group]);
        for (const gp_command *const *command = gp_commands; *command; command++) {
            if ((*command)->group == group)
                gp_buffer_printf(out, "  %-11s%s\n", (*command)->name, (*command)->summary);
        }
    }
    gp_buffer_puts(out, "\nFor more on one of them: gridpress COMMAND --help\n");
}

void gp_help_command(gp_buffer *out, const gp_command *command)
{
    gp_buffer_printf(out, "%s.\n", command->summary);
    add_examples(out, command->examples);
    gp_buffer_printf(out, "\nUsage: gridpress %s%s%s [flags]\n", command->name,
                     command->operands ? " " : "", command->operands ? command->operands : "");
    if (command->details) {
        gp_buffer_putc(out, '\n');
        gp_add_wrapped(out, command->details, 0);
    }
    gp_buffer_puts(out, "\nFlags, with their defaults in [brackets]:\n");
    const gp_flag *flag;
    for (size_t i = 0; (flag = gp_command_flag(command, i)); i++)
        add_flag(out, flag);
}
