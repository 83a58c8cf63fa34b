/* The flags of commands that draw bare grids. */
#ifndef GP_CLI_ART_FLAGS_H
#define GP_CLI_ART_FLAGS_H

#include "cli/args.h"
#include "publish/art.h"

extern const gp_flag gp_art_flags[];

gp_status gp_args_art(gp_art_choices *out, const gp_args *args, gp_error *error);

#endif
