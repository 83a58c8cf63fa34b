/* A command line, parsed against its command's description. Mistakes fail with GP_USAGE. */
#ifndef GP_CLI_ARGS_H
#define GP_CLI_ARGS_H

#include "base/memory.h"
#include "cli/command.h"

#include <stdint.h>

/* The length of a 4x4 puzzle string. A shorter word is a flag, a file or an ID. */
#define GP_SHORTEST_PUZZLE 16

#define GP_LONGEST_TIMEOUT 1e9 /* seconds */

typedef struct gp_setting {
    const gp_flag *flag;
    const char *value; /* "" for a switch */
} gp_setting;

struct gp_args {
    const gp_command *command; /* NULL when the line names none */
    GP_LIST(const char *) operands;
    GP_LIST(gp_setting) settings;
    bool wants_help, wants_version;
};

/* Flags may stand anywhere, as `--name value` or `--name=value`; `--` ends them. Release `args`
 * with gp_args_free() whatever the result. */
gp_status gp_args_parse(gp_args *args, int argc, char **argv, gp_error *error);
void gp_args_free(gp_args *args);

/* The flag's value, or NULL when it was not given. */
const char *gp_args_text(const gp_args *args, const char *name);
bool gp_args_has(const gp_args *args, const char *name);

/* These leave *out as it is when the flag was not given, so set the default first. */
gp_status gp_args_integer(int64_t *out, const gp_args *args, const char *name, int64_t least,
                          int64_t most, gp_error *error);
gp_status gp_args_int(int *out, const gp_args *args, const char *name, int least, int most,
                      gp_error *error);
gp_status gp_args_decimal(double *out, const gp_args *args, const char *name, double least,
                          double most, gp_error *error);
gp_status gp_args_choice(int *out, const gp_args *args, const char *name,
                         const char *const *choices, size_t count, gp_error *error);

/* --jobs, or 0 for all cores. */
extern const gp_flag gp_jobs_flags[];
gp_status gp_args_jobs(int *out, const gp_args *args, gp_error *error);

/* --seed, or a fresh one from the operating system. */
gp_status gp_args_seed(uint64_t *out, const gp_args *args, gp_error *error);

/* Turns the failure to read a flag's value into a usage error that names the flag. */
gp_status gp_args_blame(const char *name, gp_error *error);

#endif
