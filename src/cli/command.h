/* A command, described as data. Parsing, --help, the man pages and shell completion all come from
 * these descriptions. commands/NAME.c defines `const gp_command gp_command_NAME`. */
#ifndef GP_CLI_COMMAND_H
#define GP_CLI_COMMAND_H

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

/* Lists of flags end with an entry whose name is NULL. Help that opens with "{variants}" or
 * "{hidden variants}" has their keys put in that place. */
typedef struct gp_flag {
    const char *name;  /* "count", for --count */
    const char *value; /* "N" or "FILE" as help shows it; NULL for a switch */
    const char *help;  /* a phrase, with the default in square brackets */
    char letter;       /* 'o' for -o, or 0 */
} gp_flag;

typedef struct gp_example {
    const char *line; /* without the leading "gridpress " */
    const char *does;
} gp_example;

typedef enum gp_group {
    GP_GROUP_PUBLISH,
    GP_GROUP_PUZZLES,
    GP_GROUP_DATABASE,
    GP_GROUP_REVIEW,
    GP_GROUP_UPKEEP,
    GP_GROUP_COUNT
} gp_group;

#define GP_ANY_NUMBER 1000000
#define GP_MAX_EXAMPLES 8
#define GP_MAX_FLAG_LISTS 5

typedef struct gp_args gp_args;

typedef struct gp_command {
    const char *name;
    gp_group group;
    const char *summary;  /* one line, as an order: "Build a book from a layout" */
    const char *operands; /* "INPUT...", or NULL for none */
    int min_operands, max_operands;
    gp_example examples[GP_MAX_EXAMPLES];
    const char *details; /* paragraphs parted by blank lines, which help wraps; or NULL */
    const gp_flag *flags[GP_MAX_FLAG_LISTS];
    /* The exit status is 0 for GP_OK, 2 for GP_USAGE and otherwise 1. main() prints the message,
     * unless it is empty because the command has said everything already. */
    gp_status (*run)(const gp_args *args, gp_error *error);
} gp_command;

/* Every command, in order of name, then NULL. */
extern const gp_command *const gp_commands[];

/* Fails with the nearest name. */
gp_status gp_command_find(const gp_command **out, const char *name, gp_error *error);

/* The command's flags, one by one, then those that every command takes; NULL past the end. */
const gp_flag *gp_command_flag(const gp_command *command, size_t index);

#endif
