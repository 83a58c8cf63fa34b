/* The text of --help. */
#ifndef GP_CLI_HELP_H
#define GP_CLI_HELP_H

#include "base/buffer.h"
#include "cli/command.h"

extern const char *const gp_group_titles[GP_GROUP_COUNT];

/* The first things to try, ended by an entry whose line is NULL. */
extern const gp_example gp_first_examples[];

void gp_help_overview(gp_buffer *out);
void gp_help_command(gp_buffer *out, const gp_command *command);

#endif
